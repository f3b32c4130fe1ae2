#include "stages/definition.h"

#include <algorithm>

namespace stagescope::stages {

DimsOrder planar(DataRef data) {
    return data.rank() >= 3 ? data.order().withDimAt(Dim::C, 2) : data.order();
}

void firstPortsPlanar(StageRef stage, PortValues<DimsOrder>& orders) {
    orders.inputs.at(0) = planar(stage.input());
    orders.outputs.at(0) = planar(stage.output());
}

void compactIfChannelMinor(StageRef stage, PortValues<StrideRules>& strides) {
    if (stage.input().order().at(0) == Dim::C)
        strides.inputs.at(0) = strides.outputs.at(0) = StrideRules::compact();
}

int axisOf(const DataDesc& desc, Dim dim) {
    const std::vector<Dim> axes = desc.axes();
    const auto found = std::ranges::find(axes, dim);
    require(found != axes.end(), "a tensor {0} has no dimension {1}", toString(desc), toString(dim));
    return static_cast<int>(found - axes.begin());
}

Tensor loadImages(const StridedView& view) {
    const DataDesc& desc = view.desc;
    return view.load().reshaped({desc.dim(Dim::N, 1), desc.dim(Dim::C, 1), desc.dim(Dim::H, 1), desc.dim(Dim::W, 1)});
}

void expectSize(const StridedView& output, Dim dim, std::int64_t size) {
    require(output.desc.dim(dim, 1) == size, "its parameters make {0} = {1}, but its output is {2}", toString(dim),
            size, toString(output.desc));
}

void describeWord(Fields& fields, std::string_view name, std::int64_t& value) {
    int narrow = static_cast<int>(value);
    fields.word(name, narrow);
    value = narrow;
}

} // namespace stagescope::stages
