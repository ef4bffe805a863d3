// The one Keccak of the core, with the paper's 32-bit port and two cycles a round. Inferred from
// Tables 4 and 6: it has no block registers, so it absorbs, permutes and squeezes in turn.
module sdith_sponge
  import sdith_pkg::*;
  import sdith_bus_pkg::*;
#(
  parameter int Set = 0,
  parameter int RoundCycles = 2
) (
  input  logic        clk_i,
  input  logic        rst_i,
  input  absorb_t     absorb_i,
  input  logic [1:0]  absorb_owner_i,  // returned with the job's output
  output logic        absorb_ready_o,
  output logic        squeeze_valid_o,
  output logic [31:0] squeeze_word_o,
  output logic [1:0]  squeeze_owner_o,
  input  logic        squeeze_ready_i,
  input  logic        squeeze_stop_i   // ends a job that gave no length
);
  localparam set_t P = describe(Set);
  localparam int HashWords = P.hash_words;
  localparam int XofWords = P.xof_words;  // the larger rate at every level

  logic [49:0][31:0] state, absorbed;
  logic [5:0] index_q;
  squeeze_words_t left_q;
  logic padded_q, permuting, absorbs, squeezes, block_ends, job_ends, unused_ends;

  assign absorb_ready_o = !permuting && !padded_q;
  assign squeeze_valid_o = !permuting && padded_q;
  assign squeeze_word_o = state[index_q];
  assign absorbs = absorb_i.valid && absorb_ready_o;
  assign squeezes = squeeze_valid_o && squeeze_ready_i;
  assign job_ends = rst_i || squeeze_stop_i || (squeezes && left_q == 8'd1);

  // A digest is shorter than either rate, so only the XOF's rate matters on output.
  assign block_ends = padded_q ? index_q == 6'(XofWords - 1) :
      absorb_i.last || index_q == 6'((absorb_i.xof ? XofWords : HashWords) - 1);

  always_comb begin
    absorbed = state;
    if (absorbs) begin
      for (int i = 0; i < XofWords; i++) if (index_q == 6'(i)) absorbed[i] ^= absorb_i.word;
      absorbed[HashWords-1][31] ^= absorb_i.last && !absorb_i.xof;
      absorbed[XofWords-1][31] ^= absorb_i.last && absorb_i.xof;
    end
    if (job_ends) absorbed = '0;
  end

  sdith_permutation #(.RoundCycles(RoundCycles)) u_permutation (
    .clk_i, .abort_i(job_ends), .load_i(absorbs || job_ends), .state_i(absorbed),
    .start_i((absorbs || squeezes) && block_ends), .state_o(state), .busy_o(permuting),
    .ends_o(unused_ends)
  );

  always_ff @(posedge clk_i) begin
    if (absorbs || squeezes) index_q <= block_ends ? '0 : index_q + 1'b1;
    if (absorbs) begin
      padded_q <= absorb_i.last;
      left_q <= absorb_i.squeeze_words;
      squeeze_owner_o <= absorb_owner_i;
    end
    if (squeezes && left_q != '0) left_q <= left_q - 1'b1;
    if (job_ends) {index_q, padded_q} <= '0;
  end

  logic unused_chain;
  assign unused_chain = absorb_i.chain;
endmodule
