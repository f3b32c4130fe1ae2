#include "gui/panels/resource_panels.h"

#include "gui/plots/profile_tracks.h"
#include "gui/plots/resource_charts.h"
#include "gui/session/wording.h"

#include <QBoxLayout>

#include <algorithm>
#include <map>

namespace stagescope::gui {

ResourcePanel::ResourcePanel(Workspace& workspace, const QStringList& chartNames)
    : Panel(workspace), worker_(workspace.activity) {
    auto* row = new QHBoxLayout;
    content()->addLayout(row);
    for (const QString& name : chartNames) {
        row->addWidget(charts_.emplace_back(new Chart(name)));
        connect(charts_.back(), &Chart::itemClicked, this, [this](const Item& item) { session_.select(item); });
    }
    setFocusProxy(charts_.front());
    refreshOn(session_, &Session::passChanged);
    refreshOn(worker_, &Worker::cancelled);
    connect(&session_, &Session::selected, this, &ResourcePanel::highlight);
    connect(&session_, &Session::opened, this, [this] {
        worker_.cancel();
        for (Chart* chart : charts_)
            chart->setContent({});
    });
}

void ResourcePanel::refresh() {
    if (!session_.graph().info().memory)
        return showHint(
            tr("Memory and SHAVEs are given out by the pass allocateResources. Press F5 to run to the end."));
    worker_.run(tr("Drawing the charts"), [this, plot = plotter(), snapshot = session_.snapshot()](const Progress&) {
        return [this, contents = std::make_shared<std::vector<ChartData>>(plot(snapshot->graph))] {
            for (std::size_t index = 0; index < charts_.size(); ++index)
                charts_[index]->setContent(std::move(contents->at(index)));
            highlight();
        };
    });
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

MemoryPanel::MemoryPanel(Workspace& workspace) : ResourcePanel(workspace, {tr("CMX"), tr("DDR")}) {}

ResourcePanel::Plotter MemoryPanel::plotter() const {
    return [](const Graph& graph) {
        const ResourceCharts charts(graph);
        return std::vector{charts.memory(Location::CMX), charts.memory(Location::BSS)};
    };
}

ShavesPanel::ShavesPanel(Workspace& workspace) : ResourcePanel(workspace, {tr("SHAVE lanes")}) {
    refreshOn(comparer_, &Comparer::changed);
}

ResourcePanel::Plotter ShavesPanel::plotter() const {
    return [comparison = comparer_.result(), device = comparer_.deviceName()](const Graph& graph) {
        std::map<StageId, double> measured = measuredMilliseconds(comparison.get());
        if (std::ranges::none_of(measured, [](const auto& stage) { return stage.second > 0; }))
            return std::vector{ResourceCharts(graph).lanes()};
        ChartData chart = ResourceCharts(graph, [&](StageId stage) { return measured[stage]; }).lanes();
        chart.horizontalAxis = tr("time on the %1, %2 in all").arg(device, Wording::milliseconds(chart.extent.width()));
        chart.horizontalUnit = tr("ms");
        return std::vector{std::move(chart)};
    };
}

} // namespace stagescope::gui
