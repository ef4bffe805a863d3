// The offline and the online unit, and two memories that change hands. Index 0 of a pair is
// offline, 1 online. Starting the online unit hands it the memory last filled offline.
module sdith_signer
  import sdith_pkg::*;
  import sdith_bus_pkg::*;
#(
  parameter int Set = 0
) (
  input  logic        clk_i,
  input  logic        rst_i,
  input  logic [1:0]  start_i,  // only while both are idle
  output logic        busy_o,
  input  logic        in_valid_i,
  input  logic [31:0] in_word_i,
  output logic        in_ready_o,
  output logic        out_valid_o,
  output logic [31:0] out_word_o,
  input  logic        out_ready_i,
  output absorb_t     absorb_o[2],
  input  logic [1:0]  absorb_ready_i,
  input  logic [1:0]  squeeze_valid_i,
  input  logic [31:0] squeeze_word_i,
  output logic [1:0]  squeeze_ready_o,
  output logic [1:0]  squeeze_stop_o
);
  memory_request_t request[2];
  logic [31:0] store_word[2], out_word[2];
  logic [1:0] busy, in_ready, out_valid;
  logic swapped_q;

  always_ff @(posedge clk_i) begin
    if (start_i[1]) swapped_q <= !swapped_q;
    if (rst_i) swapped_q <= 1'b0;
  end

  // The message is read only once the offline unit has finished, so a signature never comes out
  // before the work that it hides is done.
  assign in_ready_o = busy[0] ? in_ready[0] : in_ready[1];
  assign busy_o = busy != '0;
  assign {out_valid_o, out_word_o} = {out_valid[1], out_word[1]};

  for (genvar i = 0; i < 2; i++) begin : gen_phase
    logic other;
    assign other = swapped_q ^ 1'(i);

    sdith_unit #(.Set(Set), .Role(i == 0 ? RoleOffline : RoleOnline)) u_unit (
      .clk_i, .rst_i, .start_i(start_i[i]), .keygen_i(1'b0), .verifying_i(1'b0), .busy_o(busy[i]),
      .in_valid_i(in_valid_i && (i == 0 || !busy[0])), .in_word_i, .in_ready_o(in_ready[i]),
      .out_valid_o(out_valid[i]), .out_word_o(out_word[i]), .out_ready_i(i == 0 || out_ready_i),
      .absorb_o(absorb_o[i]), .absorb_ready_i(absorb_ready_i[i]),
      .squeeze_valid_i(squeeze_valid_i[i]), .squeeze_word_i, .squeeze_ready_o(squeeze_ready_o[i]),
      .squeeze_stop_o(squeeze_stop_o[i]), .memory_o(request[i]),
      .store_word_i(store_word[other])
    );

    sdith_memory #(.Set(Set), .Role(RoleOffline)) u_memory (
      .clk_i, .request_i(request[other]), .store_word_o(store_word[i])
    );
  end

  logic unused_offline_output;
  assign unused_offline_output = ^{out_valid[0], out_word[0]};
endmodule
