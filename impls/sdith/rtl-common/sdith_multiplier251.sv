// GF(251^4), with X^2 = 2 and Z^2 = X + 1. Sums of at most 10 * 250^2 < 2^20 are reduced once.
module sdith_multiplier251 #(
  parameter int Cycles = 3  // or 6, which uses a DSP's three registers and a slower reduction
) (
  input  logic              clk_i,
  input  logic [Cycles-1:0] valid_i,  // bit n: operands came n cycles ago
  input  logic [3:0][7:0]   a_i,
  input  logic [3:0][7:0]   b_i,
  output logic [3:0][7:0]   product_o
);
  localparam bit Deep = Cycles == 6;
  localparam int Multiplying = Deep ? 1 : 0;
  localparam int Summing = Deep ? 3 : 1;

  typedef logic [1:0][1:0][1:0][19:0] halves_t;  // by a's half, b's half and the power of X

  logic [3:0][7:0] a, b, a_q, b_q;
  logic [3:0][3:0][15:0] term_q;
  halves_t halves_q;
  logic [3:0][19:0] sum_q;

  assign {a, b} = Deep ? {a_q, b_q} : {a_i, b_i};

  function automatic halves_t products_of_halves();
    halves_t halves;
    for (int i = 0; i < 2; i++) begin
      for (int j = 0; j < 2; j++) begin
        halves[i][j][0] = 20'(term_q[2*i][2*j]) + (20'(term_q[2*i+1][2*j+1]) << 1);
        halves[i][j][1] = 20'(term_q[2*i][2*j+1]) + 20'(term_q[2*i+1][2*j]);
      end
    end
    return halves;
  endfunction

  always_ff @(posedge clk_i) begin
    if (valid_i[Summing]) begin
      automatic halves_t halves;
      halves = Deep ? halves_q : products_of_halves();
      sum_q[0] <= halves[0][0][0] + halves[1][1][0] + (halves[1][1][1] << 1);
      sum_q[1] <= halves[0][0][1] + halves[1][1][0] + halves[1][1][1];
      sum_q[2] <= halves[0][1][0] + halves[1][0][0];
      sum_q[3] <= halves[0][1][1] + halves[1][0][1];
    end
    if (Deep && valid_i[2]) halves_q <= products_of_halves();
    if (valid_i[Multiplying]) begin
      for (int i = 0; i < 4; i++) begin
        for (int j = 0; j < 4; j++) term_q[i][j] <= 16'(a[i]) * 16'(b[j]);
      end
    end
    if (valid_i[0]) {a_q, b_q} <= {a_i, b_i};
  end

  sdith_reduce251 #(.Lanes(4), .Cycles(Cycles - Summing - 1)) u_reduce (
    .clk_i, .valid_i(valid_i[Cycles-1:Summing+1]), .value_i(sum_q), .residue_o(product_o)
  );
endmodule
