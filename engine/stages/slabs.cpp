#include "stages/slabs.h"

#include "core/arithmetic.h"
#include "stages/eltwise.h"
#include "stages/gemm.h"
#include "stages/movement.h"
#include "stages/normalization.h"
#include "stages/post_ops.h"
#include "stages/resizing.h"
#include "stages/view_loops.h"

#include <algorithm>

namespace stagescope::stages {
namespace {

using Cut = Slabs::Cut;

bool mapsElements(StageRef stage) {
    static constexpr std::array kTypes{&Copy,  &Convert,    &Relu,  &LeakyRelu, &BiasRelu, &BiasLeakyRelu, &Bias,
                                       &Scale, &ScaleShift, &PRelu, &Power,     &Clamp,    &Elu,           &Swish,
                                       &Round, &Sigmoid,    &Tanh,  &Log,       &Exp,      &Floor,         &Ceiling,
                                       &Erf,   &Mish,       &Gelu,  &SoftPlus,  &HSwish};
    return std::ranges::count(kTypes, &typeOf(stage)) > 0;
}

/// An input that is broadcast along the dimension stays whole.
std::optional<Cut> eltwiseCut(const KernelCall& call, Dim dim) {
    const DataDesc& output = call.output().desc;
    Cut cut{dim};
    for (const StridedView& input : call.inputs) {
        const auto fits = [&](Dim each) {
            return input.desc.dim(each) == 1 || input.desc.dim(each) == output.dim(each);
        };
        if (input.desc.elementCount() > 1 &&
            (input.desc.axes() != output.axes() || !std::ranges::all_of(output.axes(), fits)))
            return std::nullopt;
        cut.inputs.push_back(input.desc.dim(dim, 1) > 1 ? std::optional(dim) : std::nullopt);
    }
    return cut;
}

/// The dimension of the first input from which each index of the output's takes all that it needs.
std::optional<Dim> sourceOf(const KernelCall& call, Dim dim) {
    const StageRef stage = call.stage;
    const DataDesc &input = call.input().desc, &output = call.output().desc;
    if (stage.is(Permute)) {
        const DimValues& sources = stage.params<PermuteParams>().sources;
        return sources.has(dim) ? std::optional(static_cast<Dim>(sources[dim])) : std::nullopt;
    }
    const std::vector<Dim> axes = output.axes();
    const bool isSameSize = input.dims == output.dims, hasChannelsBeside = dim != Dim::C && output.order.has(Dim::C);
    const bool keeps = mapsElements(stage) ? isSameSize && (call.inputs.size() == 1 || hasChannelsBeside)
                       : stage.is(SoftMax) ? isSameSize && dim != stage.params<SoftMaxParams>().axis
                       : stage.is(Interp) || stage.is(Resample) ? dim == Dim::C || dim == Dim::N
                       : stage.is(GEMM) && axes.size() >= 2 ? call.inputs.size() == 2 && dim == axes[axes.size() - 2] &&
                                                                  !stage.params<GemmParams>().transposeA
                                                            : false;
    return keeps && input.axes() == axes ? std::optional(dim) : std::nullopt;
}

std::optional<Cut> cutAlong(const KernelCall& call, Dim dim) {
    std::optional<Cut> cut = isEltwise(call.stage) ? eltwiseCut(call, dim) : Cut{dim, {sourceOf(call, dim)}};
    if (!cut || std::ranges::none_of(cut->inputs, &std::optional<Dim>::has_value))
        return std::nullopt;
    for (std::size_t port = 0; port < cut->inputs.size(); ++port)
        if (cut->inputs[port] && call.inputs[port].desc.dim(*cut->inputs[port], 0) != call.output().desc.dim(dim))
            return std::nullopt;
    return cut;
}

/// Many slabs come first, and then slabs whose elements lie together.
std::pair<int, int> meritOf(const KernelCall& call, const Cut& cut) {
    constexpr int kEnoughSlabs = 16;
    const int stride = call.output().strides[cut.output];
    return {std::min(call.output().desc.dim(cut.output), kEnoughSlabs),
            call.input() && cut.inputs[0] ? std::min(stride, call.input().strides[*cut.inputs[0]]) : stride};
}

/// Otherwise one slab could change what a later one reads or writes.
bool writesApart(const KernelCall& call) {
    const StridedView& output = call.output();
    return output && hasOwnBytes(output) && std::ranges::none_of(call.inputs, [&](const StridedView& input) {
               return input && overlap(extentOf(input), extentOf(output));
           });
}

} // namespace

Slabs::Slabs(const KernelCall& call, std::int64_t elements) {
    if (call.inputs.empty() || call.outputs.size() != 1)
        return;
    const DataDesc& output = call.output().desc;
    const std::int64_t wanted = std::max(call.input().desc.elementCount(), output.elementCount()) / elements;
    if (wanted < 2 || !writesApart(call))
        return;
    std::optional<Cut> best;
    for (const Dim dim : output.order.dims())
        if (std::optional<Cut> cut = cutAlong(call, dim); cut && (!best || meritOf(call, *cut) > meritOf(call, *best)))
            best = std::move(cut);
    if (!best)
        return;
    cut_ = *best;
    step_ = divideUp(output.dim(cut_.output), static_cast<int>(wanted));
    count_ = divideUp(output.dim(cut_.output), step_);
}

KernelCall Slabs::part(KernelCall whole, int slab) const {
    if (count_ == 1)
        return whole;
    const int first = slab * step_, size = std::min(step_, whole.output().desc.dim(cut_.output) - first);
    const auto narrow = [&](StridedView& view, Dim dim) {
        if (view)
            view = view.region({{dim, first}}, {{dim, size}});
    };
    narrow(whole.outputs[0], cut_.output);
    for (std::size_t port = 0; port < cut_.inputs.size(); ++port)
        if (cut_.inputs[port])
            narrow(whole.inputs[port], *cut_.inputs[port]);
    return whole;
}

} // namespace stagescope::stages
