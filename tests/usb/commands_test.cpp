// The programs as users start them, under the virtual stick.
#include "blob/stamp.h"
#include "blob/writer.h"
#include "core/files.h"
#include "core/npy.h"
#include "exec/packets.h"
#include "protocol/firmware.h"
#include "support/branching_network.h"
#include "support/tensors.h"
#include "usb/under_stick.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using namespace stagescope;
using namespace stagescope::test;

class CommandsTest : public QObject {
    Q_OBJECT
    const QTemporaryDir folder;
    const BranchingNetwork sample;
    const QString model = sample.net.write(folder.path().toStdString()).c_str();
    const QString firmware = folder.filePath("made-up.mvcmd");
    const QString cli = program("stagescope-cli");

    Finished compare(const QStringList& stickOptions, const QStringList& more = {}) const {
        return underStick(stickOptions,
                          QStringList{cli, "compare", model, "--on", "usb", "--json", "--firmware", firmware} + more);
    }

private slots:
    void initTestCase() { writeFile(firmware.toStdString(), usb::madeUpFirmware(usb::Dialect::Release2021_4_2)); }

    void theLauncherGivesBackTheCommandsStatus() {
        QCOMPARE(underStick({}, {"sh", "-c", "exit 7"}).status, 7);
        QCOMPARE(underStick({}, {"sh", "-c", "kill -TERM $$"}).status, 143);
        QCOMPARE(underStick({}, {folder.filePath("absent")}).status, 127);
        QCOMPARE(underStick({}, {}).status, 2);
        const Finished unknown = underStick({"--fault", "wrong-type=SoftMux"}, {"true"});
        QVERIFY(unknown.status == 2 && unknown.errors.contains("SoftMax"));
        const Finished where = underStick({}, {"sh", "-c", "printf %s \"$UMOCKDEV_DIR\""});
        QVERIFY(!where.output.isEmpty() && !QFile::exists(where.output));
    }

    void neitherTheLogNorTheResultsReplaceTheFirmware() {
        const QStringList run{cli, "run", model, "--on", "usb", "--firmware", firmware};
        const QString results = folder.filePath("results.npz"), log = folder.filePath("usb.log");
        const qint64 size = QFile(firmware).size();
        for (const QStringList& outputs :
             {QStringList{"-o", firmware}, QStringList{"-o", results, "--usb-log", firmware}}) {
            const Finished refused = underStick({}, run + outputs);
            QVERIFY2(refused.status == 2 && refused.errors.contains("would replace"), qPrintable(refused.errors));
            QCOMPARE(QFile(firmware).size(), size);
        }
        for (int time = 0; time < 2; ++time)
            QCOMPARE(underStick({}, run + QStringList{"-o", results, "--usb-log", log}).status, 0);
    }

    void devicesListsAndBoots() {
        const Finished listed = underStick(
            {"--sticks", "2"}, {cli, "devices", "--json", "--boot", "--stick", "1.2-ma2480", "--firmware", firmware});
        const QJsonDocument json = QJsonDocument::fromJson(listed.output);
        QCOMPARE(json["devices"].toArray().size(), 2);
        QCOMPARE(json["devices"][1]["state"], "ready");
        QVERIFY(json["devices"][1]["problem"].isNull());
        QCOMPARE(json["booted"]["name"], "1.2-ma2480");
        QCOMPARE(json["booted"]["source"], "virtual stick");
        QCOMPARE(json["booted"]["timeline"].toArray().size(), 5);
        QCOMPARE(QJsonDocument::fromJson(underStick({"--sticks", "0"}, {cli, "devices", "--json"}).output)["devices"],
                 QJsonArray());
    }

    void profileShowsMeasuredTimesBesideThePredictedOnes() {
        const Finished finished =
            underStick({}, {cli, "profile", model, "--on", "usb", "--json", "--firmware", firmware});
        const QJsonDocument json = QJsonDocument::fromJson(finished.output);
        QCOMPARE(json["measured"]["source"], "virtual stick");
        double sum = 0;
        for (const QJsonValue layer : json["layers"].toArray())
            sum += layer["measured_microseconds"].toDouble() / 1000;
        QVERIFY(sum > 0 && json["device_ms"].toDouble() > 0);
        QCOMPARE(sum, json["measured"]["device_ms"].toDouble());
    }

    void aHealthyStickMatches() {
        const Finished finished = compare({});
        QVERIFY2(finished.status == 0, qPrintable(finished.errors));
        QCOMPARE(QJsonDocument::fromJson(finished.output)["verdict"], "match");
    }

    void aWrongStageIsBlamedOnTheDevice() {
        const Finished finished = compare({"--fault", "wrong-type=SoftMax"});
        QCOMPARE(finished.status, 1);
        const QJsonValue firstBad = QJsonDocument::fromJson(finished.output)["first_bad"];
        QCOMPARE(firstBad["layer"], "prob");
        QCOMPARE(firstBad["cause"], "device");
    }

    void eachFaultEndsWithItsCause_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("unplug") << "unplugged";
        QTest::newRow("hang") << "hang";
        QTest::newRow("no-reappear") << "did not come back";
        QTest::newRow("out-of-memory") << "out of memory";
        QTest::newRow("other-firmware") << "firmware of another release";
        QTest::newRow("stall") << "still plugged in, but it stalled a transfer (LIBUSB_TRANSFER_STALL)";
        QTest::newRow("transfer-error") << "still plugged in, but a transfer failed (LIBUSB_TRANSFER_ERROR)";
    }
    void eachFaultEndsWithItsCause() {
        QFETCH(QString, cause);
        const Finished finished =
            compare({"--fault", QTest::currentDataTag()}, {"--usb-timeout", cause == "hang" ? "1" : "60"});
        QCOMPARE(finished.status, 3);
        QVERIFY2(finished.errors.contains(cause), qPrintable(finished.errors));
    }

    void whatIntelsHostForgivesIsForgiven_data() {
        QTest::addColumn<QString>("warning");
        for (const char* fault : {"upload-error", "slow-start", "long-replies", "few-outputs"})
            QTest::newRow(fault) << "";
        QTest::newRow("failed-unload") << "while unloading the blob";
        QTest::newRow("hang-later") << "could not be read";
        QTest::newRow("short-output") << "The stick sent only";
    }
    void whatIntelsHostForgivesIsForgiven() {
        QFETCH(QString, warning);
        const QString fault = QTest::currentDataTag(), saved = folder.filePath(fault + ".npz");
        const Finished finished =
            underStick({"--fault", fault}, {cli, "run", model, "--on", "usb", "--all-layers", "--firmware", firmware,
                                            "--usb-timeout", fault == "hang-later" ? "3" : "60", "-o", saved});
        QVERIFY2(finished.status == 0 && finished.errors.contains(warning), qPrintable(finished.errors));
        QVERIFY2(!warning.isEmpty() || !finished.errors.contains("warning"), qPrintable(finished.errors));
        const NamedTensors results = readNpz(saved.toStdString());
        QVERIFY(results.contains("prob"));
        QCOMPARE(results.size() > networkPorts(sample.graph, DataUsage::Output).size() + sample.inputs.size(),
                 fault != "hang-later");
    }

    void aStampedBlobReachesTheFirmwareWithoutItsStamp() {
        const QString blob = folder.filePath("stamped.blob");
        writeFile(blob.toStdString(), stampedForDepthAi(writeBlob(sample.graph)));
        const Finished finished =
            underStick({}, {cli, "run", blob, "--on", "usb", "--firmware", firmware, "-o", blob + ".npz"});
        QVERIFY2(finished.status == 0, qPrintable(finished.errors));
    }

    void aCameraIsListedAndPointsToCapture() {
        const QJsonValue camera = QJsonDocument::fromJson(
            underStick({"--sticks", "0", "--camera"}, {cli, "devices", "--json"}).output)["devices"][0];
        QCOMPARE(camera["state"], "camera");
        QVERIFY(camera["command"].toString().contains("capture"));
    }

    void intelsHostSendsWhatOursDoesAndGetsTheSameResult() {
        SKIP_WITHOUT_CORPUS();
        const QString intel = (sharedDir() / "tools/intel").c_str();
        const QString intelsFirmware = underStick({}, {intel, "firmware"}).output.trimmed();
        const QString input = folder.filePath("in.npz");
        writeNpz(input.toStdString(), sample.inputs);
        const auto record = [&](const QString& name, const QStringList& command) {
            const Finished finished =
                underStick({"--record", folder.filePath(name)},
                           command + QStringList{"--input", input, "-o", folder.filePath(name + ".npz")});
            QFile lines(folder.filePath(name));
            return finished.status == 0 && lines.open(QFile::ReadOnly) ? QString(lines.readAll()).split('\n')
                                                                       : QStringList(finished.errors);
        };
        const QStringList intels = record("intel", {intel, "stick", model});
        QVERIFY2(intels.size() > 25, qPrintable(intels.first()));
        QCOMPARE(record("ours", {cli, "run", model, "--on", "usb", "--firmware", intelsFirmware}), intels);
        const NamedTensors ours = readNpz(folder.filePath("ours.npz").toStdString());
        for (const auto& [name, values] : readNpz(folder.filePath("intel.npz").toStdString()))
            QCOMPARE(relativeError(ours.at(name), values), 0.0);
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands_test.moc"
