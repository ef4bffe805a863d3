// Base-field arithmetic. A word holds four base elements, or one element of the extension field.
// GF(251) operands must be below 251, and then so are the results.
package sdith_field_pkg;

  function automatic logic [7:0] add(bit prime, logic [7:0] a, logic [7:0] b);
    logic [8:0] wrapped;  // carries out of a byte exactly if the sum reaches 251
    if (!prime) return a ^ b;
    wrapped = 9'(a) + 9'(b) + 9'd5;
    return wrapped[8] ? wrapped[7:0] : a + b;
  endfunction

  function automatic logic [7:0] negate(bit prime, logic [7:0] a);
    return prime && a != '0 ? 8'd251 - a : a;
  endfunction

  function automatic logic [31:0] add_word(bit prime, logic [31:0] a, logic [31:0] b);
    if (!prime) return a ^ b;
    return {add(1'b1, a[31:24], b[31:24]), add(1'b1, a[23:16], b[23:16]),
            add(1'b1, a[15:8], b[15:8]), add(1'b1, a[7:0], b[7:0])};
  endfunction

  function automatic logic [31:0] negate_word(bit prime, logic [31:0] a);
    if (!prime) return a;
    return {negate(1'b1, a[31:24]), negate(1'b1, a[23:16]), negate(1'b1, a[15:8]),
            negate(1'b1, a[7:0])};
  endfunction

  // Multiplication by x modulo x^8 + x^4 + x^3 + x + 1.
  function automatic logic [7:0] times_x(logic [7:0] a);
    return {a[6:0], 1'b0} ^ (8'h1b & {8{a[7]}});
  endfunction

  // The eight terms are summed as a tree, which synthesis would not make of a chain.
  function automatic logic [7:0] multiply256(logic [7:0] a, logic [7:0] b);
    logic [63:0] terms;
    logic [7:0] multiple;
    multiple = a;
    for (int i = 0; i < 8; i++) begin
      terms[8*i+:8] = multiple & {8{b[i]}};
      multiple = times_x(multiple);
    end
    terms[31:0] ^= terms[63:32];
    terms[15:0] ^= terms[31:16];
    return terms[7:0] ^ terms[15:8];
  endfunction

  // Four products that share the multiples of one scalar.
  function automatic logic [31:0] scale256(logic [7:0] scalar, logic [31:0] word);
    logic [31:0] term[8], mask;
    logic [7:0] multiple;
    multiple = scalar;
    for (int i = 0; i < 8; i++) begin
      mask = (word >> i) & 32'h0101_0101;  // bit i of each byte, spread over that byte
      mask |= mask << 1;
      mask |= mask << 2;
      mask |= mask << 4;
      term[i] = mask & {4{multiple}};
      multiple = times_x(multiple);
    end
    return ((term[0] ^ term[1]) ^ (term[2] ^ term[3])) ^
        ((term[4] ^ term[5]) ^ (term[6] ^ term[7]));
  endfunction

endpackage
