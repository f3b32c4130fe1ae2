// What the Opener has to say of the model that it has opened.
#include "analysis/assumptions.h"
#include "analysis/source_findings.h"
#include "common/messages.h"
#include "driver/diffing.h"
#include "gui/session/wording.h"
#include "gui/widgets/notice.h"
#include "gui/window/main_window.h"
#include "gui/window/opener.h"
#include "network/ir/weights.h"
#include "network/network.h"

#include <QAction>
#include <QFileDialog>

namespace stagescope::gui {

void Opener::remarkOnModel() {
    remarkOnBlob();
    if (pending_.project)
        for (const Message& text : pending_.project->remarks)
            window_.remark(sentence(text));
    if (pending_.project && pending_.project->project.savedAsIntel)
        preparer_.run(tr("Compiling as Intel does"), [this, job = workspace_.session.job()](const Progress& progress) {
            return [this, differs = differsAsIntel(job, progress)] {
                if (!differs)
                    return;
                window_.remark(
                    tr("The release that saved this project compiled as Intel does, which gives another graph."));
                remarks_.offer(tr("Compile as Intel does"), [this] {
                    ModelOptions options = workspace_.session.options();
                    options.compile.asIntel = true;
                    reopen(options);
                });
            };
        });
    const auto& network = workspace_.session.model().network;
    if (!network || (pending_.again && !ir::wantsOtherWeights(*network)))
        return;
    for (const Finding& assumption : assumptionsOf(*network))
        window_.remark(sentence(assumption.message));
    if (ir::wantsOtherWeights(*network))
        remarks_.offer(tr("Choose the weights…"), [this] {
            const QString folder = fromPath(workspace_.session.options().file.parent_path());
            if (const QString file = QFileDialog::getOpenFileName(&window_, tr("Choose the weights"), folder,
                                                                  tr("Weights (*.bin *.BIN);;All files (*)"));
                !file.isEmpty())
                useWeights(file);
        });
}

void Opener::remarkOnBlob() {
    QStringList outcome;
    for (const Message& text : pending_.matchRemarks)
        outcome << toQString(text);
    if (!outcome.isEmpty())
        return window_.remark(outcome.join(' '));
    const auto& blob = workspace_.session.model().blob;
    if (!blob)
        return;
    qsizetype opaque = 0;
    for (const Finding& finding : sourceFindingsOf(*blob)) {
        opaque += std::ssize(finding.stages);
        if (finding.severity == Severity::Warning && finding.stages.empty())
            window_.remark(sentence(finding.message));
    }
    if (opaque > 0)
        window_.remark(
            tr("%n stage(s) cannot be decoded; the Findings panel lists them.", nullptr, static_cast<int>(opaque)));
    window_.remark(tr("A blob has neither the names of its layers nor its passes, but its IR can bring them back."));
    remarks_.offer(tr("Open its IR…"), [this] { window_.commands()["file.openIr"]->trigger(); });
}

} // namespace stagescope::gui
