#include "network/math/indexing.h"

#include "core/error.h"
#include "network/math/axes.h"
#include "network/math/walk.h"

#include <algorithm>
#include <cstring>
#include <utility>

// A gather and its scatter differ only in direction, so both start from the places that the indices name.
namespace stagescope::math {
namespace {

constexpr std::int64_t kNowhere = -1;

/// Equal blocks of the data, by number.
struct Places {
    std::int64_t blockSize = 1;
    std::vector<std::int64_t> blocks;

    /// Adds the block at `base + index * stride`, on an axis of that size.
    void add(std::int64_t base, std::int64_t index, std::int64_t size, std::int64_t stride = 1) {
        const bool inside = index >= -size && index < size;
        blocks.push_back(inside ? base + (index < 0 ? index + size : index) * stride : kNowhere);
    }
};

Tensor read(const Tensor& data, const Places& places, Shape shape) {
    Tensor result(data.precision(), std::move(shape));
    const std::size_t length = places.blockSize * sizeOf(data.precision());
    for (std::size_t index = 0; index < places.blocks.size(); ++index)
        if (places.blocks[index] != kNowhere)
            std::memcpy(result.bytes() + index * length, data.bytes() + places.blocks[index] * length, length);
    return result;
}

Tensor written(const Tensor& data, const Places& places, const Tensor& updates) {
    expectCount(updates, std::ssize(places.blocks) * places.blockSize, "updates");
    Tensor result = data.clone();
    const Tensor values = updates.converted(data.precision());
    const std::size_t length = places.blockSize * sizeOf(data.precision());
    for (std::size_t index = 0; index < places.blocks.size(); ++index)
        if (places.blocks[index] != kNowhere)
            std::memcpy(result.bytes() + places.blocks[index] * length, values.bytes() + index * length, length);
    return result;
}

std::size_t checkedBatchAxes(const Shape& data, const Shape& indices, std::int64_t batchAxes) {
    const std::int64_t count = batchAxes < 0 ? batchAxes + std::ssize(indices) : batchAxes;
    if (subShape(data, 0, count) != subShape(indices, 0, count))
        throw CompileError(counted("shapes {1} and {2} differ in their first {0} axis",
                                   "shapes {1} and {2} differ in their first {0} axes", count, toString(data),
                                   toString(indices)));
    return count;
}

Places alongAxis(const Shape& data, const Tensor& indices, std::int64_t axis, std::int64_t batchAxes) {
    if (elementCount(gatherShape(data, indices.shape(), axis, batchAxes)) == 0)
        return {};
    const AroundAxis around(data, axis);
    const std::vector<std::int64_t> wanted = indices.integers();
    const std::int64_t batch = elementCount(subShape(data, 0, checkedBatchAxes(data, indices.shape(), batchAxes)));
    const std::int64_t perItem = std::ssize(wanted) / batch;
    Places places{around.inner};
    for (std::int64_t outer = 0; outer < around.outer; ++outer)
        for (const std::int64_t index : std::span(wanted).subspan(outer / (around.outer / batch) * perItem, perItem))
            places.add(outer * around.size, index, around.size);
    return places;
}

Places byTuples(const Shape& data, const Tensor& indices, std::int64_t batchAxes) {
    if (elementCount(gatherNdShape(data, indices.shape(), batchAxes)) == 0)
        return {};
    const std::size_t first = checkedBatchAxes(data, indices.shape(), batchAxes);
    const std::int64_t length = indices.shape().back();
    const std::int64_t tuples = elementCount(subShape(indices.shape(), 0, indices.rank() - 1));
    const std::int64_t perItem = tuples / elementCount(subShape(data, 0, first));
    const std::vector<std::int64_t> wanted = indices.integers();
    Places places{elementCount(subShape(data, first + length))};
    for (std::int64_t tuple = 0; tuple < tuples; ++tuple) {
        places.blocks.push_back(tuple / perItem);
        for (std::int64_t entry = 0; entry < length && places.blocks.back() != kNowhere; ++entry) {
            const std::int64_t size = data[first + entry];
            const std::int64_t base = places.blocks.back() * size;
            places.blocks.pop_back();
            places.add(base, wanted[tuple * length + entry], size);
        }
    }
    return places;
}

Places byElements(const Shape& data, const Tensor& indices, std::int64_t axis) {
    expectElementIndices(data, indices.shape(), axis);
    const std::size_t chosen = axisIndex(axis, data.size());
    Shape strides = denseStrides(data);
    const std::int64_t stride = std::exchange(strides[chosen], 0);
    const std::vector<std::int64_t> wanted = indices.integers();
    const Walk walk(indices.shape(), strides);
    Places places;
    walk.runs(0, std::ssize(wanted), [&](std::int64_t position, const Walk::Offsets& offsets, std::int64_t length) {
        for (std::int64_t step = 0; step < length; ++step)
            places.add(offsets[0] + step * walk.steps()[0], wanted[position + step], data[chosen], stride);
    });
    return places;
}

} // namespace

Shape gatherShape(const Shape& data, const Shape& indices, std::int64_t axis, std::int64_t batchAxes) {
    const std::size_t index = axisIndex(axis, data.size());
    const std::size_t shared = checkedBatchAxes(data, indices, batchAxes);
    require(shared <= index, "{0} cannot be {1}", "batch_dims", batchAxes);
    return chained({subShape(data, 0, index), subShape(indices, shared), subShape(data, index + 1)});
}

Tensor gather(const Tensor& data, const Tensor& indices, std::int64_t axis, std::int64_t batchAxes) {
    return read(data, alongAxis(data.shape(), indices, axis, batchAxes),
                gatherShape(data.shape(), indices.shape(), axis, batchAxes));
}

Shape gatherNdShape(const Shape& data, const Shape& indices, std::int64_t batchAxes) {
    const std::size_t shared = checkedBatchAxes(data, indices, batchAxes);
    require(shared < indices.size(), "{0} cannot be {1}", "batch_dims", batchAxes);
    return chained({subShape(indices, 0, indices.size() - 1), subShape(data, shared + indices.back())});
}

Tensor gatherNd(const Tensor& data, const Tensor& indices, std::int64_t batchAxes) {
    return read(data, byTuples(data.shape(), indices, batchAxes),
                gatherNdShape(data.shape(), indices.shape(), batchAxes));
}

void expectElementIndices(const Shape& data, const Shape& indices, std::int64_t axis) {
    expectRank(indices, data.size());
    const std::size_t chosen = axisIndex(axis, data.size());
    for (std::size_t other = 0; other < data.size(); ++other)
        if (other != chosen && indices[other] > data[other])
            throw CompileError(
                msg("indices of shape {0} do not fit data of shape {1}", toString(indices), toString(data)));
}

Tensor gatherElements(const Tensor& data, const Tensor& indices, std::int64_t axis) {
    return read(data, byElements(data.shape(), indices, axis), indices.shape());
}

Tensor scatterUpdate(const Tensor& data, const Tensor& indices, const Tensor& updates, std::int64_t axis) {
    return written(data, alongAxis(data.shape(), indices, axis, 0), updates);
}

Tensor scatterNd(const Tensor& data, const Tensor& indices, const Tensor& updates) {
    return written(data, byTuples(data.shape(), indices, 0), updates);
}

Tensor scatterElements(const Tensor& data, const Tensor& indices, const Tensor& updates, std::int64_t axis) {
    return written(data, byElements(data.shape(), indices, axis), updates);
}

Tensor oneHot(const Tensor& indices, std::int64_t depth, std::int64_t axis, float on, float off) {
    Shape shape = indices.shape();
    shape.insert(shape.begin() + axisIndex(axis, shape.size() + 1), depth);
    Tensor result = Tensor::uninitialized(Precision::FP32, shape);
    const std::span<float> values = result.values<float>();
    std::ranges::fill(values, off);
    const AroundAxis around(shape, axis);
    const std::vector<std::int64_t> hot = indices.integers();
    for (std::int64_t line = 0; line < std::ssize(hot); ++line)
        if (hot[line] >= 0 && hot[line] < depth)
            values[around.offset(line, hot[line])] = on;
    return result;
}

Tensor reverseSequence(const Tensor& input, const Tensor& lengths, std::int64_t sequenceAxis, std::int64_t batchAxis) {
    const AroundAxis sequence(input.shape(), sequenceAxis);
    const AroundAxis batch(input.shape(), batchAxis);
    expectCount(lengths, batch.size, "seq_lengths");
    const std::vector<std::int64_t> counts = lengths.integers();
    Tensor sources = Tensor::uninitialized(Precision::I64, input.shape());
    std::int64_t position = 0;
    for (std::int64_t& source : sources.values<std::int64_t>()) {
        const std::int64_t step = position / sequence.inner % sequence.size;
        const std::int64_t count = std::min(counts[position++ / batch.inner % batch.size], sequence.size);
        source = step < count ? count - 1 - step : step;
    }
    return gatherElements(input, sources, sequenceAxis);
}

} // namespace stagescope::math
