// Evaluate, and the other extension-field arithmetic of a party, on t sums: one for each point.
// The t points follow each other through one multiplier. ToSum also restarts the exponent.
//   StoredPowers = 0: each r^i by square-and-multiply over all 8 bits of i; the factor is lost.
//   StoredPowers = 1: ToPoints tabulates the powers; a coefficient then takes one cycle.
module sdith_evaluate
  import sdith_design_pkg::*;
  import sdith_pkg::*;
  import sdith_field_pkg::*;
  import sdith_isa_pkg::*;
  import sdith_bus_pkg::*;
#(
  parameter int Set = 0,
  parameter bit StoredPowers = 1'b0
) (
  input  logic        clk_i,
  input  logic        rst_i,
  input  logic        chunk_i,
  input  beat_t       beat_i,
  output logic        ready_o,  // for the sinks from ToPoints to ToProductMinus, and ToCoefficients
  input  read_t       read_i,
  output logic [31:0] word_o,
  output logic        busy_o
);
  localparam set_t P = describe(Set);
  localparam int T = P.t;
  // Cycles of a step: each point needs a turn, and its product must be back for the next step.
  localparam int Latency = multiplier_cycles(P.prime);
  localparam int Period = T + SpareTurns > Latency ? T + SpareTurns : Latency;
  localparam int TurnBits = $clog2(Period);

  typedef enum logic [1:0] {Idle, Square, Multiply, Scale} step_e;

  typedef struct packed {
    logic       to_sum;  // else to the factor
    logic       replaces;
    logic [1:0] slot;
  } tag_t;

  logic [31:0] point_q[8], factor_q[4];
  step_e step_q;
  logic [7:0] exponent_q;
  logic [2:0] bit_q;
  logic [TurnBits-1:0] turn_q;
  logic from_one_q, chunk_q;

  logic stepping, step_ends, arithmetic, issue, product_valid, multiplier_busy, table_busy;
  logic [1:0] slot;
  logic [31:0] a, b, product;
  tag_t tag, product_tag;

  assign stepping = step_q != Idle;
  assign step_ends = turn_q == TurnBits'(Period - 1);
  assign slot = stepping ? turn_q[1:0] : beat_i.slot[1:0];
  assign arithmetic = beat_i.valid && beat_i.sink >= ToSum && beat_i.sink <= ToProductMinus;
  assign issue = stepping ? int'(turn_q) < T : arithmetic;
  assign tag = {step_q == Idle || step_q == Scale, !stepping && beat_i.sink == ToSum, slot};
  assign busy_o = stepping || multiplier_busy || table_busy;

  // A factor is written only when no product is on its way to one.
  always_comb begin
    if (!StoredPowers && beat_i.sink == ToCoefficients) ready_o = step_q == Scale && step_ends;
    else ready_o = !stepping && !(StoredPowers && beat_i.sink == ToFactor && multiplier_busy);
  end

  always_comb begin
    if (stepping ? from_one_q : beat_i.sink < ToProductPlus) a = 32'd1;
    else a = Period == Latency && stepping ? product : factor_q[slot];
    if (!StoredPowers && step_q == Square) b = a;
    else if (step_q == Multiply) b = point_q[{chunk_q, slot}];
    else if (P.prime && issue && beat_i.sink inside {ToSumMinus, ToProductMinus}) begin
      b = negate_word(1'b1, beat_i.word);
    end else b = beat_i.word;
  end

  sdith_multiplier #(.Prime(P.prime), .TagBits($bits(tag_t))) u_multiplier (
    .clk_i, .rst_i, .valid_i(issue), .a_i(a), .b_i(b), .tag_i(tag),
    .valid_o(product_valid), .product_o(product), .tag_o(product_tag), .busy_o(multiplier_busy)
  );

  logic taken, raised;
  assign taken = beat_i.valid && ready_o;
  assign raised = product_valid && !product_tag.to_sum;

  always_ff @(posedge clk_i) begin
    if (raised || (taken && beat_i.sink == ToFactor)) begin
      factor_q[raised ? product_tag.slot : beat_i.slot[1:0]] <= raised ? product : beat_i.word;
    end
    if (taken && beat_i.sink == ToPoints) point_q[{chunk_i, beat_i.slot[1:0]}] <= beat_i.word;

    if (stepping) begin
      turn_q <= step_ends ? '0 : turn_q + 1'b1;
      if (step_ends) begin
        from_one_q <= 1'b0;
        if (StoredPowers) begin
          exponent_q <= exponent_q + 1'b1;
          if (exponent_q == 8'(P.points)) step_q <= Idle;
        end else if (step_q == Scale) begin
          step_q <= Idle;
        end else if (step_q == Square && exponent_q[bit_q]) begin
          step_q <= Multiply;
        end else begin
          step_q <= bit_q == '0 ? Scale : Square;
          bit_q <= bit_q - 1'b1;
        end
      end
    end else if (beat_i.valid) begin
      chunk_q <= chunk_i;
      from_one_q <= 1'b1;
      bit_q <= 3'd7;
      if (beat_i.sink inside {ToPoints, ToSum}) exponent_q <= '0;
      if (StoredPowers && beat_i.sink == ToPoints && beat_i.last) step_q <= Multiply;
      if (!StoredPowers && beat_i.sink == ToCoefficients) step_q <= Square;
    end
    if (taken && beat_i.sink == ToCoefficients) exponent_q <= exponent_q + 1'b1;

    if (rst_i) begin
      step_q <= Idle;
      turn_q <= '0;
    end
  end

  logic answers, summing;
  assign answers = read_i.valid && read_i.source == FromSum;
  assign summing = product_valid && product_tag.to_sum;

  if (StoredPowers) begin : gen_stored
    // A scaled power reaches the sums as many cycles after its beat as a product does, so the
    // two never meet and stay in order.
    localparam int LookUpCycles = Latency - scale_cycles(P.prime);  // 1 or 2

    logic [31:0] sum_q[T];
    logic [T-1:0][31:0] powers, terms;
    logic [7:0] coefficient;
    logic [LookUpCycles:0] looking_up;
    logic looks_up, look_up_busy, terms_valid, scale_busy, unused_tag;

    assign looks_up = taken && beat_i.sink == ToCoefficients;
    assign table_busy = look_up_busy || scale_busy;

    sdith_stages #(.Cycles(LookUpCycles), .TagBits(8)) u_look_up (
      .clk_i, .rst_i, .valid_i(looks_up), .tag_i(beat_i.word[7:0]), .valid_o(looking_up),
      .tag_o(coefficient), .busy_o(look_up_busy)
    );

    for (genvar j = 0; j < T; j++) begin : gen_point
      logic [31:0] table_q[512];
      logic [31:0] power_q, held_q;
      always_ff @(posedge clk_i) begin
        if (looking_up[1]) held_q <= power_q;
        if (looking_up[0]) power_q <= table_q[{chunk_i, exponent_q}];
        if (stepping && turn_q == TurnBits'(j)) table_q[{chunk_q, exponent_q}] <= a;
      end
      assign powers[j] = LookUpCycles == 2 ? held_q : power_q;
    end

    sdith_scale #(.Prime(P.prime), .Bytes(4 * T)) u_scale (
      .clk_i, .rst_i, .valid_i(looking_up[LookUpCycles]), .scalar_i(coefficient), .word_i(powers),
      .tag_i(1'b0), .valid_o(terms_valid), .word_o(terms), .tag_o(unused_tag), .busy_o(scale_busy)
    );

    always_ff @(posedge clk_i) begin
      if (answers) word_o <= sum_q[read_i.address[3:2]];
      if (terms_valid || summing) begin
        for (int j = 0; j < T; j++) begin
          if (terms_valid || product_tag.slot == 2'(j)) begin
            sum_q[j] <= add_word(P.prime, summing && product_tag.replaces ? '0 : sum_q[j],
                                 terms_valid ? terms[j] : product);
          end
        end
      end
    end
  end else begin : gen_raised
    logic [31:0] sum_q[4];
    assign table_busy = 1'b0;
    always_ff @(posedge clk_i) begin
      if (summing || answers) begin
        automatic logic [31:0] sum;
        sum = sum_q[summing ? product_tag.slot : read_i.address[3:2]];
        if (summing) begin
          sum_q[product_tag.slot] <= add_word(P.prime, product_tag.replaces ? '0 : sum, product);
        end
        if (answers) word_o <= sum;
      end
    end
  end

  logic unused_inputs;
  assign unused_inputs = ^{beat_i, read_i};
endmodule
