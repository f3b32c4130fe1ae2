#include "compiler/frontend/bounding/step.h"

#include <algorithm>

namespace stagescope::bounding {
namespace {

using open::boundsOf;

Terms byElement(const Step& step) {
    Terms inputs;
    bool isStretched = false;
    for (int index = 0; index < step.call.inputCount(); ++index) {
        inputs.push_back(step.corners.stretched(step.input(index), step.call.sizes(index), step.shape));
        isStretched |= inputs.back().port() != step.input(index).port();
    }
    return isStretched ? Terms{step.again(inputs)} : Terms();
}

Terms broadcast(const Step& step) {
    return {step.corners.stretched(step.input(), step.call.sizes(), step.shape).broadcast(boundsOf(step.shape))};
}

Terms range(const Step& step) {
    const auto stride = static_cast<double>(step.call.integer(2));
    return {step.corners.places(step.shape[0].high()) * stride + step.corners.number(step.call.values(0)[0])};
}

Terms gather(const Step& step) {
    const bool byTuples = step.call.layer.type == "GatherND";
    const std::int64_t first = byTuples ? 0 : step.input().axis(step.call.integer(2));
    const auto begin = step.call.sizes().begin() + first;
    const Sizes indexed(begin, begin + (byTuples ? step.input(1).size(-1) : 1));
    if (open::areFixed(indexed) && open::areFixed(step.call.sizes(1)) && !byTuples)
        return {};
    const Term indices = step.indicesInto(indexed);
    return {byTuples ? step.input().then("GatherND", {indices}, {}, 5) : step.input().gathered(first, indices)};
}

/// A tensor as lines, each of which has its true values first.
struct Lines {
    explicit Lines(const Sizes& sizes) {
        auto first = std::ranges::find_if_not(sizes, &Size::isFixed);
        first = first == sizes.end() ? sizes.begin() : first;
        require(first == sizes.end() || open::areFixed({first + 1, sizes.end()}),
                "Stagescope cannot reshape several axes whose sizes depend on the data");
        count = open::productOf({sizes.begin(), first}).constant();
        length = open::productOf({first, sizes.end()});
    }

    std::int64_t count;
    Size length;
};

/// Whether only axes of size 1 come or go.
bool keepsAxes(Sizes from, Sizes to) {
    std::erase(from, Size(1));
    std::erase(to, Size(1));
    return from == to;
}

Terms reshape(const Step& step) {
    Corners& corners = step.corners;
    const Term x = step.input();
    const Shape bounds = boundsOf(step.shape);
    if (keepsAxes(step.call.sizes(), step.shape))
        return {x.reshaped(bounds)};
    const Lines from(step.call.sizes()), to(step.shape);
    const std::int64_t room = to.length.high();
    if (from.count == to.count)
        return {corners.fitted(x.reshaped({from.count, from.length.high()}), 1, room).reshaped(bounds)};
    const Term lines = x.indices({to.count * room}, [&](std::int64_t place) { return place / room; });
    const Term place =
        lines * corners.number(to.length) + (corners.places(to.count * room) - lines * static_cast<double>(room));
    const Term gaps = place / corners.number(Size::most(from.length, 1));
    const Term source = place + gaps * corners.number(Size(from.length.high()) - from.length);
    return {corners.taken(x.reshaped({x.count()}), 0, source).reshaped(bounds)};
}

/// Along an open axis, each part's values are moved up to those of the part before.
Terms concat(const Step& step) {
    Corners& corners = step.corners;
    const std::int64_t axis = step.input().axis(step.call.attributes.integer("axis", 1));
    Shape bounds = boundsOf(step.shape);
    const Term places = corners.places(bounds[axis]);
    Term sources = places;
    Terms parts;
    Size end;
    for (int index = 0; index < step.call.inputCount(); ++index) {
        const Size& size = step.call.sizes(index)[axis];
        bounds[axis] = size.high();
        parts.push_back(corners.fitted(step.input(index), bounds));
        end = end + size;
        if (!size.isFixed() && index + 1 < step.call.inputCount())
            sources = selected(places.with("GreaterEqual", corners.number(end)),
                               sources + corners.number(Size(size.high()) - size), sources);
    }
    const Term whole = building::concatenated(parts, axis);
    return {sources.isConstant() ? corners.fitted(whole, axis, places.count()) : corners.taken(whole, axis, sources)};
}

Terms slice(const Step& step) {
    Term x = step.input();
    std::int64_t axis = 0;
    for (const auto& [start, count, stride] : open::slicingOf(step.call).cuts) {
        if (start.isFixed() && start.constant() + (count.high() - 1) * stride < x.size(axis))
            x = x.sliced(axis, {start.constant(), count.high(), stride});
        else
            x = step.corners.taken(
                x, axis, step.corners.places(count.high()) * static_cast<double>(stride) + step.corners.number(start));
        ++axis;
    }
    return {x.reshaped(boundsOf(step.shape))};
}

Terms pad(const Step& step) {
    Term x = step.input();
    const Term filler = step.call.has(3) ? step.input(3).reshaped({}) : x.number(0);
    for (std::int64_t axis = 0; axis < x.rank(); ++axis) {
        const std::int64_t before = step.call.values(1)[axis].constant(), bound = step.shape[axis].high();
        const std::int64_t kept = std::max<std::int64_t>(bound - before, 0);
        Shape margin = x.shape();
        margin[axis] = bound - kept;
        Terms parts{filler.broadcast(margin)};
        if (kept > 0)
            parts.push_back(
                step.corners.filled(step.corners.fitted(x, axis, kept), axis, step.call.sizes()[axis], filler));
        x = building::concatenated(parts, axis);
    }
    return {x};
}

Terms reduce(const Step& step) {
    const std::string& type = step.call.layer.type;
    const math::Axes axes = step.call.integers(1);
    Term x = step.input();
    const double neutral = type == "ReduceMax" ? lowestOf(x)
                           : type == "ReduceMin"
                               ? -lowestOf(x.asReal())
                               : static_cast<double>(type == "ReduceProd" || type == "ReduceLogicalAnd");
    Size count = 1;
    for (const std::int64_t axis : axes) {
        const Size& size = step.call.sizes()[x.axis(axis)];
        const bool isWideMinimum = type == "ReduceMin" && !x.isFloating();
        x = step.corners.filled(x, axis, size, x.number(isWideMinimum ? -lowestOf(x.list({})) : neutral));
        count = count * size;
    }
    if (count.isFixed())
        return {};
    if (type != "ReduceMean")
        return {x.reduced(type, axes)};
    // A sum of the values themselves could overflow.
    const Term divisor = step.corners.number(Size::most(count, 1)).converted(x.precision());
    return {x.isFloating() ? (x / divisor).reduced("ReduceSum", axes) : x.reduced("ReduceSum", axes) / divisor};
}

Terms topK(const Step& step) {
    const Term x = step.input();
    const std::int64_t axis = x.axis(step.call.attributes.integer("axis", -1));
    const double worst = step.call.attributes.text("mode", "max") == "max" ? lowestOf(x) : -lowestOf(x);
    require(x.isFloating() || step.call.sizes()[axis].isFixed(),
            "Stagescope cannot rank integers along an axis whose size depends on the data");
    const Term best = step.again({step.corners.filled(x, axis, step.call.sizes()[axis], x.number(worst)),
                                  x.list({step.shape[axis].high()}).reshaped({})});
    return {best, best.sibling(1)};
}

} // namespace

/// The device must never be sent outside the data, and counts no index from the end.
Term Step::indicesInto(const Sizes& indexed) const {
    if (areFound(source.input(1)))
        return input(1);
    const Term indices = input(1).converted(Precision::I64);
    return selected(indices.with("GreaterEqual", 0), indices, indices + corners.numbers(indexed))
        .with("Maximum", 0)
        .with("Minimum", indices.list(boundsOf(indexed)) + -1)
        .reshaped(indices.shape());
}

Terms boundLayer(Corners& corners, const open::OpenCall& call, const std::vector<open::Facts>& outputs, Value source) {
    static const StepRules kRules{
        {"Broadcast", broadcast}, {"Concat", concat},   {"Gather", gather}, {"GatherND", gather},    {"Pad", pad},
        {"Range", range},         {"Reshape", reshape}, {"Slice", slice},   {"StridedSlice", slice}, {"TopK", topK}};
    const Step step{corners, call, outputs.at(0).shape, source};
    if (open::isReduction(call))
        return reduce(step);
    for (const StepRules* rules : {&kRules, &lineRules()})
        if (const auto rule = rules->find(call.layer.type); rule != rules->end())
            return rule->second(step);
    return open::worksByElement(call) ? byElement(step) : Terms();
}

} // namespace stagescope::bounding
