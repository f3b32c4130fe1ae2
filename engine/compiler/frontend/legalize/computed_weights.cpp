// The device's convolutions hold their weights. Trackers correlate two feature maps, and other networks mix kernels.

#include "compiler/frontend/legalize/computed_weights.h"

#include "network/views/window.h"

namespace stagescope::legalize {
namespace {

/// For each tap and each place of the result, the place of the flattened image that they meet; or else the next place
/// past its end.
Term placesMet(Term x, const layers::Filter& filter) {
    const math::Window& window = filter.window;
    const Shape size = math::subShape(x.shape(), 2), strides = math::denseStrides(size);
    const Shape tapStrides = math::denseStrides(window.kernel), placeStrides = math::denseStrides(window.outputSize);
    const std::int64_t places = elementCount(window.outputSize), outside = elementCount(size);
    return x.indices({elementCount(window.kernel) * places}, [&](std::int64_t index) {
        std::int64_t met = 0;
        for (std::size_t axis = 0; axis < size.size(); ++axis) {
            const std::int64_t tap = index / places / tapStrides[axis] % window.kernel[axis];
            const std::int64_t place = index % places / placeStrides[axis] % window.outputSize[axis];
            const std::int64_t reach = tap * window.dilations[axis] - window.padsBegin[axis],
                               step = window.strides[axis];
            const std::int64_t own = filter.transposed ? (place - reach) / step : place * step + reach;
            if (own < 0 || own >= size[axis] || (filter.transposed && (place - reach) % step != 0))
                return outside;
            met += own * strides[axis];
        }
        return met;
    });
}

} // namespace

void multiplyByComputedWeights(Editor& edit, Value convolution) {
    if (strikes(edit, Fault::MissingLayer, convolution))
        return;
    Spelling spelling(edit, convolution,
                      msg("the weights of {0} are computed, so it becomes a product of matrices", convolution.name()));
    const layers::Filter filter = layers::filterOf(callOf(convolution));
    const Term x = spelling.input();
    const std::int64_t items = x.size(0), groups = filter.groups, taps = elementCount(filter.window.kernel);
    const std::int64_t inputs = x.size(1) / groups, outputs = filter.outputs / groups, planes = items * x.size(1);
    const Term columns = x.reshaped({1, 1, planes, x.count() / planes})
                             .padded({0, 0, 0, 0}, {0, 0, 0, 1}, x.number(0))
                             .gathered(3, placesMet(x, filter))
                             .reshaped({items, groups, inputs * taps, elementCount(filter.window.outputSize)});
    Term weights = spelling.input(1);
    if (filter.transposed)
        weights = weights.reshaped({groups, inputs, outputs, taps}).swapped(1, 2);
    spelling.replaceBy(weights.reshaped({1, groups, outputs, inputs * taps}).times(columns));
}

} // namespace stagescope::legalize
