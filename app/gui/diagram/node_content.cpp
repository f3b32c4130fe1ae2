#include "gui/diagram/node_content.h"

#include "gui/session/wording.h"
#include "stages/skipped.h"

#include <map>

namespace stagescope::gui {
namespace {

// Sizes do not follow the text, so that a pass which only renames or retypes a stage moves nothing.
constexpr int kNodeWidth = 176;
constexpr int kTerminalWidth = 140;
constexpr int kChipHeight = 14;
constexpr int kChipGap = 3;
constexpr int kChipInset = 7;

void countChange(Node& node, StageId stage, const Changes& changes) {
    if (const auto* change = changes.find(stage))
        ++(change->kind == ChangeKind::Added ? node.added : node.changed);
}

/// Puts the chips in one row below the node's text, and sums up those that do not fit.
void arrange(Node& node, std::vector<Chip> chips) {
    const int top = kHeaderHeight + (node.name.isEmpty() ? 0 : kNameHeight);
    const int chipTop = top + (node.name.isEmpty() ? kChipGap : 0);
    node.box = QRectF(0, 0, kNodeWidth, chips.empty() ? top : chipTop + kChipHeight + kChipGap + 1);
    const auto widthOf = [](const QString& text) { return smallTextWidth(text) + 4; };
    double left = kChipInset;
    for (std::size_t index = 0; index < chips.size(); ++index) {
        Chip& chip = chips[index];
        const double room = kNodeWidth - kChipInset - left - (index + 1 < chips.size() ? widthOf("+9") : 0);
        const bool fits = widthOf(chip.text) <= room || index == 0;
        if (!fits)
            chip = {.text = '+' + QString::number(chips.size() - index)};
        chip.box = QRectF(left, chipTop, fits ? std::min(room, widthOf(chip.text)) : widthOf(chip.text), kChipHeight);
        left = chip.box.right() + kChipGap;
        node.chips.push_back(std::move(chip));
        if (!fits)
            break;
    }
}

QString layerType(StageRef stage) {
    return qs(stage->origin->loweredType.empty() ? stage.typeName() : stage->origin->loweredType);
}

} // namespace

Node stageNode(StageRef stage, const Changes& changes, bool withName) {
    // Every hardware stage has the same type, which says less than its layer's does.
    Node node{.item = stage.id(),
              .layer = stage.layer(),
              .stages = {stage.id()},
              .engine = stage.category(),
              .title = stage.category() == StageCategory::Hardware ? layerType(stage) : qs(stage.typeName()),
              .name = withName ? qs(stage->name) : QString()};
    if (stage.category() != StageCategory::Source && !stage.is(stages::Unsupported))
        node.badge = Wording::engineBadge(stage.category());
    if (stage.host())
        node.badge += " ∥ " + Wording::engineBadge(StageCategory::Hardware);
    countChange(node, stage.id(), changes);
    std::vector<Chip> chips;
    for (const DataRef input : stage.inputs())
        if (input.is(DataUsage::Const))
            chips.push_back({.text = Wording::shape(input->desc.shape()), .constant = input.id()});
    arrange(node, std::move(chips));
    return node;
}

Node layerNode(const Fold& fold, const Changes& changes, bool withName) {
    const StageRef principal = principalOf(fold.stages);
    Node node{.kind = Node::Kind::Folded,
              .item = SourceLayer{fold.layer},
              .layer = fold.layer,
              .engine = principal.category(),
              .title = layerType(principal),
              .name = withName ? qs(fold.layer) : QString()};
    std::map<StageCategory, int> counts;
    for (const StageRef stage : fold.stages) {
        node.stages.push_back(stage.id());
        countChange(node, stage.id(), changes);
        ++counts[stage.category()];
    }
    using enum StageCategory;
    std::vector<Chip> chips;
    for (const StageCategory engine : {Hardware, Shave, Source, Dma, Special})
        if (counts.contains(engine))
            chips.push_back(
                {.text = QString::number(counts[engine]) + ' ' + Wording::engineBadge(engine), .engine = engine});
    arrange(node, std::move(chips));
    return node;
}

Node terminalNode(DataRef data) {
    return {.kind = Node::Kind::Terminal,
            .box = QRectF(0, 0, kTerminalWidth, kHeaderHeight),
            .item = data.id(),
            .title = qs(data->name)};
}

} // namespace stagescope::gui
