// The hashing half of the core: Keccak, and one squeeze at a time into the buffer or a sampler.
module dilithium_hashing
  import dilithium_pkg::*;
  import dilithium_program_pkg::*;
#(
  parameter bit Segmented  = 1'b1,
  parameter bit SerialBall = 1'b0
) (
  input logic   clk_i,
  input logic   rst_i,
  input level_e level_i,

  input  logic       in_valid_i,
  input  word_t      in_data_i,
  input  logic       in_last_i,
  input  logic [2:0] in_bytes_i,
  input  logic       in_shake128_i,
  output logic       in_ready_o,
  output logic       permuting_o,

  input  logic       start_i,
  input  op_e        op_i,     // OpSqueeze or a sampler's
  input  span_t      span_i,
  input  logic       more_i,   // another OpSqueeze continues this output
  input  logic [3:0] nonce_i,
  output logic       ready_o,
  output logic       busy_o,

  // Between squeezes, the output can be read directly.
  output logic  word_valid_o,
  output word_t word_o,
  input  logic  word_take_i,
  input  logic  word_last_i,

  output write_t write_o,
  input  logic   write_free_i,

  output logic       matrix_valid_o,
  output logic       secret_valid_o,
  output logic [9:0] secret_position_o,
  output group_t     samples_o,
  input  tick_t      ball_read_i,
  output logic [1:0] ball_o
);

  logic storing_q, sampling_q, ball_q, secret_q, more_q;
  span_t span_q;
  logic [3:0] nonce_q;
  logic [5:0] sample_index;
  logic [95:0] twelve;
  logic [959:0] ahead;
  logic fresh, enough, sample_valid, sampler_take, sampler_done, ball_take, ball_done;
  logic store, store_done, entry_busy;
  group_t samples;

  assign ready_o           = !storing_q && !sampling_q && !ball_q;
  assign busy_o            = !ready_o || sample_valid || entry_busy;
  assign store             = storing_q && word_valid_o && write_free_i;
  assign store_done        = store && span_q.words == 10'd1;
  assign write_o           = '{valid: store, address: span_q.address, data: word_o};
  assign secret_valid_o    = sample_valid && secret_q;
  assign secret_position_o = {nonce_q, sample_index};

  always_ff @(posedge clk_i) begin
    if (store) span_q <= '{address: span_q.address + 10'd1, words: span_q.words - 10'd1};
    if (start_i && ready_o) begin
      storing_q  <= op_i == OpSqueeze;
      sampling_q <= op_i == OpSampleSecret || op_i == OpSampleMatrix;
      ball_q     <= op_i == OpSampleBall;
      secret_q   <= op_i == OpSampleSecret;
      span_q     <= span_i;
      more_q     <= more_i;
      nonce_q    <= nonce_i;
    end
    if (rst_i || store_done || sampler_done || ball_done) {storing_q, sampling_q, ball_q} <= '0;
  end

  dilithium_keccak #(
    .Segmented(Segmented)
  ) u_keccak (
    .clk_i,
    .rst_i,
    .in_valid_i,
    .in_data_i,
    .in_last_i,
    .in_bytes_i,
    .in_shake128_i,
    .in_ready_o,
    .permuting_o,
    .out_valid_o (word_valid_o),
    .out_word_o  (word_o),
    .out_twelve_o(twelve),
    .out_fresh_o (fresh),
    .out_ahead_o (ahead),
    .out_take_i  (store || sampler_take || ball_take || word_take_i),
    .out_enough_i(enough),
    .out_done_i  ((store_done && !more_q) || sampler_done || ball_done || word_last_i)
  );

  dilithium_sampler u_sampler (
    .clk_i,
    .rst_i,
    .level_i,
    .active_i   (sampling_q),
    .secret_i   (secret_q),
    .in_valid_i (word_valid_o),
    .in_word_i  (word_o),
    .in_twelve_i(twelve),
    .in_fresh_i (fresh),
    .in_ahead_i (ahead),
    .in_take_o  (sampler_take),
    .enough_o   (enough),
    .done_o     (sampler_done),
    .valid_o    (sample_valid),
    .index_o    (sample_index),
    .group_o    (samples)
  );

  if (Segmented) begin : gen_streamed
    assign {matrix_valid_o, samples_o, entry_busy} = {sample_valid && !secret_q, samples, 1'b0};
  end else begin : gen_stored
    group_t stored;
    assign samples_o = secret_q ? samples : stored;

    dilithium_entry_buffer u_entry (
      .clk_i,
      .rst_i,
      .valid_i(sample_valid && !secret_q),
      .index_i(sample_index),
      .group_i(samples),
      .valid_o(matrix_valid_o),
      .group_o(stored),
      .busy_o (entry_busy)
    );
  end

  dilithium_ball #(
    .Serial(SerialBall)
  ) u_ball (
    .clk_i,
    .rst_i,
    .level_i,
    .active_i     (ball_q),
    .in_valid_i   (word_valid_o),
    .in_word_i    (word_o),
    .in_take_o    (ball_take),
    .done_o       (ball_done),
    .read_i       (ball_read_i),
    .coefficient_o(ball_o)
  );

endmodule
