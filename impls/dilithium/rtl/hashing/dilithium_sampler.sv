// Rejection sampling of A and of the secrets (FIPS 204, Algorithms 30 and 31). It tests four
// candidates a cycle and releases the accepted ones in fours. A secret s comes out as eta - s.
module dilithium_sampler
  import dilithium_pkg::*;
(
  input logic   clk_i,
  input logic   rst_i,
  input level_e level_i,
  input logic   active_i,  // until done_o
  input logic   secret_i,

  input  logic         in_valid_i,
  input  word_t        in_word_i,
  input  logic [95:0]  in_twelve_i,
  input  logic         in_fresh_i,
  input  logic [959:0] in_ahead_i,  // the start of a block, a cycle before in_fresh_i
  output logic         in_take_o,
  output logic         enough_o,
  output logic         done_o,  // the last group comes in the next cycle

  output logic       valid_o,
  output logic [5:0] index_o,
  output group_t     group_o
);

  logic testing;
  logic [1:0] quarter_q;
  logic [3:0] keep_q;
  logic [3:0][3:0][3:0] nibbles;
  group_t candidates_q;

  assign testing   = active_i && in_valid_i && !done_o;
  assign in_take_o = testing && (!secret_i || quarter_q == '1);
  assign nibbles   = in_word_i;

  for (genvar i = 0; i < 4; i++) begin : gen_tests
    logic [3:0] nibble, residue;
    coeff_t uniform;
    logic unused_top_bit;

    assign nibble = nibbles[quarter_q][i];
    assign {unused_top_bit, uniform} = in_twelve_i[24*i+:24];

    always_comb begin
      residue = '0;
      for (int n = 1; n < 15; n++) if (nibble == 4'(n)) residue = 4'(n % 5);
    end

    always_ff @(posedge clk_i) begin
      candidates_q[i] <= secret_i ? {19'b0, level_i == Level3 ? nibble : residue} : uniform;
      if (rst_i || !testing) keep_q[i] <= 1'b0;
      else if (secret_i) keep_q[i] <= level_i == Level3 ? nibble < 4'd9 : nibble != '1;
      else keep_q[i] <= uniform[22:13] != '1 || uniform[12:0] == '0;  // below q
    end
  end

  // Coefficient n goes to lane n mod 4. Lanes below count mod 4 are already held.
  logic [7:0] count_q;
  logic [7:0] next;  // one-hot, since a count would need carry chains
  logic [2:0] filled;
  group_t arriving, held_q;

  always_comb begin
    arriving = candidates_q;
    next     = 8'd1 << count_q[1:0];
    for (int i = 0; i < 4; i++) begin
      for (int lane = 0; lane < 4; lane++) begin
        if (keep_q[i] && (next[lane] || next[lane+4])) arriving[lane] = candidates_q[i];
      end
      if (keep_q[i]) next <<= 1;
    end
    filled = {(next & 8'hf0) != '0, (next & 8'hcc) != '0, (next & 8'haa) != '0};
  end

  assign done_o = filled[2] && count_q[7:2] == '1;

  always_ff @(posedge clk_i) begin
    valid_o <= filled[2] && !rst_i;
    index_o <= count_q[7:2];
    for (int lane = 0; lane < 4; lane++) begin
      group_o[lane] <= 2'(lane) < count_q[1:0] ? held_q[lane] : arriving[lane];
      if (filled[2] || 2'(lane) >= count_q[1:0]) held_q[lane] <= arriving[lane];
    end
    if (rst_i || done_o) begin
      count_q   <= '0;
      quarter_q <= '0;
    end else begin
      count_q <= {filled[2] ? count_q[7:2] + 6'd1 : count_q[7:2], filled[1:0]};
      if (testing) quarter_q <= quarter_q + 2'd1;
    end
  end

  // Only a candidate whose ten top bits are set can fail. If a new block starts with 40 others and
  // no more are needed, Keccak can move on at once; otherwise (one time in 26) it waits for done_o.
  logic [39:0] doubtful;
  logic certain_q, unused_ahead;

  for (genvar i = 0; i < 40; i++) begin : gen_lookahead
    assign doubtful[i] = &in_ahead_i[24*i+13+:10];
  end

  assign unused_ahead = ^in_ahead_i;
  assign enough_o = active_i && !secret_i && in_fresh_i && count_q >= 8'(256 - 40) && certain_q;

  always_ff @(posedge clk_i) certain_q <= doubtful == '0;

endmodule
