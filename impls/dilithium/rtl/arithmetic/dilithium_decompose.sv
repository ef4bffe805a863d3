// Decompose (FIPS 204, Algorithm 36), two cycles later.
module dilithium_decompose
  import dilithium_pkg::*;
(
  input  logic               clk_i,
  input  level_e             level_i,
  input  coeff_t             r_i,
  output logic        [5:0]  high_o,
  output logic signed [18:0] low_o
);

  params_t params;
  logic    unused_params;
  assign params        = params_of(level_i);
  assign unused_params = ^params;

  logic [5:0] small_quotient, large_quotient, quotient_q;
  logic [18:0] small_remainder, large_remainder, remainder_q;

  dilithium_reduce_alpha #(
    .Modulus(2 * Gamma2Small)
  ) u_small (
    .x_i        (r_i),
    .quotient_o (small_quotient),
    .remainder_o(small_remainder)
  );

  dilithium_reduce_alpha #(
    .Modulus(2 * Gamma2Large)
  ) u_large (
    .x_i        (r_i),
    .quotient_o (large_quotient),
    .remainder_o(large_remainder)
  );

  // The high part wraps to 0 above the last multiple's centre, and at r = q - 1 (remainder 0).
  logic negative, at_last, at_end;

  assign negative = remainder_q > 19'(params.gamma2);
  assign at_last  = quotient_q == params.last_high;
  assign at_end   = quotient_q == (level_i == Level2 ? 6'd44 : 6'd16);

  always_ff @(posedge clk_i) begin
    quotient_q  <= level_i == Level2 ? small_quotient : large_quotient;
    remainder_q <= level_i == Level2 ? small_remainder : large_remainder;
    if (negative) begin
      high_o <= at_last ? '0 : quotient_q + 6'd1;
      low_o  <= remainder_q - {params.gamma2, at_last};
    end else begin
      high_o <= at_end ? '0 : quotient_q;
      low_o  <= at_end ? '1 : remainder_q;
    end
  end

endmodule
