// A YOLO's head is recognised, cut and configured.
#include "core/files.h"
#include "core/text.h"
#include "depthai/bytes.h"
#include "depthai/yolo/yolo.h"
#include "driver/arguments.h"
#include "driver/camera/camera_model.h"
#include "driver/comparing.h"
#include "driver/writing.h"
#include "network/surgery.h"
#include "support/blob_results.h"
#include "support/detectors.h"

#include <QTemporaryDir>
#include <QTest>

using namespace stagescope;
using namespace stagescope::depthai;
using namespace stagescope::test;
using Tail = YoloRecipe::Tail;
namespace fs = std::filesystem;

Q_DECLARE_METATYPE(YoloRecipe)

namespace {

std::string outputsOf(const Job& job) {
    std::set<std::string> names;
    const Network& network = *job.model.network;
    for (const LayerId id : network.layersOfType("Result"))
        names.insert(outputName(network, network.layer(id)));
    return joined({names.begin(), names.end()}, " ");
}

} // namespace

class HeadsTest : public QObject {
    Q_OBJECT

    QTemporaryDir temporary_;
    const fs::path folder_ = temporary_.path().toStdString();

    Job open(const YoloRecipe& recipe, const std::string& line) const {
        IrBuilder net;
        buildYolo(net, recipe);
        return openJob(overridden({{net.write(folder_)}}, parseArguments(splitList(line, ' '))));
    }

private slots:
    void theCameraDecodesWhatTheNetworkWould_data() {
        QTest::addColumn<YoloRecipe>("recipe");
        QTest::addColumn<QString>("subtype");
        QTest::addColumn<QString>("lastOutput");
        QTest::newRow("v8") << YoloRecipe{} << "yolov8"
                            << "output3_yolov6r2";
        QTest::newRow("one class") << YoloRecipe{Tail::V8, 1} << "yolov8"
                                   << "output3_yolov6r2";
        QTest::newRow("as many classes as bins") << YoloRecipe{Tail::V8, 16} << "yolov8"
                                                 << "output3_yolov6r2";
        QTest::newRow("as many classes as planes") << YoloRecipe{Tail::V8Masks, 4} << "yolov8"
                                                   << "protos_output";
        QTest::newRow("keypoints") << YoloRecipe{Tail::V8Keypoints, 1} << "yolov8"
                                   << "kpt_output3";
        QTest::newRow("v6") << YoloRecipe{Tail::V6, 4} << "yolov8"
                            << "output3_yolov6r2";
        QTest::newRow("v5") << YoloRecipe{Tail::V5} << "yolov5"
                            << "output3_yolov5";
        QTest::newRow("yolox") << YoloRecipe{Tail::Yolox} << "yolov6r1"
                               << "output3_yolov6";
        QTest::newRow("undecoded yolox") << YoloRecipe{Tail::UndecodedYolox} << "yolov6r1"
                                         << "output3_yolov6";
    }

    void theCameraDecodesWhatTheNetworkWould() {
        QFETCH(YoloRecipe, recipe);
        Job job = open(recipe, "--for oak --scale 255");
        QCOMPARE(job.model.camera->heads.size(), 1U);
        const Json head = job.model.camera->heads.front();
        QTEST(QString::fromStdString(head["metadata"]["subtype"]), "subtype");
        QTEST(QString::fromStdString(head["outputs"].back()), "lastOutput");
        QVERIFY(head["metadata"]["n_classes"] == recipe.classes);
        QCOMPARE(job.model.network->layersOfType("Result").size(), head["outputs"].size());
        runPasses(job);
        const Comparison comparison = compareJob(job);
        QVERIFY(comparison.verdict == Verdict::Match);
        const Agreement agreement = comparison.tasks.at(0).agreement(1);
        QVERIFY2(agreement.agreed >= 3 && agreement.lost() == 0, qPrintable(QString::number(agreement.total)));
    }

    void theTrustedBoxesAreTheUncutNetworks() {
        Job job = open({}, "--for oak --scale 255");
        runPasses(job);
        CompareRequest request = compareRequestOf(job);
        const NamedTensors inputs = request.samples.front().load();
        const Tensor whole = referenceOutputs(*open({}, "--scale 255").model.network, inputs).at("decoded");
        QCOMPARE(request.cutTail->rowsOfUncut(inputs).floats(), rowsOfTail({.isTransposed = true}, whole).floats());

        // A tail that decodes otherwise than the camera shows as lost boxes.
        const auto other = std::make_shared<CutTail>(*request.cutTail);
        other->rowsOfUncut = [network =
                                  open({.cellCentre = 4}, "--scale 255").model.network](const NamedTensors& given) {
            return rowsOfTail({.isTransposed = true}, referenceOutputs(*network, given).at("decoded"));
        };
        request.cutTail = other;
        QVERIFY(compare(job.subject(), request).verdict == Verdict::Differs);
    }

    void whatIsNotAskedForOrNotKnownStaysWhole() {
        QCOMPARE(outputsOf(open({.cellCentre = 0}, "--for oak")), "decoded");
        QCOMPARE(outputsOf(open({}, "--for oak --output decoded")), "decoded");
        const Job stick = open({}, "");
        QCOMPARE(outputsOf(stick), "decoded");

        Options options = overridden(stick.options, {{"for", {"oak"}}});
        const Job camera = withOptions(stick, options);
        QCOMPARE(outputsOf(camera), "output1_yolov6r2 output2_yolov6r2 output3_yolov6r2");
        options.model.compile.shaves = 4;
        QCOMPARE(withOptions(camera, options).model.camera->heads.size(), 1U);
    }

    void aYoloGetsItsScaleUnlessItHasOne() {
        const Job assumed = open({}, "--for oak");
        const NamedTensors inputs = compareRequestOf(assumed).samples.front().load();
        const auto differenceTo = [&](const char* line) {
            return outputsOffBy(1e-6, referenceOutputs(*assumed.model.network, inputs),
                                referenceOutputs(*open({}, line).model.network, inputs));
        };
        QCOMPARE(differenceTo("--for oak --scale 255 --reverse-channels"), "");
        QVERIFY(!differenceTo("--for oak --scale 255").empty());

        Network scaled = *open({}, "--scale 255").model.network;
        CameraModel camera;
        prepareForCamera(scaled, assumed.options.model, camera, [](Network&, const ModelOptions& options) {
            QVERIFY(options.scales.empty() && !options.reverseChannels);
        });
        QVERIFY(camera.cutTail.has_value());
    }

    void aBlobGetsTheJsonOfV2() {
        writeFile(folder_ / "names.txt", "cat\ndog\n</bird>\n");
        const Job job = open({Tail::V5}, "--for oak --labels " + (folder_ / "names.txt").string());
        QCOMPARE(compileToFile(job, folder_ / "v5.blob").v2Config, folder_ / "v5.json");
        const Json wanted = Json::parse(R"({
            "nn_config": {"output_format": "detection", "NN_family": "YOLO", "input_size": "64x32",
                "NN_specific_metadata": {"classes": 3, "coordinates": 4,
                    "anchors": [10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27],
                    "anchor_masks": {"side8": [0, 1, 2], "side4": [3, 4, 5], "side2": [6, 7, 8]},
                    "iou_threshold": 0.5, "confidence_threshold": 0.5}},
            "mappings": {"labels": ["cat", "dog", "</bird>"]}})");
        QVERIFY(Json::parse(textOf(bytesOf(readFile(folder_ / "v5.json")))) == wanted);

        writeFile(folder_ / "v5.json", "mine");
        const CompiledBlob blob = compileToFile(job, folder_ / "v5.blob", {.verifies = false});
        QCOMPARE(std::ranges::count(blob.findings, "camera-config", &Finding::kind), 1);
        QCOMPARE(readFile(folder_ / "v5.json").size(), 4U);
    }
};

QTEST_GUILESS_MAIN(HeadsTest)
#include "heads_test.moc"
