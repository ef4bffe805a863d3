// SampleWitness: picks a chunk's positions and values from two windows of random bytes, then
// computes S beside Q and P. Each chunk has its own polynomial hardware, and they run together.
module sdith_witness
  import sdith_design_pkg::*;
  import sdith_pkg::*;
  import sdith_tables_pkg::*;
  import sdith_isa_pkg::*;
  import sdith_bus_pkg::*;
#(
  parameter int Set = 0
) (
  input  logic        clk_i,
  input  logic        rst_i,
  input  logic        start_i,
  input  logic        chunk_i,
  input  beat_t       beat_i,            // always ready
  output logic [11:0] positions_read_o,  // bytes used of each source; GF(256) has only one
  output logic [11:0] values_read_o,
  input  read_t       read_i,
  output logic [7:0]  coefficient_o,
  output logic        busy_o
);
  localparam set_t P = describe(Set);
  localparam table_t Vanishing = vanishing(Set);
  localparam table_t Weights = lagrange_weights(Set);

  logic seen_q[256];
  logic [7:0] position_q[128];
  logic [6:0] kept_q;
  logic [11:0] values_read_q;
  logic [7:0] candidate, chosen_position_q, chosen_value_q;
  logic [6:0] chosen_number_q;
  logic wanting, forgets, keeps_position, keeps_value, chosen_q, chosen_chunk_q;

  assign candidate = beat_i.sink == ToForget ? beat_i.slot : beat_i.word[7:0];
  assign wanting = beat_i.valid && kept_q != 7'(P.weight);
  assign forgets = beat_i.valid && beat_i.sink == ToForget;
  assign keeps_position = wanting && beat_i.sink == ToPositions &&
      beat_i.word[7:0] < 8'(P.points) && !seen_q[beat_i.word[7:0]];
  assign keeps_value = wanting && beat_i.sink == ToValues && beat_i.word[7:0] != '0;
  assign values_read_o = P.prime ? values_read_q : positions_read_o;

  always_ff @(posedge clk_i) begin
    chosen_q <= keeps_value && !rst_i;
    if (keeps_value) begin
      {chosen_chunk_q, chosen_number_q} <= {chunk_i, kept_q};
      {chosen_position_q, chosen_value_q} <= {position_q[kept_q], beat_i.word[7:0]};
    end
    if (forgets || keeps_position) seen_q[candidate] <= !forgets;
    if (keeps_position) position_q[kept_q] <= candidate;
    if (keeps_position || keeps_value) kept_q <= kept_q + 1'b1;
    if (wanting && beat_i.sink == ToValues && P.prime) values_read_q <= values_read_q + 1'b1;
    else if (wanting && beat_i.sink >= ToPositions) positions_read_o <= positions_read_o + 1'b1;
    if (beat_i.valid && beat_i.last) kept_q <= '0;
    if (start_i) {kept_q, positions_read_o, values_read_q} <= '0;
  end

  // c_j = v_j g(p_j), with g the Lagrange weights.
  logic term_valid, term_chunk, scale_busy, terms_complete;
  logic [6:0] term_number;
  logic [7:0] position, scalar;

  sdith_scale #(.Prime(P.prime), .TagBits(16)) u_weigh (
    .clk_i, .rst_i, .valid_i(chosen_q), .scalar_i(chosen_value_q),
    .word_i(Weights[chosen_position_q]),
    .tag_i({chosen_chunk_q, chosen_number_q, chosen_position_q}),
    .valid_o(term_valid), .word_o(scalar), .tag_o({term_chunk, term_number, position}),
    .busy_o(scale_busy)
  );
  assign terms_complete = term_number == 7'(P.weight - 1);

  logic reads;
  logic [P.d-1:0] chunk_busy;
  logic [7:0] answer[2];
  source_e answering_q;

  assign reads = read_i.valid && read_i.source inside {FromS, FromQ, FromP};
  assign coefficient_o = answer[P.d == 2 && chunk_i];

  always_ff @(posedge clk_i) begin
    if (reads) answering_q <= read_i.source;
    busy_o <= keeps_value || chosen_q || scale_busy || chunk_busy != '0;
  end

  for (genvar chunk = 0; chunk < P.d; chunk++) begin : gen_chunk
    logic mine, clears, q_done, s_busy, q_busy, p_busy, unused_power;
    logic [7:0] point, s_power, p_power, s, q, p, q_answer_q;

    assign mine = term_valid && term_chunk == 1'(chunk);

    // Where every point has a term, it is 0 until the point is chosen.
    assign clears = InterpolatesAllPoints && forgets && chunk_i == 1'(chunk);
    assign point = clears ? candidate : position;

    sdith_interpolate #(
      .Prime(P.prime), .Weight(InterpolatesAllPoints ? P.points : P.weight), .Degree(P.points)
    ) u_compute_s (
      .clk_i, .rst_i, .term_valid_i(mine || clears),
      .term_number_i(InterpolatesAllPoints ? point : 8'(term_number)), .position_i(point),
      .scalar_i(clears ? '0 : scalar), .start_i(mine && terms_complete), .power_o(s_power),
      .coefficient_i(Vanishing[s_power]), .read_i(reads), .read_power_i(read_i.address[7:0]),
      .result_o(s), .busy_o(s_busy)
    );
    sdith_compute_q #(.Prime(P.prime), .Weight(P.weight)) u_compute_q (
      .clk_i, .rst_i, .term_valid_i(mine), .term_number_i(term_number), .position_i(position),
      .start_i(mine && terms_complete), .done_o(q_done),
      .power_i(p_busy ? p_power[6:0] : read_i.address[6:0]), .coefficient_o(q), .busy_o(q_busy)
    );
    sdith_interpolate #(.Prime(P.prime), .Weight(P.weight), .Degree(P.weight)) u_compute_p (
      .clk_i, .rst_i, .term_valid_i(mine), .term_number_i(8'(term_number)), .position_i(position),
      .scalar_i(scalar), .start_i(q_done), .power_o(p_power), .coefficient_i(q), .read_i(reads),
      .read_power_i(read_i.address[7:0]), .result_o(p), .busy_o(p_busy)
    );

    always_ff @(posedge clk_i) if (reads) q_answer_q <= q;
    assign answer[chunk] = answering_q == FromS ? s : answering_q == FromQ ? q_answer_q : p;
    assign chunk_busy[chunk] = s_busy || q_busy || p_busy;
    assign unused_power = p_power[7];
  end
  if (P.d == 1) begin : gen_one_chunk
    assign answer[1] = '0;
  end

  logic unused_inputs;
  assign unused_inputs = ^{beat_i, read_i};
endmodule
