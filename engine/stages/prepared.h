#pragma once

#include "stages/kernel.h"

#include <functional>
#include <unordered_map>

namespace stagescope::math {
class PackedFilter;
}

// Kernels that unpack their weights once, and then run many times.
namespace stagescope::stages {

/// Holds what it needs of every input but the first. It takes calls whose views have the sizes and strides of the one
/// that it was prepared from, wherever they lie.
using PreparedKernel = std::function<void(const KernelCall&)>;

/// The engine's unpacked weights, which the tiles of a layer and the items of a batch share.
class SharedFilters {
public:
    /// FP16 weights are known by their address, so they must stay there, unchanged.
    std::shared_ptr<const math::PackedFilter> packed(const StridedView& weights, int outputs, int blocks);

private:
    std::map<std::pair<const std::byte*, std::array<int, 8>>, std::shared_ptr<const math::PackedFilter>> filters_;
};

PreparedKernel prepareHardwareStage(const KernelCall& sample, SharedFilters& shared);
PreparedKernel prepareWeighted(const KernelCall& sample, SharedFilters& shared);
PreparedKernel prepareGemm(const KernelCall& sample, SharedFilters& shared);

/// For StageType::kernel.
template <PreparedKernel (*Prepare)(const KernelCall&, SharedFilters&)>
void runUnprepared(const KernelCall& call) {
    SharedFilters none;
    Prepare(call, none)(call);
}

/// Runs the stages of one graph, in one memory and one arithmetic.
class PreparedKernels {
public:
    /// Nothing is kept unless the constants stay as they are.
    explicit PreparedKernels(bool constantsStay) : constantsStay_(constantsStay) {}

    /// Until then only the latest stages stay prepared, which is all that a single inference needs.
    void keepAll() { keepsAll_ = true; }
    /// For when no stage runs again. Later ones may still share their filters.
    void forgetKernels() { entries_.clear(); }
    /// Runs a stage of any type that has a kernel.
    void run(const KernelCall& call);

private:
    struct Entry {
        PreparedKernel kernel;
        std::vector<StridedView> inputs, outputs;
    };

    bool constantsStay_, keepsAll_ = false;
    std::int64_t keptWeights_ = 0;
    std::unordered_map<StageId, Entry> entries_;
    SharedFilters shared_;
};

} // namespace stagescope::stages
