#include "stages/hardware_operands.h"

#include "core/arithmetic.h"
#include "core/error.h"
#include "network/math/movement.h"

#include <algorithm>

namespace stagescope::stages {

StridedView asPlanes(const StridedView& view) {
    const DataDesc& desc = view.desc;
    const int channels = desc.dim(Dim::C);
    const int batch = desc.dim(Dim::N, 1);
    if (desc.rank() > 4 || (batch != 1 && view.strides[Dim::N] != std::int64_t{channels} * view.strides[Dim::C]))
        throw CompileError(msg("the hardware engine cannot step through a tensor {0} with strides {1}", toString(desc),
                               toString(view.strides)));
    const int element = desc.elementSize();
    return {view.bytes,
            DataDesc::fromShape(desc.type, {1, channels * batch, desc.dim(Dim::H, 1), desc.dim(Dim::W, 1)}),
            {{Dim::W, view.strides.get(Dim::W, element)},
             {Dim::H, view.strides.get(Dim::H, element)},
             {Dim::C, view.strides[Dim::C]},
             {Dim::N, element}}};
}

StridedView channelsOf(const StridedView& view, int first, int count) {
    return view.region({{Dim::C, first}}, {{Dim::C, count}});
}

StridedView packedPart(const StridedView& weights, const HwDescriptor& job, int firstInput, int inputs, int area) {
    if (weights.desc.rank() != 4 || weights.desc.dim(Dim::W) != kHwWeightLanes || weights.desc.dim(Dim::H) != area ||
        job.firstOutput % kHwWeightLanes != 0)
        throw CompileError(msg("a tensor {0} does not hold packed weights for {1} taps from channel {2} on",
                               toString(weights.desc), area, job.firstOutput));
    return weights.region({{Dim::N, job.firstOutput / kHwWeightLanes}, {Dim::C, firstInput}},
                          {{Dim::N, divideUp(job.outputCount, kHwWeightLanes)}, {Dim::C, inputs}});
}

Tensor unpack(const StridedView& part, int outputs) {
    const int blocks = part.desc.dim(Dim::N), inputs = part.desc.dim(Dim::C), area = part.desc.dim(Dim::H);
    const StridedView lanesOutside{part.bytes,
                                   DataDesc::fromShape(part.desc.type, {blocks, kHwWeightLanes, inputs, area}),
                                   {{Dim::N, part.strides[Dim::N]},
                                    {Dim::C, part.strides[Dim::W]},
                                    {Dim::H, part.strides[Dim::C]},
                                    {Dim::W, part.strides[Dim::H]}}};
    return math::sliceAxis(lanesOutside.load().reshaped({blocks * kHwWeightLanes, inputs, area}), 0, {0, outputs})
        .converted(Precision::FP32);
}

Tensor loadWritten(const StridedView& planes, const Tensor& weights) {
    const std::span<const float> values = weights.values<float>();
    const std::int64_t area = weights.shape()[2];
    const std::int64_t row = weights.shape()[1] * area;
    std::int64_t used = 0;
    for (std::int64_t start = 0; start < std::ssize(values); start += row)
        for (std::int64_t index = row; index > used; --index)
            if (values[start + index - 1] != 0)
                used = alignUp(index, area);
    Tensor input = planes.load().converted(Precision::FP32);
    const std::int64_t planeSize = std::int64_t{planes.desc.dim(Dim::W)} * planes.desc.dim(Dim::H);
    std::ranges::fill(input.values<float>().subspan(used / area * planeSize), 0.0F);
    return input;
}

} // namespace stagescope::stages
