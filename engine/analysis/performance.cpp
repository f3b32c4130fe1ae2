#include "analysis/performance.h"

#include "compiler/memory/spill.h"
#include "core/arithmetic.h"
#include "core/text.h"
#include "stages/movement.h"
#include "stages/shave_windows.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace stagescope {
namespace {

/// A layer in at least this many tiles, which fill less than this share of the room for one, is mostly overhead.
constexpr std::size_t kManyTiles = 8;
constexpr double kSmallTileShare = 1.0 / 32;
constexpr std::size_t kMostTensorsNamed = 5;

using Stages = std::vector<StageRef>;

std::int64_t kib(double bytes) {
    return divideUp(static_cast<std::int64_t>(bytes), 1024);
}

double outputBytes(StageRef stage) {
    return static_cast<double>(stage.output()->desc.elementCount()) * stage.output()->desc.elementSize();
}

double multiplications(StageRef stage) {
    const stages::Window& window = stage.params<stages::ShaveWindowParams>().window;
    const DataDesc& output = stage.output()->desc;
    const bool weighted = stage.inputCount() > 1 && stage.input(1).is(DataUsage::Const);
    const double each = weighted ? static_cast<double>(stage.input(1)->desc.elementCount()) / output.dim(Dim::C, 1)
                                 : window.kernelX * window.kernelY;
    return each * output.elementCount();
}

bool fellBack(StageRef stage) {
    return stage->params.is<stages::ShaveWindowParams>() &&
           !stage.params<stages::ShaveWindowParams>().softwareReason.empty();
}

bool madeBy(StageRef stage, std::string_view pass) {
    return stage->created && stage->created->pass == pass;
}

bool isForcedCopy(StageRef stage) {
    return (stage.is(stages::Copy) || stage.is(stages::Permute)) && !isSpill(stage) &&
           (madeBy(stage, "adjustDataLayout") || madeBy(stage, "processSpecialStages") ||
            madeBy(stage, "adjustDataLocation"));
}

bool isHardware(StageRef stage) {
    return stage.category() == StageCategory::Hardware;
}

/// The chosen stages of one layer, the costliest first.
struct Group {
    std::string layer;
    Stages stages;
    double cost = 0;

    Finding note(std::string kind, Message message, Message remedy) const {
        Finding finding{Severity::Note, std::move(kind), layer, std::move(message), std::move(remedy)};
        for (const StageRef stage : stages)
            finding.stages.push_back(stage.id());
        return finding;
    }
};

std::vector<Group> byLayer(const Graph& graph, bool (*chosen)(StageRef), double (*costOf)(StageRef)) {
    std::map<std::string, Stages> layers;
    for (const StageRef stage : graph.stages())
        if (!stage.layer().empty() && chosen(stage))
            layers[stage.layer()].push_back(stage);
    std::vector<Group> groups;
    for (auto& [layer, stages] : layers) {
        std::ranges::stable_sort(stages, std::greater(), costOf);
        Group& group = groups.emplace_back(Group{layer, stages});
        for (const StageRef stage : stages)
            group.cost += costOf(stage);
    }
    std::ranges::stable_sort(groups, std::greater(), &Group::cost);
    return groups;
}

Finding fallbackNote(const Group& group) {
    return group.note("shave-fallback",
                      msg("{0} does {1} million operations on the SHAVEs, not on the hardware engine, because {2}",
                          group.layer, std::ceil(group.cost / 1e4) / 100,
                          group.stages[0].params<stages::ShaveWindowParams>().softwareReason),
                      msg("Bring the layer within that limit, or give it more SHAVEs with --shaves."));
}

Finding copyNote(const Group& group) {
    return group.note("layout-copy",
                      counted("{1} moves {2} KiB in {0} copy or permute; it is there because {3}",
                              "{1} moves {2} KiB in {0} copies and permutes; the largest is there because {3}",
                              group.stages.size(), group.layer, kib(group.cost), group.stages[0]->created->reason),
                      msg("Keep neighbouring layers on the same engine, prefer widths that are a multiple of 8, and "
                          "concatenate along channels."));
}

Finding spillNote(const Group& group) {
    return group.note(
        "ddr-spill",
        msg("{0} spills {1} KiB from CMX to DDR: {2}", group.layer, kib(group.cost), group.stages[0]->created->reason),
        msg("Give the network more CMX slices (--streams 1 gives it all 19), or a smaller input."));
}

Finding tileNote(const Group& group) {
    return group.note("small-tiles",
                      msg("{0} runs as {1} hardware stages of about {2} KiB each, and each has its own start-up cost",
                          group.layer, group.stages.size(), kib(group.cost / static_cast<double>(group.stages.size()))),
                      msg("Try it on the SHAVEs (--set MYRIAD_HW_BLACK_LIST={0}), or give the network more CMX slices.",
                          group.stages[0]->origin->loweredName));
}

struct Life {
    int first = 0, last = 0;
};

std::map<DataRef, Life> livesInDdr(const Graph& graph) {
    std::map<DataRef, Life> lives;
    for (const StageRef stage : graph.stages())
        for (const auto& ports : {stage.inputs(), stage.outputs(), stage.scratch()})
            for (const DataRef data : ports)
                if (data->placement.location == Location::BSS && stage.category() != StageCategory::Special)
                    lives.try_emplace(data.root(), Life{stage.index()}).first->second.last = stage.index();
    return lives;
}

std::optional<Finding> peakNote(const Graph& graph) {
    const std::map<DataRef, Life> lives = livesInDdr(graph);
    if (lives.empty())
        return std::nullopt;
    std::vector<double> bytes(graph.stageCount() + 1);
    for (const auto& [data, life] : lives) {
        bytes[life.first] += data.byteSize();
        bytes[life.last + 1] -= data.byteSize();
    }
    std::partial_sum(bytes.begin(), bytes.end(), bytes.begin());
    const auto peak = static_cast<int>(std::ranges::max_element(bytes) - bytes.begin());
    std::vector<DataRef> alive;
    for (const auto& [data, life] : lives)
        if (life.first <= peak && peak <= life.last)
            alive.push_back(data);
    std::ranges::stable_sort(alive, std::greater(), &DataRef::byteSize);
    std::vector<std::string> names;
    for (std::size_t index = 0; index < std::min(alive.size(), kMostTensorsNamed); ++index)
        names.push_back(alive[index]->name + " (" + std::to_string(kib(alive[index].byteSize())) + " KiB)");
    const StageRef stage = graph.stages().at(peak);
    return Group{stage.layer(), {stage}}.note(
        "memory-peak",
        counted("the tensors in DDR take most, {1} KiB, at stage {2}; the {0} alive there: {3}",
                "the tensors in DDR take most, {1} KiB, at stage {2}; the largest of the {0} alive there: {3}",
                alive.size(), kib(bytes[peak]), stage->name, joined(names)),
        msg("If memory is short, use a smaller input, or shorten the skip connections that pass this stage."));
}

} // namespace

bool isSpill(StageRef stage) {
    return stage->marks.has(kSpill);
}

std::vector<Finding> performanceOf(const Snapshot& snapshot, bool usesHardware) {
    const Graph& graph = snapshot.graph;
    std::vector<Finding> notes;
    if (usesHardware)
        std::ranges::transform(byLayer(graph, fellBack, multiplications), std::back_inserter(notes), fallbackNote);
    std::ranges::transform(byLayer(graph, isForcedCopy, outputBytes), std::back_inserter(notes), copyNote);
    std::ranges::transform(byLayer(graph, isSpill, outputBytes), std::back_inserter(notes), spillNote);
    const double smallTile = kSmallTileShare * graph.info().resources.tilingCmxLimit;
    for (const Group& tiles : byLayer(graph, isHardware, outputBytes))
        if (tiles.stages.size() >= kManyTiles && tiles.cost < smallTile * static_cast<double>(tiles.stages.size()))
            notes.push_back(tileNote(tiles));
    if (std::optional<Finding> peak = peakNote(graph))
        notes.push_back(std::move(*peak));
    for (Finding& note : notes)
        note.pass = snapshot.pass;
    return notes;
}

} // namespace stagescope
