#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <algorithm>
#include <fstream>
#include <utility>

namespace stagescope::test {

/// The longest time for which the UI thread has not got round to a timer, in ms.
class StallWatch {
public:
    StallWatch() {
        ticks_.setTimerType(Qt::PreciseTimer);
        ticks_.callOnTimeout([this] { tick(); });
        ticks_.start(2);
        clock_.start();
    }
    double longest() const { return longest_; }
    /// The same less the time that the thread waited for a core, which a loaded machine lengthens.
    double longestOwn() const { return longestOwn_; }

private:
    static double waitedForCore() {
        double running = 0, waiting = 0;
        std::ifstream("/proc/thread-self/schedstat") >> running >> waiting;
        return waiting / 1e6;
    }

    void tick() {
        // A wait that ends between the two readings must count for the same tick in both.
        double waited = 0, now = 0;
        do {
            waited = waitedForCore();
            now = static_cast<double>(clock_.nsecsElapsed()) / 1e6;
        } while (waited != waitedForCore());
        const double stall = now - std::exchange(lastTick_, now);
        longest_ = std::max(longest_, stall);
        longestOwn_ = std::max(longestOwn_, stall - (waited - std::exchange(waited_, waited)));
    }

    QTimer ticks_;
    QElapsedTimer clock_;
    double lastTick_ = 0;
    double waited_ = waitedForCore();
    double longest_ = 0;
    double longestOwn_ = 0;
};

} // namespace stagescope::test
