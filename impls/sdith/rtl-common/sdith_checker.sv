// Collects a verifier's reasons to refuse. All its sinks are always ready.
module sdith_checker
  import sdith_isa_pkg::*;
  import sdith_bus_pkg::*;
(
  input  logic  clk_i,
  input  logic  start_i,
  input  beat_t beat_i,
  output logic  refused_o
);
  logic [31:0] expected_q[16];
  logic [31:0] difference_q;  // counts a cycle later, which is before any move can ask

  always_ff @(posedge clk_i) begin
    if (difference_q != '0) refused_o <= 1'b1;
    difference_q <= '0;
    if (beat_i.valid) begin
      unique case (beat_i.sink)
        ToExpected: expected_q[beat_i.slot[3:0]] <= beat_i.word;
        ToMatch: difference_q <= beat_i.word ^ expected_q[beat_i.slot[3:0]];
        ToZero: difference_q <= beat_i.word;
        ToElements: for (int i = 0; i < 4; i++) difference_q[i] <= beat_i.word[8*i+:8] > 8'd250;
        default: ;
      endcase
    end
    if (start_i) {refused_o, difference_q} <= '0;
  end

  logic unused_beat;
  assign unused_beat = ^beat_i;
endmodule
