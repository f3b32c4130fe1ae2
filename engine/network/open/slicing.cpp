#include "network/math/movement.h"
#include "network/open/rules.h"

#include <algorithm>

namespace stagescope::open {
namespace {

Size placeOn(const Size& size, const Size& given) {
    require<Unbounded>(given.low() >= 0 || given.high() < 0,
                       "only the data decides whether a bound counts from the end");
    return given.low() >= 0 ? Size::least(given, size) : Size::most(given + size, 0);
}

/// A bound that is absent is that end of the axis.
Cut cutOf(const Size& size, const std::optional<Size>& begin, const std::optional<Size>& end, std::int64_t step) {
    constexpr std::int64_t kFar = std::int64_t{1} << 40;
    const Size from = begin.value_or(step > 0 ? 0 : kFar), to = end.value_or(step > 0 ? kFar : -kFar);
    if (areFixed({size, from, to})) {
        const auto range = math::Range::clamped(from.constant(), to.constant(), step, size.constant());
        return {range.start, range.count, range.step};
    }
    require<Unbounded>(step > 0, "Stagescope cannot slice backwards where a size depends on the data");
    const Size start = placeOn(size, from);
    step = std::min(step, std::max<std::int64_t>(size.high(), 1));
    return {start, (Size::most(placeOn(size, to) - start, 0) + (step - 1)) / step, step};
}

Slicing byAxes(const OpenCall& call) {
    const Sizes &begin = call.values(1), &end = call.values(2);
    const Shape steps = call.integers(3), axes = call.has(4) ? call.integers(4) : math::axisRange(0, std::ssize(begin));
    require(end.size() == begin.size() && steps.size() == begin.size() && axes.size() == begin.size(),
            "it gives {0} bounds for {1} axes", begin.size(), axes.size());
    Slicing slicing{{}, call.sizes()};
    for (const Size& size : call.sizes())
        slicing.cuts.push_back({0, size});
    for (std::size_t entry = 0; entry < axes.size(); ++entry) {
        const std::size_t axis = call.axis(axes[entry]);
        slicing.cuts[axis] = cutOf(call.sizes()[axis], begin[entry], end[entry], steps[entry]);
        slicing.shape[axis] = slicing.cuts[axis].count;
    }
    return slicing;
}

Slicing byMasks(const OpenCall& call) {
    const Sizes &sizes = call.sizes(), &begin = call.values(1), &end = call.values(2);
    const Shape steps = call.has(3) ? call.integers(3) : Shape(begin.size(), 1);
    require(end.size() == begin.size() && steps.size() == begin.size(), "it gives {0} bounds for {1} axes", end.size(),
            begin.size());
    const auto isSet = [&](const char* mask, std::size_t entry) {
        const Shape flags = call.attributes.integers(mask);
        return entry < flags.size() && flags[entry] != 0;
    };
    Slicing slicing;
    const auto keepUpTo = [&](std::size_t axisCount) {
        while (slicing.cuts.size() < axisCount)
            slicing.cuts.push_back({0, slicing.shape.emplace_back(sizes[slicing.cuts.size()])});
    };
    for (std::size_t entry = 0; entry < begin.size(); ++entry) {
        if (isSet("ellipsis_mask", entry)) {
            std::size_t axisCount = sizes.size();
            for (std::size_t later = entry + 1; later < begin.size() && axisCount > 0; ++later)
                axisCount -= isSet("new_axis_mask", later) ? 0 : 1;
            keepUpTo(axisCount);
            continue;
        }
        if (isSet("new_axis_mask", entry)) {
            slicing.shape.emplace_back(1);
            continue;
        }
        const Size& size = sizes[call.axis(std::ssize(slicing.cuts))];
        const auto bound = [&](const char* mask, const Sizes& given) {
            return isSet(mask, entry) ? std::nullopt : std::optional(given[entry]);
        };
        if (isSet("shrink_axis_mask", entry)) {
            slicing.cuts.push_back({placeOn(size, bound("begin_mask", begin).value_or(0)), 1});
            continue;
        }
        slicing.cuts.push_back(cutOf(size, bound("begin_mask", begin), bound("end_mask", end), steps[entry]));
        slicing.shape.push_back(slicing.cuts.back().count);
    }
    keepUpTo(sizes.size());
    return slicing;
}

} // namespace

Slicing slicingOf(const OpenCall& call) {
    return call.layer.type == "Slice" ? byAxes(call) : byMasks(call);
}

} // namespace stagescope::open
