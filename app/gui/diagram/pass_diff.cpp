#include "gui/diagram/pass_diff.h"

#include "gui/session/history.h"
#include "gui/session/wording.h"
#include <algorithm>

namespace stagescope::gui {

PassDiff::PassDiff(Snapshots snapshots, int first, int last)
    : snapshots_(std::move(snapshots)), first_(first), last_(last) {
    for (const History::Event& event : History(snapshots_).between(first, last)) {
        if (event.significance >= Significance::Address)
            continue;
        const Changes& recorded = snapshots_[event.pass]->changes;
        if (const auto* stage = std::get_if<StageId>(&event.item))
            changes_.stages.push_back({*stage, event.kind, recorded.find(*stage)->cause});
        else if (const auto* data = std::get_if<DataId>(&event.item))
            changes_.data.push_back({*data, event.kind, recorded.find(*data)->cause});
    }
    std::ranges::sort(changes_.stages, {}, &Change<StageId>::id);
    std::ranges::sort(changes_.data, {}, &Change<DataId>::id);
}

QString PassDiff::reasonFor(const Item& item) const {
    const auto describe = [&](const auto* change) {
        if (change == nullptr)
            return QString();
        const QString reason = sentence(change->cause->reason);
        return last_ - first_ > 1 ? qs(change->cause->pass) + ": " + reason : reason;
    };
    if (const auto* stage = std::get_if<StageId>(&item))
        return describe(changes_.find(*stage));
    const auto* data = std::get_if<DataId>(&item);
    return data != nullptr ? describe(changes_.find(*data)) : QString();
}

QStringList PassDiff::valuesOf(const Item& item) const {
    return History(snapshots_).differences(item, first_, last_);
}

} // namespace stagescope::gui
