#include "gui/view/tips.h"

#include "gui/diagram/pass_diff.h"
#include "gui/session/operation.h"
#include "gui/session/wording.h"

namespace stagescope::gui {
namespace {

constexpr int kMostValues = 20;

class Tips {
    Q_DECLARE_TR_FUNCTIONS(Tips)
};

QStringList describe(const Item& item, const Graph& graph) {
    if (const StageRef stage = stageOf(item, graph))
        return {qs(stage->name), qs(stage.typeName()) + " · " + Wording::engine(stage.category())};
    const DataRef data = dataOf(item, graph);
    if (!data)
        return {};
    QStringList lines{qs(data->name), Wording::tensor(data->desc),
                      (isInCmx(data) ? "CMX, " : "DDR, ") + Wording::bytes(data.byteSize())};
    if (data->shapeEdge)
        lines
            << Tips::tr("These are the largest sizes. Those at run time are in %1.").arg(qs(data.shapeHolder()->name));
    if (!data->shaped.empty())
        lines << Tips::tr("It holds the sizes that other tensors have at run time.");
    return data.is(DataUsage::Const) ? lines << Tips::tr("Click to see its values.") : lines;
}

} // namespace

QStringList tipFor(const Item& item, const Diagram& diagram) {
    if (const auto* layer = std::get_if<SourceLayer>(&item))
        return {qs(layer->name), Tips::tr("Double-click to open or close its stages.")};
    if (const auto* block = std::get_if<LayerBlock>(&item))
        return {qs(block->name), Tips::tr("Double-click to open its layers.")};
    QStringList lines = describe(item, diagram.snapshot->graph);
    if (!diagram.diff)
        return lines;
    if (lines.isEmpty())
        lines = describe(item, diagram.diff->before()).mid(0, 2);
    if (const QString reason = diagram.diff->reasonFor(item); !reason.isEmpty())
        lines << reason << diagram.diff->valuesOf(item).mid(0, kMostValues);
    return lines;
}

} // namespace stagescope::gui
