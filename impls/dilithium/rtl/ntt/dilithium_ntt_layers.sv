// Layers `First` and `First` + 1 of the NTT, folded onto one butterfly. A layer takes a pair in two
// cycles and needs the butterfly in the second; the commutator between the two layers has an odd
// delay, so their turns alternate. Each layer delays its stream by eight cycles.
module dilithium_ntt_layers
  import dilithium_pkg::*;
#(
  parameter int unsigned First = 0
) (
  input  logic         clk_i,
  input  logic         rst_i,
  input  logic         inverse_i,
  input  tick_t  [1:0] tick_i,
  input  coeff_t [1:0] data_i,
  output tick_t  [1:0] tick_o,
  output coeff_t [1:0] data_o,

  // While no polynomial streams: sum_o = addend + factor * weight, seven cycles later.
  input  logic   accumulate_i,
  input  coeff_t addend_i,
  input  coeff_t factor_i,
  input  coeff_t weight_i,
  output coeff_t sum_o
);

  localparam int unsigned IndexBits = First + 2;

  coeff_t twiddles[2**IndexBits];

  for (genvar i = 0; i < 2 ** IndexBits; i++) begin : gen_twiddles
    localparam coeff_t Twiddle = twiddle_of(8'(i));
    assign twiddles[i] = Twiddle;
  end

  coeff_t [1:0] previous_q;
  logic [1:0][IndexBits-1:0] twiddle_index;
  coeff_t x, y, y_q;
  logic turn;

  assign turn = tick_i[1].valid && tick_i[1].position[0];

  for (genvar i = 0; i < 2; i++) begin : gen_layers
    // The inverse takes a layer's twiddles in reverse; the butterfly supplies their sign.
    assign twiddle_index[i] =
        IndexBits'({1'b1, tick_i[i].position ^ {8{inverse_i}}} >> (8 - First - i));
    assign data_o[i] = tick_o[i].position[0] ? y_q : x;

    dilithium_tick_delay #(
      .Cycles(ButterflyCycles + 1)
    ) u_tick (
      .clk_i,
      .rst_i,
      .tick_i(tick_i[i]),
      .tick_o(tick_o[i])
    );
  end

  always_ff @(posedge clk_i) begin
    previous_q <= data_i;
    y_q        <= y;
  end

  dilithium_butterfly u_butterfly (
    .clk_i,
    .inverse_i,
    .a_i(accumulate_i ? addend_i : previous_q[turn]),
    .b_i(accumulate_i ? factor_i : data_i[turn]),
    .w_i(accumulate_i ? weight_i : twiddles[twiddle_index[turn]]),
    .x_o(x),
    .y_o(y)
  );

  assign sum_o = x;

endmodule
