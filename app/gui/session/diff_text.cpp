#include "gui/session/diff_text.h"

#include "gui/session/history.h"
#include "gui/session/wording.h"

namespace stagescope::gui {

QString diffText(const Snapshots& snapshots, DiffChoice::Range range) {
    const auto passName = [&](int pass) { return pass >= 0 ? qs(snapshots[pass]->pass) : QString(); };
    QStringList lines{"--- " + passName(range.first), "+++ " + passName(range.last)};
    const History history(snapshots);
    for (const History::Event& event : history.between(range.first, range.last)) {
        const char* sign = event.kind == ChangeKind::Added ? "+" : event.kind == ChangeKind::Removed ? "-" : "~";
        lines << QString("%1 %2 %3").arg(sign, event.type, event.name)
              << QString("    %1: %2").arg(passName(event.pass), sentence(event.reason));
        for (const QString& value : history.differences(event.item, range.first, range.last))
            lines << "    " + value;
    }
    return lines.join('\n') + '\n';
}

} // namespace stagescope::gui
