// For Segmented = 0: holds a whole entry of A, and only then passes it on, a group a cycle.
module dilithium_entry_buffer
  import dilithium_pkg::*;
(
  input  logic       clk_i,
  input  logic       rst_i,
  input  logic       valid_i,
  input  logic [5:0] index_i,
  input  group_t     group_i,
  output logic       valid_o,
  output group_t     group_o,
  output logic       busy_o
);

  logic [5:0] next_q;
  logic passing_q;

  dilithium_ram #(
    .Width($bits(group_t)),
    .Depth(64)
  ) u_ram (
    .clk_i,
    .write_i        (valid_i),
    .write_address_i(index_i),
    .write_data_i   (group_i),
    .read_address_i (next_q),
    .read_data_o    (group_o)
  );

  assign busy_o = passing_q || valid_o;

  always_ff @(posedge clk_i) begin
    valid_o   <= passing_q;
    next_q    <= next_q + 6'(passing_q);
    passing_q <= passing_q ? next_q != '1 : valid_i && index_i == '1;
    if (rst_i) {valid_o, next_q, passing_q} <= '0;
  end

endmodule
