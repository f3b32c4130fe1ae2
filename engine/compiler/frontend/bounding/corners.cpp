#include "compiler/frontend/bounding/corners.h"

#include "core/half.h"

#include <limits>

namespace stagescope::bounding {

Corners::Corners(Editor& edit, Value subject, Computed& computed)
    : spelling(edit, subject, msg("a size at {0} depends on the data, so it works on the largest", subject.name())),
      computed_(computed) {}

Term Corners::find(const std::string& name) {
    const auto found = computed_.find(name);
    return found != computed_.end() && spelling.network().contains(found->second.layer) ? Term(spelling, found->second)
                                                                                        : Term();
}

template <typename Compute>
Term Corners::once(const std::string& name, Compute compute) {
    if (const Term earlier = find(name))
        return earlier;
    const Term result = compute();
    publish(name, result);
    return result;
}

Term Corners::number(const open::Unknown& unknown) {
    return once(unknown.name, [&] {
        using enum open::Unknown::Kind;
        if (unknown.kind == Count) {
            const Term shape = find("shape of " + unknown.name);
            return shape.sliced(0, {spelling.valueOf(shape).isLegacy("StaticShapeNonZero") ? 1 : 0, 1});
        }
        const Term left = number(unknown.left), right = number(unknown.right);
        if (unknown.kind == Common)
            return selected(equal(left, left.number(1)), right, left);
        if (unknown.kind == Quotient)
            return left / right;
        return left.with(unknown.kind == Least ? "Minimum" : unknown.kind == Most ? "Maximum" : "Multiply", right);
    });
}

Term Corners::number(const Size& size) {
    if (size.isFixed())
        return list({size.constant()});
    return once(size.name(), [&] {
        Term sum;
        for (const auto& [name, term] : size.terms()) {
            const Term part = number(*term.unknown) * static_cast<double>(term.factor);
            sum = sum ? sum + part : part;
        }
        return sum + static_cast<double>(size.constant());
    });
}

Term Corners::numbers(const Sizes& sizes) {
    if (open::areFixed(sizes))
        return list(open::boundsOf(sizes));
    Terms parts;
    for (const Size& size : sizes)
        parts.push_back(number(size));
    return building::concatenated(parts, 0);
}

Term Corners::places(std::int64_t count) {
    return list({}).indices({count}, std::identity());
}

Term Corners::filled(Term x, std::int64_t axis, const Size& size, Term filler) {
    const std::int64_t bound = x.size(axis);
    if (size.low() >= bound)
        return x;
    const Term inside = once(std::to_string(bound) + " against " + size.name(),
                             [&] { return number(size).with("GreaterEqual", places(bound) + 1); });
    Shape shape(x.rank(), 1);
    shape[x.axis(axis)] = bound;
    return selected(inside.reshaped(shape), x, filler);
}

Term Corners::filled(Term x, const Sizes& sizes, double filler) {
    for (std::int64_t axis = 0; axis < std::ssize(sizes); ++axis)
        x = filled(x, axis, sizes[axis], x.number(filler));
    return x;
}

Term Corners::taken(Term x, std::int64_t axis, Term places) {
    return x.gathered(axis, places.with("Maximum", 0).with("Minimum", static_cast<double>(x.size(axis) - 1)));
}

Term Corners::fitted(Term x, std::int64_t axis, std::int64_t bound) {
    return bound <= x.size(axis) ? x.sliced(axis, {0, bound}) : taken(x, axis, places(bound));
}

Term Corners::fitted(Term x, const Shape& bounds) {
    for (std::int64_t axis = 0; axis < std::ssize(bounds); ++axis)
        x = fitted(x, axis, bounds[axis]);
    return x;
}

Term Corners::stretched(Term x, const Sizes& own, const Sizes& target) {
    for (std::int64_t axis = 0; axis < std::ssize(own); ++axis)
        if (const Size& wanted = target[target.size() - own.size() + axis]; !own[axis].isFixed() && own[axis] != wanted)
            x = taken(x, axis, places(wanted.high()).with("Minimum", number(own[axis] - 1)));
    return x;
}

double lowestOf(Term x) {
    return x.isFloating() ? -double{kHalfMax} : x.hasSign() ? -double{std::numeric_limits<std::int32_t>::max()} : 0.0;
}

bool areFound(Value indices) {
    while (indices.is("Convert", "Identity", "Squeeze", "Unsqueeze", "Reshape", "Transpose", "StridedSlice", "Slice",
                      "Split", "VariadicSplit", "Gather") &&
           (indices.precision() == Precision::I32 || indices.precision() == Precision::I64))
        indices = indices.input();
    return indices.port().index == 0 &&
           (indices.is("NonZero") || (indices.is("NonMaxSuppression") && open::isOpen(indices.layer().outputs[0])));
}

} // namespace stagescope::bounding
