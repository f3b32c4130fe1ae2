#include "gui/diagram/node_content.h"

#include "gui/session/wording.h"
#include "stages/skipped.h"

#include <algorithm>

namespace stagescope::gui {
namespace {

// Sizes do not follow the text, so that a pass which only renames or retypes a stage moves nothing.
constexpr int kNodeWidth = 176;
constexpr int kTerminalWidth = 140;
constexpr int kChipHeight = 14;
constexpr int kChipGap = 3;
constexpr int kChipInset = 7;
constexpr int kNotedWidth = 280;
constexpr int kNoteColumns = 46;
constexpr int kMostValues = 3;

void countChange(Node& node, StageId stage, const Changes& changes) {
    if (const auto* change = changes.find(stage))
        ++(change->kind == ChangeKind::Added     ? node.added
           : change->kind == ChangeKind::Changed ? node.changed
                                                 : node.removed);
}

QRectF boxForText(bool withName) {
    return {0, 0, kNodeWidth, static_cast<double>(kHeaderHeight + (withName ? kNameHeight : 0))};
}

/// Puts the node's chips from `first` on in one row at its foot, and sums up those that do not fit.
void arrangeRow(Node& node, std::size_t first) {
    std::vector<Chip>& chips = node.chips;
    if (first == chips.size())
        return;
    const double top = node.box.height() + (first > 0 ? -1 : node.name.isEmpty() ? kChipGap + 1 : 0);
    node.box.setHeight(top + kChipHeight + kChipGap + 1);
    const auto widthOf = [](const QString& text) { return smallTextWidth(text) + 6; };
    const double roomForRest = widthOf(QStringLiteral("+9"));
    double left = kChipInset;
    for (std::size_t index = first; index < chips.size(); ++index) {
        Chip& chip = chips[index];
        const double room = kNodeWidth - kChipInset - left - (index + 1 < chips.size() ? roomForRest : 0);
        const bool fits = widthOf(chip.text) <= room || index == first;
        if (!fits) {
            chip = {.text = '+' + QString::number(chips.size() - index)};
            chips.resize(index + 1);
        }
        chip.box = QRectF(left, top, fits ? std::min(room, widthOf(chip.text)) : widthOf(chip.text), kChipHeight);
        left = chip.box.right() + kChipGap;
    }
}

void addConstants(Node& node, StageRef stage, const Captions& captions) {
    const std::size_t first = node.chips.size();
    for (const DataId input : stage->inputs)
        if (const Data* data = stage.graph().data(input).operator->(); data->usage == DataUsage::Const)
            node.chips.push_back({.text = captions.shape(data->desc), .constant = input});
    arrangeRow(node, first);
}

void addEngineCounts(Node& node, const std::vector<StageRef>& stages, const Captions& captions) {
    using enum StageCategory;
    for (const StageCategory engine : {Hardware, Shave, Source, Dma, Special})
        if (const auto count =
                std::count_if(stages.begin(), stages.end(), [&](StageRef stage) { return stage.category() == engine; }))
            node.chips.push_back({.text = QString::number(count) + ' ' + captions.badge(engine), .engine = engine});
    arrangeRow(node, 0);
}

std::string_view layerType(StageRef stage) {
    return stage->origin->loweredType.empty() ? stage.typeName() : stage->origin->loweredType;
}

/// Broken at spaces where there are any. The last line takes all that is left, and is shortened when it is drawn.
QStringList wrapped(QString text, int mostLines) {
    QStringList lines;
    while (text.size() > kNoteColumns && lines.size() + 1 < mostLines) {
        const qsizetype space = text.lastIndexOf(' ', kNoteColumns);
        const qsizetype end = space > kNoteColumns / 3 ? space : kNoteColumns;
        lines << text.left(end);
        text = text.mid(end).trimmed();
    }
    return text.isEmpty() ? lines : lines << text;
}

} // namespace

Node stageNode(StageRef stage, const Changes& changes, bool withName, const Captions& captions) {
    const StageCategory engine = stage.category();
    // Every hardware stage has the same type, which says less than its layer's does.
    Node node{.box = boxForText(withName),
              .item = stage.id(),
              .layer = stage.layer(),
              .engine = engine,
              .title = captions.type(engine == StageCategory::Hardware ? layerType(stage) : stage.typeName()),
              .name = withName ? qs(stage->name) : QString()};
    if (engine != StageCategory::Source && !stage.is(stages::Unsupported))
        node.badge = captions.badge(engine);
    if (stage->host != StageId::None)
        node.badge += " ∥ " + captions.badge(StageCategory::Hardware);
    countChange(node, stage.id(), changes);
    node.gone = node.removed > 0;
    if (!node.gone)
        node.stages = {stage.id()};
    addConstants(node, stage, captions);
    return node;
}

Node layerNode(const Fold& fold, const Changes& changes, bool withName, const Captions& captions) {
    const std::vector<StageRef>& shown = fold.stages.empty() ? fold.gone : fold.stages;
    const StageRef principal = principalOf(shown);
    Node node{.kind = Node::Kind::Folded,
              .box = boxForText(withName),
              .item = SourceLayer{fold.layer},
              .layer = fold.layer,
              .engine = principal.category(),
              .title = captions.type(layerType(principal)),
              .name = withName ? qs(fold.layer) : QString(),
              .removed = static_cast<int>(fold.gone.size()),
              .gone = fold.stages.empty()};
    node.stages.reserve(fold.stages.size());
    for (const StageRef stage : fold.stages) {
        node.stages.push_back(stage.id());
        countChange(node, stage.id(), changes);
    }
    addEngineCounts(node, shown, captions);
    addConstants(node, principal, captions);
    return node;
}

Node terminalNode(DataRef data) {
    return {.kind = Node::Kind::Terminal,
            .box = QRectF(0, 0, kTerminalWidth, kHeaderHeight),
            .item = data.id(),
            .title = qs(data->name)};
}

void addNotes(Node& node, const QString& reason, const QStringList& values) {
    node.notes = wrapped(reason, 3);
    for (const QString& value : values.mid(0, kMostValues))
        node.notes << wrapped("• " + value, 2);
    if (values.size() > kMostValues)
        node.notes << Wording::tr("and %n more", nullptr, static_cast<int>(values.size()) - kMostValues);
    node.box.setSize({kNotedWidth, node.box.height() + static_cast<double>(node.notes.size()) * kNoteHeight + 6});
}

} // namespace stagescope::gui
