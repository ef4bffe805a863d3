// Remembers which polynomials are inside the NTT (three at most) and labels what comes out.
module dilithium_tracker
  import dilithium_pkg::*;
(
  input  logic  clk_i,
  input  logic  rst_i,
  input  beat_t fetch_i,
  input  tick_t announce_i,
  output beat_t announced_o,  // with announce_i
  output beat_t leaving_o,    // with the NTT's data
  output logic  crowded_o,    // it has two or more
  output logic  busy_o        // until the last result is in memory
);

  job_e jobs[4];
  logic [2:0] indices[4];
  logic [1:0] head_q, tail_q;
  beat_t [UnpackCycles-1:0] beats_q;
  logic [4:0] finishing_q;  // three cycles of TAIL and two of packing
  logic push;

  assign push = fetch_i.valid && fetch_i.position == '0;
  assign announced_o = '{
          valid: announce_i.valid,
          job: jobs[head_q],
          index: indices[head_q],
          position: announce_i.position
      };
  assign leaving_o = beats_q[UnpackCycles-1];
  assign crowded_o = tail_q - head_q >= 2'd2;

  always_ff @(posedge clk_i) begin
    if (push) begin
      jobs[tail_q]    <= fetch_i.job;
      indices[tail_q] <= fetch_i.index;
    end
  end

  always_ff @(posedge clk_i) begin
    tail_q      <= tail_q + 2'(push);
    head_q      <= head_q + 2'(announce_i.valid && announce_i.position == '1);
    beats_q     <= {beats_q[UnpackCycles-2:0], announced_o};
    finishing_q <= {finishing_q[3:0], leaving_o.valid && is_inverse(leaving_o.job)};
    if (rst_i) begin
      tail_q      <= '0;
      head_q      <= '0;
      finishing_q <= '0;
      for (int i = 0; i < UnpackCycles; i++) beats_q[i].valid <= 1'b0;
    end
  end

  // A polynomial is longer than either line of registers, so their ends say whether it is in them.
  assign busy_o = fetch_i.valid || head_q != tail_q || beats_q[0].valid || leaving_o.valid ||
                  finishing_q[0] || finishing_q[4];

endmodule
