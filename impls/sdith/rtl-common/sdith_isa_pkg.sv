// The instructions that a unit's sequencer runs, and the functions that assemble them.
// Nearly all work is a move of bytes from a source to a sink; the sink decides what it means.
package sdith_isa_pkg;

  typedef logic [19:0] address_t;

  typedef enum logic [3:0] {
    FromLiteral,    // the address itself, in every word
    FromInput,
    FromMessage,    // the input, for as many bytes as ToLength last received
    FromStore,
    FromShown,      // the store, but zeros if leaf 255 is hidden
    FromShares,     // whole words, only to the store, and straight after a seek
    FromVanishing,  // F, with its leading 1
    FromS,          // from here on, a move first waits for its engine to finish
    FromQ,
    FromP,
    FromSyndrome,
    FromSum,
    FromVerdict
  } source_e;

  typedef enum logic [4:0] {
    ToHash,
    ToXof,
    ToChain,          // a hash that stays open while other jobs use the sponge
    ToOutput,
    ToStore,
    ToSharesInit,     // clears the main shares and sets the total
    ToSharesAdd,
    ToLength,
    ToSyndrome,       // the value that the matrix product is added to
    ToPoints,         // r
    ToFactor,
    ToSum,            // sum = word
    ToSumMinus,       // sum -= word
    ToProductPlus,    // sum += factor * word
    ToProductMinus,
    ToExpected,
    ToMatch,          // must equal what ToExpected received
    ToZero,           // must be zero
    ToElements,       // must be field elements
    ToCoefficients,   // sum += byte * r^i. From here on, sinks take single bytes.
    ToScalarsPlus,    // syndrome += byte * the next run of the matrix
    ToScalarsMinus,
    ToHidden,         // the index of the hidden leaf
    ToForget,         // 256 bytes: no position has been seen
    ToPositions,
    ToValues
  } sink_e;

  // What is added to an instruction's address.
  typedef enum logic [4:0] {
    Fixed,
    Repetition,     // e, as a literal
    LeafNumber,     // i, as a literal
    NodeNumber,     // the index that the tree hash takes, as a literal
    OfNode,         // the whole address of the selected node's seed
    OfChildren,
    OfPath,         // by repetition and depth
    OfOpened,       // by repetition
    OfAux,
    OfView,
    OfElements,     // by repetition and chunk
    OfChunk,        // t extension elements for each chunk
    OfChunkWeight,
    OfChunkPoints,
    OfCommitment,   // the current leaf's
    OfPrevious,     // the commitment of the leaf before
    OfLastHidden,   // one digest further if leaf 255 is hidden
    OfSides,        // the main shares that the current leaf belongs to
    OfDimension,    // one main share
    OfTranscript,   // its end, which then advances by the instruction's length
    OfPositions,    // what key generation has read of its two sources
    OfValues
  } index_e;

  // Where the output of a sponge job goes.
  typedef enum logic [3:0] {
    RawToStore,
    DrawToStore,
    DrawToShares,
    DrawToMatrix,
    LaterRawToStore,  // GF(251): from where the previous job's draw left the same stream
    LaterDrawToStore
  } route_e;

  typedef enum logic [1:0] {Repetitions, Leaves, Eight, Chunks} loop_e;

  typedef enum logic [2:0] {
    Generating,     // a key pair
    Signing,
    Verifying,
    AtHiddenLeaf,   // verifying only
    LastLeafHidden, // verifying only
    FirstLeaf,
    WithOffset,     // the party at hand holds the constant terms
    OwnProducts     // this chunk has its own c
  } condition_e;

  typedef enum logic [2:0] {
    NodeLeaf,
    NodeLeftmost,   // at the depth that the loop over Eight has reached
    NodeAhead,      // the one to expand now so that depth-first order never waits
    NodeInOrder,    // breadth first: node i + 1
    NodeAboveHidden,
    NodeBesideHidden,
    NodeHidden      // also makes it the current leaf
  } node_e;

  typedef enum logic [3:0] {
    OpNothing, OpOnly, OpEndOnly,  // these three never reach the ROM
    OpHalt, OpMove, OpSeek, OpSqueeze, OpSettle, OpLoop, OpNext, OpWhen, OpOtherwise, OpEnd,
    OpSelect, OpPlain
  } opcode_e;

  typedef struct packed {
    logic witness;
    logic syndrome;
    logic evaluate;
  } engines_t;

  // What an instruction waits for. It follows from the rest, but the sequencer needs it at once.
  typedef struct packed {
    logic       mover;   // to take another move
    logic       idle;    // the mover, with nothing left
    logic       node;    // the last selection
    logic       writes;  // of the jobs
    logic [4:0] jobs;    // bit n: while n are under way. No two squeezes are adjacent.
    engines_t   engines;
  } waits_t;

  typedef struct packed {
    opcode_e    opcode;
    logic [3:0] operand;  // a source, route, loop, condition, node or count, as the opcode needs
    sink_e      sink;
    index_e     index;
    address_t   address;
    address_t   bytes;
    waits_t     waits;
  } instruction_t;

  localparam int InstructionBits = $bits(instruction_t);
  localparam int ListingBits = 512 * InstructionBits;

  typedef logic [ListingBits-1:0] listing_t;

  // Shifts and adds, so that synthesis spends no DSP block on an address.
  function automatic address_t times_seed(int seed, address_t count);
    return seed == 16 ? count << 4 : seed == 24 ? (count << 4) + (count << 3) : count << 5;
  endfunction

  // A share address is {main shares, byte offset}: a mask when adding, a number when reading.
  localparam int ShareOffsetBits = 10;
  localparam int TotalShare = 8 << ShareOffsetBits;

  function automatic logic [$bits(waits_t)-1:0] waits_of(opcode_e opcode, logic [3:0] operand,
                                                         index_e index);
    logic moves, idle;
    logic [4:0] jobs;
    moves = opcode == OpMove;
    // The engines and the memory see the chunk and the repetition directly.
    idle = opcode == OpSeek || opcode == OpSettle || opcode == OpHalt ||
        (moves && operand >= FromS) ||
        (opcode == OpNext && (operand[1:0] == Repetitions || operand[1:0] == Chunks));
    case (opcode)
      OpHalt: jobs = 5'b11110;
      OpSettle: jobs = 5'b11110 << operand;
      OpSqueeze: jobs = 5'b10000;
      default: jobs = '0;
    endcase
    return {
      moves || opcode == OpSeek || opcode == OpSqueeze,
      idle,
      index == NodeNumber || index == OfNode || index == OfChildren,
      opcode == OpSeek,
      jobs,
      moves && operand >= FromS && operand <= FromP,
      moves && operand == FromSyndrome,
      moves && operand == FromSum
    };
  endfunction

  // Both numbers lie within the store, which sdith_program holds to the reach of an address.
  // verilator lint_off UNUSEDSIGNAL
  function automatic instruction_t assemble(opcode_e opcode, logic [3:0] operand, sink_e sink,
                                            index_e index, int address, int bytes);
    return {opcode, operand, sink, index, address_t'(address), address_t'(bytes),
            waits_of(opcode, operand, index)};
  endfunction
  // verilator lint_on UNUSEDSIGNAL

  function automatic instruction_t control(opcode_e opcode, logic [3:0] operand);
    return assemble(opcode, operand, ToHash, Fixed, 0, 0);
  endfunction

  function automatic instruction_t move(sink_e sink, source_e source, int address, index_e index,
                                        int bytes);
    return assemble(OpMove, source, sink, index, address, bytes);
  endfunction

  function automatic instruction_t feed(sink_e sink, int address, index_e index, int bytes);
    return move(sink, FromStore, address, index, bytes);
  endfunction

  function automatic instruction_t take(sink_e sink, source_e source, int bytes);
    return move(sink, source, 0, Fixed, bytes);
  endfunction

  function automatic instruction_t literal(sink_e sink, int value, int bytes);
    return move(sink, FromLiteral, value, Fixed, bytes);
  endfunction

  // Sets where the next move to the store or the shares writes, once no job has more to write.
  function automatic instruction_t seek(int address, index_e index);
    return assemble(OpSeek, '0, ToStore, index, address, 0);
  endfunction

  function automatic instruction_t append(int transcript, int bytes);
    return assemble(OpSeek, '0, ToStore, OfTranscript, transcript, bytes);
  endfunction

  function automatic logic [2*InstructionBits-1:0] save(int address, index_e index,
                                                        source_e source, int bytes);
    return {seek(address, index), take(ToStore, source, bytes)};
  endfunction

  function automatic logic [2*InstructionBits-1:0] copy(int to, index_e to_index, int from,
                                                        index_e from_index, int bytes);
    return {seek(to, to_index), feed(ToStore, from, from_index, bytes)};
  endfunction

  // Ends the message being absorbed. The job's output arrives later, in whole words.
  function automatic instruction_t squeeze(sink_e sink, route_e route, int address, index_e index,
                                           int bytes);
    return assemble(OpSqueeze, route, sink, index, address, (bytes + 3) / 4 * 4);
  endfunction

  // Waits until all but the latest `jobs` sponge jobs have delivered their output.
  function automatic instruction_t settle(logic [3:0] jobs);
    return control(OpSettle, jobs);
  endfunction

  // Leaves runs from 0 to 254 and stops at 255, the leaf that differs.
  function automatic instruction_t for_each(loop_e loop);
    return control(OpLoop, 4'(loop));
  endfunction

  function automatic instruction_t next(loop_e loop);
    return control(OpNext, 4'(loop));
  endfunction

  function automatic instruction_t when(condition_e condition);
    return control(OpWhen, 4'(condition));
  endfunction

  // What follows, up to EndOnly, is in the ROM only if `included`.
  function automatic instruction_t only(bit included);
    return control(OpOnly, 4'(included));
  endfunction

  function automatic instruction_t select(node_e node);
    return control(OpSelect, 4'(node));
  endfunction

  localparam instruction_t Otherwise = control(OpOtherwise, '0);
  localparam instruction_t EndWhen = control(OpEnd, '0);
  localparam instruction_t EndOnly = control(OpEndOnly, '0);
  localparam instruction_t BeginPlain = control(OpPlain, 4'd1);  // WithOffset holds until EndPlain
  localparam instruction_t EndPlain = control(OpPlain, 4'd0);
  localparam instruction_t Halt = control(OpHalt, '0);

endpackage
