#include "exec/reorder.h"

#include "core/error.h"
#include "stages/kernel.h"

#include <algorithm>

namespace stagescope {
namespace {

/// A dimension of size 1 can stand anywhere without moving a byte.
std::vector<Dim> significantDims(const DataDesc& desc) {
    std::vector<Dim> dims = desc.order.dims();
    std::erase_if(dims, [&](Dim dim) { return desc.dim(dim) == 1; });
    return dims;
}

Shape memoryShape(const DataDesc& desc) {
    Shape shape;
    for (const Dim dim : desc.order.dims())
        shape.insert(shape.begin(), desc.dim(dim));
    return shape;
}

template <typename Operation>
void combine(std::span<float> values, const DataDesc& desc, const Tensor& operand, Operation operation) {
    if (!operand)
        return;
    const std::vector<float> operands = operand.floats();
    const std::size_t channels = desc.dim(Dim::C, 1);
    const std::size_t image = values.size() / desc.dim(Dim::N, 1);
    require<InputError>(operands.size() == 1 || operands.size() == channels || operands.size() == image,
                        "a mean or scale of {0} values does not fit an input of shape {1}: give 1, {2} or {3}",
                        operands.size(), toString(desc.shape()), channels, image);
    const std::size_t run = image / operands.size();
    for (std::size_t index = 0; index < values.size(); ++index)
        values[index] = operation(values[index], operands[index % image / run]);
}

} // namespace

bool Reorder::movesBytes() const {
    return mean || scale || from.type != to.type || from.dims != to.dims ||
           significantDims(from) != significantDims(to);
}

Tensor Reorder::apply(const Tensor& input) const {
    const StridedView source = StridedView::of(input, from).region(inputOffset, to.dims);
    if (!movesBytes())
        return input.reshaped(memoryShape(to));
    Tensor values = source.loadExact();
    if (mean || scale) {
        values = values.converted(Precision::FP32);
        combine(values.values<float>(), to, mean, std::minus());
        combine(values.values<float>(), to, scale, std::divides());
    }
    Tensor output = Tensor::uninitialized(to.type, memoryShape(to));
    StridedView::of(output, to).store(values);
    return output;
}

} // namespace stagescope
