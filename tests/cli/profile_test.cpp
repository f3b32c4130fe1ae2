#include "core/text.h"
#include "support/cli.h"
#include "support/dump_writer.h"
#include "support/ir_builder.h"
#include "support/paths.h"
#include "support/process.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

#include <fstream>

using namespace stagescope;
using namespace stagescope::test;

class ProfileTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    Outcome cli(const QString& line) const { return runCli(line, folder_.path()); }

    std::filesystem::path subfolder(const char* name) const {
        const std::filesystem::path path = folder_.filePath(name).toStdString();
        create_directories(path);
        return path;
    }

private slots:
    void initTestCase() {
        IrBuilder net;
        net.input("data", {1, 3, 96, 96})
            .convolution("small", 32, 1)
            .convolution("large", 64, 5)
            .softmax("prob")
            .output();
        net.write(subfolder("."));
        std::filesystem::remove(net.write(subfolder("bare")).replace_extension(".bin"));
        Compilation compilation(std::make_shared<Network>(net.network()), {});
        compilation.runAll();
        writeDumps(compilation.snapshots(), subfolder("dumps"));
    }

    void theSlowestLayerComesFirst() {
        const Outcome json = cli("profile model.xml --json");
        QCOMPARE(json.status, 0);
        QCOMPARE(json["source"], "prediction");
        QCOMPARE(json["layers"][0]["name"], "large");
        QVERIFY(json["fps_low"].toDouble() < json["fps"].toDouble() &&
                json["fps"].toDouble() < json["fps_high"].toDouble());
        QVERIFY(json["memory_bytes"].toInt() > 2 * 64 * 96 * 96 * 2);
        for (const char* key : {"name", "layer", "engine", "microseconds"})
            QVERIFY2(!json["stages"][0][key].isUndefined(), key);
        const Outcome words = cli("profile model.xml");
        QVERIFY2(words.out.startsWith("Predicted throughput") && words.out.contains("Useful work"),
                 qPrintable(words.out));
    }

    void optimisingShowsBothCompilations() {
        const Outcome json = cli("profile model.xml --optimize --json");
        QCOMPARE(json["optimization"]["plain"]["fps"], cli("profile model.xml --json")["fps"]);
        QCOMPARE(json["optimization"]["predicted_speedup"].toDouble(),
                 json["fps"].toDouble() / json["optimization"]["plain"]["fps"].toDouble());
        QVERIFY(cli("profile model.xml --optimize").out.contains("Without --optimize: a predicted"));
        for (const char* flags : {"--optimize --as-intel", "--choose large:mode=4"})
            QCOMPARE(cli(QString("profile model.xml ") + flags).status, 2);
    }

    void aStickTimesBothBlobs() {
        const QString programs = QString::fromStdString(binaryDir() / "bin");
        const Outcome timed = runProgram({programs + "/stagescope-virtual-stick", "--", programs + "/stagescope-cli",
                                          "profile", "model.xml", "--optimize", "--on", "usb", "--json"},
                                         folder_.path());
        QVERIFY2(timed.status == 0, qPrintable(timed.err));
        QCOMPARE(timed["measured"]["source"], "virtual stick");
        QVERIFY(timed["optimization"]["plain"]["measured"]["device_ms"].toDouble() > 0);
    }

    void everyKindOfFileHasAProfile() {
        const double fps = cli("profile model.xml --json")["fps"].toDouble();
        QCOMPARE(cli("compile model.xml -o model.blob").status, 0);
        QCOMPARE(cli("profile model.blob --json")["fps"].toDouble(), fps);
        QCOMPARE(cli("profile bare/model.xml --json")["fps"].toDouble(), fps);
        // These dumps have no attributes, so their stages cannot be priced as well.
        const Outcome dumps = cli("profile dumps --json");
        QVERIFY2(dumps["fps"].toDouble() > 0, qPrintable(dumps.err));
    }

    void countersStandBesideThePrediction() {
        std::ofstream(subfolder(".") / "counters.csv") << "layerName;execStatus;layerType;execType;realTime (ms);\n"
                                                          "large;EXECUTED;Convolution;MyriadXHwOp;4.5;\n"
                                                          "other;EXECUTED;ReLU;Relu;0.5;\n";
        const Outcome json = cli("profile model.xml --counters counters.csv --json");
        QCOMPARE(json["layers"][0]["measured_microseconds"], 4500);
        QVERIFY(json["layers"][1]["measured_microseconds"].isNull());
        QCOMPARE(json["measured"]["device_ms"], 5);
        QVERIFY(json.err.contains("\"other\""));
        QVERIFY(cli("profile model.xml --counters counters.csv").out.contains("4.500"));
        const Outcome wrong = cli("profile model.xml --counters model.xml");
        QVERIFY(wrong.status == 2 && wrong.err.contains("no performance counters"));
    }

    void theSweepRecommendsFlagsThatGiveItsFps() {
        const Outcome sweep = cli("sweep model.xml --json");
        const QJsonValue best = sweep["recommended"];
        const Outcome profile = cli(QString("profile model.xml --json --shaves %1 --cmx-slices %2 --streams %3")
                                        .arg(best["shaves"].toInt())
                                        .arg(best["cmx_slices"].toInt())
                                        .arg(best["streams"].toInt()));
        QVERIFY(profile["fps"].toDouble() > 0);
        QCOMPARE(profile["fps"], sweep["sweep"][best["shaves"].toInt() - 1]["fps"]);
    }

    void aNetworkThatDoesNotFitGetsNoBlob() {
        IrBuilder net;
        net.input("data", {1, 100, 1024, 1024}).then("Tanh", "tanh").then("Exp", "exp").output();
        net.write(subfolder("large"));
        const Outcome check = cli("check large/model.xml --json");
        QCOMPARE(check.status, 1);
        QCOMPARE(check["findings"][0]["kind"], "too-large");
        QCOMPARE(cli("compile large/model.xml -o large.blob").status, 1);
        QVERIFY(!QFile::exists(folder_.filePath("large.blob")));
        QCOMPARE(cli("profile large/model.xml --json")["fits"], false);
    }

    /// The prices were fitted to these, so this only shows that they still go with the compiler and the costs.
    void publishedThroughputsAreMet() {
        const std::filesystem::path silicon = sharedDir() / "silicon";
        std::ifstream table(silicon / "throughput.tsv");
        if (!table)
            QSKIP("the measurements (../shared) are not beside this checkout");
        int checked = 0;
        for (std::string line; std::getline(table, line);) {
            const std::vector<std::string> cells = splitList(line, '\t');
            if (!QStringList{"googlenet-v1", "resnet-50-tf", "yolo-v2-tiny-tf", "mobilenet-v2-1.0-224"}.contains(
                    cells.at(0).c_str()))
                continue;
            const std::string model = (silicon / "xml" / cells[0]).string() + ".xml";
            const Outcome json =
                cli(QString("profile \"%1\" --as-intel --json %2").arg(model.c_str(), cells.at(4).c_str()));
            const double measured = parseReal(cells.at(2)).value();
            QVERIFY2(json["fps_low"].toDouble() < measured && measured < json["fps_high"].toDouble(), cells[0].c_str());
            ++checked;
        }
        QCOMPARE(checked, 4);
    }
};

QTEST_GUILESS_MAIN(ProfileTest)
#include "profile_test.moc"
