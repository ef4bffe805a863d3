// Turns a command into beats, fetches each one's coefficient and presents it to the NTT: unpacked
// and lifted to [0, q) for the forward transform, through HEAD for the inverse.
module dilithium_feeder
  import dilithium_pkg::*;
(
  input logic       clk_i,
  input logic       rst_i,  // commands given during a reset are accepted and dropped
  input level_e     level_i,
  input logic       busy_i,  // some beat is still on its way
  input logic       room_i,  // the NTT can take another polynomial
  input logic [2:0] vector_slot_i,  // of the vector's first polynomial

  input  logic       start_i,
  input  job_e       job_i,
  input  logic [2:0] first_i,
  input  logic [2:0] last_i,
  output logic       ready_o,
  output logic       feeding_o,

  output beat_t beat_o,  // what to fetch

  output logic [12:0] key_address_o,
  output logic [8:0]  vector_address_o,
  output logic [8:0]  product_address_o,
  input  coeff_t      key_i,             // these five come one cycle after beat_o
  input  coeff_t      challenge_i,
  input  group_t      vector_i,
  input  group_t      product_i,
  input  logic [1:0]  ball_i,
  input  field_t      field_i,           // UnpackCycles after

  output logic   inverse_o,
  output tick_t  tick_o,
  output coeff_t data_o,
  output logic   z_too_large_o
);

  params_t params;
  logic    unused_params;
  assign params        = params_of(level_i);
  assign unused_params = ^params;

  logic [2:0] last_q;
  logic odd_q, paused_q, ending, pausing, accept;

  assign ending    = beat_o.position == '1 && beat_o.index == last_q;
  assign pausing   = beat_o.position == '1 && !ending && !room_i;
  assign feeding_o = beat_o.valid || paused_q;
  assign ready_o   = rst_i || (!odd_q && room_i && (beat_o.valid ? ending : !paused_q));
  assign accept    = start_i && ready_o;

  always_ff @(posedge clk_i) begin
    odd_q <= (busy_i || accept) && !odd_q;
    if (accept) begin
      beat_o    <= '{valid: 1'b1, job: job_i, index: first_i, position: '0};
      last_q    <= last_i;
      inverse_o <= is_inverse(job_i);
    end else if (beat_o.valid) begin
      beat_o.valid                    <= !ending && !pausing;
      paused_q                        <= pausing;
      {beat_o.index, beat_o.position} <= {beat_o.index, beat_o.position} + 11'd1;
    end else if (paused_q) begin
      {beat_o.valid, paused_q} <= {room_i, !room_i};
    end else if (!busy_i) begin
      inverse_o <= 1'b0;
    end
    if (rst_i) begin
      beat_o.valid <= 1'b0;
      odd_q        <= 1'b0;
      paused_q     <= 1'b0;
      inverse_o    <= 1'b0;
    end
  end

  assign key_address_o     = {key_slot(beat_o.job, beat_o.index), beat_o.position};
  assign vector_address_o  = {vector_slot_i + beat_o.index, beat_o.position[7:2]};
  assign product_address_o = {beat_o.index, beat_o.position[7:2]};

  // Element n is n cycles behind beat_o.
  job_e job_q[1:3];
  logic [3:1] valid_q;
  logic [1:0] lane_q;
  logic [3:2][1:0] ball_q;

  always_ff @(posedge clk_i) begin
    job_q[1] <= beat_o.job;
    job_q[2] <= job_q[1];
    job_q[3] <= job_q[2];
    valid_q  <= rst_i ? '0 : {valid_q[2:1], beat_o.valid};
    lane_q   <= beat_o.position[1:0];
    ball_q   <= {ball_q[2], ball_i};
  end

  coeff_t head;

  dilithium_head u_head (
    .clk_i,
    .multiply_i(job_q[1] != JobPublic && job_q[1] != JobCommit),
    .add_i     (job_q[1] != JobLow && job_q[1] != JobHint),
    .challenge_i,
    .key_i,
    .addend_i  (job_q[1] == JobZ ? vector_i[lane_q] : product_i[lane_q]),
    .sum_o     (head)
  );

  // Every packed coefficient is an offset less its field.
  coeff_t subtrahend, lifted_q;
  field_t offset_q;
  logic is_t1_q, is_challenge_q, is_negative_q, is_response_q;

  always_ff @(posedge clk_i) begin
    unique case (job_q[3])
      JobKeyT0:             offset_q <= 2 ** 12;
      JobKeyT1:             offset_q <= '0;
      JobMask, JobResponse: offset_q <= params.gamma1;
      JobChallenge:         offset_q <= 20'(ball_q[3][0]);
      default:              offset_q <= 20'(params.eta);
    endcase
    is_t1_q        <= job_q[3] == JobKeyT1;
    is_challenge_q <= job_q[3] == JobChallenge;
    is_negative_q  <= ball_q[3][1];
    is_response_q  <= !rst_i && valid_q[3] && job_q[3] == JobResponse;
  end

  always_comb begin
    if (is_challenge_q) subtrahend = 23'({is_negative_q, 1'b0});
    else subtrahend = is_t1_q ? {field_i[9:0], 13'b0} : 23'(field_i);
  end

  always_ff @(posedge clk_i) begin
    lifted_q <= sub_mod(23'(offset_q), subtrahend);
    z_too_large_o <= !rst_i && is_response_q &&
        (field_i <= 20'(params.beta) || field_i >= params.gamma1 + params.z_bound);
  end

  tick_t fetch_tick, lifted_tick, head_tick;

  assign fetch_tick = '{valid: beat_o.valid, position: beat_o.position};

  dilithium_tick_delay #(
    .Cycles(UnpackCycles + 1)
  ) u_lifted_tick (
    .clk_i,
    .rst_i,
    .tick_i(fetch_tick),
    .tick_o(lifted_tick)
  );

  dilithium_tick_delay #(
    .Cycles(7)
  ) u_head_tick (
    .clk_i,
    .rst_i,
    .tick_i(fetch_tick),
    .tick_o(head_tick)
  );

  assign tick_o = inverse_o ? head_tick : lifted_tick;
  assign data_o = inverse_o ? head : lifted_q;

endmodule
