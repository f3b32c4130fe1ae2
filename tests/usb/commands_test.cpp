// The programs as users start them, under the virtual stick.
#include "core/files.h"
#include "core/npy.h"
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
    }
    void eachFaultEndsWithItsCause() {
        QFETCH(QString, cause);
        const Finished finished =
            compare({"--fault", QTest::currentDataTag()}, {"--usb-timeout", cause == "hang" ? "1" : "60"});
        QCOMPARE(finished.status, 3);
        QVERIFY2(finished.errors.contains(cause), qPrintable(finished.errors));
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
