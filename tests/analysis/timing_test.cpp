#include "analysis/findings.h"
#include "analysis/sweep.h"
#include "analysis/timing/prediction.h"
#include "blob/reader.h"
#include "blob/writer.h"
#include "core/files.h"
#include "network/ir_reader.h"
#include "stages/cost/costs.h"
#include "stages/table.h"
#include "support/compiling.h"
#include "support/errors.h"
#include "support/ir_builder.h"

#include <QTemporaryDir>
#include <QTest>

using namespace stagescope;
using namespace stagescope::test;
using Kind = TimeCause::Kind;

namespace {

Prediction predicted(const IrBuilder& net, const CompileOptions& options = {}) {
    return predictTime(lastSnapshot(net.network(), options)->graph);
}

double timeOf(const Prediction& prediction, Kind kind) {
    double sum = 0;
    for (const CauseTime& part : prediction.causes)
        sum += part.cause.kind == kind ? part.microseconds : 0;
    return sum;
}

bool near(double value, double wanted, double tolerance = 1e-9) {
    return std::abs(value - wanted) <= tolerance * std::abs(wanted);
}

/// It has tiles, injected copies, a depthwise convolution, and stages on the SHAVEs.
void addMixture(IrBuilder& net) {
    const auto first = net.input("data", {1, 3, 160, 160}).convolution("first", 32, 3).relu("relu");
    const auto second = first.convolution("depthwise", 32, 3, {}, 32).then("Sigmoid", "sigmoid");
    second.add("sum", first).maxPool("pool", 2, 2).softmax("softmax").output();
}

} // namespace

class TimingTest : public QObject {
    Q_OBJECT
private slots:
    void everyTypeThatReachesABlobHasACost() {
        for (const StageType* type : allStageTypes())
            QVERIFY2(type->code < 0 || type->cost != nullptr, std::string(type->name).c_str());
        for (const UnitFacts& facts : allUnits())
            QVERIFY2(fittedPrices()[facts.unit] > 0, std::string(facts.name).c_str());
    }

    void theEngineCountsItsCycles() {
        IrBuilder net;
        net.input("data", {1, 128, 28, 28}).convolution("conv", 128, 3).output();
        const Prediction prediction = predicted(net);
        const auto stage = std::ranges::find(prediction.stages, StageCategory::Hardware, &StageTime::engine);
        // Four descriptors of 32 output channels, each of which takes 8 of the 128 inputs at a time.
        QCOMPARE(stage->work[Unit::MultiplyCycle], 4.0 * 28 * 28 * 9 * 16);
        QCOMPARE(stage->work[Unit::PixelInMode3], 4.0 * 28 * 28);
        QCOMPARE(stage->work[Unit::WeightByte], 2.0 * 128 * 128 * 9);
        QVERIFY(near(timeOf(prediction, Kind::EngineWork), 128.0 * 128 * 9 * 28 * 28 / 256 / 700, 0.02));
        QCOMPARE(timeOf(prediction, Kind::IdleChannels) + timeOf(prediction, Kind::DepthwiseWaste), 0.0);
    }

    void narrowRowsTouchMoreBursts() {
        QCOMPARE(stages::burstsOfRun(28, 32), 1.0);
        QCOMPARE(stages::burstsOfRun(34, 48), 1.5);
        QCOMPARE(stages::burstsOfRun(640, 640), 10.0);
    }

    void stagesLayersAndCausesAddUp() {
        IrBuilder net;
        addMixture(net);
        const auto last = lastSnapshot(net.network());
        const Prediction prediction = predictTime(last->graph);
        double stages = 0, added = 0, layers = 0, causes = 0;
        int hidden = 0;
        for (const StageTime& time : prediction.stages) {
            const StageRef host = last->graph.stage(time.stage).host();
            QCOMPARE(time.start, host ? prediction.find(host.id())->start : stages);
            hidden += host && time.added < time.duration / 2 ? 1 : 0;
            stages += time.microseconds;
            added += time.added;
        }
        for (const LayerTime& layer : prediction.layers)
            layers += layer.microseconds;
        for (const CauseTime& cause : prediction.causes)
            causes += cause.microseconds;
        for (const double sum : {stages, added, layers, causes})
            QVERIFY(near(sum, 1000 * prediction.deviceMs));
        QVERIFY(hidden > 0);
        QVERIFY(std::ranges::is_sorted(prediction.layers, std::greater(), &LayerTime::microseconds));
        QVERIFY(prediction.fpsLow < prediction.fps && prediction.fps < prediction.fpsHigh);
        QVERIFY(prediction.latencyMs > prediction.deviceMs + 1);
        QVERIFY(prediction.fps > 1000 / prediction.latencyMs && prediction.fps < 2000 / prediction.deviceMs);
        QVERIFY(predicted(net, {.injectStages = false}).deviceMs > prediction.deviceMs);
    }

    void aBlobTakesAsLongAsItsNetwork() {
        IrBuilder net;
        addMixture(net);
        const Graph graph = lastSnapshot(net.network())->graph;
        const QTemporaryDir folder;
        const std::filesystem::path path = folder.filePath("net.blob").toStdString();
        writeFile(path, writeBlob(graph));
        const Prediction ours = predictTime(graph), read = predictTime(readBlob(readFile(path), "net"));
        QVERIFY(near(read.fps, ours.fps));
        QVERIFY(timeOf(ours, Kind::DepthwiseWaste) > 0);
        QVERIFY(near(timeOf(read, Kind::DepthwiseWaste), timeOf(ours, Kind::DepthwiseWaste)));
    }

    void onlyDepthwiseConvolutionsWaste() {
        IrBuilder depthwise, pooled;
        depthwise.input("data", {1, 16, 20, 20}).convolution("conv", 16, 3, {}, 16).output();
        // It becomes two full ones of 8 channels.
        const Prediction one = predicted(depthwise);
        QVERIFY(near(timeOf(one, Kind::DepthwiseWaste), 7 * timeOf(one, Kind::EngineWork)));
        // This one is cut into tiles of 64 channels too.
        pooled.input("data", {1, 64, 56, 56}).convolution("conv", 192, 3).maxPool("pool", 3, 2).output();
        QCOMPARE(timeOf(predicted(pooled), Kind::DepthwiseWaste), 0.0);
    }

    void missingWeightsChangeNothing() {
        IrBuilder net(Precision::FP32);
        const auto slope = net.constant(Tensor::fromFloats({1}, {0.1F}));
        const auto conv = net.input("data", {1, 16, 104, 104}).convolution("conv", 32, 3);
        conv.then("PReLU", "leaky", {}, {slope}).maxPool("pool", 2, 2).output();
        const QTemporaryDir folder;
        std::filesystem::path path = net.write(folder.path().toStdString());
        std::filesystem::remove(std::filesystem::path(path).replace_extension(".bin"));
        const Prediction bare = predictTime(lastSnapshot(readIr(path, {.weightsOptional = true}))->graph);
        QVERIFY(near(bare.fps, predicted(net).fps));
        QCOMPARE(timeOf(bare, Kind::Shaves), timeOf(predicted(net), Kind::Shaves));
    }

    void aBatchTakesAsManyTimesAsLong() {
        IrBuilder one, four;
        one.input("data", {1, 32, 40, 40}).convolution("conv", 32, 3).output();
        four.input("data", {4, 32, 40, 40}).convolution("conv", 32, 3).output();
        QVERIFY(near(predicted(four).deviceMs, 4 * predicted(one).deviceMs));
    }

    void aLoopsBodyCountsOnceForEachTurn() {
        IrBuilder net, inner;
        const auto slice = inner.input("slice", {1, 1, 64});
        slice.then("Tanh", "tanh").output();
        const LayerId result = inner.network().layersOfType("Result").at(0);
        const LoopBody body{inner.network(), {{0, slice.port().layer, 1}}, {{0, result, 1}}};
        const auto data = net.input("data", {1, 12, 64});
        net.add({.name = "loop",
                 .type = "TensorIterator",
                 .opset = 1,
                 .inputs = {data.port()},
                 .body = std::make_shared<LoopBody>(body)})
            .then("Exp", "after")
            .output();
        const auto last = lastSnapshot(net.network(), {.pureTensorIterators = true});
        const Prediction prediction = predictTime(last->graph);
        const auto timeOfType = [&](std::string_view type) {
            return *prediction.find(last->graph.stagesOf(*findStageType(type)).at(0).id());
        };
        QCOMPARE(timeOfType("Tanh").runs, 12.0);
        QCOMPARE(timeOfType("Exp").runs, 1.0);
        QVERIFY(timeOfType("Tanh").microseconds > 10 * timeOfType("Exp").microseconds);
    }

    void aTinyNetworkWaitsForTheHost() {
        IrBuilder net;
        net.input("data", {1, 4}).relu("relu").output();
        const Prediction prediction = predicted(net);
        QVERIFY(prediction.limitedByHost);
        QVERIFY(near(prediction.latencyMs, 1.65, 0.1));
    }

    void attentionIsPricedByItsProductsAndWidensTheRange() {
        const auto attention = [](IrBuilder& net, std::int64_t length) {
            const auto keys = net.input("keys", {1, 4, 512, length});
            net.input("queries", {1, 4, 512, length})
                .then("MatMul", "scores", {{"transpose_b", "true"}}, {keys})
                .output();
            return lastSnapshot(net.network());
        };
        IrBuilder narrow, wide;
        const auto last = attention(wide, 256);
        const Prediction prediction = predictTime(last->graph);
        const auto gemm = std::ranges::max_element(prediction.stages, {}, &StageTime::microseconds);
        QCOMPARE(gemm->work[Unit::DenseProduct], 4.0 * 512 * 512 * 256 / 7);
        QVERIFY(!gemm->supported);
        QVERIFY(prediction.latencyHighMs / prediction.latencyLowMs > 2 * std::pow(fittedPrices().spread, 2));
        QVERIFY(prediction.deviceMs > 2 * predictTime(attention(narrow, 64)->graph).deviceMs);

        const std::vector<Finding> findings = findingsOf({last});
        QVERIFY(std::ranges::none_of(findings, [](const Finding& each) { return each.kind == "shave-fallback"; }));
        Compilation whole(std::make_shared<Network>(wide.network()), {});
        whole.runAll();
        const Finding first = findingsOf(whole.snapshots()).at(0);
        QCOMPARE(first.kind, "shave-fallback");
        QCOMPARE(first.layer, "scores");
        QVERIFY(near(first.milliseconds, gemm->microseconds / 1000));
    }

    void theSweepRecommendsWhatLetsTwoStreamsRun() {
        IrBuilder net;
        net.input("data", {1, 32, 48, 48})
            .convolution("dilated", 32, 3, {{"dilations", "2,2"}})
            .convolution("conv", 64, 7)
            .output();
        const std::vector<SweepPoint> points = sweepResources(std::make_shared<Network>(net.network()), {}, 0);
        QCOMPARE(points.at(7).streams, 2);
        QCOMPARE(points.at(8).streams, 1);
        QVERIFY(points.at(3).fps > 1.5 * points.at(0).fps);
        QVERIFY(points.back().latencyMs < points.at(7).latencyMs);
        QCOMPARE(recommendedOf(points)->streams, 2);
        QVERIFY(recommendedOf(points)->fps >= 0.99 * std::ranges::max(points, {}, &SweepPoint::fps).fps);
    }

    void theSweepGivesWhatEachShareCompilesToAlone() {
        IrBuilder net;
        net.input("data", {1, 3, 96, 96})
            .convolution("stem", 32, 3)
            .convolution("depthwise", 32, 3, {}, 32)
            .maxPool("pool", 2, 2)
            .output();
        const auto network = std::make_shared<Network>(net.network());
        for (const bool optimize : {false, true}) {
            const std::vector<SweepPoint> points = sweepResources(network, {.optimize = optimize}, 0);
            for (const int shaves : {1, 3, 16}) {
                CompileOptions options{.shaves = shaves, .cmxSlices = shaves, .streams = 1};
                options.optimize = optimize;
                const auto alone = Compilation(network, options).runAll();
                const SweepPoint& point = points.at(shaves - 1);
                QCOMPARE(point.shaves, shaves);
                QCOMPARE(point.failure.has_value(), alone->failure.has_value());
                QVERIFY(point.failure || point.fps == predictTime(alone->graph, point.streams).fps);
            }
            QVERIFY(!points.at(2).failure);
        }
    }

    void anUnfinishedGraphIsRefused() {
        IrBuilder net;
        net.input("data", {1, 4}).relu("relu").output();
        Compilation compilation(std::make_shared<Network>(net.network()), {});
        VERIFY_FAILS(InputError, predictTime(compilation.runTo(compilation.passIndex("initial"))->graph),
                     "allocateResources");
    }
};

QTEST_APPLESS_MAIN(TimingTest)
#include "timing_test.moc"
