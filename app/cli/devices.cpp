#include "cli/commands.h"
#include "cli/console.h"
#include "common/messages.h"
#include "common/plugins.h"
#include "common/terminal.h"
#include "common/words.h"
#include "driver/device_json.h"
#include "driver/targets.h"

#include <QCommandLineParser>

namespace stagescope::cli {
namespace {

constexpr std::int64_t kMebibyte = 1 << 20;

/// What `--boot` found out.
struct Trial {
    std::vector<BootEvent> timeline;
    DeviceStatus status;
};

Trial boot(const std::string& target, DeviceSettings settings) {
    Trial trial;
    // The steps are shown as they happen, because they matter most when a later one fails.
    settings.onBoot = [&trial](const BootEvent& event) {
        printDiagnostic(Cli::tr("%1 s  %2").arg(QString::number(event.seconds, 'f', 2), toQString(event.text)));
        trial.timeline.push_back(event);
    };
    trial.status = Plugins::installed().makeTarget(target, settings)->status(consoleProgress());
    return trial;
}

void printAsJson(const std::vector<DeviceInfo>& devices, const std::optional<Trial>& trial) {
    Json result{{"devices", toJson(devices)}};
    if (trial)
        result["booted"] = toJson(trial->status, trial->timeline);
    printJson(result);
}

void printStatus(const DeviceStatus& status) {
    QString heat =
        status.temperature ? Cli::tr("%1 °C").arg(*status.temperature, 0, 'f', 1) : Cli::tr("no temperature");
    if (status.throttling > 0)
        heat = Cli::tr("%1, so it slows itself down").arg(heat);
    printLines({QString(), Cli::tr("%1 (%2): %3 of %4 MiB in use, %5")
                               .arg(text(status.name), Words::source(status.source),
                                    QString::number(status.memoryUsed / kMebibyte),
                                    QString::number(status.memoryTotal / kMebibyte), heat)});
}

void printAsText(const std::vector<DeviceInfo>& devices, const std::optional<Trial>& trial) {
    if (devices.empty())
        return printLines({Cli::tr("No stick was found. To try without one: stagescope-virtual-stick -- COMMAND")});
    std::vector<QStringList> rows{{Cli::tr("Name"), Cli::tr("Kind"), Cli::tr("State")}};
    for (const DeviceInfo& device : devices)
        rows.push_back({text(device.name), Words::source(device.source), Words::of(device.state)});
    printTable(rows);
    for (const DeviceInfo& device : devices) {
        if (!device.problem.empty())
            printLines(QStringList(QString()) + linesOf(device.problem));
        if (!device.command.empty())
            printLines({"    " + text(device.command)});
    }
    if (trial)
        printStatus(trial->status);
}

} // namespace

Status devicesCommand(const Invocation& invocation) {
    const QCommandLineParser& parser = invocation.parser;
    const std::string target = deviceTargetOf(invocation.options.target);
    const DeviceSettings settings = deviceSettings(invocation.options.target);
    require<InputError>(parser.isSet("self-test") || !parser.isSet("o"), "-o has no effect without --self-test");
    if (parser.isSet("reset"))
        Plugins::installed().reset(target, {.device = parser.value("reset").toStdString()}, consoleProgress());
    if (parser.isSet("self-test"))
        return selfTestCommand(invocation);
    const std::optional<Trial> trial = parser.isSet("boot") ? std::optional(boot(target, settings)) : std::nullopt;
    (parser.isSet("json") ? printAsJson : printAsText)(Plugins::installed().devices(target, settings), trial);
    return Status::Fine;
}

} // namespace stagescope::cli
