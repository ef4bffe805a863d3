// A program's instructions, the first in the top bits of Listing, less what `only` leaves out.
module sdith_rom
  import sdith_isa_pkg::*;
#(
  parameter listing_t Listing = listing_t'(Halt)
) (
  input  logic         clk_i,
  input  logic         read_i,
  input  logic [8:0]   counter_i,
  output instruction_t instruction_o
);
  // Returns {their number, the instructions}, now with the first in the bottom bits.
  function automatic logic [32+ListingBits-1:0] assembled();
    logic [32+ListingBits-1:0] kept;
    logic [InstructionBits-1:0] each;
    logic [3:0] opcode;
    int length, left_out;
    kept = 0;
    length = 0;
    left_out = 0;
    for (int i = ListingBits - InstructionBits; i >= 0; i -= InstructionBits) begin
      each = Listing[i+:InstructionBits];
      opcode = each[InstructionBits-1-:4];
      if (opcode == OpOnly) begin
        if (left_out > 0 || each == only(1'b0)) left_out++;
      end else if (opcode == OpEndOnly) begin
        if (left_out > 0) left_out--;
      end else if (opcode != OpNothing && left_out == 0) begin
        kept[length*InstructionBits+:InstructionBits] = each;
        length++;
      end
    end
    kept[ListingBits+:32] = length;
    return kept;
  endfunction

  localparam logic [32+ListingBits-1:0] Assembled = assembled();
  localparam int Length = Assembled[ListingBits+:32];
  localparam int CounterBits = $clog2(Length + 2);  // two are fetched beyond the last

  logic [InstructionBits-1:0] rom[2**CounterBits];

  initial begin
    for (int i = 0; i < 2 ** CounterBits; i++) begin
      rom[i] = Assembled[i*InstructionBits+:InstructionBits];
    end
  end

  always_ff @(posedge clk_i) if (read_i) instruction_o <= rom[counter_i[CounterBits-1:0]];

  logic unused_counter;
  assign unused_counter = ^counter_i;
endmodule
