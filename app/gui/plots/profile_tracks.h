#pragma once

#include "analysis/timing/prediction.h"
#include "gui/plots/tracks.h"

#include <map>

namespace stagescope {
struct Comparison;
}

namespace stagescope::gui {

/// Of the stages that a device timed. `comparison` may be null.
std::map<StageId, double> measuredMilliseconds(const Comparison* comparison);

/// Layers, the engine, DMA, each SHAVE, CMX, DDR and, with a comparison, the error.
std::vector<Track> tracksOf(const Prediction& prediction, const Graph& graph, const Comparison* comparison);

/// Layers, the engine, DMA and the SHAVEs together, for one of two compilations. A click on any selects a layer.
std::vector<Track> briefTracksOf(const Prediction& prediction, const Graph& graph, bool optimized);
/// When these stages run, for the tracks from `firstTrack` to `lastTrack`.
std::vector<Highlight> highlightsOf(const std::vector<StageRef>& stages, const Prediction& prediction,
                                    std::size_t firstTrack, std::size_t lastTrack);

/// What a layer or a cause costs within a range.
struct Cost {
    QString name;
    double milliseconds = 0;
    /// Of a layer its largest cause, and of a cause its costliest layer.
    QString chiefly;
    /// What a click selects: that layer.
    Item item;
    /// Whether measurements support the prices of all its stages.
    bool supported = true;
};

enum class CostsBy { Layer, Cause };

/// The costliest first. A stage that lies partly in the range counts with that part.
std::vector<Cost> costsIn(TimeRange range, CostsBy grouping, const Prediction& prediction, const Graph& graph);

} // namespace stagescope::gui
