#include "network/math/movement.h"

#include "core/arithmetic.h"
#include "core/error.h"
#include "network/math/indexing.h"
#include "network/math/parallel.h"
#include "network/math/walk.h"

#include <algorithm>
#include <cstring>

namespace stagescope::math {
namespace {

template <typename T>
void copyStrided(const Tensor& input, std::int64_t first, const Walk& walk, Tensor& result) {
    const T* source = input.values<T>().data() + first;
    T* target = result.values<T>().data();
    const std::int64_t step = walk.steps()[0];
    parallelFor(result.size(), 2, [&](std::int64_t begin, std::int64_t end) {
        walk.runs(begin, end, [=](std::int64_t position, const Walk::Offsets& offsets, std::int64_t length) {
            const T* from = source + offsets[0];
            if (step == 1)
                std::copy_n(from, length, target + position);
            else
                for (std::int64_t index = 0; index < length; ++index)
                    target[position + index] = from[index * step];
        });
    });
}

/// For a last axis whose values lie apart. `outer` walks over the others, and a few of its neighbours go together.
template <typename T>
void copyTransposed(const Tensor& input, std::int64_t first, const Walk& outer, std::int64_t size, std::int64_t stride,
                    Tensor& result) {
    const T* source = input.values<T>().data() + first;
    T* target = result.values<T>().data();
    const std::int64_t step = outer.steps()[0], together = size < 8 ? 256 : 16;
    parallelFor(std::ssize(result) / size, 4 * size, [&](std::int64_t begin, std::int64_t end) {
        outer.runs(begin, end, [=](std::int64_t position, const Walk::Offsets& offsets, std::int64_t length) {
            for (std::int64_t start = 0; start < length; start += together) {
                const std::int64_t count = std::min(together, length - start);
                for (std::int64_t last = 0; last < size; ++last) {
                    const T* from = source + offsets[0] + start * step + last * stride;
                    T* to = target + (position + start) * size + last;
                    for (std::int64_t index = 0; index < count; ++index)
                        to[index * size] = from[index * step];
                }
            }
        });
    });
}

template <typename T>
void copyPart(const Tensor& input, std::int64_t first, const Walk& walk, const Shape& strides, Tensor& result) {
    const Shape& shape = result.shape();
    std::size_t last = shape.size();
    while (last > 0 && shape[last - 1] == 1)
        --last;
    if (last > 1 && walk.steps()[0] > 1)
        if (const Walk outer(subShape(shape, 0, last - 1), strides); outer.steps()[0] == 1)
            return copyTransposed<T>(input, first, outer, shape[last - 1], strides[last - 1], result);
    copyStrided<T>(input, first, walk, result);
}

/// The index of the value that padding repeats at `index`, which may be outside 0..size.
std::int64_t paddingSource(std::int64_t index, std::int64_t size, PadMode mode) {
    if (mode == PadMode::Edge || size <= 1)
        return std::max<std::int64_t>(std::min(index, size - 1), 0);
    const std::int64_t period = mode == PadMode::Reflect ? 2 * size - 2 : 2 * size;
    const std::int64_t phase = (index % period + period) % period;
    return phase < size ? phase : period - phase - (mode == PadMode::Reflect ? 0 : 1);
}

Tensor padAxis(const Tensor& input, std::size_t axis, std::int64_t before, std::int64_t after, PadMode mode,
               float value) {
    const std::int64_t size = input.shape()[axis];
    if (mode != PadMode::Constant) {
        Axes sources = axisRange(-before, size + after);
        for (std::int64_t& index : sources)
            index = paddingSource(index, size, mode);
        return gather(input, Tensor::fromIntegers({std::ssize(sources)}, sources), axis);
    }
    const auto border = [&](std::int64_t amount) {
        Shape shape = input.shape();
        shape[axis] = std::max<std::int64_t>(amount, 0);
        return broadcast(Tensor::fromFloats({}, {value}).converted(input.precision()), shape);
    };
    const Tensor grown = concat({border(before), input, border(after)}, axis);
    return sliceAxis(grown, axis, {std::max<std::int64_t>(-before, 0), before + size + after});
}

} // namespace

Tensor strided(const Tensor& input, const Shape& shape, const Shape& strides, std::int64_t first) {
    expectRank(strides, shape.size());
    const std::int64_t count = elementCount(shape);
    if (count == 0)
        return {input.precision(), shape};
    std::int64_t lowest = first;
    std::int64_t highest = first;
    for (std::size_t axis = 0; axis < shape.size(); ++axis)
        (strides[axis] < 0 ? lowest : highest) +=
            std::clamp(strides[axis], -kMaxTensorBytes, kMaxTensorBytes) * (shape[axis] - 1);
    if (lowest < 0 || highest >= static_cast<std::int64_t>(input.size()))
        throw CompileError(
            msg("a part of shape {0} reaches outside a tensor of shape {1}", toString(shape), toString(input.shape())));
    const Walk walk(shape, strides);
    if (walk.isDense() && count == static_cast<std::int64_t>(input.size()))
        return input.reshaped(shape);
    Tensor result = Tensor::uninitialized(input.precision(), shape);
    const std::size_t size = sizeOf(input.precision());
    (size == 1   ? copyPart<std::uint8_t>
     : size == 2 ? copyPart<std::uint16_t>
     : size == 4 ? copyPart<std::uint32_t>
                 : copyPart<std::uint64_t>)(input, first, walk, strides, result);
    return result;
}

Shape transposedShape(const Shape& input, const Axes& order) {
    const std::vector<bool> named = axisFlags(order, input.size());
    require(order.size() == input.size() && std::ranges::count(named, false) == 0,
            "the order should name each of the {0} axes once", input.size());
    Shape shape;
    for (const std::int64_t axis : order)
        shape.push_back(input[axisIndex(axis, input.size())]);
    return shape;
}

Tensor transpose(const Tensor& input, const Axes& order) {
    return strided(input, transposedShape(input.shape(), order), transposedShape(denseStrides(input.shape()), order));
}

Tensor broadcast(const Tensor& input, const Shape& shape) {
    return strided(input, shape, broadcastStrides(input.shape(), shape));
}

Shape tiledShape(const Shape& input, const Shape& repeats) {
    Shape shape = withRank(input, repeats.size());
    const Shape counts = withRank(repeats, input.size());
    for (std::size_t axis = 0; axis < shape.size(); ++axis)
        shape[axis] = elementCount({shape[axis], counts[axis]});
    return shape;
}

Tensor tile(const Tensor& input, const Shape& repeats) {
    const Shape shape = tiledShape(input.shape(), repeats);
    const Shape sizes = withRank(input.shape(), shape.size());
    const Shape counts = withRank(repeats, shape.size());
    Shape single;
    Shape repeated;
    for (std::size_t axis = 0; axis < shape.size(); ++axis) {
        single.insert(single.end(), {1, sizes[axis]});
        repeated.insert(repeated.end(), {counts[axis], sizes[axis]});
    }
    return broadcast(input.reshaped(single), repeated).reshaped(shape);
}

Shape concatShape(const std::vector<Shape>& parts, std::int64_t axis) {
    require(!parts.empty(), "there is nothing to concatenate");
    const std::size_t index = axisIndex(axis, parts[0].size());
    Shape shape = parts[0];
    shape[index] = 0;
    for (const Shape& part : parts) {
        if (part.size() != shape.size() || subShape(part, 0, index) != subShape(shape, 0, index) ||
            subShape(part, index + 1) != subShape(shape, index + 1))
            throw CompileError(msg("shapes {0} and {1} cannot be concatenated along axis {2}", toString(parts[0]),
                                   toString(part), axis));
        shape[index] += part[index];
    }
    return shape;
}

Tensor concat(const std::vector<Tensor>& parts, std::int64_t axis) {
    std::vector<Shape> shapes;
    for (const Tensor& part : parts)
        shapes.push_back(part.shape());
    const Shape shape = concatShape(shapes, axis);
    Tensor result = Tensor::uninitialized(parts[0].precision(), shape);
    if (result.size() == 0)
        return result;
    const std::int64_t blocks = AroundAxis(shape, axis).outer;
    const std::size_t stride = result.byteSize() / blocks;
    std::byte* target = result.bytes();
    for (const Tensor& part : parts) {
        const Tensor values = part.converted(result.precision());
        const std::size_t length = values.byteSize() / blocks;
        // The parts of the work are lines of the cache.
        constexpr std::size_t kLine = 64;
        parallelFor(divideUp(values.byteSize(), kLine), kLine / sizeof(float), [&](std::size_t begin, std::size_t end) {
            const std::size_t stop = std::min(end * kLine, values.byteSize());
            for (std::size_t at = begin * kLine, block = at / length; at < stop; at = ++block * length)
                std::memcpy(target + block * stride + (at - block * length), values.bytes() + at,
                            std::min((block + 1) * length, stop) - at);
        });
        target += length;
    }
    return result;
}

Shape paddedShape(const Shape& input, const Shape& before, const Shape& after) {
    require(before.size() == input.size() && after.size() == input.size(),
            "the padding should have a value for each of the {0} axes", input.size());
    Shape shape = input;
    for (std::size_t axis = 0; axis < shape.size(); ++axis) {
        for (const std::int64_t amount : {before[axis], after[axis]})
            require(amount >= -input[axis] && amount < kMaxTensorBytes, "{0} cannot be {1}", "pads", amount);
        shape[axis] += before[axis] + after[axis];
    }
    elementCount(shape);
    return shape;
}

Tensor pad(const Tensor& input, const Shape& before, const Shape& after, PadMode mode, float value) {
    Tensor result = input;
    for (std::size_t axis = paddedShape(input.shape(), before, after).size(); axis-- > 0;)
        if (before[axis] != 0 || after[axis] != 0)
            result = padAxis(result, axis, before[axis], after[axis], mode, value);
    return result;
}

} // namespace stagescope::math
