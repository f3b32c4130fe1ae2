#include "cli/console.h"

#include "common/messages.h"
#include "common/terminal.h"
#include "core/input_guard.h"
#include "driver/json.h"

#include <QRegularExpression>

#include <csignal>
#include <cstdio>
#include <unistd.h>

namespace stagescope::cli {
namespace {

volatile std::sig_atomic_t interrupted = 0;
QString shownProgress;

void onInterrupt(int signal) {
    interrupted = 1;
    std::signal(signal, SIG_DFL);
}

void showProgress(const QString& line) {
    if (line != shownProgress)
        std::fprintf(stderr, "\r\033[K%s", printable(oneLine(line)).constData());
    shownProgress = line;
}

/// Chinese and Japanese characters take two cells of a terminal.
qsizetype cellsOf(const QString& text) {
    static const QRegularExpression kWide(R"([\x{2e80}-\x{d7a3}\x{ff01}-\x{ff60}])");
    return text.size() + text.count(kWide);
}

QByteArray printableLines(const QStringList& lines) {
    QByteArray bytes;
    for (const QString& line : lines)
        bytes += printable(oneLine(line)) + '\n';
    return bytes;
}

void write(const QByteArray& bytes) {
    showProgress({});
    std::fwrite(bytes.data(), 1, bytes.size(), stdout);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        throw InputError(msg("cannot write to standard output: {0}", std::strerror(errno)));
}

} // namespace

void printLines(const QStringList& lines) {
    write(printableLines(lines));
}

void print(const QString& text) {
    write(printable(text));
}

void printJson(const Json& json) {
    write(QByteArray::fromStdString(toText(json)));
}

void printTable(const std::vector<QStringList>& rows) {
    constexpr qsizetype kWidestColumn = 64;
    std::map<qsizetype, qsizetype> widths;
    for (const QStringList& row : rows)
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::min(std::max(widths[column], cellsOf(row[column])), kWidestColumn);
    QStringList table;
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += row[column] + QString(" ").repeated(widths[column] - cellsOf(row[column])) + "  ";
        while (line.endsWith(' '))
            line.chop(1);
        table << line;
    }
    printLines(table);
}

void expectOutputFree(const std::filesystem::path& output, bool printsResult) {
    if (output != "-")
        return noteOutput(output);
    require<InputError>(!printsResult, "-o - and --json cannot both have standard output");
    require<InputError>(isatty(STDOUT_FILENO) == 0,
                        "-o - would write binary data to the terminal; send it on with | or >");
}

void printDiagnostic(const QString& line) {
    printDiagnostics({line});
}

void printDiagnostics(const QStringList& lines) {
    showProgress({});
    std::fputs(printableLines(lines).constData(), stderr);
}

void printError(const Message& message) {
    printDiagnostics(linesOf(message, Cli::tr("error: %1")));
}

const Progress& consoleProgress() {
    static const Progress progress = [] {
        std::signal(SIGINT, onInterrupt);
        std::signal(SIGTERM, onInterrupt);
        Progress hooks{.cancelled = [] { return interrupted != 0; }};
        if (isatty(STDERR_FILENO) != 0)
            hooks.changed = [](double fraction, const Message& activity) {
                showProgress((fraction < 0 ? "" : QString("%1% ").arg(qRound(fraction * 100), 3)) +
                             toQString(activity));
            };
        return hooks;
    }();
    return progress;
}

QString text(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

} // namespace stagescope::cli
