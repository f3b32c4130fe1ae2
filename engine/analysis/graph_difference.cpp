#include "analysis/graph_difference.h"

#include "analysis/stage_difference.h"
#include "analysis/stage_pairing.h"
#include "core/text.h"

#include <algorithm>

namespace stagescope {
namespace {

bool changesProgram(const StagePair& pair) {
    return !pair.differences.empty() && pair.differences.front().kind != kValuesDiffer;
}

std::string portNames(const Graph& graph, DataUsage usage) {
    std::vector<std::string> names;
    for (const DataRef port : graph.dataOf(usage))
        names.push_back(port->name);
    std::ranges::sort(names);
    return joined(names);
}

std::vector<Message> generalDifferences(const Graph& left, const Graph& right) {
    std::vector<Message> found;
    const auto check = [&](const auto& one, const auto& other, const Message& text) {
        if (one != other)
            found.push_back(text);
    };
    const GraphInfo &a = left.info(), &b = right.info();
    check(a.batch, b.batch, msg("The batch is {0} in the first and {1} in the second.", a.batch, b.batch));
    const std::array inputs{portNames(left, DataUsage::Input), portNames(right, DataUsage::Input)};
    check(inputs[0], inputs[1], msg("The inputs are {0} in the first and {1} in the second.", inputs[0], inputs[1]));
    const std::array outputs{portNames(left, DataUsage::Output), portNames(right, DataUsage::Output)};
    check(outputs[0], outputs[1],
          msg("The outputs are {0} in the first and {1} in the second.", outputs[0], outputs[1]));
    if (!a.memory || !b.memory)
        return found;
    check(
        a.resources.shaves, b.resources.shaves,
        msg("The number of SHAVEs is {0} in the first and {1} in the second.", a.resources.shaves, b.resources.shaves));
    check(a.resources.cmxSlices, b.resources.cmxSlices,
          msg("The number of CMX slices is {0} in the first and {1} in the second.", a.resources.cmxSlices,
              b.resources.cmxSlices));
    return found;
}

void linkIds(GraphDifference& result, const Graph& left, const Graph& right, const StageComparer& comparer) {
    for (const StagePair& pair : result.stages) {
        if (pair.left == StageId::None || pair.right == StageId::None)
            continue;
        result.toRight.stages[pair.left] = pair.right;
        result.toLeft.stages[pair.right] = pair.left;
        // A tensor's writer comes before its readers, and so decides.
        for (const auto& [one, other] : comparer.portsOf(left.stage(pair.left), right.stage(pair.right))) {
            result.toRight.data.emplace(one.id(), other.id());
            result.toLeft.data.emplace(other.id(), one.id());
        }
    }
}

void compareStages(GraphDifference& result, const Graph& left, const Graph& right, StageComparer& comparer) {
    StageRef previous;
    for (StagePair& pair : result.stages) {
        const StageRef one = left.stage(pair.left), other = right.stage(pair.right);
        if (!one || !other) {
            pair.differences = {{"presence", one ? msg("only the first has it") : msg("only the second has it")}};
            continue;
        }
        pair.differences = comparer.compare(one, other, result.toRight);
        if (previous && other.index() < previous.index() && !changesProgram(pair))
            pair.differences.insert(
                pair.differences.begin(),
                {"order", msg("it runs after {0} in the first, but before it in the second", previous->name)});
        previous = other;
    }
}

template <typename Id>
Id lookUp(const std::map<Id, Id>& ids, Id id) {
    const auto found = ids.find(id);
    return found != ids.end() ? found->second : Id::None;
}

} // namespace

std::string_view toString(Resemblance likeness) {
    return std::array{"same", "close-weights", "other-weights", "other-program"}.at(static_cast<std::size_t>(likeness));
}

StageId IdMap::operator()(StageId id) const {
    return lookUp(stages, id);
}

DataId IdMap::operator()(DataId id) const {
    return lookUp(data, id);
}

const StagePair* GraphDifference::first() const {
    auto found = std::ranges::find_if(stages, changesProgram);
    if (found == stages.end())
        found = std::ranges::find_if(stages, [](const StagePair& pair) { return !pair.differences.empty(); });
    return found != stages.end() ? &*found : nullptr;
}

GraphDifference differenceOf(const Graph& left, const Graph& right) {
    StageComparer comparer(left, right);
    GraphDifference result{.stages =
                               pairStages(comparer.stagesOf(left), comparer.stagesOf(right), !comparer.besideBlob()),
                           .general = generalDifferences(left, right)};
    linkIds(result, left, right, comparer);
    compareStages(result, left, right, comparer);
    result.weightError = comparer.weightError();
    if (!result.general.empty() || std::ranges::any_of(result.stages, changesProgram))
        result.likeness = Resemblance::OtherProgram;
    else if (result.first() != nullptr)
        result.likeness = result.weightError <= kCloseValues ? Resemblance::CloseWeights : Resemblance::OtherWeights;
    return result;
}

Message describe(const StagePair& pair, const Graph& left, const Graph& right) {
    const StageRef one = left.stage(pair.left), other = right.stage(pair.right);
    const Message& how = pair.differences.at(0).text;
    if (one && other && one->name != other->name)
        return msg("Stage {0} ({1}), which is {2} in the second: {3}.", one->name, one.typeName(), other->name, how);
    const StageRef stage = one ? one : other;
    return msg("Stage {0} ({1}): {2}.", stage->name, stage.typeName(), how);
}

} // namespace stagescope
