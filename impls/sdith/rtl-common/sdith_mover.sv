// Carries out moves, a word each cycle and at any alignment: address the source, take its answer,
// then rotate the bytes into place behind those left over from earlier beats.
module sdith_mover
  import sdith_isa_pkg::*;
  import sdith_bus_pkg::*;
#(
  parameter bit Chained = 1'b0
) (
  input  logic           clk_i,
  input  logic           rst_i,
  input  logic           move_valid_i,    // a seek only while idle_o
  input  move_t          move_i,
  output logic           move_ready_o,
  output logic           idle_o,
  input  logic [31:0]    message_length_i,
  output read_t          read_o,
  output source_e        answering_o,     // which engine's answer read_word_i must be
  input  logic [31:0]    read_word_i,
  input  logic           hides_last_i,    // leaf 255
  input  logic [31:0]    store_word_i,
  input  logic           in_valid_i,
  input  logic [31:0]    in_word_i,
  output logic           in_ready_o,
  output beat_t          beat_o,
  output logic [3:0]     strobe_o,
  output logic [17:0]    word_address_o,
  output squeeze_words_t squeeze_words_o,
  input  logic           beat_ready_i
);
  typedef struct packed {
    sink_e          sink;
    logic [1:0]     lead;   // bytes of the source word to pass over
    logic [2:0]     count;  // bytes to take
    logic           last;
    logic           flush;  // send even an incomplete word
    squeeze_words_t squeeze_words;
  } piece_t;

  // Addressing the source. What decides `move_ready_o` is worked out a cycle ahead.
  move_t move_q;
  logic [31:0] left_q;
  logic [2:0] room_q;  // the bytes that the next piece can have
  logic [1:0] lead_q;
  logic active_q, bytewise_q, needs_flush_q, exhausted_q, flushing_q, short_message_q;

  piece_t asked_q;
  logic asked_valid_q, asked_input_q, answered_valid_q, deliverable, stepping, ending;
  address_t literal_q;

  assign in_ready_o = asked_input_q && deliverable;
  assign stepping = deliverable && (!asked_input_q || in_valid_i);
  assign ending = needs_flush_q ? flushing_q : exhausted_q;
  assign move_ready_o = !active_q || (stepping && ending);
  assign idle_o = !active_q && !asked_valid_q && !answered_valid_q && !beat_o.valid;
  assign read_o = {active_q && stepping && !flushing_q, move_q.source, move_q.address};

  // count <= most, for most <= 8, without a carry chain.
  function automatic logic at_most(logic [31:0] count, logic [3:0] most);
    logic [15:0] beyond;
    beyond = 16'hfffe << most;
    return count[31:4] == '0 && !beyond[count[3:0]];
  endfunction

  always_ff @(posedge clk_i) begin : addressing
    if (stepping) begin
      asked_valid_q <= active_q;
      asked_input_q <= 1'b0;
      if (active_q) begin
        automatic logic [2:0] count;
        count = flushing_q ? '0 : exhausted_q ? left_q[2:0] : room_q;
        asked_q <= '{
          sink: move_q.sink,
          lead: lead_q,
          count: count,
          last: move_q.sink <= ToChain ? move_q.ends_message : ending,
          flush: flushing_q || move_q.ends_message || move_q.sink >= ToCoefficients,
          squeeze_words: move_q.squeeze_words
        };
        asked_input_q <= move_q.source inside {FromInput, FromMessage} && count != '0;
        answering_o <= move_q.source;
        literal_q <= move_q.address;
        flushing_q <= needs_flush_q && exhausted_q && !flushing_q;
        if (ending) active_q <= 1'b0;
      end
    end

    if (active_q && !ending) begin
      if (stepping) begin
        left_q <= left_q - 32'(room_q);
        if (move_q.source != FromLiteral) move_q.address <= move_q.address + address_t'(room_q);
        if (move_q.source inside {FromStore, FromShown}) lead_q <= lead_q + room_q[1:0];
        room_q <= bytewise_q ? 3'd1 : 3'd4;
        exhausted_q <= at_most(left_q, bytewise_q ? 4'd2 : {room_q[2], !room_q[2], room_q[1:0]});
      end
    end else if (move_valid_i && (!active_q || stepping)) begin
      automatic logic [31:0] bytes;
      automatic logic [2:0] room;
      automatic logic [1:0] lead;
      automatic logic bytewise;
      bytes = move_i.source == FromMessage ? message_length_i : 32'(move_i.bytes);
      bytewise = move_i.sink >= ToCoefficients ||
          move_i.source inside {FromVanishing, FromS, FromQ, FromP};
      lead = move_i.source inside {FromStore, FromShown} ? move_i.address[1:0] : '0;
      room = bytewise ? 3'd1 : {lead == '0, ^lead, lead[0]};  // 4 - lead
      {move_q, left_q, room_q, lead_q, bytewise_q} <= {move_i, bytes, room, lead, bytewise};
      exhausted_q <= (move_i.source == FromMessage ? short_message_q : move_i.is_short) &&
          at_most(32'(bytes[2:0]), 4'(room));
      needs_flush_q <= move_i.sink inside {
        ToOutput, ToStore, ToSharesInit, ToSharesAdd, ToZero, ToElements
      };
      active_q <= !move_i.seek;
    end

    short_message_q <= message_length_i[31:3] == '0;
    if (rst_i) {active_q, flushing_q, asked_valid_q, asked_input_q} <= '0;
  end

  // Taking the answer, and planning where its bytes go behind those left over from earlier pieces.
  // The chained hash has left-over bytes of its own, since other moves come between its pieces.
  typedef struct packed {
    sink_e          sink;
    logic           last;
    logic [7:0]     slot;
    logic [3:0]     strobe;
    squeeze_words_t squeeze_words;
  } label_t;

  label_t label_q;
  logic [31:0] stored_q, other_q;  // the store answers too late to be chosen among the others
  logic [7:0] slot_q;
  logic [3:0] old_lanes_q, used_lanes_q;
  logic [1:0] fill_q, chain_fill_q, unwritten_q, turn_q;
  logic is_stored_q, chain_q, send_q;

  always_ff @(posedge clk_i) begin : answering
    if (deliverable) {answered_valid_q, send_q} <= '0;
    if (stepping && asked_valid_q) begin
      automatic logic [3:0] used_lanes;
      automatic logic [1:0] fill;
      automatic logic chain, send;
      chain = Chained && asked_q.sink == ToChain;
      fill = chain ? chain_fill_q : fill_q;
      used_lanes = ~(4'hf << asked_q.count << fill);
      send = used_lanes[3] || (asked_q.flush && used_lanes[0]);
      {answered_valid_q, send_q, chain_q, used_lanes_q} <= {1'b1, send, chain, used_lanes};
      old_lanes_q <= ~(4'hf << fill);
      turn_q <= asked_q.lead - fill;
      label_q <= {asked_q.sink, asked_q.last, slot_q, used_lanes & (4'hf << unwritten_q),
                  asked_q.squeeze_words};

      fill = asked_q.flush ? '0 : fill + asked_q.count[1:0];
      if (chain) chain_fill_q <= fill;
      else fill_q <= fill;
      if (send) unwritten_q <= '0;
      if (asked_q.last || asked_q.sink <= ToChain) slot_q <= '0;
      else if (send) slot_q <= slot_q + 1'b1;

      is_stored_q <= answering_o == FromStore || (answering_o == FromShown && !hides_last_i);
      stored_q <= store_word_i;
      other_q <= asked_input_q ? in_word_i :
          answering_o == FromLiteral ? 32'(literal_q) : read_word_i;
    end
    if (move_valid_i && move_i.seek) {fill_q, unwritten_q} <= {2{move_i.address[1:0]}};
    if (rst_i) {answered_valid_q, send_q, fill_q, chain_fill_q, unwritten_q, slot_q} <= '0;
  end

  // Aligning.
  logic [23:0] held_q, chain_held_q;
  logic [31:0] rotated, merged;

  always_comb begin
    rotated = 32'({2{is_stored_q ? stored_q : other_q}} >> {turn_q, 3'b000});
    merged = {8'b0, chain_q ? chain_held_q : held_q};
    for (int i = 0; i < 4; i++) begin
      if (!old_lanes_q[i]) merged[8*i+:8] = used_lanes_q[i] ? rotated[8*i+:8] : '0;
    end
  end

  sdith_port #(.Bits($bits(label_t) + 32)) u_beats (
    .clk_i, .rst_i, .valid_i(send_q), .word_i({label_q, merged}), .ready_o(deliverable),
    .valid_o(beat_o.valid), .ready_i(beat_ready_i),
    .word_o({beat_o.sink, beat_o.last, beat_o.slot, strobe_o, squeeze_words_o, beat_o.word})
  );

  always_ff @(posedge clk_i) begin : aligning
    if (deliverable && answered_valid_q) begin
      if (chain_q) chain_held_q <= used_lanes_q[3] ? rotated[23:0] : merged[23:0];
      else held_q <= used_lanes_q[3] ? rotated[23:0] : merged[23:0];
    end
    // These sinks are always ready.
    if (beat_o.valid && beat_o.sink inside {ToStore, ToSharesInit, ToSharesAdd}) begin
      word_address_o <= word_address_o + 1'b1;
    end
    if (move_valid_i && move_i.seek) word_address_o <= move_i.address[19:2];
  end

  logic unused_move;
  assign unused_move = ^{move_q.seek, move_q.is_short, move_q.bytes};
endmodule
