// Runs a unit's program: keeps its loops, resolves addresses, and hands moves to the mover and jobs
// to the sampler. It runs ahead of both, and waits only where an instruction needs a result.
module sdith_sequencer
  import sdith_pkg::*;
  import sdith_isa_pkg::*;
  import sdith_bus_pkg::*;
#(
  parameter int Set = 0,
  parameter int Role = RoleFast
) (
  input  logic        clk_i,
  input  logic        rst_i,
  input  logic        start_i,
  input  logic        keygen_i,     // this and the next are held while busy_o
  input  logic        verifying_i,
  output logic        busy_o,
  output logic        move_valid_o,
  output move_t       move_o,
  input  logic        move_ready_i,
  input  logic        mover_idle_i,
  input  engines_t    engines_busy_i,
  output logic        job_valid_o,
  output job_t        job_o,
  input  logic [2:0]  jobs_i,
  input  logic        jobs_writing_i,
  input  logic [7:0]  hidden_i,
  input  logic [11:0] positions_read_i,
  input  logic [11:0] values_read_i,
  output logic        chunk_o,
  output logic [12:0] share_base_o
);
  localparam set_t P = describe(Set);
  localparam bit Keep = Role != RoleFast;

  instruction_t fetched, instruction_q;
  logic [8:0] counter_q, fetched_at_q;
  logic [8:0] loop_start_q[4];
  logic fetched_valid_q, valid_q, proceed, advance;

  sdith_program #(.Set(Set), .Role(Role)) u_program (
    .clk_i, .read_i(advance), .counter_i(counter_q), .instruction_o(fetched)
  );

  logic [5:0] repetition_q;
  logic [7:0] leaf_q;
  logic [2:0] eighth_q;  // a depth of the tree, or a dimension
  logic [1:0] skipping_q;  // how many false conditions deep
  logic plain_q, wrote_q;
  address_t aux_q, elements_q, transcript_q;

  waits_t waits;
  logic idle, steps, executes, selecting;
  logic [8:0] node_number;
  address_t node_seed, node_children;

  assign waits = instruction_q.waits;
  assign idle = mover_idle_i && !move_valid_o;
  assign steps = valid_q && skipping_q == '0 && (idle || !(waits.idle || wrote_q));
  assign executes = steps && !(waits.mover && move_valid_o && !move_ready_i) &&
      !(waits.node && selecting) && !(waits.writes && jobs_writing_i) && !waits.jobs[jobs_i] &&
      (waits.engines & engines_busy_i) == '0;
  assign proceed = executes || (valid_q && skipping_q != '0);
  assign advance = busy_o && (!valid_q || proceed);

  // A selection waits for nothing but the hidden leaf, so it may as well be repeated until then.
  sdith_nodes #(.Set(Set), .Keep(Keep)) u_nodes (
    .clk_i, .select_i(valid_q && skipping_q == '0 && instruction_q.opcode == OpSelect),
    .which_i(node_e'(instruction_q.operand[2:0])), .verifying_i, .repetition_i(repetition_q),
    .leaf_i(leaf_q), .eighth_i(eighth_q), .hidden_i, .busy_o(selecting), .number_o(node_number),
    .seed_o(node_seed), .children_o(node_children)
  );

  function automatic address_t offset(index_e index);
    address_t chunk;
    chunk = chunk_o ? '1 : '0;
    unique case (index)
      Repetition: return address_t'(repetition_q);
      LeafNumber: return address_t'(leaf_q);
      NodeNumber: return address_t'(node_number);
      OfNode: return node_seed;
      OfChildren: return node_children;
      OfPath: return times_seed(P.seed, address_t'({repetition_q, eighth_q}));
      OfOpened: return times_seed(P.seed, address_t'({repetition_q, 1'b0}));
      OfAux: return aux_q;
      OfView: return address_t'({repetition_q, 3'b000});
      OfElements: return elements_q + (chunk & address_t'(4 * P.t));
      OfChunk: return chunk & address_t'(4 * P.t);
      OfChunkWeight: return chunk & address_t'(P.weight);
      OfChunkPoints: return chunk & address_t'(P.points);
      OfCommitment: begin
        if (Keep) return times_seed(P.seed, address_t'({repetition_q, leaf_q, 1'b0}));
        return leaf_q[0] ? address_t'(P.digest) : '0;
      end
      OfPrevious: return leaf_q[0] ? '0 : address_t'(P.digest);
      OfLastHidden: return hidden_i == 8'hff ? address_t'(P.digest) : '0;
      OfSides: return {2'b00, leaf_q ^ hidden_i, ShareOffsetBits'(0)};
      OfDimension: return {7'b0, eighth_q, ShareOffsetBits'(0)};
      OfTranscript: return Keep ? transcript_q : '0;
      OfPositions: return address_t'(positions_read_i);
      OfValues: return address_t'(values_read_i);
      default: return '0;
    endcase
  endfunction

  // An address is added up only on its way out.
  move_t move_q;
  job_t job_q;
  address_t offset_q, address;

  assign address = move_q.address + offset_q;

  always_comb begin
    move_o = move_q;
    // Padding starts with 0x1f for SHAKE and with 0x06 for SHA-3.
    move_o.address = !move_q.ends_message ? address : move_q.sink == ToXof ? 20'h1f : 20'h06;
    job_o = job_q;
    job_o.word_address = address[19:2];
  end

  // No program tests one of these in the cycle after its operands change.
  logic at_hidden_q, last_hidden_q, first_leaf_q, last_leaf_q, last_repetition_q, other_side_q;

  always_ff @(posedge clk_i) begin
    at_hidden_q <= verifying_i && leaf_q == hidden_i;
    last_hidden_q <= verifying_i && hidden_i == 8'hff;
    first_leaf_q <= leaf_q == '0;
    last_leaf_q <= leaf_q == 8'd254;
    last_repetition_q <= repetition_q == 6'(P.tau - 1);
    other_side_q <= verifying_i && !hidden_i[~eighth_q];
  end

  function automatic logic holds(condition_e condition);
    unique case (condition)
      Generating: return keygen_i;
      Signing: return !verifying_i;
      Verifying: return verifying_i;
      AtHiddenLeaf: return at_hidden_q;
      LastLeafHidden: return last_hidden_q;
      FirstLeaf: return first_leaf_q;
      WithOffset: return plain_q || other_side_q;
      default: return !P.revised || !chunk_o;
    endcase
  endfunction

  always_ff @(posedge clk_i) begin
    if (move_ready_i) move_valid_o <= 1'b0;
    job_valid_o <= 1'b0;

    if (advance) begin
      counter_q <= counter_q + 1'b1;
      fetched_at_q <= counter_q;
      fetched_valid_q <= 1'b1;
      instruction_q <= fetched;
      valid_q <= fetched_valid_q;
    end

    if (valid_q && waits.mover && (!move_valid_o || move_ready_i)) begin
      automatic logic squeezes, endless;
      squeezes = instruction_q.opcode == OpSqueeze;
      endless = instruction_q.bytes[15:10] != '0 ||
          (P.prime && instruction_q.operand != RawToStore);
      offset_q <= offset(instruction_q.index);
      move_q <= '{
        seek: instruction_q.opcode == OpSeek,
        ends_message: squeezes,
        is_short: squeezes || instruction_q.bytes[19:3] == '0,
        squeeze_words: endless ? '0 : instruction_q.bytes[9:2],
        source: squeezes ? FromLiteral : source_e'(instruction_q.operand),
        sink: instruction_q.sink,
        address: instruction_q.address,
        bytes: squeezes ? 20'd1 : instruction_q.bytes
      };
      job_q <= {instruction_q.operand, endless, 18'b0, instruction_q.bytes[15:2]};
    end

    if (valid_q && skipping_q != '0) begin
      if (instruction_q.opcode == OpWhen) skipping_q <= skipping_q + 1'b1;
      if (instruction_q.opcode == OpEnd) skipping_q <= skipping_q - 1'b1;
      if (instruction_q.opcode == OpOtherwise && skipping_q == 2'd1) skipping_q <= '0;
    end

    if (executes) begin
      if (waits.mover) move_valid_o <= 1'b1;
      job_valid_o <= instruction_q.opcode == OpSqueeze;
      wrote_q <= instruction_q.opcode == OpMove && instruction_q.sink inside {
        ToStore, ToSharesInit, ToSharesAdd, ToHidden, ToLength, ToPositions, ToValues
      };
      if (instruction_q.index == OfTranscript) transcript_q <= transcript_q + instruction_q.bytes;
      if (instruction_q.opcode == OpHalt) {busy_o, valid_q} <= '0;
    end

    // These wait for nothing but the mover's last write.
    if (steps) begin
      unique case (instruction_q.opcode)
        OpLoop: begin
          loop_start_q[instruction_q.operand[1:0]] <= fetched_at_q;
          if (instruction_q.operand[1:0] == Leaves) leaf_q <= '0;
        end
        OpNext: begin
          automatic logic again;
          unique case (loop_e'(instruction_q.operand[1:0]))
            Repetitions: begin
              again = !last_repetition_q;
              repetition_q <= again ? repetition_q + 1'b1 : '0;
              aux_q <= again ? aux_q + address_t'(P.aux) : '0;
              elements_q <= again ? elements_q + address_t'(P.elements) : '0;
              share_base_o <= again ? share_base_o + 13'(P.share / 4) : '0;
            end
            Leaves: begin
              again = !last_leaf_q;
              leaf_q <= leaf_q + 1'b1;
            end
            Eight: begin
              again = eighth_q != 3'd7;
              eighth_q <= eighth_q + 1'b1;
            end
            default: begin
              again = P.d == 2 && !chunk_o;
              chunk_o <= again;
            end
          endcase
          if (again) begin
            counter_q <= loop_start_q[instruction_q.operand[1:0]];
            fetched_valid_q <= 1'b0;
            valid_q <= 1'b0;
          end
        end
        OpWhen: skipping_q <= {1'b0, !holds(condition_e'(instruction_q.operand[2:0]))};
        OpOtherwise: skipping_q <= 2'd1;
        OpSelect: if (instruction_q.operand[2:0] == NodeHidden) leaf_q <= hidden_i;
        OpPlain: plain_q <= instruction_q.operand[0];
        default: ;
      endcase
    end

    if (start_i) begin
      busy_o <= 1'b1;
      counter_q <= '0;
      fetched_valid_q <= 1'b0;
      transcript_q <= '0;
    end
    if (rst_i) begin
      {busy_o, valid_q, move_valid_o, job_valid_o, plain_q, wrote_q} <= '0;
      {repetition_q, eighth_q, chunk_o, skipping_q, share_base_o} <= '0;
      {aux_q, elements_q} <= '0;
    end
  end
endmodule
