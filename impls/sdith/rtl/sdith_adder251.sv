// a + b mod 251, or a + 2 b in the Doubled lanes, in three cycles: the integer sum, its quotient
// by 251, and the remainder. Only sdith/rtl-paper uses it.
module sdith_adder251 #(
  parameter int Lanes = 1,
  parameter logic [Lanes-1:0] Doubled = '0
) (
  input  logic                  clk_i,
  input  logic [2:0]            valid_i,  // bit n: operands came n cycles ago
  input  logic [Lanes-1:0][7:0] a_i,
  input  logic [Lanes-1:0][7:0] b_i,
  output logic [Lanes-1:0][7:0] sum_o
);
  logic [Lanes-1:0][9:0] whole_q;
  logic [Lanes-1:0][7:0] low_byte_q;
  logic [Lanes-1:0][1:0] quotient_q;

  always_ff @(posedge clk_i) begin
    if (valid_i[2]) begin  // -251 = 5 mod 2^8
      for (int i = 0; i < Lanes; i++) sum_o[i] <= low_byte_q[i] + 8'({2{quotient_q[i]}});
    end
    if (valid_i[1]) begin
      for (int i = 0; i < Lanes; i++) begin
        low_byte_q[i] <= whole_q[i][7:0];
        quotient_q[i] <= whole_q[i] >= 10'd502 ? 2'd2 : 2'(whole_q[i] >= 10'd251);
      end
    end
    if (valid_i[0]) begin
      for (int i = 0; i < Lanes; i++) whole_q[i] <= 10'(a_i[i]) + (10'(b_i[i]) << Doubled[i]);
    end
  end
endmodule
