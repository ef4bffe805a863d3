// SampleFieldElements: queues a unit's sponge jobs and turns each job's output into whole words
// for its destination.
module sdith_sampler
  import sdith_pkg::*;
  import sdith_isa_pkg::*;
  import sdith_bus_pkg::*;
#(
  parameter int Set = 0
) (
  input  logic        clk_i,
  input  logic        rst_i,
  input  logic        job_valid_i,  // only while jobs_o < 4
  input  job_t        job_i,
  output logic [2:0]  jobs_o,
  output logic        writing_o,    // some job has yet to write to the memory
  input  logic        squeeze_valid_i,
  input  logic [31:0] squeeze_word_i,
  output logic        squeeze_ready_o,
  output logic        squeeze_stop_o,
  output logic        valid_o,
  output route_e      route_o,
  output logic [17:0] word_address_o,
  output logic [31:0] word_o,
  input  logic        ready_i
);
  localparam set_t P = describe(Set);

  job_t queue_q[4];
  job_t job, job_q;
  logic [1:0] head_q, tail_q;
  logic [31:0] word;
  logic active_q, last_q, drawing_matrix_q, begins, wanted, completes, ends;

  assign job = queue_q[head_q];
  assign begins = !active_q && jobs_o != '0;
  assign wanted = active_q && (!valid_o || ready_i);
  assign ends = completes && last_q;
  assign writing_o = jobs_o != 3'(drawing_matrix_q);

  if (P.prime) begin : gen_gf251
    logic [3:0] arriving_elements, elements;
    logic [31:0] bytes;
    logic [2:0] used, used_q;
    logic offered, finishes, complete, raw_q;

    // Offsets count the raw bytes of a stream; those of a draw that is continued stay far below
    // 2^16. A draw of n leaves its stream at the first multiple of n + n / 32 beyond what it read.
    logic [15:0] offset_q, block_q, block_end_q;

    for (genvar i = 0; i < 4; i++) begin : gen_tests
      assign arriving_elements[i] = squeeze_word_i[8*i+:8] < 8'd251;
    end

    sdith_port #(.Bits(36)) u_tested (
      .clk_i, .rst_i(rst_i || squeeze_stop_o), .valid_i(squeeze_valid_i),
      .word_i({arriving_elements, squeeze_word_i}), .ready_o(squeeze_ready_o), .valid_o(offered),
      .word_o({elements, bytes}), .ready_i(wanted && finishes)
    );

    sdith_rejection u_rejection (
      .clk_i, .restart_i(begins),
      .skips_i(job.route inside {LaterRawToStore, LaterDrawToStore}), .skip_i(block_end_q),
      .raw_i(raw_q), .last_i(last_q), .valid_i(offered && wanted), .word_i(bytes),
      .elements_i(elements), .finishes_o(finishes), .used_o(used), .complete_o(complete),
      .word_o(word)
    );
    assign completes = offered && wanted && complete;

    always_ff @(posedge clk_i) begin
      used_q <= offered && wanted ? used : '0;
      offset_q <= offset_q + 16'(used_q);
      if (offset_q >= block_end_q) block_end_q <= block_end_q + block_q;
      if (begins) begin
        raw_q <= job.route inside {RawToStore, LaterRawToStore};
        offset_q <= '0;
        block_q <= {job.words, 2'b00} + 16'(job.words[13:3]);
        block_end_q <= '0;
      end
    end
  end else begin : gen_gf256
    assign squeeze_ready_o = wanted;
    assign completes = squeeze_valid_i && wanted;
    assign word = squeeze_word_i;
  end

  always_ff @(posedge clk_i) begin
    if (job_valid_i) begin
      queue_q[tail_q] <= job_i;
      tail_q <= tail_q + 1'b1;
    end
    if (job_valid_i != ends) jobs_o <= job_valid_i ? jobs_o + 1'b1 : jobs_o - 1'b1;
    if (ready_i) valid_o <= 1'b0;
    squeeze_stop_o <= ends && job_q.endless;

    if (begins) begin
      job_q <= job;
      head_q <= head_q + 1'b1;
      active_q <= 1'b1;
      last_q <= job.words == 14'd1;
      drawing_matrix_q <= job.route == DrawToMatrix;
    end
    if (wanted) {route_o, word_address_o, word_o} <= {job_q.route, job_q.word_address, word};
    if (completes) begin
      valid_o <= 1'b1;
      job_q.word_address <= job_q.word_address + 1'b1;
      job_q.words <= job_q.words - 1'b1;
      last_q <= job_q.words == 14'd2;
    end
    if (ends) {active_q, drawing_matrix_q} <= '0;

    if (rst_i) {head_q, tail_q, jobs_o, active_q, drawing_matrix_q, valid_o, squeeze_stop_o} <= '0;
  end
endmodule
