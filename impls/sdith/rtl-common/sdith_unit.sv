// One thread of control: a program, the mover that carries it out, the sampler, and the engines
// that its role needs. The memory and the sponge are outside, so that units can share them.
module sdith_unit
  import sdith_design_pkg::*;
  import sdith_pkg::*;
  import sdith_tables_pkg::*;
  import sdith_isa_pkg::*;
  import sdith_bus_pkg::*;
#(
  parameter int Set = 0,
  parameter int Role = RoleFast
) (
  input  logic            clk_i,
  input  logic            rst_i,
  input  logic            start_i,
  input  logic            keygen_i,     // RoleFast only: the operation, held while busy_o
  input  logic            verifying_i,
  output logic            busy_o,
  input  logic            in_valid_i,
  input  logic [31:0]     in_word_i,
  output logic            in_ready_o,
  output logic            out_valid_o,
  output logic [31:0]     out_word_o,
  input  logic            out_ready_i,
  output absorb_t         absorb_o,
  input  logic            absorb_ready_i,
  input  logic            squeeze_valid_i,
  input  logic [31:0]     squeeze_word_i,
  output logic            squeeze_ready_o,
  output logic            squeeze_stop_o,
  output memory_request_t memory_o,
  input  logic [31:0]     store_word_i
);
  localparam bit Fast = Role == RoleFast;
  localparam set_t P = describe(Set);
  localparam table_t Vanishing = vanishing(Set);

  move_t order;
  job_t job;
  read_t read;
  beat_t beat;
  source_e answering;
  route_e route;
  squeeze_words_t squeeze_words;
  logic move_valid, move_ready, mover_idle, job_valid, chunk, beat_ready, verifying;
  logic sampled_valid, matrix_ready, scalar_ready, evaluate_ready, refused;
  logic jobs_writing, witness_busy, syndrome_busy, evaluate_busy;
  logic [2:0] jobs;
  logic [3:0] strobe;
  logic [7:0] hidden_q, vanishing_q, witness_byte;
  logic [11:0] positions_read, values_read;
  logic [12:0] share_base;
  logic [17:0] beat_address, sampled_address;
  logic [31:0] length_q, read_word, sampled_word, syndrome_word, sum_word;

  assign verifying = Fast ? verifying_i : Role == RoleVerify;

  sdith_sequencer #(.Set(Set), .Role(Role)) u_sequencer (
    .clk_i, .rst_i, .start_i, .keygen_i, .verifying_i(verifying), .busy_o,
    .move_valid_o(move_valid), .move_o(order), .move_ready_i(move_ready), .mover_idle_i(mover_idle),
    .engines_busy_i({witness_busy, syndrome_busy, evaluate_busy}),
    .job_valid_o(job_valid), .job_o(job), .jobs_i(jobs), .jobs_writing_i(jobs_writing),
    .hidden_i(hidden_q), .positions_read_i(positions_read), .values_read_i(values_read),
    .chunk_o(chunk), .share_base_o(share_base)
  );

  sdith_mover #(.Chained(Fast)) u_mover (
    .clk_i, .rst_i, .move_valid_i(move_valid), .move_i(order), .move_ready_o(move_ready),
    .idle_o(mover_idle), .message_length_i(length_q), .read_o(read), .answering_o(answering),
    .read_word_i(read_word), .hides_last_i(hidden_q == 8'hff), .store_word_i,
    .in_valid_i, .in_word_i, .in_ready_o, .beat_o(beat),
    .strobe_o(strobe), .word_address_o(beat_address), .squeeze_words_o(squeeze_words),
    .beat_ready_i(beat_ready)
  );

  sdith_sampler #(.Set(Set)) u_sampler (
    .clk_i, .rst_i, .job_valid_i(job_valid), .job_i(job), .jobs_o(jobs), .writing_o(jobs_writing),
    .squeeze_valid_i, .squeeze_word_i, .squeeze_ready_o, .squeeze_stop_o,
    .valid_o(sampled_valid), .route_o(route), .word_address_o(sampled_address),
    .word_o(sampled_word), .ready_i(route != DrawToMatrix || matrix_ready)
  );

  always_ff @(posedge clk_i) begin
    if (read.valid && read.source == FromVanishing) vanishing_q <= Vanishing[read.address[7:0]];
    if (beat.valid && beat.sink == ToLength) length_q <= beat.word;
    if (beat.valid && beat.sink == ToHidden) hidden_q <= beat.word[7:0];
    // A signer sums the side of each dimension that leaf 255 is not on, as if it were hidden.
    if (start_i) hidden_q <= 8'hff;
  end

  always_comb begin
    unique case (answering)
      FromVanishing: read_word = has_evaluate(Role) ? 32'(vanishing_q) : '0;
      FromS, FromQ, FromP: read_word = 32'(witness_byte);
      FromSyndrome: read_word = syndrome_word;
      FromSum: read_word = sum_word;
      FromVerdict: read_word = 32'(refused);
      default: read_word = '0;
    endcase
  end

  logic to_evaluate, to_scalars;
  assign to_evaluate = beat.sink inside {[ToPoints : ToProductMinus], ToCoefficients};
  assign to_scalars = beat.sink inside {ToScalarsPlus, ToScalarsMinus};

  always_comb begin
    unique case (beat.sink)
      ToHash, ToXof, ToChain: beat_ready = absorb_ready_i;
      ToOutput: beat_ready = out_ready_i;
      default: beat_ready = to_scalars ? scalar_ready : !to_evaluate || evaluate_ready;
    endcase
  end

  assign out_valid_o = beat.valid && beat.sink == ToOutput;
  assign out_word_o = beat.word;
  assign absorb_o = '{
    valid: beat.valid && beat.sink <= ToChain, xof: beat.sink == ToXof, chain: beat.sink == ToChain,
    last: beat.last, squeeze_words: squeeze_words, word: beat.word
  };

  // A seek waits for the jobs that write, so the mover and the sampler never write at once.
  logic [17:0] written_address;
  logic [31:0] written_word;
  logic sampler_writes, sampled_to_store;
  assign sampler_writes = sampled_valid && route != DrawToMatrix;
  assign written_address = sampler_writes ? sampled_address : beat_address;
  assign written_word = sampler_writes ? sampled_word : beat.word;
  assign sampled_to_store = sampler_writes && route != DrawToShares;
  assign memory_o = '{
    read: read,
    store: {
      sampled_to_store ? 4'hf : beat.valid && beat.sink == ToStore ? strobe : 4'h0,
      written_address,
      written_word
    },
    shares: {
      (sampled_valid && route == DrawToShares) ||
          (beat.valid && beat.sink inside {ToSharesInit, ToSharesAdd}),
      !sampler_writes && beat.sink == ToSharesInit,
      written_address[15:0],
      written_word
    },
    share_base: share_base
  };

  if (has_witness(Role)) begin : gen_witness
    sdith_witness #(.Set(Set)) u_witness (
      .clk_i, .rst_i, .start_i, .chunk_i(chunk), .beat_i(beat), .positions_read_o(positions_read),
      .values_read_o(values_read), .read_i(read), .coefficient_o(witness_byte),
      .busy_o(witness_busy)
    );
  end else begin : gen_no_witness
    assign {positions_read, values_read, witness_byte, witness_busy} = '0;
  end

  if (has_sftm(Role) || has_samo(Role)) begin : gen_syndrome
    beat_t offered, queued;
    logic ready, queue_busy, engine_busy;

    assign offered = addressed(beat, to_scalars || beat.sink == ToSyndrome);
    assign syndrome_busy = queue_busy || engine_busy;

    sdith_queue #(.Depth(EnginesSideBySide && has_evaluate(Role) ? 512 : 0)) u_queue (
      .clk_i, .rst_i, .beat_i(offered), .ready_o(scalar_ready), .beat_o(queued), .ready_i(ready),
      .busy_o(queue_busy)
    );
    sdith_syndrome #(.Set(Set), .Stored(has_sftm(Role)), .Lanes(Fast ? 32 : 4)) u_syndrome (
      .clk_i, .rst_i, .matrix_valid_i(sampled_valid && route == DrawToMatrix),
      .matrix_word_i(sampled_word), .matrix_ready_o(matrix_ready), .beat_i(queued),
      .scalar_ready_o(ready), .read_i(read), .word_o(syndrome_word), .busy_o(engine_busy)
    );
  end else begin : gen_no_syndrome
    assign {matrix_ready, scalar_ready} = '1;
    assign {syndrome_word, syndrome_busy} = '0;
  end

  if (has_evaluate(Role)) begin : gen_evaluate
    localparam int Engines = EnginesSideBySide ? P.d : 1;

    logic [Engines-1:0] accepts, busy;
    logic [31:0] sum[Engines];
    logic engine;

    assign engine = Engines == 2 && chunk;
    assign {evaluate_ready, evaluate_busy, sum_word} = {accepts[engine], busy[engine], sum[engine]};

    for (genvar i = 0; i < Engines; i++) begin : gen_engine
      beat_t offered, queued;
      logic ready, queue_busy, engine_busy;

      assign offered = addressed(beat, to_evaluate && engine == 1'(i));
      assign busy[i] = queue_busy || engine_busy;

      sdith_queue #(.Depth(Engines == 2 ? 256 : 0)) u_queue (
        .clk_i, .rst_i, .beat_i(offered), .ready_o(accepts[i]), .beat_o(queued), .ready_i(ready),
        .busy_o(queue_busy)
      );
      sdith_evaluate #(.Set(Set), .StoredPowers(Fast)) u_evaluate (
        .clk_i, .rst_i, .chunk_i(Engines == 1 && chunk), .beat_i(queued), .ready_o(ready),
        .read_i(read), .word_o(sum[i]), .busy_o(engine_busy)
      );
    end
  end else begin : gen_no_evaluate
    logic unused_by_evaluate;
    assign unused_by_evaluate = ^{chunk, beat.slot};
    assign evaluate_ready = 1'b1;
    assign {sum_word, evaluate_busy} = '0;
  end

  if (Fast || Role == RoleVerify) begin : gen_checker
    sdith_checker u_checker (.clk_i, .start_i, .beat_i(beat), .refused_o(refused));
  end else begin : gen_no_checker
    assign refused = 1'b0;
  end
endmodule
