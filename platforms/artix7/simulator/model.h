// A Verilated top module seen through its ports' names, so that the bench is compiled only once.
#ifndef SIGBENCH_MODEL_H
#define SIGBENCH_MODEL_H

#include <cstddef>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

class VerilatedContext;

namespace sigbench {

struct Port {
    std::string name;
    bool is_input;
    void *value;
    std::size_t bytes;
};

class Model {
  public:
    virtual ~Model() = default;
    virtual void evaluate() = 0;

    // For a model that writes a waveform: a transfer begins or ends; the host may now read it.
    virtual void mark() {
    }
    virtual void flush() {
    }

    const Port *find(const std::string &name) const {
        for (const Port &port : ports_) {
            if (port.name == name) {
                return &port;
            }
        }
        return nullptr;
    }

    const Port &port(const std::string &name) const {
        if (const Port *found = find(name)) {
            return *found;
        }
        throw std::runtime_error("the top module has no port " + name);
    }

    const std::vector<Port> &ports() const {
        return ports_;
    }

  protected:
    std::vector<Port> ports_;
};

// Defined by model.cpp.j2.
std::unique_ptr<Model> make_model(VerilatedContext &context);

} // namespace sigbench

#endif
