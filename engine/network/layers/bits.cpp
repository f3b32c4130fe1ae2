#include "network/layers/definition.h"
#include "network/math/elementwise.h"
#include "network/math/movement.h"

#include <algorithm>

namespace stagescope::layers {
namespace {

Outputs broadcasted(const Call& call) {
    return math::broadcastShape(call.shape(0), call.shape(1));
}

template <typename Operation>
Values combine(const Call& call) {
    const Shape& shape = call.outputShape();
    Shape values = math::broadcast(call.input(0), shape).integers();
    std::ranges::transform(values, math::broadcast(call.input(1), shape).integers(), values.begin(), Operation());
    return Tensor::fromIntegers(shape, values);
}

Values invert(const Call& call) {
    if (call.precision() == Precision::Bool)
        return math::unary(math::Unary::Not, call.input());
    Tensor values = call.input().converted(call.precision()).clone();
    std::transform(values.bytes(), values.bytes() + values.byteSize(), values.bytes(), std::bit_not());
    return values;
}

} // namespace

Family bitLayers() {
    using enum Dialect;
    return {
        {"BitwiseAnd", Opset, broadcasted, combine<std::bit_and<>>, elementByElement, "auto_broadcast"},
        {"BitwiseNot", Opset, sameShape, invert, onlyDataVaries},
        {"BitwiseOr", Opset, broadcasted, combine<std::bit_or<>>, elementByElement, "auto_broadcast"},
        {"BitwiseXor", Opset, broadcasted, combine<std::bit_xor<>>, elementByElement, "auto_broadcast"},
    };
}

} // namespace stagescope::layers
