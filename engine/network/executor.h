#pragma once

#include "core/progress.h"
#include "network/network.h"

namespace stagescope {

/// Runs a network in FP32, any number of times. It holds a tensor only until its last reader has run.
class Executor {
public:
    using ByLayer = std::map<LayerId, Tensor>;
    using Observer = std::function<void(PortId port, const Tensor& values)>;

    /// Evaluates what depends only on constants. Throws CompileError, naming every layer of an unknown type.
    /// The network must outlive this.
    explicit Executor(const Network& network, const Progress& progress = {});

    /// Takes the values of every Parameter, and gives those of every Result. The observer sees all that is not
    /// constant.
    ByLayer run(const ByLayer& parameters, const Observer& observer = {}, const Progress& progress = {}) const;

    /// The constants that the other layers read.
    const std::map<PortId, Tensor>& constants() const { return constants_; }

private:
    const Network& network_;
    std::vector<LayerId> steps_;
    std::map<PortId, Tensor> constants_;
    /// How many inputs read each port that is not constant.
    std::map<PortId, int> readerCounts_;
};

} // namespace stagescope
