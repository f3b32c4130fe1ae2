#include "gui/diagram/node_content.h"

#include "common/messages.h"
#include "gui/session/names.h"
#include "gui/session/operation.h"
#include "gui/session/wording.h"
#include "stages/skipped.h"

#include <algorithm>
#include <cmath>

namespace stagescope::gui {
namespace {

// Sizes do not follow the text, so that a pass which only renames or retypes a stage moves nothing.
constexpr int kNodeWidth = 216;
constexpr int kTerminalWidth = 140;
constexpr int kChipHeight = 14;
constexpr int kChipGap = 3;
constexpr int kChipInset = 7;
constexpr int kNotedWidth = 280;
constexpr int kNoteColumns = 46;
constexpr int kMostValues = 3;
constexpr int kMostTileRows = 8;

void countChange(Node& node, StageId stage, const Changes& changes) {
    if (const auto* change = changes.find(stage))
        ++(change->kind == ChangeKind::Added     ? node.added
           : change->kind == ChangeKind::Changed ? node.changed
                                                 : node.removed);
}

QRectF boxForText(bool withName) {
    return {0, 0, kNodeWidth, static_cast<double>(kHeaderHeight + (withName ? kNameHeight : 0) + kFootHeight)};
}

/// In one row, which sums up those that do not fit.
void addConstants(Node& node, StageRef stage, const Captions& captions) {
    std::vector<Chip>& chips = node.chips;
    for (const DataId input : stage->inputs)
        if (const Data* data = stage.graph().data(input).operator->(); data->usage == DataUsage::Const)
            chips.push_back({.text = captions.shape(data->desc), .item = input});
    if (chips.empty())
        return;
    const double top = node.box.height();
    node.box.setHeight(top + kChipHeight + kChipGap + 1);
    const auto widthOf = [](const QString& text) { return smallTextWidth(text) + 6; };
    const double roomForRest = widthOf(QStringLiteral("+9"));
    double left = kChipInset;
    for (std::size_t index = 0; index < chips.size(); ++index) {
        Chip& chip = chips[index];
        const double room = kNodeWidth - kChipInset - left - (index + 1 < chips.size() ? roomForRest : 0);
        const bool fits = widthOf(chip.text) <= room || index == 0;
        if (!fits) {
            chip = {.text = '+' + QString::number(chips.size() - index)};
            chips.resize(index + 1);
        }
        chip.box = QRectF(left, top, fits ? std::min(room, widthOf(chip.text)) : widthOf(chip.text), kChipHeight);
        left = chip.box.right() + kChipGap;
    }
}

void addWhy(Node& node, StageRef copy) {
    // A blob does not say why.
    if (copy->created->reason.empty() || copy.layer().empty())
        return;
    node.copy = copy;
    node.box.setHeight(node.box.height() + kWhyLines * kNoteHeight + 3);
}

/// The reason is that of the largest, and only those that go its way are summed up.
void addCopies(Node& node, std::vector<StageRef> stages) {
    std::erase_if(stages, [](StageRef stage) { return !isPlainCopy(stage); });
    if (stages.empty())
        return;
    const StageRef largest = *std::max_element(stages.begin(), stages.end(), [](StageRef a, StageRef b) {
        return a.output()->desc.elementCount() < b.output()->desc.elementCount();
    });
    const auto way = [](StageRef copy) { return std::pair(isInCmx(copy.input()), isInCmx(copy.output())); };
    const auto others = std::erase_if(stages, [&](StageRef copy) { return way(copy) != way(largest); });
    node.copies = QString("%1× Copy %2").arg(stages.size()).arg(movementOf(stages));
    if (others > 0)
        node.copies += " +" + QString::number(others);
    node.box.setHeight(node.box.height() + kNoteHeight + 3);
    addWhy(node, largest);
}

QString stageCount(const std::vector<StageRef>& stages) {
    return toQString(counted("{0} stage", "{0} stages", stages.size()));
}

std::string_view layerType(StageRef stage) {
    return stage->origin->loweredType.empty() ? stage.typeName() : stage->origin->loweredType;
}

Node stackNode(const Fold& fold, const Changes& changes, StageRef principal, bool withName) {
    Node node{.box = boxForText(withName),
              .layer = fold.layer,
              .engine = principal.category(),
              .removed = static_cast<int>(fold.gone.size()),
              .gone = fold.stages.empty()};
    node.stages.reserve(fold.stages.size());
    for (const StageRef stage : fold.stages) {
        node.stages.push_back(stage.id());
        node.shaves = std::max(node.shaves, stage->shaves);
        countChange(node, stage.id(), changes);
    }
    return node;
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

Node stageNode(StageRef stage, const Changes& changes, Naming naming, const Captions& captions) {
    const StageCategory engine = stage.category();
    Node node{.box = boxForText(naming != Naming::None),
              .item = stage.id(),
              .layer = stage.layer(),
              .engine = engine,
              .type = captions.type(engine == StageCategory::Hardware ? layerType(stage) : stage.typeName()),
              .title = engine == StageCategory::Source ? captions.type(stage.typeName()) : operationOf(stage),
              .name = naming == Naming::None    ? QString()
                      : naming == Naming::Whole ? qs(layerOrNameOf(stage))
                                                : relativeName(stage->name),
              .shaves = stage->shaves};
    if (engine != StageCategory::Source && !stage.is(stages::Unsupported))
        node.badge = isPlainCopy(stage) ? node.type : captions.badge(engine);
    if (stage->host != StageId::None)
        node.count = "∥ " + captions.badge(StageCategory::Hardware);
    countChange(node, stage.id(), changes);
    node.gone = node.removed > 0;
    if (!node.gone)
        node.stages = {stage.id()};
    if (isPlainCopy(stage))
        addWhy(node, stage);
    // Packed weights have the hardware's shapes, which say nothing about the layer.
    else if (engine != StageCategory::Hardware)
        addConstants(node, stage, captions);
    return node;
}

Node layerNode(const Fold& fold, const Changes& changes, bool withName, const Captions& captions) {
    const std::vector<StageRef>& shown = fold.stages.empty() ? fold.gone : fold.stages;
    const StageRef principal = principalOf(shown);
    Node node = stackNode(fold, changes, principal, withName);
    node.kind = Node::Kind::Folded;
    node.item = SourceLayer{fold.layer};
    node.type = captions.type(layerType(principal));
    node.title = node.engine == StageCategory::Dma ? node.type : operationOf(principal);
    node.name = withName ? qs(fold.layer) : QString();
    if (node.engine != StageCategory::Source)
        node.badge = captions.badge(node.engine);
    const auto tiles = std::count_if(shown.begin(), shown.end(), [&](StageRef stage) {
        return stage->kind == principal->kind && namesTile(stage->name);
    });
    node.count = tiles > 1 ? toQString(counted("{0} tile", "{0} tiles", tiles)) : stageCount(shown);
    addCopies(node, fold.stages);
    return node;
}

Node blockNode(const Fold& fold, const Changes& changes) {
    const std::vector<StageRef>& shown = fold.stages.empty() ? fold.gone : fold.stages;
    const StageRef principal = principalOf(shown);
    Node node = stackNode(fold, changes, principal, true);
    node.kind = Node::Kind::Block;
    node.item = fold.block->item;
    node.type = node.name = fold.block->contents;
    node.title = qs(fold.block->item.name);
    node.count = stageCount(shown);
    node.shaves = 0;
    return node;
}

Node terminalNode(DataRef data) {
    return {.kind = Node::Kind::Terminal,
            .box = QRectF(0, 0, kTerminalWidth, kHeaderHeight),
            .item = data.id(),
            .title = qs(data->name)};
}

void addTileMap(Node& node, const std::vector<Lane>& lanes, std::size_t shown) {
    constexpr double kRoom = kNodeWidth - 2 * kChipInset;
    const auto count = static_cast<double>(lanes.size());
    const int columns = static_cast<int>(std::ceil(std::max(kRoom / kChipHeight, count / kMostTileRows)));
    const double side = kRoom / columns;
    const double top = node.box.height();
    for (int lane = 0; lane < std::ssize(lanes); ++lane) {
        const int row = lane / columns;
        node.chips.push_back({QRectF(kChipInset + side * (lane % columns), top + side * row, side, side),
                              {},
                              static_cast<std::size_t>(lane) == shown ? node.item : principalOf(lanes[lane]).id()});
    }
    node.box.setHeight(node.chips.back().box.bottom() + kChipGap + 3);
    node.count = "×" + QString::number(lanes.size());
}

void addNotes(Node& node, const QString& reason, const QStringList& values) {
    if (reason.isEmpty() && values.isEmpty())
        return;
    node.notes = wrapped(reason, 3);
    for (const QString& value : values.mid(0, kMostValues))
        node.notes << wrapped("• " + value, 2);
    if (values.size() > kMostValues)
        node.notes << Wording::tr("and %n more", nullptr, static_cast<int>(values.size()) - kMostValues);
    node.box.setSize({kNotedWidth, node.box.height() + static_cast<double>(node.notes.size()) * kNoteHeight + 6});
}

} // namespace stagescope::gui
