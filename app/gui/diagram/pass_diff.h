#pragma once

#include "gui/session/item.h"

#include <QStringList>

namespace stagescope::gui {

/// The net difference between the snapshots after two passes. What came and went in between is not part of it,
/// nor are addresses.
class PassDiff {
public:
    /// `first` is at most `last`.
    PassDiff(Snapshots snapshots, int first, int last);

    int first() const { return first_; }
    const Graph& before() const { return snapshots_[first_]->graph; }
    const std::shared_ptr<const Snapshot>& after() const { return snapshots_[last_]; }
    const Changes& changes() const { return changes_; }

    /// The pass that made, changed or removed a stage or tensor, and the reason that it recorded. Empty if none did.
    QString reasonFor(const Item& item) const;
    /// A line "what: old → new" for each fact about it that differs.
    QStringList valuesOf(const Item& item) const;

private:
    Snapshots snapshots_;
    int first_;
    int last_;
    Changes changes_;
};

} // namespace stagescope::gui
