// The pipelined multiplier of the extension field: (e0 + e1 X) + (e2 + e3 X) Z, low byte first.
// It takes multiplier_cycles(Prime).
module sdith_multiplier
  import sdith_design_pkg::*;
#(
  parameter bit Prime = 1'b0,
  parameter int TagBits = 1
) (
  input  logic               clk_i,
  input  logic               rst_i,
  input  logic               valid_i,
  input  logic [31:0]        a_i,
  input  logic [31:0]        b_i,
  input  logic [TagBits-1:0] tag_i,
  output logic               valid_o,
  output logic [31:0]        product_o,
  output logic [TagBits-1:0] tag_o,
  output logic               busy_o
);
  localparam int Cycles = multiplier_cycles(Prime);

  logic [Cycles:0] valid;

  sdith_stages #(.Cycles(Cycles), .TagBits(TagBits)) u_stages (
    .clk_i, .rst_i, .valid_i, .tag_i, .valid_o(valid), .tag_o, .busy_o
  );
  assign valid_o = valid[Cycles];

  if (Prime) begin : gen_gf251
    sdith_multiplier251 #(.Cycles(Cycles)) u_field (
      .clk_i, .valid_i(valid[Cycles-1:0]), .a_i, .b_i, .product_o
    );
  end else begin : gen_gf256
    sdith_multiplier256 #(.Cycles(Cycles)) u_field (
      .clk_i, .valid_i(valid[Cycles-1:0]), .a_i, .b_i, .product_o
    );
  end
endmodule
