#include "analysis/tasks/accuracy.h"
#include "analysis/tasks/labels.h"
#include "core/files.h"
#include "core/text.h"
#include "support/errors.h"

#include <QTemporaryDir>
#include <QTest>

using namespace stagescope;

namespace {

namespace fs = std::filesystem;

QString labelsIn(std::string_view text, int classes) {
    return QString::fromStdString(joined(fittedLabels(parseLabels(text), classes), "|"));
}

const Task kDetector{.kind = TaskKind::Detection, .coding = Task::Coding::Rows, .outputs = {"out"}};

/// Each box is a score and its corners.
Accuracy accuracyOf(const std::vector<std::array<float, 5>>& found, const std::vector<TrueBox>& wanted) {
    std::vector<float> rows;
    for (const auto& box : found) {
        rows.insert(rows.end(), {0, 1});
        rows.insert(rows.end(), box.begin(), box.end());
    }
    AccuracySum sum;
    sum.add(kDetector, {}, {{"out", Tensor::fromFloats({std::ssize(rows)}, rows)}}, {.boxes = wanted});
    return sum.result().value();
}

} // namespace

class GroundTruthTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    fs::path file(const char* name, std::string_view text = {}) const {
        fs::path path = folder_.filePath(name).toStdString();
        fs::create_directories(path.parent_path());
        writeFile(path, text);
        return path;
    }

private slots:
    void labelsMayHaveBlankLinesOrNumbers() {
        QCOMPARE(labelsIn("cat\n\ndog\n\n", 2), "cat|dog");
        QCOMPARE(labelsIn("cat\n\ndog\n", 3), "cat||dog");
        QCOMPARE(labelsIn("0 cat\n1: dog\n\n2,red fox\n", 3), "cat|dog|red fox");
        QCOMPARE(labelsIn("1. cat\n2. dog\n", 2), "cat|dog");
        QCOMPARE(labelsIn("3\tfox\n1\tcat\n", 0), "|cat||fox");
        QCOMPARE(labelsIn("0\n1\n2\n", 3), "0|1|2");
        QCOMPARE(labelsIn("50 km/h\nstop\n", 2), "50 km/h|stop");
        QCOMPARE(labelsIn("30 km/h\n50 km/h\n", 2), "30 km/h|50 km/h");
        QCOMPARE(labelsIn("background\ncat\ndog\n", 2), "cat|dog");
        QCOMPARE(labelsIn("cat\ndog\n", 5), "");
    }

    void metadataHoldsAListOrADictionary() {
        using Names = std::vector<std::string>;
        QCOMPARE(labelsInMetadata("{0: 'person', 1: \"potter's wheel\", 2: 'a, b: c'}"),
                 (Names{"person", "potter's wheel", "a, b: c"}));
        QCOMPARE(labelsInMetadata(R"({"1": "dog", "0": "cat"})"), (Names{"cat", "dog"}));
        QCOMPARE(labelsInMetadata("['cat', 'dog']"), (Names{"cat", "dog"}));
        for (const char* other : {"cat", "{'a': 'b'}", "{0: 'open}", "{0: {1: 'x'}}", "{99999999: 'far'}"})
            QVERIFY2(labelsInMetadata(other).empty(), other);
    }

    void aFolderIsAClassByItsNameItsNumberOrItsPlace() {
        const std::vector files{file("set/10/a.png"), file("set/dog/b.png"), file("set/n01440764/c.png")};
        const std::vector<GroundTruth> truths = groundTruthOf(files, files[0].parent_path().parent_path(), {});
        const auto classOf = [&](int index, int classes, const std::vector<std::string>& labels) {
            return classFor(truths.at(index).shows.value(), {.classes = classes}, labels).value_or(-1);
        };
        QCOMPARE(classOf(0, 20, {}), 10);
        QCOMPARE(classOf(1, 3, {}), 1);
        QCOMPARE(classOf(1, 20, {}), -1);
        QCOMPARE(classOf(1, 3, {"n01440764 tench, Tinca tinca", "cat", "Dog"}), 2);
        QCOMPARE(classOf(2, 3, {"n01440764 tench, Tinca tinca", "cat", "Dog"}), 0);
    }

    void yoloFilesAreFoundBesideTheImages() {
        const std::vector files{file("yolo/images/val/a.png"), file("yolo/images/val/b.png")};
        file("yolo/labels/val/a.txt", "2 0.5 0.25 0.5 0.25\r\n\r\n0 0.125 0.25 0.75 0.5 0.25 1\r\n");
        const std::vector<GroundTruth> truths = groundTruthOf(files, files[0].parent_path(), {});
        const std::vector<TrueBox> boxes = truths.at(0).boxes.value();
        const auto corners = [](const Detection& box) { return std::array{box.left, box.top, box.right, box.bottom}; };
        QCOMPARE(corners(boxes.at(0).box), (std::array{0.25F, 0.125F, 0.75F, 0.375F}));
        QCOMPARE(corners(boxes.at(1).box), (std::array{0.125F, 0.25F, 0.75F, 1.0F}));
        QCOMPARE(classFor(boxes[0].of, {.classes = 3}, {}).value(), 2);
        QCOMPARE(classFor(boxes[0].of, kDetector, {}).value(), 3);
        QVERIFY(truths.at(1).boxes.value().empty());
        VERIFY_FAILS(InputError, readYoloLabels(file("pixels.txt", "0 0.5 0.5 0.1 0.1\n0 100 200 30 40\n")), "line 2",
                     "fractions");
    }

    void cocoCategoriesGoByTheirPlaceOrTheirId() {
        const std::vector files{file("coco/a.png"), file("coco/other.png")};
        const fs::path coco =
            file("coco.json", R"({"images": [{"id": 7, "file_name": "val/a.png", "width": 200, "height": 100}],
            "categories": [{"id": 5, "name": "dog"}, {"id": 1, "name": "cat"}],
            "annotations": [{"image_id": 7, "category_id": 5, "bbox": [50, 25, 100, 25], "segmentation": [[1, 2]]}]})");
        const std::vector<GroundTruth> truths = groundTruthOf(files, files[0].parent_path(), coco);
        const TrueBox box = truths.at(0).boxes.value().at(0);
        QCOMPARE((std::array{box.box.left, box.box.top, box.box.right, box.box.bottom}),
                 (std::array{0.25F, 0.25F, 0.75F, 0.5F}));
        QCOMPARE(classFor(box.of, {.classes = 2}, {}).value(), 1);
        QCOMPARE(classFor(box.of, {.classes = 91}, {}).value(), 5);
        QVERIFY(!truths.at(1).boxes);
        VERIFY_FAILS(InputError, groundTruthOf({files[1]}, files[1].parent_path(), coco), "labels for none");
        VERIFY_FAILS(InputError, readCocoLabels(file("list.json", "[1]")),
                     "list.json is not a file of COCO annotations");
        for (const std::string id : {"1e38", "1.5", "4294967297"})
            VERIFY_FAILS(InputError,
                         readCocoLabels(file("id.json", R"({"categories": [{"name": "a", "id": )" + id + "}]}")),
                         "is not the number of a category");
    }

    void averagePrecisionIsCocos() {
        const TrueBox left{{}, {0, 0, 0, 0, 0.4F, 0.4F}}, right{{}, {0, 0, 0.5F, 0.5F, 0.9F, 0.9F}};
        // Right, wrong, right: the precision is 1 at 51 recalls and 2/3 at 50.
        const std::vector<std::array<float, 5>> three{
            {0.9F, 0, 0, 0.4F, 0.4F}, {0.8F, 0.6F, 0, 0.9F, 0.3F}, {0.7F, 0.5F, 0.5F, 0.9F, 0.9F}};
        QVERIFY(std::abs(accuracyOf(three, {left, right}).value - (51 + 50 * 2.0 / 3) / 101) < 1e-9);
        QVERIFY(std::abs(accuracyOf(three, {left, right, {{}, {0, 0, 0.5F, 0, 1, 0.4F}, true}}).value - 1) < 1e-9);
        // An overlap of 0.72 is enough at five of the ten thresholds.
        const Accuracy loose = accuracyOf({{0.9F, 0, 0, 0.288F, 0.4F}}, {left});
        QVERIFY(std::abs(loose.value - 0.5) < 1e-9 && loose.atHalfOverlap == 1.0);
    }
};

QTEST_APPLESS_MAIN(GroundTruthTest)
#include "ground_truth_test.moc"
