// A two-word queue: a word each cycle, with every signal from a register.
module sdith_port #(
  parameter int Bits = 32
) (
  input  logic            clk_i,
  input  logic            rst_i,
  input  logic            valid_i,
  input  logic [Bits-1:0] word_i,
  output logic            ready_o,
  output logic            valid_o,
  output logic [Bits-1:0] word_o,
  input  logic            ready_i
);
  logic [Bits-1:0] waiting_q;

  always_ff @(posedge clk_i) begin
    if (!valid_o || ready_i) begin
      valid_o <= valid_i || !ready_o;
      if (valid_i || !ready_o) word_o <= ready_o ? word_i : waiting_q;
      ready_o <= 1'b1;
    end else if (valid_i && ready_o) begin
      waiting_q <= word_i;
      ready_o <= 1'b0;
    end
    if (rst_i) {valid_o, ready_o} <= 2'b01;
  end
endmodule
