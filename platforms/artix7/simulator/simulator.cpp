// The life of one simulated device, behind a C interface that no exception crosses.
#include "simulator.h"

#include <cstdio>
#include <cstring>
#include <fcntl.h>
#include <unistd.h>

#include "stream.h"
#include "verilated.h"

using sigbench::Port;

struct sigbench_simulator {
    VerilatedContext context;
    std::unique_ptr<sigbench::Model> model;
    std::mt19937_64 random;
    std::string problem;
    bool broken = false; // an exception left the model in the middle of an evaluation
};

// Verilator's own versions of these end the process.
void vl_fatal(const char *file, int line, const char *, const char *message) {
    const bool has_place = file != nullptr && *file != '\0';
    throw std::runtime_error((has_place ? file + (":" + std::to_string(line)) + ": " : "") +
                             message);
}

void vl_stop(const char *file, int line, const char *scope) {
    vl_fatal(file, line, scope, "an assertion failed, or $stop, $error or $fatal was reached");
}

void vl_finish(const char *file, int line, const char *scope) {
    vl_fatal(file, line, scope, "$finish was reached");
}

// A design that went on without its memory image would only seem to compute wrongly.
void vl_warn(const char *file, int line, const char *, const char *message) {
    if (std::strstr(message, "file not found") != nullptr) {
        throw std::runtime_error(std::string("the memory image ") + file +
                                 " is missing; put it beside the source that names it");
    }
    std::printf("%%Warning: %s:%d: %s\n", file, line, message);
}

namespace {

constexpr int RESET_CYCLES = 4;
constexpr int ZERO_INITIAL_VALUES = 0, RANDOM_INITIAL_VALUES = 2; // of VerilatedContext::randReset

class WorkingFolder {
  public:
    explicit WorkingFolder(const char *folder) : previous_(open(".", O_PATH | O_CLOEXEC)) {
        if (chdir(folder) != 0) {
            throw std::runtime_error(std::string("cannot enter ") + folder);
        }
    }
    ~WorkingFolder() {
        if (fchdir(previous_) != 0) {
            std::perror("cannot return to the working folder");
        }
        close(previous_);
    }

  private:
    int previous_;
};

template <typename Action> int guarded(sigbench_simulator *simulator, Action action) {
    int status = SIMULATION_FAILED;
    Verilated::threadContextp(&simulator->context);
    try {
        status = simulator->broken ? SIMULATION_FAILED : action();
    } catch (const sigbench::Late &late) {
        simulator->problem = late.what();
        status = SIMULATION_LATE;
    } catch (const std::exception &error) {
        simulator->problem = error.what();
        simulator->broken = true;
    }
    if (simulator->model) {
        simulator->model->flush();
    }
    std::fflush(stdout);
    return status;
}

void set_if_present(sigbench::Model &model, const char *name, uint8_t level) {
    if (const Port *port = model.find(name)) {
        *static_cast<uint8_t *>(port->value) = level;
    }
}

sigbench_simulator *power_up(const char *folder, uint64_t seed) {
    auto *simulator = new sigbench_simulator;
    guarded(simulator, [&] {
        const WorkingFolder images(folder);
        simulator->random.seed(seed);
        simulator->context.threads(1);
        simulator->context.assertOn(false); // the state is noise until the first reset
        simulator->context.randReset(seed == 0 ? ZERO_INITIAL_VALUES : RANDOM_INITIAL_VALUES);
        simulator->context.randSeed(static_cast<int>(simulator->random() % 0x7FFFFFFE) + 1);
        simulator->model = sigbench::make_model(simulator->context);
        for (const Port &port : simulator->model->ports()) {
            if (port.is_input) {
                std::memset(port.value, 0, port.bytes);
            }
        }
        simulator->model->evaluate();
        return SIMULATION_DONE;
    });
    return simulator;
}

void power_down(sigbench_simulator *simulator) {
    Verilated::threadContextp(&simulator->context);
    delete simulator;
}

int reset(sigbench_simulator *simulator) {
    return guarded(simulator, [&] {
        sigbench::Model &model = *simulator->model;
        simulator->context.assertOn(false);
        set_if_present(model, "in_valid_i", 0);
        set_if_present(model, "out_ready_i", 0);
        set_if_present(model, "rst_i", 1);
        for (int edge = 0; edge < 2 * RESET_CYCLES; edge++) {
            set_if_present(model, "clk_i", edge % 2);
            model.evaluate();
        }
        set_if_present(model, "rst_i", 0);
        simulator->context.assertOn(true);
        return SIMULATION_DONE;
    });
}

int exchange(sigbench_simulator *simulator, sigbench_exchange *exchange) {
    return guarded(simulator, [&] {
        return sigbench::run_exchange(*simulator->model, *exchange, simulator->random);
    });
}

int drive(sigbench_simulator *simulator, const sigbench_column *columns, size_t count,
          size_t cycles) {
    return guarded(simulator, [&] {
        sigbench::Model &model = *simulator->model;
        const Port *clock_port = model.find("clk_i");
        uint8_t *clock = clock_port ? static_cast<uint8_t *>(clock_port->value) : nullptr;
        std::vector<std::pair<const Port *, uint8_t *>> inputs, outputs;
        for (size_t i = 0; i < count; i++) {
            const Port &port = model.port(columns[i].port);
            (port.is_input ? inputs : outputs).emplace_back(&port, columns[i].values);
        }
        for (size_t cycle = 0; cycle < cycles; cycle++) {
            for (const auto &[port, values] : inputs) {
                std::memcpy(port->value, values + cycle * port->bytes, port->bytes);
            }
            if (clock != nullptr) {
                *clock = 0;
            }
            model.evaluate();
            for (const auto &[port, values] : outputs) {
                std::memcpy(values + cycle * port->bytes, port->value, port->bytes);
            }
            if (clock != nullptr) {
                *clock = 1;
                model.evaluate();
            }
        }
        return SIMULATION_DONE;
    });
}

const char *problem(const sigbench_simulator *simulator) {
    return simulator->problem.c_str();
}

} // namespace

const sigbench_simulator_api sigbench_simulator_functions = {power_up, power_down, reset,
                                                             exchange, drive,      problem};
