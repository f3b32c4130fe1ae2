#pragma once

#include "support/ir_builder.h"

namespace stagescope::test {

/// A network whose layers need no names.
struct UnnamedLayers {
    using Value = IrBuilder::Value;

    explicit UnnamedLayers(Precision precision) : net(precision) {}

    std::string nextName() { return "n" + std::to_string(names++); }
    Value op(const std::string& type, const std::vector<Value>& operands, const Attributes& attributes = {},
             int opset = 1) {
        return net.layer(type, nextName(), attributes, operands, opset);
    }
    Value number(float value) { return net.constant(Tensor::fromFloats({}, {value})); }

    IrBuilder net;
    int names = 0;
};

} // namespace stagescope::test
