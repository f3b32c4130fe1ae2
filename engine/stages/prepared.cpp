#include "stages/prepared.h"

#include "network/math/packed_filter.h"
#include "stages/hardware_kernel.h"
#include "stages/stage_type.h"

#include <algorithm>

namespace stagescope::stages {
namespace {

/// So many weights stay unpacked in any case.
constexpr std::int64_t kFewWeights = 4 << 20;

/// Null if the stage has nothing to prepare.
auto preparerOf(StageRef stage) {
    const auto kernel = typeOf(stage).kernel;
    return kernel == runHardwareStage                 ? prepareHardwareStage
           : kernel == runUnprepared<prepareWeighted> ? prepareWeighted
           : kernel == runUnprepared<prepareGemm>     ? prepareGemm
                                                      : nullptr;
}

bool onlyFirstInputVaries(StageRef stage) {
    for (int port = 1; port < stage.inputCount(); ++port)
        if (const DataRef input = stage.input(port);
            !input.is(DataUsage::Fake) && !input.is(DataUsage::Const) && input->placement.location != Location::Blob)
            return false;
    return true;
}

bool lieAlike(const std::vector<StridedView>& a, const std::vector<StridedView>& b) {
    return std::ranges::equal(a, b, [](const StridedView& left, const StridedView& right) {
        return left.desc == right.desc && left.strides == right.strides;
    });
}

} // namespace

std::shared_ptr<const math::PackedFilter> SharedFilters::packed(const StridedView& weights, int outputs, int blocks) {
    const DimValues& strides = weights.strides;
    std::shared_ptr<const math::PackedFilter> unshared;
    auto& filter = weights.desc.type != Precision::FP16
                       ? unshared
                       : filters_[{weights.bytes,
                                   {outputs, blocks, weights.desc.dim(Dim::C), weights.desc.dim(Dim::H),
                                    strides[Dim::N], strides[Dim::C], strides[Dim::H], strides[Dim::W]}}];
    if (filter == nullptr)
        filter = std::make_shared<const math::PackedFilter>(
            math::PackedFilter::ofLanes(weights.loadExact(), outputs, blocks));
    return filter;
}

void PreparedKernels::run(const KernelCall& call) {
    const auto prepare = constantsStay_ ? preparerOf(call.stage) : nullptr;
    if (prepare == nullptr)
        return typeOf(call.stage).kernel(call);
    if (const auto found = entries_.find(call.stage.id()); found != entries_.end() &&
                                                           lieAlike(found->second.inputs, call.inputs) &&
                                                           lieAlike(found->second.outputs, call.outputs))
        return found->second.kernel(call);
    if (!onlyFirstInputVaries(call.stage))
        return typeOf(call.stage).kernel(call);
    if (keptWeights_ > kFewWeights && !keepsAll_) {
        entries_.clear();
        shared_ = {};
        keptWeights_ = 0;
    }
    keptWeights_ += call.inputs.size() > 1 ? call.inputs[1].desc.elementCount() : 0;
    Entry entry{prepare(call, shared_), call.inputs, call.outputs};
    (entries_[call.stage.id()] = std::move(entry)).kernel(call);
}

} // namespace stagescope::stages
