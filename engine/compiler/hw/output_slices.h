#pragma once

#include "compiler/hw/constants.h"
#include "core/arithmetic.h"
#include "stages/hardware.h"

namespace stagescope::hw {

/// Cuts a hardware stage's packed weights, biases and scales over its output channels. Tiles of one layer share their
/// constants, and so do their slices.
class OutputSlices {
public:
    explicit OutputSlices(Rewriter& edit) : edit_(edit) {}

    DataRef of(DataRef values, const std::string& suffix, int first, int count) {
        DataRef& part = slices_[{values.id(), first, count}];
        if (part)
            return part;
        if (values.rank() == 1)
            return part = channelValues(edit_, values, suffix, first, count);
        const DataDesc desc = values->desc.withDim(Dim::N, divideUp(count, stages::kHwWeightLanes));
        const std::int64_t perOutput = std::int64_t{desc.dim(Dim::C)} * desc.dim(Dim::H);
        return part = edit_.duplicate(values, suffix, desc,
                                      window(values->content, first * perOutput, desc.elementCount()));
    }

private:
    Rewriter& edit_;
    std::map<std::tuple<DataId, int, int>, DataRef> slices_;
};

} // namespace stagescope::hw
