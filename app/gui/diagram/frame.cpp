#include "gui/diagram/frame.h"

#include <QTransform>

#include <unordered_map>

namespace stagescope::gui {
namespace {

constexpr int kPadding = 14;
using Pin = LayoutProblem::Pin;

} // namespace

Frame::Frame(std::vector<Node> stages, const std::vector<Wire>& wires, Placer& placer)
    : horizontal_(placer.horizontal()), stages_(std::move(stages)) {
    std::vector<LayoutProblem::Box> boxes;
    boxes.reserve(stages_.size());
    for (const Node& stage : stages_)
        boxes.push_back(Placer::boxOf(stage));
    std::vector<Link> links = linkStages(wires, boxes);
    Placed placed = placer.place(std::move(boxes), std::move(links));

    // The gates' own rows are padding enough along the flow, and the header can share the first.
    const QMarginsF margins =
        horizontal_ ? QMarginsF(0, kHeaderHeight + kPadding, 0, kPadding) : QMarginsF(kPadding, 12, 5 * kPadding, 0);
    placed.translate({margins.left(), margins.top()});
    size_ = placed.layout.size.grownBy(margins);
    middle_ = QRectF({}, size_).marginsRemoved(margins).center();
    for (std::size_t index = 0; index < stages_.size(); ++index) {
        stages_[index].box.moveCenter(placed.layout.centres[index]);
        stages_[index].framed = true;
    }
    addEdges(placed, placer);
}

std::vector<Link> Frame::linkStages(const std::vector<Wire>& wires, std::vector<LayoutProblem::Box>& boxes) const {
    std::unordered_map<StageId, int> boxOfStage;
    for (int index = 0; index < std::ssize(stages_); ++index)
        boxOfStage[std::get<StageId>(stages_[index].item)] = index;
    std::map<std::pair<DataId, Pin>, int> boxOfGate;
    const auto boxOf = [&](StageId stage, DataId data, Pin pin) {
        if (const auto inside = boxOfStage.find(stage); inside != boxOfStage.end())
            return inside->second;
        const auto [gate, isNew] = boxOfGate.try_emplace({data, pin}, static_cast<int>(boxes.size()));
        if (isNew)
            boxes.push_back({1, 1, pin});
        return gate->second;
    };
    std::vector<Link> links;
    links.reserve(wires.size());
    for (const Wire& wire : wires)
        links.push_back({boxOf(wire.writer, wire.data, Pin::Top), boxOf(wire.reader, wire.data, Pin::Bottom), wire.data,
                         wire.gone});
    return links;
}

void Frame::addEdges(const Placed& placed, const Placer& placer) {
    const QRectF border({}, size_);
    const auto crossing = [&](int box, DataId data, bool leaving) -> FixedEnd {
        if (box < std::ssize(stages_))
            return std::nullopt;
        return gates_[{data, leaving}] = placer.onSide(border, leaving, placed.layout.centres[box]);
    };
    for (std::size_t index = 0; index < placed.links.size(); ++index) {
        const Link& link = placed.links[index];
        const FixedEnd start = crossing(link.tail, link.data, false);
        const FixedEnd end = crossing(link.head, link.data, true);
        Edge& edge =
            edges_.emplace_back(placer.edgeFor(link, placed.routeOf(index), start ? border : stages_[link.tail].box,
                                               end ? border : stages_[link.head].box, start, end));
        edge.tail = start ? 0 : link.tail + 1;
        edge.head = end ? 0 : link.head + 1;
    }
}

FixedEnd Frame::gate(DataId data, bool leaving) const {
    const auto found = gates_.find({data, leaving});
    return found != gates_.end() ? FixedEnd(found->second) : std::nullopt;
}

double Frame::offsetOfGate(DataId data, bool leaving) const {
    const QPointF offset = gate(data, leaving).value_or(middle_) - middle_;
    return horizontal_ ? offset.y() : offset.x();
}

void Frame::mirror() {
    const QPointF twice = 2 * middle_;
    const QTransform flip = horizontal_ ? QTransform(1, 0, 0, -1, 0, twice.y()) : QTransform(-1, 0, 0, 1, twice.x(), 0);
    for (Node& stage : stages_)
        stage.box = flip.mapRect(stage.box);
    for (Edge& edge : edges_)
        edge.path = flip.map(edge.path);
    for (auto& gate : gates_)
        gate.second = flip.map(gate.second);
}

void Frame::moveInto(Diagram& diagram) {
    const int self = static_cast<int>(diagram.nodes.size()) - 1;
    const QPointF origin = diagram.nodes.back().box.topLeft();
    for (Node& stage : stages_)
        diagram.nodes.emplace_back(std::move(stage)).box.translate(origin);
    for (Edge& edge : edges_) {
        edge.path.translate(origin);
        edge.tail += self;
        edge.head += self;
        diagram.edges.push_back(std::move(edge));
    }
}

} // namespace stagescope::gui
