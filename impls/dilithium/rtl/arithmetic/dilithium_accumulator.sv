// Addresses for the product of A and a vector. Groups of A arrive row by row and are used once.
// The operands of the next group are always read in advance, so no group has to wait.
module dilithium_accumulator
  import dilithium_pkg::*;
(
  input logic       clk_i,
  input logic       rst_i,
  input level_e     level_i,
  input logic [2:0] vector_slot_i,
  input logic       valid_i,

  output logic [8:0] vector_address_o,
  output logic [8:0] product_address_o,
  output logic       first_column_o,
  output logic       sum_write_o,
  output logic [8:0] sum_address_o,
  output logic       busy_o
);

  params_t params;
  logic    unused_params;
  assign params        = params_of(level_i);
  assign unused_params = ^params;

  logic [5:0] group_d, group_q;
  logic [2:0] column_d, column_q, row_d, row_q;
  logic [ButterflyCycles-1:0] valid_q;

  always_comb begin
    group_d  = group_q + 6'(valid_i);
    column_d = column_q;
    row_d    = row_q;
    if (valid_i && group_q == '1) begin
      column_d = column_q + 3'd1;
      if (column_d == params.l) begin
        column_d = '0;
        row_d    = 4'(row_q) + 4'd1 == params.k ? '0 : row_q + 3'd1;
      end
    end
  end

  always_ff @(posedge clk_i) begin
    {row_q, column_q, group_q} <= rst_i ? '0 : {row_d, column_d, group_d};
    valid_q                    <= rst_i ? '0 : {valid_q[ButterflyCycles-2:0], valid_i};
  end

  dilithium_delay #(
    .Width (9),
    .Cycles(ButterflyCycles)
  ) u_address (
    .clk_i,
    .data_i({row_q, group_q}),
    .data_o(sum_address_o)
  );

  assign vector_address_o  = {vector_slot_i + column_d, group_d};
  assign product_address_o = {row_d, group_d};
  assign first_column_o    = column_q == '0;
  assign sum_write_o       = valid_q[ButterflyCycles-1];
  assign busy_o            = valid_i || valid_q != '0;

endmodule
