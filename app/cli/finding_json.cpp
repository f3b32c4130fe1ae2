#include "cli/finding_json.h"

#include "cli/console.h"
#include "common/messages.h"

#include <QJsonArray>

namespace stagescope::cli {

QJsonObject jsonOf(const Finding& finding) {
    QJsonArray stages, cuts, wholeCut;
    for (const StageId stage : finding.stages)
        stages.append(static_cast<int>(stage));
    for (const std::string& cut : finding.cuts)
        cuts.append(text(cut));
    for (const Edit& candidate : finding.remedies.candidates)
        if (const auto* cut = std::get_if<edits::CutAt>(&candidate))
            for (const std::string& output : cut->outputs)
                wholeCut.append(text(output));
    return {{"severity", text(toString(finding.severity))},
            {"kind", text(finding.kind)},
            {"layer", jsonOrNull(text(finding.layer))},
            {"message", toQString(finding.message)},
            {"remedy", toQString(finding.remedy)},
            {"pass", text(finding.pass)},
            {"stages", stages},
            {"cuts", cuts},
            {"whole_cut", wholeCut}};
}

} // namespace stagescope::cli
