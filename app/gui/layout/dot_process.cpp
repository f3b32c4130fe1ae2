#include "gui/layout/dot_process.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QScopeGuard>
#include <QThread>

#include <charconv>

namespace stagescope::gui {
namespace {

constexpr int kPollMilliseconds = 10;
/// Graphviz leaks a little on each layout.
constexpr int kRequestsPerProcess = 500;

std::optional<Layout> decode(const QByteArray& reply, const LayoutProblem& problem) {
    const char* next = reply.constBegin();
    bool complete = true;
    const auto number = [&] {
        double value = 0;
        const auto [end, error] = std::from_chars(next, reply.constEnd(), value);
        complete = complete && error == std::errc();
        next = end == reply.constEnd() ? end : end + 1;
        return value;
    };
    Layout layout;
    layout.size = QSizeF{number(), number()};
    for (std::size_t box = 0; box < problem.boxes.size(); ++box)
        layout.centres.push_back({number(), number()});
    layout.routes.resize(problem.arrows.size());
    for (QPolygonF& route : layout.routes)
        for (int count = static_cast<int>(number()); count > 0 && complete; --count)
            route << QPointF{number(), number()};
    return complete ? std::optional(std::move(layout)) : std::nullopt;
}

} // namespace

DotProcess::DotProcess() {
    process_.moveToThread(nullptr);
}

DotProcess::~DotProcess() {
    process_.moveToThread(QThread::currentThread());
    stop();
}

QByteArray DotProcess::encode(const LayoutProblem& problem) {
    QByteArray request;
    const auto writeOne = [&](auto number) {
        char digits[24];
        request.append(digits, std::to_chars(digits, std::end(digits), number).ptr - digits).append(' ');
    };
    const auto write = [&](auto... numbers) { (writeOne(numbers), ...); };
    write(problem.rankGap, problem.nodeGap, problem.boxes.size(), problem.arrows.size());
    for (const auto& box : problem.boxes)
        write(box.width, box.height, static_cast<int>(box.pin));
    for (const auto arrow : problem.arrows)
        write(arrow.tail, arrow.head);
    return request + '\n';
}

std::optional<Layout> DotProcess::layOut(const LayoutProblem& problem, std::chrono::milliseconds patience,
                                         const Progress& progress) {
    process_.moveToThread(QThread::currentThread());
    bool answered = false;
    const auto release = qScopeGuard([&] {
        // A late reply would be taken for that of the next request.
        if (!answered || ++requests_ % kRequestsPerProcess == 0)
            stop();
        process_.moveToThread(nullptr);
    });
    start();
    process_.write(encode(problem));
    for (const QDeadlineTimer deadline(patience); !process_.canReadLine();
         process_.waitForReadyRead(kPollMilliseconds)) {
        progress.checkpoint();
        if (deadline.hasExpired() || process_.state() == QProcess::NotRunning)
            return std::nullopt;
    }
    answered = true;
    return decode(process_.readLine(), problem);
}

void DotProcess::start() {
    if (process_.state() != QProcess::NotRunning)
        return;
    const QString helper = QCoreApplication::applicationDirPath() + "/../lib/stagescope/stagescope-layout";
    process_.setStandardErrorFile(QProcess::nullDevice());
    process_.start(helper, {});
    require<Error>(process_.waitForStarted(), "the layout helper {0} could not be started", helper.toStdString());
}

void DotProcess::stop() {
    process_.kill();
    process_.waitForFinished();
}

} // namespace stagescope::gui
