// HintBitPack (FIPS 204, Algorithm 20): from a bit per coefficient, at most omega of them set, to
// the end of the signature, a byte a cycle.
module dilithium_hint_encoder
  import dilithium_pkg::*;
(
  input logic   clk_i,
  input logic   rst_i,
  input level_e level_i,
  input logic   active_i,  // until done_o

  input  logic   in_valid_i,
  input  word_t  in_data_i,
  output logic   in_ready_o,
  output write_t write_o,
  output logic   done_o
);

  params_t params;
  logic    unused_params;
  assign params        = params_of(level_i);
  assign unused_params = ^params;

  word_t bits_q;
  logic [5:0] words_q;
  logic [6:0] length_q, counts[8];
  logic [7:0][7:0] bytes_q;
  logic [7:0] next_byte;
  logic [4:0] word_index;
  logic [6:0] count_index;
  logic emit, write_q, fresh_q, has_bits_q;

  // A tree, so that it takes six steps where a chain would take 64.
  function automatic logic [5:0] lowest_of(word_t bits);
    logic [63:0][5:0] place;
    word_t any = bits;
    for (int i = 0; i < 64; i++) place[i] = 6'(i);
    for (int width = 32; width > 0; width /= 2) begin
      for (int i = 0; i < width; i++) begin
        place[i] = any[2*i] ? place[2*i] : place[2*i+1];
        any[i]   = any[2*i] || any[2*i+1];
      end
    end
    return place[0];
  endfunction

  function automatic logic has_two(word_t bits);
    word_t any = bits, two = '0;
    for (int width = 32; width > 0; width /= 2) begin
      for (int i = 0; i < width; i++) begin
        two[i] = two[2*i] || two[2*i+1] || (any[2*i] && any[2*i+1]);
        any[i] = any[2*i] || any[2*i+1];
      end
    end
    return two[0];
  endfunction

  assign word_index  = words_q[4:0] - 5'd1;
  assign count_index = length_q - params.omega;
  assign in_ready_o  = active_i && !has_bits_q;
  assign emit        = active_i && !done_o && (has_bits_q || words_q == {params.k, 2'b0});

  always_comb begin
    if (has_bits_q) next_byte = {word_index[1:0], lowest_of(bits_q)};
    else if (count_index < 7'(params.k)) next_byte = 8'(counts[count_index[2:0]]);
    else next_byte = '0;
  end

  // A polynomial's count is rewritten for as long as its words are scanned. `fresh_q` covers
  // a last word that is empty.
  always_ff @(posedge clk_i) begin
    if (has_bits_q || words_q != {params.k, 2'b0} || fresh_q) begin
      counts[word_index[4:2]] <= length_q + 7'(has_bits_q);
    end
  end

  always_ff @(posedge clk_i) begin
    write_q <= emit && length_q[2:0] == '1;
    fresh_q <= in_valid_i && in_ready_o;
    if (in_valid_i && in_ready_o) begin
      bits_q     <= in_data_i;
      has_bits_q <= in_data_i != '0;
      words_q    <= words_q + 6'd1;
    end else if (emit) begin
      bits_q     <= bits_q & (bits_q - 64'd1);
      has_bits_q <= has_bits_q && has_two(bits_q);
      bytes_q    <= {next_byte, bytes_q[7:1]};
      length_q   <= length_q + 7'd1;
    end
    if (rst_i || !active_i) {has_bits_q, words_q, length_q, write_q} <= '0;
  end

  assign write_o = '{
          valid: write_q,
          address: params.hint_address + 10'(length_q[6:3]) - 10'd1,
          data: bytes_q
      };
  assign done_o = write_q && 10'(length_q[6:3]) == params.hint_words;

endmodule
