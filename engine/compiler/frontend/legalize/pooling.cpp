#include "network/math/pooling.h"
#include "compiler/frontend/legalize/rules.h"
#include "network/math/elementwise.h"
#include "network/views/window.h"

#include <algorithm>

namespace stagescope::legalize {
namespace {

using layers::Pooling;

void spellOutAdaptivePool(Editor& edit, Value pool) {
    const Shape from = math::subShape(pool.input().shape(), 2), to = math::subShape(pool.shape(), 2);
    Spelling spelling(edit, pool);
    Term x = spelling.input();
    if (std::ranges::equal(from, to, [](std::int64_t size, std::int64_t parts) { return size % parts == 0; })) {
        Shape kernel(from.size());
        std::ranges::transform(from, to, kernel.begin(), std::divides());
        const Attributes window{attribute("kernel", kernel), attribute("strides", kernel), {"exclude-pad", "true"}};
        return spelling.replaceBy(x.then("AvgPool", {}, window));
    }
    for (std::int64_t axis = 0; axis < std::ssize(from); ++axis)
        x = mixed(x, axis + 2, math::adaptiveAveragePool(impulses(from[axis]), {to[axis]}));
    spelling.replaceBy(x);
}

Pooling oneAxisOf(Pooling pooling, std::size_t axis) {
    const math::Window& all = pooling.window;
    pooling.window = {{all.kernel[axis]},    {all.strides[axis]}, {all.dilations[axis]},
                      {all.padsBegin[axis]}, {all.padsEnd[axis]}, {all.outputSize[axis]}};
    return pooling;
}

/// Where each window along one axis has that tap. One that lies in the padding takes the nearest of the same window,
/// which changes no maximum.
Shape placesOfTap(const math::Window& window, std::int64_t size, std::int64_t tap) {
    const std::int64_t step = window.dilations[0];
    Shape indices;
    for (std::int64_t place = 0; place < window.outputSize[0]; ++place) {
        std::int64_t index = place * window.strides[0] - window.padsBegin[0] + tap * step;
        index += index < 0 ? (step - 1 - index) / step * step : 0;
        index -= index >= size ? (index - size + step) / step * step : 0;
        indices.push_back(std::max<std::int64_t>(index, 0));
    }
    return indices;
}

Term maximumAlong(Term x, std::int64_t axis, const math::Window& window) {
    Term result;
    for (std::int64_t tap = 0; tap < window.kernel[0]; ++tap) {
        const Term taps = picked(x, axis, placesOfTap(window, x.size(axis), tap));
        result = result ? result.with("Maximum", taps) : taps;
    }
    return result;
}

/// `matrix` has a row for each value of a line, and few of them reach each result. As a convolution, the hardware
/// engine's rounding would make small averages drift.
Term averageAlong(Term x, std::int64_t axis, const Tensor& matrix) {
    const std::int64_t from = x.size(axis), to = std::ssize(matrix) / from;
    const std::vector<float> shares = matrix.floats();
    Shape line(x.rank(), 1), places(to, -1);
    line[axis] = to;
    for (Term sum;;) {
        std::vector<float> factors(to);
        for (std::int64_t result = 0; result < to; ++result)
            for (std::int64_t place = places[result] + 1; place < from && factors[result] == 0; ++place)
                if (factors[result] = shares[place * to + result]; factors[result] != 0)
                    places[result] = place;
        if (sum && std::ranges::count(factors, 0.0F) == to)
            return sum;
        Shape inside = places;
        std::ranges::replace(inside, -1, 0);
        const Term part = picked(x, axis, inside) * x.table(line, [&](std::int64_t result) { return factors[result]; });
        sum = sum ? sum + part : part;
    }
}

/// Values, and where in the flattened input they are. Null places are zeros.
struct Found {
    Term values, places;
};

/// Of equal values, the first wins.
Found foundAlong(const Found& x, std::int64_t axis, const math::Window& window, std::int64_t stride) {
    Shape line(x.values.rank(), 1);
    line[axis] = window.outputSize[0];
    Found best;
    for (std::int64_t tap = 0; tap < window.kernel[0]; ++tap) {
        const Shape indices = placesOfTap(window, x.values.size(axis), tap);
        const Term values = picked(x.values, axis, indices);
        const Term steps = values.indices(line, [&](std::int64_t place) { return indices[place] * stride; });
        const Term places = x.places ? picked(x.places, axis, indices) + steps : steps;
        best = tap == 0 ? Found{values, places}
                        : Found{best.values.with("Maximum", values),
                                selected(less(best.values, values), places, best.places)};
    }
    return {best.values, best.places.broadcast(best.values.shape())};
}

/// The last axis goes first, so that ties are settled in row-major order.
void findMaxima(Editor& edit, Value pool, const Pooling& pooling) {
    if (strikes(edit, Fault::MissingLayer, pool))
        return;
    Spelling spelling(
        edit, pool,
        msg("the device's poolings give no indices, so {0} compares the values of each window in turn", pool.name()));
    const Term x = spelling.input();
    const std::int64_t first = x.axis(pool.attributes().integer("axis", 0));
    const Shape strides = math::denseStrides(x.shape());
    Found found{x, {}};
    for (std::int64_t axis = x.rank() - 1; axis >= 2; --axis)
        found = foundAlong(found, axis, oneAxisOf(pooling, axis - 2).window, axis >= first ? strides[axis] : 0);
    for (std::int64_t axis = first; axis < 2; ++axis)
        if (x.size(axis) > 1)
            found.places = found.places + counting(x, axis, x.size(axis)) * static_cast<double>(strides[axis]);
    spelling.replaceBy(Terms{found.values, found.places});
}

void poolEachAxis(Editor& edit, Value pool, const Pooling& pooling) {
    Spelling spelling(edit, pool,
                      msg("the device's poolings have no dilation, so {0} works on one axis at a time", pool.name()));
    Term x = spelling.input();
    for (std::int64_t axis = 2; axis < pool.rank(); ++axis) {
        const Pooling line = oneAxisOf(pooling, axis - 2);
        x = line.averages ? averageAlong(x, axis, line.averageOf(impulses(x.size(axis))))
                          : maximumAlong(x, axis, line.window);
    }
    spelling.replaceBy(x);
}

/// Where the size of the result was rounded up, the stages take the overhang for more padding. Over three axes they
/// do not round up at all.
void padOverhang(Editor& edit, Value pool, const Pooling& pooling) {
    const Shape& input = pool.input().shape();
    const math::Window padded = math::withOverhangPadded(input, pooling.window);
    const bool excludes = pooling.divisor == Pooling::Divisor::Values;
    const bool miscounts = pooling.averages && pooling.divisor != Pooling::Divisor::Window &&
                           !(excludes && layers::excludesPadding(pool.attributes()));
    if (padded.padsEnd == pooling.window.padsEnd || (!miscounts && pool.rank() < 5) ||
        strikes(edit, pool.rank() < 5 ? Fault::CountedOverhang : Fault::MissingLayer, pool))
        return;
    Spelling spelling(edit, pool, msg("the last windows of {0} reach past its padding, which is widened", pool.name()));
    Attributes attributes{attribute("kernel", padded.kernel), attribute("strides", padded.strides),
                          attribute("pads_begin", padded.padsBegin), attribute("pads_end", padded.padsEnd)};
    if (!pooling.averages)
        return spelling.replaceBy(spelling.input().then("MaxPool", {}, attributes));
    attributes.set("exclude-pad", excludes);
    const Term average = spelling.input().then("AvgPool", {}, attributes);
    if (pooling.divisor != Pooling::Divisor::ValuesAndPadding)
        return spelling.replaceBy(average);
    const Tensor ones = math::broadcast(Tensor::fromFloats({}, {1}), math::chained({{1, 1}, math::subShape(input, 2)}));
    const Tensor factors = math::binary(math::Binary::Divide, pooling.averageOf(ones),
                                        math::clamp(math::averagePool(ones, padded, false), 1e-4F, 1));
    spelling.replaceBy(average * spelling.constant(factors.converted(pool.precision())));
}

void legalizePooling(Editor& edit, Value pool) {
    const Pooling pooling = layers::poolingOf(callOf(pool));
    if (pool.layer().outputs.size() > 1 && !pool.sibling(1).readers().empty())
        findMaxima(edit, pool, pooling);
    else if (elementCount(pooling.window.dilations) > 1)
        poolEachAxis(edit, pool, pooling);
    else
        padOverhang(edit, pool, pooling);
}

} // namespace

Rules poolingRules() {
    return {
        {"AdaptiveAvgPool", spellOutAdaptivePool},
        {"AvgPool", legalizePooling},
        {"MaxPool", legalizePooling},
        {"Pooling", legalizePooling},
    };
}

} // namespace stagescope::legalize
