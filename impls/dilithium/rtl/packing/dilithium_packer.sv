// Packs fields into buffer words, which it writes two cycles after their last field. Each half of
// a polynomial fills whole words and has its own cursor, so the halves may come interleaved.
module dilithium_packer
  import dilithium_pkg::*;
#(
  parameter int unsigned MaxBits = 20
) (
  input  logic               clk_i,
  input  logic               rst_i,
  input  logic               valid_i,
  input  logic               first_i,  // of its half
  input  logic [4:0]         half_i,   // counted through the vector
  input  address_t           base_i,   // of the vector
  input  logic [4:0]         coefficient_bits_i,
  input  logic [4:0]         bits_i,   // of a field
  input  logic [MaxBits-1:0] field_i,  // below 2^bits_i
  output write_t             write_o
);

  logic valid_q, first_q;
  address_t base_q;
  logic [4:0] half_q, coefficient_bits_q, bits_q;
  logic [MaxBits-1:0] field_q;

  address_t [1:0] address_q;
  logic [1:0][5:0] filled_q;  // bits
  word_t [1:0] partial_q;

  logic [5:0] filled, next_filled;
  logic [MaxBits+63:0] merged;
  logic side, full;

  assign side = half_q[0];
  assign filled = first_q ? '0 : filled_q[side];
  assign {full, next_filled} = 7'(filled) + 7'(bits_q);
  assign merged = {64'b0, field_q} << filled | {MaxBits'(0), first_q ? 64'b0 : partial_q[side]};

  always_ff @(posedge clk_i) begin
    valid_q <= valid_i && !rst_i;
    {first_q, half_q, base_q, field_q} <= {first_i, half_i, base_i, field_i};
    {coefficient_bits_q, bits_q} <= {coefficient_bits_i, bits_i};
    // No first field fills a word.
    write_o <= '{valid: valid_q && full && !rst_i, address: address_q[side], data: merged[63:0]};
    for (int i = 0; i < 2; i++) begin
      if (valid_q && side == 1'(i)) begin
        if (first_q) address_q[i] <= half_address(base_q, coefficient_bits_q, half_q);
        else if (full) address_q[i] <= address_q[i] + 10'd1;
        filled_q[i]  <= next_filled;
        partial_q[i] <= full ? 64'(merged[64+:MaxBits]) : merged[63:0];
      end
    end
  end

endmodule
