#pragma once

#include "graph/nodes.h"

namespace stagescope {

enum class ChangeKind { Added, Removed, Changed };

template <typename Id>
struct Change {
    Id id;
    ChangeKind kind;
    Shared<Cause> cause;
};

/// What one pass did, by rising id. Something that it both made and removed is not listed.
struct Changes {
    std::vector<Change<StageId>> stages;
    std::vector<Change<DataId>> data;

    bool empty() const { return stages.empty() && data.empty(); }
    int stageCount(ChangeKind kind) const;
    int dataCount(ChangeKind kind) const;
    /// Null if the pass left it alone.
    const Change<StageId>* find(StageId id) const;
    const Change<DataId>* find(DataId id) const;
};

} // namespace stagescope
