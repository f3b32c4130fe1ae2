#pragma once

#include "analysis/timing/prediction.h"
#include "gui/plots/tracks.h"

namespace stagescope {
struct Comparison;
}

namespace stagescope::gui {

/// Layers, the engine, DMA, each SHAVE, CMX, DDR and, with a comparison, the error.
std::vector<Track> tracksOf(const Prediction& prediction, const Graph& graph, const Comparison* comparison);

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
