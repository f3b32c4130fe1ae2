#include "gui/plots/profile_tracks.h"

#include "analysis/comparison.h"
#include "gui/plots/resource_charts.h"
#include "gui/session/operation.h"
#include "gui/session/wording.h"
#include "gui/widgets/paired_bars.h"
#include "gui/widgets/theme.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>

namespace stagescope::gui {
namespace {

constexpr double kPerMillisecond = 1000;
/// All SHAVEs together get this much of the height.
constexpr double kShavesWeight = 4.5;
constexpr int kEngine = 1, kDma = 2, kFirstShave = 3;

class Tracks {
    Q_DECLARE_TR_FUNCTIONS(Tracks)
};

TimeRange rangeOf(double start, double microseconds) {
    return {start / kPerMillisecond, (start + microseconds) / kPerMillisecond};
}

/// The stages of a blob have no layer, and stand alone.
std::pair<QString, Item> ownerOf(const StageTime& time, const Graph& graph) {
    if (time.layer.empty())
        return {qs(graph.stage(time.stage)->name), time.stage};
    return {qs(time.layer), SourceLayer{time.layer}};
}

Track layerTrack(const QString& title, const QColor& colour, const Prediction& prediction, const Graph& graph) {
    Track track{title, 1.2};
    for (const StageTime& time : prediction.stages) {
        if (time.microseconds <= 0)
            continue;
        const TimeRange range = rangeOf(time.start, time.microseconds);
        const auto [name, item] = ownerOf(time, graph);
        if (!track.slices.empty() && track.slices.back().item == item)
            track.slices.back().time.end = range.end;
        else
            track.slices.push_back(
                {range, blended(colour, theme().card, track.slices.size() % 2 == 0 ? 0.2 : 0.55), item, name});
    }
    return track;
}

Track memoryTrack(const QString& name, const ResourceCharts& charts, Location location, double end) {
    Track track{.name = name, .weight = 1.3, .isCounter = true};
    const ResourceCharts::Usage usage = charts.usage(location);
    const QColor colour = blended(location == Location::CMX ? theme().cmx : theme().edge, theme().card, 0.3);
    for (std::size_t step = 0; step < usage.steps.size(); ++step) {
        const auto [start, bytes] = usage.steps[step];
        track.slices.push_back({{start, step + 1 < usage.steps.size() ? usage.steps[step + 1].first : end},
                                colour,
                                {},
                                Wording::bytes(static_cast<qint64>(bytes)),
                                bytes / std::max(usage.size, 1.0)});
    }
    return track;
}

Track errorTrack(const Prediction& prediction, const Comparison& comparison) {
    Track track{.name = Tracks::tr("Error"), .weight = 1.3, .isCounter = true};
    std::unordered_map<StageId, const StageComparison*> rows;
    for (const StageComparison& row : comparison.stages)
        rows[row.stage] = &row;
    for (const StageTime& time : prediction.stages) {
        const auto found = rows.find(time.stage);
        if (found == rows.end() || time.microseconds <= 0 || std::isnan(found->second->error()))
            continue;
        const StageComparison& row = *found->second;
        const bool bad = row.health == Health::Bad || (comparison.firstBad && comparison.firstBad->stage == row.stage);
        track.slices.push_back({rangeOf(time.start, time.microseconds),
                                bad                               ? theme().bad
                                : row.health == Health::Inherited ? theme().warning
                                                                  : theme().good,
                                time.stage, Wording::error(row.error()),
                                std::clamp(errorLevel(row.error()), 0.08, 1.0)});
    }
    return track;
}

} // namespace

const Track::Slice* Track::at(double time) const {
    const auto found =
        std::partition_point(slices.begin(), slices.end(), [&](const Slice& s) { return s.time.end <= time; });
    return found != slices.end() && found->time.start <= time ? &*found : nullptr;
}

std::map<StageId, double> measuredMilliseconds(const Comparison* comparison) {
    std::map<StageId, double> milliseconds;
    if (comparison != nullptr)
        for (const StageComparison& row : comparison->stages)
            if (row.milliseconds)
                milliseconds[row.stage] = *row.milliseconds;
    return milliseconds;
}

std::vector<Track> tracksOf(const Prediction& prediction, const Graph& graph, const Comparison* comparison) {
    const int shaves = graph.info().resources.shaves;
    std::vector<Track> tracks{layerTrack(Tracks::tr("Layers"), theme().border, prediction, graph),
                              {Tracks::tr("Engine"), 1.2},
                              {Wording::engine(StageCategory::Dma)}};
    for (int shave = 0; shave < shaves; ++shave)
        tracks.push_back({Tracks::tr("SHAVE %1").arg(shave), std::min(1.0, kShavesWeight / shaves)});
    for (const StageTime& time : prediction.stages) {
        const StageRef stage = graph.stage(time.stage);
        const Track::Slice slice{rangeOf(time.start, time.duration), engineColour(time.engine), time.stage,
                                 operationOf(stage)};
        if (time.engine != StageCategory::Shave)
            tracks[time.engine == StageCategory::Hardware ? kEngine : kDma].slices.push_back(slice);
        else
            for (int shave = 0; shave < std::min(std::max(shavesGiven(stage), 1), shaves); ++shave)
                tracks[kFirstShave + shave].slices.push_back(slice);
    }
    const ResourceCharts charts(graph, [&](StageId stage) {
        const StageTime* time = prediction.find(stage);
        return time != nullptr ? time->microseconds / kPerMillisecond : 0;
    });
    tracks.push_back(memoryTrack("CMX", charts, Location::CMX, prediction.deviceMs));
    tracks.push_back(memoryTrack("DDR", charts, Location::BSS, prediction.deviceMs));
    if (comparison != nullptr)
        tracks.push_back(errorTrack(prediction, *comparison));
    return tracks;
}

std::vector<Track> briefTracksOf(const Prediction& prediction, const Graph& graph, bool optimized) {
    std::vector<Track> tracks{layerTrack(optimized ? PairedFigure::tr("Optimised") : PairedFigure::tr("Plain"),
                                         sideColour(optimized), prediction, graph),
                              {Tracks::tr("Engine")},
                              {Wording::engine(StageCategory::Dma)},
                              {Tracks::tr("SHAVEs")}};
    for (const StageTime& time : prediction.stages) {
        const auto [name, item] = ownerOf(time, graph);
        tracks[time.engine == StageCategory::Hardware ? kEngine
               : time.engine == StageCategory::Dma    ? kDma
                                                      : kFirstShave]
            .slices.push_back({rangeOf(time.start, time.duration), engineColour(time.engine), item,
                               operationOf(graph.stage(time.stage))});
    }
    return tracks;
}

std::vector<Highlight> highlightsOf(const std::vector<StageRef>& stages, const Prediction& prediction,
                                    std::size_t firstTrack, std::size_t lastTrack) {
    std::vector<Highlight> highlights;
    for (const StageRef stage : stages)
        if (const StageTime* time = prediction.find(stage.id())) {
            const TimeRange own = rangeOf(time->start, std::max(time->duration, time->microseconds));
            if (TimeRange* last = highlights.empty() ? nullptr : &highlights.back().time;
                last != nullptr && own.start <= last->end * (1 + 1e-9) && own.start >= last->start)
                last->end = std::max(last->end, own.end);
            else
                highlights.push_back({own, firstTrack, lastTrack});
        }
    return highlights;
}

std::vector<Cost> costsIn(TimeRange range, CostsBy grouping, const Prediction& prediction, const Graph& graph) {
    struct Sum {
        Cost cost;
        /// By the other grouping.
        std::map<QString, std::pair<double, Item>> parts;
    };
    std::map<QString, Sum> sums;
    std::map<TimeCause, QString> words;
    const StageTime* host = nullptr;
    for (const StageTime& time : prediction.stages) {
        // A stage that runs beside another counts for that one's layer, as in a device's counters.
        host = host != nullptr && graph.stage(time.stage).host() ? host : &time;
        const TimeRange slot = rangeOf(host->start, host->microseconds);
        const double share = (std::min(slot.end, range.end) - std::max(slot.start, range.start)) / slot.length();
        if (!(share > 0))
            continue;
        const auto [layer, item] = ownerOf(*host, graph);
        for (const auto& [cause, microseconds] : time.causes) {
            const auto [word, isNew] = words.try_emplace(cause);
            if (isNew)
                word->second = sentence(describe(cause));
            Sum& sum = sums[grouping == CostsBy::Layer ? layer : word->second];
            auto& part = sum.parts[grouping == CostsBy::Layer ? word->second : layer];
            part = {part.first + share * microseconds, item};
            sum.cost.milliseconds += share * microseconds / kPerMillisecond;
            sum.cost.supported &= time.supported;
        }
    }
    std::vector<Cost> costs;
    for (const auto& [name, sum] : sums) {
        if (sum.cost.milliseconds <= 0)
            continue;
        const auto chief = std::max_element(sum.parts.begin(), sum.parts.end(), [](const auto& a, const auto& b) {
            return a.second.first < b.second.first;
        });
        Cost& cost = costs.emplace_back(sum.cost);
        cost.name = name;
        cost.chiefly = chief->first;
        cost.item = chief->second.second;
    }
    std::stable_sort(costs.begin(), costs.end(),
                     [](const Cost& a, const Cost& b) { return a.milliseconds > b.milliseconds; });
    return costs;
}

} // namespace stagescope::gui
