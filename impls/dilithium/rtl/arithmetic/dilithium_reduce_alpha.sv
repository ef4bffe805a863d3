// Divides a coefficient by a constant 2 gamma2. The bits from 2^LowBits up fold to their residue,
// one LUT deep, which leaves less than twice the modulus for a conditional subtraction.
module dilithium_reduce_alpha
  import dilithium_pkg::*;
#(
  parameter int unsigned Modulus = 2 * Gamma2Small
) (
  input  coeff_t      x_i,
  output logic [5:0]  quotient_o,
  output logic [18:0] remainder_o
);

  localparam int unsigned LowBits = $clog2(Modulus) - 1;
  localparam int unsigned Entries = 2 ** (23 - LowBits);

  typedef struct packed {
    logic [5:0]  quotient;
    logic [19:0] residue;
  } fold_t;

  fold_t plain_folds[Entries], lowered_folds[Entries];
  fold_t plain, lowered;

  for (genvar i = 0; i < Entries; i++) begin : gen_folds
    localparam int Quotient = (i << LowBits) / Modulus;
    localparam int Residue = (i << LowBits) % Modulus;
    assign plain_folds[i]   = {6'(Quotient), 20'(Residue)};
    assign lowered_folds[i] = {6'(Quotient + 1), 20'(Residue - Modulus)};
  end

  // The subtraction has its own table, so that it need not wait for the sum.
  always_comb begin
    plain   = plain_folds[x_i[22:LowBits]];
    lowered = lowered_folds[x_i[22:LowBits]];
    plain.residue += 20'(x_i[LowBits-1:0]);
    lowered.residue += 20'(x_i[LowBits-1:0]);
    quotient_o  = lowered.residue[19] ? plain.quotient : lowered.quotient;
    remainder_o = 19'(lowered.residue[19] ? plain.residue : lowered.residue);
  end

endmodule
