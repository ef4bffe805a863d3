// a b mod q, four cycles later, on two DSPs with their own registers.
module dilithium_multiplier
  import dilithium_pkg::*;
(
  input  logic   clk_i,
  input  coeff_t a_i,
  input  coeff_t b_i,
  output coeff_t product_o
);

  // A DSP multiplies 24 by 17 unsigned bits.
  logic [39:0] low_q;
  logic [28:0] high_q;
  logic [45:0] product_q;

  always_ff @(posedge clk_i) begin
    low_q     <= 40'(a_i) * 40'(b_i[16:0]);
    high_q    <= 29'(a_i) * 29'(b_i[22:17]);
    product_q <= {high_q + 29'(low_q[39:17]), low_q[16:0]};
  end

  dilithium_reduce_q u_reduce (
    .clk_i,
    .x_i        (product_q),
    .remainder_o(product_o)
  );

endmodule
