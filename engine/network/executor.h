#pragma once

#include "core/progress.h"
#include "network/network.h"

namespace stagescope {

struct Banding;

/// Runs a network in FP32, any number of times. It holds a tensor only until its last reader has run.
/// It remembers what it has prepared, so each thread needs its own.
class Executor {
public:
    using ByLayer = std::map<LayerId, Tensor>;
    using Observer = std::function<void(PortId port, const Tensor& values)>;

    /// Evaluates what depends only on constants. Throws CompileError, naming every layer of an unknown type.
    /// The network must outlive this. `banding` is only for one that gainsFromBands(), and hides tensors from
    /// observers.
    explicit Executor(const Network& network, const Progress& progress = {}, const Banding* banding = nullptr);
    ~Executor();

    /// Until then it keeps only a few weights unpacked, which is all that a single inference needs.
    void keepAllWeights() { keepsAll_ = true; }

    /// Takes the values of every Parameter, and gives those of every Result. The observer sees all that is not
    /// constant.
    ByLayer run(const ByLayer& parameters, const Observer& observer = {}, const Progress& progress = {}) const;

    /// The constants that the other layers read. Large ones may still be FP16.
    const std::map<PortId, Tensor>& constants() const { return constants_; }

private:
    struct Step;
    class Run;

    void foldConstants(const Progress& progress);
    void groupSteps(const Banding& banding);
    void planSteps();

    const Network& network_;
    mutable std::vector<Step> steps_;
    std::map<PortId, Tensor> constants_;
    /// How many values a run has room for: the outputs of all steps.
    int slotCount_ = 0;
    bool keepsAll_ = false, isBanded_ = false;
};

} // namespace stagescope
