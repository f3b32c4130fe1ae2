// `devices --self-test`, on healthy and faulty virtual sticks.
#include "compiler/faults/table.h"
#include "driver/self_test/self_test.h"
#include "support/fault_records.h"
#include "usb/under_stick.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace stagescope;
using namespace stagescope::test;

namespace {

/// Answers as the simulator does, and then ends every run with an error.
template <typename Ending>
class FailingDevice final : public DeviceTarget {
public:
    explicit FailingDevice(Ending ending) : ending_(std::move(ending)) {}
    DeviceStatus status(const Progress& /*progress*/) override { return {}; }
    RunResult run(const Program& program, const RunRequest& request, const Progress& progress) override {
        if (runs_++ >= 2)
            throw Ending(ending_);
        return makeSimulator()->run(program, request, progress);
    }

private:
    Ending ending_;
    int runs_ = 0;
};

} // namespace

class SelfTestTest : public QObject {
    Q_OBJECT
    const QTemporaryDir folder;
    Finished finished;
    /// From the file that was written, by id.
    QMap<QString, QJsonObject> probes;

    void runOn(const QStringList& stick) {
        const QString path = folder.filePath(QTest::currentTestFunction());
        finished = underStick(stick, {program("stagescope-cli"), "devices", "--self-test", "-o", path});
        QFile file(path);
        QVERIFY2(file.open(QFile::ReadOnly), qPrintable(finished.errors));
        const QJsonDocument json = QJsonDocument::fromJson(file.readAll());
        QCOMPARE(json["source"], "virtual stick");
        probes.clear();
        for (const QJsonValue probe : json["probes"].toArray())
            probes[probe["id"].toString()] = probe.toObject();
        QCOMPARE(probes.size(), std::ssize(self_test::allProbes()));
    }

private slots:
    void eachDepartureIsOneFromItsFault() {
        QStringList idle;
        for (const self_test::Probe& probe : self_test::departureProbes()) {
            self_test::Sketch sketch;
            sketch.output(probe.build(sketch));
            const auto isItsFault = [&](const FaultRecord& record) {
                return describe(record.fault).id == probe.id.substr(0, probe.id.find('/'));
            };
            if (std::ranges::none_of(faultsOf(sketch.network(), probe.options), isItsFault))
                idle << probe.id.c_str();
        }
        QCOMPARE(idle.join(' '), "");
    }

    void aHealthyStickAgrees() {
        runOn({});
        QVERIFY2(finished.status == 0, finished.output);
        for (const auto& [id, probe] : probes.toStdMap()) {
            QVERIFY2(!probe["model_answer"].toString().contains("nothing foresaw"), qPrintable(id));
            const QJsonArray stages = probe["stages"].toArray();
            const bool usesEngine = std::any_of(stages.begin(), stages.end(),
                                                [](const QJsonValue& stage) { return stage["type"] == "MyriadXHwOp"; });
            if (probe["topic"] != "departure")
                QVERIFY2(usesEngine == id.startsWith("engine-"), qPrintable(id));
            if (probe["topic"] == "price")
                QVERIFY(stages.first()["measured_microseconds"].isDouble() &&
                        stages.first()["predicted_microseconds"].toDouble() > 0);
        }
        QCOMPARE(probes["engine-product"]["device_answer"], "it is rounded down to 11 bits");
        QCOMPARE(probes["engine-average-padding"]["device_answer"], "it counts as zeros");
    }

    void anotherArithmeticIsToldApart() {
        runOn({"--arithmetic", "nearest"});
        QCOMPARE(finished.status, 1);
        QCOMPARE(probes["engine-product"]["device_answer"], "it is kept");
        QCOMPARE(probes["engine-bias-order"]["device_answer"], "it is added to the exact sum");
        QVERIFY(finished.output.contains("it is rounded to nearest; in the model it is rounded towards zero"));
        for (const auto& [id, probe] : probes.toStdMap())
            QVERIFY2(probe["outcome"] == "agrees" || id.startsWith("engine-"), qPrintable(id));
    }

    void aWrongTypeIsNamedAndAFaultCostsOneProbe() {
        runOn({"--fault", "wrong-type=AvgPool", "--fault", "unplug"});
        QCOMPARE(finished.status, 3);
        QCOMPARE(probes.take("engine-product")["outcome"], "failed");
        QCOMPARE(probes["padded-average-pool"]["wrong_types"].toArray(), QJsonArray{"AvgPool"});
        for (const auto& [id, probe] : probes.toStdMap()) {
            const bool hasType = QJsonDocument(probe["stages"].toArray()).toJson().contains(R"("type": "AvgPool")");
            QVERIFY2(probe["outcome"] == (hasType ? "differs" : "agrees"), qPrintable(id));
        }
    }

    void anEarlyEndKeepsTheResults() {
        using self_test::Report;
        FailingDevice dead(DeviceError(msg("gone")));
        const Report faults = runProbes(dead, self_test::allProbes());
        QVERIFY(faults.stop == Report::Stop::Faults && faults.probes.size() == 5);
        QCOMPARE(faults.count(self_test::Outcome::Agrees), 2);
        FailingDevice interrupted{Cancelled()};
        const Report cancelled = runProbes(interrupted, self_test::allProbes());
        QVERIFY(cancelled.stop == Report::Stop::Cancelled && cancelled.probes.size() == 2);
    }

    void aFileThatCannotBeWrittenIsRefusedFirst() {
        finished = underStick({}, {program("stagescope-cli"), "devices", "--self-test", "-o", folder.filePath("a/b")});
        QVERIFY(finished.status == 2 && finished.output.isEmpty());
    }

    void withoutAStickNoFileIsWritten() {
        const QString path = folder.filePath("none.json");
        QCOMPARE(
            underStick({"--sticks", "0"}, {program("stagescope-cli"), "devices", "--self-test", "-o", path}).status, 3);
        QVERIFY(!QFile::exists(path));
    }
};

QTEST_GUILESS_MAIN(SelfTestTest)
#include "self_test_test.moc"
