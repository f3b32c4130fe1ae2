#pragma once

#include "gui/plots/chart.h"

#include <QCoreApplication>

#include <limits>

namespace stagescope::gui {

/// Those that work on the stage itself: a host leaves its own to the stage beside it.
int shavesGiven(StageRef stage);

/// How an allocated graph uses memory and the engines while it runs.
class ResourceCharts {
    Q_DECLARE_TR_FUNCTIONS(ResourceCharts)
public:
    /// With `milliseconds`, widths follow them; otherwise each stage that runs is one step wide.
    explicit ResourceCharts(const Graph& graph, const std::function<double(StageId)>& milliseconds = {});

    struct Usage {
        /// Of the whole location.
        double size = 0;
        /// From each time on, the bytes in use.
        std::vector<std::pair<double, double>> steps;
    };

    Usage usage(Location location) const { return usage(location, livesIn(location)); }
    /// A rectangle for each buffer's life in CMX or BSS.
    ChartData memory(Location location) const;
    /// A lane for each SHAVE, for DMA and for the hardware engine.
    ChartData lanes() const;

private:
    struct Span {
        double start = std::numeric_limits<double>::infinity();
        double end = 0;
    };
    struct Life {
        DataRef buffer;
        Span span;
    };

    const Span& spanOf(StageRef stage) const { return spans_[static_cast<int>(stage.id())]; }
    std::vector<Life> livesIn(Location location) const;
    Usage usage(Location location, const std::vector<Life>& lives) const;
    void addShaveBars(ChartData& chart, StageRef stage) const;

    const Graph& graph_;
    std::vector<Span> spans_;
    double length_ = 0;
};

} // namespace stagescope::gui
