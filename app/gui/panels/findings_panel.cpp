#include "gui/panels/findings_panel.h"

#include "analysis/remedy_text.h"
#include "driver/remedies.h"
#include "gui/panels/fix_links.h"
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
    : Panel(workspace), diagnosis_(workspace.diagnosis), table_(new Table(tr("Findings"))),
      details_(new SheetView(session_, tr("Finding"))) {
    table_->setTextElideMode(Qt::ElideRight);
    content()->addWidget(sideBySide(table_, details_, 400));
    setFocusProxy(table_);
    refreshOn(session_, &Session::compiled, &Session::compilingCancelled);
    refreshOn(diagnosis_, &Diagnosis::changed);
    connect(table_, &Table::rowChosen, this, &FindingsPanel::choose);
    connect(details_, &SheetView::commandRequested, this, [this](const QString& number) {
        emit reopenRequested(applied(comparer_.job().options, fixes_.at(number.toInt())).model);
    });
}

void FindingsPanel::refresh() {
    if (!session_.isOpen())
        return showHint(tr("Open a model to see what keeps it from compiling, and what makes it wrong or slow."));
    if (session_.seeking() || comparer_.running() || diagnosis_.looking())
        return showWaiting(tr("Looking for findings…"));
    if (!session_.finished())
        return showHint(tr("Findings need all passes. Press F5 to run them."));
    if (!diagnosis_.findings())
        return showHint(diagnosis_.problem().isEmpty() ? tr("Cancelled.") : diagnosis_.problem());
    diagnosis_.tryNotesToo();
    if (findings_ != diagnosis_.findings())
        list();
    if (findings_->empty())
        return showHint(comparer_.result() ? tr("Nothing to report.")
                                           : tr("Nothing to report. Press F6 to check the numbers too."));
    describe(findings_->at(std::max(table_->currentRow(), 0)));
}

void FindingsPanel::list() {
    // The same findings come again with their remedies.
    const int current = findings_ && findings_->size() == diagnosis_.findings()->size() ? table_->currentRow() : 0;
    findings_ = diagnosis_.findings();
    const auto of = cellsOf(findings_);
    table_->setContent(
        {{tr("Severity"), 10, of(severityCell)},
         {tr("Layer"), 22, of([](const Finding& finding) {
              return qs(finding.layer) + (finding.count() > 1 ? " +" + QString::number(finding.count() - 1) : "");
          })},
         {tr("Time"), 10, of([](const Finding& finding) {
              return finding.milliseconds > 0
                         ? Cell{(finding.isMeasured ? "" : "≈") + Wording::milliseconds(finding.milliseconds),
                                finding.milliseconds}
                         : Cell();
          }),
          tr("What it adds to one inference. With ≈ it is predicted.")},
         {tr("Finding"), 0, of([](const Finding& finding) { return sentence(finding.message); })}},
        static_cast<int>(findings_->size()));
    table_->showRow(std::max(current, 0));
}

void FindingsPanel::choose(int row) {
    if (findings_ != diagnosis_.findings())
        return;
    const Finding& finding = (*findings_)[row];
    describe(finding);
    if (const int pass = session_.passIndex(finding.pass); pass >= 0 && !finding.stages.empty())
        session_.select(finding.stages.front(), pass);
    else if (!finding.layer.empty())
        session_.select(SourceLayer{finding.layer});
}

void FindingsPanel::describe(const Finding& finding) {
    fixes_ = finding.remedies.fixes;
    Sheet sheet;
    const Cell severity = severityCell(finding);
    sheet.paragraph(Rich::bold(Rich::coloured(severity.text, severity.colour) + QString(" ") +
                               Rich::link(qs(finding.layer), SourceLayer{finding.layer})) +
                    Rich::faint(' ' + qs(finding.kind)));
    sheet.paragraph(sentence(finding.message));
    sheet.paragraph(sentence(othersOf(finding)));
    sheet.section(tr("Remedy"));
    addFixes(sheet, finding.remedies, diagnosis_.trying());
    sheet.paragraph(sentence(finding.remedy));
    sheet.section(tr("Pass"));
    sheet.paragraph(Rich::passLink(finding.pass));
    details_->setSheet(sheet);
}

} // namespace stagescope::gui
