#pragma once

#include "analysis/remedy.h"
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
    /// Advice for what the options cannot do, such as a change to the model. It may be empty.
    Message remedy;
    /// The stages that it is about, in the snapshot after `pass`.
    std::vector<StageId> stages;
    std::string pass;
    /// The nearest layers at which the network can be cut (--output) so that this one is left out.
    std::vector<std::string> cuts;
    /// What it adds to one inference, as predicted, or as a device measured it. Notes are ranked by it.
    double milliseconds = 0;
    bool isMeasured = false;
    Remedies remedies;
    /// Findings of one kind that give the same cause become one. If this is empty, the finding stays alone.
    std::string cause;
    /// The layers of the findings that were merged into this one, apart from `layer`.
    std::vector<std::string> otherLayers;

    std::size_t count() const { return 1 + otherLayers.size(); }
};

/// All findings for the snapshots of one compilation, or for the one snapshot of a blob: errors first, then warnings,
/// then notes by falling time.
std::vector<Finding> findingsOf(const std::vector<std::shared_ptr<const Snapshot>>& snapshots,
                                const std::map<StageId, double>& measuredMilliseconds = {});

/// Findings of one kind, cause and pass become the first of them, with the others' layers, stages and time.
std::vector<Finding> mergedByCause(std::vector<Finding> findings);

std::string_view toString(Severity severity);

} // namespace stagescope
