// The usb target on libusb. The program starts itself again under the virtual stick, with two sticks and with the
// faults that strike once.
#include "connection.h"
#include "core/files.h"
#include "exec/simulator.h"
#include "protocol/firmware.h"
#include "support/branching_network.h"
#include "support/errors.h"
#include "support/paths.h"
#include "usb_target.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>

#include <unistd.h>

using namespace stagescope;
using namespace stagescope::test;
using namespace stagescope::usb;
namespace fs = std::filesystem;

namespace {

constexpr int kPatienceMilliseconds = 30'000;

QString states() {
    QStringList lines;
    for (const DeviceInfo& stick : listSticks())
        lines << QString::fromStdString(stick.name + " " + std::string(toString(stick.state)));
    return lines.join(", ");
}

} // namespace

class TargetTest : public QObject {
    Q_OBJECT
    const QTemporaryDir temporary;
    const fs::path folder = temporary.path().toStdString();
    const BranchingNetwork sample;
    const Program program{nullptr, sample.graph};
    const NamedTensors expected = simulate(sample.graph, sample.inputs);

    DeviceSettings settings(const std::string& stick, Dialect dialect = Dialect::Release2021_4_2) const {
        writeFile(folder / "made-up.mvcmd", madeUpFirmware(dialect));
        return {.device = stick, .firmware = folder / "made-up.mvcmd"};
    }

private slots:
    void init() { QTRY_COMPARE_WITH_TIMEOUT(states(), "1.1-ma2480 ready, 1.2-ma2480 ready", kPatienceMilliseconds); }

    void afterEachFaultTheNextRunWorks() {
        DeviceSettings hasty = settings("1.1-ma2480");
        hasty.timeoutSeconds = 3;
        const auto target = makeUsbTarget(hasty);
        const auto run = [&] { return target->run(program, {.inputs = sample.inputs}, {}); };
        for (const char* cause : {"out of memory", "unplugged", "hang"}) {
            const QString fault = complaint<DeviceError>(run);
            QVERIFY2(fault.contains(cause), qPrintable(fault));
        }
        QVERIFY(sameBits(run().outputs, expected));
    }

    void oneBootServesEveryRun() {
        DeviceSettings watched = settings("1.2", Dialect::Release2021_4);
        watched.log = folder / "usb.log";
        std::vector<BootEvent::Step> steps;
        DeviceStatus status;
        watched.onBoot = [&](const BootEvent& event) { steps.push_back(event.step); };
        watched.onStatus = [&](const DeviceStatus& latest) { status = latest; };
        const auto target = makeUsbTarget(watched);

        const RunResult result = target->run(program, {.inputs = sample.inputs, .repeat = 3}, {});
        QCOMPARE(result.source, "virtual stick");
        QCOMPARE(result.seconds.size(), 3U);
        QVERIFY(result.warnings.empty() && sameBits(result.outputs, expected));
        for (const StageRef stage : sample.graph.stages())
            QCOMPARE(result.stageMilliseconds.contains(stage.id()),
                     stage.category() != StageCategory::Special && !stage.host());
        QVERIFY(status.name == "1.2-ma2480" && status.memoryUsed > 0 && !status.temperature);
        QCOMPARE(states(), "1.1-ma2480 ready, 2.2- connected");
        QCOMPARE(target->status({}).memoryUsed, 0);

        using enum BootEvent::Step;
        QVERIFY(steps == (std::vector{Found, Uploaded, Gone, Back, LinkUp}));
        QFile log(watched.log);
        QVERIFY(log.open(QFile::ReadOnly));
        QCOMPARE(log.readAll().count("TRIGGER"), 3);
    }

    void everyStageIsReadFromTheStick() {
        std::map<std::string, Tensor> simulated, tapped;
        const auto into = [&](NamedTensors& tensors) {
            return RunRequest{.inputs = sample.inputs,
                              .onStageOutput = [&tensors](StageId, DataId data, const Tensor& values) {
                                  tensors[std::to_string(static_cast<int>(data))] = values;
                              }};
        };
        makeSimulator()->run(program, into(simulated), {});
        QVERIFY(makeUsbTarget(settings({}))->run(program, into(tapped), {}).warnings.empty());
        QVERIFY(!tapped.empty() && sameBits(tapped, simulated));
    }

    void cancellingAtAnyStepLeavesTheStickUsable() {
        for (const BootEvent::Step step :
             {BootEvent::Step::Found, BootEvent::Step::Uploaded, BootEvent::Step::Back, BootEvent::Step::LinkUp}) {
            DeviceSettings watched = settings("1.1");
            bool stop = false;
            watched.onBoot = [&](const BootEvent& event) { stop = stop || event.step == step; };
            const auto target = makeUsbTarget(watched);
            QVERIFY(!complaint<Cancelled>([&] { target->status({.cancelled = [&] { return stop; }}); }).isEmpty());
            QVERIFY(sameBits(target->run(program, {.inputs = sample.inputs}, {}).outputs, expected));
        }
    }

    void aStickThatWasLeftBootedIsNamedAndReset() {
        for (const Dialect dialect : {Dialect::Release2021_4, Dialect::Release2021_4_2}) {
            {
                Handle handle(Bus().sticks().at(0));
                handle.claim();
                handle.upload(madeUpFirmware(dialect), {});
            }
            QTRY_COMPARE_WITH_TIMEOUT(states(), "1.2-ma2480 ready, 2.1- left-booted", kPatienceMilliseconds);
            QCOMPARE(listSticks().at(1).command, "stagescope-cli devices --reset 2.1-");
            {
                Handle other(Bus().sticks().at(1));
                other.claim();
                QVERIFY(listSticks().at(1).state == DeviceState::InUse);
                QVERIFY(complaint<DeviceError>([] { resetStick("2.1-", {}); }).contains("in use by another program"));
            }
            resetStick("2.1-", {});
            QCOMPARE(states(), "1.1-ma2480 ready, 1.2-ma2480 ready");
        }
    }
};

int main(int argc, char** argv) {
    if (!qEnvironmentVariableIsSet("UMOCKDEV_DIR")) {
        const fs::path stick = binaryDir() / "bin/stagescope-virtual-stick";
        std::vector<const char*> command{stick.c_str(),    "--sticks=2",   "--fault=out-of-memory",
                                         "--fault=unplug", "--fault=hang", "--"};
        command.insert(command.end(), argv, argv + argc + 1);
        return execv(command[0], const_cast<char**>(command.data()));
    }
    const QCoreApplication application(argc, argv);
    TargetTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "target_test.moc"
