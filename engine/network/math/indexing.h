#pragma once

#include "core/tensor.h"

// Indices may have any precision, and count from the end if negative. One that is out of range reads zero and writes
// nothing.
namespace stagescope::math {

Tensor gather(const Tensor& data, const Tensor& indices, std::int64_t axis, std::int64_t batchAxes = 0);
Shape gatherShape(const Shape& data, const Shape& indices, std::int64_t axis, std::int64_t batchAxes = 0);
/// The batch axes stay apart in the result.
Tensor gatherNd(const Tensor& data, const Tensor& indices, std::int64_t batchAxes = 0);
Shape gatherNdShape(const Shape& data, const Shape& indices, std::int64_t batchAxes = 0);
/// Throws unless indices of that shape can pick or replace single elements of the data.
void expectElementIndices(const Shape& data, const Shape& indices, std::int64_t axis);
Tensor gatherElements(const Tensor& data, const Tensor& indices, std::int64_t axis);

Tensor scatterUpdate(const Tensor& data, const Tensor& indices, const Tensor& updates, std::int64_t axis);
Tensor scatterNd(const Tensor& data, const Tensor& indices, const Tensor& updates);
Tensor scatterElements(const Tensor& data, const Tensor& indices, const Tensor& updates, std::int64_t axis);

/// Inserts an axis of size `depth`. Here a negative index matches nothing.
Tensor oneHot(const Tensor& indices, std::int64_t depth, std::int64_t axis, float on = 1, float off = 0);
/// Reverses the first lengths[b] steps of each item b of the batch.
Tensor reverseSequence(const Tensor& input, const Tensor& lengths, std::int64_t sequenceAxis, std::int64_t batchAxis);

} // namespace stagescope::math
