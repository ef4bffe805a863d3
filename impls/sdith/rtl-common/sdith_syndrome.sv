// Adds s_A * H to a preloaded vector. H arrives from the sampler as k dense runs of m - k elements;
// each scalar scales one run, Lanes elements a cycle.
//   Stored = 1: sample first, then multiply (SFTM). Runs are kept, padded to whole blocks.
//   Stored = 0: sample and multiply on the fly (SaMO). Nothing is kept, and Lanes must be 4.
module sdith_syndrome
  import sdith_design_pkg::*;
  import sdith_pkg::*;
  import sdith_field_pkg::*;
  import sdith_isa_pkg::*;
  import sdith_bus_pkg::*;
#(
  parameter int Set = 0,
  parameter bit Stored = 1'b1,
  parameter int Lanes = 4  // a power of two
) (
  input  logic        clk_i,
  input  logic        rst_i,
  input  logic        matrix_valid_i,
  input  logic [31:0] matrix_word_i,
  output logic        matrix_ready_o,
  input  beat_t       beat_i,
  output logic        scalar_ready_o,  // ToSyndrome is always ready
  input  read_t       read_i,
  output logic [31:0] word_o,
  output logic        busy_o
);
  localparam set_t P = describe(Set);
  localparam int Groups = Lanes / 4;  // words in a block
  localparam int RunWords = words(P.syndrome);
  localparam int TailBytes = P.syndrome - 4 * (RunWords - 1);
  localparam int Blocks = (RunWords + Groups - 1) / Groups;
  localparam int BlockBits = $clog2(Blocks);
  localparam int RowBits = $clog2(P.k * Blocks);

  typedef logic [BlockBits-1:0] block_t;

  function automatic block_t block_of(logic [7:0] word_number);
    return block_t'(word_number >> $clog2(Groups));
  endfunction

  function automatic logic in_group(logic [7:0] word_number, logic [7:0] group);
    return (word_number & 8'(Groups - 1)) == group;
  endfunction

  // Runs do not end on word boundaries: cut the stream so that each starts a word. What follows
  // a run's tail is summed too, into lanes that nobody reads.
  logic [31:8] previous_q;
  logic [1:0] spare_q;  // the top bytes of previous_q, not yet used
  logic [7:0] run_word_q;
  logic [8:0] run_q;
  logic tail, from_spare, wanted, cuts, matrix_ends;

  logic offered, multiplies;
  logic [7:0] scalar_q;
  block_t block_q;
  logic [Groups-1:0][31:0] block_words, terms;
  logic terms_valid, scale_busy, unused_tag;

  // Element n: the block that went into the scaling n cycles ago.
  localparam int Latency = scale_cycles(P.prime);
  logic [Latency-1:0] scaling_q;
  block_t [Latency:0] scaled_block_q;

  assign offered = beat_i.valid && beat_i.sink inside {ToScalarsPlus, ToScalarsMinus};
  assign wanted = Stored || offered;
  assign tail = run_word_q == 8'(RunWords - 1);
  assign from_spare = tail && 3'(spare_q) >= 3'(TailBytes);
  assign matrix_ready_o = wanted && !from_spare;
  assign cuts = wanted && (from_spare || matrix_valid_i);
  assign matrix_ends = tail && run_q == 9'(P.k - 1);
  assign multiplies = Stored ? offered : cuts;
  assign scalar_ready_o = multiplies && block_q == block_t'(Blocks - 1);
  assign busy_o = scaling_q[0] || scale_busy;

  logic [31:0] cut_q;

  always_ff @(posedge clk_i) begin
    if (cuts) begin
      cut_q <= 32'({matrix_word_i, previous_q} >> {~spare_q, 3'b000});
      if (!from_spare) previous_q <= matrix_word_i[31:8];
      if (tail) spare_q <= matrix_ends ? '0 : spare_q - 2'(TailBytes);
      if (tail) run_q <= matrix_ends ? '0 : run_q + 1'b1;
      run_word_q <= tail ? '0 : run_word_q + 1'b1;
    end
    scaling_q <= Latency'({scaling_q, multiplies});
    scaled_block_q <= {scaled_block_q[Latency-1:0], block_q};
    if (multiplies) begin
      scalar_q <= negate(P.prime && beat_i.sink == ToScalarsMinus, beat_i.word[7:0]);
      block_q <= scalar_ready_o ? '0 : block_q + 1'b1;
    end
    if (rst_i) {spare_q, run_word_q, run_q, block_q, scaling_q} <= '0;
  end

  if (Stored) begin : gen_sftm
    logic [RowBits-1:0] write_row_q, read_row_q;
    logic [7:0] cut_word_q;
    logic cut_valid_q, cut_ends_block_q, cut_ends_matrix_q;

    always_ff @(posedge clk_i) begin
      cut_valid_q <= cuts;
      if (cuts) begin
        cut_word_q <= run_word_q;
        cut_ends_block_q <= tail || in_group(run_word_q, 8'(Groups - 1));
        cut_ends_matrix_q <= matrix_ends;
      end
      if (cut_valid_q && cut_ends_block_q) begin
        write_row_q <= cut_ends_matrix_q ? '0 : write_row_q + 1'b1;
      end
      if (multiplies) read_row_q <= scalar_ready_o && beat_i.last ? '0 : read_row_q + 1'b1;
      if (rst_i) {cut_valid_q, write_row_q, read_row_q} <= '0;
    end

    for (genvar g = 0; g < Groups; g++) begin : gen_group
      logic [31:0] matrix_q[P.k*Blocks];
      logic [31:0] word_q;
      always_ff @(posedge clk_i) begin
        if (multiplies) word_q <= matrix_q[read_row_q];
        if (cut_valid_q && in_group(cut_word_q, 8'(g))) matrix_q[write_row_q] <= cut_q;
      end
      assign block_words[g] = word_q;
    end
  end else begin : gen_samo
    assign block_words = cut_q;
  end

  sdith_scale #(.Prime(P.prime), .Bytes(Lanes)) u_scale (
    .clk_i, .rst_i, .valid_i(scaling_q[0]), .scalar_i(scalar_q), .word_i(block_words), .tag_i(1'b0),
    .valid_o(terms_valid), .word_o(terms), .tag_o(unused_tag), .busy_o(scale_busy)
  );

  // Preloading, summing and answering never overlap. A sum is read a cycle before its terms come,
  // which is late enough while a run has at least two blocks.
  logic preloads, answers, terms_due;
  logic [7:0] answered_q;
  block_t read_block, written_block;
  logic [31:0] answer[Groups];

  assign preloads = beat_i.valid && beat_i.sink == ToSyndrome;
  assign answers = read_i.valid && read_i.source == FromSyndrome;
  assign terms_due = scaling_q[Latency-1];
  assign read_block = terms_due ? scaled_block_q[Latency-1] : block_of(read_i.address[9:2]);
  assign written_block = terms_valid ? scaled_block_q[Latency] : block_of(beat_i.slot);

  for (genvar g = 0; g < Groups; g++) begin : gen_sum
    logic [31:0] sum_q[2**BlockBits];
    logic [31:0] read_q;
    always_ff @(posedge clk_i) begin
      if (terms_valid || (preloads && in_group(beat_i.slot, 8'(g)))) begin
        sum_q[written_block] <= terms_valid ? add_word(P.prime, read_q, terms[g]) : beat_i.word;
      end
      if (answers || terms_due) read_q <= sum_q[read_block];
    end
    assign answer[g] = read_q;
  end

  always_ff @(posedge clk_i) if (answers) answered_q <= read_i.address[9:2];

  if (Groups == 1) begin : gen_one_answer
    assign word_o = answer[0];
  end else begin : gen_answers
    assign word_o = answer[answered_q[$clog2(Groups)-1:0]];
  end

  logic unused_inputs;
  assign unused_inputs = ^{beat_i, read_i, answered_q};
endmodule
