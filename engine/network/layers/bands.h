#pragma once

#include "network/layers/definition.h"
#include "network/math/movement.h"

// How a layer gives a few rows of its first output from a few rows of its inputs. A row is one index of any axis.
namespace stagescope::layers {

struct BandPlan {
    static constexpr int kWhole = -1;

    int axisOf(std::size_t input) const { return input < axes.size() ? axes[input] : kWhole; }

    /// The axis along which each input is cut. Those past the end are needed whole.
    std::vector<int> axes;
    /// The rows of the cut inputs that some rows of the output need. There is at least one.
    std::function<math::Range(math::Range rows)> reach = std::identity();
    /// Which row of the output the layer's own kernel gives first, if the inputs start at this one.
    std::function<std::int64_t(std::int64_t row)> firstGiven = std::identity();
    /// In place of that kernel: exactly these rows, from those that they reach of the first input.
    std::function<Tensor(const Tensor& reached, math::Range rows)> run = {};
};

/// The answers that several types share.
std::optional<BandPlan> elementBands(const Call& call, int axis);
std::optional<BandPlan> reshapeBands(const Call& call, int axis);
/// For a layer that joins its inputs, or works on each line, along the axis that its attribute names.
std::optional<BandPlan> bandsAcrossAxis(const Call& call, int axis);
std::optional<BandPlan> paddingBands(const Call& call, int axis);
std::optional<BandPlan> filterBands(const Call& call, int axis);
std::optional<BandPlan> poolingBands(const Call& call, int axis);
std::optional<BandPlan> resizeBands(const Call& call, int axis);

/// The rows from `begin` up to `end`.
inline math::Range rowsBetween(std::int64_t begin, std::int64_t end) {
    return {begin, end - begin};
}

inline std::int64_t endOf(math::Range rows) {
    return rows.start + rows.count;
}

} // namespace stagescope::layers
