#include "network/math/sweep.h"

#include "core/arithmetic.h"
#include "network/math/widest.h"

#include <algorithm>

namespace stagescope::math {

Sweep::Sweep(const Shape& size, const Shape& positions, const Window& partial) {
    const Window window = partial.completed(size.size());
    elementCount(window.kernel);
    elementCount(positions);
    for (std::size_t axis = 0; axis < size.size(); ++axis)
        axes_[axes_.size() - size.size() + axis] = {
            size[axis],           positions[axis],        window.kernel[axis],
            window.strides[axis], window.dilations[axis], window.padsBegin[axis]};
    std::ranges::transform(axes_, reaches_.begin(), &Axis::reaches);
}

bool Sweep::isIdentity() const {
    return std::ranges::all_of(axes_, [](const Axis& axis) {
        return axis.kernel == 1 && axis.stride == 1 && axis.pad == 0 && axis.size == axis.positions;
    });
}

std::vector<Sweep::Reach> Sweep::Axis::reaches() const {
    std::vector<Reach> found;
    // From the last position backwards, so that the time follows the data and not the size of the kernel.
    for (std::int64_t position = positions - 1, tap = 0; position >= 0; --position)
        for (tap = std::max(tap, divideUp(-valueAt(position, 0), dilation));
             tap < kernel && valueAt(position, tap) < size; ++tap) {
            const auto firstAtOrPast = [&](std::int64_t value) {
                return std::min(divideUp(std::max<std::int64_t>(value - valueAt(0, tap), 0), stride), positions);
            };
            found.push_back({tap, firstAtOrPast(0), firstAtOrPast(size)});
        }
    return found;
}

std::vector<Sweep::Patch> Sweep::patches(std::int64_t firstRow, std::int64_t endRow) const {
    const auto& [depth, height, width] = axes_;
    std::vector<Patch> found;
    if (firstRow >= endRow)
        return found;
    for (const auto [tapZ, front, back] : reaches_[0])
        for (const auto [tapY, top, bottom] : reaches_[1])
            for (const auto [tapX, left, right] : reaches_[2]) {
                const std::int64_t tap = (tapZ * height.kernel + tapY) * width.kernel + tapX;
                const std::int64_t endZ = std::min(back, divideUp(endRow, height.positions));
                for (std::int64_t z = std::max(front, firstRow / height.positions); z < endZ; ++z) {
                    const std::int64_t base = z * height.positions;
                    const std::int64_t y = std::max(top, firstRow - base);
                    const std::int64_t rowCount = std::min(bottom, endRow - base) - y;
                    if (rowCount <= 0)
                        continue;
                    const std::int64_t valueRow = depth.valueAt(z, tapZ) * height.size + height.valueAt(y, tapY);
                    found.push_back({tap, (base + y - firstRow) * width.positions + left,
                                     valueRow * width.size + width.valueAt(left, tapX), rowCount, right - left});
                }
            }
    return found;
}

void Sweep::collect(const std::vector<Patch>& patches, const float* values, float* rows, std::int64_t stride) const {
    withWidestVectors([&] {
        for (const Patch& patch : patches)
            forEach(patch, [values, row = rows + patch.tap * stride](auto position, auto value) {
                row[position] = values[value];
            });
    });
}

} // namespace stagescope::math
