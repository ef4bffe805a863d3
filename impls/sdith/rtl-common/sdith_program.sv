// The scheme, as programs for a unit. Every core assembles its own from the same pieces.
module sdith_program
  import sdith_design_pkg::*;
  import sdith_pkg::*;
  import sdith_isa_pkg::*;
#(
  parameter int Set = 0,
  parameter int Role = RoleFast
) (
  input  logic         clk_i,
  input  logic         read_i,
  input  logic [8:0]   counter_i,
  output instruction_t instruction_o
);
  localparam set_t P = describe(Set);
  localparam bit Fast = Role == RoleFast;
  localparam bit Prime = P.prime;
  localparam bit V10 = !P.revised;
  localparam bit V11 = P.revised;
  localparam bit Padded = V10 && P.share_a != P.witness;
  localparam bit Samo = has_samo(Role);
  localparam map_t At = store_map(Set, !Fast);
  localparam int Row = 4 * P.t;  // one extension element for each point of a chunk
  localparam int Challenges = P.tau * P.elements;
  localparam int AuxC = P.aux - P.products;
  localparam index_e OfProducts = P.revised ? Fixed : OfChunk;
  localparam sink_e ToLongHash = Fast ? ToChain : ToHash;

  // Each role uses only some of the pieces, and a piece is as wide as its instructions.
  // verilator lint_off UNUSEDPARAM

  // ---- The matrix ----

  localparam ExpandMatrix = {
    feed(ToXof, At.key, Fixed, P.seed), squeeze(ToXof, DrawToMatrix, 0, Fixed, P.k * P.syndrome)
  };

  // ---- Key generation ----

  localparam int Positions = At.signature;
  localparam int Values = Prime ? Positions + RawStream : Positions;

  localparam SampleWitness = {
    only(Prime),
      feed(ToXof, At.roots, Fixed, P.seed), squeeze(ToXof, DrawToStore, Values, Fixed, ValueList),
      settle(0),
    EndOnly,
    feed(ToXof, At.roots, Fixed, P.seed),
    squeeze(ToXof, Prime ? LaterRawToStore : RawToStore, Positions, Fixed, RawStream),
    for_each(Chunks),
      literal(ToForget, 0, 256), settle(0),
      feed(ToPositions, Positions, OfPositions, Window),
      feed(ToValues, Values, OfValues, Window),
    next(Chunks),
    copy(At.key, Fixed, Positions, OfPositions, P.seed)
  };

  localparam SavePolynomials = {
    for_each(Chunks),
      save(At.solution, OfChunkPoints, FromS, P.points),
      save(At.witness + P.k, OfChunkWeight, FromQ, P.weight),
      save(At.witness + P.k + P.w, OfChunkWeight, FromP, P.weight),
    next(Chunks),
    copy(At.witness, Fixed, At.solution, Fixed, P.k)
  };

  localparam Keygen = {
    save(At.roots, Fixed, FromInput, P.seed),
    SampleWitness, ExpandMatrix, SavePolynomials, settle(0),
    feed(ToSyndrome, At.solution + P.k, Fixed, 4 * words(P.syndrome)),
    feed(ToScalarsMinus, At.solution, Fixed, P.k),
    save(At.y, Fixed, FromSyndrome, P.syndrome),
    feed(ToOutput, At.key, Fixed, P.public_key), feed(ToOutput, At.key, Fixed, P.secret_key),
    Halt
  };

  // ---- Seeds, shares and commitments ----

  localparam ExpandNode = {
    literal(ToHash, 3, 1), feed(ToHash, At.signature, Fixed, P.digest),
    move(ToHash, FromLiteral, 0, Repetition, 2), move(ToHash, FromLiteral, 0, NodeNumber, 2),
    feed(ToHash, 0, OfNode, P.seed), squeeze(ToHash, RawToStore, At.nodes, OfChildren, P.digest)
  };

  // v1.0 only: a leaf of the tree is hashed once more, into its seed and rho.
  localparam ExpandLeaf = {
    literal(ToHash, 3, 1), feed(ToHash, 0, OfNode, P.seed),
    feed(ToHash, At.signature, Fixed, P.digest),
    squeeze(ToHash, RawToStore, At.leaf, Fixed, P.digest)
  };

  localparam instruction_t SeedToXof = feed(ToXof, V10 ? At.leaf : 0, V10 ? Fixed : OfNode, P.seed);
  localparam AddShare = {SeedToXof, squeeze(ToXof, DrawToShares, 0, OfSides, P.share)};

  localparam BeginCommitment = {
    literal(ToHash, 0, 1), feed(ToHash, At.signature, Fixed, P.digest),
    move(ToHash, FromLiteral, 0, Repetition, 2), move(ToHash, FromLiteral, 0, LeafNumber, 2),
    only(V10), feed(ToHash, At.leaf + P.seed, Fixed, P.seed), EndOnly,
    feed(ToHash, V10 ? At.leaf : 0, V10 ? Fixed : OfNode, P.seed)
  };
  localparam HashAux = {
    feed(ToHash, At.aux, OfAux, P.witness), feed(ToHash, At.aux + AuxC, OfAux, P.products)
  };
  localparam EndCommitment = {
    squeeze(ToHash, RawToStore, At.commitments, OfCommitment, P.digest),
    when(AtHiddenLeaf), copy(At.commitments, OfCommitment, At.opened, OfOpened, P.digest), EndWhen
  };

  localparam SignerAux = {
    seek(At.party, Fixed), move(ToStore, FromShares, TotalShare, Fixed, P.share),
    for_each(Chunks),
      feed(ToSum, At.party + P.share_c, OfProducts, Row),
      feed(ToFactor, At.party + P.share_a, OfChunk, Row),
      feed(ToProductPlus, At.party + P.share_b, OfChunk, Row),
      save(At.party + P.share_c, OfProducts, FromSum, Row),
    next(Chunks),
    copy(At.aux, OfAux, At.party, Fixed, P.witness),
    only(Padded), save(At.aux + P.witness, OfAux, FromLiteral, AuxC - P.witness), EndOnly,
    copy(At.aux + AuxC, OfAux, At.party + P.share_c, Fixed, P.products),
    copy(At.alphas, OfElements, At.party + P.share_a, Fixed, P.elements),
    copy(At.betas, OfElements, At.party + P.share_b, Fixed, P.elements)
  };

  localparam VerifierAux = {
    seek(0, OfSides), feed(ToSharesAdd, At.aux, OfAux, P.witness),
    seek(P.share_c, OfSides), feed(ToSharesAdd, At.aux + AuxC, OfAux, P.products),
    only(Padded), feed(ToZero, At.aux + P.witness, OfAux, AuxC - P.witness), EndOnly,
    when(LastLeafHidden), feed(ToZero, At.aux, OfAux, P.aux), EndWhen
  };

  localparam LastLeaf = {
    settle(0), select(NodeLeaf), only(V10), ExpandLeaf, settle(0), EndOnly,
    SeedToXof, squeeze(ToXof, DrawToShares, P.share_a, OfSides, 2 * P.elements),
    when(Signing), SignerAux, Otherwise, VerifierAux, EndWhen,
    BeginCommitment, HashAux, EndCommitment, settle(0)
  };

  localparam instruction_t ReadHidden = feed(ToHidden, At.view, OfView, 1);

  localparam BeginRepetition = {
    seek(0, Fixed), literal(ToSharesInit, 0, P.share),
    when(Signing), seek(0, Fixed), feed(ToSharesInit, At.witness, Fixed, P.witness),
    Otherwise, ReadHidden, EndWhen
  };

  localparam BeginH1 = {
    literal(ToLongHash, 1, 1), feed(ToLongHash, At.key, Fixed, P.seed),
    feed(ToLongHash, At.signature, Fixed, P.digest)
  };
  localparam EndH1 = {squeeze(ToLongHash, RawToStore, At.h1, Fixed, P.digest), settle(0)};

  // Depth first, keeping neither tree nor commitments. The tree hash runs while a leaf's seed is on
  // its way back, and each commitment joins h1 one leaf late, so that the permutation never idles.
  localparam instruction_t ChainPrevious = feed(ToChain, At.commitments, OfPrevious, P.digest);
  localparam CommitDepthFirst = {
    BeginH1,
    for_each(Repetitions),
      BeginRepetition,
      for_each(Eight), select(NodeLeftmost), ExpandNode, settle(0), next(Eight),
      for_each(Leaves),
        settle(2),
        only(V10), select(NodeLeaf), ExpandLeaf, EndOnly,
        select(NodeAhead), ExpandNode, only(V11), select(NodeLeaf), EndOnly, settle(1),
        AddShare, BeginCommitment, EndCommitment,
        when(FirstLeaf), Otherwise, ChainPrevious, EndWhen,
      next(Leaves),
      LastLeaf, ChainPrevious, feed(ToChain, At.commitments, OfCommitment, P.digest),
    next(Repetitions),
    EndH1
  };

  // The paper's order: a whole tree, then its leaves; h1 once every commitment is stored.
  localparam TreePrg = {
    for_each(Leaves),
      select(NodeInOrder), settle(1), ExpandNode, when(FirstLeaf), settle(0), EndWhen,
    next(Leaves),
    settle(0)
  };
  localparam CommitStored = {
    for_each(Repetitions),
      BeginRepetition, TreePrg,
      for_each(Leaves),
        select(NodeLeaf), ExpandLeaf, settle(0), AddShare, BeginCommitment, EndCommitment,
      next(Leaves),
      LastLeaf,
    next(Repetitions),
    BeginH1, feed(ToHash, At.commitments, Fixed, 256 * P.tau * P.digest), EndH1
  };

  // ---- Challenges ----

  localparam MpcChallenge = {
    feed(ToXof, At.h1, Fixed, P.digest),
    squeeze(ToXof, DrawToStore, At.r, Fixed, Prime ? Challenges : 2 * Challenges), settle(0),
    only(Prime),
      feed(ToXof, At.h1, Fixed, P.digest),
      squeeze(ToXof, LaterDrawToStore, At.epsilon, Fixed, Challenges), settle(0),
    EndOnly
  };

  localparam ViewChallenge = {
    feed(ToXof, At.signed_h2, Fixed, P.digest),
    squeeze(ToXof, RawToStore, At.view, Fixed, 8 * P.tau), settle(0)
  };

  // ---- The parties ----

  localparam int Alpha = At.broadcast;
  localparam int Beta = Alpha + P.elements;
  localparam int V = Beta + P.elements;
  localparam instruction_t ClearSum = literal(ToSum, 0, Row);
  localparam instruction_t SumToFactor = take(ToFactor, FromSum, Row);

  localparam LoadPoints = {for_each(Chunks), feed(ToPoints, At.r, OfElements, Row), next(Chunks)};

  // Between an Evaluate's operands and its result, so that both chunks' engines are under way.
  localparam Meanwhile = {only(EnginesSideBySide), next(Chunks), for_each(Chunks), EndOnly};

  // epsilon F(r), which the eight parties of a repetition have in common.
  localparam Weights = {
    for_each(Chunks),
      ClearSum, take(ToCoefficients, FromVanishing, P.points + 1), Meanwhile, SumToFactor,
      ClearSum, feed(ToProductPlus, At.epsilon, OfElements, Row),
      save(At.weights, OfChunk, FromSum, Row),
    next(Chunks)
  };

  // The next four are of the share at At.party.
  localparam BeginSyndrome = {
    when(WithOffset), feed(ToSyndrome, At.y, Fixed, 4 * words(P.syndrome)),
    Otherwise, literal(ToSyndrome, 0, 4 * words(P.syndrome)), EndWhen,
    only(Samo), ExpandMatrix, EndOnly, feed(ToScalarsPlus, At.party, Fixed, P.k)
  };

  localparam int Beyond = P.points - P.weight;  // the zeros that fill Q or P up to m / d
  localparam ComputeAlpha = {
    for_each(Chunks),
      ClearSum, feed(ToCoefficients, At.party + P.k, OfChunkWeight, P.weight),
      when(WithOffset),
        literal(ToCoefficients, 1, 1),
        only(FullEvaluates),
          literal(ToCoefficients, 0, Beyond - 1), Otherwise, literal(ToCoefficients, 0, Beyond),
        EndOnly,
      EndWhen,
      Meanwhile, SumToFactor, feed(ToSum, At.party + P.share_a, OfChunk, Row),
      feed(ToProductPlus, At.epsilon, OfElements, Row), save(Alpha, OfChunk, FromSum, Row),
    next(Chunks)
  };

  localparam ComputeBeta = {
    copy(At.solution, Fixed, At.party, Fixed, P.k),
    save(At.solution + P.k, Fixed, FromSyndrome, P.syndrome),
    for_each(Chunks),
      feed(ToSum, At.party + P.share_b, OfChunk, Row),
      feed(ToCoefficients, At.solution, OfChunkPoints, P.points), Meanwhile,
      save(Beta, OfChunk, FromSum, Row),
    next(Chunks)
  };

  localparam ComputeV = {
    save(V, Fixed, FromLiteral, Row),
    for_each(Chunks),
      ClearSum, feed(ToCoefficients, At.party + P.k + P.w, OfChunkWeight, P.weight),
      only(FullEvaluates), literal(ToCoefficients, 0, Beyond), EndOnly, Meanwhile, SumToFactor,
      feed(ToSum, V, Fixed, Row), feed(ToProductPlus, At.weights, OfChunk, Row),
      when(OwnProducts), feed(ToSumMinus, At.party + P.share_c, OfChunk, Row), EndWhen,
      feed(ToFactor, At.betas, OfElements, Row),
      feed(ToProductPlus, At.party + P.share_a, OfChunk, Row),
      feed(ToFactor, At.alphas, OfElements, Row),
      feed(ToProductPlus, At.party + P.share_b, OfChunk, Row),
      when(WithOffset), feed(ToProductMinus, At.betas, OfElements, Row), EndWhen,
      save(V, Fixed, FromSum, Row),
    next(Chunks)
  };

  localparam PlainBroadcast = {
    copy(At.party, Fixed, At.witness, Fixed, P.witness),
    copy(At.party + P.share_a, Fixed, At.alphas, OfElements, P.elements),
    copy(At.party + P.share_b, Fixed, At.betas, OfElements, P.elements),
    BeginPlain, BeginSyndrome, ComputeAlpha, ComputeBeta, EndPlain,
    copy(At.alphas, OfElements, Alpha, Fixed, P.elements),
    copy(At.betas, OfElements, Beta, Fixed, P.elements)
  };

  // Beta comes last, as it alone waits for the syndrome.
  localparam PartyComputation = {
    BeginSyndrome, only(FullEvaluates), Weights, EndOnly, ComputeAlpha, ComputeV, ComputeBeta
  };

  // A verifier that knows side 1 gets side 0's broadcast as the rest of the plain one.
  localparam OtherSide = {
    for_each(Chunks),
      feed(ToSum, At.alphas, OfElements, Row), feed(ToSumMinus, Alpha, OfChunk, Row),
      save(Alpha, OfChunk, FromSum, Row),
      feed(ToSum, At.betas, OfElements, Row), feed(ToSumMinus, Beta, OfChunk, Row),
      save(Beta, OfChunk, FromSum, Row),
    next(Chunks),
    only(Prime), ClearSum, feed(ToSumMinus, V, Fixed, Row), save(V, Fixed, FromSum, Row), EndOnly
  };

  // Broadcasts go straight into h2, or wait in the transcript while SaMO needs the sponge.
  localparam sink_e ToTranscript = Fast ? ToChain : ToStore;
  localparam instruction_t AppendPlain = append(At.transcript, P.elements);
  localparam Parties = {
    only(!FullEvaluates), Weights, EndOnly,
    only(!Fast), AppendPlain, EndOnly, feed(ToTranscript, At.alphas, OfElements, P.elements),
    only(!Fast), AppendPlain, EndOnly, feed(ToTranscript, At.betas, OfElements, P.elements),
    for_each(Eight),
      seek(At.party, Fixed), move(ToStore, FromShares, 0, OfDimension, P.share),
      PartyComputation, when(WithOffset), OtherSide, EndWhen,
      only(!Fast), append(At.transcript, P.broadcast), EndOnly,
      feed(ToTranscript, At.broadcast, Fixed, P.broadcast),
    next(Eight)
  };

  localparam BeginH2 = {
    take(ToLength, FromInput, 4), literal(ToLongHash, 2, 1), take(ToLongHash, FromMessage, 0),
    feed(ToLongHash, At.signature, Fixed, P.digest), feed(ToLongHash, At.h1, Fixed, P.digest)
  };
  localparam EndH2 = {squeeze(ToLongHash, RawToStore, At.h2, Fixed, P.digest), settle(0)};
  localparam Hash2 = {BeginH2, feed(ToHash, At.transcript, Fixed, At.size - At.transcript), EndH2};

  // ---- The ends of signing and of verification ----

  localparam ReadSigningInputs = {
    save(At.key, Fixed, FromInput, P.secret_key), save(At.signature, Fixed, FromInput, P.digest),
    save(At.roots, Fixed, FromInput, P.tau * P.seed)
  };

  localparam SiblingPath = {
    for_each(Eight),
      select(NodeAboveHidden), ExpandNode, select(NodeBesideHidden),
      copy(At.paths, OfPath, 0, OfNode, P.seed),
    next(Eight)
  };

  // Both forms of the commitment, with aux and without, so that the time is the same for any leaf.
  localparam Recommit = {
    only(V10), ExpandLeaf, settle(0), EndOnly,
    BeginCommitment, squeeze(ToHash, RawToStore, At.commitments, Fixed, P.digest),
    BeginCommitment, HashAux,
    squeeze(ToHash, RawToStore, At.commitments + P.digest, Fixed, P.digest)
  };

  localparam Open = {
    copy(At.signed_h2, Fixed, At.h2, Fixed, P.digest), ViewChallenge,
    for_each(Repetitions),
      ReadHidden, SiblingPath, select(NodeHidden), only(Fast), Recommit, EndOnly,
      copy(At.opened, OfOpened, At.commitments, Fast ? OfLastHidden : OfCommitment, P.digest),
      seek(At.aux, OfAux), move(ToStore, FromShown, At.aux, OfAux, P.aux),
    next(Repetitions),
    feed(ToOutput, At.signature, Fixed, P.signature)
  };

  localparam ReadSignature = {
    save(At.key, Fixed, FromInput, P.public_key),
    literal(ToExpected, P.signature, 4), take(ToMatch, FromInput, 4),
    save(At.signature, Fixed, FromInput, P.signature),
    save(At.roots, Fixed, FromLiteral, P.tau * P.seed),
    only(Prime),
      feed(ToElements, At.y, Fixed, P.syndrome),
      feed(ToElements, At.aux, Fixed, P.tau * P.aux + 2 * Challenges),
    EndOnly,
    ViewChallenge
  };

  localparam Judge = {
    feed(ToExpected, At.signed_h2, Fixed, P.digest), feed(ToMatch, At.h2, Fixed, P.digest),
    take(ToOutput, FromVerdict, 4)
  };

  // ---- Whole programs ----

  localparam FastProgram = {
    when(Generating), Keygen, EndWhen,
    when(Signing), ReadSigningInputs, Otherwise, ReadSignature, EndWhen,
    ExpandMatrix, settle(0), CommitDepthFirst, MpcChallenge, BeginH2,
    for_each(Repetitions),
      LoadPoints, when(Signing), PlainBroadcast, Otherwise, ReadHidden, EndWhen, Parties,
    next(Repetitions),
    EndH2, when(Signing), Open, Otherwise, Judge, EndWhen, Halt
  };

  localparam Offline = {
    ReadSigningInputs, CommitStored, MpcChallenge,
    for_each(Repetitions), LoadPoints, PlainBroadcast, next(Repetitions), Halt
  };

  localparam Online = {
    for_each(Repetitions), LoadPoints, Parties, next(Repetitions), Hash2, Open, Halt
  };

  localparam Verify = {
    ReadSignature, ExpandMatrix, settle(0), CommitStored, MpcChallenge,
    for_each(Repetitions), LoadPoints, ReadHidden, Parties, next(Repetitions), Hash2, Judge, Halt
  };

  // ---- The paper's modules, each between its inputs and its results ----

  localparam instruction_t InputToXof = take(ToXof, FromInput, P.seed);
  localparam ReadTreeInputs = {
    save(At.signature, Fixed, FromInput, P.digest), save(At.roots, Fixed, FromInput, P.seed)
  };
  localparam ReadPartyInputs = {
    save(At.key, Fixed, FromInput, P.secret_key), save(At.party, Fixed, FromInput, P.share),
    save(At.r, Fixed, FromInput, P.elements), save(At.epsilon, Fixed, FromInput, P.elements),
    save(At.alphas, Fixed, FromInput, P.elements), save(At.betas, Fixed, FromInput, P.elements),
    LoadPoints
  };

  localparam ShakeAlone = {
    InputToXof, squeeze(ToXof, RawToStore, At.h1, Fixed, P.digest), settle(0),
    feed(ToOutput, At.h1, Fixed, P.digest), Halt
  };
  localparam SampleElementsAlone = {
    InputToXof, squeeze(ToXof, DrawToStore, At.party, Fixed, P.share), settle(0),
    feed(ToOutput, At.party, Fixed, P.share), Halt
  };
  localparam MpcChallengeAlone = {
    save(At.h1, Fixed, FromInput, P.digest), MpcChallenge,
    feed(ToOutput, At.r, Fixed, 2 * Challenges), Halt
  };
  localparam ViewChallengeAlone = {
    save(At.signed_h2, Fixed, FromInput, P.digest), ViewChallenge,
    feed(ToOutput, At.view, Fixed, 8 * P.tau), Halt
  };
  localparam SiblingPathAlone = {
    ReadTreeInputs, take(ToHidden, FromInput, 1), SiblingPath,
    feed(ToOutput, At.paths, Fixed, 8 * P.seed), Halt
  };
  localparam Hash2Alone = {
    save(At.signature, Fixed, FromInput, P.digest), save(At.h1, Fixed, FromInput, P.digest),
    save(At.transcript, Fixed, FromInput, At.size - At.transcript), Hash2,
    feed(ToOutput, At.h2, Fixed, P.digest), Halt
  };
  localparam TreePrgAlone = {
    ReadTreeInputs, TreePrg, feed(ToOutput, At.nodes + 256 * P.seed, Fixed, 256 * P.seed), Halt
  };
  localparam SampleWitnessAlone = {
    save(At.roots, Fixed, FromInput, P.seed), SampleWitness, SavePolynomials,
    feed(ToOutput, At.witness, Fixed, P.witness), Halt
  };
  localparam SyndromeAlone = {
    save(At.key, Fixed, FromInput, P.seed), take(ToSyndrome, FromInput, 4 * words(P.syndrome)),
    save(At.solution, Fixed, FromInput, P.k), ExpandMatrix, only(!Samo), settle(0), EndOnly,
    feed(ToScalarsPlus, At.solution, Fixed, P.k), take(ToOutput, FromSyndrome, P.syndrome), Halt
  };
  localparam EvaluateAlone = {
    take(ToPoints, FromInput, Row), save(At.solution, Fixed, FromInput, P.points), ClearSum,
    feed(ToCoefficients, At.solution, Fixed, P.points), take(ToOutput, FromSum, Row), Halt
  };
  localparam PlainBroadcastAlone = {
    ReadPartyInputs, PlainBroadcast, feed(ToOutput, At.broadcast, Fixed, 2 * P.elements), Halt
  };
  localparam PartyComputationAlone = {
    ReadPartyInputs, only(!FullEvaluates), Weights, EndOnly, PartyComputation,
    feed(ToOutput, At.broadcast, Fixed, P.broadcast), Halt
  };
  // verilator lint_on UNUSEDPARAM

  function automatic listing_t listing();
    case (Role)
      RoleFast: return listing_t'(FastProgram);
      RoleKeygen: return listing_t'(Keygen);
      RoleOffline: return listing_t'(Offline);
      RoleOnline: return listing_t'(Online);
      RoleVerify: return listing_t'(Verify);
      RoleShake: return listing_t'(ShakeAlone);
      RoleSampleElements: return listing_t'(SampleElementsAlone);
      RoleMpcChallenge: return listing_t'(MpcChallengeAlone);
      RoleViewChallenge: return listing_t'(ViewChallengeAlone);
      RoleSiblingPath: return listing_t'(SiblingPathAlone);
      RoleHash2: return listing_t'(Hash2Alone);
      RoleTreePrg: return listing_t'(TreePrgAlone);
      RoleSampleWitness: return listing_t'(SampleWitnessAlone);
      RoleSyndromeSftm, RoleSyndromeSamo: return listing_t'(SyndromeAlone);
      RoleEvaluate: return listing_t'(EvaluateAlone);
      RolePlainBroadcast: return listing_t'(PlainBroadcastAlone);
      RolePartyComputation: return listing_t'(PartyComputationAlone);
      default: return listing_t'(Halt);
    endcase
  endfunction

  sdith_rom #(.Listing(listing())) u_rom (.clk_i, .read_i, .counter_i, .instruction_o);

`ifndef SYNTHESIS
  initial assert (At.size <= 2 ** $bits(address_t) && $bits(FastProgram) <= ListingBits);
`endif
endmodule
