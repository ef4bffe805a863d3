// sdith/rtl and rtl-paper: a key generator, an offline and an online signer, and a verifier around
// one Keccak.
// An unknown command is answered with the single word 1, and so is one that needs an offline result
// when there is none: signing two messages from the same result would give the key away.
module sdith_core
  import sdith_pkg::*;
  import sdith_bus_pkg::*;
#(
  parameter int Set = 0  // 0 to 5; see sdith_pkg::describe
) (
  input  logic        clk_i,
  input  logic        rst_i,
  input  logic [31:0] in_data_i,
  input  logic        in_valid_i,
  output logic        in_ready_o,
  output logic [31:0] out_data_o,
  output logic        out_valid_o,
  input  logic        out_ready_i
);
  localparam logic [31:0] CommandOffline = 3;
  localparam logic [31:0] CommandOnline = 4;
  localparam logic [31:0] CommandInterleaved = 5;  // online, and offline for the next signature

  // Units, as the arbiter numbers them.
  localparam logic [3:0] Keygen = 4'b0001;
  localparam logic [3:0] Verify = 4'b0010;
  localparam logic [3:0] Offline = 4'b0100;
  localparam logic [3:0] Online = 4'b1000;

  absorb_t absorb[4], signer_absorb[2];
  logic [31:0] in_word, squeeze_word;
  logic [31:0] out_word[3];
  logic [3:0] start_q, absorb_ready, squeeze_valid, squeeze_ready, squeeze_stop;
  logic [2:0] busy, in_ready, out_valid;
  logic in_valid, out_ready, idle, waiting;
  logic prepared_q, then_online_q, then_answer_q, answering_q, refusing_q;

  assign idle = busy == '0 && start_q == '0 && !answering_q;
  assign waiting = idle && !then_online_q && !then_answer_q;

  always_ff @(posedge clk_i) begin
    start_q <= '0;
    if (out_ready) answering_q <= 1'b0;
    if (idle) begin
      if (then_online_q) start_q <= Online;
      if (then_answer_q) answering_q <= 1'b1;
      {then_online_q, then_answer_q} <= '0;
    end
    if (waiting && in_valid) begin
      refusing_q <= 1'b0;
      unique case (in_word)
        CommandKeygen: start_q <= Keygen;
        CommandVerify: start_q <= Verify;
        CommandSign: {start_q, then_online_q, prepared_q} <= {Offline, 2'b10};
        CommandOffline: {start_q, then_answer_q, prepared_q} <= {Offline, 2'b11};
        CommandOnline, CommandInterleaved: begin
          {answering_q, refusing_q} <= {1'b1, !prepared_q};
          if (prepared_q) start_q <= in_word == CommandOnline ? Online : Online | Offline;
          if (in_word == CommandOnline) prepared_q <= 1'b0;
        end
        default: {answering_q, refusing_q} <= '1;
      endcase
    end
    if (rst_i) {start_q, prepared_q, then_online_q, then_answer_q, answering_q} <= '0;
  end

  sdith_port u_input (
    .clk_i, .rst_i, .valid_i(in_valid_i), .word_i(in_data_i), .ready_o(in_ready_o),
    .valid_o(in_valid), .word_o(in_word), .ready_i(waiting || in_ready != '0)
  );

  sdith_port u_output (
    .clk_i, .rst_i, .valid_i(answering_q || out_valid != '0),
    .word_i(answering_q ? 32'(refusing_q) : out_word[busy[0] ? 0 : busy[1] ? 1 : 2]),
    .ready_o(out_ready), .valid_o(out_valid_o), .word_o(out_data_o), .ready_i(out_ready_i)
  );

  for (genvar i = 0; i < 2; i++) begin : gen_station
    sdith_station #(.Set(Set), .Role(i == 0 ? RoleKeygen : RoleVerify)) u_station (
      .clk_i, .rst_i, .start_i(start_q[i]), .keygen_i(1'b0), .verifying_i(1'b0), .busy_o(busy[i]),
      .in_valid_i(in_valid), .in_word_i(in_word), .in_ready_o(in_ready[i]),
      .out_valid_o(out_valid[i]), .out_word_o(out_word[i]), .out_ready_i(out_ready),
      .absorb_o(absorb[i]), .absorb_ready_i(absorb_ready[i]), .squeeze_valid_i(squeeze_valid[i]),
      .squeeze_word_i(squeeze_word), .squeeze_ready_o(squeeze_ready[i]),
      .squeeze_stop_o(squeeze_stop[i])
    );
    assign absorb[2+i] = signer_absorb[i];
  end

  sdith_signer #(.Set(Set)) u_signer (
    .clk_i, .rst_i, .start_i(start_q[3:2]), .busy_o(busy[2]),
    .in_valid_i(in_valid), .in_word_i(in_word), .in_ready_o(in_ready[2]),
    .out_valid_o(out_valid[2]), .out_word_o(out_word[2]), .out_ready_i(out_ready && !answering_q),
    .absorb_o(signer_absorb), .absorb_ready_i(absorb_ready[3:2]),
    .squeeze_valid_i(squeeze_valid[3:2]), .squeeze_word_i(squeeze_word),
    .squeeze_ready_o(squeeze_ready[3:2]), .squeeze_stop_o(squeeze_stop[3:2])
  );

  sdith_arbiter #(.Set(Set)) u_arbiter (
    .clk_i, .rst_i, .absorb_i(absorb), .absorb_ready_o(absorb_ready),
    .squeeze_valid_o(squeeze_valid), .squeeze_word_o(squeeze_word),
    .squeeze_ready_i(squeeze_ready), .squeeze_stop_i(squeeze_stop)
  );
endmodule
