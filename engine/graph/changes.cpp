#include "graph/changes.h"

#include <algorithm>

namespace stagescope {
namespace {

template <typename Id>
int countOf(const std::vector<Change<Id>>& changes, ChangeKind kind) {
    return static_cast<int>(std::ranges::count(changes, kind, &Change<Id>::kind));
}

template <typename Id>
const Change<Id>* changeOf(const std::vector<Change<Id>>& changes, Id id) {
    const auto found = std::ranges::lower_bound(changes, id, {}, &Change<Id>::id);
    return found != changes.end() && found->id == id ? &*found : nullptr;
}

} // namespace

int Changes::stageCount(ChangeKind kind) const {
    return countOf(stages, kind);
}

int Changes::dataCount(ChangeKind kind) const {
    return countOf(data, kind);
}

const Change<StageId>* Changes::find(StageId id) const {
    return changeOf(stages, id);
}

const Change<DataId>* Changes::find(DataId id) const {
    return changeOf(data, id);
}

} // namespace stagescope
