#include "analysis/task_samples.h"
#include "core/files.h"
#include "core/npy.h"
#include "network/ir_writer.h"
#include "support/cli.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/tensors.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace stagescope;
using namespace stagescope::test;

namespace {

QString shared(const QString& path) {
    return QString::fromStdString(sharedDir()) + '/' + path;
}

QString textOf(const QString& path) {
    QFile file(path);
    return file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// By the rules of the cases' own table, and with none of the product's.
bool isRight(const Tensor& values, const Tensor& wanted, bool isExact) {
    if (values.size() != wanted.size() || !(relativeError(values.reshaped(wanted.shape()), wanted) <= 0.03))
        return false;
    const std::vector<float> actual = values.floats(), right = wanted.floats();
    for (std::size_t index = 0; index < right.size(); ++index) {
        const bool isScore = right[index] > 0 && right[index] < 1;
        if (std::abs(actual[index] - right[index]) > 0.25F && (isExact || isScore))
            return false;
    }
    return true;
}

} // namespace

class VerdictsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    std::filesystem::path path(const QString& name) const {
        std::filesystem::path whole = folder_.filePath(name).toStdString();
        std::filesystem::create_directories(whole.parent_path());
        return whole;
    }

    Outcome cli(const QString& line) const { return runCli(line, folder_.path()); }

private slots:
    void initTestCase() {
        IrBuilder net;
        auto value = net.input("data", {1, 3, 8, 8});
        for (int layer = 0; layer < 40; ++layer)
            value = value.then(layer % 2 == 0 ? "Tanh" : "Sigmoid", "layer" + std::to_string(layer));
        value.output();
        net.write(path("deep/").parent_path());
        writeNpz(path("in.npz"), net.randomInputs());
    }

    void theTextStartsWithTheVerdictAndIsShort() {
        const QStringList lines = cli("compare deep/model.xml").out.split('\n');
        QCOMPARE(lines.at(0), "Verdict: match, on made-up inputs");
        QVERIFY(lines.at(1).contains("0..1, -1..1, 0..255"));
        QVERIFY(lines.size() < 16);
        QCOMPARE(cli("compare deep/model.xml --input in.npz --all").out.count("  good"), 40);
        const Outcome json = cli("compare deep/model.xml --json");
        QVERIFY(json["made_up"].toBool());
        QCOMPARE(json["ranges"][2]["high"].toInt(), 255);
        QCOMPARE(json["stages"].toArray().size(), 40);
    }

    void theReportStartsWithTheVerdictAndDrawsADevicesError() {
        const Outcome outcome =
            runProgram({QString::fromStdString(binaryDir() / "bin/stagescope-virtual-stick"), "--fault",
                        "wrong-type=Tanh", "--", QString::fromStdString(binaryDir() / "bin/stagescope-cli"), "compare",
                        "deep/model.xml", "--on", "usb", "--input", "in.npz", "--report", "report.html", "--json"},
                       folder_.path());
        QCOMPARE(outcome["first_bad"]["cause"].toString(), "device");
        const QString page = textOf(folder_.filePath("report.html"));
        QVERIFY(page.contains("<body>\n<div class=\"verdict differs\"><h1>Verdict: differs, by a fault of the device"));
        const QJsonValue stage = outcome["stages"][0];
        QVERIFY(stage["error"].toDouble() < 0.001 && stage["device"]["error"].toDouble() > 0.03);
        const QString error = QString::number(stage["device"]["error"].toDouble() * 100, 'f', 2);
        QVERIFY(page.contains("<title>" + stage["name"].toString() + ": " + error + "%</title></circle>"));
    }

    void classFoldersGiveTheTop1OfEachSource() {
        IrBuilder net;
        net.input("data", {1, 3, 4, 4}).averagePool("pool", 4, 1).softmax("out").output();
        net.write(path("colours/").parent_path());
        for (const auto& [name, channel] : {std::pair("blue/a", 0), {"green/b", 1}, {"red/c", 2}, {"red/d", 0}}) {
            Tensor picture(Precision::FP32, {3, 4, 4});
            std::ranges::fill(picture.values<float>().subspan(std::size_t{16} * channel, 16), 2);
            writeNpy(path(QString("set/%1.npy").arg(name)), picture);
        }
        writeFile(path("labels.txt"), "0 blue\n\n1 green\n\n2 red\n");
        const QString line = "compare colours/model.xml --input set --labels labels.txt ";
        const QJsonValue accuracy = cli(line + "--json")["tasks"][0]["accuracy"];
        QCOMPARE(accuracy["reference"]["top1"].toDouble(), 0.75);
        QCOMPARE(accuracy["simulator"].toObject(), (QJsonObject{{"pictures", 4}, {"top1", 0.75}, {"loss", 0}}));
        QVERIFY(
            cli(line).out.contains("Top-1 accuracy of out on 4 pictures, simulator: 75.0%; the loss is 0.00 points"));
        QCOMPARE(cli(line + "--min-agreement 100%").status, 0);
        QCOMPARE(cli(line + "--min-agreement 90").status, 2);
        QCOMPARE(cli("run colours/model.xml --input set -o all.npz").status, 0);
        QVERIFY(readNpz(path("all.npz")).contains("red/d.npy/out"));
    }

    void labelFilesGiveTheMeanAveragePrecision() {
        writeIr(tasks::networkGiving(tasks::decodedYolo<Task::Extra::None>({})), path("yolo/model.xml"));
        for (const char* name : {"data/images/a.npy", "data/images/b.npy"})
            writeNpy(path(name), randomTensor(tasks::kPicture, 1, 0, 1));
        writeFile(path("data/labels/a.txt"), "1 0.3125 0.4375 0.25 0.25\n");
        writeFile(path("data/labels/b.txt"), "1 0.8 0.8 0.1 0.1\n");
        const QJsonValue accuracy =
            cli("compare yolo/model.xml --input data/images --json")["tasks"][0]["accuracy"]["simulator"];
        QVERIFY(std::abs(accuracy["map"].toDouble() - 51.0 / 101) < 1e-9);
        writeFile(path("coco.json"), R"({"images": [{"id": 1, "file_name": "a.npy", "width": 128, "height": 128}],
            "categories": [{"id": 1, "name": "a"}, {"id": 3, "name": "b"}, {"id": 4, "name": "c"}],
            "annotations": [{"image_id": 1, "category_id": 3, "bbox": [24, 40, 32, 32]}]})");
        QVERIFY(cli("compare yolo/model.xml --input data/images --truth coco.json")
                    .out.contains("mAP of out on 1 picture, reference: 100.0%"));
        QCOMPARE(cli("compare yolo/model.xml --truth coco.json").status, 2);
    }

    void theVerdictIsMatchExactlyWhereTheBlobIsRight() {
        SKIP_WITHOUT_CORPUS();
        const QStringList rows = textOf(shared("faults/CASES.tsv")).split('\n', Qt::SkipEmptyParts);
        QStringList faults;
        int wrongBlobs = 0;
        for (const QString& row : rows.mid(1))
            for (const QString behaviour : {"", "--as-intel"}) {
                const QStringList cells = row.split('\t');
                const QDir folder(shared("faults/" + cells[0]));
                const QString line =
                    QString(R"( "%1" --input "%2" --arithmetic nearest %3 %4)")
                        .arg(folder.filePath(folder.exists("model.xml") ? "model.xml" : "model.onnx"),
                             folder.filePath("input.npz"), behaviour,
                             QString(cells[3]).replace("cpu.npz", '"' + folder.filePath("cpu.npz") + '"'));
                bool right = cli("run -o out.npz" + line.section("--expected", 0, 0)).status == 0;
                const bool runs = right;
                // These are right by the table, though their numbers are not close.
                if (runs && cells[2] != "match" && cells[2] != "fewer-stages") {
                    const NamedTensors outputs = readNpz(path("out.npz"));
                    // An IR's only output may go by another name in OpenVINO.
                    for (const auto& [name, wanted] : readNpz(folder.filePath("cpu.npz").toStdString()))
                        right = right && isRight(outputs.size() == 1 ? outputs.begin()->second : outputs.at(name),
                                                 wanted, cells[2] == "exact");
                }
                wrongBlobs += runs && !right ? 1 : 0;
                if ((cli("compare" + line).status == 0) != right)
                    faults << cells[0] + ' ' + behaviour + (right ? " is right" : " is wrong");
            }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
        QVERIFY(wrongBlobs >= 20);
    }

    void healthyBlobsAndModelsOfTheCorpusMatch() {
        SKIP_WITHOUT_CORPUS();
        for (const QString file :
             {"blobs/face-detection-retail-0004_v5.0.blob", "blobs/road-segmentation-adas-0001_v5.0.blob",
              "models/vehicle-attributes-recognition-barrier-0039/model.xml"}) {
            const Outcome outcome = cli(QString(R"(compare "%1" --input "%2")")
                                            .arg(shared("corpus/" + file), shared("corpus/images/face-astronaut.png")));
            QVERIFY2(outcome.out.startsWith("Verdict: match"), qPrintable(file));
        }
    }
};

QTEST_GUILESS_MAIN(VerdictsTest)
#include "verdicts_test.moc"
