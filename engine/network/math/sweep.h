#pragma once

#include "network/math/window.h"

#include <array>

namespace stagescope::math {

/// Which values of one channel each tap of a kernel meets as the window takes its positions.
/// Convolution, deconvolution and pooling are all loops over these, with no test for padding inside.
class Sweep {
public:
    /// A rectangle of positions at which one tap meets real values.
    struct Patch {
        std::int64_t tap;
        /// Of the first position, and of the value that the tap meets there.
        std::int64_t position, value;
        std::int64_t rows, columns;
    };

    /// Both sizes are spatial.
    Sweep(const Shape& size, const Shape& positions, const Window& window);

    std::int64_t taps() const { return axes_[0].kernel * axes_[1].kernel * axes_[2].kernel; }
    std::int64_t valueCount() const { return axes_[0].size * axes_[1].size * axes_[2].size; }
    std::int64_t positionCount() const { return rows() * columns(); }
    /// Of positions, those of all depths counted.
    std::int64_t rows() const { return axes_[0].positions * axes_[1].positions; }
    std::int64_t columns() const { return axes_[2].positions; }
    /// Whether each position meets just the value at that position.
    bool isIdentity() const;

    /// Positions count from the start of `firstRow`.
    std::vector<Patch> patches(std::int64_t firstRow, std::int64_t endRow) const;
    std::vector<Patch> patches() const { return patches(0, rows()); }

    /// Copies what each tap meets into a row of its own, `stride` apart. Where it meets padding, the row is left alone.
    void collect(const std::vector<Patch>& patches, const float* values, float* rows, std::int64_t stride) const;

    /// Calls `visit(position, value)` throughout the patch.
    template <typename Visit>
    [[gnu::always_inline]] void forEach(const Patch& patch, Visit visit) const {
        // Constant strides let the compiler use vectors.
        const std::int64_t stride = axes_[2].stride;
        if (stride == 1)
            forEach(patch, 1, visit);
        else if (stride == 2)
            forEach(patch, 2, visit);
        else
            forEach(patch, stride, visit);
    }

private:
    /// The first position at which a tap meets a real value, and the first after those.
    struct Reach {
        std::int64_t tap, first, end;
    };

    struct Axis {
        std::int64_t size = 1, positions = 1, kernel = 1, stride = 1, dilation = 1, pad = 0;

        std::int64_t valueAt(std::int64_t position, std::int64_t tap) const {
            return position * stride + tap * dilation - pad;
        }
        /// By rising tap, leaving out those that meet only padding.
        std::vector<Reach> reaches() const;
    };

    template <typename Visit>
    [[gnu::always_inline]] void forEach(Patch patch, std::int64_t stride, Visit visit) const {
        const std::int64_t positionStep = columns();
        const std::int64_t valueStep = axes_[1].stride * axes_[2].size;
        for (std::int64_t row = 0; row < patch.rows; ++row, patch.position += positionStep, patch.value += valueStep)
            for (std::int64_t column = 0; column < patch.columns; ++column)
                visit(patch.position + column, patch.value + column * stride);
    }

    std::array<Axis, 3> axes_;
    std::array<std::vector<Reach>, 3> reaches_;
};

} // namespace stagescope::math
