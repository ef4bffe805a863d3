// Seven cycles later: (a + w b, a - w b), or for the inverse transform (a + b, w (b - a)).
// `inverse_i` must not change while operands are in flight.
module dilithium_butterfly
  import dilithium_pkg::*;
(
  input  logic   clk_i,
  input  logic   inverse_i,
  input  coeff_t a_i,
  input  coeff_t b_i,
  input  coeff_t w_i,
  output coeff_t x_o,
  output coeff_t y_o
);

  coeff_t a_in_q, b_in_q, w_in_q, a_q, w_q, a_late, product;
  // Yosys 0.69 would move its last adder into one of the two DSPs, and feed the other zeros.
  (* keep *) coeff_t b_q;

  always_ff @(posedge clk_i) begin
    {a_in_q, b_in_q, w_in_q} <= {a_i, b_i, w_i};

    a_q <= add_mod(a_in_q, inverse_i ? b_in_q : '0);
    b_q <= sub_mod(b_in_q, inverse_i ? a_in_q : '0);
    w_q <= w_in_q;
  end

  dilithium_multiplier u_multiplier (
    .clk_i,
    .a_i      (b_q),
    .b_i      (w_q),
    .product_o(product)
  );

  dilithium_delay #(
    .Cycles(4)
  ) u_delay (
    .clk_i,
    .data_i(a_q),
    .data_o(a_late)
  );

  always_ff @(posedge clk_i) begin
    x_o <= add_mod(a_late, inverse_i ? '0 : product);
    y_o <= inverse_i ? product : sub_mod(a_late, product);
  end

endmodule
