// Streams a span of the buffer, a word a cycle when the unpacker leaves the read port free.
module dilithium_reader
  import dilithium_pkg::*;
  import dilithium_program_pkg::*;
(
  input logic     clk_i,
  input logic     rst_i,
  input logic     active_i,  // until the last word is taken
  input span_t    span_i,
  input logic     follow_i,  // stay below end_i
  input address_t end_i,

  input  logic     port_free_i,
  output address_t read_address_o,
  input  word_t    read_data_i,

  output logic  valid_o,
  output word_t data_o,
  output logic  last_o,
  input  logic  ready_i
);

  word_t queue[4];
  address_t asked_q, taken_q, last_index_q;
  logic [2:0] arrived_q;
  logic ask, arriving_q, take;

  assign read_address_o = span_i.address + asked_q;
  assign ask = active_i && port_free_i && asked_q != span_i.words &&
               asked_q[2:0] != (taken_q[2:0] ^ 3'd4) && !(follow_i && read_address_o >= end_i);
  assign valid_o = arrived_q != taken_q[2:0];
  assign data_o = queue[taken_q[1:0]];
  assign take = valid_o && ready_i;

  // The span holds still from the first request, two cycles before the first word.
  assign last_o = taken_q == last_index_q;

  always_ff @(posedge clk_i) if (arriving_q) queue[arrived_q[1:0]] <= read_data_i;

  always_ff @(posedge clk_i) begin
    last_index_q <= span_i.words - 10'd1;
    if (rst_i || (take && last_o)) begin
      {asked_q, taken_q, arrived_q, arriving_q} <= '0;
    end else begin
      if (ask) asked_q <= asked_q + 10'd1;
      if (take) taken_q <= taken_q + 10'd1;
      arrived_q  <= arrived_q + 3'(arriving_q);
      arriving_q <= ask;
    end
  end

endmodule
