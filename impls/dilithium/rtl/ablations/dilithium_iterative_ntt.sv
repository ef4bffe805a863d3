// For OneButterfly = 1: the NTT in place, in 8 x 128 cycles, with the ports of dilithium_ntt. It
// holds two polynomials, so that one comes or goes while the other is transformed. The matrix
// product keeps its four multipliers.
module dilithium_iterative_ntt
  import dilithium_pkg::*;
(
  input  logic   clk_i,
  input  logic   rst_i,
  input  logic   inverse_i,
  input  tick_t  tick_i,
  input  coeff_t data_i,
  output tick_t  announce_o,
  output coeff_t data_o,

  input  logic   accumulate_i,
  input  group_t addend_i,
  input  group_t factor_i,
  input  group_t weight_i,
  output group_t sum_o
);

  // The two indices of a pair differ in one bit, so banks by parity give both at once.
  typedef struct packed {
    logic            valid;
    logic            last;
    logic            buffer;
    logic            swapped;  // the lower index is in bank 1
    logic [1:0][6:0] row;  // by bank
  } pair_t;

  function automatic logic [7:0] index_of(logic [7:0] position, logic is_transformed);
    return is_transformed ? position : {position[0], position[7:1]};
  endfunction

  coeff_t twiddles[256];

  for (genvar i = 0; i < 256; i++) begin : gen_twiddles
    localparam coeff_t Twiddle = twiddle_of(8'(i));
    assign twiddles[i] = Twiddle;
  end

  // Polynomials that have been loaded, issued to the butterfly, transformed and announced, mod 4.
  logic [1:0] loaded_q, issued_q, transformed_q, announced_q;
  logic [2:0] layer_q, span_bit;
  logic [6:0] step_q;
  logic [7:0] below, lower, upper, position_q, entering, leaving_q;
  pair_t issuing, writing;
  pair_t [ButterflyCycles:0] pairs_q;
  coeff_t twiddle_q, leaving_data_q, held_q, y;
  coeff_t [1:0][1:0] read;  // by buffer and bank
  logic leaving_buffer_q;
  logic [1:0] leaving_bank_q;

  assign span_bit = inverse_i ? layer_q : ~layer_q;
  assign below = ~(8'hff << span_bit);
  assign lower = (8'(step_q) & below) | (8'(step_q) & ~below) << 1;
  assign upper = lower | 8'd1 << span_bit;
  assign issuing = '{
          valid: issued_q != loaded_q,
          last: {layer_q, step_q} == '1,
          buffer: issued_q[0],
          swapped: ^lower,
          row: ^lower ? {lower[7:1], upper[7:1]} : {upper[7:1], lower[7:1]}
      };
  assign writing = pairs_q[ButterflyCycles];
  assign entering = index_of(tick_i.position, inverse_i);
  assign announce_o = '{valid: announced_q != transformed_q, position: position_q};

  always_ff @(posedge clk_i) begin
    pairs_q <= {pairs_q[ButterflyCycles-1:0], issuing};
    twiddle_q <= twiddles[{1'b1, step_q^{7{inverse_i}}}>>span_bit];
    {layer_q, step_q} <= {layer_q, step_q} + 10'(issuing.valid);
    position_q <= position_q + 8'(announce_o.valid);
    loaded_q <= loaded_q + 2'(tick_i.valid && tick_i.position == '1);
    issued_q <= issued_q + 2'(issuing.valid && issuing.last);
    transformed_q <= transformed_q + 2'(writing.valid && writing.last);
    announced_q <= announced_q + 2'(announce_o.valid && position_q == '1);

    {leaving_buffer_q, leaving_q} <= {announced_q[0], index_of(position_q, !inverse_i)};
    leaving_bank_q <= {leaving_buffer_q, ^leaving_q};
    leaving_data_q <= read[leaving_bank_q[1]][leaving_bank_q[0]];
    held_q <= leaving_data_q;

    if (rst_i) begin
      {loaded_q, issued_q, transformed_q, announced_q, layer_q, step_q, position_q} <= '0;
      for (int i = 0; i <= ButterflyCycles; i++) pairs_q[i].valid <= 1'b0;
    end
  end

  assign data_o = inverse_i ? divide_by_256(held_q) : held_q;

  for (genvar buffer = 0; buffer < 2; buffer++) begin : gen_buffers
    for (genvar bank = 0; bank < 2; bank++) begin : gen_banks
      logic loads, issues, returns;

      assign loads   = tick_i.valid && {loaded_q[0], ^entering} == {1'(buffer), 1'(bank)};
      assign issues  = issuing.valid && issuing.buffer == 1'(buffer);
      assign returns = writing.valid && writing.buffer == 1'(buffer);

      dilithium_ram #(
        .Width(23),
        .Depth(128)
      ) u_ram (
        .clk_i,
        .write_i        (loads || returns),
        .write_address_i(returns ? writing.row[bank] : entering[7:1]),
        .write_data_i   (!returns ? data_i : writing.swapped == 1'(bank) ? sum_o[0] : y),
        .read_address_i (issues ? issuing.row[bank] : leaving_q[7:1]),
        .read_data_o    (read[buffer][bank])
      );
    end
  end

  dilithium_butterfly u_butterfly (
    .clk_i,
    .inverse_i,
    .a_i(accumulate_i ? addend_i[0] : read[pairs_q[0].buffer][pairs_q[0].swapped]),
    .b_i(accumulate_i ? factor_i[0] : read[pairs_q[0].buffer][!pairs_q[0].swapped]),
    .w_i(accumulate_i ? weight_i[0] : twiddle_q),
    .x_o(sum_o[0]),
    .y_o(y)
  );

  for (genvar i = 1; i < 4; i++) begin : gen_products
    coeff_t unused_difference;
    dilithium_butterfly u_butterfly (
      .clk_i,
      .inverse_i(1'b0),
      .a_i      (addend_i[i]),
      .b_i      (factor_i[i]),
      .w_i      (weight_i[i]),
      .x_o      (sum_o[i]),
      .y_o      (unused_difference)
    );
  end

  logic unused_bit;
  assign unused_bit = upper[0];

endmodule
