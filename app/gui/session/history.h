#pragma once

#include "gui/session/item.h"
#include "gui/session/significance.h"

#include <QCoreApplication>

namespace stagescope::gui {

/// Reads what the passes recorded about stages and tensors.
class History {
    Q_DECLARE_TR_FUNCTIONS(History)
public:
    struct Event {
        int pass = 0;
        /// A stage or a tensor, of the snapshot after that pass unless it was removed.
        Item item;
        ChangeKind kind = ChangeKind::Changed;
        QString name;
        QString type;
        Message reason;
        /// These two are set by between() only. A tensor counts for the layer that writes it, or else reads it.
        Significance significance = Significance::Structure;
        std::string layer;
    };

    explicit History(const Snapshots& snapshots) : snapshots_(snapshots) {}

    /// The net difference between the snapshots after two passes, each item with the reason for which it was made, or
    /// else the last one recorded for it. The most significant come first, and what cannot be seen is left out.
    std::vector<Event> between(int first, int last) const;
    /// From the source layer that the item comes from to what it has become, as far as the passes have run.
    std::vector<Event> of(const Item& item, int pass) const;
    /// A line "what: old → new" for each fact about the item that differs between the two passes.
    QStringList differences(const Item& item, int first, int last) const;

private:
    std::optional<Event> eventOf(const Item& item, int pass) const;

    const Snapshots& snapshots_;
};

} // namespace stagescope::gui
