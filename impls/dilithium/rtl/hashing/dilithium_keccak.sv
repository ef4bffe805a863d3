// SHAKE at two rounds a cycle. Input and output blocks have registers of their own, so the next
// string is loaded and the next block is computed while this one is read.
module dilithium_keccak
  import dilithium_pkg::*;
#(
  parameter bit Segmented = 1'b1  // 0: the next block is computed only once this one is read
) (
  input logic clk_i,
  input logic rst_i,

  // A string is whole words and then a last one of 0 to 7 bytes.
  input  logic       in_valid_i,
  input  word_t      in_data_i,
  input  logic       in_last_i,
  input  logic [2:0] in_bytes_i,
  input  logic       in_shake128_i,  // with in_last_i; only for strings of less than 136 bytes
  output logic       in_ready_o,
  output logic       permuting_o,

  // SHAKE256 is read by the word, SHAKE128 by twelve bytes.
  output logic         out_valid_o,
  output word_t        out_word_o,
  output logic [95:0]  out_twelve_o,
  output logic         out_fresh_o,   // nothing has been taken from this block
  output logic [959:0] out_ahead_o,   // the start of a block, in the cycle before it is offered
  input  logic         out_take_i,
  input  logic         out_enough_i,  // this block will not run out: start on the next string
  input  logic         out_done_i     // drop the rest of this string's output
);

  localparam int unsigned Shake256Lanes = 17;
  localparam int unsigned Shake128Lanes = 21;

  // FIPS 202, Algorithms 5 and 6.
  function automatic word_t round_constant(int round);
    word_t constant = '0;
    logic [7:0] lfsr = 8'd1;
    for (int t = 0; t < 7 * (round + 1); t++) begin
      if (t >= 7 * round) constant[2**(t-7*round)-1] = lfsr[0];
      lfsr = {lfsr[6:0], 1'b0} ^ (lfsr[7] ? 8'h71 : 8'h00);
    end
    return constant;
  endfunction

  // The input block.
  word_t padded;
  logic [4:0] lane_q;
  logic accept, full_q, final_q, in_shake128_q, absorbing_q;

  assign in_ready_o = !full_q;
  assign accept     = in_valid_i && in_ready_o;

  always_comb begin
    padded = in_data_i;
    for (int i = 0; i < 8; i++) begin
      if (in_last_i && 3'(i) >= in_bytes_i) padded[8*i+:8] = 3'(i) == in_bytes_i ? 8'h1f : 8'h00;
    end
  end

  always_ff @(posedge clk_i) begin
    if (rst_i || absorbing_q) begin
      lane_q <= '0;
      full_q <= 1'b0;
    end else if (accept) begin
      lane_q        <= lane_q + 5'd1;
      full_q        <= in_last_i || lane_q == 5'(Shake256Lanes - 1);
      final_q       <= in_last_i;
      in_shake128_q <= in_shake128_i;
    end
  end

  // The permutation. A block is absorbed on the way into its first round.
  word_t entering[25], halfway[25], leaving[25];
  word_t even_constants[16], odd_constants[16];
  word_t [Shake128Lanes-1:0] rate;
  logic [3:0] step_q;
  logic restarting_q;

  for (genvar i = 0; i < 16; i++) begin : gen_constants
    localparam word_t Even = i < 12 ? round_constant(2 * i) : '0;
    localparam word_t Odd = i < 12 ? round_constant(2 * i + 1) : '0;
    assign even_constants[i] = Even;
    assign odd_constants[i]  = Odd;
  end

  for (genvar i = 0; i < 25; i++) begin : gen_lanes
    word_t state_q, block;
    logic closes;  // the padding's last bit is set now, as the rounds have no time for it

    assign closes = in_last_i && i + 1 == (in_shake128_i ? Shake128Lanes : Shake256Lanes);

    always_ff @(posedge clk_i) begin
      if (accept && i < Shake256Lanes && lane_q == 5'(i)) block <= padded;
      if (accept && closes) block[63] <= 1'b1;
      if (rst_i || absorbing_q) block <= '0;
    end

    if (i < Shake128Lanes) begin : gen_rate
      assign rate[i] = state_q;
    end

    assign entering[i] = (restarting_q ? '0 : state_q) ^ (absorbing_q ? block : '0);

    always_ff @(posedge clk_i) if (permuting_o) state_q <= leaving[i];
  end

  dilithium_keccak_round u_even (
    .state_i   (entering),
    .constant_i(even_constants[step_q]),
    .state_o   (halfway)
  );

  dilithium_keccak_round u_odd (
    .state_i   (halfway),
    .constant_i(odd_constants[step_q]),
    .state_o   (leaving)
  );

  // Control, and the output block.
  logic [64*Shake128Lanes-1:0] out_q;
  logic [4:0] out_index_q;
  logic squeezing_q;  // the state belongs to a string that has been padded
  logic unread_q;  // and holds a block that has not been copied out
  logic attached_q;  // the output block comes from that string
  logic new_string_q, shake128_q, out_shake128_q;
  logic last_step, detach, absorb, exhausted, copy, again;

  assign last_step = permuting_o && step_q == 4'd11;
  assign detach = attached_q && ((Segmented && out_enough_i) || out_done_i);
  assign absorb = full_q && !absorbing_q &&
                  (detach || (!squeezing_q && (!permuting_o || last_step)));
  assign exhausted = out_take_i && out_index_q == (out_shake128_q ? 5'd13 : 5'd16);
  assign copy = unread_q && (!out_valid_o || exhausted) && !out_done_i && !detach;
  assign again = Segmented ? copy : exhausted && !out_done_i;

  always_ff @(posedge clk_i) begin
    absorbing_q  <= absorb;
    restarting_q <= absorb && new_string_q;
    step_q       <= absorb || again ? '0 : step_q + 4'(permuting_o);
    permuting_o  <= absorb || again || (permuting_o && !last_step && !detach);
    squeezing_q  <= absorb ? final_q : squeezing_q && !detach;
    unread_q     <= (unread_q || (last_step && squeezing_q)) && !copy && !detach;
    attached_q   <= copy || (attached_q && !detach);
    out_valid_o  <= copy || (out_valid_o && !exhausted && !out_done_i);
    out_index_q  <= copy ? '0 : out_take_i ? out_index_q + 5'd1 : out_index_q;
    if (absorb) begin
      new_string_q <= final_q;
      shake128_q   <= in_shake128_q;
    end
    if (copy) begin
      out_q          <= rate;
      out_shake128_q <= shake128_q;
    end
    if (rst_i) begin
      absorbing_q  <= 1'b0;
      permuting_o  <= 1'b0;
      squeezing_q  <= 1'b0;
      unread_q     <= 1'b0;
      attached_q   <= 1'b0;
      out_valid_o  <= 1'b0;
      new_string_q <= 1'b1;
    end
  end

  word_t [15:0] words;
  logic [15:0][95:0] twelves;

  assign words        = out_q[1023:0];
  assign twelves      = {192'b0, out_q};
  assign out_word_o   = out_index_q[4] ? out_q[1024+:64] : words[out_index_q[3:0]];
  assign out_twelve_o = twelves[out_index_q[3:0]];
  assign out_fresh_o  = out_valid_o && out_index_q == '0;
  assign out_ahead_o  = rate[14:0];

endmodule
