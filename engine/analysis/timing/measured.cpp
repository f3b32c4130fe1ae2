#include "analysis/timing/measured.h"

#include "core/error.h"
#include "core/text.h"

#include <algorithm>

namespace stagescope {
namespace {

constexpr std::string_view kCutShort = "...";

/// The stages that have a counter of their own.
std::vector<const StageTime*> countedStages(const Graph& graph, const Prediction& prediction) {
    std::vector<const StageTime*> stages;
    for (const StageTime& time : prediction.stages)
        if (!graph.stage(time.stage).host())
            stages.push_back(&time);
    return stages;
}

bool hasRowForEachStage(const std::vector<Counter>& counters, const std::vector<const StageTime*>& stages,
                        const Graph& graph) {
    return std::ranges::equal(counters, stages, [&](const Counter& counter, const StageTime* time) {
        return counter.stageType == graph.stage(time->stage).typeName();
    });
}

/// Finds the layer of each row. OpenVINO names a row after any of the layers that were fused, or lists them all.
class Names {
public:
    Names(const Graph& graph, const Prediction& prediction) {
        std::map<std::string, std::size_t> places;
        for (const StageTime* time : countedStages(graph, prediction)) {
            const StageRef stage = graph.stage(time->stage);
            const auto [place, isNew] = places.try_emplace(time->layer, layers_.size());
            if (isNew)
                layers_.push_back(place->first);
            own_.try_emplace(place->first, place->second);
            others_.emplace(stage->name, place->second);
            if (stage->origin && stage.layer() == time->layer) {
                others_.emplace(stage->origin->loweredName, place->second);
                for (const std::string& fused : stage->origin->layers)
                    others_.emplace(fused, place->second);
            }
        }
        taken_.resize(layers_.size());
    }

    std::optional<std::string> whole(const std::string& name) {
        std::vector<std::string> parts = splitList(name);
        parts.insert(parts.begin(), name.substr(0, name.find(" + injected[")));
        for (const auto* names : {&own_, &others_})
            for (const std::string& part : parts)
                if (const auto found = names->find(part); found != names->end())
                    return take(found->second);
        return std::nullopt;
    }

    /// The layers that no row has yet, and of which a name starts so, in execution order.
    std::vector<std::string> startingWith(const std::string& start) const {
        std::set<std::size_t> found;
        for (const auto* names : {&own_, &others_})
            for (auto entry = names->lower_bound(start); entry != names->end() && entry->first.starts_with(start);
                 ++entry)
                if (!taken_[entry->second])
                    found.insert(entry->second);
        std::vector<std::string> layers;
        std::ranges::transform(found, std::back_inserter(layers), [&](std::size_t place) { return layers_[place]; });
        return layers;
    }

private:
    std::string take(std::size_t place) {
        taken_[place] = true;
        return layers_[place];
    }

    /// In execution order.
    std::vector<std::string> layers_;
    std::vector<bool> taken_;
    std::map<std::string, std::size_t> own_, others_;
};

} // namespace

MeasuredTimes measuredOnDevice(std::string source, const std::map<StageId, double>& stageMilliseconds,
                               const Graph& graph, const Prediction& prediction) {
    MeasuredTimes measured{std::move(source)};
    for (const StageTime* time : countedStages(graph, prediction))
        if (const auto found = stageMilliseconds.find(time->stage); found != stageMilliseconds.end()) {
            const double microseconds = measured.stages[time->stage] = found->second * 1000;
            measured.layers[time->layer] += microseconds;
            measured.microseconds += microseconds;
        }
    return measured;
}

MeasuredTimes measuredByCounters(const std::vector<Counter>& all, const Graph& graph, const Prediction& prediction) {
    MeasuredTimes measured{std::string(kCounterReport)};
    std::vector<Counter> counters = all;
    std::erase_if(counters, [](const Counter& counter) { return counter.stageType == "<Receive-Tensor>"; });
    if (const auto stages = countedStages(graph, prediction); !stages.empty() &&
                                                              graph.stage(stages[0]->stage).layer().empty() &&
                                                              hasRowForEachStage(counters, stages, graph)) {
        std::map<StageId, double> milliseconds;
        for (std::size_t row = 0; row < stages.size(); ++row)
            milliseconds[stages[row]->stage] = counters[row].microseconds / 1000;
        return measuredOnDevice(measured.source, milliseconds, graph, prediction);
    }

    Names names(graph, prediction);
    std::map<std::string, std::vector<Counter>> cutShort;
    const auto keep = [&](const Counter& counter, const std::optional<std::string>& layer) {
        if (layer)
            measured.layers[*layer] += counter.microseconds;
        else
            measured.unmatched.push_back(counter);
    };
    for (const Counter& counter : counters) {
        measured.microseconds += counter.microseconds;
        const std::optional<std::string> layer = names.whole(counter.name);
        if (!layer && counter.name.ends_with(kCutShort))
            cutShort[counter.name.substr(0, counter.name.size() - kCutShort.size())].push_back(counter);
        else
            keep(counter, layer);
    }
    // With a row more or less than there are layers, the order would pair the wrong ones.
    for (const auto& [start, rows] : cutShort) {
        const std::vector<std::string> layers = names.startingWith(start);
        for (std::size_t row = 0; row < rows.size(); ++row)
            keep(rows[row], layers.size() == rows.size() ? std::optional(layers[row]) : std::nullopt);
    }
    require<InputError>(!measured.layers.empty(),
                        "none of its rows is a layer of this network; a blob has no names, so open its model instead, "
                        "and where names are cut short, use the CSV file of -report_type average_counters");
    return measured;
}

} // namespace stagescope
