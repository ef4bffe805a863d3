// The control of a pipeline that never stalls: which stages are in use, and a tag for each.
module sdith_stages #(
  parameter int Cycles = 1,
  parameter int TagBits = 1
) (
  input  logic               clk_i,
  input  logic               rst_i,
  input  logic               valid_i,
  input  logic [TagBits-1:0] tag_i,
  output logic [Cycles:0]    valid_o,  // bit n: valid_i of n cycles ago
  output logic [TagBits-1:0] tag_o,
  output logic               busy_o
);
  logic [Cycles:1] valid_q;
  logic [TagBits-1:0] tag_q[Cycles];

  assign valid_o = {valid_q, valid_i};
  assign tag_o = tag_q[Cycles-1];

  always_ff @(posedge clk_i) begin
    if (valid_o != '0) begin
      for (int n = Cycles - 1; n > 0; n--) if (valid_q[n]) tag_q[n] <= tag_q[n-1];
      if (valid_i) tag_q[0] <= tag_i;
    end
    valid_q <= rst_i ? '0 : valid_o[Cycles-1:0];
    busy_o <= !rst_i && valid_o[Cycles-1:0] != '0;
  end
endmodule
