// Writes a VCD file with a step for each evaluation, and so two for each cycle. The host sets:
//   SIGBENCH_RTL_WAVEFORM  its path; the steps at which transfers begin and end go to PATH.marks
//   SIGBENCH_RTL_STEPS     the first step to write, the one after the last, and 1 to stop there
//   SIGBENCH_RTL_SIGNALS   the only signals to write, one to a line; empty for all
//   SIGBENCH_RTL_ZEROED    1 to power up with zeros
#ifndef SIGBENCH_WAVEFORM_H
#define SIGBENCH_WAVEFORM_H

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>

#include "verilated_vcd_c.h"

namespace sigbench {

class Waveform {
  public:
    static void prepare(VerilatedContext &context) {
        context.traceEverOn(true);
        if (setting("SIGBENCH_RTL_ZEROED") == "1") {
            context.randReset(0);
        }
    }

    template <typename Top> explicit Waveform(Top &top) {
        std::istringstream(setting("SIGBENCH_RTL_STEPS")) >> first_ >> stop_ >> ends_early_;
        std::istringstream signals(setting("SIGBENCH_RTL_SIGNALS"));
        for (std::string name; std::getline(signals, name);) {
            file_.dumpvars(1, name);
        }
        const std::string path = setting("SIGBENCH_RTL_WAVEFORM");
        top.trace(&file_, ALL_LEVELS);
        file_.open(path.c_str());
        marks_.open(path + ".marks");
    }

    void step() {
        if (first_ <= time_ && time_ < stop_) {
            file_.dump(time_);
        }
        if (++time_ >= stop_ && ends_early_) {
            throw std::runtime_error("the waveform is complete");
        }
    }

    void mark() {
        marks_ << time_ << std::endl;
    }

    void flush() {
        file_.flush();
    }

  private:
    static constexpr int ALL_LEVELS = 99;

    static std::string setting(const char *name) {
        const char *text = std::getenv(name);
        return text != nullptr ? text : "";
    }

    VerilatedVcdC file_;
    std::ofstream marks_;
    uint64_t time_ = 0, first_ = 0, stop_ = 0;
    bool ends_early_ = false;
};

} // namespace sigbench

#endif
