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
    /// With a helper process of its own, which waits for the next problem since starting one takes longer than most.
    Layout layOut(const LayoutProblem& problem, const Progress& progress) { return layOut(problem, dot_, progress); }
    /// How many problems were not found in the cache.
    int misses() const { return misses_; }

private:
    Layout layOutSection(const LayoutProblem& problem, DotProcess& dot, const Progress& progress);

    DotProcess dot_;
    std::chrono::milliseconds patience_;
    QCache<QByteArray, Layout> layouts_;
    int misses_ = 0;
};

} // namespace stagescope::gui
