// GF(256^4), with X^2 = X + 0x20 and Z^2 = Z + 0x20 X. Karatsuba at both steps: nine base products.
module sdith_multiplier256
  import sdith_field_pkg::*;
#(
  parameter int Cycles = 2  // or 3, with the operands registered
) (
  input  logic              clk_i,
  input  logic [Cycles-1:0] valid_i,  // bit n: operands came n cycles ago
  input  logic [3:0][7:0]   a_i,
  input  logic [3:0][7:0]   b_i,
  output logic [3:0][7:0]   product_o
);
  logic [3:0][7:0] a, b, a_q, b_q;
  logic [23:0] low_q, high_q, mixed_q;

  assign {a, b} = Cycles == 3 ? {a_q, b_q} : {a_i, b_i};

  function automatic logic [23:0] three_products(logic [15:0] x, logic [15:0] y);
    return {multiply256(x[7:0] ^ x[15:8], y[7:0] ^ y[15:8]), multiply256(x[15:8], y[15:8]),
            multiply256(x[7:0], y[7:0])};
  endfunction

  function automatic logic [7:0] times_0x20(logic [7:0] x);
    logic [7:0] multiple;
    multiple = x;
    for (int i = 0; i < 5; i++) multiple = times_x(multiple);
    return multiple;
  endfunction

  function automatic logic [15:0] combine(logic [23:0] products);
    return {products[23:16] ^ products[7:0], products[7:0] ^ times_0x20(products[15:8])};
  endfunction

  always_ff @(posedge clk_i) begin
    if (valid_i[Cycles-1]) begin
      automatic logic [15:0] low, high;
      low = combine(low_q);
      high = combine(high_q);
      product_o[3:2] <= combine(mixed_q) ^ low;
      product_o[1] <= low[15:8] ^ times_0x20(high[7:0] ^ high[15:8]);
      product_o[0] <= low[7:0] ^ times_0x20(times_0x20(high[15:8]));
    end
    if (valid_i[Cycles-2]) begin
      low_q <= three_products(a[1:0], b[1:0]);
      high_q <= three_products(a[3:2], b[3:2]);
      mixed_q <= three_products(a[1:0] ^ a[3:2], b[1:0] ^ b[3:2]);
    end
    if (valid_i[0]) {a_q, b_q} <= {a_i, b_i};
  end
endmodule
