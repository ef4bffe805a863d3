// The bench's side of the streaming interface, which docs/reference/rtl.md defines.
#ifndef SIGBENCH_STREAM_H
#define SIGBENCH_STREAM_H

#include <random>

#include "model.h"
#include "simulator.h"

namespace sigbench {

struct Late : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Returns SIMULATION_DONE or SIMULATION_ABANDONED; throws Late or another runtime_error.
int run_exchange(Model &model, sigbench_exchange &exchange, std::mt19937_64 &random);

} // namespace sigbench

#endif
