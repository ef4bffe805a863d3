// Rejection sampling for GF(251) as the paper states it: a byte each cycle. Raw output passes by
// whole words, so what is skipped before it must be whole words too.
module sdith_rejection (
  input  logic            clk_i,
  input  logic            restart_i,
  input  logic            skips_i,     // with restart_i
  input  logic [15:0]     skip_i,      // then the bytes to pass over, at least 4
  input  logic            raw_i,       // keep every byte
  input  logic            last_i,      // the next complete word ends the draw
  input  logic            valid_i,
  input  logic [3:0][7:0] word_i,
  input  logic [3:0]      elements_i,  // which bytes are below 251
  output logic            finishes_o,  // with word_i, if valid_i
  output logic [2:0]      used_o,      // bytes that are read, if valid_i
  output logic            complete_o,  // word_o, if valid_i
  output logic [31:0]     word_o
);
  logic [23:0] kept_q;
  logic [15:0] skip_q;
  logic [1:0] lane_q, count_q;
  logic keeps;

  assign keeps = skip_q == '0 && (raw_i || elements_i[lane_q]);
  assign complete_o = keeps && (raw_i || count_q == 2'd3);
  assign word_o = raw_i ? word_i : {word_i[lane_q], kept_q};
  assign finishes_o = raw_i || lane_q == 2'd3 || (complete_o && last_i);
  assign used_o = raw_i ? 3'd4 : 3'd1;

  always_ff @(posedge clk_i) begin
    if (valid_i) begin
      lane_q <= lane_q + 1'b1;
      if (keeps) {kept_q, count_q} <= {word_o[31:8], count_q + 1'b1};
      if (skip_q != '0) skip_q <= skip_q - 16'(used_o);
    end
    if (restart_i) {lane_q, count_q, skip_q} <= {4'b0, skips_i ? skip_i : 16'b0};
  end
endmodule
