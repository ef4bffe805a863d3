// Dilithium (round 3.1) and ML-DSA at all three levels, from packed bytes to packed bytes.
// docs/implementations/dilithium-rtl.md has the commands, the block diagram and the schedule.
module dilithium_core
  import dilithium_pkg::*;
  import dilithium_program_pkg::*;
#(
  parameter int unsigned EarlyEvaluation = 1,  // stop an attempt at its first failed test
  parameter int unsigned EarlyMask = 1,  // start the next attempt's y before this one is judged
  parameter int unsigned MaxAttempts = 1024,  // from 814 (FIPS 204, Appendix C) to 9,362 (nonces)
  // The lesser designs that Zhao et al. compare theirs with.
  parameter int unsigned Segmented = 1,  // 0: Keccak, the sampler and the butterflies take turns
  parameter int unsigned OneButterfly = 0,  // a transform takes 1,024 cycles
  parameter int unsigned SerialBall = 0  // SampleInBall takes three cycles for a candidate
) (
  input  logic        clk_i,
  input  logic        rst_i,
  input  logic [63:0] in_data_i,
  input  logic        in_valid_i,
  output logic        in_ready_o,
  output logic [63:0] out_data_o,
  output logic        out_valid_o,
  input  logic        out_ready_i
);

  // Control.
  op_e op;
  command_e command;
  level_e level;
  status_e status;
  span_t region, span;
  address_t commitment_words;
  logic [15:0] suffix;
  logic [3:0] argument, nonce;
  logic [2:0] first, last, vector_slot;
  logic run, done, ml_dsa, formatted, has_suffix, new_attempt, give_up, rejected;
  logic hashing, feeding, transforming, accumulating, z_too_large, malformed_hints;
  logic [3:0] mismatch_q;  // by quarters of a word

  dilithium_sequencer #(
    .EarlyMask  (EarlyMask != 0),
    .Segmented  (Segmented != 0),
    .MaxAttempts(MaxAttempts)
  ) u_sequencer (
    .clk_i,
    .rst_i,
    .command_i     (command),
    .level_i       (level),
    .ml_dsa_i      (ml_dsa),
    .failed_i      (status != StatusOk),
    .rejected_i    (rejected),
    .hashing_i     (hashing || accumulating),
    .feeding_i     (feeding),
    .transforming_i(transforming),
    .run_o         (run),
    .op_o          (op),
    .argument_o    (argument),
    .done_i        (done),
    .suffix_o      (suffix),
    .has_suffix_o  (has_suffix),
    .nonce_o       (nonce),
    .first_o       (first),
    .last_o        (last),
    .vector_slot_o (vector_slot),
    .new_attempt_o (new_attempt),
    .give_up_o     (give_up)
  );

  dilithium_header u_header (
    .clk_i,
    .rst_i,
    .word_i                 (in_data_i),
    .take_command_i         (run && in_valid_i && op == OpTakeCommand),
    .take_set_i             (run && in_valid_i && op == OpTakeSet),
    .take_signature_length_i(run && in_valid_i && op == OpTakeSignatureLength),
    .refuse_i               (z_too_large || malformed_hints || mismatch_q != '0),
    .give_up_i              (give_up),
    .command_o              (command),
    .formatted_o            (formatted),
    .level_o                (level),
    .ml_dsa_o               (ml_dsa),
    .commitment_words_o     (commitment_words),
    .status_o               (status)
  );

  dilithium_regions u_regions (
    .level_i           (level),
    .ml_dsa_i          (ml_dsa),
    .commitment_words_i(commitment_words),
    .odd_mask_i        (nonce[0]),
    .region_i          (region_e'(argument)),
    .span_o            (region)
  );

  always_ff @(posedge clk_i) if (!run) span <= region;

  // The buffer. The arithmetic cannot stall, so it has first call on both ports.
  write_t write, packed_write, high_write, squeezed_write, encoded_write, decoded_write;
  address_t unpack_address, reader_address, high_end, received_q;
  word_t buffer_data, read_word;
  logic unpack_read, reading, read_valid, read_last, read_ready, receive, received_all;

  assign receive      = run && op == OpReceive && in_valid_i;
  assign received_all = received_q == span.words - 10'd1;

  always_ff @(posedge clk_i) begin
    if (rst_i || (receive && received_all)) received_q <= '0;
    else if (receive) received_q <= received_q + 10'd1;
  end

  always_comb begin
    if (packed_write.valid) write = packed_write;
    else if (squeezed_write.valid) write = squeezed_write;
    else if (encoded_write.valid) write = encoded_write;
    else if (decoded_write.valid) write = decoded_write;
    else write = '{valid: receive, address: span.address + received_q, data: in_data_i};
  end

  dilithium_buffer u_buffer (
    .clk_i,
    .write_i       (write),
    .lower_write_i (high_write),
    .read_address_i(unpack_read ? unpack_address : reader_address),
    .read_data_o   (buffer_data)
  );

  dilithium_reader u_reader (
    .clk_i,
    .rst_i,
    .active_i      (run && reading),
    .span_i        (span),
    .follow_i      (op == OpFollow),
    .end_i         (high_end),
    .port_free_i   (!unpack_read),
    .read_address_o(reader_address),
    .read_data_i   (buffer_data),
    .valid_o       (read_valid),
    .data_o        (read_word),
    .last_o        (read_last),
    .ready_i       (read_ready)
  );

  // Hashing.
  word_t absorb_word, message_word, hash_word;
  group_t samples;
  tick_t ball_read;
  logic [9:0] secret_position;
  logic [2:0] absorb_bytes, message_bytes;
  logic [1:0] ball;
  logic absorb_valid, absorb_last, absorb_ready, permuting, squeeze, squeeze_ready;
  logic message_wanted, message_valid, message_last, message_ready;
  logic hash_valid, compare, matrix_valid, secret_valid;

  // The message waits for each permutation, so that none hides in a cycle that moves a word.
  assign message_ready = absorb_ready && !permuting;
  assign compare       = op == OpCompare && read_valid && hash_valid;

  always_ff @(posedge clk_i) begin
    for (int i = 0; i < 4; i++) begin
      mismatch_q[i] <= compare && read_word[16*i+:16] != hash_word[16*i+:16];
    end
  end

  dilithium_message u_message (
    .clk_i,
    .take_length_i(op == OpTakeMessageLength),
    .prefixed_i   (ml_dsa && !formatted),
    .active_i     (run && op == OpMessage),
    .in_valid_i,
    .in_data_i,
    .in_ready_o   (message_wanted),
    .out_valid_o  (message_valid),
    .out_data_o   (message_word),
    .out_last_o   (message_last),
    .out_bytes_o  (message_bytes),
    .out_ready_i  (message_ready)
  );

  always_comb begin
    absorb_valid = (op == OpAbsorb || op == OpFollow) && read_valid;
    absorb_word  = read_word;
    absorb_last  = 1'b0;
    absorb_bytes = message_bytes;
    if (op == OpMessage) begin
      absorb_valid = message_valid && message_ready;
      absorb_word  = message_word;
      absorb_last  = message_last;
    end else if (op == OpFinish) begin
      absorb_valid      = run;
      absorb_word[15:0] = suffix;
      absorb_last       = 1'b1;
      absorb_bytes      = has_suffix ? 3'd2 : 3'd0;
    end
  end

  dilithium_hashing #(
    .Segmented (Segmented != 0),
    .SerialBall(SerialBall != 0)
  ) u_hashing (
    .clk_i,
    .rst_i,
    .level_i          (level),
    .in_valid_i       (absorb_valid),
    .in_data_i        (absorb_word),
    .in_last_i        (absorb_last),
    .in_bytes_i       (absorb_bytes),
    .in_shake128_i    (op == OpFinish && argument == SuffixEntry),
    .in_ready_o       (absorb_ready),
    .permuting_o      (permuting),
    .start_i          (run && squeeze),
    .op_i             (op),
    .span_i           (span),
    .more_i           (command == CommandKeygen && argument inside {RegionRho, RegionSigma}),
    .nonce_i          (nonce),
    .ready_o          (squeeze_ready),
    .busy_o           (hashing),
    .word_valid_o     (hash_valid),
    .word_o           (hash_word),
    .word_take_i      (compare),
    .word_last_i      (compare && read_last),
    .write_o          (squeezed_write),
    .write_free_i     (!packed_write.valid),
    .matrix_valid_o   (matrix_valid),
    .secret_valid_o   (secret_valid),
    .secret_position_o(secret_position),
    .samples_o        (samples),
    .ball_read_i      (ball_read),
    .ball_o           (ball)
  );

  // Polynomials and hints.
  logic transform_ready, encoder_ready, encoder_done, decoder_loading, decoder_done;

  dilithium_arithmetic #(
    .EarlyEvaluation(EarlyEvaluation != 0),
    .OneButterfly   (OneButterfly != 0)
  ) u_arithmetic (
    .clk_i,
    .rst_i,
    .level_i          (level),
    .vector_slot_i    (vector_slot),
    .new_attempt_i    (new_attempt),
    .start_i          (run && op == OpTransform),
    .job_i            (job_e'(argument)),
    .first_i          (first),
    .last_i           (last),
    .ready_o          (transform_ready),
    .feeding_o        (feeding),
    .transforming_o   (transforming),
    .accumulating_o   (accumulating),
    .rejected_o       (rejected),
    .z_too_large_o    (z_too_large),
    .matrix_valid_i   (matrix_valid),
    .secret_valid_i   (secret_valid),
    .secret_position_i(secret_position),
    .samples_i        (samples),
    .ball_read_o      (ball_read),
    .ball_i           (ball),
    .read_o           (unpack_read),
    .read_address_o   (unpack_address),
    .read_data_i      (buffer_data),
    .write_o          (packed_write),
    .high_write_o     (high_write),
    .high_end_o       (high_end)
  );

  // The encoder outlasts its input, which must be read only once.
  logic encoder_fed_q;

  always_ff @(posedge clk_i) begin
    encoder_fed_q <= op == OpEncodeHints &&
        (encoder_fed_q || (read_valid && read_ready && read_last));
  end

  dilithium_hint_encoder u_hint_encoder (
    .clk_i,
    .rst_i,
    .level_i   (level),
    .active_i  (op == OpEncodeHints),
    .in_valid_i(read_valid),
    .in_data_i (read_word),
    .in_ready_o(encoder_ready),
    .write_o   (encoded_write),
    .done_o    (encoder_done)
  );

  dilithium_hint_decoder u_hint_decoder (
    .clk_i,
    .rst_i,
    .level_i    (level),
    .active_i   (op == OpDecodeHints),
    .loading_o  (decoder_loading),
    .in_valid_i (read_valid),
    .in_data_i  (read_word),
    .in_last_i  (read_last),
    .write_o    (decoded_write),
    .malformed_o(malformed_hints),
    .done_o     (decoder_done)
  );

  // What each instruction reads, and when it is done.
  always_comb begin
    reading = 1'b1;
    unique case (op)
      OpSend:             read_ready = out_ready_i;
      OpAbsorb, OpFollow: read_ready = absorb_ready;
      OpCompare:          read_ready = hash_valid;
      OpEncodeHints:      {reading, read_ready} = {!encoder_fed_q, encoder_ready};
      OpDecodeHints:      {reading, read_ready} = {decoder_loading, 1'b1};
      default:            {reading, read_ready} = '0;
    endcase
  end

  logic header_word;

  assign header_word = op inside
      {OpTakeCommand, OpTakeSet, OpTakeMessageLength, OpTakeSignatureLength};
  assign squeeze = op inside {OpSqueeze, OpSampleSecret, OpSampleMatrix, OpSampleBall};

  always_comb begin
    unique case (op)
      OpRetry:                               done = 1'b1;
      OpReceive:                             done = in_valid_i && received_all;
      OpSendStatus:                          done = out_ready_i;
      OpSend, OpAbsorb, OpFollow, OpCompare: done = read_valid && read_ready && read_last;
      OpMessage:                             done = message_valid && message_ready && message_last;
      OpFinish:                              done = absorb_ready;
      OpTransform:                           done = transform_ready;
      OpEncodeHints:                         done = encoder_done;
      OpDecodeHints:                         done = decoder_done;
      default:                               done = squeeze ? squeeze_ready : in_valid_i;
    endcase
  end

  assign in_ready_o  = (run && (header_word || op == OpReceive)) || message_wanted;
  assign out_valid_o = op == OpSend ? read_valid : run && op == OpSendStatus;
  // The reader's queue also carries secrets, which must not show on an idle port.
  assign out_data_o  = op == OpSend && read_valid ? read_word : 64'(status);

`ifndef SYNTHESIS
  // `latency` leaves out the cycles that move a word, so nothing may be computed in them.
  always_ff @(posedge clk_i) begin
    if (!rst_i && ((in_valid_i && in_ready_o) || (out_valid_o && out_ready_i))) begin
      assert (!(permuting || hashing || transforming || accumulating));
    end
  end
`endif

endmodule
