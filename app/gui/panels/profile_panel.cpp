#include "gui/panels/profile_panel.h"

#include "common/messages.h"
#include "driver/text_file.h"
#include "gui/plots/timeline.h"
#include "gui/session/wording.h"
#include "gui/widgets/elided_label.h"
#include "gui/widgets/table.h"

#include <QBoxLayout>
#include <QComboBox>

#include <QFileDialog>
#include <QPushButton>
#include <algorithm>

namespace stagescope::gui {
namespace {

/// In characters. The causes get the rest.
int widthOfLayerNames(const Prediction& prediction) {
    constexpr std::size_t kNarrowest = 14, kWidest = 30;
    std::size_t longest = kNarrowest;
    for (const LayerTime& layer : prediction.layers)
        longest = std::max(longest, layer.name.size());
    return static_cast<int>(std::min(longest, kWidest));
}

} // namespace

ProfilePanel::ProfilePanel(Workspace& workspace)
    : Panel(workspace), predictor_(workspace.predictor), timeline_(new Timeline), total_(new ElidedLabel),
      grouping_(new QComboBox), table_(new Table(tr("Costs"))), reader_(workspace.activity),
      plotter_(workspace.activity), lister_(workspace.activity) {
    table_->setTextElideMode(Qt::ElideRight);
    grouping_->setAccessibleName(tr("How costs are grouped"));
    grouping_->addItems({tr("By layer"), tr("By cause")});
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 2, 4, 2);
    bar->addWidget(total_, 1);
    bar->addWidget(grouping_);
    auto* counters = new QPushButton(tr("Counters…"));
    counters->setToolTip(tr("Show the times that benchmark_app -pc measured beside the predicted ones."));
    bar->addWidget(counters);
    connect(counters, &QPushButton::clicked, this, [this] {
        if (const QString file = QFileDialog::getOpenFileName(this, tr("Choose a report of OpenVINO's counters"));
            !file.isEmpty())
            loadCounters(file);
    });
    auto* costs = new QWidget;
    auto* column = new QVBoxLayout(costs);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(table_, 1);
    content()->addWidget(sideBySide(timeline_, costs, 520));
    setFocusProxy(timeline_);

    refreshOn(predictor_, &Predictor::changed);
    refreshOn(comparer_, &Comparer::changed);
    refreshOn(plotter_, &Worker::cancelled);
    refreshOn(lister_, &Worker::cancelled);
    connect(&predictor_, &Predictor::changed, this, &ProfilePanel::forget);
    connect(&session_, &Session::selected, this, [this] { showSelection(isVisible()); });
    connect(timeline_, &Timeline::rangeChanged, this, &ProfilePanel::listCosts);
    connect(grouping_, &QComboBox::currentIndexChanged, this, &ProfilePanel::listCosts);
    connect(timeline_, &Timeline::itemClicked, this, &ProfilePanel::select);
    connect(table_, &Table::rowChosen, this, [this](int row) { select((*costs_)[row].item); });
}

void ProfilePanel::forget() {
    for (Worker* worker : {&reader_, &plotter_, &lister_})
        worker->cancel();
    prediction_ = nullptr;
    snapshot_ = nullptr;
    costs_ = nullptr;
    counters_.reset();
    timeline_->setContent({}, 0);
    table_->setContent({}, 0);
    total_->setLine({});
}

void ProfilePanel::loadCounters(const QString& file) {
    if (const auto& prediction = predictor_.prediction())
        reader_.run(tr("Reading the counters"),
                    [this, file, snapshot = session_.snapshots().back(), prediction](const Progress&) {
                        return [this, times = measuredByCounters(parseCounterReport(readText(toPath(file))),
                                                                 snapshot->graph, *prediction)] {
                            counters_ = times;
                            invalidate();
                        };
                    });
}

std::optional<MeasuredTimes> ProfilePanel::measuredTimes() const {
    const auto& comparison = comparer_.result();
    if (counters_ || !comparison)
        return counters_;
    const std::map<StageId, double> milliseconds = measuredMilliseconds(comparison.get());
    if (milliseconds.empty())
        return std::nullopt;
    return measuredOnDevice(comparison->deviceSource, milliseconds, snapshot_->graph, *prediction_);
}

void ProfilePanel::select(const Item& item) {
    if (prediction_)
        session_.select(item, session_.passCount() - 1);
}

void ProfilePanel::refresh() {
    const auto& prediction = predictor_.prediction();
    if (!session_.isOpen())
        return showHint(tr("Open a model to see where its time would go."));
    if (predictor_.running() || session_.seeking())
        return showWaiting(tr("Predicting the time…"));
    if (!session_.finished())
        return showHint(tr("Times need all passes. Press F5 to run them."));
    if (!prediction)
        return showHint(predictor_.problem().isEmpty() ? tr("Only a network that has compiled has a time.")
                                                       : predictor_.problem());
    plotter_.run(tr("Drawing the timeline"), [this, prediction, snapshot = session_.snapshots().back(),
                                              comparison = comparer_.result()](const Progress&) {
        auto tracks = std::make_shared<std::vector<Track>>(tracksOf(*prediction, snapshot->graph, comparison.get()));
        return [this, prediction, snapshot, tracks] {
            prediction_ = prediction;
            snapshot_ = snapshot;
            measured_ = measuredTimes();
            timeline_->setContent(std::move(*tracks), prediction->deviceMs);
            listCosts();
        };
    });
}

void ProfilePanel::listCosts() {
    if (!prediction_)
        return;
    lister_.run(tr("Drawing the timeline"), [this, range = timeline_->range(),
                                             grouping = static_cast<CostsBy>(grouping_->currentIndex()),
                                             prediction = prediction_, snapshot = snapshot_](const Progress&) {
        auto costs = std::make_shared<std::vector<Cost>>(costsIn(range, grouping, *prediction, snapshot->graph));
        return [this, costs, range, grouping] {
            costs_ = costs;
            showCosts(range, grouping);
        };
    });
}

void ProfilePanel::showCosts(TimeRange range, CostsBy grouping) {
    total_->setLine(
        (timeline_->hasRange() ? tr("Predicted for the selected range: %1") : tr("Predicted on the device: %1"))
            .arg(Wording::milliseconds(range.length())));
    const auto of = cellsOf(costs_);
    const bool byLayer = grouping == CostsBy::Layer;
    const int nameWidth = widthOfLayerNames(*prediction_);
    std::vector<Column> columns{
        {byLayer ? tr("Layer") : tr("Cause"), byLayer ? nameWidth : 0, of([](const Cost& cost) { return cost.name; })},
        {tr("≈ ms"), 5, of([](const Cost& cost) {
             return Cell{.text = QString::number(cost.milliseconds, 'f', cost.milliseconds < 10 ? 3 : 1) +
                                 (cost.supported ? "" : "?"),
                         .number = cost.milliseconds,
                         .tip = cost.supported ? QString()
                                               : tr("No measurement supports the price of some of these stages.")};
         }),
         tr("Predicted milliseconds")},
        {tr("Share"), 5, of([all = range.length()](const Cost& cost) {
             return Cell{QString::number(100 * cost.milliseconds / all, 'f', 1) + '%', cost.milliseconds / all};
         })},
        {byLayer ? tr("Chief cause") : tr("Costliest layer"), byLayer ? 0 : nameWidth,
         of([](const Cost& cost) { return cost.chiefly; })}};
    if (measured_ && byLayer)
        columns.insert(
            columns.begin() + 2,
            {counters_ ? tr("Counters") : capitalized(comparer_.deviceName()), 7,
             of([layers = std::make_shared<std::map<std::string, double>>(measured_->layers)](const Cost& cost) {
                 const auto found = layers->find(cost.name.toStdString());
                 return found != layers->end() ? Cell{Wording::milliseconds(found->second / 1000), found->second / 1000}
                                               : Cell();
             }),
             tr("Measured, for the whole layer")});
    table_->setContent(std::move(columns), static_cast<int>(costs_->size()));
    // The costliest stay in view, wherever the selection ranks.
    showSelection(false);
}

void ProfilePanel::showSelection(bool inTable) {
    if (!prediction_ || session_.pass() < 0)
        return;
    const Item item = follow(session_.selection(), session_.snapshots(), session_.pass(), session_.passCount() - 1);
    timeline_->setHighlighted(
        highlightsOf(stagesOf(item, snapshot_->graph), *prediction_, 0, timeline_->tracks().size() - 1));
    if (inTable && costs_ && grouping_->currentIndex() == static_cast<int>(CostsBy::Layer))
        table_->showRow(static_cast<int>(std::ranges::find(*costs_, item, &Cost::item) - costs_->begin()));
}

} // namespace stagescope::gui
