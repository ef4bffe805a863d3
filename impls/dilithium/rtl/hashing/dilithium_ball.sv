// SampleInBall (FIPS 204, Algorithm 29), a candidate a cycle, in a true dual-port block RAM.
// Port A writes the sign at j and reads what was there; port B writes that at i a cycle later.
// Reading the challenge out erases it, so each one must be read exactly once.
module dilithium_ball
  import dilithium_pkg::*;
#(
  parameter bit Serial = 1'b0  // a candidate is fetched, tested and moved before the next
) (
  input logic   clk_i,
  input logic   rst_i,
  input level_e level_i,
  input logic   active_i,  // until done_o

  input  logic  in_valid_i,
  input  word_t in_word_i,
  output logic  in_take_o,
  output logic  done_o,

  input  tick_t      read_i,
  output logic [1:0] coefficient_o  // {negative, nonzero}, a cycle later
);

  params_t params;
  logic    unused_params;
  assign params        = params_of(level_i);
  assign unused_params = ^params;

  logic [7:0][7:0] candidates;
  logic [7:0] j_q, i_q, move_to_q, erase_q;
  logic [2:0] byte_q;
  word_t signs_q;
  logic erasing_q, signed_q, fetched_q, tested_q, move_q, forward_q;
  logic [1:0] moved, forwarded_q;
  logic in_turn, offered, accept, collides;

  assign candidates = in_word_i;
  assign in_turn    = !Serial || !(fetched_q || tested_q);
  assign offered    = active_i && in_valid_i && in_turn && !erasing_q && !done_o;
  assign accept     = fetched_q && !done_o && j_q <= i_q;
  assign in_take_o  = offered && (!signed_q || byte_q == '1);

  // If j is the place that port B is about to fill, the value moves on without being written.
  assign collides = accept && move_q && j_q == move_to_q;
  assign moved    = forward_q ? forwarded_q : coefficient_o;

  always_ff @(posedge clk_i) begin
    j_q         <= candidates[byte_q];
    fetched_q   <= offered && signed_q;
    tested_q    <= fetched_q;
    move_q      <= accept && j_q != i_q;
    move_to_q   <= i_q;
    forward_q   <= collides;
    forwarded_q <= moved;
    done_o      <= accept && i_q == '1;
    if (offered && !signed_q) begin
      signed_q <= 1'b1;
      signs_q  <= in_word_i;
      i_q      <= -8'(params.tau);
      byte_q   <= '0;
    end else if (offered) begin
      byte_q <= byte_q + 3'd1;
    end
    if (accept) begin
      signs_q <= signs_q >> 1;
      i_q     <= i_q + 8'd1;
    end
    if (done_o) signed_q <= 1'b0;
    if (erasing_q) {erasing_q, erase_q} <= {erase_q != '1, erase_q + 8'd1};
    if (rst_i) begin
      {signed_q, fetched_q, move_q, done_o} <= '0;
      {erasing_q, erase_q} <= {1'b1, 8'd0};
    end
  end

  (* ram_style = "block" *) logic [1:0] memory[256];
  logic [7:0] address_a, address_b;

  assign address_a = read_i.valid ? {read_i.position[0], read_i.position[7:1]} : j_q;
  assign address_b = erasing_q ? erase_q : move_to_q;

  // A block for each port, which cannot be always_ff since both write the array.
  always @(posedge clk_i) begin
    if (accept || read_i.valid) memory[address_a] <= accept ? {signs_q[0], 1'b1} : 2'b00;
    coefficient_o <= memory[address_a];
  end

  always @(posedge clk_i) begin
    if (erasing_q || (move_q && !collides)) memory[address_b] <= erasing_q ? 2'b00 : moved;
  end

endmodule
