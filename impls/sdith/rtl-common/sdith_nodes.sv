// Selects a node of the seed tree, and says where its seed and its children's lie in the store.
// Node numbers are those of a heap: 1 is the root and 256 + i is leaf i.
module sdith_nodes
  import sdith_pkg::*;
  import sdith_isa_pkg::*;
#(
  parameter int Set = 0,
  parameter bit Keep = 1'b0  // the whole tree is stored
) (
  input  logic       clk_i,
  input  logic       select_i,
  input  node_e      which_i,
  input  logic       verifying_i,
  input  logic [5:0] repetition_i,
  input  logic [7:0] leaf_i,  // for NodeAhead, held from the cycle before
  input  logic [2:0] eighth_i,
  input  logic [7:0] hidden_i,
  output logic       busy_o,  // the outputs are not yet those of the last selection
  output logic [8:0] number_o,  // as the tree hash takes it
  output address_t   seed_o,
  output address_t   children_o  // from the first of the nodes
);
  localparam set_t P = describe(Set);
  localparam map_t At = store_map(Set, Keep);

  typedef struct packed {
    logic [3:0] depth;
    logic [8:0] number;
  } place_t;

  // At a leaf whose index ends in z zero bits, the next node of height z + 1: one hash for each
  // leaf, always after its parent's and before its children's. Past the end of a row this names no
  // node, and the hash lands in slots that nothing reads. This gives the node before that one.
  function automatic place_t behind(logic [7:0] leaf);
    place_t place;
    place = {4'd0, 9'd1};
    for (int z = 6; z >= 0; z--) if (leaf[z]) place = {4'(7 - z), {1'b1, leaf} >> (z + 1)};
    return place;
  endfunction

  place_t behind_q, node_q;

  function automatic place_t selected();
    place_t place;
    place = {4'd8, 1'b1, leaf_i};
    unique case (which_i)
      NodeLeftmost: place = {4'(eighth_i), 9'd1 << eighth_i};
      NodeAhead: if (!Keep) place = {behind_q.depth, behind_q.number + 1'b1};
      NodeInOrder: begin
        if (Keep) place.number = 9'(leaf_i) + 1'b1;
        if (Keep) for (int row = 0; row < 8; row++) if (place.number[row]) place.depth = 4'(row);
      end
      NodeAboveHidden: place = {4'(eighth_i), 9'({1'b1, hidden_i[7:1]}) >> ~eighth_i};
      NodeBesideHidden: place = {4'(eighth_i) + 1'b1, {1'b1, hidden_i} >> ~eighth_i ^ 9'd1};
      NodeHidden: place.number = {1'b1, hidden_i};
      default: ;
    endcase
    return place;
  endfunction

  // In seeds from At.nodes. Without a whole tree, each depth has room for four nodes.
  function automatic logic [8:0] slot(logic [3:0] depth, logic [8:0] number);
    return Keep ? number : 9'({depth, number[1:0]});
  endfunction

  logic [8:0] seed_slot, slot_q, children_slot_q;
  logic [2:0] step_q;  // of the sibling path
  logic [1:0] stages_q;
  logic is_root_q, is_beside_q;

  assign busy_o = stages_q != '0;
  assign seed_slot = is_root_q ? 9'(repetition_i) : is_beside_q ? {repetition_i, step_q} : slot_q;

  always_ff @(posedge clk_i) begin
    if (stages_q[1]) begin
      seed_o <= address_t'(is_root_q ? At.roots : is_beside_q ? At.paths : At.nodes) +
          times_seed(P.seed, address_t'(seed_slot));
      children_o <= times_seed(P.seed, address_t'(children_slot_q));
    end

    // A verifier takes the siblings of the hidden leaf's ancestors from the signature. It expands
    // the ancestors too, from a root of zeros, and nothing uses the result.
    if (stages_q[0]) begin
      automatic logic is_beside;
      is_beside = 1'b0;
      for (int depth = 1; depth <= 8; depth++) begin
        if (node_q.number == ({1'b1, hidden_i} >> (8 - depth) ^ 9'd1)) is_beside = 1'b1;
      end
      is_beside_q <= verifying_i && is_beside;
      is_root_q <= node_q.depth == '0;
      step_q <= 3'(node_q.depth - 1'b1);
      slot_q <= slot(node_q.depth, node_q.number);
      children_slot_q <= slot(node_q.depth + 1'b1, node_q.number << 1);
      number_o <= P.revised ? node_q.number : (9'd1 << node_q.depth) | (node_q.number & 9'd3);
    end

    if (select_i) node_q <= selected();
    if (!Keep) behind_q <= behind(leaf_i);
    stages_q <= {stages_q[0], select_i};
  end
endmodule
