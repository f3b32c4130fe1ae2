#pragma once

#include "core/error.h"

#include <functional>

namespace stagescope {

/// How long work tells its caller where it is, and learns that it should stop. Both hooks are optional.
struct Progress {
    std::function<bool()> cancelled;
    std::function<void(double fraction, const Message& activity)> changed;

    /// Throws Cancelled if the caller has asked to stop.
    void checkpoint() const {
        if (cancelled && cancelled())
            throw Cancelled();
    }

    void report(double fraction, const Message& activity) const {
        checkpoint();
        if (changed)
            changed(fraction, activity);
    }
};

} // namespace stagescope
