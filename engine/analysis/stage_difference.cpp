#include "analysis/stage_difference.h"

#include "analysis/stage_pairing.h"
#include "blob/foreign_stages.h"
#include "blob/parameter_bytes.h"
#include "core/text.h"
#include "network/missing_weights.h"
#include "stages/recorded.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace stagescope {
namespace {

/// A dump prints six digits.
constexpr double kDumpPrecision = 1e-5;
/// A hardware stage has hundreds, which often differ all together.
constexpr int kMostParametersNamed = 4;

bool isBlob(const Graph& graph) {
    return static_cast<bool>(graph.info().constantsSection);
}

std::optional<double> numberIn(const std::string& text) {
    return text == "true" ? 1 : text == "false" ? 0 : parseReal(text);
}

double distance(double left, double right) {
    return left == right ? 0 : std::abs(left - right) / std::max(std::abs(left), std::abs(right));
}

/// A parameter that at least one side has.
struct ParameterPair {
    std::string name;
    std::optional<std::string> left, right;
};

std::vector<ParameterPair> pairParameters(StageRef left, StageRef right) {
    std::map<std::string, std::string> others;
    for (auto& [name, value] : parametersOf(right))
        others.emplace(std::move(name), std::move(value));
    std::vector<ParameterPair> pairs;
    for (auto& [name, value] : parametersOf(left)) {
        auto other = others.extract(name);
        pairs.push_back({std::move(name), std::move(value), other ? std::optional(other.mapped()) : std::nullopt});
    }
    for (const auto& [name, value] : others)
        pairs.push_back({name, std::nullopt, value});
    return pairs;
}

bool lacksWeights(const Graph& graph) {
    return graph.info().marks.has(kNoWeightsMark);
}

std::string placeOf(DataRef data, bool allocated) {
    const Placement& place = data->placement;
    if (!allocated)
        return std::string(toString(data->memory));
    // The order of the constants changes nothing in what the device does.
    const bool hasOffset = place.location != Location::Blob && place.location != Location::None;
    return std::string(toString(place.location)) + (hasOffset ? "+" + std::to_string(place.offset) : "");
}

Message nameOrNone(StageRef stage) {
    return stage ? Message::literal(stage->name) : msg("no stage");
}

} // namespace

StageComparer::StageComparer(const Graph& left, const Graph& right)
    : leftIsBlob_(isBlob(left)), besideBlob_(leftIsBlob_ || isBlob(right)),
      besideDump_(stages::isFromDump(left) || stages::isFromDump(right)),
      allocated_(left.info().memory && right.info().memory) {}

std::vector<StageRef> StageComparer::stagesOf(const Graph& graph) const {
    std::vector<StageRef> stages = graph.stages();
    if (besideBlob_)
        std::erase_if(stages, [](StageRef stage) { return stage.category() == StageCategory::Special; });
    return stages;
}

std::vector<std::vector<DataRef>> StageComparer::sidesOf(StageRef stage) const {
    if (!besideBlob_)
        return {stage.inputs(), stage.outputs(), stage.scratch()};
    std::vector<DataRef> buffers = blobBuffers(stage);
    std::erase_if(buffers, [](DataRef data) { return data.is(DataUsage::Fake); });
    return {buffers};
}

std::vector<std::pair<DataRef, DataRef>> StageComparer::portsOf(StageRef left, StageRef right) const {
    const auto lefts = sidesOf(left), rights = sidesOf(right);
    std::vector<std::pair<DataRef, DataRef>> ports;
    for (std::size_t side = 0; side < lefts.size(); ++side)
        for (std::size_t port = 0; lefts[side].size() == rights[side].size() && port < lefts[side].size(); ++port)
            ports.emplace_back(lefts[side][port], rights[side][port]);
    return ports;
}

const std::string& StageComparer::nameOf(DataRef left, DataRef right) const {
    return (leftIsBlob_ || left.is(DataUsage::Fake) ? right : left)->name;
}

std::vector<Difference> StageComparer::compare(StageRef left, StageRef right, const IdMap& toRight) {
    if (plainTypeOf(left) != plainTypeOf(right))
        return {
            {"type", msg("it is of type {0} in the first and {1} in the second", left.typeName(), right.typeName())}};
    comparePorts(left, right, toRight);
    compareParameters(left, right);
    if (toRight(left->host) != right->host || (left.host() && !right.host()))
        add("injection", msg("it runs beside {0} in the first and beside {1} in the second", nameOrNone(left.host()),
                             nameOrNone(right.host())));
    // Until the end, a number of SHAVEs is only what the last trial of a pass left behind.
    if (allocated_ && left->shaves != right->shaves)
        add("shaves", counted("it has {0} SHAVE in the first and {1} in the second",
                              "it has {0} SHAVEs in the first and {1} in the second", left->shaves, right->shaves));
    for (const auto& [one, other] : portsOf(left, right)) {
        comparePlaces(one, other);
        if (one.is(DataUsage::Const) && other.is(DataUsage::Const) && one->desc == other->desc)
            noteValues(nameOf(one, other), distanceBetween(left, one, right, other));
    }
    std::stable_partition(found_.begin(), found_.end(),
                          [](const Difference& each) { return each.kind != kValuesDiffer; });
    return std::exchange(found_, {});
}

void StageComparer::comparePorts(StageRef left, StageRef right, const IdMap& toRight) {
    const auto counts = [this](StageRef stage) {
        std::vector<std::string> numbers;
        for (const std::vector<DataRef>& side : sidesOf(stage))
            numbers.push_back(std::to_string(side.size()));
        return joined(numbers, " + ");
    };
    if (counts(left) != counts(right))
        add("ports",
            msg("its number of tensors is {0} in the first and {1} in the second", counts(left), counts(right)));
    for (const auto& [one, other] : portsOf(left, right)) {
        const std::string& name = nameOf(one, other);
        if (one.is(DataUsage::Fake) != other.is(DataUsage::Fake))
            add("ports", one.is(DataUsage::Fake) ? msg("it has {0} only in the second", name)
                                                 : msg("it has {0} only in the first", name));
        else if (one.is(DataUsage::Temp) && one->desc.dims == other->desc.dims)
            continue; // releases differ in the type that they give scratch, which has none
        else if (one->desc != other->desc)
            add("shape",
                msg("{0} is {1} in the first and {2} in the second", name, toString(one->desc), toString(other->desc)));
        else if (one.strides() != other.strides())
            add("strides", msg("{0} has the strides {1} in the first and {2} in the second", name,
                               toString(one.strides()), toString(other.strides())));
        else if (!besideBlob_ && toRight(one->producer) != other->producer)
            add("wiring", msg("{0} comes from {1} in the first and from {2} in the second", name,
                              nameOrNone(one.producer()), nameOrNone(other.producer())));
    }
}

void StageComparer::compareParameters(StageRef left, StageRef right) {
    if (besideBlob_ && !besideDump_) {
        if (parameterBytes(left) == parameterBytes(right))
            return;
        if (left->params.is<blob::OpaqueParams>() != right->params.is<blob::OpaqueParams>())
            return add("parameter",
                       msg("its parameters differ, and one of the two has them in a form that we cannot read"));
    }
    // Only Stagescope's own compiler knows every parameter, and all in the same words.
    const bool sameSource = !besideBlob_ && stages::isFromDump(left.graph()) == stages::isFromDump(right.graph());
    int named = 0;
    for (const auto& [name, one, other] : pairParameters(left, right)) {
        if (one == other || (!sameSource && (!one || !other)))
            continue;
        const auto a = numberIn(one.value_or("")), b = numberIn(other.value_or(""));
        if ((lacksWeights(left.graph()) && std::isnan(a.value_or(0))) ||
            (lacksWeights(right.graph()) && std::isnan(b.value_or(0))))
            continue;
        if (besideDump_ && (a && b ? distance(*a, *b) <= kDumpPrecision : left->kind != right->kind))
            continue;
        const bool isRounding =
            a && b && !(parseInteger(*one) && parseInteger(*other)) && distance(*a, *b) <= kCloseValues;
        if (isRounding)
            weightError_ = std::max(weightError_, distance(*a, *b));
        else if (++named > kMostParametersNamed)
            return;
        add(isRounding ? kValuesDiffer : "parameter",
            msg("{0} is {1} in the first and {2} in the second", name, one.value_or("-"), other.value_or("-")));
    }
}

void StageComparer::comparePlaces(DataRef left, DataRef right) {
    const std::string one = placeOf(left, allocated_), other = placeOf(right, allocated_);
    if (one != other && !left.is(DataUsage::Fake) && !right.is(DataUsage::Fake))
        add("placement", msg("{0} lies in {1} in the first and in {2} in the second", nameOf(left, right), one, other));
}

void StageComparer::noteValues(const std::string& name, const ConstantDistance& distance) {
    const bool differs = distance.error > (besideDump_ ? kDumpPrecision : 0);
    if (distance.factor != 1)
        add(kValuesDiffer, msg("{0} is scaled by {1} in the second, which the stage undoes", name, distance.factor));
    if (!differs)
        return;
    weightError_ = std::max(weightError_, distance.error);
    add(kValuesDiffer, msg("the values of {0} differ by {1}%", name, percentOf(distance.error)));
}

bool doesTheSame(const StagePair& pair) {
    return std::ranges::none_of(pair.differences, [](const Difference& each) {
        return each.kind == "presence" || each.kind == "type" || each.kind == "ports" || each.kind == "shape" ||
               each.kind == "parameter";
    });
}

std::string percentOf(double share) {
    constexpr double kWholePercents = 0.1;
    return share >= kWholePercents ? fmt::format("{:.0f}", 100 * share) : fmt::format("{:.2g}", 100 * share);
}

} // namespace stagescope
