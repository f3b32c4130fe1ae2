#pragma once

#include "core/tensor.h"

#include <QString>

#include <array>
#include <span>

namespace stagescope::gui {

/// A tensor's values from one source, seen as planes of rows and columns.
struct Planes {
    /// How many values have each binary exponent; the first and last bins take all beyond them.
    static constexpr int kLowestExponent = -32;
    static constexpr int kBins = 56;

    Planes(QString source, const Tensor& tensor);
    /// |a - b|, NaN where b is.
    static Planes difference(QString source, const Planes& a, const Planes& b);

    std::span<const float> plane(int index) const;
    /// The plane with the most infinities, or else the largest sum of magnitudes.
    int largestPlane() const;

    QString source;
    /// FP32.
    Tensor values;
    /// The two innermost axes that are longer than 1, and all the others.
    int columns = 1, rows = 1, count = 1;
    /// Zeros and values that are not finite are left out.
    std::array<qint64, kBins> histogram{};
};

} // namespace stagescope::gui
