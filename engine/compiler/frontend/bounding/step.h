#pragma once

#include "compiler/frontend/bounding/corners.h"

namespace stagescope::bounding {

/// What a rule knows of the layer that it bounds.
struct Step {
    Corners& corners;
    const open::OpenCall& call;
    /// Of the first output.
    const Sizes& shape;
    Value source;

    Term input(int index = 0) const { return corners.spelling.input(index); }
    Term again(const Terms& inputs) const {
        return corners.spelling.add(call.layer.type, inputs, call.attributes, call.layer.opset);
    }
    /// Input 1, counted from the start of axes of these sizes and kept inside them. With several sizes, its last axis
    /// has an index for each.
    Term indicesInto(const Sizes& indexed) const;
};

using StepRules = std::map<std::string_view, Terms (*)(const Step&)>;

/// For the types of open::shapeAlongLines().
const StepRules& lineRules();

} // namespace stagescope::bounding
