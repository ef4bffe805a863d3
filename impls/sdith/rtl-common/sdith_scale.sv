// Multiplies each byte of a word by one base element, and carries a tag alongside.
// It takes scale_cycles(Prime): 1 or 2 over GF(256), 2 or 4 over GF(251).
module sdith_scale
  import sdith_design_pkg::*;
  import sdith_field_pkg::*;
#(
  parameter bit Prime = 1'b0,
  parameter int Bytes = 1,  // 1, or a multiple of 4
  parameter int TagBits = 1
) (
  input  logic                  clk_i,
  input  logic                  rst_i,
  input  logic                  valid_i,
  input  logic [7:0]            scalar_i,
  input  logic [Bytes-1:0][7:0] word_i,
  input  logic [TagBits-1:0]    tag_i,
  output logic                  valid_o,
  output logic [Bytes-1:0][7:0] word_o,
  output logic [TagBits-1:0]    tag_o,
  output logic                  busy_o
);
  localparam int Cycles = scale_cycles(Prime);
  localparam bit Deep = Cycles == (Prime ? 4 : 2);  // the operands are registered first

  logic [Cycles:0] valid;
  logic [7:0] scalar, scalar_q;
  logic [Bytes-1:0][7:0] word, word_q;
  logic multiplies;

  sdith_stages #(.Cycles(Cycles), .TagBits(TagBits)) u_stages (
    .clk_i, .rst_i, .valid_i, .tag_i, .valid_o(valid), .tag_o, .busy_o
  );
  assign valid_o = valid[Cycles];

  always_ff @(posedge clk_i) if (valid[0]) {scalar_q, word_q} <= {scalar_i, word_i};
  assign scalar = Deep ? scalar_q : scalar_i;
  assign word = Deep ? word_q : word_i;
  assign multiplies = Deep ? valid[1] : valid[0];

  if (Prime) begin : gen_gf251
    logic [Bytes-1:0][19:0] product_q;
    always_ff @(posedge clk_i) begin
      if (multiplies) begin
        for (int i = 0; i < Bytes; i++) product_q[i] <= {4'b0, 16'(scalar) * 16'(word[i])};
      end
    end
    sdith_reduce251 #(.Lanes(Bytes), .Cycles(Cycles / 2)) u_reduce (
      .clk_i, .valid_i(valid[Cycles-1:Cycles/2]), .value_i(product_q), .residue_o(word_o)
    );
  end else if (Bytes == 1) begin : gen_byte
    always_ff @(posedge clk_i) if (multiplies) word_o <= multiply256(scalar, word);
  end else begin : gen_words
    always_ff @(posedge clk_i) begin
      if (multiplies) begin
        for (int i = 0; i < Bytes; i += 4) word_o[i+:4] <= scale256(scalar, word[i+:4]);
      end
    end
  end
endmodule
