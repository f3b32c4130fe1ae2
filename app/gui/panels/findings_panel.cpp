#include "gui/panels/findings_panel.h"

#include "core/text.h"
#include "driver/checking.h"
#include "gui/session/wording.h"
#include "gui/widgets/sheet.h"
#include "gui/widgets/table.h"
#include "gui/widgets/theme.h"

#include <QBoxLayout>

#include <utility>

namespace stagescope::gui {
namespace {

Cell severityCell(const Finding& finding) {
    if (finding.severity == Severity::Error)
        return {FindingsPanel::tr("✖ error"), {}, theme().bad};
    if (finding.severity == Severity::Warning)
        return {FindingsPanel::tr("▲ warning"), {}, theme().warning};
    return {FindingsPanel::tr("● note"), {}, theme().faint};
}

} // namespace

FindingsPanel::FindingsPanel(Workspace& workspace)
    : Panel(workspace), table_(new Table(tr("Findings"))), details_(new SheetView(session_, tr("Finding"))),
      worker_(workspace.activity) {
    table_->setTextElideMode(Qt::ElideRight);
    content()->addWidget(sideBySide(table_, details_, 400));
    setFocusProxy(table_);
    refreshOn(session_, &Session::compiled);
    connect(&session_, &Session::opened, this, &FindingsPanel::forget);
    connect(&comparer_, &Comparer::finished, this, &FindingsPanel::forget);
    connect(&worker_, &Worker::cancelled, this, [this] {
        cancelled_ = true;
        invalidate();
    });
    connect(table_, &Table::rowChosen, this, &FindingsPanel::choose);
    connect(details_, &SheetView::commandRequested, this, &FindingsPanel::applyRemedy);
}

void FindingsPanel::forget() {
    worker_.cancel();
    cancelled_ = false;
    findings_ = nullptr;
    invalidate();
}

void FindingsPanel::applyRemedy(const QString& link) {
    const Edit& edit = shown_.remedies.candidates.at(link.toInt());
    ModelOptions options = session_.options();
    if (const auto* cut = std::get_if<edits::CutAt>(&edit))
        options.outputs = cut->outputs;
    else if (const auto* scale = std::get_if<edits::ScaleInput>(&edit))
        options.scales[scale->input] = {scale->scale};
    else
        options.compile.rescale.emplace();
    // Without `emit`, which clang-tidy 14 takes for wrong indentation after an `else`.
    reopenRequested(options);
}

void FindingsPanel::refresh() {
    if (!session_.isOpen())
        return showHint(tr("Open a model to see what keeps it from compiling, and what makes it wrong or slow."));
    if (!session_.finished())
        return showHint(tr("Findings need all passes. Press F5 to run them."));
    if (std::exchange(cancelled_, false) && !findings_)
        return showHint(tr("Cancelled."));
    if (!findings_) {
        const auto job = [this, checked = comparer_.job(), comparison = comparer_.result()](const Progress& progress) {
            return [this, findings = checkJob(checked, comparison.get(), progress)] { list(findings); };
        };
        worker_.run(tr("Looking for findings"), job);
        return showHint(tr("Looking for findings…"));
    }
    if (findings_->empty())
        showHint(tr("Nothing to report. Press F6 to check the numbers too."));
}

void FindingsPanel::list(std::vector<Finding> findings) {
    findings_ = std::make_shared<std::vector<Finding>>(std::move(findings));
    const auto of = cellsOf(findings_);
    table_->setContent({{tr("Severity"), 10, of(severityCell)},
                        {tr("Layer"), 22, of([](const Finding& finding) { return qs(finding.layer); })},
                        {tr("Finding"), 0, of([](const Finding& finding) { return sentence(finding.message); })}},
                       static_cast<int>(findings_->size()));
    if (!findings_->empty()) {
        table_->showRow(0);
        describe(findings_->front());
    }
    invalidate();
}

void FindingsPanel::choose(int row) {
    if (!findings_)
        return;
    const Finding& finding = (*findings_)[row];
    describe(finding);
    if (const int pass = session_.passIndex(finding.pass); pass >= 0 && !finding.stages.empty())
        session_.select(finding.stages.front(), pass);
    else if (!finding.layer.empty())
        session_.select(SourceLayer{finding.layer});
}

void FindingsPanel::describe(const Finding& finding) {
    shown_ = finding;
    Sheet sheet;
    const Cell severity = severityCell(finding);
    sheet.paragraph(Rich::bold(Rich::coloured(severity.text, severity.colour) + QString(" ") +
                               Rich::link(qs(finding.layer), SourceLayer{finding.layer})) +
                    Rich::faint(' ' + qs(finding.kind)));
    sheet.paragraph(sentence(finding.message));
    for (std::size_t index = 0; index < finding.remedies.candidates.size(); ++index) {
        const Edit& edit = finding.remedies.candidates[index];
        const auto offer = [&](const QString& text) {
            sheet.paragraph(Rich::bold(Rich::commandLink(text, QString::number(index))));
        };
        if (const auto* cut = std::get_if<edits::CutAt>(&edit))
            offer(tr("Cut the network after %1").arg(qs(joined(cut->outputs))));
        if (std::holds_alternative<edits::Rescale>(edit) && !session_.options().compile.rescale)
            offer(tr("Rescale and compare again"));
        if (const auto* scale = std::get_if<edits::ScaleInput>(&edit);
            scale != nullptr && scale->mean == 0 && session_.options().scales.empty())
            offer(tr("Divide %1 by 255 inside the network").arg(qs(scale->input)));
    }
    sheet.section(tr("Remedy"));
    sheet.paragraph(sentence(finding.remedy));
    sheet.section(tr("Pass"));
    sheet.paragraph(Rich::passLink(finding.pass));
    details_->setSheet(sheet);
}

} // namespace stagescope::gui
