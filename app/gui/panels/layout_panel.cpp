#include "gui/panels/layout_panel.h"

#include "exec/reorder.h"
#include "gui/plots/memory_picture.h"
#include "gui/plots/stride_table.h"
#include "gui/session/wording.h"
#include "stages/movement.h"
#include "stages/structural.h"

#include <QBoxLayout>
#include <QLabel>

namespace stagescope::gui {
namespace {

/// What a stage or a layer reads. For a tiled layer, it is the tensor that is cut into tiles.
DataRef inputOf(const std::vector<StageRef>& stages) {
    for (const StageRef stage : stages)
        if (stage.is(stages::Split) && stage.inputCount() > 0)
            return stage.input();
    return !stages.empty() && stages.front().inputCount() > 0 ? stages.front().input() : DataRef();
}

/// What a stage does to the bytes of its input, if it only moves them or not even that.
QString describeMove(StageRef stage) {
    const DataRef input = stage.input();
    const DataRef output = stage.output();
    if (stage.category() == StageCategory::Special)
        return input.root() == output.root() ? LayoutPanel::tr("No bytes move: input and output share one buffer.")
                                             : QString();
    if (!stage.is(stages::Copy) && !stage.is(stages::Permute) && !stage.is(stages::Convert))
        return {};
    const QString bytes = Wording::bytes(qint64{output->desc.elementCount()} * output->desc.elementSize());
    if (stages::isReorder(stage) && !Reorder{input->desc, output->desc}.movesBytes())
        return LayoutPanel::tr("%1 are copied as they lie: the elements have the same sequence in both orders.")
            .arg(bytes);
    return LayoutPanel::tr("Bytes move: %1 are written.").arg(bytes);
}

} // namespace

LayoutPanel::LayoutPanel(Workspace& workspace)
    : Panel(workspace), before_(new MemoryPicture), after_(new MemoryPicture), remarks_(plainLabel()),
      strides_(new StrideTable) {
    auto* pictures = new QWidget;
    auto* row = new QHBoxLayout(pictures);
    row->setContentsMargins({});
    row->setSpacing(3);
    row->addWidget(before_, 1);
    row->addWidget(after_, 1);
    auto* facts = new QWidget;
    auto* column = new QVBoxLayout(facts);
    column->setContentsMargins({});
    column->setSpacing(0);
    remarks_->setWordWrap(true);
    remarks_->setMargin(4);
    column->addWidget(remarks_);
    column->addWidget(strides_, 1);
    content()->addWidget(sideBySide(pictures, facts, 430));
    setFocusProxy(after_);
    connect(strides_, &StrideTable::stageChosen, this, [this](StageId stage) { session_.select(stage); });
    refreshOn(session_, &Session::passChanged, &Session::selected);
    for (const auto& [from, to] : {std::pair(before_, after_), std::pair(after_, before_)})
        connect(from, &MemoryPicture::pointed, this,
                [this, other = to](const DimValues& indices) { other->pointAt(linked_ ? indices : DimValues()); });
}

void LayoutPanel::refresh() {
    const Item& selection = session_.selection();
    const DataRef output = tensorOf(selection, session_.graph());
    if (!output)
        return showHint(tr("Select a tensor, a stage or a layer to see how its data lies in memory."));
    const bool alone = std::holds_alternative<DataId>(selection);
    const DataRef input = alone ? DataRef() : inputOf(stagesOf(selection, session_.graph()));
    after_->setTensor(session_.snapshot(), output.id(),
                      alone ? MemoryPicture::Role::Alone : MemoryPicture::Role::Output);
    before_->setVisible(static_cast<bool>(input));
    if (input)
        before_->setTensor(session_.snapshot(), input.id(), MemoryPicture::Role::Input);
    linked_ = input && input->desc.dims == output->desc.dims;

    QStringList remarks;
    if (const StageRef stage = stageOf(selection, session_.graph()); stage && input)
        remarks << describeMove(stage);
    if (output.parent())
        remarks << (alone ? tr("It lies in %1, from byte %2.") : tr("The output lies in %1, from byte %2."))
                       .arg(qs(output.root()->name), QLocale().toString(output.offsetInRoot()));
    remarks.removeAll(QString());
    remarks_->setText(remarks.join(' '));
    remarks_->setVisible(!remarks.isEmpty());
    strides_->setTensors(input, output);
}

} // namespace stagescope::gui
