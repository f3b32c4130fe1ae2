#include "gui/diagram/diagram_builder.h"

#include "gui/diagram/annotations.h"
#include "gui/diagram/frame.h"
#include "gui/diagram/node_content.h"
#include "gui/diagram/pass_diff.h"
#include "gui/diagram/wrapping.h"
#include "gui/session/wording.h"

#include <algorithm>
#include <map>

namespace stagescope::gui {
namespace {

constexpr int kNeighbourhoodSteps = 2;
/// In the picture of a difference, a changed layer of no more stages than this is open to begin with.
constexpr std::size_t kMostStagesOpenedForDiff = 16;

Hiding hidingOf(const DiagramStyle& style) {
    // The neighbours of a layer are layers.
    if (!style.blocks || !isNothing(style.centre))
        return {};
    std::vector<const Block*> outermostClosed;
    for (const Block& block : style.blocks->all()) {
        const Block* around = block.parent >= 0 ? outermostClosed[block.parent] : nullptr;
        outermostClosed.push_back(around != nullptr || style.isOpen(block) ? around : &block);
    }
    return [&blocks = *style.blocks, outermostClosed](StageRef stage) {
        const int block = blocks.innermostOf(stage);
        return block >= 0 ? outermostClosed[block] : nullptr;
    };
}

/// The boxes of the outer layout are its units: a stage, a folded layer, a frame with all that it holds, a terminal.
class Builder {
public:
    Builder(Diagram& diagram, const Graph* before, const DiagramStyle& style, LayoutCache& layouts,
            const Progress& progress)
        : diagram_(diagram), graph_(diagram.snapshot->graph), before_(before), diff_(diagram.diff.get()),
          changes_(diff_ != nullptr ? diff_->changes() : diagram.snapshot->changes), style_(style),
          placer_(style.horizontal, layouts, progress), hiding_(hidingOf(style)), folds_(foldByLayer(graph_, hiding_)),
          wiring_(graph_) {}

    void build() {
        if (diff_ != nullptr) {
            addRemovedStages(folds_, diff_->before(), changes_, hiding_);
            wiring_.addRemoved(diff_->before(), graph_);
        }
        dissolveThinBlocks(folds_);
        indexStages();
        const bool partial = keepNeighbourhood();
        units_.reserve(folds_.size() + wiring_.ports.size());
        for (const Fold& fold : folds_)
            units_.push_back(unitFor(fold));
        openFrames();
        std::vector<Link> links = linkUnits(partial);
        std::vector<LayoutProblem::Box> boxes(units_.size());
        std::transform(units_.begin(), units_.end(), boxes.begin(), Placer::boxOf);
        const Placed placed = placer_.place(std::move(boxes), std::move(links));
        untangleFrames(placed);
        assemble(placed);
        orderAlongFlow(diagram_);
        if (style_.wraps)
            wrap(diagram_);
        labelEdges(diagram_, changes_, before_, captions_);
    }

private:
    /// -1 for no stage, and for one that is not drawn.
    int unitOf(StageId stage) const { return stage != StageId::None ? unitOfStage_[static_cast<int>(stage)] : -1; }
    Frame* frameOf(int unit) const { return unit >= 0 && unit < std::ssize(frames_) ? frames_[unit].get() : nullptr; }

    void indexStages() {
        unitOfStage_.assign(std::max(graph_.stageIdLimit(), diff_ != nullptr ? diff_->before().stageIdLimit() : 0), -1);
        for (int index = 0; index < std::ssize(folds_); ++index)
            for (const auto* stages : {&folds_[index].stages, &folds_[index].gone})
                for (const StageRef stage : *stages)
                    unitOfStage_[static_cast<int>(stage.id())] = index;
    }

    /// Says whether the style asks for one.
    bool keepNeighbourhood() {
        std::set<int> near;
        for (const StageRef stage : stagesOf(style_.centre, graph_))
            near.insert(unitOf(stage.id()));
        if (near.empty())
            return false;
        for (int step = 0; step < kNeighbourhoodSteps; ++step) {
            const std::set<int> reached = near;
            for (const Wire& wire : wiring_.wires)
                if (reached.contains(unitOf(wire.writer)) || reached.contains(unitOf(wire.reader)))
                    near.insert({unitOf(wire.writer), unitOf(wire.reader)});
            near.erase(-1);
        }
        std::vector<Fold> kept;
        kept.reserve(near.size());
        for (const int fold : near)
            kept.push_back(std::move(folds_[fold]));
        folds_ = std::move(kept);
        indexStages();
        return true;
    }

    Node unitFor(const Fold& fold) const {
        const StageRef first = fold.stages.empty() ? fold.gone.front() : fold.stages.front();
        Node node = fold.block != nullptr ? blockNode(fold, changes_)
                    : fold.size() == 1    ? nodeFor(first, Naming::Whole, true)
                                          : nodeFor(fold);
        if (const StageRef changed = diff_ != nullptr && fold.block != nullptr ? principalChangeOf(fold) : StageRef())
            addNotes(node, diff_->reasonFor(changed.id()), {});
        if (const Block* section = style_.blocks ? style_.blocks->sectionOf(first) : nullptr)
            node.section = qs(section->item.name);
        return node;
    }

    Node nodeFor(StageRef stage, Naming naming, bool withReason) const {
        const bool noted = diff_ != nullptr && changes_.find(stage.id()) != nullptr;
        Node node = stageNode(stage, changes_, style_.names || noted ? naming : Naming::None, captions_);
        // A new Copy says why already.
        if (noted)
            addNotes(node, withReason && !(node.copy && node.added > 0) ? diff_->reasonFor(stage.id()) : QString(),
                     diff_->valuesOf(stage.id()));
        return node;
    }

    /// The nodes inside a frame. One of them gives the reason for all.
    std::vector<Node> nodesIn(const Fold& fold) const {
        const std::vector<Lane> lanes = style_.lanes ? lanesOf(fold.stages) : std::vector<Lane>();
        const auto wanted = style_.picked.find(fold.layer);
        std::size_t shown = 0;
        for (std::size_t lane = 0; lane < lanes.size() && wanted != style_.picked.end(); ++lane)
            if (std::binary_search(lanes[lane].begin(), lanes[lane].end(), graph_.stage(wanted->second)))
                shown = lane;
        std::set<StageRef> hidden;
        for (std::size_t lane = 0; lane < lanes.size(); ++lane)
            if (lane != shown)
                hidden.insert(lanes[lane].begin(), lanes[lane].end());
        Fold drawn = fold;
        std::erase_if(drawn.stages, [&](StageRef stage) { return hidden.contains(stage); });
        const StageRef explained = diff_ != nullptr ? principalChangeOf(drawn) : StageRef();
        const StageRef mapped = lanes.empty() ? StageRef() : principalOf(lanes[shown]);
        std::vector<Node> inside;
        for (const auto* stages : {&drawn.gone, &drawn.stages})
            for (const StageRef stage : *stages) {
                Node& node = inside.emplace_back(nodeFor(stage, Naming::WithinLayer, stage == explained));
                if (stage == mapped) {
                    // Notes keep to the foot, so the map goes above them.
                    const double notes =
                        node.notes.isEmpty() ? 0 : static_cast<double>(node.notes.size()) * kNoteHeight + 6;
                    node.box.setHeight(node.box.height() - notes);
                    addTileMap(node, lanes, shown);
                    node.box.setHeight(node.box.height() + notes);
                }
            }
        return inside;
    }

    Node nodeFor(const Fold& fold) const {
        const StageRef changed = diff_ != nullptr ? principalChangeOf(fold) : StageRef();
        Node node = layerNode(fold, changes_, style_.names || changed, captions_);
        if (style_.isOpen(fold.layer) || (changed && fold.size() <= kMostStagesOpenedForDiff && style_.opensChanges &&
                                          !style_.closed.contains(fold.layer)))
            node.kind = Node::Kind::Frame;
        else if (changed)
            addNotes(node, diff_->reasonFor(changed.id()), {});
        return node;
    }

    StageRef principalChangeOf(const Fold& fold) const {
        std::vector<StageRef> changed = fold.stages;
        std::erase_if(changed, [&](StageRef stage) { return changes_.find(stage.id()) == nullptr; });
        return principalOf(changed.empty() ? fold.gone : changed);
    }

    void openFrames() {
        std::map<int, std::vector<Wire>> wiresOfFrame;
        for (const Wire& wire : wiring_.wires)
            for (const int unit : {unitOf(wire.writer), unitOf(wire.reader)})
                if (unit >= 0 && units_[unit].kind == Node::Kind::Frame)
                    wiresOfFrame[unit].push_back(wire);
        frames_.resize(units_.size());
        for (int unit = 0; unit < std::ssize(units_); ++unit) {
            Node& node = units_[unit];
            if (node.kind != Node::Kind::Frame)
                continue;
            std::vector<Node> inside = nodesIn(folds_[unit]);
            std::set<StageId> drawn;
            for (const Node& stage : inside)
                drawn.insert(std::get<StageId>(stage.item));
            const auto isHidden = [&](StageId stage) { return unitOf(stage) == unit && !drawn.contains(stage); };
            std::erase_if(wiresOfFrame[unit],
                          [&](const Wire& wire) { return isHidden(wire.writer) || isHidden(wire.reader); });
            frames_[unit] = std::make_unique<Frame>(std::move(inside), wiresOfFrame[unit], placer_);
            node.name = qs(node.layer);
            node.box.setSize(frames_[unit]->size());
        }
    }

    /// Also adds the terminals: all of them, or in a `partial` picture those that a link reaches.
    std::vector<Link> linkUnits(bool partial) {
        std::map<DataId, int> terminals;
        const auto terminalOf = [&](DataId port) {
            const auto [entry, isNew] = terminals.try_emplace(port, static_cast<int>(units_.size()));
            if (isNew)
                units_.push_back(terminalNode(graph_.data(port)));
            return entry->second;
        };
        if (!partial)
            for (const DataRef port : wiring_.ports)
                terminalOf(port.id());
        std::vector<Link> links;
        links.reserve(wiring_.wires.size());
        for (const Wire& wire : wiring_.wires) {
            int tail = unitOf(wire.writer);
            int head = unitOf(wire.reader);
            if (wire.writer == StageId::None && head >= 0)
                tail = terminalOf(wire.data);
            else if (wire.reader == StageId::None && tail >= 0)
                head = terminalOf(wire.data);
            if (tail >= 0 && head >= 0 && tail != head)
                links.push_back({tail, head, wire.data, wire.gone});
        }
        return links;
    }

    /// A frame is laid out without knowing its neighbours, so it is mirrored if that brings its gates nearer to theirs.
    void untangleFrames(const Placed& placed) {
        std::map<Frame*, double> agreement;
        const auto weigh = [&](int self, int other, DataId data, bool leaving) {
            const QPointF towards = placed.layout.centres[other] - placed.layout.centres[self];
            if (Frame* frame = frameOf(self))
                agreement[frame] +=
                    frame->offsetOfGate(data, leaving) * (style_.horizontal ? towards.y() : towards.x());
        };
        for (const Link& link : placed.links) {
            weigh(link.tail, link.head, link.data, true);
            weigh(link.head, link.tail, link.data, false);
        }
        for (const auto& [frame, sum] : agreement)
            if (sum < 0)
                frame->mirror();
    }

    void assemble(const Placed& placed) {
        diagram_.nodes.reserve(units_.size());
        diagram_.edges.reserve(placed.links.size());
        std::vector<int> nodeOfUnit(units_.size());
        for (int unit = 0; unit < std::ssize(units_); ++unit) {
            nodeOfUnit[unit] = static_cast<int>(diagram_.nodes.size());
            diagram_.nodes.emplace_back(std::move(units_[unit])).box.moveCenter(placed.layout.centres[unit]);
            if (Frame* frame = frameOf(unit))
                frame->moveInto(diagram_);
        }
        const auto boxOf = [&](int unit) { return diagram_.nodes[nodeOfUnit[unit]].box; };
        const auto gate = [&](int unit, DataId data, bool leaving) {
            const FixedEnd inFrame = frameOf(unit) != nullptr ? frameOf(unit)->gate(data, leaving) : std::nullopt;
            return inFrame ? FixedEnd(boxOf(unit).topLeft() + *inFrame) : std::nullopt;
        };
        for (std::size_t index = 0; index < placed.links.size(); ++index) {
            const Link& link = placed.links[index];
            Edge& edge = diagram_.edges.emplace_back(placer_.edgeFor(link, placed.routeOf(index), boxOf(link.tail),
                                                                     boxOf(link.head), gate(link.tail, link.data, true),
                                                                     gate(link.head, link.data, false)));
            edge.tail = nodeOfUnit[link.tail];
            edge.head = nodeOfUnit[link.head];
        }
        diagram_.bounds = QRectF({}, placed.layout.size);
        diagram_.plain = placer_.plain();
    }

    Diagram& diagram_;
    const Graph& graph_;
    const Graph* before_;
    const PassDiff* diff_;
    const Changes& changes_;
    const DiagramStyle& style_;
    Placer placer_;
    Captions captions_;
    Hiding hiding_;
    std::vector<Fold> folds_;
    Wiring wiring_;
    std::vector<int> unitOfStage_;
    /// One for each fold, and then the terminals.
    std::vector<Node> units_;
    /// One for each fold; null unless it is open.
    std::vector<std::unique_ptr<Frame>> frames_;
};

} // namespace

void DiagramStyle::setOpen(const std::string& layer, bool open) {
    const int block = blocks ? blocks->find(layer) : -1;
    if (open == (allOpen || (block >= 0 && blocks->all()[block].startsOpen)))
        exceptions.erase(layer);
    else
        exceptions.insert(layer);
    if (!open)
        closed.insert(layer);
}

Diagram buildDiagram(std::shared_ptr<const Snapshot> snapshot, const Snapshot* previous, const DiagramStyle& style,
                     LayoutCache& layouts, const Progress& progress) {
    Diagram diagram{.snapshot = std::move(snapshot), .horizontal = style.horizontal};
    Builder(diagram, previous != nullptr ? &previous->graph : nullptr, style, layouts, progress).build();
    if (previous != nullptr)
        markRemovals(diagram, previous->graph);
    return diagram;
}

Diagram buildDiffDiagram(std::shared_ptr<const PassDiff> diff, const DiagramStyle& style, LayoutCache& layouts,
                         const Progress& progress) {
    Diagram diagram{.snapshot = diff->after(), .horizontal = style.horizontal};
    diagram.diff = std::move(diff);
    Builder(diagram, &diagram.diff->before(), style, layouts, progress).build();
    return diagram;
}

} // namespace stagescope::gui
