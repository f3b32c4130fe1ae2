#include "gui/panels/resource_panels.h"

#include "gui/plots/resource_charts.h"
#include "gui/session/wording.h"

#include <QBoxLayout>

namespace stagescope::gui {

ResourcePanel::ResourcePanel(Workspace& workspace) : Panel(workspace), row_(new QHBoxLayout) {
    content()->addLayout(row_);
    refreshOn(session_, &Session::passChanged);
    connect(&session_, &Session::selected, this, &ResourcePanel::highlight);
}

Chart* ResourcePanel::addChart(const QString& name) {
    Chart* chart = charts_.emplace_back(new Chart(name));
    row_->addWidget(chart);
    setFocusProxy(charts_.front());
    connect(chart, &Chart::itemClicked, this, [this](const Item& item) { session_.select(item); });
    return chart;
}

void ResourcePanel::refresh() {
    if (!session_.graph().info().memory)
        return showHint(
            tr("Memory and SHAVEs are given out by the pass allocateResources. Press F5 to run to the end."));
    fill(session_.graph());
    highlight();
}

void ResourcePanel::highlight() {
    std::vector<Item> items;
    if (const DataRef data = dataOf(session_.selection(), session_.graph()))
        items = {data.root().id(), data->producer};
    else
        for (const StageRef stage : stagesOf(session_.selection(), session_.graph())) {
            items.emplace_back(stage.id());
            for (const DataRef output : stage.outputs())
                items.emplace_back(output.root().id());
        }
    for (Chart* chart : charts_)
        chart->setHighlighted(items);
}

MemoryPanel::MemoryPanel(Workspace& workspace)
    : ResourcePanel(workspace), cmx_(addChart(tr("CMX"))), ddr_(addChart(tr("DDR"))) {}

void MemoryPanel::fill(const Graph& graph) {
    const ResourceCharts charts(graph);
    cmx_->setContent(charts.memory(Location::CMX));
    ddr_->setContent(charts.memory(Location::BSS));
}

ShavesPanel::ShavesPanel(Workspace& workspace) : ResourcePanel(workspace), lanes_(addChart(tr("SHAVE lanes"))) {
    refreshOn(comparer_, &Comparer::changed);
}

void ShavesPanel::fill(const Graph& graph) {
    ChartData chart =
        ResourceCharts(graph, [this](StageId stage) { return comparer_.millisecondsOf(stage).value_or(0); }).lanes();
    if (const double total = chart.extent.width(); total > 0) {
        chart.horizontalAxis =
            tr("time on the %1, %2 in all").arg(comparer_.deviceName(), Wording::milliseconds(total));
        chart.horizontalUnit = tr("ms");
    } else {
        chart = ResourceCharts(graph).lanes();
    }
    lanes_->setContent(std::move(chart));
}

} // namespace stagescope::gui
