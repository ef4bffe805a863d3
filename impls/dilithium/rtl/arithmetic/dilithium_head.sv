// HEAD: addend + challenge * key (mod q) on the way into the inverse NTT, six cycles later.
module dilithium_head
  import dilithium_pkg::*;
(
  input  logic   clk_i,
  input  logic   multiply_i,  // low: the product counts as 0
  input  logic   add_i,       // low: the addend counts as 0
  input  coeff_t challenge_i,
  input  coeff_t key_i,
  input  coeff_t addend_i,
  output coeff_t sum_o
);

  coeff_t challenge_q, key_q, product, addend;

  always_ff @(posedge clk_i) begin
    challenge_q <= multiply_i ? challenge_i : '0;
    key_q       <= multiply_i ? key_i : '0;
    sum_o       <= add_mod(addend, product);
  end

  dilithium_multiplier u_multiplier (
    .clk_i,
    .a_i      (challenge_q),
    .b_i      (key_q),
    .product_o(product)
  );

  dilithium_delay #(
    .Cycles(5)
  ) u_delay (
    .clk_i,
    .data_i(add_i ? addend_i : '0),
    .data_o(addend)
  );

endmodule
