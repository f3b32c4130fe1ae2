#pragma once

#include "analysis/remedy_text.h"
#include "gui/session/wording.h"
#include "gui/widgets/sheet.h"

namespace stagescope::gui {

/// A link for each fix, whose id is its number, with what its trial gave; or else why there is none.
inline void addFixes(Sheet& sheet, const Remedies& remedies, bool trying) {
    for (std::size_t index = 0; index < remedies.fixes.size(); ++index)
        sheet.paragraph(Rich::bold(Rich::commandLink(sentence(remedies.fixes[index].action), QString::number(index)))
                        << sentence(remedies.fixes[index].result));
    const bool waits = trying && remedies.tried == 0 && !remedies.candidates.empty();
    sheet.paragraph(Rich::faint(waits ? Wording::tr("Trying remedies…") : sentence(noneHelps(remedies))));
}

} // namespace stagescope::gui
