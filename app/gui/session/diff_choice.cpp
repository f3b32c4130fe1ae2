#include "gui/session/diff_choice.h"

#include "gui/session/wording.h"

#include <algorithm>
#include <utility>

namespace stagescope::gui {

DiffChoice::DiffChoice(Session& session, Activity& activity) : session_(session), activity_(activity) {
    connect(&session_, &Session::opened, this, &DiffChoice::reachBase, Qt::QueuedConnection);
    connect(&session_, &Session::compiled, this, [this] {
        const int base = session_.passIndex(base_);
        const int before = std::exchange(passesRun_, static_cast<int>(session_.snapshots().size()));
        if (before <= base && base < passesRun_)
            emit changed();
    });
}

void DiffChoice::setBase(const std::string& pass) {
    base_ = pass;
    reachBase();
    emit changed();
}

void DiffChoice::setShown(Shown shown) {
    if (std::exchange(shown_, shown) != shown)
        emit changed();
}

void DiffChoice::reachBase() {
    if (base_.empty() || !session_.isOpen())
        return;
    if (const int base = session_.passIndex(base_); base >= std::ssize(session_.snapshots())) {
        session_.compileAll();
    } else if (base < 0) {
        emit activity_.failed(tr("There is no pass %1 to show the difference from.").arg(qs(std::exchange(base_, {}))));
        emit changed();
    }
}

std::optional<DiffChoice::Range> DiffChoice::range() const {
    const int pass = session_.pass();
    const int base = base_.empty() ? pass - 1 : session_.passIndex(base_);
    if (pass < 0 || base >= std::ssize(session_.snapshots()))
        return std::nullopt;
    return Range{std::min(base, pass), std::max(base, pass)};
}

} // namespace stagescope::gui
