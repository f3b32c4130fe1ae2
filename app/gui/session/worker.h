#pragma once

#include "core/progress.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>

namespace stagescope::gui {

class Worker;

/// All the work that goes on off the UI thread.
class Activity : public QObject {
    Q_OBJECT
public:
    /// The busy worker whose progress is shown; null if all are idle.
    const Worker* foremost() const;
    bool busy() const { return foremost() != nullptr; }
    void cancelAll();
    /// Handles events until all work is done and has led to no more.
    void waitUntilIdle() const;

signals:
    void changed();
    /// For the user. Sent for failures that the job's owner does not handle.
    void failed(const QString& message);

private:
    friend class Worker;
    std::vector<Worker*> workers_;
};

/// Runs one job at a time on a thread of its own. A newer job cancels the one before it, whose result is dropped.
class Worker : public QObject {
    Q_OBJECT
public:
    /// What a job leaves for the UI thread to do.
    using Delivery = std::function<void()>;
    /// It must hold its own copies of what it reads.
    using Job = std::function<Delivery(const Progress&)>;
    using FailureHandler = std::function<void(const QString& message)>;

    explicit Worker(Activity& activity);
    ~Worker() override;

    void run(const QString& title, Job job, FailureHandler onFailure = {});
    /// Waits for the jobs before it instead of cancelling them.
    void enqueue(const QString& title, Job job, FailureHandler onFailure = {});
    void cancel();

    bool busy() const { return current_ != nullptr; }
    const QString& status() const { return status_; }
    /// Negative until the job says how far it is.
    double fraction() const { return fraction_; }

signals:
    void cancelled();

private:
    /// Stands for a job and those enqueued after it, and says whether they should stop.
    using Ticket = std::shared_ptr<std::atomic<bool>>;

    void execute(const Ticket& ticket, const Job& job, const FailureHandler& onFailure);
    void post(const Ticket& ticket, Delivery delivery);
    void show(const QString& status, double fraction);

    Activity& activity_;
    QThreadPool thread_;
    Ticket current_;
    int unfinished_ = 0;
    QString status_;
    double fraction_ = -1;
};

} // namespace stagescope::gui
