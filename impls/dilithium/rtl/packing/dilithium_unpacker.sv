// Reads a packed polynomial from the buffer in stream order: a field a cycle, UnpackCycles after
// its tick. The two halves of the polynomial alternate, so all state is two registers deep.
module dilithium_unpacker
  import dilithium_pkg::*;
(
  input  logic       clk_i,
  input  tick_t      tick_i,
  input  address_t   base_i,   // of the vector
  input  logic [2:0] index_i,  // of the polynomial in it
  input  logic [4:0] bits_i,   // 1 to 20
  output field_t     field_o,

  output logic     read_o,  // always granted
  output address_t read_address_o,
  input  word_t    read_data_i
);

  logic valid_q, first_q;
  logic [4:0] bits_q;
  logic [3:0] half_q;
  address_t base_q, start;

  always_ff @(posedge clk_i) begin
    valid_q <= tick_i.valid;
    first_q <= tick_i.position[7:1] == '0;
    bits_q  <= bits_i;
    base_q  <= base_i;
    half_q  <= {index_i, tick_i.position[0]};
  end

  assign start = half_address(base_q, bits_q, 5'(half_q));

  // The bit address of the field's top bit. A word is fetched when that first enters it.
  logic [15:0] top, next_top;
  logic [1:0][15:0] top_q;

  assign next_top = top_q[1] + 16'(bits_q);
  assign top = first_q ? {start, 6'(bits_q) - 6'd1} : next_top;
  assign read_o = valid_q && (first_q || next_top[6] != top_q[1][6]);
  assign read_address_o = top[15:6];

  word_t [1:0] word_q;
  logic [18:0] before_q;  // the end of the word that came before word_q[0], in its half
  logic fetched_q;
  logic [1:0][6:0] shift_q;
  field_t [1:0] mask_q;

  always_ff @(posedge clk_i) begin
    top_q     <= {top_q[0], top};
    fetched_q <= read_o;
    shift_q   <= {shift_q[0], first_q ? 7'd19 : 7'(next_top[5:0]) + 7'd20 - 7'(bits_q)};
    mask_q    <= {mask_q[0], ~(20'hfffff << bits_q)};
    word_q    <= {word_q[0], fetched_q ? read_data_i : word_q[1]};
    before_q  <= word_q[1][63:45];
    field_o   <= 20'({word_q[0], before_q} >> shift_q[1]) & mask_q[1];
  end

endmodule
