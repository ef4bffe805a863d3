// The one Keccak of a core, for SHA-3 and SHAKE. Three jobs can be under way: one filling the
// input block, one in the permutation and one leaving the output block.
module sdith_sponge
  import sdith_pkg::*;
  import sdith_bus_pkg::*;
#(
  parameter int Set = 0,
  parameter int RoundCycles = 2,  // 1, or 2 with theta in a cycle of its own
  parameter bit Chained = 1'b0    // keep a second state, for a hash that outlasts other jobs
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

  typedef struct packed {
    logic           xof;
    logic           chain;
    logic           last;
    squeeze_words_t words;
    logic [1:0]     owner;
  } tag_t;

  logic [XofWords-1:0][31:0] block_q, output_q;
  logic [49:0][31:0] chain_q, state, entering;
  tag_t arriving, block_tag_q, chain_tag_q, tag_q;
  logic [5:0] block_fill_q, chain_fill_q, output_next_q, output_left_q;
  logic [1:0] output_owner_q;
  logic block_full_q, chain_full_q, chain_away_q, output_empty_q, final_output_q;

  // What becomes of the state when the permutation rests. Each of these steers over a thousand
  // bits, and so has a register.
  logic free_q, to_output_q, park_q, continuing_q;
  logic to_chain, to_block, deliver, vacant, load_chain, load_block, permuted, emit, unused_busy;

  assign arriving = {absorb_i.xof, absorb_i.chain, absorb_i.last, absorb_i.squeeze_words,
                     absorb_owner_i};
  assign absorb_ready_o = Chained && absorb_i.chain ? !chain_away_q : !block_full_q;
  assign to_chain = Chained && absorb_i.valid && absorb_i.chain && !chain_away_q;
  assign to_block = absorb_i.valid && !(Chained && absorb_i.chain) && !block_full_q;

  assign deliver = to_output_q && output_empty_q;
  assign vacant = free_q || park_q || (deliver && final_output_q);
  assign load_chain = Chained && vacant && chain_full_q;
  assign load_block = block_full_q && (continuing_q || (vacant && !load_chain));
  assign emit = !output_empty_q && (!squeeze_valid_o || squeeze_ready_i);

  always_comb begin
    if (Chained && chain_full_q && !continuing_q) begin
      entering = chain_q;
      entering[HashWords-1][31] ^= chain_tag_q.last;
    end else begin
      entering = continuing_q ? state : '0;
      entering[XofWords-1:0] ^= block_q;
      entering[HashWords-1][31] ^= block_tag_q.last && !block_tag_q.xof;
      entering[XofWords-1][31] ^= block_tag_q.last && block_tag_q.xof;
    end
  end

  sdith_permutation #(.RoundCycles(RoundCycles)) u_permutation (
    .clk_i, .abort_i(rst_i || squeeze_stop_i), .load_i(load_block || load_chain),
    .state_i(entering), .start_i(load_block || load_chain || (deliver && !final_output_q)),
    .state_o(state), .busy_o(unused_busy), .ends_o(permuted)
  );

  always_ff @(posedge clk_i) begin : input_block
    if (rst_i || load_block) begin
      block_q <= '0;
    end else if (to_block) begin
      for (int i = 0; i < XofWords; i++) if (block_fill_q == 6'(i)) block_q[i] <= absorb_i.word;
    end
  end

  always_ff @(posedge clk_i) begin : chained_state
    if (rst_i || (load_chain && chain_tag_q.last)) begin
      chain_q <= '0;
    end else if (park_q) begin
      chain_q <= state;
    end else if (to_chain) begin
      for (int i = 0; i < HashWords; i++) begin
        if (chain_fill_q == 6'(i)) chain_q[i] <= chain_q[i] ^ absorb_i.word;
      end
    end
  end

  always_ff @(posedge clk_i) begin : output_block
    if (emit) squeeze_word_o <= output_q[output_next_q];
    if (deliver) output_q <= state[XofWords-1:0];
  end

  always_ff @(posedge clk_i) begin : control
    if (to_block) begin
      automatic logic full;
      full = absorb_i.last || block_fill_q == 6'((absorb_i.xof ? XofWords : HashWords) - 1);
      block_fill_q <= full ? '0 : block_fill_q + 1'b1;
      block_full_q <= full;
      block_tag_q <= arriving;
    end
    if (to_chain) begin
      automatic logic full;
      full = absorb_i.last || chain_fill_q == 6'(HashWords - 1);
      chain_fill_q <= full ? '0 : chain_fill_q + 1'b1;
      chain_full_q <= full;
      chain_away_q <= full;
      chain_tag_q <= arriving;
    end

    park_q <= Chained && permuted && !tag_q.last && tag_q.chain;
    if (permuted) begin
      to_output_q <= tag_q.last;
      continuing_q <= !tag_q.last && !(Chained && tag_q.chain);
      // A digest is shorter than either rate, so only the XOF's rate matters on output.
      final_output_q <= tag_q.words != '0 && tag_q.words <= 8'(XofWords);
    end
    free_q <= vacant && !load_block && !load_chain;

    if (squeeze_ready_i) squeeze_valid_o <= 1'b0;
    if (emit) begin
      squeeze_valid_o <= 1'b1;
      squeeze_owner_o <= output_owner_q;
      output_next_q <= output_next_q + 1'b1;
      output_left_q <= output_left_q - 1'b1;
      output_empty_q <= output_left_q == 6'd1;
    end
    if (deliver) begin
      output_empty_q <= 1'b0;
      output_next_q <= '0;
      output_left_q <= final_output_q ? tag_q.words[5:0] : 6'(XofWords);
      output_owner_q <= tag_q.owner;
      if (tag_q.words != '0) tag_q.words <= tag_q.words - 8'(XofWords);
      to_output_q <= 1'b0;
    end
    if (park_q) chain_away_q <= 1'b0;
    if (load_block) begin
      block_full_q <= 1'b0;
      tag_q <= block_tag_q;
      continuing_q <= 1'b0;
    end
    if (load_chain) begin
      chain_full_q <= 1'b0;
      chain_away_q <= !chain_tag_q.last;
      tag_q <= chain_tag_q;
    end

    if (rst_i || squeeze_stop_i) begin
      {free_q, to_output_q, park_q, continuing_q} <= 4'b1000;
      output_empty_q <= 1'b1;
      squeeze_valid_o <= 1'b0;
    end
    if (rst_i) begin
      block_fill_q <= '0;
      block_full_q <= 1'b0;
      chain_fill_q <= '0;
      chain_full_q <= 1'b0;
      chain_away_q <= 1'b0;
    end
  end

  logic unused_tag;
  assign unused_tag = tag_q.xof;
endmodule
