#include "core/files.h"
#include "core/npy.h"
#include "support/cli.h"
#include "support/ir_builder.h"
#include "support/paths.h"
#include "support/tensors.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

using namespace stagescope;
using namespace stagescope::test;

namespace {

constexpr const char* kAwkwardName = "<b>\"a\\&amp;%1</b>";

bool hasKeys(const QJsonValue& value, const QStringList& keys) {
    return std::ranges::all_of(keys, [&](const QString& key) { return value.toObject().contains(key); });
}

QString shared(const QString& path) {
    return QString::fromStdString(sharedDir()) + '/' + path;
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    std::filesystem::path path(const char* name) const { return folder_.filePath(name).toStdString(); }

    Outcome cli(const QString& line) const { return runCli(line, folder_.path()); }

    void save(const IrBuilder& net, const char* name) const {
        std::filesystem::create_directory(path(name));
        net.write(path(name));
    }

private slots:
    void initTestCase() {
        IrBuilder good;
        good.input("data", {1, 3, 12, 12}).convolution("conv", 8, 3).then("Tanh", kAwkwardName).softmax("out").output();
        save(good, "good");
        writeNpz(path("in.npz"), good.randomInputs());
        writeNpy(path("bright.npy"), randomTensor({1, 8}, 1, 12, 20));
        IrBuilder overflow;
        overflow.input("data", {1, 8}).then("Exp", "exp").then("Log", "out").output();
        save(overflow, "overflow");
        IrBuilder unsupported;
        unsupported.input("data", {1, 8}).relu("relu").then("Bernoulli", "wave").then("Poisson", "angle").output();
        save(unsupported, "unsupported");
    }

    void aProjectStandsForItsModelAndOptions() {
        writeFile(path("good/net.stagescope"), R"({"format": "stagescope-project", "version": 1,
            "model": {"path": "model.xml", "sha256": "0"}, "comparison": {"tolerance": 1e-9},
            "options": {"skipped_passes": ["injectSw"]}, "inputs": {"files": ["../in.npz"]}})");
        const Outcome passes = cli("passes good/net.stagescope");
        QVERIFY(passes.out.contains("hwTiling") && !passes.out.contains("injectSw"));
        QVERIFY(passes.err.contains("model.xml has changed"));
        QVERIFY(!cli("passes good/net.stagescope --no-hw").out.contains("hwTiling"));
        QCOMPARE(cli("compare good/net.stagescope").status, 1);
        QCOMPARE(cli("compare good/net.stagescope --tolerance 3%").status, 0);
    }

    void passesAndDumpsHaveTheirFields() {
        const Outcome passes = cli("passes good/model.xml --json");
        QCOMPARE(passes.status, 0);
        const QJsonValue last = passes["passes"].toArray().last();
        QVERIFY(hasKeys(last, {"name", "stages", "added", "removed", "changed", "seconds"}));
        const Outcome dump = cli("dump good/model.xml --format json");
        QCOMPARE(dump["stages"].toArray().size(), last["stages"].toInt());
        QVERIFY(hasKeys(dump["stages"][0], {"id", "name", "type", "layer", "shaves", "inputs", "outputs"}));
        const QJsonValue input = dump["data"][0];
        QCOMPARE(input["dims"].toArray(), (QJsonArray{1, 3, 12, 12}));
        QCOMPARE(input["strides"].toArray(), (QJsonArray{864, 288, 24, 2}));
        QCOMPARE(input["location"].toString(), "Input");
        QVERIFY(cli("dump good/model.xml --after initial --format text").out.contains("StubConv"));
    }

    void namesStayText() {
        QXmlStreamReader svg(cli("dump good/model.xml --format svg").out);
        QStringList texts;
        while (!svg.atEnd())
            if (svg.readNext() == QXmlStreamReader::Characters)
                texts << svg.text().toString();
        QVERIFY(!svg.hasError());
        QVERIFY(texts.contains(kAwkwardName));

        QCOMPARE(cli("compare good/model.xml --report report.html").status, 0);
        const Tensor bytes = readFile(path("report.html"));
        const QString page = QString::fromUtf8(reinterpret_cast<const char*>(bytes.bytes()), std::ssize(bytes));
        QVERIFY(page.contains(QString(kAwkwardName).toHtmlEscaped()) && !page.contains("<b>"));
    }

    void aFolderGivesTheAgreementOnTheTask() {
        IrBuilder net;
        net.input("data", {1, 3, 4, 4})
            .then("Convolution", "conv", {}, {net.random({2, 3, 4, 4})})
            .softmax("out")
            .output();
        save(net, "classifier");
        std::filesystem::create_directory(path("pictures"));
        writeNpy(path("pictures/a.npy"), randomTensor({3, 4, 4}, 1, 0, 255));
        writeNpy(path("pictures/b.npy"), randomTensor({3, 4, 4}, 2, 0, 255));
        writeFile(path("labels.txt"), "<b>cat\ndog\n");
        const QString line = "compare classifier/model.xml --scale 255 --input pictures --labels labels.txt ";
        const QJsonValue task = cli(line + "--json")["tasks"][0];
        QCOMPARE(task["kind"].toString(), "classification");
        QCOMPARE(task["agreement"]["simulator"]["agreed"].toInt(), 2);
        QVERIFY(hasKeys(task["pictures"][1]["answers"]["reference"][0], {"class", "label", "score"}));
        QVERIFY(cli(line + "--report task.html").out.contains("100.0% (2 of 2)"));
        const Tensor bytes = readFile(path("task.html"));
        const QByteArray page(reinterpret_cast<const char*>(bytes.bytes()), std::ssize(bytes));
        QVERIFY(page.contains("&lt;b&gt;cat") && page.count("<image") == 4);
        QCOMPARE(cli("compare classifier/model.xml --labels in.npz").status, 2);
        QCOMPARE(cli("check classifier/model.xml -ip U8 --json")["findings"][0]["kind"].toString(), "input-range");
    }

    void aBlobRunsLikeItsSource() {
        QCOMPARE(cli("compile -m good/model.xml -d MYRIAD -VPU_NUMBER_OF_SHAVES 4 -VPU_NUMBER_OF_CMX_SLICES 4").status,
                 0);
        QCOMPARE(cli("run good/model.xml --on reference --input in.npz --all-layers -o reference.npz").status, 0);
        QCOMPARE(
            cli("run good/model.xml --after hwTiling --arithmetic nearest --input in.npz --all-layers -o tiled.npz")
                .status,
            0);
        QCOMPARE(cli("run model.blob --on simulator --input in.npz --repeat 2 -o blob.npz").status, 0);
        const NamedTensors reference = readNpz(path("reference.npz"));
        QVERIFY(relativeError(readNpz(path("tiled.npz")).at("conv"), reference.at("conv")) < 0.005);
        QVERIFY(relativeError(readNpz(path("blob.npz")).at("out"), reference.at("out")) < 0.005);
        const double error = cli("compare model.blob --json")["outputs"][0]["error"].toDouble();
        QVERIFY(error > 0 && error < 0.005);
    }

    void anExtractedLayerKeepsItsFault() {
        QCOMPARE(cli("extract overflow/model.xml --from exp --output exp --input bright.npy -o case.xml").status, 0);
        QCOMPARE(cli("compare case.xml --input case.npz --json")["first_bad"]["layer"].toString(), "exp");

        QCOMPARE(cli("extract good/model.xml --from out --input in.npz -o tail.xml").status, 0);
        QCOMPARE(cli("dump tail.xml --json")["stages"].toArray().size(), 1);
        QCOMPARE(cli("run tail.xml --on reference --input tail.npz -o part.npz").status, 0);
        QCOMPARE(cli("run good/model.xml --on reference --input in.npz -o whole.npz").status, 0);
        QCOMPARE(readNpz(path("part.npz")).at("out").floats(), readNpz(path("whole.npz")).at("out").floats());
        QCOMPARE(cli("extract good/model.xml --from out -o good/model.xml").status, 2);
    }

    void differingResultsAreStatusOneAndStillPrinted() {
        const Outcome healthy = cli("compare overflow/model.xml --json");
        QCOMPARE(healthy.status, 0);
        QVERIFY(healthy["first_bad"].isNull());
        const Outcome outcome = cli("compare overflow/model.xml --input bright.npy --json");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome["verdict"].toString(), "differs");
        QCOMPARE(outcome["first_bad"]["cause"].toString(), "overflow");
        QCOMPARE(outcome["first_bad"]["layer"].toString(), "exp");
        QVERIFY(outcome["stages"][0]["error"].isNull());
    }

    void aNetworkThatDoesNotCompileIsStatusOneAndStillPrinted() {
        for (const auto& [command, key] : {std::pair("passes", "passes"), std::pair("dump", "stages"),
                                           std::pair("check", "findings"), std::pair("compare", "notes")}) {
            const Outcome outcome = cli(QString(command) + " unsupported/model.xml --json");
            QCOMPARE(outcome.status, 1);
            QVERIFY2(!outcome[key].toArray().empty(), command);
        }
        writeFile(path("kept.blob"), "earlier");
        const Outcome outcome = cli("compile unsupported/model.xml -o kept.blob");
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.out.isEmpty() && outcome.err.contains("wave") && outcome.err.contains("angle"));
        QCOMPARE(std::filesystem::file_size(path("kept.blob")), 7U);
        QCOMPARE(cli("check unsupported/model.xml --output relu").status, 0);
    }

    void wrongUsageIsStatusTwo() {
        for (const char* line :
             {"", "compil good/model.xml", "compile", "compile missing.xml", "compile good/model.xml extra",
              "compile good/model.xml --frobnicate", "compile good/model.xml --shaves 40 --cmx-slices 40",
              "compile good/model.xml -o no/such/folder.blob", "compile good/model.xml -d CPU", "compile in.npz",
              "dump good/model.xml --after nothing", "dump good/model.xml --format png", "run good/model.xml",
              "run good/model.xml --on gpu -o x.npz", "run good/model.xml --input bright.npy -o x.npz",
              "run good/model.xml --repeat 0 -o x.npz", "compare good/model.xml --tolerance x"}) {
            const Outcome outcome = cli(line);
            QVERIFY2(outcome.status == 2 && outcome.out.isEmpty() && !outcome.err.isEmpty(), line);
        }
        QVERIFY(!std::filesystem::exists(path("x.npz")));
    }

    void realNetworksMatch() {
        SKIP_WITHOUT_CORPUS();
        for (const QString name : {"squeezenet1.1", "landmarks-regression-retail-0009", "gaze-estimation-adas-0002",
                                   "face-detection-retail-0004"}) {
            const QDir folder(shared("corpus/models/" + name));
            const Outcome outcome = cli(
                QString("compare \"%1\" --input \"%2\" --json")
                    .arg(folder.entryInfoList({"*.xml"}).at(0).filePath(), shared("corpus/images/face-astronaut.png")));
            QVERIFY2(outcome["verdict"] == "match", qPrintable(name));
        }
    }

    void theCasesNameTheirLayerAndCause() {
        SKIP_WITHOUT_CORPUS();
        for (const auto& [name, expected] :
             {std::pair("overflow", "overflow block2/conv"), std::pair("underflow", "underflow square"),
              std::pair("pool-border", "compiler smooth")}) {
            const QJsonValue bad = cli(QString("compare \"%1/model.xml\" --input \"%1/input.npz\" --as-intel --json")
                                           .arg(shared("cases/") + name))["first_bad"];
            QCOMPARE(bad["cause"].toString() + ' ' + bad["layer"].toString(), expected);
        }
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands_test.moc"
