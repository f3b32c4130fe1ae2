#include "gui/diagram/diagram_builder.h"

#include "gui/diagram/edge_shapes.h"
#include "gui/diagram/node_content.h"
#include "gui/layout/layout_cache.h"
#include "gui/session/wording.h"

#include <QTransform>
#include <QtMath>

#include <algorithm>
#include <map>
#include <unordered_map>

namespace stagescope::gui {
namespace {

constexpr int kFramePadding = 14;
constexpr int kNeighbourhoodSteps = 2;
using Pin = LayoutProblem::Pin;

/// A tensor on its way from one box of a layout to another.
struct Link {
    int tail = 0;
    int head = 0;
    DataId data = DataId::None;
    auto operator<=>(const Link&) const = default;
};

/// A box of the outer layout: a terminal, a stage, a folded layer, or a frame with all that it holds.
struct Unit {
    Node node;
    /// These are relative to the frame. Edges count the frame as node 0, and its stages from 1.
    std::vector<Node> inside;
    std::vector<Edge> edges;
    std::map<DataId, QPointF> entries;
    std::map<DataId, QPointF> exits;
    QRectF content;

    void mirror(bool horizontal) {
        const QPointF twice = 2 * content.center();
        const QTransform flip =
            horizontal ? QTransform(1, 0, 0, -1, 0, twice.y()) : QTransform(-1, 0, 0, 1, twice.x(), 0);
        for (Node& stage : inside)
            stage.box = flip.mapRect(stage.box);
        for (Edge& edge : edges)
            edge.path = flip.map(edge.path);
        for (auto* gates : {&entries, &exits})
            for (auto& gate : *gates)
                gate.second = flip.map(gate.second);
    }
};

/// A layout in the diagram's direction, with one route for each pair of boxes that are linked.
struct Placed {
    Layout layout;
    std::vector<LayoutProblem::Arrow> arrows;

    const QPolygonF& routeOf(const Link& link) const {
        const LayoutProblem::Arrow arrow{link.tail, link.head};
        return layout.routes[std::lower_bound(arrows.begin(), arrows.end(), arrow) - arrows.begin()];
    }
    void translate(QPointF offset) {
        for (QPointF& centre : layout.centres)
            centre += offset;
        for (QPolygonF& route : layout.routes)
            route.translate(offset);
    }
};

template <typename Value>
void sortDistinct(std::vector<Value>& values) {
    std::sort(values.begin(), values.end());
    values.erase(std::unique(values.begin(), values.end()), values.end());
}

class Builder {
public:
    Builder(Diagram& diagram, const DiagramStyle& style, LayoutCache& layouts, const Progress& progress)
        : diagram_(diagram), graph_(diagram.snapshot->graph), changes_(diagram.snapshot->changes), style_(style),
          layouts_(layouts), progress_(progress), unitOfStage_(graph_.stageIdLimit(), -1) {}

    void build() {
        std::vector<Fold> folds = foldByLayer(graph_);
        indexStages(folds);
        if (keepNeighbourhood(folds))
            indexStages(folds);
        for (const Fold& fold : folds)
            units_.push_back(unitFor(fold));
        std::vector<Link> links = linkUnits();
        sortDistinct(links);
        std::vector<LayoutProblem::Box> boxes;
        for (const Unit& unit : units_)
            boxes.push_back(boxOf(unit.node));
        assemble(place(std::move(boxes), links), links);
    }

private:
    int unitOf(StageRef stage) const { return stage ? unitOfStage_[static_cast<int>(stage.id())] : -1; }

    void indexStages(const std::vector<Fold>& folds) {
        std::fill(unitOfStage_.begin(), unitOfStage_.end(), -1);
        for (int index = 0; index < std::ssize(folds); ++index)
            for (const StageRef stage : folds[index].stages)
                unitOfStage_[static_cast<int>(stage.id())] = index;
    }

    bool keepNeighbourhood(std::vector<Fold>& folds) const {
        std::set<int> near;
        for (const StageRef stage : stagesOf(style_.centre, graph_))
            near.insert(unitOf(stage));
        if (near.empty())
            return false;
        for (int step = 0; step < kNeighbourhoodSteps; ++step)
            for (const int fold : std::set(near))
                for (const StageRef stage : folds[fold].stages)
                    for (const auto& side : {stage.predecessors(), stage.successors()})
                        for (const StageRef neighbour : side)
                            near.insert(unitOf(neighbour));
        std::vector<Fold> kept;
        for (const int fold : near)
            kept.push_back(std::move(folds[fold]));
        folds = std::move(kept);
        return true;
    }

    static LayoutProblem::Box boxOf(const Node& node) { return {qCeil(node.box.width()), qCeil(node.box.height())}; }

    /// `links` must be sorted. A horizontal layout is a vertical one, mirrored in the diagonal.
    Placed place(std::vector<LayoutProblem::Box> boxes, const std::vector<Link>& links) {
        LayoutProblem problem{style_.horizontal ? 160 : 34, style_.horizontal ? 26 : 44, std::move(boxes)};
        for (const Link& link : links)
            problem.arrows.push_back({link.tail, link.head});
        problem.arrows.erase(std::unique(problem.arrows.begin(), problem.arrows.end()), problem.arrows.end());
        if (style_.horizontal)
            for (auto& box : problem.boxes)
                std::swap(box.width, box.height);
        Layout layout = layouts_.layOut(problem, dot_, progress_);
        diagram_.plain |= layout.plain;
        if (style_.horizontal) {
            const QTransform mirror(0, 1, 1, 0, 0, 0);
            layout.size.transpose();
            for (QPointF& centre : layout.centres)
                centre = centre.transposed();
            for (QPolygonF& route : layout.routes)
                route = mirror.map(route);
        }
        return {std::move(layout), std::move(problem.arrows)};
    }

    /// The point on the side of `box` where the flow enters or leaves, in line with `towards`.
    QPointF onSide(const QRectF& box, bool leaving, QPointF towards) const {
        return style_.horizontal ? QPointF(leaving ? box.right() : box.left(), towards.y())
                                 : QPointF(towards.x(), leaving ? box.bottom() : box.top());
    }

    Edge edgeFor(const Link& link, const QPolygonF& route, const Node& tail, const Node& head, FixedEnd start,
                 FixedEnd end) const {
        Edge edge{.data = link.data,
                  .arrow = !end,
                  .touched = changes_.find(link.data) != nullptr,
                  .label = Wording::tensor(graph_.data(link.data)->desc)};
        // Moving an end of a short route would leave a kink in it, so it is drawn afresh.
        const bool afresh = route.size() <= 4 && (route.empty() || start || end);
        if (afresh) {
            start = start.value_or(onSide(tail.box, true, tail.box.center()));
            end = end.value_or(onSide(head.box, false, head.box.center()));
        }
        edge.path = curveAlong(route, start, end, style_.horizontal);
        return edge;
    }

    Unit unitFor(const Fold& fold) {
        if (fold.stages.size() == 1)
            return {stageNode(fold.stages.front(), changes_, style_.names)};
        Unit unit{layerNode(fold, changes_, style_.names)};
        if (style_.isOpen(fold.layer))
            open(unit, fold);
        return unit;
    }

    /// The links inside a fold. Each tensor that crosses its border gets a small box there, after those of the stages.
    std::vector<Link> linkStages(const Fold& fold, std::vector<LayoutProblem::Box>& boxes) const {
        std::map<std::pair<DataId, Pin>, int> gates;
        const auto gate = [&](DataRef data, Pin pin) {
            const auto [found, isNew] = gates.try_emplace({data.id(), pin}, static_cast<int>(boxes.size()));
            if (isNew)
                boxes.push_back({1, 1, pin});
            return found->second;
        };
        const int self = unitOf(fold.stages.front());
        const auto indexOf = [&](StageRef stage) {
            return static_cast<int>(std::lower_bound(fold.stages.begin(), fold.stages.end(), stage) -
                                    fold.stages.begin());
        };
        std::vector<Link> links;
        for (const StageRef stage : fold.stages) {
            for (const DataRef input : stage.inputs())
                if (const StageRef producer = input.producer(); unitOf(producer) == self)
                    links.push_back({indexOf(producer), indexOf(stage), input.id()});
                else if (producer || input.is(DataUsage::Input))
                    links.push_back({gate(input, Pin::Top), indexOf(stage), input.id()});
            for (const DataRef output : stage.outputs()) {
                const std::vector<StageRef> readers = output.consumers();
                if (output.is(DataUsage::Output) ||
                    std::any_of(readers.begin(), readers.end(), [&](StageRef r) { return unitOf(r) != self; }))
                    links.push_back({indexOf(stage), gate(output, Pin::Bottom), output.id()});
            }
        }
        sortDistinct(links);
        return links;
    }

    void open(Unit& unit, const Fold& fold) {
        std::vector<LayoutProblem::Box> boxes;
        for (const StageRef stage : fold.stages)
            boxes.push_back(boxOf(unit.inside.emplace_back(stageNode(stage, changes_, style_.names))));
        const std::vector<Link> links = linkStages(fold, boxes);
        Placed placed = place(std::move(boxes), links);

        // The gates' own rows are padding enough along the flow, and the header can share the first.
        const QMarginsF margins = style_.horizontal ? QMarginsF(0, kHeaderHeight + kFramePadding, 0, kFramePadding)
                                                    : QMarginsF(3 * kFramePadding, 12, 3 * kFramePadding, 0);
        placed.translate({margins.left(), margins.top()});
        Node& frame = unit.node;
        frame.kind = Node::Kind::Frame;
        frame.name = qs(fold.layer);
        frame.chips.clear();
        frame.box = QRectF({}, placed.layout.size.grownBy(margins));
        unit.content = frame.box.marginsRemoved(margins);
        const int count = static_cast<int>(unit.inside.size());
        for (int index = 0; index < count; ++index) {
            unit.inside[index].box.moveCenter(placed.layout.centres[index]);
            unit.inside[index].framed = true;
        }
        for (const Link& link : links) {
            FixedEnd start;
            FixedEnd end;
            if (link.tail >= count)
                start = unit.entries[link.data] = onSide(frame.box, false, placed.layout.centres[link.tail]);
            if (link.head >= count)
                end = unit.exits[link.data] = onSide(frame.box, true, placed.layout.centres[link.head]);
            Edge edge = edgeFor(link, placed.routeOf(link), start ? frame : unit.inside[link.tail],
                                end ? frame : unit.inside[link.head], start, end);
            edge.tail = start ? 0 : link.tail + 1;
            edge.head = end ? 0 : link.head + 1;
            if (start || end)
                edge.label.clear();
            unit.edges.push_back(std::move(edge));
        }
    }

    /// Also adds the terminals.
    std::vector<Link> linkUnits() {
        std::vector<Link> links;
        for (const DataRef data : graph_.allData()) {
            std::vector<int> heads;
            for (const Data::Reader reader : data->readers)
                if (const int head = unitOfStage_[static_cast<int>(reader.stage)]; head >= 0)
                    heads.push_back(head);
            int tail = unitOf(data.producer());
            const bool isPort = data.is(DataUsage::Input) || data.is(DataUsage::Output);
            if (isPort && (tail >= 0 || !heads.empty() || isNothing(style_.centre))) {
                (data.is(DataUsage::Input) ? tail : heads.emplace_back()) = static_cast<int>(units_.size());
                units_.push_back({terminalNode(data)});
            }
            for (const int head : heads)
                if (tail >= 0 && head != tail)
                    links.push_back({tail, head, data.id()});
        }
        return links;
    }

    /// A frame is laid out without knowing its neighbours, so it is mirrored if that brings its gates nearer to theirs.
    void untangleFrames(const Placed& placed, const std::vector<Link>& links) {
        const auto across = [&](QPointF point) { return style_.horizontal ? point.y() : point.x(); };
        std::vector<double> agreement(units_.size());
        const auto weigh = [&](int self, int other, const std::map<DataId, QPointF>& gates, DataId data) {
            if (const auto gate = gates.find(data); gate != gates.end())
                agreement[self] += across(gate->second - units_[self].content.center()) *
                                   across(placed.layout.centres[other] - placed.layout.centres[self]);
        };
        for (const Link& link : links) {
            weigh(link.tail, link.head, units_[link.tail].exits, link.data);
            weigh(link.head, link.tail, units_[link.head].entries, link.data);
        }
        for (std::size_t index = 0; index < units_.size(); ++index)
            if (agreement[index] < 0)
                units_[index].mirror(style_.horizontal);
    }

    void assemble(const Placed& placed, const std::vector<Link>& links) {
        untangleFrames(placed, links);
        std::vector<int> nodeOfUnit;
        for (Unit& unit : units_) {
            const int first = static_cast<int>(diagram_.nodes.size());
            unit.node.box.moveCenter(placed.layout.centres[nodeOfUnit.size()]);
            const QPointF origin = unit.node.box.topLeft();
            nodeOfUnit.push_back(first);
            diagram_.nodes.push_back(std::move(unit.node));
            for (Node& node : unit.inside)
                diagram_.nodes.emplace_back(std::move(node)).box.translate(origin);
            for (Edge& edge : unit.edges) {
                edge.path.translate(origin);
                edge.tail += first;
                edge.head += first;
                diagram_.edges.push_back(std::move(edge));
            }
        }
        const auto gate = [](const Node& node, const std::map<DataId, QPointF>& gates, DataId data) -> FixedEnd {
            const auto found = gates.find(data);
            return found != gates.end() ? FixedEnd(node.box.topLeft() + found->second) : std::nullopt;
        };
        for (const Link& link : links) {
            const Node& tail = diagram_.nodes[nodeOfUnit[link.tail]];
            const Node& head = diagram_.nodes[nodeOfUnit[link.head]];
            Edge edge = edgeFor(link, placed.routeOf(link), tail, head, gate(tail, units_[link.tail].exits, link.data),
                                gate(head, units_[link.head].entries, link.data));
            edge.tail = nodeOfUnit[link.tail];
            edge.head = nodeOfUnit[link.head];
            diagram_.edges.push_back(std::move(edge));
        }
        diagram_.bounds = QRectF({}, placed.layout.size);
    }

    Diagram& diagram_;
    const Graph& graph_;
    const Changes& changes_;
    const DiagramStyle& style_;
    LayoutCache& layouts_;
    const Progress& progress_;
    DotProcess dot_;
    std::vector<int> unitOfStage_;
    std::vector<Unit> units_;
};

/// Counts each removed stage on the node of its layer, or of the stage that took over its layer.
void markRemovals(Diagram& diagram, const Graph& before) {
    std::unordered_map<std::string_view, int> removed;
    for (const auto& change : diagram.snapshot->changes.stages)
        if (change.kind == ChangeKind::Removed)
            ++removed[before.stage(change.id).layer()];
    removed.erase("");
    const auto claim = [&](Node& node, const std::string& layer) {
        if (const auto entry = removed.extract(layer))
            node.removed += entry.mapped();
    };
    for (Node& node : diagram.nodes)
        claim(node, node.layer);
    for (Node& node : diagram.nodes)
        for (const StageId stage : node.stages)
            for (const std::string& layer : diagram.snapshot->graph.stage(stage)->origin->layers)
                claim(node, layer);
}

} // namespace

void DiagramStyle::setOpen(const std::string& layer, bool open) {
    if (open == allOpen)
        exceptions.erase(layer);
    else
        exceptions.insert(layer);
}

Diagram buildDiagram(std::shared_ptr<const Snapshot> snapshot, const Snapshot* previous, const DiagramStyle& style,
                     LayoutCache& layouts, const Progress& progress) {
    Diagram diagram{.snapshot = std::move(snapshot), .horizontal = style.horizontal};
    Builder(diagram, style, layouts, progress).build();
    if (previous != nullptr)
        markRemovals(diagram, previous->graph);
    placeLabels(diagram);
    return diagram;
}

} // namespace stagescope::gui
