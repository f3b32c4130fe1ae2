#include "analysis/performance.h"

#include "analysis/memory_fit.h"
#include "analysis/timing/prediction.h"
#include "core/arithmetic.h"
#include "stages/gemm.h"
#include "stages/shave_windows.h"

#include <algorithm>

namespace stagescope {
namespace {

using Demand = TimeCause::Demand;

/// A layer in at least this many tiles, which fill less than this share of the room for one, is mostly overhead.
constexpr std::size_t kManyTiles = 8;
constexpr double kSmallTileShare = 1.0 / 32;
/// Work that is where it belongs is worth a note only from this share of the inference on.
constexpr double kNotableShare = 0.05;

bool fellBack(StageRef stage) {
    return stage->params.is<stages::ShaveWindowParams>() &&
           !stage.params<stages::ShaveWindowParams>().softwareReason.empty();
}

bool isMatrixProduct(StageRef stage) {
    return stage->kind->code == stages::GEMM.code;
}

bool isForcedCopy(StageRef stage) {
    if (!isCopy(stage) || !stage->created || stage->created->reason.empty())
        return false;
    const Demand demand = demandOf(stage);
    return demand != Demand::Spill && demand != Demand::Layer && demand != Demand::Loop;
}

bool isHardware(StageRef stage) {
    return stage.category() == StageCategory::Hardware;
}

/// The chosen stages of one layer, or of one type, the slowest first.
struct Group {
    std::string layer;
    std::vector<StageRef> stages;
    double milliseconds = 0;
    double bytes = 0;

    std::int64_t kib() const { return divideUp(static_cast<std::int64_t>(bytes), 1024); }
    double shownTime() const { return rounded(milliseconds); }

    Finding note(std::string kind, Message message, Message remedy, std::vector<Edit> candidates = {}) const {
        Finding finding{Severity::Note, std::move(kind), layer, std::move(message), std::move(remedy)};
        for (const StageRef stage : stages)
            finding.stages.push_back(stage.id());
        finding.milliseconds = milliseconds;
        finding.remedies.candidates = std::move(candidates);
        return finding;
    }
};

class Notes {
public:
    explicit Notes(const Graph& graph) : graph_(graph), prediction_(predictTime(graph)) {}

    std::vector<Finding> all(bool usesHardware) {
        if (usesHardware) {
            forEachLayer(fellBack, &Notes::addFallback);
            forEachLayer(isMatrixProduct, &Notes::addMatrixProduct);
        }
        forEachLayer(isForcedCopy, &Notes::addCopies);
        forEachLayer(isSpill, &Notes::addSpill);
        forEachLayer(isHardware, &Notes::addSmallTiles);
        for (const CauseTime& part : prediction_.causes)
            if (part.microseconds / 1000 >= kNotableShare * prediction_.deviceMs)
                addCause(part);
        return std::move(notes_);
    }

private:
    Group groupOf(std::vector<StageRef> stages) const {
        const auto added = [&](StageRef stage) { return prediction_.find(stage.id())->added / 1000; };
        std::ranges::stable_sort(stages, std::greater(), added);
        Group group{stages.front().layer(), stages};
        for (const StageRef stage : stages) {
            group.milliseconds += added(stage);
            for (const DataRef output : stage.outputs())
                group.bytes += static_cast<double>(output->desc.elementCount()) * output->desc.elementSize();
        }
        return group;
    }

    std::vector<StageRef> stagesWhere(const std::function<bool(StageRef)>& chosen) const {
        std::vector<StageRef> stages;
        for (const StageTime& time : prediction_.stages)
            if (const StageRef stage = graph_.stage(time.stage); chosen(stage))
                stages.push_back(stage);
        return stages;
    }

    void forEachLayer(bool (*chosen)(StageRef), void (Notes::*add)(const Group&)) {
        std::map<std::string, std::vector<StageRef>> layers;
        for (const StageRef stage : stagesWhere(chosen))
            if (!stage.layer().empty())
                layers[stage.layer()].push_back(stage);
        for (const auto& [layer, stages] : layers)
            (this->*add)(groupOf(stages));
    }

    void keep(Finding note, std::string cause) {
        note.cause = std::move(cause);
        notes_.push_back(std::move(note));
    }

    void addFallback(const Group& group) {
        const Message& reason = group.stages[0].params<stages::ShaveWindowParams>().softwareReason;
        keep(group.note("shave-fallback",
                        msg("{0} takes a predicted {1} ms on the SHAVEs, not on the hardware engine, because {2}",
                            group.layer, group.shownTime(), reason),
                        msg("Bring the layer within that limit."),
                        {edits::SetKey{"MYRIAD_HW_DILATION", "YES"}, wholeChip()}),
             reason.id() != nullptr ? reason.id() : "");
        if (!group.stages[0].params<stages::ShaveWindowParams>().window.dilated())
            notes_.back().remedies.candidates = {wholeChip()};
    }

    void addMatrixProduct(const Group& group) {
        const std::vector<DataRef> inputs = group.stages[0].inputs();
        if (inputs.size() > 1 && inputs[1].is(DataUsage::Const))
            return keep(group.note("shave-fallback",
                                   msg("{0} takes a predicted {1} ms as a GEMM on the SHAVEs, though its weights are "
                                       "constant",
                                       group.layer, group.shownTime()),
                                   msg("Write it as a 1x1 convolution, which the hardware engine runs."),
                                   {wholeChip()}),
                        "gemm-with-weights");
        keep(group.note("shave-fallback",
                        msg("{0} takes a predicted {1} ms as a GEMM on the SHAVEs, because the hardware engine "
                            "multiplies only by constant weights",
                            group.layer, group.shownTime()),
                        msg("Make the matrices smaller; for attention, use fewer tokens."), {wholeChip()}),
             "gemm");
    }

    void addCopies(const Group& group) {
        keep(group.note("layout-copy",
                        counted("{1} moves {2} KiB in {0} copy or permute, which adds a predicted {3} ms; it is there "
                                "because {4}",
                                "{1} moves {2} KiB in {0} copies and permutes, which add a predicted {3} ms; the "
                                "slowest is there because {4}",
                                group.stages.size(), group.layer, group.kib(), group.shownTime(),
                                group.stages[0]->created->reason),
                        msg("Keep neighbouring layers on the same engine, prefer widths that are a multiple of 8, and "
                            "concatenate along channels."),
                        {edits::Optimize{}}),
             std::string(toString(demandOf(group.stages[0]))));
    }

    void addSpill(const Group& group) {
        const StageRef slowest = group.stages[0];
        keep(group.note("ddr-spill",
                        msg("{0} spills {1} KiB from CMX to DDR, which adds a predicted {2} ms: {3}", group.layer,
                            group.kib(), group.shownTime(), slowest->created ? slowest->created->reason : Message()),
                        msg("Use a smaller input."), {wholeChip()}),
             "spill");
    }

    void addSmallTiles(const Group& group) {
        const auto count = static_cast<double>(group.stages.size());
        if (group.stages.size() < kManyTiles ||
            group.bytes >= kSmallTileShare * graph_.info().resources.tilingCmxLimit * count)
            return;
        keep(group.note("small-tiles",
                        msg("{0} runs as {1} hardware stages of about {2} KiB each, which take a predicted {3} ms, and "
                            "each has its own start-up cost",
                            group.layer, group.stages.size(), divideUp(group.kib(), std::ssize(group.stages)),
                            group.shownTime()),
                        {}, {edits::KeepOffHardware{{group.layer}}, wholeChip()}),
             "small-tiles");
    }

    void addCause(const CauseTime& part) {
        if (part.cause.kind == TimeCause::Kind::DepthwiseWaste) {
            Group group = groupOf(stagesWhere(isDepthwiseTile));
            group.milliseconds = part.microseconds / 1000;
            notes_.push_back(group.note("depthwise-waste",
                                        msg("the hardware engine runs depthwise convolutions as full ones, and spends "
                                            "a predicted {0} ms of {1} ms on products with zeros",
                                            group.shownTime(), rounded(prediction_.deviceMs)),
                                        msg("Where there are few channels, a full convolution takes no longer."),
                                        {edits::Optimize{}}));
        }
        if (part.cause.kind != TimeCause::Kind::Shaves)
            return;
        const std::vector<StageRef> stages = stagesWhere([&](StageRef stage) {
            return stage.typeName() == part.cause.type && !isCopy(stage) && !fellBack(stage) && !isMatrixProduct(stage);
        });
        if (stages.empty())
            return;
        const Group group = groupOf(stages);
        const Message message = counted("{0} {1} stage on the SHAVEs takes a predicted {2} ms of {3} ms",
                                        "{0} {1} stages on the SHAVEs take a predicted {2} ms of {3} ms", stages.size(),
                                        part.cause.type, group.shownTime(), rounded(prediction_.deviceMs));
        if (typeOf(stages[0]).shaves != ShaveNeed::TwoOrOne)
            return notes_.push_back(group.note("shave-work", message, {}, {wholeChip()}));
        notes_.push_back(group.note("shave-work", message,
                                    msg("Such a stage uses two SHAVEs at most, whereas the hardware engine follows a "
                                        "convolution with a bias, a scale, a ReLU or a ReLU6 at no cost."),
                                    {edits::Optimize{}}));
    }

    static Edit wholeChip() { return edits::UseResources{.streams = 1}; }

    const Graph& graph_;
    Prediction prediction_;
    std::vector<Finding> notes_;
};

} // namespace

bool isSpill(StageRef stage) {
    return isCopy(stage) && demandOf(stage) == Demand::Spill;
}

std::vector<Finding> performanceOf(const Snapshot& snapshot, bool usesHardware) {
    std::vector<Finding> notes = Notes(snapshot.graph).all(usesHardware);
    if (std::optional<Finding> peak = memoryPeakOf(snapshot.graph))
        notes.push_back(std::move(*peak));
    for (Finding& note : notes)
        note.pass = snapshot.pass;
    return notes;
}

} // namespace stagescope
