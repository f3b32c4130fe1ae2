// `capture`, its script against a stand-in for DepthAI, and `compare --captured`.
#include "blob/reader.h"
#include "core/files.h"
#include "driver/json.h"
#include "exec/packets.h"
#include "exec/simulator.h"
#include "support/cli.h"
#include "support/ir_builder.h"
#include "support/paths.h"
#include "support/process.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

#include <cstdio>

using namespace stagescope;
using namespace stagescope::test;
namespace fs = std::filesystem;

namespace {

/// The stand-in's camera. Given a blob it prints the ports; given two packets more, it makes the second of the first.
/// With CAMERA_BREAKS, the stages of that type leave their first value wrong.
int actAsCamera(std::span<char*> files) {
    const Graph graph = readBlob(readFile(files[0]), files[0]);
    if (files.size() == 3) {
        const auto harm = [broken = qEnvironmentVariable("CAMERA_BREAKS").toStdString()](const KernelCall& call, int) {
            if (call.stage.typeName() != broken)
                return;
            Tensor values = call.outputs[0].load().clone();
            values.values<float>()[0] = 100;
            call.outputs[0].store(values);
        };
        writeFile(files[2], simulatePacket(graph, readFile(files[1]).values<std::byte>(), {.afterStage = harm}));
        return 0;
    }
    Json ports{{"input_bytes", graph.info().memory->input}};
    for (const DataUsage usage : {DataUsage::Input, DataUsage::Output})
        for (const DataRef port : networkPorts(graph, usage))
            ports[usage == DataUsage::Input ? "inputs" : "outputs"][port->name] = port->placement.packetOffset;
    return std::puts(toText(ports).c_str()) < 0 ? 1 : 0;
}

int stagesWithoutDeviceFigures(const Outcome& outcome) {
    int count = 0;
    for (const auto& stage : outcome["stages"].toArray())
        count += stage.toObject()["device"].isObject() ? 0 : 1;
    return count;
}

} // namespace

class CaptureTest : public QObject {
    Q_OBJECT

    QTemporaryDir temporary_;
    const fs::path folder_ = temporary_.path().toStdString();

    Outcome cli(const QString& line) const { return runCli(line, temporary_.path()); }

    /// With -S, Python finds no installed package, so it can never be the real DepthAI that searches for cameras.
    Outcome script(const QString& version, const QStringList& environment = {}, const QStringList& flags = {}) const {
        return runProgram(QStringList{"python3", "-S", "-B", "taps/capture.py"} + flags, temporary_.path(),
                          QStringList{"PYTHONPATH=" + QString::fromStdString(sourceDir() / "tests/depthai/stand_in"),
                                      "STAND_IN_CAMERA=" + QCoreApplication::applicationFilePath(),
                                      "STAND_IN_VERSION=" + version} +
                              environment);
    }

    Outcome compared() const { return cli("compare model.xml --for oak --captured taps --json"); }

    /// It has stages enough for two groups of taps, and names that would be code in a script.
    void capture(bool hasTwoInputs = false) const {
        IrBuilder net;
        IrBuilder::Value value = net.input("in\"'''\\put", {1, 3, 8, 8}).convolution("conv", 8, 3);
        if (hasTwoInputs)
            value = value.add("sum", net.input("more", {1, 8, 8, 8}));
        value = value.then("Tanh", "tanh");
        for (int index = 0; index < 50; ++index)
            value = value.then("Sigmoid", "squash" + std::to_string(index));
        value.reshape("\"); exit(9) # {x} é", {1, 2, 4, 8, 8}).output();
        net.write(folder_);
        fs::remove_all(folder_ / "taps");
        const Outcome outcome = cli("capture model.xml --for oak -o taps");
        QVERIFY2(outcome.status == 0 && outcome.err.contains("3 blobs"), qPrintable(outcome.err));
    }

private slots:
    void everyStageComesBack_data() {
        QTest::addColumn<QString>("version");
        QTest::addColumn<bool>("hasTwoInputs");
        for (const char* version : {"2.32.0", "3.4.0"})
            for (const bool hasTwoInputs : {false, true})
                QTest::addRow("%s, %d inputs", version, hasTwoInputs ? 2 : 1) << version << hasTwoInputs;
    }

    void everyStageComesBack() {
        QFETCH(QString, version);
        QFETCH(bool, hasTwoInputs);
        capture(hasTwoInputs);
        const Outcome ran = script(version, {}, {"--device", "stand-in"});
        QVERIFY2(ran.status == 0 && ran.out.contains("camera stand-in"), qPrintable(ran.err));
        const Outcome outcome = compared();
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err + outcome.out));
        QCOMPARE(outcome["device"].toString(), "camera");
        QVERIFY(outcome["stages"].toArray().size() > 50);
        for (const auto& stage : outcome["stages"].toArray())
            QCOMPARE(stage.toObject().value("device")["error"].toDouble(-1), 0.0);
    }

    void aWrongStageIsFound() {
        IrBuilder net;
        net.input("data", {1, 3, 8, 8})
            .then("Sigmoid", "first")
            .then("Tanh", "second")
            .convolution("third", 8, 3)
            .output();
        net.write(folder_);
        QCOMPARE(cli("capture model.xml --for oak -o taps").status, 0);
        QCOMPARE(script("3.4.0", {"CAMERA_BREAKS=Tanh"}).status, 0);
        const Outcome outcome = compared();
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome["first_bad"]["cause"].toString() + ' ' + outcome["first_bad"]["layer"].toString(),
                 "device second");
    }

    void theScriptGoesOnWhereItStopped() {
        capture();
        QVERIFY(compared().err.contains("no results yet"));
        QVERIFY(script("3.4.0", {"STAND_IN_FAULT=mute"}, {"--timeout", "0.05"}).err.contains("no result within"));
        QCOMPARE(script("2.32.0", {"STAND_IN_FAULT=refuse"}).status, 1);
        const Outcome partial = compared();
        const int missing = stagesWithoutDeviceFigures(partial);
        QVERIFY(partial.out.contains("is missing") && missing > 0 && missing < 20);
        QCOMPARE(script("2.32.0").out.count("Blob "), 1);
        QCOMPARE(stagesWithoutDeviceFigures(compared()), 0);
    }

    void resultsOfAnotherRunAreNotTaken() {
        capture();
        QCOMPARE(script("3.4.0", {"STAND_IN_FAULT=mangle"}).status, 0);
        QVERIFY(compared().out.contains("other inputs than it was sent"));
        QVERIFY(cli("compare model.xml --for oak --shaves 4 --captured taps").err.contains("another blob"));
        QVERIFY(cli("compare model.xml --for oak --captured .").err.contains("not a folder that capture has written"));
        QVERIFY(cli("capture model.xml -o .").err.contains("something other"));
        for (const fs::path& result : fs::directory_iterator(folder_ / "taps/results"))
            fs::resize_file(result, 10);
        QVERIFY(compared().err.contains("damaged"));
        QCOMPARE(cli("capture model.xml --for oak --seed 5 -o taps").status, 0);
        QVERIFY(compared().err.contains("no results yet"));
    }
};

int main(int argc, char** argv) {
    if (argc > 2 && std::string_view(argv[1]) == "--camera")
        return actAsCamera(std::span(argv, argc).subspan(2));
    const QCoreApplication application(argc, argv);
    CaptureTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "capture_test.moc"
