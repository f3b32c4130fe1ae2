#pragma once

#include "common/project/project.h"
#include "driver/comparing.h"
#include "gui/session/session.h"

#include <QFileSystemWatcher>
#include <unordered_map>

namespace stagescope::gui {

/// Compares the session's last pass with the reference, and with a stick on request, and keeps the result.
class Comparer : public QObject {
    Q_OBJECT
public:
    struct Settings : ComparisonOptions {
        InputOptions inputs;
        /// Which stick and firmware. The name does not count: compare() says whether a stick is used.
        TargetOptions device;

        static Settings of(const Options& options) { return {options.comparison, options.inputs, options.target}; }
    };

    Comparer(Session& session, Activity& activity);

    Settings settings;
    /// The session's job under these settings, on the simulator.
    Job job() const;

    /// To be called after `settings` were changed without comparing.
    void noticeSettings() { emit changed(); }

    /// Runs the remaining passes first. The last result is gone at once.
    void compare(bool onStick);
    void compareAgain() { compare(onStick_); }
    /// Whether the comparison that was last asked for takes a stick.
    bool usesStick() const { return onStick_; }
    bool wasCancelled() const { return cancelled_; }
    /// As job(), but under the settings that the result was found with.
    Job comparedJob() const;
    /// Whether there is a result, and other settings or changed files might give another.
    bool isStale() const;

    /// Of the last comparison of this model on a stick; its source is empty if there was none.
    const StickRecord& stickRecord() const { return record_; }
    /// For another model. The next result on the simulator gets the record's figures, if they are of the same run.
    void setStickRecord(const StickRecord& record);
    /// The date of the record that the result has its device's figures from; otherwise empty.
    QString recalledOn() const;
    /// Whether a stick differed or failed when this model last ran on one.
    bool stickDisagreed() const { return stickDisagreed_; }

    bool running() const { return waiting_ || worker_.busy(); }
    /// Why the last comparison gave no result; otherwise empty.
    const QString& problem() const { return problem_; }
    /// Null until there is one. Its stages are those of the session's last snapshot.
    const std::shared_ptr<const Comparison>& result() const { return result_; }

    /// The figures for a stage of any pass: its own, or else those of the compiled stage that gives its values.
    const StageComparison* rowFor(StageRef stage) const;
    bool isFirstBad(const StageComparison& row) const;
    /// Only if a device measured this very stage.
    std::optional<double> millisecondsOf(StageId stage) const;
    /// "stick" or "virtual stick", in the user's language; empty if no device took part.
    QString deviceName() const;

    /// The device's settings, with hooks that send booted() and deviceReported() from any thread.
    DeviceSettings deviceSettings();

    static QString toString(Blame fault);
    static QString toString(Health health);

signals:
    void changed();
    /// A new result has arrived.
    void finished();
    /// The record that was set is not of this compilation and input.
    void recordRefused();
    /// A comparison on a stick has ended, well or badly.
    void leftStick();
    void booted(const stagescope::BootEvent& event);
    void deviceReported(const stagescope::DeviceStatus& status);

private:
    DeviceHooks deviceHooks();
    void start();
    void noteCancelled();
    void watchFiles();
    void conclude(std::shared_ptr<const Comparison> result, const QString& problem);
    void publish(std::shared_ptr<const Comparison> result, const QString& problem);

    Session& session_;
    bool waiting_ = false;
    bool onStick_ = false;
    bool cancelled_ = false;
    Options compared_;
    /// On the files that the comparison read.
    QFileSystemWatcher watcher_;
    bool filesChanged_ = false;
    StickRecord record_;
    bool recalls_ = false;
    bool recalled_ = false;
    bool stickDisagreed_ = false;
    std::shared_ptr<const Comparison> result_;
    QString problem_;
    std::unordered_map<StageId, const StageComparison*> byStage_;
    std::unordered_map<std::string_view, const StageComparison*> byLayer_;
    std::unordered_map<std::string_view, const StageComparison*> byTensor_;
    Worker worker_;
};

} // namespace stagescope::gui
