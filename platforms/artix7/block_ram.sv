// RAMB36E1 and RAMB18E1 after AMD's UG473, as far as Yosys uses them: no ECC and no output register.
// Yosys's own library has only their timing. A read that collides with the other port's write gives
// the old data, which UG473 promises only for READ_FIRST.
module sigbench_block_ram #(
  parameter int PORT_BYTES = 4,  // 2 for RAMB18E1
  parameter logic [32767:0] INIT = '0,
  parameter logic [4095:0] INITP = '0,
  parameter string RAM_MODE = "TDP",
  parameter string WRITE_MODE_A = "WRITE_FIRST",
  parameter string WRITE_MODE_B = "WRITE_FIRST",
  parameter string RAM_EXTENSION_A = "NONE",
  parameter string RAM_EXTENSION_B = "NONE",
  parameter int READ_WIDTH_A = 0,
  parameter int READ_WIDTH_B = 0,
  parameter int WRITE_WIDTH_A = 0,
  parameter int WRITE_WIDTH_B = 0,
  parameter logic [35:0] INIT_A = '0,
  parameter logic [35:0] INIT_B = '0,
  parameter logic [35:0] SRVAL_A = '0,
  parameter logic [35:0] SRVAL_B = '0
) (
  input  logic        CLKARDCLK, CLKBWRCLK, ENARDEN, ENBWREN, RSTRAMARSTRAM, RSTRAMB,
  input  logic        REGCEAREGCE, REGCEB, RSTREGARSTREG, RSTREGB, CASCADEINA, CASCADEINB,
  input  logic [15:0] ADDRARDADDR, ADDRBWRADDR,
  input  logic [31:0] DIADI, DIBDI,
  input  logic [3:0]  DIPADIP, DIPBDIP, WEA,
  input  logic [7:0]  WEBWE,
  output logic [31:0] DOADO, DOBDO,
  output logic [3:0]  DOPADOP, DOPBDOP,
  output logic        CASCADEOUTA, CASCADEOUTB
);

  localparam int Bytes = 1024 * PORT_BYTES;
  localparam bit IsSimple = RAM_MODE == "SDP";
  // The widest reads and writes of a simple dual port use both ports' data pins.
  localparam bit WideRead = READ_WIDTH_A == 18 * PORT_BYTES;
  localparam bit WideWrite = WRITE_WIDTH_B == 18 * PORT_BYTES;

  logic [8:0] memory[Bytes];  // a parity bit above each byte

  initial for (int i = 0; i < Bytes; i++) memory[i] = {INITP[i], INIT[8*i+:8]};

  for (genvar p = 0; p < 2; p++) begin : g_port
    localparam bit IsB = p == 1;
    localparam bit ReadsAsB = IsB && !WideRead, WritesAsB = IsB || WideWrite;
    localparam int ReadWidth = WideRead ? 9 * PORT_BYTES : IsB ? READ_WIDTH_B : READ_WIDTH_A;
    localparam int WriteWidth = WideWrite ? 9 * PORT_BYTES : IsB ? WRITE_WIDTH_B : WRITE_WIDTH_A;
    localparam int ReadBits = ReadWidth - ReadWidth / 9, WriteBits = WriteWidth - WriteWidth / 9;
    localparam bit IsWriteFirst = !IsSimple && (IsB ? WRITE_MODE_B == "WRITE_FIRST" : WRITE_MODE_A == "WRITE_FIRST");
    localparam bit IsNoChange = !IsSimple && (IsB ? WRITE_MODE_B == "NO_CHANGE" : WRITE_MODE_A == "NO_CHANGE");
    localparam bit IsLower = IsB ? RAM_EXTENSION_B == "LOWER" : RAM_EXTENSION_A == "LOWER";
    localparam bit IsUpper = IsB ? RAM_EXTENSION_B == "UPPER" : RAM_EXTENSION_A == "UPPER";

    // Addresses count data bits, whatever the width.
    function automatic int first_bit(logic [15:0] address, int bits, bit is_half);
      int aligned = int'(address) & (8 * Bytes - 1) & -(is_half ? 2 * bits : bits);
      return aligned + (is_half ? p * bits : 0);
    endfunction

    wire        read_clock = ReadsAsB ? CLKBWRCLK : CLKARDCLK;
    wire        write_clock = WritesAsB ? CLKBWRCLK : CLKARDCLK;
    wire [15:0] read_address = ReadsAsB ? ADDRBWRADDR : ADDRARDADDR;
    wire [15:0] write_address = WritesAsB ? ADDRBWRADDR : ADDRARDADDR;
    wire [31:0] read_at = first_bit(read_address, ReadBits, WideRead);
    wire [31:0] write_at = first_bit(write_address, WriteBits, WideWrite);
    wire [31:0] data = IsB ? DIBDI : DIADI;
    wire [3:0]  parity = IsB ? DIPBDIP : DIPADIP;
    wire [3:0]  lanes = WideWrite ? 4'(WEBWE >> p * PORT_BYTES) : IsB ? WEBWE[3:0] : WEA;
    wire        is_selected = write_address[15] ? !IsLower : !IsUpper;
    wire        writes = WriteWidth > 0 && is_selected && (WritesAsB ? ENBWREN : ENARDEN);

    function automatic logic [8:0] after_write(int index);
      logic [8:0] result = memory[index];
      int lane = index - int'(write_at) / 8;
      if (writes && WriteWidth >= 9 && lane >= 0 && lane < WriteBits / 8 && lanes[lane])
        result = {parity[lane], data[8*lane+:8]};
      if (writes && WriteWidth < 9 && lane == 0 && lanes[0])
        for (int i = 0; i < WriteBits; i++) result[write_at%8+i] = data[i];
      return result;
    endfunction

    // As INIT_A and SRVAL_A have them: the parity bits directly above the data.
    function automatic logic [35:0] read();
      logic [35:0] result = '0;
      for (int lane = 0; 8 * lane < ReadBits; lane++) begin
        logic [8:0] stored = IsWriteFirst ? after_write(read_at / 8 + lane) : memory[read_at/8+lane];
        if (ReadWidth < 9) result = (36'(stored) >> read_at % 8) % (1 << ReadBits);
        else {result[ReadBits+lane], result[8*lane+:8]} = stored;
      end
      return result;
    endfunction

    logic [35:0] latch_q = IsB ? INIT_B : INIT_A;
    logic        from_below_q = 1'b0;

    always @(posedge write_clock)
      if (writes && WriteWidth >= 9) begin
        for (int lane = 0; lane < WriteBits / 8; lane++)
          if (lanes[lane]) memory[write_at/8+lane] <= {parity[lane], data[8*lane+:8]};
      end else if (writes && lanes[0]) begin
        for (int i = 0; i < WriteBits; i++) memory[write_at/8][write_at%8+i] <= data[i];
      end

    always @(posedge read_clock)
      if (ReadsAsB ? ENBWREN : ENARDEN) begin
        from_below_q <= IsUpper && !read_address[15];
        if (ReadsAsB ? RSTRAMB : RSTRAMARSTRAM) latch_q <= IsB ? SRVAL_B : SRVAL_A;
        else if (!(IsNoChange && writes && lanes != 0)) latch_q <= read();
      end

    wire [31:0] data_out = from_below_q ? 32'(IsB ? CASCADEINB : CASCADEINA) : latch_q[31:0];
    wire [3:0]  parity_out = 4'(latch_q >> ReadBits);
  end

  assign {DOADO, DOPADOP} = {g_port[0].data_out, g_port[0].parity_out};
  assign {DOBDO, DOPBDOP} = {g_port[1].data_out, g_port[1].parity_out};
  assign {CASCADEOUTA, CASCADEOUTB} = {g_port[0].latch_q[0], g_port[1].latch_q[0]};

endmodule
