// The polynomial half of the core: buffer or HEAD -> NTT -> memories or TAIL -> buffer, and the
// matrix product on the NTT's butterflies. The program keeps the two from overlapping, and waits
// for transforming_o to fall before it changes direction.
module dilithium_arithmetic
  import dilithium_pkg::*;
#(
  parameter bit EarlyEvaluation = 1'b1,
  parameter bit OneButterfly    = 1'b0
) (
  input logic       clk_i,
  input logic       rst_i,
  input level_e     level_i,
  input logic [2:0] vector_slot_i,
  input logic       new_attempt_i,

  input  logic       start_i,
  input  job_e       job_i,
  input  logic [2:0] first_i,
  input  logic [2:0] last_i,
  output logic       ready_o,
  output logic       feeding_o,
  output logic       transforming_o,
  output logic       accumulating_o,
  output logic       rejected_o,
  output logic       z_too_large_o,

  input  logic       matrix_valid_i,
  input  logic       secret_valid_i,
  input  logic [9:0] secret_position_i,
  input  group_t     samples_i,
  output tick_t      ball_read_o,
  input  logic [1:0] ball_i,

  output logic     read_o,
  output address_t read_address_o,
  input  word_t    read_data_i,
  output write_t   write_o,
  output write_t   high_write_o,
  output address_t high_end_o
);

  // Early evaluation: the first failed test empties the pipeline and drops what is yet to come.
  logic flush;
  assign flush = rst_i || (EarlyEvaluation && rejected_o);

  beat_t fetch, announced, leaving, result;
  tick_t entering, announce;
  coeff_t key, challenge, ntt_in, ntt_out;
  group_t vector, product, sum;
  field_t unpacked, result_field;
  logic [12:0] key_address;
  logic [8:0] fetch_vector_address, fetch_product_address;
  logic [8:0] next_vector_address, next_product_address, sum_address, product_address;
  logic inverse, crowded, first_column, sum_write;

  dilithium_feeder u_feeder (
    .clk_i,
    .rst_i            (flush),
    .level_i,
    .busy_i           (transforming_o),
    .room_i           (!(OneButterfly && crowded)),
    .vector_slot_i,
    .start_i,
    .job_i,
    .first_i,
    .last_i,
    .ready_o,
    .feeding_o,
    .beat_o           (fetch),
    .key_address_o    (key_address),
    .vector_address_o (fetch_vector_address),
    .product_address_o(fetch_product_address),
    .key_i            (key),
    .challenge_i      (challenge),
    .vector_i         (vector),
    .product_i        (product),
    .ball_i,
    .field_i          (unpacked),
    .inverse_o        (inverse),
    .tick_o           (entering),
    .data_o           (ntt_in),
    .z_too_large_o
  );

  assign ball_read_o = '{valid: fetch.valid && fetch.job == JobChallenge, position: fetch.position};

  if (OneButterfly) begin : gen_iterative
    dilithium_iterative_ntt u_ntt (
      .clk_i,
      .rst_i       (flush),
      .inverse_i   (inverse),
      .tick_i      (entering),
      .data_i      (ntt_in),
      .announce_o  (announce),
      .data_o      (ntt_out),
      .accumulate_i(matrix_valid_i),
      .addend_i    (first_column ? '0 : product),
      .factor_i    (vector),
      .weight_i    (samples_i),
      .sum_o       (sum)
    );
  end else begin : gen_pipelined
    dilithium_ntt u_ntt (
      .clk_i,
      .rst_i       (flush),
      .inverse_i   (inverse),
      .tick_i      (entering),
      .data_i      (ntt_in),
      .announce_o  (announce),
      .data_o      (ntt_out),
      .accumulate_i(matrix_valid_i),
      .addend_i    (first_column ? '0 : product),
      .factor_i    (vector),
      .weight_i    (samples_i),
      .sum_o       (sum)
    );
  end

  dilithium_tracker u_tracker (
    .clk_i,
    .rst_i      (flush),
    .fetch_i    (fetch),
    .announce_i (announce),
    .announced_o(announced),
    .leaving_o  (leaving),
    .crowded_o  (crowded),
    .busy_o     (transforming_o)
  );

  dilithium_accumulator u_accumulator (
    .clk_i,
    .rst_i,
    .level_i,
    .vector_slot_i,
    .valid_i          (matrix_valid_i),
    .vector_address_o (next_vector_address),
    .product_address_o(next_product_address),
    .first_column_o   (first_column),
    .sum_write_o      (sum_write),
    .sum_address_o    (sum_address),
    .busy_o           (accumulating_o)
  );

  // While z and the hints are made, TAIL reads the product memory, one cycle ahead of `leaving`.
  logic [8:0] kept_address;
  logic [19:0] kept;
  logic [9:0] high;
  beat_t tail_beat;

  always_comb begin
    tail_beat       = leaving;
    tail_beat.valid = leaving.valid && inverse;
  end

  dilithium_delay #(
    .Width (9),
    .Cycles(UnpackCycles - 1)
  ) u_kept_address (
    .clk_i,
    .data_i({announced.index, announced.position[7:2]}),
    .data_o(kept_address)
  );

  always_comb begin
    if (!transforming_o) product_address = next_product_address;
    else if (fetch.job inside {JobLow, JobZ, JobHint}) product_address = kept_address;
    else product_address = fetch_product_address;
  end

  dilithium_tail u_tail (
    .clk_i,
    .rst_i  (flush),
    .level_i,
    .new_attempt_i,
    .beat_i (tail_beat),
    .data_i (ntt_out),
    .field_i(unpacked[3:0]),
    .kept_i (product[leaving.position[1:0]][19:0]),
    .beat_o (result),
    .high_o (high),
    .field_o(result_field),
    .kept_o (kept),
    .rejected_o
  );

  beat_t stored;
  memory_e memory;
  logic [4:0] slot;
  logic store;

  assign stored = inverse ? result : leaving;

  always_comb begin
    store  = stored.valid;
    slot   = 5'(stored.index);
    memory = MemoryProduct;
    unique case (stored.job)
      JobKeyS1, JobKeyS2, JobKeyT0, JobKeyT1: begin
        memory = MemoryKey;
        slot   = key_slot(stored.job, stored.index);
      end
      JobSecret, JobMask, JobResponse: memory = MemoryVector;
      JobChallenge:                    memory = MemoryChallenge;
      JobCommit, JobLow:               memory = MemoryProduct;
      default:                         store = 1'b0;
    endcase
  end

  dilithium_bram_array u_bram_array (
    .clk_i,
    .write_i          (store),
    .write_memory_i   (memory),
    .write_slot_i     (slot),
    .write_position_i (stored.position),
    .write_data_i     (inverse ? 23'(kept) : ntt_out),
    .sum_write_i      (sum_write),
    .sum_address_i    (sum_address),
    .sum_i            (sum),
    .key_address_i    (key_address),
    .key_o            (key),
    .challenge_o      (challenge),
    .vector_address_i (transforming_o ? fetch_vector_address : next_vector_address),
    .vector_o         (vector),
    .product_address_i(product_address),
    .product_o        (product)
  );

  dilithium_packing u_packing (
    .clk_i,
    .rst_i,
    .level_i,
    .fetch_i  (inverse ? announced : fetch),
    .field_o  (unpacked),
    .read_o,
    .read_address_o,
    .read_data_i,
    .result_i (result),
    .high_i   (high),
    .field_i  (result_field),
    .secret_valid_i,
    .secret_position_i,
    .secret_i ({samples_i[3][3:0], samples_i[2][3:0], samples_i[1][3:0], samples_i[0][3:0]}),
    .write_o,
    .high_write_o,
    .restart_i(start_i && ready_o),
    .high_end_o
  );

`ifndef SYNTHESIS
  always_ff @(posedge clk_i) begin
    if (!flush) begin
      assert (!(transforming_o && accumulating_o));
      assert (!(start_i && transforming_o) || is_inverse(job_i) == inverse);
    end
  end
`endif

endmodule
