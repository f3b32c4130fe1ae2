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
/// An arrow over more rows than this does not prevent a cut. Such arrows are also what takes Graphviz longest.
constexpr int kLongArrowRows = 24;
constexpr double kBypassMargin = 30;
constexpr double kBypassGap = 10;

class Joiner {
public:
    Joiner(const LayoutProblem& problem, std::vector<int> depth,
           const std::function<Layout(const LayoutProblem&)>& layOut)
        : problem_(problem), layOut_(layOut), depth_(std::move(depth)),
          rowCount_(*std::max_element(depth_.begin(), depth_.end()) + 1),
          boxes_(rowCount_, static_cast<int>(problem.boxes.size()), [&](int box) { return depth_[box]; }),
          arrows_(rowCount_, static_cast<int>(problem.arrows.size()),
                  [&](int arrow) { return depth_[problem.arrows[arrow].tail]; }),
          local_(problem.boxes.size()), leftOfRow_(rowCount_) {
        whole_.centres.resize(problem.boxes.size());
        whole_.routes.resize(problem.arrows.size());
    }

    Layout join() {
        int first = 0;
        int reach = 0;
        for (int row = 1; row < rowCount_; ++row) {
            for (const int arrow : arrows_.of(row - 1))
                if (headRowOf(arrow) - row < kLongArrowRows)
                    reach = std::max(reach, headRowOf(arrow));
            if (row + 1 == rowCount_ || (reach <= row && boxes_.of(row).size() == 1))
                addSection(std::exchange(first, row), row);
        }
        routeBypasses();
        for (QPointF& centre : whole_.centres)
            centre -= bounds_.topLeft();
        for (QPolygonF& route : whole_.routes)
            if (!route.empty())
                route.translate(-bounds_.topLeft());
        whole_.size = bounds_.size();
        return std::move(whole_);
    }

private:
    int headRowOf(int arrow) const { return depth_[problem_.arrows[arrow].head]; }

    void addSection(int first, int last) {
        inner_.clear();
        for (const int arrow : arrows_.in(first, last))
            (headRowOf(arrow) <= last ? inner_ : bypasses_).push_back(arrow);
        const std::span<const int> boxes = boxes_.in(first, last + 1);
        const QRectF area = first > 0 && boxes.size() == 2
                                ? addBelow(boxes.front(), boxes.back())
                                : addLaidOut(boxes, inner_, problemOf(boxes, inner_, first > 0, last + 1 < rowCount_));
        std::fill(leftOfRow_.begin() + first + 1, leftOfRow_.begin() + last + 1, area.left());
        bounds_ |= area;
    }

    /// Gives the area that it takes, as addBelow() does.
    QRectF addLaidOut(std::span<const int> boxes, std::span<const int> arrows, const LayoutProblem& section) {
        const Layout part = layOut_(section);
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
        whole_.plain |= part.plain;
        return move.mapRect(QRectF({}, part.size));
    }

    QRectF addBelow(int upper, int lower) {
        const LayoutProblem::Box& box = problem_.boxes[lower];
        whole_.centres[lower] =
            whole_.centres[upper] + QPointF(0, (problem_.boxes[upper].height + box.height) / 2.0 + problem_.rankGap);
        QRectF area(0, 0, box.width, box.height);
        area.moveCenter(whole_.centres[lower]);
        return area;
    }

    /// Arrows between sections run down the left side. Those from one box share a lane.
    void routeBypasses() {
        struct Lane {
            int tail;
            int lastRow;
        };
        std::vector<Lane> lanes;
        for (const int arrow : bypasses_) {
            const int tail = problem_.arrows[arrow].tail;
            auto lane = std::find_if(lanes.begin(), lanes.end(), [&](const Lane& other) {
                return other.tail == tail || other.lastRow <= depth_[tail];
            });
            if (lane == lanes.end())
                lane = lanes.insert(lane, {tail, 0});
            *lane = {tail, std::max(lane->lastRow, headRowOf(arrow))};
            const double left =
                *std::min_element(leftOfRow_.begin() + depth_[tail] + 1, leftOfRow_.begin() + headRowOf(arrow) + 1);
            routeAlong(arrow, left - kBypassMargin - kBypassGap * static_cast<double>(lane - lanes.begin()));
        }
    }

    void routeAlong(int arrow, double x) {
        const auto endAt = [&](int box, int side) {
            return whole_.centres[box] +
                   QPointF(-problem_.boxes[box].width / 4.0, side * problem_.boxes[box].height / 2.0);
        };
        const QPointF start = endAt(problem_.arrows[arrow].tail, 1);
        const QPointF end = endAt(problem_.arrows[arrow].head, -1);
        const QPointF half(0, problem_.rankGap / 2.0);
        const QPointF top = QPointF(x, start.y()) + 2 * half;
        const QPointF bottom = QPointF(x, end.y()) - 2 * half;
        whole_.routes[arrow] = QPolygonF(
            {start, start + half, top - half, top, top + half, bottom - half, bottom, bottom + half, end - half, end});
        bounds_.setLeft(std::min(bounds_.left(), x));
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
    /// Its arrows, and those of all sections that lead to a later one.
    std::vector<int> inner_;
    std::vector<int> bypasses_;
    /// How far to the left each row's section reaches.
    std::vector<double> leftOfRow_;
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
