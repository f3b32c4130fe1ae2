#include "compiler/frontend/legalize/computed_weights.h"
#include "compiler/frontend/legalize/rules.h"
#include "network/operations.h"
#include "network/views/window.h"

#include <algorithm>

// Over three axes the device has only a plain convolution.
namespace stagescope::legalize {
namespace {

/// With stride - 1 slices of zeros after each slice.
Term spreadOut(Term x, std::int64_t axis, std::int64_t stride) {
    const math::AroundAxis around(x.shape(), axis);
    Shape shape = x.shape();
    shape[axis] = around.size * stride;
    const Term lines = x.reshaped({1, around.outer * around.size, 1, around.inner});
    return lines.padded({0, 0, 0, 0}, {0, 0, stride - 1, 0}, x.number(0)).reshaped(shape);
}

/// A deconvolution is a convolution of its spread input with the mirrored kernel.
Term deconvolved(Term x, Term weights, const math::Window& window) {
    Shape before(x.rank()), after(x.rank());
    for (std::int64_t axis = 2; axis < x.rank(); ++axis) {
        const std::size_t own = axis - 2;
        x = spreadOut(x, axis, window.strides[own]);
        before[axis] = window.extent(own) - 1 - window.padsBegin[own];
        after[axis] = window.outputSize[own] + window.extent(own) - 1 - before[axis] - x.size(axis);
        weights = weights.sliced(axis, {window.kernel[own] - 1, window.kernel[own], -1});
    }
    return x.padded(before, after, x.number(0))
        .then("Convolution", {weights.swapped(0, 1)}, {attribute("dilations", window.dilations)});
}

/// `weights` has the groups along its first axis. The result has zeros between each group and the others.
Term withoutGroups(Term weights) {
    const std::int64_t groups = weights.size(0), columns = weights.size(2);
    Terms rows;
    for (std::int64_t group = 0; group < groups; ++group) {
        const Term own = weights.sliced(0, {group, 1}).squeezed(0);
        Shape before(own.rank()), after(own.rank());
        before[1] = group * columns;
        after[1] = (groups - 1 - group) * columns;
        rows.push_back(own.padded(before, after, own.number(0)));
    }
    return concatenated(rows, 0);
}

void legalizeFilter(Editor& edit, Value value) {
    const bool legacy = value.layer().isLegacy();
    const NamedTensors& blobs = value.layer().blobs;
    if (!legacy && !constantValue(edit.network(), value.input(1).port()))
        return multiplyByComputedWeights(edit, value);
    if (value.rank() != 5 || (legacy ? !blobs.contains("weights") : !value.input(1).isConstant()))
        return;
    const layers::Filter filter = layers::filterOf(callOf(value));
    if ((filter.groups == 1 && !filter.transposed) || strikes(edit, Fault::MissingLayer, value))
        return;
    Spelling spelling(edit, value,
                      msg("over three axes the device has only a plain convolution, which {0} becomes", value.name()));
    const Term x = spelling.input();
    const math::Window& window = filter.window;
    const auto blob = [&](const char* name) { return spelling.constant(blobs.at(name).converted(x.precision())); };
    Shape channels{filter.outputs / filter.groups, x.size(1) / filter.groups};
    if (filter.transposed)
        std::ranges::reverse(channels);
    const Term weights = withoutGroups((legacy ? blob("weights") : spelling.input(1))
                                           .reshaped(math::chained({{filter.groups}, channels, window.kernel})));
    const Attributes attributes{attribute("strides", window.strides), attribute("dilations", window.dilations),
                                attribute("pads_begin", window.padsBegin), attribute("pads_end", window.padsEnd)};
    const Term result =
        filter.transposed ? deconvolved(x, weights, window) : x.then("Convolution", {weights}, attributes);
    spelling.replaceBy(blobs.contains("biases") ? result + blob("biases").perChannelOf(result) : result);
}

} // namespace

Rules volumeRules() {
    return {
        {"Convolution", legalizeFilter},
        {"ConvolutionBackpropData", legalizeFilter},
        {"Deconvolution", legalizeFilter},
        {"GroupConvolution", legalizeFilter},
        {"GroupConvolutionBackpropData", legalizeFilter},
    };
}

} // namespace stagescope::legalize
