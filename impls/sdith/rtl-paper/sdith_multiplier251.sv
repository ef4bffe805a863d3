// The multiplier of GF(251^4) as the paper states it: a tower from 8 to 16 to 32 bits, in which
// every product (2 cycles) and every sum (3) is reduced. With a register at each end that is 13.
module sdith_multiplier251 #(
  parameter int Cycles = 13
) (
  input  logic              clk_i,
  input  logic [Cycles-1:0] valid_i,  // bit n: operands came n cycles ago
  input  logic [3:0][7:0]   a_i,
  input  logic [3:0][7:0]   b_i,
  output logic [3:0][7:0]   product_o
);
  logic [3:0][7:0] a_q, b_q;
  logic [3:0][7:0] term[4];

  for (genvar i = 0; i < 4; i++) begin : gen_terms
    logic unused_valid, unused_tag, unused_busy;
    sdith_scale #(.Prime(1'b1), .Bytes(4)) u_scale (
      .clk_i, .rst_i(1'b0), .valid_i(valid_i[1]), .scalar_i(a_q[i]), .word_i(b_q), .tag_i(1'b0),
      .valid_o(unused_valid), .word_o(term[i]), .tag_o(unused_tag), .busy_o(unused_busy)
    );
  end

  // The four products of halves, with X^2 = 2.
  logic [15:0] low, low_high, high_low, high;

  sdith_adder251 #(.Lanes(8), .Doubled(8'b0101_0101)) u_halves (
    .clk_i, .valid_i(valid_i[5:3]),
    .a_i({term[2][3], term[2][2], term[2][1], term[2][0],
          term[0][3], term[0][2], term[0][1], term[0][0]}),
    .b_i({term[3][2], term[3][3], term[3][0], term[3][1],
          term[1][2], term[1][3], term[1][0], term[1][1]}),
    .sum_o({high, high_low, low_high, low})
  );

  // Z^2 = X + 1, so the high halves' product is multiplied by that and joins the low ones'.
  logic [15:0] twisted, crossed, lower;
  logic [2:0][15:0] low_q, crossed_q;

  sdith_adder251 #(.Lanes(4), .Doubled(4'b0001)) u_twist (
    .clk_i, .valid_i(valid_i[8:6]), .a_i({low_high, {2{high[7:0]}}}),
    .b_i({high_low, {2{high[15:8]}}}), .sum_o({crossed, twisted})
  );

  sdith_adder251 #(.Lanes(2)) u_lower (
    .clk_i, .valid_i(valid_i[11:9]), .a_i(low_q[2]), .b_i(twisted), .sum_o(lower)
  );

  always_ff @(posedge clk_i) begin
    if (valid_i[0]) {a_q, b_q} <= {a_i, b_i};
    low_q <= {low_q[1:0], low};
    crossed_q <= {crossed_q[1:0], crossed};
    if (valid_i[12]) product_o <= {crossed_q[2], lower};
  end

  logic unused_stage;
  assign unused_stage = valid_i[2];
endmodule
