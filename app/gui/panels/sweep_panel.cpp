#include "gui/panels/sweep_panel.h"

#include "analysis/timing/prediction.h"
#include "core/arithmetic.h"
#include "gui/plots/chart.h"
#include "gui/session/wording.h"
#include "gui/widgets/theme.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSpinBox>

namespace stagescope::gui {
namespace {

ModelOptions withoutResources(ModelOptions options) {
    options.compile.shaves = options.compile.cmxSlices = options.compile.streams = std::nullopt;
    return options;
}

} // namespace

SweepPanel::SweepPanel(Workspace& workspace)
    : Panel(workspace), extraSlices_(new QSpinBox), shaves_(new QSpinBox),
      apply_(new QPushButton(tr("Compile with these"))), charts_{new Chart(tr("Predicted FPS")),
                                                                 new Chart(tr("Hardware stages")),
                                                                 new Chart(tr("Spills to DDR")),
                                                                 new Chart(tr("Copies")), new Chart(tr("DDR, KiB"))},
      worker_(workspace.activity) {
    auto* start = new QPushButton(tr("Sweep"));
    extraSlices_->setAccessibleName(tr("Extra CMX slices"));
    extraSlices_->setPrefix(tr("Extra CMX slices: "));
    extraSlices_->setMaximum(CompileOptions{.streams = 1}.resources().cmxSlices - 1);
    QBoxLayout* bar = addBar();
    bar->addWidget(start);
    bar->addWidget(extraSlices_);
    bar->addStretch();
    shaves_->setAccessibleName(tr("SHAVEs"));
    shaves_->setPrefix(tr("SHAVEs: "));
    shaves_->setMinimum(1);
    bar->addWidget(shaves_);
    bar->addWidget(apply_);
    setFocusProxy(start);
    auto* row = new QHBoxLayout;
    for (Chart* chart : charts_)
        row->addWidget(chart);
    content()->addLayout(row);

    connect(start, &QPushButton::clicked, this, &SweepPanel::sweep);
    connect(apply_, &QPushButton::clicked, this, &SweepPanel::compileWithChosen);
    connect(&session_, &Session::opened, this, &SweepPanel::followSession);
    refreshOn(worker_, &Worker::cancelled);
    refreshOn(workspace.activity, &Activity::failed);
    refreshOn(*start, &QPushButton::clicked);
    refreshOn(*shaves_, &QSpinBox::valueChanged);
}

void SweepPanel::followSession() {
    worker_.cancel();
    // Trying one of the counts leaves the charts true.
    if (!std::exchange(trying_, false) || sweptOptions_ != withoutResources(session_.options()))
        points_.clear();
    invalidate();
}

void SweepPanel::compileWithChosen() {
    const SweepPoint& point = points_.at(shaves_->value() - 1);
    ModelOptions options = session_.options();
    options.compile.shaves = point.shaves;
    options.compile.cmxSlices = point.cmxSlices;
    options.compile.streams = std::max(point.streams, 1);
    trying_ = true;
    emit reopenRequested(options);
}

void SweepPanel::sweep() {
    if (!session_.model().network)
        return;
    worker_.run(tr("Sweeping"), [this, network = session_.model().network, options = session_.options().compile,
                                 extra = extraSlices_->value()](const Progress& progress) {
        return [this, points = sweepResources(network, options, extra, progress)] {
            points_ = points;
            sweptOptions_ = withoutResources(session_.options());
            shaves_->setMaximum(points_.back().shaves);
            const SweepPoint* best = recommendedOf(points_);
            shaves_->setValue(best != nullptr ? best->shaves : session_.options().compile.resources().shaves);
            invalidate();
        };
    });
}

void SweepPanel::refresh() {
    shaves_->setEnabled(!points_.empty());
    apply_->setEnabled(!points_.empty());
    if (!session_.model().network)
        return showHint(tr("Open an IR to see how it compiles with each number of SHAVEs."));
    if (points_.empty() && worker_.busy())
        return showWaiting(tr("Compiling with each number of SHAVEs…"));
    if (points_.empty())
        return showHint(tr("Press Sweep to compile the network with each number of SHAVEs, and to choose the fewest "
                           "that are fastest."));
    plot(*charts_[0], [](const SweepPoint& point) { return rounded(point.fps); });
    plot(*charts_[1], [](const SweepPoint& point) -> double { return point.hardwareStages; });
    plot(*charts_[2], [](const SweepPoint& point) -> double { return point.spills; });
    plot(*charts_[3], [](const SweepPoint& point) -> double { return point.copies; });
    plot(*charts_[4], [](const SweepPoint& point) -> double { return divideUp(point.memory.bss, 1024); });
}

void SweepPanel::plot(Chart& chart, double (*figure)(const SweepPoint&)) const {
    double top = 1;
    for (const SweepPoint& point : points_)
        top = std::max(top, figure(point));
    const SweepPoint& chosen = points_.at(shaves_->value() - 1);
    ChartData data{.title = chart.accessibleName() + ": " + (chosen.failure ? "✖" : QString::number(figure(chosen))),
                   .horizontalAxis = tr("1 to %n SHAVE(s)", nullptr, static_cast<int>(points_.size())),
                   .extent = QSizeF(static_cast<double>(points_.size()), top * 1.1),
                   .ticks = {{0, "0"}, {top, QString::number(top)}}};
    for (const SweepPoint& point : points_) {
        const QString result = point.failure ? sentence(*point.failure) : QString::number(figure(point));
        data.bars.push_back({.area = QRectF(point.shaves - 0.95, 0, 0.9, point.failure ? top : figure(point)),
                             .colour = point.failure                      ? theme().bad
                                       : point.shaves == shaves_->value() ? palette().highlight().color()
                                                                          : theme().edge,
                             .label = QString::number(point.shaves),
                             .tip = tr("%1, %2: %3")
                                        .arg(tr("%n SHAVE(s)", nullptr, point.shaves),
                                             tr("%n slice(s)", nullptr, point.cmxSlices), result),
                             .hatched = point.failure.has_value()});
    }
    chart.setContent(std::move(data));
}

} // namespace stagescope::gui
