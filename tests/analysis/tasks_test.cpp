#include "analysis/task_samples.h"
#include "analysis/tasks/recognition.h"
#include "network/math/normalization.h"
#include "support/case_rows.h"
#include "support/compared.h"
#include "support/tensors.h"

#include <QTest>

using namespace stagescope;
using namespace stagescope::test;
using namespace stagescope::test::tasks;

namespace {

using Coding = Task::Coding;
using Extra = Task::Extra;

struct Kind {
    const char* name;
    NamedTensors (*outputs)(const Scene&);
    Coding coding;
    Extra extra = Extra::None;

    Network network(const Scene& scene) const { return networkGiving(outputs(scene), outputs == beforeRegionYolo); }
};

const Kind kKinds[]{{"classifier", classScores, Coding::Scores},
                    {"class map", classMap, Coding::Classes},
                    {"heat maps", heatMaps, Coding::HeatMaps},
                    {"YOLOv8", decodedYolo<Extra::None>, Coding::Anchors},
                    {"YOLOv8 with masks", decodedYolo<Extra::Mask>, Coding::Anchors, Extra::Mask},
                    {"YOLOv8 with poses", decodedYolo<Extra::Keypoints>, Coding::Anchors, Extra::Keypoints},
                    {"YOLOv8 with angles", decodedYolo<Extra::Angle>, Coding::Anchors, Extra::Angle},
                    {"end to end", endToEndYolo<Extra::None>, Coding::Ranked},
                    {"end to end with masks", endToEndYolo<Extra::Mask>, Coding::Ranked, Extra::Mask},
                    {"end to end with poses", endToEndYolo<Extra::Keypoints>, Coding::Ranked, Extra::Keypoints},
                    {"end to end with angles", endToEndYolo<Extra::Angle>, Coding::Ranked, Extra::Angle},
                    {"YOLOv5", yoloWithObjectness, Coding::AnchorsWithObjectness},
                    {"boxes and scores", boxesAndScores, Coding::Corners},
                    {"DETR", detr, Coding::Queries},
                    {"RT-DETR", realTimeDetr, Coding::Queries},
                    {"undecoded v5", undecodedV5, Coding::AnchorGrid},
                    {"undecoded v6", undecodedV6, Coding::Distances},
                    {"undecoded v8", undecodedV8, Coding::DistanceBins},
                    {"undecoded YOLOX", undecodedYolox, Coding::Regions},
                    {"MediaPipe", mediaPipe, Coding::Offsets, Extra::Keypoints},
                    {"RegionYolo", beforeRegionYolo, Coding::Regions}};

const NamedTensors kPixels{{"data", randomTensor(kPicture, 1, 0, 1)}};

void addKinds() {
    addCaseRows(kKinds);
}

std::vector<Task> tasksOf(const Tensor& values, bool alone = true, int labels = 0, const Shape& picture = kPicture) {
    return recognizeTasks({{{"out", values}}, picture, alone, labels});
}

std::string kindOf(const Tensor& values, bool alone = true, int labels = 0) {
    const std::vector<Task> found = tasksOf(values, alone, labels);
    return found.empty() ? "none" : std::string(toString(found.front().kind));
}

/// A YOLO head with two classes, and these boxes in its first anchors.
Tensor head(const std::vector<Row>& boxes) {
    return fieldsFirst(table(kAnchors, 0, {}, [&](const Scene*, int index) {
        return index < std::ssize(boxes) ? boxes[index] : Row(6, 0);
    }));
}

/// "agreed+tied/total"
QString agreement(const Task& task, const Tensor& values, const Tensor& trusted) {
    const Agreement found = agreementOf(task, {{"out", values}}, {{"out", trusted}}, {});
    return QString("%1+%2/%3").arg(found.agreed).arg(found.tied).arg(found.total);
}

} // namespace

class TasksTest : public QObject {
    Q_OBJECT
private slots:
    void eachKindFindsItsObject_data() { addKinds(); }

    void eachKindFindsItsObject() {
        QFETCH(int, index);
        const Kind& kind = kKinds[index];
        const Comparison comparison = comparedOn(compiledSubject(kind.network({})), kPixels);
        QCOMPARE(causeAndLayer(comparison), "match");
        QCOMPARE(comparison.tasks.size(), 1U);
        const TaskComparison& task = comparison.tasks.front();
        QVERIFY(task.task.coding == kind.coding && task.task.extra == kind.extra);
        QCOMPARE(task.task.outputs.size(), comparison.outputs.size());
        QVERIFY(task.agreement(1).total > 0 && task.agreement(1).share() == 1);
        const Answer& answer = task.pictures.at(0).answers.at(1);
        if (task.task.kind == TaskKind::Classification) {
            QCOMPARE(answer.guesses.front().label, 1);
        } else if (task.task.kind == TaskKind::Segmentation) {
            QCOMPARE(answer.map.classes.at(28 * kSide + 20), 1);
        } else {
            QCOMPARE(answer.boxes.size(), 1U);
            const Detection& box = answer.boxes.front();
            QCOMPARE(box.label, task.task.classes == 1 ? 0 : 1);
            QVERIFY(std::abs(box.score - 0.9F) < 0.01F);
            const Row wanted =
                task.task.kind == TaskKind::Keypoints ? Row{10.8F, 18.8F, 33.2F, 41.2F} : Row{12, 20, 28, 36};
            QVERIFY(
                std::ranges::equal(Row{box.left, box.top, box.right, box.bottom}, wanted,
                                   [](float found, float pixels) { return std::abs(found * kSide - pixels) < 0.1F; }));
        }
    }

    void plantedFaultsAreCaught_data() { addKinds(); }

    void plantedFaultsAreCaught() {
        QFETCH(int, index);
        const Kind& kind = kKinds[index];
        std::map<std::string, Scene> faults{{"dead scores", {.score = kFaint}}, {"a swapped class", {.label = 2}}};
        if (kind.coding != Coding::Scores)
            faults.insert({{"a shifted box", {.x = 28}}, {"a wrong index", {.x = 44, .y = 52}}});
        if (kind.extra != Extra::None)
            faults.insert({"other extras", {.hasOtherExtras = true}});
        const Network right = kind.network({});
        const Subject healthy = compiledSubject(right);
        for (const auto& [name, scene] : faults) {
            const Subject subject = plantedSubject(right, kind.network(scene));
            const Comparison comparison = comparedOn(subject, kPixels);
            QVERIFY2(comparison.verdict == Verdict::Differs && comparison.firstBad, name.c_str());
            QVERIFY2(comparison.tasks.at(0).agreement(1).lost() > 0, name.c_str());
            QVERIFY2(judgeOutputs(subject, {comparison.samples}).verdict == Verdict::Differs, name.c_str());
            const NamedTensors observed = simulate(subject.snapshots.back()->graph, kPixels);
            QVERIFY2(causeAndLayer(comparedOn(healthy, kPixels, {.observed = observed})).startsWith("device"),
                     name.c_str());
        }
    }

    void lostAgreementDiffersThoughTheNumbersAreClose() {
        const Subject subject = plantedSubject(networkGiving(decodedYolo<Extra::None>({.width = 4})),
                                               networkGiving(decodedYolo<Extra::None>({.x = 23, .width = 4})));
        const Comparison comparison = comparedOn(subject, kPixels);
        QVERIFY(comparison.error() < 0.01);
        QVERIFY(comparison.firstBad.value().detail == Detail::LostAgreement);
        QVERIFY(!comparison.outputs.at(0).matches);
        QCOMPARE(causeAndLayer(comparedOn(subject, kPixels, {.tolerances = {.minAgreement = 0}})), "match");
    }

    void aNearTieOfClassesCountsOnlyUnderAThresholdOfTheUsers() {
        const auto network = [](float second) {
            return networkGiving({{"out", Tensor::fromFloats({1, 4}, {-3, 5, second, -2})}});
        };
        const Subject subject = plantedSubject(network(4.99F), network(5.01F));
        const Comparison comparison = comparedOn(subject, kPixels);
        QCOMPARE(causeAndLayer(comparison), "match");
        QCOMPARE(comparison.tasks.at(0).agreement(1).tied, 1);
        QVERIFY(comparedOn(subject, kPixels, {.tolerances = {.minAgreement = 0.9}}).verdict == Verdict::Differs);
    }

    void theMetadataNamesTheClassesAndTellsAnglesFromScores() {
        Network network = networkGiving({{"out", head({{48, 16, 16, 8, 0.9F, 0.5F}})}});
        network.metadata = {{"names", "{0: 'plane'}"}, {"task", "obb"}};
        const TaskComparison task = comparedOn(compiledSubject(network), kPixels).tasks.at(0);
        QCOMPARE(task.labels, std::vector<std::string>{"plane"});
        QCOMPARE(task.pictures.at(0).answers.at(0).boxes.at(0).angle, 0.5F);
    }

    void tasksAreToldFromOtherOutputs() {
        const auto chances = [](const Shape& shape, int axis) { return math::softmax(randomTensor(shape, 1), axis); };
        QCOMPARE(kindOf(randomTensor({1, 1000}, 1, -5, 5)), "classification");
        QCOMPARE(kindOf(chances({1, 7, 1, 1}, 1), false), "classification");
        QCOMPARE(kindOf(randomTensor({1, 10}, 1, 0, 1)), "none");
        QCOMPARE(kindOf(randomTensor({1, 256}, 1)), "none");
        QCOMPARE(kindOf(randomTensor({1, 256}, 1), true, 256), "classification");
        QCOMPARE(kindOf(randomTensor({1, 63}, 1, 0, 200), false), "none");
        QCOMPARE(kindOf(randomTensor({1, 21, 64, 64}, 1)), "segmentation");
        QCOMPARE(kindOf(chances({1, 16, 16, 4}, 3)), "segmentation");
        QCOMPARE(kindOf(randomTensor({1, 64, 64}, 1, 0, 9).converted(Precision::I32)), "segmentation");
        QCOMPARE(kindOf(randomTensor({1, 1, 64, 64}, 1, 0, 1)), "segmentation");
        QCOMPARE(kindOf(head({{48, 16, 16, 8, 0.9F, 0}})), "detection");
        for (const Shape& shape :
             {Shape{1, 3, 64, 64}, {1, 32, 16, 16}, {1, 255, 8, 8}, {1, 144, 8, 8}, {1, 6, 84}, {1, 50, 16}})
            for (const float low : {-1.0F, 0.0F})
                QVERIFY2(kindOf(randomTensor(shape, 1, low, 1)) == "none", toString(shape).c_str());
    }

    void boxesAreSuppressedAndPaired() {
        const Tensor wanted = head({{48, 16, 16, 8, 0.1F, 0.9F}, {49, 16, 16, 8, 0, 0.8F}, {8, 8, 8, 8, 0.31F, 0}});
        const Task task = tasksOf(wanted).at(0);
        QCOMPARE(answerOf(task, {{"out", wanted}}, {}).boxes.size(), 2U);
        QCOMPARE(agreement(task, head({{8, 8, 8, 8, 0.29F, 0}, {47, 16, 16, 8, 0, 0.7F}}), wanted), "2+0/2");
        QCOMPARE(agreement(task, head({{8, 8, 8, 8, 0.5F, 0}, {48, 16, 16, 8, 0.9F, 0}}), wanted), "1+0/3");
        QCOMPARE(agreement(task, head({{8, 8, 8, 8, NAN, 0}}), wanted), "0+0/2");
        QCOMPARE(agreement(task, head({{48, 16, 16, 8, 0.8F, 0.79F}}), head({{48, 16, 16, 8, 0.79F, 0.8F}})), "0+2/2");
    }

    void mapsAgreeByTheirPixels() {
        const Tensor trusted = Tensor::fromFloats({1, 2, 2, 2}, {1, 0, 0.505F, 0, 0, 1, 0.495F, 1});
        const Task task = tasksOf(trusted, true, 0, {1, 3, 2, 2}).at(0);
        QCOMPARE(answerOf(task, {{"out", trusted}}, {}).map.classes, (std::vector<std::uint8_t>{0, 1, 0, 1}));
        QCOMPARE(agreement(task, Tensor::fromFloats({1, 2, 2, 2}, {1, 2, 0.49F, 0, 0, 1, 0.51F, 1}), trusted), "2+1/4");
    }
};

QTEST_APPLESS_MAIN(TasksTest)
#include "tasks_test.moc"
