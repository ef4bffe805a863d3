#include "stream.h"

#include <cstring>

namespace sigbench {
namespace {

// A core may clear its memories after a reset. One that raises in_ready_o only when a word is
// offered never looks ready, so the wait is bounded; whatever remains of it is counted.
constexpr int SETTLING_CYCLES = 4096;
// How long the bench listens for a word too many.
constexpr int LISTENING_CYCLES = 8;

// Alternating runs of going and pausing. Most are short; one in 16 is long enough to fill a FIFO.
class Pauses {
  public:
    Pauses(bool enabled, std::mt19937_64 &random)
        : enabled_(enabled), paused_(enabled && random() % 2), random_(random) {
    }

    bool next() {
        if (enabled_ && left_-- == 0) {
            paused_ = !paused_;
            const uint64_t longest = random_() % 16 == 0 ? 256 : 4;
            left_ = random_() % longest;
        }
        return paused_;
    }

  private:
    bool enabled_, paused_;
    uint64_t left_ = 0;
    std::mt19937_64 &random_;
};

uint8_t &wire(Model &model, const char *name) {
    return *static_cast<uint8_t *>(model.port(name).value);
}

class Streams {
  public:
    Streams(Model &model, sigbench_exchange &exchange, std::mt19937_64 &random)
        : model_(model), exchange_(exchange), random_(random), in_data_(model.port("in_data_i")),
          out_data_(model.port("out_data_o")), clock_(wire(model, "clk_i")),
          in_valid_(wire(model, "in_valid_i")), in_ready_(wire(model, "in_ready_o")),
          out_valid_(wire(model, "out_valid_o")), out_ready_(wire(model, "out_ready_i")) {
    }

    void wait_until_ready() {
        for (int cycle = 0; cycle < SETTLING_CYCLES; cycle++) {
            present_nothing("before it was sent anything");
            if (in_ready_) {
                return;
            }
            raise_clock();
        }
    }

    void expect_silence() {
        for (int cycle = 0; cycle < LISTENING_CYCLES; cycle++) {
            present_nothing("after all that `receive` lists");
            raise_clock();
        }
    }

    int transfer() {
        Pauses in_pauses(exchange_.stalls, random_), out_pauses(exchange_.stalls, random_);
        uint64_t held_up = 0;
        bool still_offered = false;
        while (sent_ < exchange_.in_len || received_ < exchange_.out_len) {
            if (exchange_.abandon_after != 0 && exchange_.cycles == exchange_.abandon_after) {
                return SIMULATION_ABANDONED;
            }
            if (exchange_.cycles - held_up >= exchange_.cycle_limit) {
                throw Late(progress());
            }
            const bool more_in = sent_ < exchange_.in_len, more_out = received_ < exchange_.out_len;
            const bool in_paused = in_pauses.next() && !still_offered;
            const bool out_paused = out_pauses.next();
            present(more_in && !in_paused, more_out && !out_paused);

            const bool moves_in = in_valid_ && in_ready_, moves_out = out_valid_ && out_ready_;
            if (out_valid_ && !more_out && !exchange_.overlaps) {
                throw std::runtime_error("the core offered a word after all that `receive` lists");
            }
            if (moves_out) {
                std::memcpy(exchange_.out + received_, out_data_.value, out_data_.bytes);
                received_ += out_data_.bytes;
            }
            sent_ += moves_in ? in_data_.bytes : 0;
            still_offered = in_valid_ && !moves_in;
            held_up += (more_in && in_paused) || (out_valid_ && out_paused);
            exchange_.moving_cycles += moves_in || moves_out;
            exchange_.cycles++;
            raise_clock();
        }
        return SIMULATION_DONE;
    }

  private:
    // Without a valid word the data is noise, so that a core that reads it anyway is found out.
    void present(bool valid, bool ready) {
        if (valid) {
            std::memcpy(in_data_.value, exchange_.in + sent_, in_data_.bytes);
        } else if (in_valid_ || exchange_.stalls) {
            const uint64_t noise = random_();
            std::memcpy(in_data_.value, &noise, in_data_.bytes);
        }
        in_valid_ = valid;
        out_ready_ = ready;
        clock_ = 0;
        model_.evaluate();
    }

    void present_nothing(const char *when) {
        present(false, true);
        if (out_valid_) {
            throw std::runtime_error(std::string("the core offered a word ") + when);
        }
    }

    void raise_clock() {
        clock_ = 1;
        model_.evaluate();
    }

    std::string progress() const {
        const auto words = [this](size_t len) { return std::to_string(len / in_data_.bytes); };
        return "after " + std::to_string(exchange_.cycle_limit) + " cycles the core had taken " +
               words(sent_) + " of " + words(exchange_.in_len) + " words and given " +
               words(received_) + " of " + words(exchange_.out_len);
    }

    Model &model_;
    sigbench_exchange &exchange_;
    std::mt19937_64 &random_;
    const Port &in_data_, &out_data_;
    uint8_t &clock_, &in_valid_, &in_ready_, &out_valid_, &out_ready_;
    size_t sent_ = 0, received_ = 0;
};

} // namespace

int run_exchange(Model &model, sigbench_exchange &exchange, std::mt19937_64 &random) {
    Streams streams(model, exchange, random);
    exchange.cycles = exchange.moving_cycles = 0;
    if (!exchange.overlaps) {
        streams.wait_until_ready();
    }
    model.mark();
    const int status = streams.transfer();
    model.mark();
    if (status == SIMULATION_DONE && !exchange.overlaps) {
        streams.expect_silence();
    }
    return status;
}

} // namespace sigbench
