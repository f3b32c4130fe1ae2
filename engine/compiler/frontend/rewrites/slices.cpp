#include "compiler/frontend/rewrites/slices.h"

#include "compiler/frontend/dynamic/resolver.h"
#include "compiler/frontend/rewrites/legacy_text.h"
#include "compiler/frontend/rewrites/steps.h"

#include <algorithm>
#include <set>

namespace stagescope::rewrites {
namespace {

std::optional<math::StridedSlice> requestOf(Value slice) {
    if (!slice.is("StridedSlice") || !slice.input(1).isConstant() || !slice.input(2).isConstant() ||
        (slice.input(3) && !slice.input(3).isConstant()))
        return std::nullopt;
    const Attributes& masks = slice.attributes();
    const Shape begin = slice.input(1).integers();
    return math::StridedSlice{begin,
                              slice.input(2).integers(),
                              slice.input(3) ? slice.input(3).integers() : Shape(begin.size(), 1),
                              masks.integers("begin_mask"),
                              masks.integers("end_mask"),
                              masks.integers("new_axis_mask"),
                              masks.integers("shrink_axis_mask"),
                              masks.integers("ellipsis_mask")};
}

bool anySet(const Shape& mask) {
    return std::ranges::count(mask, 1) > 0;
}

bool takesBlock(const math::StridedSlice& request) {
    return std::ranges::count(request.strides, 1) == std::ssize(request.strides);
}

void removeWholeSlice(Editor& edit, Value slice) {
    const auto request = requestOf(slice);
    if (request && slice.shape() == slice.input().shape() &&
        std::ranges::all_of(request->strides, [](std::int64_t stride) { return stride > 0; }))
        edit.bypass(slice, slice.input(), msg("{0} keeps the whole of its input", slice.name()));
}

void mergeEqualSlices(Editor& edit, Value slice) {
    const std::vector<math::Range> ranges = rangesOf(slice);
    const auto same = [](const math::Range& left, const math::Range& right) {
        return left.start == right.start && left.count == right.count && left.step == right.step;
    };
    for (const Value other : slice.input().readers())
        if (!ranges.empty() && other != slice && edit.network().contains(other.id()) && other.is("StridedSlice") &&
            other.input() == slice.input() && other.shape() == slice.shape() &&
            std::ranges::equal(rangesOf(other), ranges, same))
            edit.bypass(other, slice, msg("{0} takes the same slice as {1}", other.name(), slice.name()));
}

/// A slice that cuts one axis only.
struct Cut {
    Value slice;
    std::int64_t axis, start, count;
};

std::optional<Cut> cutOf(Value slice) {
    const math::StridedSlice request = *requestOf(slice);
    // Intel's compiler asks for these masks to be absent: zeros will not do.
    if (!request.newAxisMask.empty() || !request.shrinkAxisMask.empty() || !request.ellipsisMask.empty() ||
        slice.isNetworkOutput())
        return std::nullopt;
    std::optional<Cut> cut;
    const std::vector<math::Range> ranges = rangesOf(slice);
    for (std::int64_t axis = 0; axis < std::ssize(ranges); ++axis) {
        const bool partial = ranges[axis].count != slice.input().shape()[axis];
        if (ranges[axis].step != 1 || (partial && cut))
            return std::nullopt;
        if (partial)
            cut = Cut{slice, axis, ranges[axis].start, ranges[axis].count};
    }
    return cut;
}

/// The slices of a tensor from first to last, if all cut the same axis and none overlap.
std::vector<Cut> disjointCuts(Value source) {
    std::vector<Cut> cuts;
    for (const Value reader : source.readers()) {
        if (reader.input() != source || !requestOf(reader))
            continue;
        const auto cut = cutOf(reader);
        if (!cut)
            return {};
        cuts.push_back(*cut);
    }
    std::ranges::sort(cuts, {}, &Cut::start);
    const auto clash = [](const Cut& left, const Cut& right) {
        return left.axis != right.axis || left.start + left.count > right.start;
    };
    return std::ranges::adjacent_find(cuts, clash) == cuts.end() ? cuts : std::vector<Cut>();
}

void mergeIntoSplit(Editor& edit, Value slice) {
    const Value source = slice.input();
    const std::vector<Cut> cuts = disjointCuts(source);
    if (cuts.size() < 2)
        return;
    Shape lengths;
    std::vector<int> ports;
    std::int64_t position = 0;
    for (const Cut& cut : cuts) {
        if (cut.start > position)
            lengths.push_back(cut.start - position);
        ports.push_back(static_cast<int>(lengths.size()));
        lengths.push_back(cut.count);
        position = cut.start + cut.count;
    }
    const std::int64_t axis = cuts.front().axis;
    if (position < source.shape()[axis])
        lengths.push_back(source.shape()[axis] - position);

    edit.because(msg("{0} slices of {1} along axis {2} are one split", cuts.size(), source.name(), axis),
                 cuts.front().slice);
    const Value split =
        edit.add("VariadicSplit", {source, edit.constant(Tensor::fromIntegers({}, {axis})), edit.integers(lengths)});
    for (std::size_t index = 0; index < cuts.size(); ++index)
        edit.redirect(cuts[index].slice, split.sibling(ports[index]));
}

/// The input's shape with the slice's new axes put in.
Shape withNewAxes(const Shape& input, math::StridedSlice request) {
    request.beginMask = request.endMask = Shape(request.begin.size(), 1);
    request.shrinkAxisMask.clear();
    return math::planSlice(input, request).shape;
}

bool convertToCrop(Editor& edit, Value slice) {
    const auto request = requestOf(slice);
    if (!request || !takesBlock(*request) || dynamic::isResolved(slice.input()))
        return false;
    Value input = slice.input();
    const Shape whole = withNewAxes(input.shape(), *request);
    if (whole.size() != 2 && whole.size() != 4)
        return false;

    const std::vector<math::Range> ranges = rangesOf(slice);
    Shape offsets(whole.size(), 0), sizes(whole.size(), 1);
    for (std::size_t axis = 0, next = 0; axis < whole.size() && next < ranges.size(); ++axis)
        if (whole[axis] == input.shape()[next]) {
            offsets[axis] = ranges[next].start;
            sizes[axis] = ranges[next++].count;
        }
    Attributes attributes;
    attributes.set("axis", math::axisRange(0, std::ssize(whole)));
    attributes.set("offset", offsets);
    attributes.set("dim", sizes);

    edit.because(msg("{0} takes every element of one block, which is a crop", slice.name()), slice);
    if (anySet(request->newAxisMask))
        input = edit.named(slice.name() + "/Reshape_before", edit.reshape(input, whole));
    if (!anySet(request->shrinkAxisMask)) {
        edit.convert(slice, "Crop", {input}, attributes);
        return true;
    }
    const Value crop = edit.addLegacy(slice.name() + "/Crop", "Crop", {input}, attributes, {sizes});
    edit.replace(slice, edit.reshape(crop, slice.shape()));
    return true;
}

/// Whether it is a slice that takes one block, and keeps every axis.
bool isPlainSlice(Value slice) {
    const auto request = requestOf(slice);
    return request && takesBlock(*request) && !anySet(request->newAxisMask) && !anySet(request->shrinkAxisMask) &&
           !anySet(request->ellipsisMask);
}

} // namespace

std::vector<math::Range> rangesOf(Value slice) {
    const auto request = requestOf(slice);
    return request ? math::planSlice(slice.input().shape(), *request).ranges : std::vector<math::Range>();
}

void absorbSqueeze(Editor& edit, Value value) {
    const Value first = value.input().ifReadOnce();
    const bool slicesFirst = value.is("Squeeze");
    const Value slice = slicesFirst ? first : value, squeeze = slicesFirst ? value : first;
    if (!squeeze.is("Squeeze") || !squeeze.input(1).isConstant() || !isPlainSlice(slice))
        return;
    const Value source = first.input();
    const std::vector<bool> squeezed = math::axisFlags(squeeze.input(1).integers(), source.rank());
    if (std::ranges::count(squeezed, true) != source.rank() - value.rank())
        return;
    // Bounds are left open wherever the slice takes all, so that it still does when the batch is taken out.
    const std::vector<math::Range> ranges = rangesOf(slice);
    Shape begin, end, whole;
    for (std::size_t axis = 0, next = 0; axis < squeezed.size(); ++axis) {
        const math::Range range = squeezed[axis] && !slicesFirst ? math::Range{0, 1} : ranges.at(next++);
        begin.push_back(range.start);
        end.push_back(range.start + range.count);
        whole.push_back(!squeezed[axis] && range.count == source.shape()[axis] ? 1 : 0);
    }
    Attributes masks;
    masks.set("begin_mask", whole);
    masks.set("end_mask", whole);
    masks.set("shrink_axis_mask", Shape(squeezed.begin(), squeezed.end()));
    edit.because(msg("{0} does the work of {1} itself", slice.name(), squeeze.name()), slice);
    const std::vector inputs{source, edit.integers(begin), edit.integers(end), edit.integers(Shape(end.size(), 1))};
    edit.redirect(value, edit.named(slice.name(), edit.add("StridedSlice", inputs, masks)));
}

void convertSlice(Editor& edit, Value slice) {
    if (convertToCrop(edit, slice))
        return;
    Attributes attributes = slice.attributes();
    // A legacy layer marks the bounds that count, and not those to ignore.
    for (const char* key : {"begin_mask", "end_mask"}) {
        Shape mask = attributes.integers(key);
        for (std::int64_t& bit : mask)
            bit = bit == 0 ? 1 : 0;
        attributes.set(key, mask);
    }
    convertPlainly(edit, slice, "StridedSlice", slice.inputs(), attributes);
    if (const Value begin = slice.input(1); !slice.input(3))
        edit.setInputs(slice,
                       {slice.input(), begin, slice.input(2), edit.integers(Shape(elementCount(begin.shape()), 1))});
}

void simplifySlices(Editor& edit) {
    edit.sweep({{"StridedSlice", removeWholeSlice}});
    // Intel's compiler compares only the first slice of each tensor with the others.
    std::set<PortId> sliced;
    edit.sweep({{"StridedSlice", [&](Editor&, Value slice) {
                     if (sliced.insert(slice.input().port()).second)
                         mergeEqualSlices(edit, slice);
                 }}});
    // Every slice of a tensor would get the same answer.
    sliced.clear();
    edit.sweep({{"StridedSlice", [&](Editor&, Value slice) {
                     if (sliced.insert(slice.input().port()).second)
                         mergeIntoSplit(edit, slice);
                 }}});
}

} // namespace stagescope::rewrites
