#include "measurements.h"

#include "stall_watch.h"

#include "driver/checking.h"
#include "gui/driver.h"
#include "gui/view/graph_pane.h"
#include "support/figures.h"

#include <QElapsedTimer>

#include <algorithm>
#include <mutex>

namespace stagescope::test {
namespace {

constexpr int kJumpStride = 23;
constexpr int kJumps = 6;

double percentile95(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values.at(values.size() * 95 / 100);
}

/// From the start of `action` until `done` holds and the graph is painted.
double timeUntil(Driver& user, const std::function<void()>& action, const std::function<bool()>& done) {
    QElapsedTimer timer;
    timer.start();
    action();
    while (!done()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        require(user.window.problem().isEmpty(), "{0}", user.window.problem().toStdString());
    }
    user.view.repaint();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double timeOfWork(Driver& user, const std::function<void()>& action) {
    const double time = timeUntil(user, action, [&] { return !user.window.workspace().activity.busy(); });
    user.settle();
    return time;
}

/// Through every pass in turn, or `stride` passes at a time and round again. Before each, the window gets the time to
/// prepare the neighbouring passes, as it does while the user looks.
std::vector<double> stepTimes(Driver& user, int stride, int count) {
    const gui::DiagramPrefetcher& prefetcher = user.window.findChild<gui::GraphPane*>()->prefetcher();
    std::vector<double> steps;
    for (int step = 0; step < count; ++step) {
        while (prefetcher.busy())
            user.settle();
        const int pass = step * stride % user.session.passCount();
        steps.push_back(timeOfWork(user, [&] { user.session.goTo(pass); }));
        require(user.view.diagram()->snapshot == user.session.snapshots()[pass], "pass {0} was not drawn", pass);
    }
    return steps;
}

/// As with the key held down: each step follows the picture of the last at once, so that nothing is prepared.
std::vector<double> heldStepTimes(Driver& user) {
    std::vector<double> steps;
    for (int pass = 0; pass < user.session.passCount(); ++pass)
        steps.push_back(timeUntil(
            user, [&] { user.session.goTo(pass); },
            [&] { return user.view.diagram()->snapshot == user.session.snapshots()[pass]; }));
    user.settle();
    return steps;
}

double timeToOpenLargestLayer(Driver& user) {
    const auto& nodes = user.view.diagram()->nodes;
    const gui::Node largest = *std::max_element(
        nodes.begin(), nodes.end(), [](const auto& a, const auto& b) { return a.stages.size() < b.stages.size(); });
    return timeOfWork(user, [&] { emit user.view.toggleRequested(largest); });
}

std::vector<double> frameTimes(Driver& user) {
    constexpr std::size_t kPlaces = 15;
    std::vector<double> frames;
    const auto& nodes = user.view.diagram()->nodes;
    for (const double zoom : {1.0, 0.5, 0.35, 0.2, 0.02})
        for (std::size_t place = 0; place < kPlaces; ++place) {
            const QPointF point = nodes[place * nodes.size() / kPlaces].box.center();
            frames.push_back(timeOfWork(user, [&] { user.view.pin(point, user.view.rect().center(), zoom); }));
        }
    return frames;
}

/// Only the stalls count here.
void visitPanels(Driver& user) {
    const std::vector<StageRef> stages = user.session.graph().stages();
    user.session.select(stages[stages.size() / 2].id());
    for (const char* id : {"stages", "layout", "memory", "shaves", "profile", "findings", "changes"})
        user.panel(id);
    user.command("passes.previousChange");
}

void visitComparison(Driver& user) {
    user.command("passes.last");
    user.command("compare.simulator");
    for (const char* id : {"compare", "timeline", "tensor"})
        user.panel(id);
}

/// The longest that the passes or the search for findings go without asking whether they were cancelled.
double longestWaitForCancel(const Job& opened) {
    QElapsedTimer sinceAsked;
    qint64 longest = 0;
    std::mutex mutex;
    const Progress progress{[&] {
        const std::lock_guard lock(mutex);
        longest = std::max(longest, sinceAsked.restart());
        return false;
    }};
    Job job{opened.options, opened.model};
    sinceAsked.start();
    runPasses(job, progress);
    checkJob(job, nullptr, progress);
    progress.checkpoint();
    return static_cast<double>(longest);
}

} // namespace

QJsonObject measureUse(const std::filesystem::path& model) {
    Driver user(false);
    const StallWatch stalls;
    const double first = timeUntil(
        user, [&] { user.window.opener().launch({{model}}); }, [&] { return user.view.diagram() != nullptr; });
    QJsonObject figures{{"first", first},
                        {"passesLeft", user.session.passCount() - std::ssize(user.session.snapshots()) + 0.0}};
    figures["last"] = first + timeOfWork(user, [] {});
    require(!user.session.snapshot()->failure, "{0} does not compile", model.string());
    figures["stages"] = user.session.graph().stageCount();
    figures["held"] = percentile95(heldStepTimes(user));
    figures["step"] = percentile95(stepTimes(user, 1, user.session.passCount()));
    const std::vector<double> jumps = stepTimes(user, kJumpStride, kJumps);
    figures["jump"] = *std::max_element(jumps.begin(), jumps.end());
    timeOfWork(user, [&] { user.session.goTo(user.session.passCount() - 1); });
    figures["frame"] = percentile95(frameTimes(user));
    // From here on every layer and tile has a node of its own.
    user.command("view.fold");
    figures["flat"] = percentile95(heldStepTimes(user));
    figures["layer"] = timeToOpenLargestLayer(user);
    figures["frame"] = std::max(figures["frame"].toDouble(), percentile95(frameTimes(user)));
    visitPanels(user);
    figures["memory"] = memoryMiB("VmHWM");
    visitComparison(user);
    figures["stall"] = stalls.longest();
    figures["own"] = stalls.longestOwn();
    figures["cancel"] = longestWaitForCancel(user.comparer.job());
    return figures;
}

QJsonObject measureOpens(const std::filesystem::path& model, int opens) {
    constexpr int kSpan = 10;
    Driver user(false);
    std::vector<double> held;
    for (int open = 0; open < opens; ++open) {
        timeOfWork(user, [&] { user.window.opener().launch({{model}}); });
        held.push_back(memoryMiB("VmRSS"));
    }
    return {{"early", *std::max_element(held.begin(), held.begin() + kSpan)},
            {"late", *std::max_element(held.end() - kSpan, held.end())}};
}

} // namespace stagescope::test
