#pragma once

#include "driver/comparing.h"
#include "gui/session/session.h"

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

    /// Runs the remaining passes first.
    void compare(bool onStick);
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
    static QString sourceName(const std::string& source);

signals:
    void changed();
    /// A new result has arrived.
    void finished();
    /// A comparison on a stick has ended, well or badly.
    void leftStick();
    void booted(const stagescope::BootEvent& event);
    void deviceReported(const stagescope::DeviceStatus& status);

private:
    DeviceHooks deviceHooks();
    void start();
    void conclude(std::shared_ptr<const Comparison> result, const QString& problem);
    void publish(std::shared_ptr<const Comparison> result, const QString& problem);

    Session& session_;
    bool waiting_ = false;
    bool onStick_ = false;
    std::shared_ptr<const Comparison> result_;
    QString problem_;
    std::unordered_map<StageId, const StageComparison*> byStage_;
    std::unordered_map<std::string_view, const StageComparison*> byLayer_;
    std::unordered_map<std::string_view, const StageComparison*> byTensor_;
    Worker worker_;
};

} // namespace stagescope::gui
