#pragma once

#include "analysis/findings.h"

// The sentences about remedies and merged findings, which every front shows alike.
namespace stagescope {

/// The first few, and an ellipsis for the rest.
std::string someOf(std::vector<std::string> names, std::size_t most);

/// Fit for a button.
Message actionOf(const std::vector<Edit>& edits);

/// Empty unless candidates were tried and none helped.
Message noneHelps(const Remedies& remedies);
/// For a command line or a report: each fix with its words and its result, or else noneHelps(); and then the advice.
std::vector<Message> sentencesOf(const Remedies& remedies, const Message& advice);

/// The other layers of a merged finding, and the time of them all. Empty if it stands for one layer.
Message othersOf(const Finding& finding);
/// All that follows its message: othersOf() it, and its remedies.
std::vector<Message> sentencesOf(const Finding& finding);

} // namespace stagescope
