// A unit with a memory of its own.
module sdith_station
  import sdith_pkg::*;
  import sdith_bus_pkg::*;
#(
  parameter int Set = 0,
  parameter int Role = RoleFast
) (
  input  logic        clk_i,
  input  logic        rst_i,
  input  logic        start_i,
  input  logic        keygen_i,
  input  logic        verifying_i,
  output logic        busy_o,
  input  logic        in_valid_i,
  input  logic [31:0] in_word_i,
  output logic        in_ready_o,
  output logic        out_valid_o,
  output logic [31:0] out_word_o,
  input  logic        out_ready_i,
  output absorb_t     absorb_o,
  input  logic        absorb_ready_i,
  input  logic        squeeze_valid_i,
  input  logic [31:0] squeeze_word_i,
  output logic        squeeze_ready_o,
  output logic        squeeze_stop_o
);
  memory_request_t request;
  logic [31:0] store_word;

  sdith_unit #(.Set(Set), .Role(Role)) u_unit (
    .clk_i, .rst_i, .start_i, .keygen_i, .verifying_i, .busy_o, .in_valid_i, .in_word_i,
    .in_ready_o, .out_valid_o, .out_word_o, .out_ready_i, .absorb_o, .absorb_ready_i,
    .squeeze_valid_i, .squeeze_word_i, .squeeze_ready_o, .squeeze_stop_o,
    .memory_o(request), .store_word_i(store_word)
  );

  sdith_memory #(.Set(Set), .Role(Role)) u_memory (
    .clk_i, .request_i(request), .store_word_o(store_word)
  );
endmodule
