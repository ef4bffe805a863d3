// Rejection sampling for GF(251), four bytes each cycle: drops those above 250 and closes the gaps.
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
  // Element n of the draw goes to byte n mod 4. Counts are one-hot or in unary, since in binary
  // they would need carry chains.
  logic [3:0][7:0] arriving, held_q;
  logic [3:0] next, next_q, is_held, keeps;
  logic [4:1] at_least;  // so many bytes of this word are kept
  logic [13:0] skipped_words_q;
  logic [3:0] first_lanes_q, lanes_q;  // of the first word that counts, and of this one

  assign keeps = lanes_q & (raw_i ? '1 : elements_i);
  assign is_held = {1'b0, next_q[3], next_q[3:2] != '0, !next_q[0]};

  always_comb begin
    arriving = '0;
    next = next_q;
    at_least = '0;
    used_o = 3'd4;
    for (int lane = 0; lane < 4; lane++) begin
      if (keeps[lane]) begin
        for (int i = 0; i < 4; i++) arriving[i] |= word_i[lane] & {8{next[i]}};
        if (next[3] && last_i) used_o = 3'(lane + 1);
        next = {next[2:0], next[3]};
        at_least = {at_least[3:1], 1'b1};
      end
    end
    for (int i = 0; i < 4; i++) word_o[8*i+:8] = is_held[i] ? held_q[i] : arriving[i];
  end

  assign finishes_o = 1'b1;
  assign complete_o = (next_q & {at_least[1], at_least[2], at_least[3], at_least[4]}) != '0;

  always_ff @(posedge clk_i) begin
    if (valid_i) begin
      for (int i = 0; i < 4; i++) if (complete_o || !is_held[i]) held_q[i] <= arriving[i];
      next_q <= next;
      skipped_words_q <= skipped_words_q - 1'b1;
      lanes_q <= lanes_q != '0 ? '1 : skipped_words_q == 14'd1 ? first_lanes_q : '0;
    end
    if (restart_i) begin
      next_q <= 4'b0001;
      skipped_words_q <= skip_i[15:2];
      first_lanes_q <= 4'hf << skip_i[1:0];
      lanes_q <= skips_i ? '0 : '1;
    end
  end
endmodule
