#include "measurements.h"
#include "stall_watch.h"

#include "exec/packets.h"
#include "gui/driver.h"
#include "gui/window/document.h"
#include "gui/window/file_menu.h"

#include <QJsonArray>
#include <QSpinBox>

namespace stagescope::test {
namespace {

/// From the start of `action` until `done` holds, or without it until all work is done.
QJsonObject measure(Driver& user, const char* name, const std::function<void()>& action,
                    const std::function<bool()>& done = {}) {
    const gui::Activity& activity = user.window.workspace().activity;
    const StallWatch stalls;
    QElapsedTimer timer;
    timer.start();
    QElapsedTimer sinceNews = timer;
    qint64 silence = 0;
    const QObject listener;
    QObject::connect(&activity, &gui::Activity::changed, &listener,
                     [&] { silence = std::max(silence, sinceNews.restart()); });
    action();
    while (done && !done() && user.window.problem().isEmpty())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    if (!done)
        user.settle();
    require(user.window.problem().isEmpty(), "{0}: {1}", name, user.window.problem().toStdString());
    return {{"name", name},
            {"time", timer.elapsed()},
            {"stall", stalls.longest()},
            {"own", stalls.longestOwn()},
            {"silence", silence}};
}

} // namespace

QJsonObject measureJobs(const std::filesystem::path& model) {
    Driver user(false);
    QJsonArray jobs;
    const auto add = [&](const char* name, const std::function<void()>& action) {
        jobs << measure(user, name, action);
    };
    gui::FileMenu& files = *user.window.findChild<gui::FileMenu*>();
    const auto scratch = [&](const char* name) { return QString((user.folder() / name).c_str()); };

    jobs << measure(
        user, "open", [&] { user.window.opener().launch({{model}}); },
        [&] {
            return user.session.finished() && user.view.diagram() &&
                   user.view.diagram()->snapshot == user.session.snapshots().back();
        });
    add("check", [&] { user.panel("findings"); });
    add("profile", [&] { user.panel("timeline"); });
    add("compare", [&] {
        user.command("compare.simulator");
        require(user.comparer.result() != nullptr, "{0}", user.comparer.problem().toStdString());
        user.panel("compare");
    });
    add("show the output", [&] {
        user.session.select(networkPorts(user.session.graph(), DataUsage::Output).at(0).id());
        require(user.panel("tensor").hint().isEmpty(), "{0}", user.window.panel("tensor").hint().toStdString());
        user.window.panel("tensor").findChild<QSpinBox*>()->stepUp();
    });
    add("sweep", [&] {
        user.clickButton(user.panel("sweep"), "Sweep");
        require(user.window.panel("sweep").hint().isEmpty(), "the sweep gave no result");
    });
    add("export a blob", [&] { files.exportBlob(scratch("model.blob")); });
    add("export the graph", [&] { files.exportPicture(scratch("graph.png")); });
    add("export the report", [&] { files.exportReport(scratch("report.html")); });
    add("save", [&] { user.window.document().saveTo(user.folder() / "model.stagescope"); });
    add("optimise", [&] { user.command("passes.optimize"); });
    return {{"jobs", jobs}};
}

} // namespace stagescope::test
