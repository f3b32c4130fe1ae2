#include "compiler/hw/spans.h"

#include "core/arithmetic.h"
#include "core/error.h"

#include <algorithm>
#include <numeric>

namespace stagescope::hw {
namespace {

/// The inputs for the outputs from `first` up to `end`. They start at a multiple of the stride, so that the windows of
/// the padded tile fall where those of the whole plane do.
Span spanFor(const Axis& axis, int first, int end) {
    const int windowStart = first * axis.stride - axis.padBefore;
    const int windowEnd = (end - 1) * axis.stride + axis.kernel - axis.padBefore;
    Span span{.inputStart = std::max(windowStart, 0) / axis.stride * axis.stride};
    span.inputSize = std::min(windowEnd, axis.input) - span.inputStart;
    span.outputStart = first;
    span.outputSize = end - first;
    span.junkBefore = first - span.inputStart / axis.stride;
    span.junkAfter = std::max(0, axis.padAfter - std::max(0, windowEnd - axis.input)) / axis.stride;
    return span;
}

Spans cutPlain(const Axis& axis, int limit) {
    const int positions = axis.positions(axis.input, axis.roundUp);
    Spans spans;
    for (int first = 0; first < axis.output; first += spans.back().outputSize) {
        const int wanted = std::min(axis.output, first + limit);
        int end = std::min(wanted, positions);
        while (end > first && spanFor(axis, first, end).computed() > limit)
            --end;
        // An output that only rounding up gives joins the last tile.
        if (wanted > positions)
            ++end;
        if (end <= first || spans.emplace_back(spanFor(axis, first, end)).inputSize <= 0)
            return {};
    }
    return spans;
}

/// Each inner edge spoils one pooled output.
Span pooledSpanFor(const Axis& axis, int first, int end) {
    const int before = first > 0 ? 1 : 0;
    const int after = end < axis.output ? 1 : 0;
    return {2 * (first - before), 2 * (before + end - first + after), first, end - first, before, after};
}

Spans cutPooled(const Axis& axis, int limit) {
    const int size = limit % 2 == 0 ? limit - 1 : limit;
    if (size <= 2)
        return {};
    Spans spans;
    for (int first = 0; first < axis.output; first += spans.back().outputSize) {
        const int reach = std::max(first - 1, 0) + size;
        spans.push_back(pooledSpanFor(axis, first, reach < axis.output ? reach - 1 : axis.output));
    }
    return spans;
}

/// Divides so many outputs from `start` on.
Spans divideRange(const Axis& axis, int start, int outputs, int parts, int alignment) {
    if (parts < 1 || parts > outputs)
        return {};
    // A tile starts with junk, so it is the outputs before its first one that must come to an aligned input.
    const int lead = axis.pooled ? 1 : divideUp(axis.padBefore, axis.stride);
    const int step = lead == 0 && outputs >= alignment * parts
                         ? alignment
                         : alignment / std::gcd(alignment, axis.pooled ? 2 : axis.stride);
    Spans spans;
    for (int part = 1, first = start; part <= parts; ++part, first += spans.back().outputSize) {
        const int even = start + static_cast<int>(std::int64_t{outputs} * part / parts);
        const int end = part == parts ? start + outputs : (std::max(even - lead, 0) + step / 2) / step * step + lead;
        if (end <= first || end > start + outputs)
            return {};
        if (spans.emplace_back(axis.spanOf(first, end)).inputSize < axis.kernel)
            return {};
    }
    return spans;
}

/// Whether rounding up gives the axis its size.
bool fitsRoundedUp(StageRef stub, const Axis& axis) {
    const int size = axis.pooled ? 2 * axis.output : axis.output;
    const bool roundedUp = size == axis.positions(axis.input, true);
    require(roundedUp || size == axis.positions(axis.input, false),
            "the hardware engine would make {1} outputs along an axis of {0}, which should have {2}; put the layer on "
            "MYRIAD_HW_BLACK_LIST",
            stub->name, axis.positions(axis.input, false), size);
    return roundedUp;
}

} // namespace

int Axis::positions(int inputs, bool roundedUp) const {
    const int room = inputs + padBefore + padAfter - kernel;
    return (roundedUp && room > 0 ? divideUp(room, stride) : room / stride) + 1;
}

int Axis::share(int parts) const {
    return parts == 1 ? input : alignUp(divideUp(input, parts), stride);
}

int Axis::outputsFor(int inputs) const {
    return std::min(output, positions(std::min(inputs, input), roundUp) / (pooled ? 2 : 1));
}

int Axis::overhang(int inputs, int outputs) const {
    return (outputs - 1) * stride + kernel - padBefore - inputs;
}

Span Axis::spanOf(int first, int end) const {
    return (pooled ? pooledSpanFor : spanFor)(*this, first, end);
}

Spans Axis::cut(int limit) const {
    if (limit == output)
        return {{0, input, 0, output}};
    return pooled ? cutPooled(*this, limit) : cutPlain(*this, limit);
}

Spans Axis::divide(int parts, int alignment) const {
    const int wanted = output - unwantedBefore - unwantedAfter;
    if (parts == 1)
        return {{0, input, 0, wanted, unwantedBefore, unwantedAfter}};
    Spans spans = divideRange(*this, unwantedBefore, wanted, parts, alignment);
    for (Span& span : spans)
        span.outputStart -= unwantedBefore;
    return spans;
}

Spans Axis::divideWithEdge(int parts, int alignment) const {
    if (parts == 1)
        return cut(output);
    // One output alone would have fewer inputs than the kernel.
    const int edge = std::max(output - 2, 0) / alignment * alignment;
    Spans spans = divideRange(*this, 0, edge, parts - 1, alignment);
    if (spans.empty() || spans.emplace_back(spanFor(*this, edge, output)).inputSize < kernel)
        return {};
    return spans;
}

bool enginePads(const stages::Window& window) {
    return !window.padded() || (window.padLeft == window.kernelX / 2 && window.padRight == (window.kernelX - 1) / 2 &&
                                window.padTop == window.kernelY / 2 && window.padBottom == (window.kernelY - 1) / 2);
}

Plane axesOf(StageRef stub, const stages::Window& window, const DataDesc& output) {
    const DataRef input = stub.input();
    // The engine has one stride for both axes.
    return {{input.dim(Dim::W), output.dim(Dim::W), window.kernelX, window.strideX, window.padLeft, window.padRight},
            {input.dim(Dim::H), output.dim(Dim::H), window.kernelY, window.strideX, window.padTop, window.padBottom}};
}

Plane planeOf(StageRef stub, const stages::Window& window, const DataDesc& output, bool pooled) {
    Plane plane = axesOf(stub, window, output);
    plane.x.pooled = plane.y.pooled = pooled;
    const bool widthFits = fitsRoundedUp(stub, plane.x);
    const bool heightFits = fitsRoundedUp(stub, plane.y);
    // Intel's compiler rounds a convolution up if either axis allows it, and a pooling only if both do.
    plane.x.roundUp = plane.y.roundUp = stub.is(stages::StubConv) ? widthFits || heightFits : widthFits && heightFits;
    return plane;
}

} // namespace stagescope::hw
