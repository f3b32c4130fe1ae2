#include "gui/diagram/wrapping.h"

#include <QTransform>

#include <algorithm>
#include <cmath>
#include <map>

namespace stagescope::gui {
namespace {

constexpr double kWindowShape = 1.85;
/// No piece is asked to be shorter than this.
constexpr double kShortestPiece = 520;
/// Lengths go by steps of this factor, so that most passes leave the cuts where they are.
constexpr double kLengthStep = 1.12;
constexpr double kGutter = 96;
/// Labels take the first part of a gutter.
constexpr double kFirstLane = 62;
constexpr double kLaneGap = 7;
constexpr int kLanes = 4;
/// How far an edge goes on along the flow before it turns aside.
constexpr double kTurn = 24;
constexpr double kCorner = 9;

QPainterPath roundedPath(const QPolygonF& corners) {
    QPainterPath path(corners.front());
    const auto lineTo = [&](QPointF to) {
        const QPointF from = path.currentPosition();
        path.cubicTo((2 * from + to) / 3, (from + 2 * to) / 3, to);
    };
    const auto towards = [](QPointF corner, QPointF other) {
        const QLineF line(corner, other);
        return line.pointAt(std::min(0.5, kCorner / std::max(line.length(), 1.0)));
    };
    for (qsizetype index = 1; index + 1 < corners.size(); ++index) {
        lineTo(towards(corners[index], corners[index - 1]));
        path.cubicTo(corners[index], corners[index], towards(corners[index], corners[index + 1]));
    }
    lineTo(corners.back());
    return path;
}

/// It works as if the flow ran downwards.
class Wrapper {
public:
    explicit Wrapper(Diagram& diagram)
        : diagram_(diagram), turn_(diagram.horizontal ? QTransform(0, 1, 1, 0, 0, 0) : QTransform()),
          placeOf_(diagram.nodes.size()) {
        for (int place = 0; place < std::ssize(diagram.flow); ++place) {
            boxes_.push_back(turn_.mapRect(diagram.nodes[diagram.flow[place]].box));
            placeOf_[diagram.flow[place]] = place;
        }
        for (std::size_t node = 1; node < diagram.nodes.size(); ++node)
            if (diagram.nodes[node].framed)
                placeOf_[node] = placeOf_[node - 1];
    }

    void wrap() {
        findGaps();
        const double shape = diagram_.horizontal ? 1 / kWindowShape : kWindowShape;
        double best = 0;
        std::vector<int> starts;
        for (double length = kShortestPiece;; length *= kLengthStep) {
            std::vector<int> tried = cutsFor(length);
            const QSizeF size = sizeOf(tried);
            // It is worth less to fit better than at full size, or than a little better.
            const double room = std::max({size.width() / shape, size.height(), kShortestPiece});
            if (starts.empty() || room < best * 1.03) {
                best = starts.empty() ? room : std::min(best, room);
                starts = tried;
            }
            if (tried.size() == 1 || length > 2 * best)
                break;
        }
        if (starts.size() > 1)
            arrange(starts);
    }

private:
    struct Gap {
        int place;
        int crossings;
    };

    void findGaps() {
        std::vector<int> opening(boxes_.size() + 1);
        for (const Edge& edge : diagram_.edges) {
            ++opening[std::min(placeOf_[edge.tail], placeOf_[edge.head]) + 1];
            --opening[std::max(placeOf_[edge.tail], placeOf_[edge.head]) + 1];
        }
        double reach = boxes_.front().bottom();
        for (int place = 1, crossings = 0; place < std::ssize(boxes_); ++place) {
            crossings += opening[place];
            if (boxes_[place].top() > reach)
                gaps_.push_back({place, crossings});
            reach = std::max(reach, boxes_[place].bottom());
        }
    }

    /// The first place of each piece.
    std::vector<int> cutsFor(double length) const {
        std::vector<int> starts{0};
        const auto past = [&](const Gap& gap) { return boxes_[gap.place].top() - boxes_[starts.back()].top(); };
        for (auto gap = gaps_.begin();
             gap != gaps_.end() && boxes_.back().bottom() - boxes_[starts.back()].top() > length; ++gap) {
            for (auto later = gap + 1; later != gaps_.end() && past(*later) <= length + kGutter; ++later)
                if (later->crossings <= gap->crossings || past(*gap) < 0.6 * length)
                    gap = later;
            // A few last nodes are not worth a piece of their own.
            if (boxes_.back().bottom() - boxes_[gap->place].top() > length / 6)
                starts.push_back(gap->place);
        }
        return starts;
    }

    std::vector<QRectF> piecesOf(const std::vector<int>& starts) const {
        std::vector<QRectF> pieces;
        for (int place = 0; place < std::ssize(boxes_); ++place) {
            if (pieces.size() < starts.size() && starts[pieces.size()] == place)
                pieces.emplace_back();
            pieces.back() |= boxes_[place];
        }
        return pieces;
    }

    QSizeF sizeOf(const std::vector<int>& starts) const {
        QSizeF size(-kGutter, 0);
        for (const QRectF& piece : piecesOf(starts))
            size = {size.width() + piece.width() + kGutter, std::max(size.height(), piece.height())};
        return size;
    }

    void arrange(const std::vector<int>& starts) {
        const auto pieceOf = [&](int node) {
            return std::upper_bound(starts.begin(), starts.end(), placeOf_[node]) - starts.begin() - 1;
        };
        std::vector<QRectF> pieces = piecesOf(starts);
        for (const Edge& edge : diagram_.edges)
            if (pieceOf(edge.tail) == pieceOf(edge.head))
                pieces[pieceOf(edge.tail)] |= turn_.mapRect(edge.path.controlPointRect());
        const double top = kTurn + kLaneGap * (starts.size() > 2 ? kLanes : 0);
        std::vector<QPointF> shifts;
        QRectF all(0, 0, 1, 1);
        for (QRectF& piece : pieces) {
            const QPointF corner(shifts.empty() ? 0 : all.right() + kGutter, top);
            shifts.push_back(corner - piece.topLeft());
            piece.moveTopLeft(corner);
            all |= piece.adjusted(0, 0, 0, kTurn);
        }
        for (int node = 0; node < std::ssize(diagram_.nodes); ++node)
            diagram_.nodes[node].box.translate(turn_.map(shifts[pieceOf(node)]));
        std::map<DataId, int> lanes;
        for (Edge& edge : diagram_.edges) {
            const auto from = pieceOf(edge.tail);
            const auto to = pieceOf(edge.head);
            if (from == to || edge.path.isEmpty()) {
                edge.path.translate(turn_.map(shifts[from]));
                continue;
            }
            const double lane = kLaneGap * lanes.try_emplace(edge.data, lanes.size() % kLanes).first->second;
            edge.path = turn_.map(across(turn_.map(QPointF(edge.path.elementAt(0))) + shifts[from],
                                         turn_.map(edge.path.currentPosition()) + shifts[to],
                                         pieces[from].right() + kFirstLane + lane,
                                         pieces[to].left() - kGutter + kFirstLane + lane, lane));
        }
        diagram_.bounds = turn_.mapRect(all);
    }

    /// Into the gutter after one piece, and if that is not the gutter before the other, over the top to there.
    static QPainterPath across(QPointF start, QPointF end, double outward, double inward, double over) {
        QPolygonF corners({start, start + QPointF(0, kTurn), {outward, start.y() + kTurn}});
        if (std::abs(outward - inward) > 1)
            corners << QPointF(outward, over) << QPointF(inward, over);
        return roundedPath(corners << QPointF(inward, end.y() - kTurn) << end - QPointF(0, kTurn) << end);
    }

    Diagram& diagram_;
    QTransform turn_;
    /// By place in the flow.
    std::vector<QRectF> boxes_;
    /// For each node; a stage in a frame has its frame's.
    std::vector<int> placeOf_;
    /// The places before which no node would be cut.
    std::vector<Gap> gaps_;
};

} // namespace

void orderAlongFlow(Diagram& diagram) {
    std::vector<std::pair<double, int>> depths;
    for (int index = 0; index < std::ssize(diagram.nodes); ++index)
        if (const Node& node = diagram.nodes[index]; !node.framed)
            depths.emplace_back(diagram.horizontal ? node.box.left() : node.box.top(), index);
    std::sort(depths.begin(), depths.end());
    for (const auto& [depth, index] : depths)
        diagram.flow.push_back(index);
}

void wrap(Diagram& diagram) {
    if (!diagram.flow.empty())
        Wrapper(diagram).wrap();
}

} // namespace stagescope::gui
