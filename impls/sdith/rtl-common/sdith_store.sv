// A unit's byte-addressed store. It is in banks because Vivado takes no array of a million bits.
module sdith_store
  import sdith_pkg::*;
  import sdith_bus_pkg::*;
#(
  parameter int Set = 0,
  parameter int Role = RoleFast
) (
  input  logic         clk_i,
  input  read_t        read_i,
  input  store_write_t write_i,
  output logic [31:0]  word_o
);
  localparam int Words = words(store_bytes(Set, Role));
  // Small banks of 2^n words answer sooner, but many of them simulate slowly.
  localparam int BankBits = Role == RoleFast ? 12 : 14;
  localparam int BankWords = 2 ** BankBits;
  localparam int Banks = (Words + BankWords - 1) / BankWords;

  logic [31:0] answer[Banks];

  for (genvar b = 0; b < Banks; b++) begin : gen_bank
    localparam int Needed = b == Banks - 1 ? Words - b * BankWords : BankWords;
    localparam int Bits = $clog2(Needed);
    localparam int Size = Role == RoleFast ? 2 ** Bits : Needed;

    logic [31:0] bank_q[Size];
    logic [31:0] answer_q;

    always_ff @(posedge clk_i) begin
      if (read_i.valid) answer_q <= bank_q[read_i.address[2+:Bits]];
      if (Banks == 1 || write_i.word_address >> BankBits == b) begin
        for (int i = 0; i < 4; i++) begin
          if (write_i.strobe[i]) begin
            bank_q[write_i.word_address[Bits-1:0]][8*i+:8] <= write_i.word[8*i+:8];
          end
        end
      end
    end
    assign answer[b] = answer_q;
  end

  if (Banks == 1) begin : gen_one_bank
    assign word_o = answer[0];
  end else begin : gen_banks
    logic [$clog2(Banks)-1:0] answering_q;
    always_ff @(posedge clk_i) begin
      if (read_i.valid) answering_q <= read_i.address[2+BankBits+:$clog2(Banks)];
    end
    assign word_o = answer[answering_q];
  end

  logic unused_inputs;
  assign unused_inputs = ^{read_i, write_i};
endmodule
