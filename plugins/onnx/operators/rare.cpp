#include "network/math/window.h"
#include "onnx/operator.h"

#include <algorithm>

namespace stagescope::onnx {
namespace {

/// Each tap samples the image where its offset says, and a 1x1 convolution sums the samples.
Results deformedConvolution(const Call& call) {
    const Value x = call.input(), weights = call.input(1), offsets = call.input(2);
    require<Unsupported>(x.rank() == 4, "Stagescope deforms convolutions only over two axes");
    math::expectRank(weights.shape(), 4);
    math::expectRank(offsets.shape(), 4);
    const Shape pads = call.integers("pads");
    const math::Window window =
        math::Window{math::subShape(weights.shape(), 2), call.integers("strides"), call.integers("dilations"),
                     math::subShape(pads, 0, pads.size() / 2), math::subShape(pads, pads.size() / 2)}
            .completed(2);
    const Shape size = math::windowPositions(x.shape(), window);
    const std::int64_t sets = call.integer("offset_group", 1), groups = call.integer("group", 1);
    for (const std::int64_t parts : {sets, groups})
        require(parts > 0 && x.size(1) % parts == 0, "{0} channels cannot be put in {1} groups", x.size(1), parts);
    const std::int64_t images = x.size(0) * sets, taps = elementCount(window.kernel), places = elementCount(size);
    const auto coordinates = [&](int axis) {
        const auto side = static_cast<double>(x.size(2 + axis));
        const Value regular = x.table({1, taps, places, 1}, [&](std::int64_t index) {
            const std::int64_t tap = index / places, place = index % places;
            const std::int64_t pixel =
                (axis == 0 ? place / size[1] : place % size[1]) * window.strides[axis] +
                (axis == 0 ? tap / window.kernel[1] : tap % window.kernel[1]) * window.dilations[axis] -
                window.padsBegin[axis];
            return static_cast<double>(2 * pixel + 1) / side - 1;
        });
        return offsets.reshaped({images, taps, 2, places}).sliced(2, {axis, 1}).reshaped({images, taps, places, 1}) *
                   (2 / side) +
               regular;
    };
    const Value across = coordinates(1);
    Value samples = x.reshaped({images, x.size(1) / sets, x.size(2), x.size(3)})
                        .then("GridSample", {concatenated({across, coordinates(0)}, 3)}, {}, 9);
    if (call.has(4))
        samples = samples * call.input(4).reshaped({images, 1, taps, places});
    const Value sums = samples.reshaped({x.size(0), x.size(1) * taps, size[0], size[1]})
                           .then("GroupConvolution",
                                 {weights.reshaped({groups, weights.size(0) / groups, weights.size(1) * taps, 1, 1})});
    return call.has(3) ? sums + call.input(3).perChannelOf(sums) : sums;
}

/// A product for each permutation.
Results determinant(const Call& call) {
    constexpr std::int64_t kLargest = 4;
    const Value x = call.input();
    const std::int64_t side = x.size(-1);
    require(side == x.size(-2) && x.count() > 0, "its input is not a square matrix");
    require<Unsupported>(side <= kLargest, "Stagescope takes determinants only up to {0} x {0}", kLargest);
    Shape order = math::axisRange(0, side), factors, signs;
    do {
        std::int64_t swaps = 0;
        for (std::int64_t row = 0; row < side; ++row) {
            factors.push_back(row * side + order[row]);
            swaps += std::count_if(order.begin(), order.begin() + row, [&](auto other) { return other > order[row]; });
        }
        signs.push_back(swaps % 2 == 0 ? 1 : -1);
    } while (std::ranges::next_permutation(order).found);
    const std::int64_t count = x.count() / (side * side);
    const Value products = x.reshaped({count, side * side})
                               .gathered(1, x.list(factors))
                               .reshaped({count, std::ssize(signs), side})
                               .reduced("ReduceProd", {2}, false);
    return (products * x.list(signs).converted(x.precision()))
        .reduced("ReduceSum", {1})
        .reshaped(math::subShape(x.shape(), 0, x.rank() - 2));
}

/// Each value is compared with every other.
Results unique(const Call& call) {
    constexpr std::int64_t kMostValues = 2048;
    const std::int64_t count = call.input().count();
    require<Unsupported>((!call.has("axis") || call.input().rank() == 1) && count <= kMostValues,
                         "Stagescope finds only unique single values, among at most {0}", kMostValues);
    const Value x = call.input().reshaped({count}), rows = x.unsqueezed(1), columns = x.unsqueezed(0);
    const Value row = counting(rows, 0, count), column = counting(rows, 1, count);
    const auto howMany = [](Value truths) { return truths.converted(Precision::I64).reduced("ReduceSum", {1}); };
    const Value same = equal(rows, columns);
    const Value first = selected(same, column, column.number(static_cast<double>(count))).reduced("ReduceMin", {1});
    const Value isFirst = equal(first, row).reshaped({1, count});
    const Value ranks = howMany(both(isFirst, call.flag("sorted", true) ? less(columns, rows) : less(column, first)));
    // For each rank, the first value that has it.
    const Value places =
        selected(equal(ranks.reshaped({1, count}), row), column, column.number(static_cast<double>(count)))
            .reduced("ReduceMin", {1}, false);
    const Value found = places.gathered(
        0, less(places, places.number(static_cast<double>(count))).then("NonZero", {}, {}, 3).squeezed(0));
    return Values{x.gathered(0, found), found, ranks.reshaped({count}),
                  howMany(same).reshaped({count}).gathered(0, found)};
}

} // namespace

Family rareOperators() {
    return {{"DeformConv", deformedConvolution, "dilations group kernel_shape offset_group pads strides"},
            {"Det", determinant},
            {"Unique", unique, "axis sorted"}};
}

} // namespace stagescope::onnx
