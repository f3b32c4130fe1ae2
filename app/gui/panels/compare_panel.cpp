#include "gui/panels/compare_panel.h"

#include "analysis/summary.h"
#include "common/report.h"
#include "common/task_view.h"
#include "core/half.h"
#include "driver/remedies.h"
#include "gui/panels/compare_files_button.h"
#include "gui/panels/fix_links.h"
#include "gui/panels/inspector_lists.h"
#include "gui/panels/task_page.h"
#include "gui/session/verdict.h"
#include "gui/session/wording.h"
#include "gui/widgets/elided_label.h"
#include "gui/widgets/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QStackedWidget>
#include <QTabBar>

#include <algorithm>
#include <cmath>

namespace stagescope::gui {
namespace {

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

/// Of very many, those that differ come first.
std::vector<const OutputComparison*> outputsToList(const Comparison& comparison) {
    std::vector<const OutputComparison*> outputs;
    for (const OutputComparison& output : comparison.outputs)
        outputs.push_back(&output);
    if (outputs.size() > kLongestList) {
        std::stable_partition(outputs.begin(), outputs.end(),
                              [](const OutputComparison* output) { return !output->matches; });
        outputs.resize(kLongestList);
    }
    return outputs;
}

} // namespace

ComparePanel::ComparePanel(Workspace& workspace)
    : Panel(workspace), diagnosis_(workspace.diagnosis), inputs_(new ElidedLabel),
      verdict_(new SheetView(session_, tr("Verdict"))), table_(new Table(tr("Comparison"))),
      task_(new TaskPage(workspace.activity)), pageTabs_(new QTabBar), pages_(new QStackedWidget) {
    auto* pessimistic = new QCheckBox(tr("Accumulate in FP16"));
    pessimistic->setToolTip(tr("The simulator also rounds every partial sum on the SHAVEs."));
    connect(pessimistic, &QCheckBox::toggled, this, [this](bool on) {
        comparer_.settings.accumulation = on ? Accumulation::FP16 : Accumulation::FP32;
        comparer_.noticeSettings();
    });
    auto* tolerance = new QDoubleSpinBox;
    tolerance->setAccessibleName(tr("Tolerance"));
    tolerance->setPrefix(tr("Tolerance "));
    tolerance->setSuffix("%");
    tolerance->setRange(0.01, 99);
    tolerance->setValue(comparer_.settings.tolerances.error * 100);
    connect(tolerance, &QDoubleSpinBox::valueChanged, this, [this](double percent) {
        comparer_.settings.tolerances.error = percent / 100;
        comparer_.noticeSettings();
    });
    auto* files = new CompareFilesButton(comparer_);
    connect(files, &CompareFilesButton::filesChanged, this, [this] { comparer_.compareAgain(); });
    pages_->addWidget(table_);
    pages_->addWidget(task_);
    pageTabs_->addTab(tr("Stages"));
    pageTabs_->addTab(tr("Picture"));
    pageTabs_->setAccessibleName(tr("What the comparison shows"));
    pageTabs_->setDrawBase(false);
    pageTabs_->hide();
    connect(pageTabs_, &QTabBar::currentChanged, pages_, &QStackedWidget::setCurrentIndex);
    connect(pageTabs_, &QTabBar::tabBarClicked, this, [this](int page) { prefersStages_ = page == Stages; });
    // A project or a chip changes them too.
    const auto showSettings = [this, pessimistic, tolerance] {
        const QSignalBlocker quiet(tolerance);
        const QSignalBlocker quietToo(pessimistic);
        pessimistic->setChecked(comparer_.settings.accumulation == Accumulation::FP16);
        if (!tolerance->hasFocus())
            tolerance->setValue(comparer_.settings.tolerances.error * 100);
    };
    connect(&comparer_, &Comparer::changed, this, showSettings, Qt::QueuedConnection);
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

    refreshOn(diagnosis_, &Diagnosis::changed);
    refreshOn(comparer_, &Comparer::changed);
    refreshOn(session_, &Session::selected, &Session::passChanged);
    connect(verdict_, &SheetView::commandRequested, this, [this](const QString& link) {
        bool isFix = false;
        if (const int number = link.toInt(&isFix); isFix)
            emit reopenRequested(applied(comparer_.job().options, diagnosis_.remedies().fixes.at(number)).model);
        else
            emit commandRequested(link);
    });
    connect(table_, &Table::rowChosen, this, [this](int row) {
        if (shown_ == comparer_.result())
            session_.select(shown_->stages[row].stage, session_.passCount() - 1);
    });
}

void ComparePanel::refresh() {
    const QString inputs = describeInputs(comparer_.job().options);
    // A file's name keeps its case.
    inputs_->setLine(comparer_.settings.inputs.sources.empty() ? capitalized(inputs) : inputs);
    const auto& result = comparer_.result();
    if (shown_ != result)
        showResult();
    if (comparer_.running())
        return showWaiting(tr("Comparing…"));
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

Sheet ComparePanel::verdict(const Comparison& comparison) const {
    Sheet sheet;
    if (comparer_.isStale())
        sheet.paragraph(
            Rich::coloured("▲ " + tr("This is stale: the input or the settings have changed."), theme().warning));
    if (const auto& bad = comparison.firstBad) {
        const QString place = qs(bad->layer.empty() ? bad->name : bad->layer);
        sheet.paragraph(
            Rich::bold(Rich::coloured(tr("✖ Differs: %1 in %2").arg(Comparer::toString(bad->cause)), theme().bad)
                           .arg(Rich::commandLink(place, "compare.culprit"))));
        sheet.paragraph(sentence(bad->explanation));
        sheet.row(tr("Pass to blame"), Rich::passLink(bad->pass));
        sheet.section(tr("Remedy"));
        addFixes(sheet, diagnosis_.remedies(), diagnosis_.trying());
        sheet.paragraph(sentence(bad->remedy));
    } else if (comparison.verdict == Verdict::Differs) {
        sheet.paragraph(Rich::bold(Rich::coloured("✖ " + sentence(headlineOf(comparison)), theme().bad)));
    } else {
        sheet.paragraph(Rich::bold(Rich::coloured("✓ " + sentence(headlineOf(comparison)), theme().good)));
    }
    sheet.paragraph(sentence(madeUpNotice(comparison)));
    for (const Finding& finding : inputWarningsOf(comparison))
        sheet.paragraph(Rich::coloured("▲ " + sentence(finding.message), theme().warning)
                        << Rich::commandLink(tr("Show the remedy"), "panel.findings"));
    for (const TaskComparison& task : comparison.tasks) {
        for (std::size_t source = 1; source < task.sources.size(); ++source)
            sheet.paragraph(TaskText::agreement(task, source));
        sheet.paragraph(TaskText::accuracies(task).join('\n'));
    }
    sheet.section(tr("Outputs against the reference"));
    for (const OutputComparison* listed : outputsToList(comparison)) {
        const OutputComparison& output = *listed;
        QStringList errors{tr("simulator %1").arg(Wording::error(output.simulator.error))};
        if (const auto& earlier = diagnosis_.earlier(); earlier && earlier->comparison)
            for (const OutputComparison& before : earlier->comparison->outputs)
                if (before.name == output.name)
                    errors << tr("%1 before").arg(Wording::error(before.simulator.error));
        if (output.device)
            errors << QString("%1 %2").arg(comparer_.deviceName(), Wording::error(output.device->error));
        sheet.paragraph(Rich::bold(qs(output.name)) + (": " + errors.join(", ")));
        for (const OutputPart& part : output.parts)
            if (output.parts.size() > 1 || !part.matches)
                sheet.paragraph(Rich::coloured(sentence(describe(part)), part.matches ? theme().faint : theme().bad));
    }
    sheet.paragraph(andMore(static_cast<int>(comparison.outputs.size()) - kLongestList));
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
