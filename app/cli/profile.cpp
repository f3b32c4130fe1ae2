#include "analysis/quantization.h"
#include "cli/console.h"
#include "cli/opened_file.h"
#include "common/messages.h"
#include "common/words.h"
#include "driver/gains.h"
#include "driver/optimizing.h"

#include <QCommandLineParser>
#include <QLocale>

namespace stagescope::cli {
namespace {

constexpr int kMostLayersPrinted = 15;

QString number(double value) {
    return QString::number(rounded(value), 'f', QLocale::FloatingPointShortest);
}

QString milliseconds(double microseconds) {
    return QString::number(microseconds / 1000, 'f', 3);
}

QString share(double microseconds, const Prediction& prediction) {
    return QString::number(prediction.deviceMs > 0 ? microseconds / prediction.deviceMs / 10 : 0, 'f', 1) + '%';
}

QStringList headingOf(const Profile& profile) {
    const Prediction& prediction = profile.prediction;
    QStringList lines{Cli::tr("Predicted throughput: %1 FPS (%2 to %3) in %n stream(s).", nullptr, prediction.streams)
                          .arg(number(prediction.fps), number(prediction.fpsLow), number(prediction.fpsHigh)),
                      Cli::tr("Predicted latency: %1 ms (%2 to %3) over USB 3, of which %4 ms on the device.")
                          .arg(number(prediction.latencyMs), number(prediction.latencyLowMs),
                               number(prediction.latencyHighMs), number(prediction.deviceMs))};
    if (const std::optional<MeasuredTimes>& measured = profile.measured; measured && measured->source == kCounterReport)
        lines << Cli::tr("Measured by OpenVINO's counters: %1 ms on the device.")
                     .arg(number(measured->microseconds / 1000));
    else if (measured)
        lines << Cli::tr("Measured on the %1: %2 ms.")
                     .arg(Words::source(measured->source), number(measured->microseconds / 1000));
    if (prediction.limitedByHost)
        lines << Cli::tr("USB and the host limit the throughput, not the device.");
    return lines << Cli::tr("Memory on the device: %1 MiB.")
                        .arg(number(static_cast<double>(profile.memoryBytes) / (1 << 20)));
}

void printCauses(const Prediction& prediction) {
    std::vector<QStringList> rows{{Cli::tr("predicted ms"), Cli::tr("share"), Cli::tr("cause")}};
    for (const auto& [cause, microseconds] : prediction.causes)
        rows.push_back({milliseconds(microseconds), share(microseconds, prediction), toQString(describe(cause))});
    printTable(rows);
}

void printLayers(const Profile& profile, bool all) {
    std::vector<LayerTime> layers = profile.prediction.layers;
    const auto measured = [&](const LayerTime& layer) {
        return profile.measured->layers.contains(layer.name) ? profile.measured->layers.at(layer.name) : -1;
    };
    if (profile.measured)
        std::ranges::stable_sort(layers, std::greater(), measured);
    const int hidden = all ? 0 : std::max(static_cast<int>(layers.size()) - kMostLayersPrinted, 0);
    layers.resize(layers.size() - hidden);

    std::vector<QStringList> rows{{Cli::tr("predicted ms"), Cli::tr("share"), Cli::tr("layer")}};
    if (profile.measured)
        rows[0].insert(2, Cli::tr("measured ms"));
    for (const LayerTime& layer : layers) {
        rows.push_back({milliseconds(layer.microseconds) + (layer.supported ? "" : " *"),
                        share(layer.microseconds, profile.prediction), text(layer.name)});
        if (profile.measured)
            rows.back().insert(2, measured(layer) >= 0 ? milliseconds(measured(layer)) : "-");
    }
    printTable(rows);
    if (hidden > 0)
        printLines({Cli::tr("Quicker layers: %1; --all lists them.").arg(hidden)});
    if (!std::ranges::all_of(layers, &LayerTime::supported))
        printLines({Cli::tr("* No measurement supports the price of one of its stages, which widens the range.")});
}

void printGains(const Gains& gains) {
    const auto mib = [](const Profile& each) { return number(static_cast<double>(each.movedBytes) / (1 << 20)); };
    QStringList lines{
        Cli::tr("Without --optimize: a predicted %1 FPS, so this is %2 times as fast.")
            .arg(number(gains.plain.prediction.fps), number(gains.speedup())),
        Cli::tr("Copy, Pad and Permute move %1 MiB instead of %2.").arg(mib(gains.optimized), mib(gains.plain))};
    if (const std::optional<MeasuredTimes>& measured = gains.plain.measured)
        lines << Cli::tr("Measured on the %1: %2 ms with --optimize, and %3 ms without.")
                     .arg(Words::source(measured->source), number(gains.optimized.measured->microseconds / 1000),
                          number(measured->microseconds / 1000));
    printLines(lines << QString());

    std::vector<QStringList> rows{{Cli::tr("plain ms"), Cli::tr("optimised ms"), Cli::tr("cause, as predicted")}};
    for (const TimePair<TimeCause>& cause : gains.causes)
        rows.push_back({milliseconds(cause.plain), milliseconds(cause.optimized), toQString(describe(cause.key))});
    printTable(rows);
    if (gains.passes.empty())
        return;
    printLines({QString()});
    rows = {{Cli::tr("predicted ms saved"), Cli::tr("layers"), Cli::tr("optimisation")}};
    for (const PassGain& gain : gains.passes)
        rows.push_back({milliseconds(gain.savedMicroseconds), QString::number(gain.layers), text(gain.pass)});
    printTable(rows);
}

void printChoices(const Choices& choices) {
    std::vector<QStringList> rows{{Cli::tr("layer"), Cli::tr("choices")}};
    for (const auto& [layer, knobs] : choices) {
        QStringList values;
        for (const auto& [knob, value] : knobs)
            values << text(knob) + '=' + QString::number(value);
        rows.push_back({text(layer), values.join(' ')});
    }
    printLines({QString()});
    printTable(rows);
}

void warnOfUnmatchedCounters(const Profile& profile, const QString& file) {
    if (const std::vector<Counter>& rest = profile.measured->unmatched; !rest.empty())
        printDiagnostic(Cli::tr("warning: rows of %1 that match no layer, or whose names are cut too short to tell: "
                                "%2, the first of them \"%3\"")
                            .arg(file, QString::number(rest.size()), text(rest.front().name)));
}

} // namespace

Status profileCommand(const Invocation& invocation) {
    const QCommandLineParser& parser = invocation.parser;
    // A project may name a target for its comparison, which is no reason to boot a stick here.
    const bool onDevice = invocation.given.contains("on") && invocation.options.target.name != "simulator";
    require<InputError>(!onDevice || !parser.isSet("counters"),
                        "measured times come from --on or from --counters, not from both");
    const Job job = compileFile(invocation, onDevice ? Purpose::Values : Purpose::Structure);
    if (job.failed())
        return reportFailure(job);

    const ProfileReport report = reportProfile(job, {onDevice, toPath(parser.value("counters"))}, consoleProgress());
    const Profile& profile = report.profile;
    if (!parser.value("counters").isEmpty())
        warnOfUnmatchedCounters(profile, parser.value("counters"));
    if (parser.isSet("json")) {
        printJson(toJson(report, job, parser.isSet("work")));
    } else {
        printLines(headingOf(profile) << QString());
        if (report.gains)
            printGains(*report.gains);
        else
            printCauses(profile.prediction);
        printLines({QString()});
        printLayers(profile, parser.isSet("all"));
        if (report.gains && parser.isSet("all"))
            printChoices(choicesOf(job.snapshots));
    }
    if (const std::vector<Finding> notes = optimizationNotes(job); notes.size() > 1)
        printDiagnostics(describe(notes.back()));
    if (const std::optional<Finding> imitation = imitationOf(job.snapshots))
        printDiagnostics(describe(*imitation));
    if (profile.tooLarge)
        printDiagnostics(describe(*profile.tooLarge));
    return profile.tooLarge && profile.tooLarge->severity == Severity::Error ? Status::Failed : Status::Fine;
}

} // namespace stagescope::cli
