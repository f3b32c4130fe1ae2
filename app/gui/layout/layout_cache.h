#pragma once

#include "gui/layout/dot_process.h"

#include <QCache>

namespace stagescope::gui {

/// Layouts by structure, so that what a pass did not touch is neither laid out again nor moved. For one thread at a
/// time.
class LayoutCache {
public:
    /// Graphviz gets `patience` for each problem, after which the plain layout stands in.
    explicit LayoutCache(std::chrono::milliseconds patience = std::chrono::seconds(3));

    Layout layOut(const LayoutProblem& problem, DotProcess& dot, const Progress& progress);
    /// How many problems were not found in the cache.
    int misses() const { return misses_; }

private:
    std::chrono::milliseconds patience_;
    QCache<QByteArray, Layout> layouts_;
    int misses_ = 0;
};

} // namespace stagescope::gui
