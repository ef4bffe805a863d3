// HintBitUnpack (FIPS 204, Algorithm 21): from the end of a signature to a bit per coefficient.
// It always runs to its end, and pulses malformed_o for each rule that is broken.
module dilithium_hint_decoder
  import dilithium_pkg::*;
(
  input logic   clk_i,
  input logic   rst_i,
  input level_e level_i,
  input logic   active_i,  // until done_o

  output logic   loading_o,  // takes every word offered
  input  logic   in_valid_i,
  input  word_t  in_data_i,
  input  logic   in_last_i,
  output write_t write_o,
  output logic   malformed_o,
  output logic   done_o
);

  params_t params;
  logic    unused_params;
  assign params        = params_of(level_i);
  assign unused_params = ^params;

  typedef enum logic [2:0] {
    Load,
    ReadCount,
    ReadPosition,
    Place,
    CheckPadding
  } state_e;

  state_e state_q;
  word_t encoded[16];
  logic [7:0][7:0] bytes;
  logic [7:0] byte_read, count_q, position_q;
  logic [8:0] floor_q;  // the least position that may come next
  logic [6:0] index_q, count_address_q, byte_address;
  logic [4:0] word_q;  // being loaded, then being filled
  word_t bits_q;
  logic pending, belongs;

  assign loading_o    = active_i && state_q == Load;
  assign byte_address = state_q == ReadCount ? count_address_q : index_q;
  assign bytes        = encoded[byte_address[6:3]];
  assign byte_read    = bytes[byte_address[2:0]];
  assign pending      = 8'(index_q) < count_q && index_q < params.omega;
  assign belongs      = pending && position_q[7:6] == word_q[1:0];
  assign done_o       = state_q == CheckPadding && index_q == params.omega;
  assign write_o = '{
          valid: state_q == Place && !belongs,
          address: HintBitsAddress + 10'(word_q),
          data: bits_q
      };

  always_ff @(posedge clk_i) if (loading_o && in_valid_i) encoded[word_q[3:0]] <= in_data_i;

  always_ff @(posedge clk_i) begin
    if (state_q != ReadPosition && !(state_q == Place && belongs)) bits_q <= '0;
    else if (state_q == Place) bits_q <= bits_q | 64'd1 << position_q[5:0];
  end

  always_ff @(posedge clk_i) begin
    malformed_o <= 1'b0;
    unique case (state_q)
      Load: begin
        count_address_q <= params.omega;
        if (in_valid_i) word_q <= in_last_i ? '0 : word_q + 5'd1;
        if (in_valid_i && in_last_i) state_q <= ReadCount;
      end
      ReadCount: begin
        count_address_q <= count_address_q + 7'd1;
        count_q <= byte_read;
        floor_q <= '0;
        state_q <= ReadPosition;
      end
      ReadPosition: begin
        position_q <= byte_read;
        state_q    <= Place;
      end
      Place: begin
        if (belongs) begin
          malformed_o <= 9'(position_q) < floor_q;
          floor_q     <= 9'(position_q) + 9'd1;
          index_q     <= index_q + 7'd1;
          state_q     <= ReadPosition;
        end else begin
          word_q <= word_q + 5'd1;
          if (word_q[1:0] == '1) begin
            // Catches a count that falls or exceeds omega, and a position left in an earlier word.
            malformed_o <= 8'(index_q) != count_q;
            state_q     <= 4'(word_q[4:2]) + 4'd1 == params.k ? CheckPadding : ReadCount;
          end
        end
      end
      default: begin
        malformed_o <= !done_o && byte_read != '0;
        index_q     <= index_q + 7'd1;
      end
    endcase
    if (rst_i || !active_i || done_o) begin
      state_q     <= Load;
      word_q      <= '0;
      index_q     <= '0;
      malformed_o <= 1'b0;
    end
  end

endmodule
