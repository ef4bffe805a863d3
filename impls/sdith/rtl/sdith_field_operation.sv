// One of the four field operations, as the cores use it, for sizing and timing alone.
// A base element is the low byte of its word.
module sdith_field_operation
  import sdith_design_pkg::*;
  import sdith_pkg::*;
  import sdith_field_pkg::*;
#(
  parameter int Set = 0,
  parameter bit Extension = 1'b0,
  parameter bit Multiply = 1'b0
) (
  input  logic        clk_i,
  input  logic        rst_i,
  input  logic        valid_i,
  input  logic [31:0] a_i,
  input  logic [31:0] b_i,
  output logic        valid_o,
  output logic [31:0] result_o
);
  localparam set_t P = describe(Set);

  // Only the paper's tower has adders with registers of their own.
  if (!Multiply && P.prime && multiplier_cycles(1'b1) == 13) begin : gen_pipelined_add
    localparam int Lanes = Extension ? 4 : 1;
    logic [8*Lanes-1:0] sum;
    logic [3:0] valid;
    logic unused_tag, unused_busy;
    sdith_stages #(.Cycles(3)) u_stages (
      .clk_i, .rst_i, .valid_i, .tag_i(1'b0), .valid_o(valid), .tag_o(unused_tag),
      .busy_o(unused_busy)
    );
    sdith_adder251 #(.Lanes(Lanes)) u_adder (
      .clk_i, .valid_i(valid[2:0]), .a_i(a_i[8*Lanes-1:0]), .b_i(b_i[8*Lanes-1:0]), .sum_o(sum)
    );
    assign {valid_o, result_o} = {valid[3], 32'(sum)};
  end else if (!Multiply) begin : gen_add
    assign valid_o = valid_i;
    assign result_o = Extension ? add_word(P.prime, a_i, b_i) :
        32'(add(P.prime, a_i[7:0], b_i[7:0]));
  end else if (Extension) begin : gen_extension
    logic unused_tag, unused_busy;
    sdith_multiplier #(.Prime(P.prime)) u_multiplier (
      .clk_i, .rst_i, .valid_i, .a_i, .b_i, .tag_i(1'b0),
      .valid_o, .product_o(result_o), .tag_o(unused_tag), .busy_o(unused_busy)
    );
  end else begin : gen_base
    logic unused_tag, unused_busy;
    sdith_scale #(.Prime(P.prime)) u_scale (
      .clk_i, .rst_i, .valid_i, .scalar_i(a_i[7:0]), .word_i(b_i[7:0]), .tag_i(1'b0),
      .valid_o, .word_o(result_o[7:0]), .tag_o(unused_tag), .busy_o(unused_busy)
    );
    assign result_o[31:8] = '0;
  end

  logic unused_inputs;
  assign unused_inputs = ^{clk_i, rst_i, a_i, b_i};
endmodule
