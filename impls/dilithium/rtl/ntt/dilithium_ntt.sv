// The NTT and its inverse (FIPS 204, Algorithms 41 and 42) as a delay commutator pipeline folded
// onto four butterflies: a coefficient a cycle, 312 cycles from input to output. The inverse runs
// through the same layers backwards. Polynomials in flight together share a direction and start
// an even number of cycles apart.
module dilithium_ntt
  import dilithium_pkg::*;
(
  input  logic   clk_i,
  input  logic   rst_i,
  input  logic   inverse_i,
  input  tick_t  tick_i,
  input  coeff_t data_i,
  output tick_t  announce_o,  // UnpackCycles ahead of data_o, for fetching what goes with it
  output coeff_t data_o,

  // While empty and forward: sum_o = addend + factor * weight, seven cycles later.
  input  logic   accumulate_i,
  input  group_t addend_i,
  input  group_t factor_i,
  input  group_t weight_i,
  output group_t sum_o
);

  tick_t [7:0] into_tick, from_tick;
  coeff_t [7:0] into_data, from_data;

  // Link i lies between layers i - 1 and i; both ends carry the input.
  tick_t  link_tick[9];
  coeff_t link_data[9];

  assign link_tick[0] = tick_i;
  assign link_data[0] = data_i;
  assign link_tick[8] = tick_i;
  assign link_data[8] = data_i;

  for (genvar i = 1; i < 8; i++) begin : gen_links
    dilithium_commutator #(
      .Bit(8 - i)
    ) u_commutator (
      .clk_i,
      .rst_i,
      .tick_i(inverse_i ? from_tick[i] : from_tick[i-1]),
      .data_i(inverse_i ? from_data[i] : from_data[i-1]),
      .tick_o(link_tick[i]),
      .data_o(link_data[i])
    );
  end

  for (genvar i = 0; i < 8; i++) begin : gen_direction
    assign into_tick[i] = inverse_i ? link_tick[i+1] : link_tick[i];
    assign into_data[i] = inverse_i ? link_data[i+1] : link_data[i];
  end

  for (genvar i = 0; i < 4; i++) begin : gen_butterflies
    dilithium_ntt_layers #(
      .First(2 * i)
    ) u_layers (
      .clk_i,
      .rst_i,
      .inverse_i,
      .tick_i  (into_tick[2*i+:2]),
      .data_i  (into_data[2*i+:2]),
      .tick_o  (from_tick[2*i+:2]),
      .data_o  (from_data[2*i+:2]),
      .accumulate_i,
      .addend_i(addend_i[i]),
      .factor_i(factor_i[i]),
      .weight_i(weight_i[i]),
      .sum_o   (sum_o[i])
    );
  end

  always_ff @(posedge clk_i) data_o <= inverse_i ? divide_by_256(from_data[0]) : from_data[7];

  dilithium_tick_delay #(
    .Cycles(ButterflyCycles + 2 - UnpackCycles)
  ) u_announce (
    .clk_i,
    .rst_i,
    .tick_i(inverse_i ? link_tick[1] : link_tick[7]),
    .tick_o(announce_o)
  );

endmodule
