#include "gui/session/worker.h"

#include "gui/session/wording.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QTimer>

#include <algorithm>
#include <utility>

namespace stagescope::gui {
namespace {

constexpr int kReportIntervalMilliseconds = 40;

} // namespace

const Worker* Activity::foremost() const {
    const auto found = std::find_if(workers_.begin(), workers_.end(), std::mem_fn(&Worker::busy));
    return found != workers_.end() ? *found : nullptr;
}

void Activity::cancelAll() {
    for (Worker* worker : workers_)
        worker->cancel();
}

void Activity::waitUntilIdle() const {
    // A result makes panels refresh in the next round of events, and they may start more work in the round after.
    constexpr int kQuietRounds = 3;
    QEventLoop loop;
    QTimer ticks;
    int quiet = 0;
    ticks.callOnTimeout([&] {
        quiet = busy() ? 0 : quiet + 1;
        if (quiet == kQuietRounds)
            loop.quit();
    });
    ticks.start(2);
    loop.exec();
}

Worker::Worker(Activity& activity) : activity_(activity) {
    thread_.setMaxThreadCount(1);
    activity_.workers_.push_back(this);
}

Worker::~Worker() {
    std::erase(activity_.workers_, this);
    if (current_) {
        *current_ = true;
        emit activity_.changed();
    }
    thread_.waitForDone();
}

void Worker::run(const QString& title, Job job, FailureHandler onFailure) {
    if (current_)
        *std::exchange(current_, nullptr) = true;
    enqueue(title, std::move(job), std::move(onFailure));
}

void Worker::enqueue(const QString& title, Job job, FailureHandler onFailure) {
    if (!current_) {
        current_ = std::make_shared<std::atomic<bool>>(false);
        unfinished_ = 0;
    }
    ++unfinished_;
    if (!onFailure)
        onFailure = [this](const QString& message) { emit activity_.failed(message); };
    thread_.start([this, ticket = current_, job = std::move(job), onFailure = std::move(onFailure)] {
        execute(ticket, job, onFailure);
    });
    show(title, -1);
}

void Worker::cancel() {
    if (!current_)
        return;
    *std::exchange(current_, nullptr) = true;
    emit cancelled();
    emit activity_.changed();
}

void Worker::execute(const Ticket& ticket, const Job& job, const FailureHandler& onFailure) {
    QDeadlineTimer nextReport(0);
    const auto report = [&](double fraction, const Message& activity) {
        if (!nextReport.hasExpired())
            return;
        nextReport.setRemainingTime(kReportIntervalMilliseconds);
        post(ticket, [this, fraction, activity] { show(sentence(activity), fraction); });
    };
    const Progress progress{[&] { return ticket->load(); }, report};
    Delivery delivery;
    try {
        progress.checkpoint();
        delivery = job(progress);
    } catch (const Error& error) {
        delivery = [onFailure, message = error.message()] { onFailure(sentence(message)); };
    } catch (const std::exception& error) {
        delivery = [onFailure, message = qs(error.what())] { onFailure(message); };
    }
    post(ticket, [this, delivery = std::move(delivery)] {
        if (--unfinished_ == 0)
            current_ = nullptr;
        delivery();
        emit activity_.changed();
    });
}

void Worker::post(const Ticket& ticket, Delivery delivery) {
    QMetaObject::invokeMethod(
        this,
        [this, ticket, delivery = std::move(delivery)] {
            if (ticket == current_)
                delivery();
        },
        Qt::QueuedConnection);
}

void Worker::show(const QString& status, double fraction) {
    status_ = status;
    fraction_ = fraction;
    emit activity_.changed();
}

} // namespace stagescope::gui
