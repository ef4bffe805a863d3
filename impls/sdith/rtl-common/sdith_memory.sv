// What one signature needs to remember: the store, and for every repetition the main share of each
// dimension. A leaf's share is added to all the main shares it belongs to at once.
module sdith_memory
  import sdith_pkg::*;
  import sdith_field_pkg::*;
  import sdith_isa_pkg::*;
  import sdith_bus_pkg::*;
#(
  parameter int Set = 0,
  parameter int Role = RoleFast
) (
  input  logic            clk_i,
  input  memory_request_t request_i,
  output logic [31:0]     store_word_o
);
  localparam set_t P = describe(Set);

  // A move from the shares carries zeros to the store. Its words join them here, three cycles after
  // they were asked for, which is too late for the mover.
  logic [31:0] share_word_q;
  store_write_t write;

  always_comb begin
    write = request_i.store;
    write.word |= share_word_q;
  end

  sdith_store #(.Set(Set), .Role(Role)) u_store (
    .clk_i, .read_i(request_i.read), .write_i(write), .word_o(store_word_o)
  );

  if (has_shares(Role)) begin : gen_shares
    localparam int ShareWords = P.tau * P.share / 4;
    localparam int ShareBits = $clog2(ShareWords);

    typedef struct packed {
      share_write_t         write;
      logic [ShareBits-1:0] address;
    } addition_t;

    // A word is written two cycles after it is read. No program asks for it again that soon.
    addition_t read_q, addition_q;
    logic answers, reads, to_beaver;
    logic [7:0] offset;
    logic [1:0][8:0] answering_q;  // one-hot
    logic [ShareBits-1:0] address;
    logic [31:0] old[9];

    assign answers = request_i.read.valid && request_i.read.source == FromShares;
    assign reads = request_i.shares.valid || answers;
    assign offset = request_i.read.source == FromShares ? request_i.read.address[9:2] :
        request_i.shares.word_offset;
    assign address = request_i.share_base[ShareBits-1:0] + ShareBits'(offset);
    assign to_beaver = read_q.write.word_offset >= 8'(P.share_a / 4) &&
        read_q.write.word_offset < 8'(P.share_c / 4);

    always_ff @(posedge clk_i) begin
      automatic logic [31:0] chosen;
      chosen = '0;
      if (answering_q[1] != '0) for (int p = 0; p < 9; p++) if (answering_q[1][p]) chosen |= old[p];
      share_word_q <= chosen;
      answering_q <= {answering_q[0], 9'(answers) << request_i.read.address[ShareOffsetBits+:4]};
      addition_q <= read_q;
      read_q <= {request_i.shares, address};
    end

    for (genvar p = 0; p < 8; p++) begin : gen_dimension
      logic [31:0] main_q[ShareWords];
      logic [31:0] read_word_q, old_q;
      always_ff @(posedge clk_i) begin
        if (addition_q.write.valid && (addition_q.write.init || addition_q.write.sides[7-p])) begin
          main_q[addition_q.address] <= addition_q.write.init ? '0 :
              add_word(P.prime, old_q, addition_q.write.word);
        end
        old_q <= read_word_q;
        if (reads) read_word_q <= main_q[address];
      end
      assign old[p] = old_q;
    end

    // The signer's total starts as the witness and ends as leaf 255's correction: it subtracts
    // the witness parts and c, and adds a and b. One repetition's is enough.
    if (Role == RoleVerify) begin : gen_no_total
      logic unused_total;
      assign old[8] = '0;
      assign unused_total = ^{addition_q.write.word_offset, to_beaver};
    end else begin : gen_total
      logic [31:0] total_q[256];
      logic [31:0] read_word_q, old_q, term_q;
      always_ff @(posedge clk_i) begin
        if (addition_q.write.valid) begin
          total_q[addition_q.write.word_offset] <= addition_q.write.init ? addition_q.write.word :
              add_word(P.prime, old_q, term_q);
        end
        if (read_q.write.valid) term_q <= negate_word(P.prime && !to_beaver, read_q.write.word);
        old_q <= read_word_q;
        if (reads) read_word_q <= total_q[offset];
      end
      assign old[8] = old_q;
    end
  end else begin : gen_no_shares
    assign share_word_q = '0;
  end

  logic unused_request;
  assign unused_request = ^request_i;
endmodule
