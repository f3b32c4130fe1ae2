#include "gui/panels/layout_panel.h"

#include "exec/reorder.h"
#include "gui/plots/memory_picture.h"
#include "gui/session/wording.h"
#include "gui/widgets/sheet.h"
#include "stages/movement.h"
#include "stages/structural.h"

#include <QBoxLayout>

namespace stagescope::gui {
namespace {

/// What a stage or a layer reads. For a tiled layer, it is the tensor that is cut into tiles.
DataRef inputOf(const std::vector<StageRef>& stages) {
    for (const StageRef stage : stages)
        if (stage.is(stages::Split) && stage.inputCount() > 0)
            return stage.input();
    return !stages.empty() && stages.front().inputCount() > 0 ? stages.front().input() : DataRef();
}

/// What the stages at a tensor's ends ask of the stride at one position.
Rich demandsAt(DataRef data, int position) {
    constexpr int kMostShown = 4;
    Rich demands;
    int count = 0;
    const auto add = [&](StageRef stage, const std::optional<StrideRules>& rules) {
        if (rules && rules->at(position) != StrideRule::Any && ++count <= kMostShown)
            demands << Rich::faint(LayoutPanel::tr("%1, for %2").arg(qs(toString(rules->at(position)))))
                           .arg(Rich::link(stage));
    };
    if (const StageRef writer = data.producer())
        for (int port = 0; port < writer.outputCount(); ++port)
            if (writer.output(port) == data)
                add(writer, requiredStrides(writer).outputs[port]);
    for (const Use use : data.uses())
        add(use.stage, requiredStrides(use.stage).inputs[use.port]);
    return demands;
}

} // namespace

LayoutPanel::LayoutPanel(Workspace& workspace)
    : Panel(workspace), before_(new MemoryPicture), after_(new MemoryPicture),
      facts_(new SheetView(session_, tr("Strides"))) {
    auto* pictures = new QWidget;
    auto* row = new QHBoxLayout(pictures);
    row->setContentsMargins({});
    row->setSpacing(3);
    row->addWidget(before_, 1);
    row->addWidget(after_, 1);
    content()->addWidget(sideBySide(pictures, facts_, 320));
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

    Sheet sheet;
    if (const StageRef stage = stageOf(selection, session_.graph()); stage && input)
        describeMove(sheet, stage);
    for (const DataRef data : {output, input})
        if (data) {
            sheet.section(alone            ? tr("Strides")
                          : data == output ? tr("Strides of the output")
                                           : tr("Strides of the input"));
            describeStrides(sheet, data);
        }
    facts_->setSheet(sheet);
}

void LayoutPanel::describeMove(Sheet& sheet, StageRef stage) const {
    const DataRef input = stage.input();
    const DataRef output = stage.output();
    if (stage.category() == StageCategory::Special) {
        if (input.root() == output.root())
            sheet.paragraph(Rich::bold(tr("No bytes move: input and output share one buffer.")));
        return;
    }
    if (!stage.is(stages::Copy) && !stage.is(stages::Permute) && !stage.is(stages::Convert))
        return;
    sheet.paragraph(
        Rich::bold(tr("Bytes move: %1 are written.")
                       .arg(Wording::bytes(qint64{output->desc.elementCount()} * output->desc.elementSize()))));
    if (stages::isReorder(stage) && !Reorder{input->desc, output->desc}.movesBytes())
        sheet.paragraph(tr("The elements have the same sequence in both orders, so this is only a copy."));
}

void LayoutPanel::describeStrides(Sheet& sheet, DataRef data) const {
    const DimValues strides = data.strides();
    const DimValues tight = StrideRules::compact().stridesFor(data->desc);
    for (int position = 0; position < data.rank(); ++position) {
        const Dim dim = data.order().at(position);
        Rich value = strides[dim] == tight[dim] ? tr("%L1 B").arg(strides[dim])
                                                : tr("%L1 B; compact is %L2").arg(strides[dim]).arg(tight[dim]);
        try {
            value << demandsAt(data, position);
        } catch (const Error& error) {
            // The graph of a failed pass may hold a stage that cannot answer.
            value << Rich::faint(sentence(error.message()));
        }
        sheet.row(qs(toString(dim)) + " = " + QString::number(data.dim(dim)), value);
    }
    if (data.parent())
        sheet.row(tr("Lies in"), Rich::link(data.root()) << tr("from byte %L1").arg(data.offsetInRoot()));
}

} // namespace stagescope::gui
