// What passes between the parts of a unit, and between a unit, its memory and the sponge.
package sdith_bus_pkg;
  import sdith_isa_pkg::*;

  typedef logic [7:0] squeeze_words_t;  // 0: until the reader says stop

  // Sequencer to mover.
  typedef struct packed {
    logic           seek;
    logic           ends_message;
    logic           is_short;  // bytes < 8
    squeeze_words_t squeeze_words;
    source_e        source;
    sink_e          sink;
    address_t       address;
    address_t       bytes;
  } move_t;

  // Sequencer to sampler.
  typedef struct packed {
    route_e      route;
    logic        endless;
    logic [17:0] word_address;
    logic [13:0] words;
  } job_t;

  // Mover to a source, which answers in the next cycle and holds its answer.
  typedef struct packed {
    logic     valid;
    source_e  source;
    address_t address;
  } read_t;

  // Mover to a sink.
  typedef struct packed {
    logic        valid;
    sink_e       sink;
    logic        last;  // of a move; for the sponge, of a message
    logic [7:0]  slot;  // counts the beats of a move, except to the sponge
    logic [31:0] word;
  } beat_t;

  function automatic beat_t addressed(beat_t beat, logic is_meant);
    beat.valid &= is_meant;
    return beat;
  endfunction

  typedef struct packed {
    logic           valid;
    logic           xof;
    logic           chain;
    logic           last;  // the word ends with the padding's first byte, then zeros
    squeeze_words_t squeeze_words;
    logic [31:0]    word;
  } absorb_t;

  typedef struct packed {
    logic [3:0]  strobe;
    logic [17:0] word_address;
    logic [31:0] word;
  } store_write_t;

  typedef struct packed {
    logic        valid;
    logic        init;
    logic [7:0]  sides;  // bit 7 - p: add to the main share of dimension p
    logic [7:0]  word_offset;
    logic [31:0] word;
  } share_write_t;

  typedef struct packed {
    read_t        read;
    store_write_t store;
    share_write_t shares;
    logic [12:0]  share_base;  // first word of the current repetition's main shares
  } memory_request_t;

endpackage
