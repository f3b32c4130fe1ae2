#pragma once

#include "analysis/remedy.h"
#include "driver/options.h"
#include "gui/session/item.h"

#include <QString>

namespace stagescope::gui {

struct Workspace;

/// How the open network stands, in a few words.
struct VerdictSummary {
    enum class Tone { Neutral, Good, Doubtful, Bad };

    Tone tone = Tone::Neutral;
    /// If there is a `place`, it has a %1 for that.
    QString headline;
    QString place;
    /// What `place` selects, in the snapshot after `itemPass`.
    Item item;
    int itemPass = -1;
    /// The pass since which it is wrong.
    std::string pass;
    /// Who says so, and of which input.
    QString source;
    QString explanation;
    std::vector<Fix> fixes;
    /// The id of a command that would settle it.
    QString command;
};

VerdictSummary summarizeVerdict(const Workspace& workspace);
/// What a comparison with these options runs on, such as "cat.png".
QString describeInputs(const Options& options);

} // namespace stagescope::gui
