// The part of MainWindow that deals with blobs.
#include "analysis/source_findings.h"
#include "common/messages.h"
#include "driver/blob_match.h"
#include "gui/session/wording.h"
#include "gui/widgets/notice.h"
#include "gui/window/main_window.h"

#include <QAction>

namespace stagescope::gui {

void MainWindow::matchThenLaunch(const Launch& launch) {
    preparer_.run(tr("Looking for the blob's options"), [this, launch](const Progress& progress) {
        const BlobMatch match = matchBlob(launch.model, progress);
        Launch matched = launch;
        matched.model = match.toOpen;
        matched.matchRemarks = match.summary;
        if (matched.select.empty() && !matched.view) {
            matched.select = match.firstDifference;
            matched.selectIfThere = true;
        }
        return [this, matched] { this->launch(matched); };
    });
}

void MainWindow::remarkOnBlob() {
    QStringList outcome;
    for (const Message& text : pending_.matchRemarks)
        outcome << toQString(text);
    if (!outcome.isEmpty())
        return remark(outcome.join(' '));
    const auto& blob = workspace_.session.model().blob;
    if (!blob)
        return;
    qsizetype opaque = 0;
    for (const Finding& finding : sourceFindingsOf(*blob)) {
        opaque += std::ssize(finding.stages);
        if (finding.severity == Severity::Warning && finding.stages.empty())
            remark(sentence(finding.message));
    }
    if (opaque > 0)
        remark(tr("%n stage(s) cannot be decoded; the Findings panel lists them.", nullptr, static_cast<int>(opaque)));
    remark(tr("A blob has neither the names of its layers nor its passes, but its IR can bring them back."));
    remarks_->offer(tr("Open its IR…"), [this] { commands_["file.openIr"]->trigger(); });
}

} // namespace stagescope::gui
