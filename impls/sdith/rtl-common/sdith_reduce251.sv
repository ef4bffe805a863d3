// Values of up to 20 bits mod 251, by folding twice with 2^8 = 5 and 2^16 = 25.
module sdith_reduce251 #(
  parameter int Lanes = 1,
  parameter int Cycles = 1  // or 2, with a register between the folds
) (
  input  logic                   clk_i,
  input  logic [Cycles-1:0]      valid_i,  // bit n: the values came n cycles ago
  input  logic [Lanes-1:0][19:0] value_i,
  output logic [Lanes-1:0][7:0]  residue_o
);
  // At most 1,905.
  function automatic logic [10:0] fold(logic [19:0] value);
    return 11'(value[7:0]) + 11'(value[15:8]) + 11'({value[15:8], 2'b00}) +
        11'(value[19:16]) + 11'({value[19:16], 3'b000}) + 11'({value[19:16], 4'b0000});
  endfunction

  // The second fold is at most 290, and reaches 251 exactly if 5 more carry out of a byte.
  function automatic logic [7:0] finish(logic [10:0] once);
    logic [7:0] twice;
    logic [8:0] wrapped;
    twice = once[7:0] + 8'(once[10:8]) + 8'({once[10:8], 2'b00});
    wrapped = 9'(once[7:0]) + 9'(once[10:8]) + 9'({once[10:8], 2'b00}) + 9'd5;
    return wrapped[8] ? wrapped[7:0] : twice;
  endfunction

  logic [Lanes-1:0][10:0] once_q;

  always_ff @(posedge clk_i) begin
    if (valid_i[Cycles-1]) begin
      for (int i = 0; i < Lanes; i++) begin
        residue_o[i] <= finish(Cycles == 2 ? once_q[i] : fold(value_i[i]));
      end
    end
    if (Cycles == 2 && valid_i[0]) for (int i = 0; i < Lanes; i++) once_q[i] <= fold(value_i[i]);
  end
endmodule
