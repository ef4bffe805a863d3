// Knows where each packed vector lies in the buffer, and shares out the unpacker and two packers.
module dilithium_packing
  import dilithium_pkg::*;
(
  input logic   clk_i,
  input logic   rst_i,
  input level_e level_i,

  // The packed operand of a job: its input if forward, TAIL's if inverse.
  input  beat_t    fetch_i,
  output field_t   field_o,
  output logic     read_o,
  output address_t read_address_o,
  input  word_t    read_data_i,

  // TAIL's results.
  input beat_t      result_i,
  input logic [9:0] high_i,
  input field_t     field_i,

  // Sampled secrets, while TAIL is idle.
  input logic            secret_valid_i,
  input logic [9:0]      secret_position_i,  // {polynomial, group}
  input logic [3:0][3:0] secret_i,

  output write_t   write_o,
  output write_t   high_write_o,
  input  logic     restart_i,
  output address_t high_end_o  // since restart_i, t1 or w1 is complete below this address
);

  params_t params;
  logic    unused_params;
  assign params        = params_of(level_i);
  assign unused_params = ^params;

  address_t source;
  logic [4:0] source_bits;
  logic packed_operand;

  always_comb begin
    packed_operand = 1'b1;
    unique case (fetch_i.job)
      JobKeyS1, JobSecret: {source, source_bits} = {S1Address, params.eta_bits};
      JobKeyS2, JobPublic: {source, source_bits} = {params.s2_address, params.eta_bits};
      JobKeyT0:            {source, source_bits} = {T0Address, 5'd13};
      JobKeyT1:            {source, source_bits} = {HighAddress, 5'd10};
      JobMask:             {source, source_bits} = {MaskAddress, params.z_bits};
      JobResponse:         {source, source_bits} = {ZAddress, params.z_bits};
      JobRecover:          {source, source_bits} = {HintBitsAddress, 5'd1};
      default:             {packed_operand, source, source_bits} = '0;
    endcase
  end

  dilithium_unpacker u_unpacker (
    .clk_i,
    .tick_i ({fetch_i.valid && packed_operand, fetch_i.position}),
    .base_i (source),
    .index_i(fetch_i.job == JobMask ? 3'(fetch_i.index[0]) : fetch_i.index),
    .bits_i (source_bits),
    .field_o,
    .read_o,
    .read_address_o,
    .read_data_i
  );

  // A group of secrets is packed as one field, so its half has 32 of them.
  address_t target;
  logic [4:0] coefficient_bits, field_bits, half;
  logic valid, first, result_first;
  field_t field;

  assign result_first = result_i.position[7:1] == '0;

  always_comb begin
    valid = result_i.valid;
    first = result_first;
    half  = {1'b0, result_i.index, result_i.position[0]};
    field = field_i;
    unique case (result_i.job)
      JobPublic: {target, coefficient_bits} = {T0Address, 5'd13};
      JobZ:      {target, coefficient_bits} = {ZAddress, params.z_bits};
      JobHint:   {target, coefficient_bits} = {HintBitsAddress, 5'd1};
      default:   {valid, target, coefficient_bits} = '0;
    endcase
    field_bits = coefficient_bits;
    if (secret_valid_i) begin
      valid            = 1'b1;
      first            = secret_position_i[4:0] == '0;
      half             = secret_position_i[9:5];
      target           = S1Address;
      coefficient_bits = params.eta_bits;
      field_bits       = params.eta_bits << 2;
      field            = 20'(secret_i);
      if (level_i != Level3) begin
        field = 20'({secret_i[3][2:0], secret_i[2][2:0], secret_i[1][2:0], secret_i[0][2:0]});
      end
    end
  end

  dilithium_packer u_packer (
    .clk_i,
    .rst_i,
    .valid_i(valid),
    .first_i(first),
    .half_i (half),
    .base_i (target),
    .coefficient_bits_i(coefficient_bits),
    .bits_i (field_bits),
    .field_i(field),
    .write_o
  );

  logic [4:0] high_bits;
  logic [1:0] in_order_q;

  assign high_bits = result_i.job == JobPublic ? 5'd10 : params.w1_bits;

  dilithium_packer #(
    .MaxBits(10)
  ) u_high_packer (
    .clk_i,
    .rst_i,
    .valid_i(result_i.valid && result_i.job inside {JobPublic, JobCommit, JobRecover}),
    .first_i(result_first),
    .half_i ({1'b0, result_i.index, result_i.position[0]}),
    .base_i (HighAddress),
    .coefficient_bits_i(high_bits),
    .bits_i (high_bits),
    .field_i(high_i),
    .write_o(high_write_o)
  );

  // Nothing is missing below a word of the first half, or below a polynomial's last word.
  always_ff @(posedge clk_i) begin
    in_order_q <= {in_order_q[0], !result_i.position[0] || result_i.position == '1};
    if (restart_i) high_end_o <= HighAddress;
    else if (high_write_o.valid && in_order_q[1]) high_end_o <= high_write_o.address + 10'd1;
  end

endmodule
