// Steps through the program and keeps its counters: nonces, the entry of A, and attempts.
module dilithium_sequencer
  import dilithium_pkg::*;
  import dilithium_program_pkg::*;
#(
  parameter bit          EarlyMask   = 1'b1,
  parameter bit          Segmented   = 1'b1,
  parameter int unsigned MaxAttempts = 1024
) (
  input logic     clk_i,
  input logic     rst_i,
  input command_e command_i,
  input level_e   level_i,
  input logic     ml_dsa_i,
  input logic     failed_i,
  input logic     rejected_i,
  input logic     hashing_i,
  input logic     feeding_i,
  input logic     transforming_i,

  // An instruction is current for at least a cycle before run_o rises, which lasts up to done_i.
  output logic       run_o,
  output op_e        op_o,
  output logic [3:0] argument_o,
  input  logic       done_i,

  output logic [15:0] suffix_o,
  output logic        has_suffix_o,
  output logic [3:0]  nonce_o,  // its low bits
  output logic [2:0]  first_o,
  output logic [2:0]  last_o,
  output logic [2:0]  vector_slot_o,
  output logic        new_attempt_o,
  output logic        give_up_o
);

  params_t params;
  logic    unused_params;
  assign params        = params_of(level_i);
  assign unused_params = ^params;

  // Polynomial n of y, counted over all attempts, takes slot n mod 8 of the vector memory. As
  // l < 8, there is always room for the next attempt's first.
  logic [15:0] nonce_q;
  logic [2:0] slot_q, row_q, column_q;
  logic [$clog2(MaxAttempts+1)-1:0] attempts_q;

  instruction_t instruction_q;
  routine_e routine_q;
  logic [4:0] next_step_q;
  logic holds, waits, out_of_turn, jumps, finished, has_message, key_given;

  // Conditions have no time for sums. Neither is tested straight after its terms change.
  logic [3:0] secrets_q;
  logic [2:0] end_slot_q;

  always_ff @(posedge clk_i) begin
    secrets_q  <= params.k + 4'(params.l);
    end_slot_q <= vector_slot_o + params.l;
  end

  assign has_message = command_i inside
      {CommandSign, CommandSignCached, CommandVerify, CommandVerifyCached};
  assign key_given = command_i inside
      {CommandSign, CommandLoadSecretKey, CommandVerify, CommandLoadPublicKey};

  always_comb begin
    unique case (instruction_q.condition)
      IfKeygen: holds = command_i == CommandKeygen;
      IfSigning: holds = command_i inside {CommandSign, CommandSignCached, CommandLoadSecretKey};
      IfVerifying: begin
        holds = command_i inside {CommandVerify, CommandVerifyCached, CommandLoadPublicKey};
      end
      IfKeyGiven: holds = key_given;
      IfMessage: holds = has_message;
      IfNoMessage: holds = !has_message;
      IfHedged: holds = has_message && ml_dsa_i;
      IfFailed: holds = failed_i;
      // All secrets but the newest are complete. Two are sampled for each one transformed.
      IfSecretDue: holds = slot_q < params.l && nonce_q[3:0] > (slot_q == 0 ? 1 : {slot_q, 1'b0});
      IfMoreSecrets: holds = nonce_q[3:0] != secrets_q;
      IfMoreEntries: holds = {row_q, column_q} != '0;
      IfNoMaskWaits: holds = nonce_q[0] == slot_q[0];
      IfMoreMasks: holds = slot_q != end_slot_q;
      IfEarlyMask: holds = EarlyMask;
      IfAccepted: holds = !rejected_i;
      default: holds = 1'b1;
    endcase
  end

  assign op_o       = instruction_q.op;
  assign argument_o = instruction_q.argument;
  assign waits      = (instruction_q.await & {transforming_i, hashing_i}) != '0 || out_of_turn;
  assign jumps      = holds && op_o == OpJump;
  assign finished   = run_o && done_i;

  // Without segments, hashing starts only when no other stream is under way.
  assign out_of_turn = !Segmented &&
      (op_o == OpFollow ? transforming_i : op_o == OpAbsorb && (hashing_i || feeding_i));

  always_ff @(posedge clk_i) begin
    run_o <= run_o ? !done_i : holds && !waits && !jumps;
    if (run_o ? done_i : !waits && (jumps || !holds)) begin
      if (!run_o && jumps) begin
        routine_q     <= routine_e'(argument_o);
        next_step_q   <= 5'd1;
        instruction_q <= instruction_at(routine_e'(argument_o), '0);
      end else begin
        next_step_q   <= next_step_q + 5'd1;
        instruction_q <= instruction_at(routine_q, next_step_q);
      end
    end
    if (rst_i) begin
      run_o         <= 1'b0;
      routine_q     <= Idle;
      next_step_q   <= 5'd1;
      instruction_q <= instruction_at(Idle, '0);
    end
  end

  always_comb begin
    has_suffix_o = 1'b1;
    suffix_o     = nonce_q;
    unique case (suffix_e'(argument_o))
      SuffixDimensions: {has_suffix_o, suffix_o} = {ml_dsa_i, 8'(params.l), 8'(params.k)};
      SuffixEntry:      suffix_o = {8'(row_q), 8'(column_q)};
      SuffixNonce:      suffix_o = nonce_q;
      default:          has_suffix_o = 1'b0;
    endcase

    first_o = '0;
    unique case (job_e'(argument_o))
      JobSecret, JobMask:          {first_o, last_o} = {slot_q, slot_q};
      JobChallenge:                last_o = '0;
      JobKeyS1, JobResponse, JobZ: last_o = params.l - 3'd1;
      default:                     last_o = 3'(params.k - 4'd1);
    endcase
  end

  assign nonce_o       = nonce_q[3:0];
  assign new_attempt_o = op_o == OpTakeCommand || op_o == OpRetry;
  assign give_up_o     = op_o == OpRetry && 32'(attempts_q) == MaxAttempts - 1;

  always_ff @(posedge clk_i) begin
    if (op_o == OpTakeCommand) begin
      {nonce_q, slot_q, vector_slot_o, row_q, column_q, attempts_q} <= '0;
    end else if (finished) begin
      unique case (op_o)
        OpSampleSecret: nonce_q <= nonce_q + 16'd1;
        OpSqueeze: if (argument_o == RegionMask) nonce_q <= nonce_q + 16'd1;
        OpTransform: if (argument_o inside {JobSecret, JobMask}) slot_q <= slot_q + 3'd1;
        OpSampleMatrix: begin
          column_q <= column_q + 3'd1;
          if (column_q + 3'd1 == params.l) begin
            column_q <= '0;
            row_q    <= 4'(row_q) + 4'd1 == params.k ? '0 : row_q + 3'd1;
          end
        end
        OpRetry: begin
          vector_slot_o <= end_slot_q;
          attempts_q    <= attempts_q + 1'b1;
        end
        default: ;
      endcase
    end
  end

endmodule
