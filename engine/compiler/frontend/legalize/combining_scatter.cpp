// The stages only replace. So the updates for each place are combined first, and then put there.

#include "compiler/frontend/legalize/combining_scatter.h"

#include "core/half.h"

#include <algorithm>
#include <limits>

namespace stagescope::legalize {
namespace {

using Reduction = layers::Scattering::Reduction;

constexpr std::int64_t kMostPairs = 1 << 24;

/// For some places along the middle axis: their updates, combined, and how many those are.
struct Meetings {
    Term places, totals, counts;
};

/// What changes nothing.
Term neutral(Term x, Reduction reduction) {
    const double largest = x.isFloating() ? double{kHalfMax} : std::numeric_limits<std::int32_t>::max();
    return x.number(reduction == Reduction::Max    ? -largest
                    : reduction == Reduction::Min  ? largest
                    : reduction == Reduction::Prod ? 1
                                                   : 0);
}

/// The layers that do it along an axis, and to two tensors.
std::pair<const char*, const char*> layersFor(Reduction reduction) {
    switch (reduction) {
    case Reduction::Max:
        return {"ReduceMax", "Maximum"};
    case Reduction::Min:
        return {"ReduceMin", "Minimum"};
    case Reduction::Prod:
        return {"ReduceProd", "Multiply"};
    default:
        return {"ReduceSum", reduction == Reduction::Sub ? "Subtract" : "Add"};
    }
}

Term alongPairs(Term pairs, Reduction reduction) {
    return (pairs.size(2) > 1 ? pairs.reduced(layersFor(reduction).first, {2}) : pairs).squeezed(2);
}

/// Each place gathers its own updates, filled up to as many as the fullest has.
Meetings knownMeetings(Term places, Term updates, Reduction reduction) {
    std::map<std::int64_t, Shape> sources;
    std::int64_t number = 0, most = 0;
    for (const std::int64_t place : places.data().integers()) {
        sources[place].push_back(number++);
        most = std::max(most, std::ssize(sources[place]));
    }
    const std::int64_t count = std::ssize(sources), width = updates.size(2);
    if (count * most > std::max(kMostPairs / width, 2 * number))
        return {};
    Shape targets, counts, table;
    for (auto& [place, own] : sources) {
        targets.push_back(place);
        counts.push_back(std::ssize(own));
        own.resize(most, number);
        table.insert(table.end(), own.begin(), own.end());
    }
    const Term filled = concatenated({updates, neutral(updates, reduction).broadcast({1, 1, width})}, 1);
    return {places.list(targets).reshaped({1, count, 1}),
            alongPairs(picked(filled, 1, table).reshaped({1, count, most, width}), reduction),
            places.list(counts).reshaped({1, count, 1})};
}

/// Each update's place is compared with every other's, or with every place if those are fewer.
Meetings computedMeetings(Term places, Term updates, std::int64_t size, Reduction reduction) {
    const bool multiplies = places.size(2) < updates.size(2) && updates.isFloating() &&
                            std::string_view(layersFor(reduction).first) == "ReduceSum";
    if (std::min(size, places.size(1)) * (multiplies ? places : updates).count() > kMostPairs)
        return {};
    const Term targets = size < places.size(1) ? counting(places, 1, size).converted(places.precision()) : places;
    const Term same = equal(targets.unsqueezed(2), places.unsqueezed(1));
    return {targets,
            multiplies ? same.converted(updates.precision()).squeezed(3).times(updates)
                       : alongPairs(selected(same, updates.unsqueezed(1), neutral(updates, reduction)), reduction),
            alongPairs(same.converted(Precision::I32), Reduction::Sum)};
}

Term combined(Term old, const Meetings& meetings, const layers::Scattering& scattering) {
    const auto [reduction, keepsOld] = scattering;
    Term result = keepsOld ? old.with(layersFor(reduction).second, meetings.totals) : meetings.totals;
    if (reduction == Reduction::Mean)
        result =
            result.with("Divide", (meetings.counts + (keepsOld ? 1 : 0)).with("Maximum", 1).converted(old.precision()),
                        {attribute("m_pythondiv", !old.isFloating())});
    return keepsOld ? result : selected(equal(meetings.counts, meetings.counts.number(0)), old, result);
}

} // namespace

Term scatteredTogether(Term x, Term places, Term updates, const layers::Scattering& scattering) {
    const bool takesAll = !places.isConstant() && x.size(1) < places.size(1);
    const Meetings meetings = places.isConstant() ? knownMeetings(places, updates, scattering.reduction)
                                                  : computedMeetings(places, updates, x.size(1), scattering.reduction);
    if (!meetings.places)
        return {};
    if (takesAll)
        return combined(x, meetings, scattering);
    if (places.count() == places.size(1)) {
        const Term rows = meetings.places.reshaped({meetings.places.count()});
        return withRowsReplaced(x.squeezed(0), rows, combined(x.gathered(1, rows), meetings, scattering));
    }
    const Term old = x.then("GatherElements", {places}, {attribute("axis", 1)}, 6);
    return x.then("ScatterElementsUpdate", {places, combined(old, meetings, scattering), x.list({1})}, {}, 3);
}

/// The stage for whole rows takes no integers, but that for elements does.
Term withRowsReplaced(Term x, Term rows, Term updates) {
    const Shape shape{rows.count(), x.size(1)};
    if (x.isFloating())
        return x.then("ScatterUpdate", {rows.reshaped({shape[0]}), updates.reshaped(shape), x.list({0})}, {}, 3);
    const Term places = rows.reshaped({shape[0], 1}).broadcast(shape);
    return x.then("ScatterElementsUpdate", {places, updates.reshaped(shape), x.list({0})}, {}, 3);
}

} // namespace stagescope::legalize
