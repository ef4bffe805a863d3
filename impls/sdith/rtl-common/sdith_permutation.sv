// The Keccak state and Keccak-f[1600] (FIPS 202, section 3.3). Lane (x, y) is element x + 5y.
module sdith_permutation
  import sdith_keccak_pkg::*;
#(
  parameter int RoundCycles = 2  // 1, or 2 with theta in a cycle of its own
) (
  input  logic              clk_i,
  input  logic              abort_i,
  input  logic              load_i,   // comes before a round, if both are due
  input  logic [24:0][63:0] state_i,
  input  logic              start_i,  // busy_o follows
  output logic [24:0][63:0] state_o,
  output logic              busy_o,
  output logic              ends_o    // the last cycle of busy_o
);
  logic [4:0] round_q;
  logic theta_done_q, round_ends;

  assign round_ends = RoundCycles == 1 || theta_done_q;

  // Written lane by lane and without functions of the whole state, which simulate several times
  // more slowly.
  always_ff @(posedge clk_i) begin : rounds
    automatic logic [63:0] lane[25], moved[25], parity[5], effect;
    if (load_i) begin
      state_o <= state_i;
    end else if (busy_o) begin
      for (int i = 0; i < 25; i++) lane[i] = state_o[i];
      if (RoundCycles == 1 || !theta_done_q) begin
        for (int x = 0; x < 5; x++) begin
          parity[x] = lane[x] ^ lane[x+5] ^ lane[x+10] ^ lane[x+15] ^ lane[x+20];
        end
        for (int x = 0; x < 5; x++) begin
          effect = parity[(x+4)%5] ^ (parity[(x+1)%5] << 1) ^ (parity[(x+1)%5] >> 63);
          for (int y = 0; y < 25; y += 5) lane[x+y] ^= effect;
        end
      end
      if (round_ends) begin
        // Rho turns lane (x, y), and pi takes it to (y, 2x + 3y).
        for (int i = 0; i < 25; i++) begin
          effect = RoundCycles == 1 ? lane[i] : state_o[i];
          moved[i/5+5*((2*(i%5)+3*(i/5))%5)] =
              (effect << RhoOffsets[i]) | (effect >> (7'd64 - 7'(RhoOffsets[i])));
        end
        for (int i = 0; i < 25; i++) begin
          lane[i] = moved[i] ^ (~moved[i/5*5+(i+1)%5] & moved[i/5*5+(i+2)%5]);
        end
        lane[0] ^= round_constant(round_q);
      end
      for (int i = 0; i < 25; i++) state_o[i] <= lane[i];
    end
  end

  always_ff @(posedge clk_i) begin
    if (busy_o) begin
      theta_done_q <= !round_ends;
      if (round_ends) round_q <= ends_o ? '0 : round_q + 1'b1;
      ends_o <= RoundCycles == 1 ? round_q == 5'd22 : round_q == 5'd23 && !theta_done_q;
    end
    busy_o <= start_i || (busy_o && !ends_o);
    if (abort_i) {round_q, theta_done_q, busy_o, ends_o} <= '0;
  end
endmodule
