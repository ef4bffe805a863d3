// ComputeS and ComputeP: the sum over j of c_j G / (T - p_j), for a monic G that vanishes at every
// position p_j. The W synthetic divisions advance in turn, so none waits for its own product.
// Takes Degree * Weight cycles.
module sdith_interpolate
  import sdith_field_pkg::*;
#(
  parameter bit Prime = 1'b0,
  parameter int Weight = 79,
  parameter int Degree = 230
) (
  input  logic       clk_i,
  input  logic       rst_i,
  input  logic       term_valid_i,
  input  logic [7:0] term_number_i,
  input  logic [7:0] position_i,
  input  logic [7:0] scalar_i,       // c_j
  input  logic       start_i,
  output logic [7:0] power_o,        // 1 to Degree
  input  logic [7:0] coefficient_i,  // of G at power_o, in the same cycle
  input  logic       read_i,
  input  logic [7:0] read_power_i,
  output logic [7:0] result_o,
  output logic       busy_o
);
  localparam int TermBits = $clog2(Weight);

  typedef logic [TermBits-1:0] term_t;

  typedef struct packed {
    logic [7:0] power;
    term_t      term;
  } place_t;

  logic [7:0] position_q[2**TermBits], scalar_q[2**TermBits], quotient_q[2**TermBits];
  logic [7:0] result_q[256];
  place_t place_q, divided_place, carried_place_q, quotient_place_q, scaled_place;
  logic running_q, divided, carried_valid_q, quotient_valid_q, scaled, divide_busy, scale_busy;
  logic [7:0] carried, carried_q, coefficient_q, latest_q, contribution, sum_q;

  sdith_scale #(.Prime(Prime), .TagBits($bits(place_t))) u_divide (
    .clk_i, .rst_i, .valid_i(running_q), .scalar_i(position_q[place_q.term]),
    .word_i(place_q.power == 8'(Degree) ? '0 : quotient_q[place_q.term]), .tag_i(place_q),
    .valid_o(divided), .word_o(carried), .tag_o(divided_place), .busy_o(divide_busy)
  );

  sdith_scale #(.Prime(Prime), .TagBits($bits(place_t))) u_scale (
    .clk_i, .rst_i, .valid_i(quotient_valid_q), .scalar_i(scalar_q[quotient_place_q.term]),
    .word_i(latest_q), .tag_i(quotient_place_q),
    .valid_o(scaled), .word_o(contribution), .tag_o(scaled_place), .busy_o(scale_busy)
  );

  assign power_o = divided_place.power;
  assign busy_o = running_q || divide_busy || carried_valid_q || quotient_valid_q || scale_busy;

  always_ff @(posedge clk_i) begin
    if (read_i) result_o <= result_q[read_power_i];
    if (term_valid_i) begin
      position_q[term_t'(term_number_i)] <= position_i;
      scalar_q[term_t'(term_number_i)] <= scalar_i;
    end
    if (scaled) begin
      automatic logic [7:0] sum;
      sum = add(Prime, sum_q, contribution);
      sum_q <= scaled_place.term == term_t'(Weight - 1) ? '0 : sum;
      result_q[scaled_place.power-1'b1] <= sum;
    end
    if (quotient_valid_q) quotient_q[quotient_place_q.term] <= latest_q;
    {quotient_valid_q, carried_valid_q} <= rst_i ? '0 : {carried_valid_q, divided};
    if (carried_valid_q) begin
      latest_q <= add(Prime, coefficient_q, carried_q);
      quotient_place_q <= carried_place_q;
    end
    if (divided) begin
      {coefficient_q, carried_q} <= {coefficient_i, carried};
      carried_place_q <= divided_place;
    end
    if (running_q) begin
      place_q.term <= place_q.term + 1'b1;
      if (place_q.term == term_t'(Weight - 1)) begin
        place_q <= {place_q.power - 1'b1, term_t'(0)};
        running_q <= place_q.power != 8'd1;
      end
    end
    if (start_i) begin
      running_q <= 1'b1;
      place_q <= {8'(Degree), term_t'(0)};
      sum_q <= '0;
    end
    if (rst_i) running_q <= 1'b0;
  end

  logic unused_number;
  assign unused_number = ^term_number_i;
endmodule
