#pragma once

#include "compiler/compilation.h"

namespace stagescope {

enum class Severity { Error, Warning, Note };

/// Something that the user should know about a network, most of it found without running it.
struct Finding {
    Severity severity = Severity::Note;
    /// A fixed word for scripts, such as "unsupported-layer".
    std::string kind;
    /// Empty if it is about the whole network.
    std::string layer;
    Message message;
    Message remedy;
    /// The stages that it is about, in the snapshot after `pass`.
    std::vector<StageId> stages;
    std::string pass;
    /// The nearest layers at which the network can be cut (--output) so that this one is left out.
    std::vector<std::string> cuts;
    /// What notes are ranked by: multiplications plus bytes moved, or milliseconds if a device measured them.
    double cost = 0;
    /// The outputs that leave out every layer which cannot be compiled, and keep all the rest.
    std::vector<std::string> wholeCut;
    /// An input that --scale may cure it at.
    std::string unscaledInput;
    /// Whether --rescale may cure it.
    bool rescalable = false;
};

/// All findings for the snapshots of one compilation, or for the one snapshot of a blob: errors first, then warnings,
/// then notes by falling cost.
std::vector<Finding> findingsOf(const std::vector<std::shared_ptr<const Snapshot>>& snapshots,
                                const std::map<StageId, double>& measuredMilliseconds = {});

std::string_view toString(Severity severity);

} // namespace stagescope
