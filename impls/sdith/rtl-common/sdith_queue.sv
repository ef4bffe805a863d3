// Holds the bytes meant for an engine, so that the mover can go on to another engine. A whole word
// passes by, but only once the queue is empty. No program sends more bytes in a row than fit.
module sdith_queue
  import sdith_isa_pkg::*;
  import sdith_bus_pkg::*;
#(
  parameter int Depth = 256  // a power of two, or 0 for no queue
) (
  input  logic  clk_i,
  input  logic  rst_i,
  input  beat_t beat_i,
  output logic  ready_o,
  output beat_t beat_o,
  input  logic  ready_i,
  output logic  busy_o
);
  if (Depth == 0) begin : gen_none
    logic unused_inputs;
    assign unused_inputs = ^{clk_i, rst_i};
    assign beat_o = beat_i;
    assign ready_o = ready_i;
    assign busy_o = 1'b0;
  end else begin : gen_queue
    typedef struct packed {
      sink_e      sink;
      logic       last;
      logic [7:0] value;
    } entry_t;

    entry_t entry_q[Depth];
    entry_t first_q;
    logic [$clog2(Depth)-1:0] head_q, tail_q;
    logic is_byte, valid_q;

    assign is_byte = beat_i.sink >= ToCoefficients;
    assign busy_o = valid_q || head_q != tail_q;
    assign ready_o = is_byte || (!busy_o && ready_i);

    always_comb begin
      beat_o = beat_i;
      beat_o.valid = valid_q || (beat_i.valid && !is_byte && !busy_o);
      if (valid_q) begin
        {beat_o.sink, beat_o.last, beat_o.word} = {first_q.sink, first_q.last, 32'(first_q.value)};
      end
    end

    always_ff @(posedge clk_i) begin
      if (ready_i) valid_q <= 1'b0;
      if (head_q != tail_q && (!valid_q || ready_i)) begin
        first_q <= entry_q[head_q];
        head_q <= head_q + 1'b1;
        valid_q <= 1'b1;
      end
      if (beat_i.valid && is_byte) begin
        entry_q[tail_q] <= {beat_i.sink, beat_i.last, beat_i.word[7:0]};
        tail_q <= tail_q + 1'b1;
      end
      if (rst_i) {head_q, tail_q, valid_q} <= '0;
    end
  end
endmodule
