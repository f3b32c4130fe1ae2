#include "gui/panels/compare_panel.h"

#include "common/report.h"
#include "common/task_view.h"
#include "core/half.h"
#include "gui/panels/compare_files_button.h"
#include "gui/panels/task_page.h"
#include "gui/session/wording.h"
#include "gui/widgets/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QLabel>
#include <QStackedWidget>
#include <QTabBar>

#include <algorithm>
#include <cmath>

namespace stagescope::gui {
namespace {

const QString kRescaleLink = "rescale";

enum Page { Stages, Pictures };

Cell errorCell(double error) {
    return {std::isnan(error) ? QString() : Wording::error(error), error};
}

Cell peakCell(double low, double high, std::int64_t infinities = 0, std::int64_t nans = 0) {
    const double peak = infinities > 0 ? INFINITY : nans > 0 ? NAN : std::max(std::abs(low), std::abs(high));
    if (std::isnan(peak) && nans == 0)
        return {};
    return {Wording::number(peak), peak, peak <= kHalfMax ? QColor() : theme().bad,
            ComparePanel::tr("Finite values from %1 to %2").arg(Wording::number(low), Wording::number(high))};
}

Cell peakCell(const Metrics& metrics) {
    return peakCell(metrics.min, metrics.max, metrics.infinities, metrics.nans);
}

Cell healthCell(const StageComparison& row, const std::optional<FirstBad>& firstBad) {
    if (firstBad && firstBad->stage == row.stage)
        return {.text = "✖ " + Comparer::toString(firstBad->cause), .colour = theme().bad, .bold = true};
    const QString text = Comparer::toString(row.health);
    if (row.health == Health::Inherited)
        return {"↳ " + text, {}, theme().warning, ComparePanel::tr("Its inputs are wrong already.")};
    if (row.health == Health::Bad)
        return {"✖ " + text, {}, theme().bad};
    return row.health == Health::Good ? Cell{"✓ " + text, {}, theme().good} : Cell();
}

} // namespace

ComparePanel::ComparePanel(Workspace& workspace)
    : Panel(workspace), inputs_(plainLabel()), verdict_(new SheetView(session_, tr("Verdict"))),
      table_(new Table(tr("Comparison"))), task_(new TaskPage(workspace.activity)), pageTabs_(new QTabBar),
      pages_(new QStackedWidget) {
    auto* pessimistic = new QCheckBox(tr("Accumulate in FP16"));
    pessimistic->setToolTip(tr("A pessimistic bound: the simulator also rounds every partial sum."));
    connect(pessimistic, &QCheckBox::toggled, this,
            [this](bool on) { comparer_.settings.accumulation = on ? Accumulation::FP16 : Accumulation::FP32; });
    auto* tolerance = new QDoubleSpinBox;
    tolerance->setAccessibleName(tr("Tolerance"));
    tolerance->setPrefix(tr("Tolerance "));
    tolerance->setSuffix("%");
    tolerance->setRange(0.01, 99);
    tolerance->setValue(comparer_.settings.tolerances.error * 100);
    connect(tolerance, &QDoubleSpinBox::valueChanged, this,
            [this](double percent) { comparer_.settings.tolerances.error = percent / 100; });
    auto* files = new CompareFilesButton(comparer_);
    connect(files, &CompareFilesButton::filesChanged, this, [this] { emit commandRequested("compare.simulator"); });
    pages_->addWidget(table_);
    pages_->addWidget(task_);
    pageTabs_->addTab(tr("Stages"));
    pageTabs_->addTab(tr("Picture"));
    pageTabs_->setAccessibleName(tr("What the comparison shows"));
    pageTabs_->setDrawBase(false);
    pageTabs_->hide();
    connect(pageTabs_, &QTabBar::currentChanged, pages_, &QStackedWidget::setCurrentIndex);
    connect(pageTabs_, &QTabBar::tabBarClicked, this, [this](int page) { prefersStages_ = page == Stages; });
    // A project brings settings of its own, just after its model has opened.
    const auto showSettings = [this, pessimistic, tolerance] {
        const QSignalBlocker quiet(tolerance);
        pessimistic->setChecked(comparer_.settings.accumulation == Accumulation::FP16);
        tolerance->setValue(comparer_.settings.tolerances.error * 100);
    };
    connect(&session_, &Session::opened, this, showSettings, Qt::QueuedConnection);
    QBoxLayout* bar = addBar();
    bar->addWidget(commandButton(tr("Compare"), "compare.simulator"));
    bar->addWidget(commandButton(tr("Compare on the stick"), "compare.stick"));
    bar->addWidget(commandButton(tr("Input…"), "compare.input"));
    bar->addWidget(files);
    bar->addWidget(inputs_, 1);
    bar->addWidget(pageTabs_);
    bar->addWidget(pessimistic);
    bar->addWidget(tolerance);
    content()->addWidget(sideBySide(pages_, verdict_, 320));
    setFocusProxy(table_);

    connect(&comparer_, &Comparer::finished, this, [this] {
        if (session_.options().compile.rescale)
            return;
        unscaled_ = comparer_.result();
        unscaledModel_ = session_.options();
    });
    connect(&session_, &Session::opened, this, [this] {
        if (!session_.options().compile.rescale || !sameNetwork(session_.options(), unscaledModel_))
            unscaled_ = nullptr;
    });
    refreshOn(comparer_, &Comparer::changed);
    refreshOn(session_, &Session::selected, &Session::passChanged);
    connect(verdict_, &SheetView::commandRequested, this, [this](const QString& link) {
        ModelOptions rescaled = session_.options();
        rescaled.compile.rescale.emplace();
        if (link == kRescaleLink)
            emit reopenRequested(rescaled);
        else
            emit commandRequested(link);
    });
    connect(table_, &Table::rowChosen, this, [this](int row) {
        if (shown_ == comparer_.result())
            session_.select(shown_->stages[row].stage, session_.passCount() - 1);
    });
}

void ComparePanel::refresh() {
    inputs_->setText(describeInputs());
    const auto& result = comparer_.result();
    if (shown_ != result)
        showResult();
    if (comparer_.running())
        return showHint(tr("Comparing…"));
    if (!comparer_.problem().isEmpty())
        return showHint(comparer_.problem());
    if (!result)
        return showHint(tr("Press Compare to see how far each stage's FP16 output is from the FP32 reference."));
    verdict_->setSheet(verdict(*result));
    showSelection();
}

void ComparePanel::showResult() {
    shown_ = comparer_.result();
    table_->setContent(shown_ ? columns(shown_) : std::vector<Column>(),
                       shown_ ? static_cast<int>(shown_->stages.size()) : 0);
    const bool hasTask = shown_ && !shown_->tasks.empty();
    if (hasTask)
        task_->setComparison(shown_, comparer_.settings.inputs.rgb);
    const bool hasPicture = hasTask && !shown_->tasks.front().pictures.front().sample.isRandom;
    pageTabs_->setVisible(hasTask);
    pageTabs_->setCurrentIndex(hasPicture && !prefersStages_ ? Pictures : Stages);
    setFocusProxy(pages_->currentWidget());
}

void ComparePanel::showSelection() {
    const StageRef stage = principalOf(stagesOf(session_.selection(), session_.graph()));
    const DataRef data = dataOf(session_.selection(), session_.graph());
    const StageRef shown = data ? data.producer() : stage;
    const StageComparison* row = shown ? comparer_.rowFor(shown) : nullptr;
    table_->showRow(row != nullptr ? static_cast<int>(row - shown_->stages.data()) : -1);
}

QString ComparePanel::describeInputs() const {
    QStringList names;
    for (const std::string& source : comparer_.settings.inputs.sources)
        names << QFileInfo(qs(source)).fileName();
    if (names.isEmpty())
        names << tr("Seeded random values in 0..1");
    const CompareFiles& files = comparer_.settings.files;
    for (const std::filesystem::path& file : {files.expected, files.observed, files.labels})
        if (!file.empty())
            names << qs(file.filename().string());
    return names.join(", ");
}

Sheet ComparePanel::verdict(const Comparison& comparison) const {
    Sheet sheet;
    if (const auto& bad = comparison.firstBad) {
        const QString place = qs(bad->layer.empty() ? bad->name : bad->layer);
        sheet.paragraph(
            Rich::bold(Rich::coloured(tr("✖ Differs: %1 in %2").arg(Comparer::toString(bad->cause)), theme().bad)
                           .arg(Rich::commandLink(place, "compare.culprit"))));
        sheet.paragraph(sentence(bad->explanation));
        if ((bad->cause == Blame::Overflow || bad->cause == Blame::Underflow) && session_.model().network &&
            !session_.options().compile.rescale)
            sheet.paragraph(Rich::bold(Rich::commandLink(tr("Rescale and compare again"), kRescaleLink)));
        sheet.row(tr("Pass to blame"), Rich::passLink(bad->pass));
        sheet.section(tr("Remedy"));
        sheet.paragraph(sentence(bad->remedy));
    } else {
        sheet.paragraph(Rich::bold(Rich::coloured(tr("✓ Match: every output is within the tolerance"), theme().good)));
    }
    for (const Finding& finding : inputWarningsOf(comparison))
        sheet.paragraph(Rich::coloured("▲ " + sentence(finding.message), theme().warning)
                        << Rich::commandLink(tr("Show the remedy"), "panel.findings"));
    for (const TaskComparison& task : comparison.tasks)
        for (std::size_t source = 1; source < task.sources.size(); ++source)
            sheet.paragraph(TaskText::agreement(task, source));
    sheet.section(tr("Outputs against the reference"));
    for (const OutputComparison& output : comparison.outputs) {
        QStringList errors{tr("simulator %1").arg(Wording::error(output.simulator.error))};
        if (session_.options().compile.rescale && unscaled_)
            for (const OutputComparison& before : unscaled_->outputs)
                if (before.name == output.name)
                    errors << tr("%1 before rescaling").arg(Wording::error(before.simulator.error));
        if (output.device)
            errors << QString("%1 %2").arg(comparer_.deviceName(), Wording::error(output.device->error));
        sheet.paragraph(Rich::bold(qs(output.name)) + (": " + errors.join(", ")));
    }
    sheet.section(tr("Notes"));
    for (const Message& note : comparison.notes)
        sheet.paragraph(sentence(note));
    return sheet;
}

std::vector<Column> ComparePanel::columns(const std::shared_ptr<const Comparison>& comparison) const {
    using Row = const StageComparison&;
    const auto of = cellsOf<StageComparison>({comparison, &comparison->stages});
    const QString peak = tr("The largest magnitude. FP16 ends at 65504.");
    std::vector<Column> columns{
        {tr("Stage"), comparison->deviceSource.empty() ? 0 : 17, of([](Row row) {
             return Cell{.text = qs(row.name), .tip = tr("%1\nSource layer: %2").arg(qs(row.name), qs(row.layer))};
         })},
        {tr("Type"), 11, of([](Row row) { return qs(row.type); })},
        {tr("Verdict"), 11, of([bad = comparison->firstBad](Row row) { return healthCell(row, bad); })},
        {tr("Simulator\nerror"), 7, of([](Row row) { return errorCell(row.simulator.error); }),
         tr("The relative L2 error of the simulator against the reference.")},
        {tr("Own\nerror"), 7, of([](Row row) { return errorCell(row.ownError); }),
         tr("The simulator's error when this stage alone is given the reference's inputs.")},
        {tr("Reference\npeak"), 7,
         of([](Row row) { return peakCell(row.simulator.trustedMin, row.simulator.trustedMax); }), peak},
        {tr("Simulator\npeak"), 7, of([](Row row) { return peakCell(row.simulator); }), peak}};
    if (const QString device = capitalized(comparer_.deviceName()); !device.isEmpty()) {
        columns.push_back({tr("%1\npeak").arg(device), 8,
                           of([](Row row) { return row.device ? peakCell(*row.device) : Cell(); }), peak});
        columns.push_back({tr("%1\nerror").arg(device), 8,
                           of([](Row row) { return row.device ? errorCell(row.device->error) : Cell(); }),
                           tr("The relative L2 error against the simulator.")});
        columns.push_back(
            {tr("%1\ntime").arg(device), 8, of([](Row row) {
                 return row.milliseconds ? Cell{Wording::milliseconds(*row.milliseconds), row.milliseconds} : Cell();
             })});
    }
    const auto& rows = comparison->stages;
    if (std::any_of(rows.begin(), rows.end(), [&](Row row) { return row.sample != rows.front().sample; }))
        columns.push_back({tr("Worst input"), 16, of([](Row row) { return qs(row.sample); })});
    return columns;
}

} // namespace stagescope::gui
