#include "gui/layout/sections.h"

#include "gui/layout/depths.h"
#include "gui/layout/groups.h"

#include <QTransform>

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace stagescope::gui {
namespace {

using Pin = LayoutProblem::Pin;

/// A section is mirrored only if that brings the graph this much nearer to its axis.
constexpr double kToleratedDrift = 60;

class Joiner {
public:
    Joiner(const LayoutProblem& problem, std::vector<int> depth,
           const std::function<Layout(const LayoutProblem&)>& layOut)
        : problem_(problem), layOut_(layOut), depth_(std::move(depth)),
          rowCount_(*std::max_element(depth_.begin(), depth_.end()) + 1),
          boxes_(rowCount_, static_cast<int>(problem.boxes.size()), [&](int box) { return depth_[box]; }),
          arrows_(rowCount_, static_cast<int>(problem.arrows.size()),
                  [&](int arrow) { return depth_[problem.arrows[arrow].tail]; }),
          local_(problem.boxes.size()) {
        whole_.centres.resize(problem.boxes.size());
        whole_.routes.resize(problem.arrows.size());
    }

    Layout join() {
        int first = 0;
        int reach = 0;
        for (int row = 1; row < rowCount_; ++row) {
            for (const int arrow : arrows_.of(row - 1))
                reach = std::max(reach, depth_[problem_.arrows[arrow].head]);
            if (row + 1 == rowCount_ || (reach <= row && boxes_.of(row).size() == 1))
                addSection(std::exchange(first, row), row);
        }
        for (QPointF& centre : whole_.centres)
            centre -= bounds_.topLeft();
        for (QPolygonF& route : whole_.routes)
            if (!route.empty())
                route.translate(-bounds_.topLeft());
        whole_.size = bounds_.size();
        return std::move(whole_);
    }

private:
    void addSection(int first, int last) {
        const std::span<const int> boxes = boxes_.in(first, last + 1);
        if (first > 0 && boxes.size() == 2)
            return addBelow(boxes.front(), boxes.back());
        const std::span<const int> arrows = arrows_.in(first, last);
        const Layout part = layOut_(problemOf(boxes, arrows, first > 0, last + 1 < rowCount_));
        const QPointF joint = whole_.centres[boxes.front()];
        const double drift = part.centres.back().x() - part.centres.front().x();
        const bool mirrored = std::abs(joint.x() - drift) + kToleratedDrift < std::abs(joint.x() + drift);
        const QTransform move = QTransform::fromTranslate(joint.x(), joint.y())
                                    .scale(mirrored ? -1 : 1, 1)
                                    .translate(-part.centres.front().x(), -part.centres.front().y());
        for (std::size_t box = 0; box < boxes.size(); ++box)
            whole_.centres[boxes[box]] = move.map(part.centres[box]);
        for (std::size_t arrow = 0; arrow < arrows.size(); ++arrow)
            whole_.routes[arrows[arrow]] = move.map(part.routes[arrow]);
        bounds_ |= move.mapRect(QRectF({}, part.size));
        whole_.plain |= part.plain;
    }

    void addBelow(int upper, int lower) {
        const LayoutProblem::Box& box = problem_.boxes[lower];
        whole_.centres[lower] =
            whole_.centres[upper] + QPointF(0, (problem_.boxes[upper].height + box.height) / 2.0 + problem_.rankGap);
        QRectF area(0, 0, box.width, box.height);
        area.moveCenter(whole_.centres[lower]);
        bounds_ |= area;
    }

    /// The boxes that it shares with the sections above and below get rows of their own.
    LayoutProblem problemOf(std::span<const int> boxes, std::span<const int> arrows, bool above, bool below) {
        LayoutProblem part{problem_.rankGap, problem_.nodeGap};
        for (const int box : boxes) {
            local_[box] = static_cast<int>(part.boxes.size());
            part.boxes.push_back(problem_.boxes[box]);
        }
        if (above)
            part.boxes.front().pin = Pin::Top;
        if (below)
            part.boxes.back().pin = Pin::Bottom;
        for (const int arrow : arrows)
            part.arrows.push_back({local_[problem_.arrows[arrow].tail], local_[problem_.arrows[arrow].head]});
        return part;
    }

    const LayoutProblem& problem_;
    const std::function<Layout(const LayoutProblem&)>& layOut_;
    std::vector<int> depth_;
    int rowCount_;
    /// By row.
    Groups boxes_;
    /// By the row of their tails.
    Groups arrows_;
    /// The number of each box in the section at hand.
    std::vector<int> local_;
    Layout whole_;
    QRectF bounds_;
};

} // namespace

Layout layOutInSections(const LayoutProblem& problem, const std::function<Layout(const LayoutProblem&)>& layOut) {
    if (problem.arrows.empty() ||
        std::any_of(problem.boxes.begin(), problem.boxes.end(), [](const auto& box) { return box.pin != Pin::Free; }))
        return layOut(problem);
    std::vector<int> depth = depthsOf(problem);
    const bool hasCycle = std::any_of(problem.arrows.begin(), problem.arrows.end(),
                                      [&](const auto arrow) { return depth[arrow.head] <= depth[arrow.tail]; });
    return hasCycle ? layOut(problem) : Joiner(problem, std::move(depth), layOut).join();
}

} // namespace stagescope::gui
