#include "analysis/comparison.h"

#include "analysis/boxes.h"
#include "exec/batches.h"
#include "exec/simulator.h"
#include "stages/layer_samples.h"
#include "stages/post_ops.h"
#include "stages/structural.h"
#include "support/ir_builder.h"
#include "support/tensors.h"

#include <QTest>

using namespace stagescope;
using namespace stagescope::test;

namespace {

Subject subjectOf(const IrBuilder& net, const CompileOptions& options = {}, std::string_view after = {},
                  const Pass& extra = {}) {
    std::vector<Pass> passes = standardPipeline(options);
    if (!after.empty())
        passes.insert(std::ranges::find(passes, after, &Pass::name) + 1, extra);
    Compilation compilation(std::make_shared<Network>(net.network()), options, passes);
    compilation.runAll();
    return {compilation.source(), compilation.snapshots()};
}

Sample sampleOf(const std::string& name, const NamedTensors& inputs) {
    return {name, [inputs] { return inputs; }};
}

Comparison compared(const IrBuilder& net, const Subject& subject, CompareRequest request = {}) {
    request.samples = {sampleOf("random", net.randomInputs())};
    return compare(subject, request);
}

/// "cause layer pass", or "match".
std::string blame(const Comparison& comparison) {
    if (!comparison.firstBad)
        return std::string(toString(comparison.verdict));
    const FirstBad& bad = *comparison.firstBad;
    return std::string(toString(bad.cause)) + " " + bad.layer + (bad.pass.empty() ? "" : " " + bad.pass);
}

std::string blame(const IrBuilder& net, const CompileOptions& options = {}) {
    return blame(compared(net, subjectOf(net, options)));
}

IrBuilder::Value times(IrBuilder& net, IrBuilder::Value value, const std::string& name, float factor) {
    return value.multiply(name, net.constant(Tensor::fromFloats({1}, {factor})));
}

/// With little CMX, the first convolution is split over its height.
constexpr int kSmallCmxKib = 16;

void buildTiled(IrBuilder& net, std::int64_t batch = 1) {
    const auto wide = net.input("data", {batch, 3, 40, 40}).convolution("tiled", 16, 3).bias("tiled/add");
    const auto gate = wide.then("Sigmoid", "gate");
    const auto centred = gate.add("centred", net.constant(Tensor::fromFloats({1}, {-0.5F})));
    centred.then("Tanh", "tanh").relu("relu").multiply("product", gate).convolution("out", 4, 1).output();
}

StageRef stageOf(const Graph& graph, std::string_view layer, std::string_view type) {
    for (const StageRef stage : graph.stages())
        if (stage.layer() == layer && stage.typeName() == type)
            return stage;
    throw CompileError(msg("layer {0} has no stage of type {1}", layer, type));
}

void dropRelu(PassContext& context) {
    const StageRef relu = stageOf(context.graph, "relu", "Relu");
    context.edit.setParams(relu, stages::ReluParams{1});
}

void shiftTile(PassContext& context) {
    for (const StageRef split : context.graph.stagesOf(stages::Split)) {
        auto params = split.params<stages::RegionParams>();
        if (split.layer() == "tiled" && params.offsets.back().get(Dim::H, 0) > 0) {
            params.offsets.back().set(Dim::H, params.offsets.back()[Dim::H] - 1);
            return context.edit.setParams(split, params);
        }
    }
}

void overlapBuffers(PassContext& context) {
    const DataRef gate = stageOf(context.graph, "gate", "Sigmoid").output();
    const DataRef tanh = stageOf(context.graph, "tanh", "Tanh").output();
    Placement placement = tanh->placement;
    placement.location = gate->placement.location;
    placement.offset = gate->placement.offset;
    context.edit.place(tanh, placement);
}

void shortenStride(PassContext& context) {
    const DataRef data = stageOf(context.graph, "tanh", "Tanh").output();
    DimValues strides = data.strides();
    strides.set(data.order().at(2), strides[data.order().at(2)] / 2);
    context.edit.setStrideRules(data, StrideRules::fixed(strides));
}

/// The simulator, but stages of one type give values that are too large.
class FaultyDevice final : public Target {
public:
    explicit FaultyDevice(std::string type) : type_(std::move(type)) {}

    RunResult run(const Program& program, const RunRequest& request, const Progress&) override {
        const auto spoil = [&](const KernelCall& call, int) {
            Tensor values = call.output().load();
            for (float& value : values.values<float>())
                value *= call.stage.typeName() == type_ ? 1.25F : 1;
            call.output().store(values);
            request.onStageOutput(call.stage.id(), call.stage->outputs[0], call.output().loadExact());
        };
        return {"test device", simulate(program.graph, request.inputs, {.afterStage = spoil})};
    }

private:
    std::string type_;
};

} // namespace

class ComparisonTest : public QObject {
    Q_OBJECT
private slots:
    void metricsHaveTheirDefinedValues() {
        const Metrics metrics =
            measure(Tensor::fromFloats({5}, {3, 5, 0, 3e-5F, 7}), Tensor::fromFloats({5}, {3, 4, 1e-9F, 3e-5F, NAN}));
        QCOMPARE(metrics.count, 4);
        QVERIFY(std::abs(metrics.error - 0.2) < 1e-6);
        QVERIFY(std::abs(metrics.cosine - 29 / (5 * std::sqrt(34.0))) < 1e-6);
        QCOMPARE(metrics.largestError, 1.0);
        QCOMPARE(metrics.max, 5.0);
        QCOMPARE(metrics.headroom(), 65504.0 / 4);
        QCOMPARE(metrics.subnormals, 1);
        QCOMPARE(metrics.lostToZero, 1);
        const Metrics broken = measure(Tensor::fromFloats({2}, {INFINITY, NAN}), Tensor::fromFloats({2}, {1, 1}));
        QVERIFY(std::isinf(broken.error) && broken.infinities == 1 && broken.nans == 1);
    }

    void metricsDoNotDependOnHowValuesAreGrouped() {
        for (const float size : {1.0F, 1e-4F, 1e-25F, 1e25F}) {
            std::vector<float> wanted = randomTensor({1000}, 1).floats();
            std::ranges::transform(wanted, wanted.begin(), [&](float value) { return value * size; });
            const Tensor trusted = Tensor::fromFloats({1000}, wanted);
            const Tensor values = trusted.converted(size > 1 ? Precision::BF16 : Precision::FP16);
            MetricsSum inParts;
            for (int part = 0; part < 10; ++part)
                inParts.add(itemOf(values, part, 10), itemOf(trusted, part, 10));
            const auto exact = [](const Metrics& m) {
                return std::tuple(m.count, m.min, m.max, m.trustedMin, m.trustedMax, m.largestError, m.subnormals,
                                  m.lostToZero);
            };
            const Metrics whole = measure(values, trusted);
            QVERIFY(exact(whole) == exact(inParts.result()));
            QVERIFY(std::abs(whole.error - inParts.result().error) <= 1e-5 * whole.error);
        }
    }

    void everyTileHasItsPartOfTheSourceTensor_data() {
        QTest::addColumn<int>("batch");
        QTest::addColumn<bool>("detectBatch");
        QTest::newRow("single") << 1 << true;
        QTest::newRow("batch on the device") << 2 << true;
        QTest::newRow("batch in the graph") << 2 << false;
    }

    void everyTileHasItsPartOfTheSourceTensor() {
        QFETCH(int, batch);
        QFETCH(bool, detectBatch);
        IrBuilder net;
        buildTiled(net, batch);
        const Comparison comparison =
            compared(net, subjectOf(net, {.tilingCmxLimitKib = kSmallCmxKib, .detectBatch = detectBatch}),
                     {.arithmetic = Arithmetic::Nearest});
        QCOMPARE(blame(comparison), "match");
        int tiles = 0;
        std::int64_t elements = 0;
        for (const StageComparison& row : comparison.stages) {
            QVERIFY2(row.simulator.error < 0.005 && row.health == Health::Good, row.name.c_str());
            if (row.layer == "tiled" && row.type == "MyriadXHwOp") {
                QCOMPARE(row.sourceTensor, "tiled/add");
                ++tiles;
                elements += row.simulator.count;
            }
        }
        QVERIFY(tiles > batch);
        QCOMPARE(elements, batch * 16 * 40 * 40);
    }

    void overflowIsBlamedWhereItStarts() {
        IrBuilder net(Precision::FP32);
        const auto large = times(net, net.input("data", {1, 4, 6, 6}), "large", 20).then("Exp", "exp");
        large.then("Log", "log").then("Tanh", "tanh").multiply("out", large.then("Log", "log2")).output();
        const Subject subject = subjectOf(net);
        const Comparison comparison = compared(net, subject);
        QCOMPARE(blame(comparison), "overflow exp");
        QVERIFY(comparison.find(comparison.firstBad->stage)->health == Health::Bad);
        QVERIFY(comparison.stages.back().health == Health::Inherited);
        QVERIFY(comparison.find(stageOf(subject.snapshots.back()->graph, "log", "Log").id())->health ==
                Health::Inherited);
        QVERIFY(comparison.stages.back().ownError < 0.005);
        QCOMPARE(blame(compared(net, {nullptr, {subject.snapshots.back()}})), "overflow exp");
    }

    void harmlessOverflowIsANote() {
        IrBuilder net(Precision::FP32);
        times(net, net.input("data", {1, 4, 6, 6}), "large", 20)
            .then("Exp", "exp")
            .then("Clamp", "out", {{"min", "0"}, {"max", "6"}})
            .output();
        const Comparison comparison = compared(net, subjectOf(net));
        QCOMPARE(blame(comparison), "match");
        QCOMPARE(comparison.notes.size(), 1U);
        QVERIFY(comparison.notes[0].text().starts_with("exp overflows"));
    }

    void underflowIsBlamedOnTheStageThatMakesTinyValues() {
        IrBuilder whole(Precision::FP32);
        const auto small = times(whole, whole.input("data", {1, 4, 6, 6}), "small", 1e-4F).then("Tanh", "tanh");
        times(whole, small.multiply("square", small).then("Sqrt", "root"), "out", 1e4F).output();
        QCOMPARE(blame(whole), "underflow square");

        // The tensor as a whole is close, but the logarithm needs its smallest values.
        IrBuilder tail(Precision::FP32);
        times(tail, tail.input("data", {1, 4, 6, 6}), "negative", -30).then("Exp", "exp").then("Log", "out").output();
        QCOMPARE(blame(tail), "underflow exp");
    }

    void constantsThatDoNotFitAreNotTheCompilersFault() {
        for (const auto& [weight, expected] :
             {std::pair(1e-6F, "underflow scale"), std::pair(1e6F, "overflow scale")}) {
            IrBuilder net(Precision::FP32);
            const Tensor weights = Tensor::fromFloats({1, 2, 1, 1}, {weight, 2 * weight});
            times(net, net.input("data", {1, 2, 4, 4}), "input", 1 / std::sqrt(weight) / 100)
                .relu("relu")
                .multiply("scale", net.constant(weights))
                .output();
            QCOMPARE(blame(net, {.asIntel = true}), expected);
        }
    }

    void cancellationIsDrift() {
        IrBuilder net(Precision::FP32);
        const auto input = net.input("data", {1, 4, 6, 6});
        const auto shifted = input.add("up", net.constant(Tensor::fromFloats({1}, {1000}))).relu("relu");
        shifted.add("out", net.constant(Tensor::fromFloats({1}, {-1000}))).output();
        QCOMPARE(blame(net), "drift out");
        QCOMPARE(blame(compared(net, subjectOf(net), {.tolerances = {.error = 0.5}})), "match");
    }

    void thePaddedAverageIsTheCompilersFaultAndItsRemedyWorks() {
        IrBuilder net;
        net.input("data", {1, 16, 8, 8})
            .averagePool("smooth", 3, 1, {{"pads_begin", "1,1"}, {"pads_end", "1,1"}, {"exclude-pad", "true"}})
            .then("Tanh", "out")
            .output();
        const Comparison comparison = compared(net, subjectOf(net, {.asIntel = true}));
        QCOMPARE(blame(comparison), "compiler smooth hwTiling");
        QCOMPARE(blame(net, {.asIntel = true, .hardwareBlackList = {"smooth"}}), "match");
    }

    void aWrongPassIsNamedWithItsStage() {
        const std::tuple<void (*)(PassContext&), const char*, const char*> faults[] = {
            {dropRelu, "initialCheck", "compiler relu wrong"},
            {shiftTile, "hwTiling", "compiler tiled wrong"},
            {overlapBuffers, "allocateResources", "compiler product wrong"},
            {shortenStride, "finalCheck", "compiler tanh wrong"}};
        IrBuilder net;
        buildTiled(net);
        for (const auto& [fault, after, expected] : faults)
            QCOMPARE(
                blame(compared(net, subjectOf(net, {.tilingCmxLimitKib = kSmallCmxKib}, after, {"wrong", "", fault}))),
                expected);
    }

    void thePassIsThatOfTheNamedFaultAmongSeveral() {
        IrBuilder net;
        net.input("data", {1, 16, 8, 8})
            .averagePool("smooth", 3, 1, {{"pads_begin", "1,1"}, {"pads_end", "1,1"}, {"exclude-pad", "true"}})
            .add("centred", net.constant(Tensor::fromFloats({1}, {-0.5F})))
            .then("Tanh", "tanh")
            .relu("relu")
            .output();
        QCOMPARE(blame(compared(net, subjectOf(net, {.asIntel = true}, "initialCheck", {"wrong", "", dropRelu}))),
                 "compiler smooth hwTiling");
    }

    void loopsAreComparedOnceTheyEnd() {
        for (const auto build : {samples::recurrent, samples::runningSum}) {
            IrBuilder net;
            build(net);
            const Comparison comparison = compared(net, subjectOf(net, {.pureTensorIterators = true}));
            QCOMPARE(blame(comparison), "match");
            const auto end = std::ranges::find(comparison.stages, "LoopEnd", &StageComparison::type);
            QVERIFY(end != comparison.stages.end() && end->simulator.error > 0 && end->simulator.error < 0.005);
        }
    }

    void nearTiesAreAllowed() {
        IrBuilder net(Precision::FP32);
        const auto close = net.input("data", {1, 64}).add("close", net.constant(Tensor::fromFloats({1}, {1000})));
        const Attributes top{{"axis", "1"}, {"mode", "max"}, {"sort", "value"}};
        close.then("TopK", "top", top, {net.integer(8)}).output().sibling(1).output();
        const Comparison comparison = compared(net, subjectOf(net));
        QVERIFY(comparison.outputs.at(1).simulator.error > 0.1);
        QCOMPARE(blame(comparison), "match");
        QVERIFY(comparison.notes.at(0).text().find("near-ties") != std::string::npos);
    }

    void boxesAreMatchedNotComparedByRow() {
        Rewriter edit;
        static constexpr StageKind kDetection{"DetectionOutput"};
        const DataRef boxes = edit.addData("boxes", DataDesc::fromShape(Precision::FP16, {1, 1, 3, 7}));
        edit.addStage(kDetection, "detect", {}, {boxes});
        using Row = std::vector<float>;
        const Row cat{0, 1, 0.9F, 0.1F, 0.1F, 0.4F, 0.4F}, dog{0, 2, 0.9F, 0.5F, 0.5F, 0.9F, 0.9F};
        const Row faint{0, 1, 0.05F, 0.6F, 0.1F, 0.7F, 0.2F}, end{-1, 7, 7, 7, 7, 7, 7};
        const Row movedCat{0, 1, 0.9F, 0.3F, 0.3F, 0.6F, 0.6F};
        const auto listOf = [](const std::vector<Row>& rows) {
            Row values;
            for (const Row& row : rows)
                values.insert(values.end(), row.begin(), row.end());
            return Tensor::fromFloats({21}, values);
        };
        const auto error = [&](const std::vector<Row>& rows) {
            return measureMatched(boxes, listOf(rows), listOf({cat, dog, end}), {}).error;
        };
        QCOMPARE(error({dog, cat, faint}), 0.0);
        QVERIFY(error({cat, end, dog}) > 0.5);
        QVERIFY(error({movedCat, dog, end}) > 0.5);
    }

    void aDeviceIsBlamedOnlyForItsOwnError() {
        IrBuilder net;
        buildTiled(net);
        const Subject subject = subjectOf(net, {.tilingCmxLimitKib = kSmallCmxKib});
        FaultyDevice healthy("");
        QCOMPARE(blame(compared(net, subject, {.device = &healthy})), "match");
        FaultyDevice faulty("Tanh");
        const Comparison comparison = compared(net, subject, {.device = &faulty});
        QCOMPARE(blame(comparison), "device tanh");
        QCOMPARE(comparison.deviceSource, "test device");
        for (const StageComparison& row : comparison.stages)
            QVERIFY2(std::abs(row.deviceOwnError - (row.type == "Tanh" ? 0.25 : 0)) < 0.001, row.name.c_str());
        QVERIFY(comparison.stages.back().device->error > 0.1);
    }

    void otherPeoplesTensorsStandIn() {
        IrBuilder net;
        net.input("data", {1, 8}).then("Sigmoid", "gate").then("Tanh", "out").output();
        const Subject subject = subjectOf(net);
        const NamedTensors right = makeReference()->run({subject.network}, {net.randomInputs()}, {}).outputs;
        const NamedTensors wrong{{"out", randomTensor({1, 8}, 5)}, {"stray", randomTensor({2}, 5)}};
        QCOMPARE(blame(compared(net, subject, {.expected = right, .observed = right})), "match");
        QCOMPARE(blame(compared(net, subject, {.observed = wrong})), "device out");
        const Comparison comparison = compared(net, subject, {.expected = wrong});
        QCOMPARE(blame(comparison), "compiler out");
        QVERIFY(comparison.notes.at(0).text().ends_with("stray"));
        QVERIFY_THROWS_EXCEPTION(InputError, compared(net, subject, {.observed = {{"out", randomTensor({3}, 1)}}}));
    }

    void eachStageKeepsItsWorstSample() {
        IrBuilder net;
        net.input("data", {1, 8}).then("Exp", "out").output();
        const Comparison comparison =
            compare(subjectOf(net), {{sampleOf("dark", {{"data", randomTensor({1, 8}, 1)}}),
                                      sampleOf("bright", {{"data", randomTensor({1, 8}, 1, 12, 20)}}),
                                      sampleOf("grey", {{"data", randomTensor({1, 8}, 2)}})}});
        QCOMPARE(blame(comparison), "overflow out");
        QCOMPARE(comparison.firstBad->sample, "bright");
        QCOMPARE(comparison.stages.at(0).sample, "bright");
        QVERIFY(!comparison.outputs.at(0).matches);
    }

    void aTileCanBeInspected() {
        IrBuilder net;
        buildTiled(net);
        const Subject subject = subjectOf(net, {.tilingCmxLimitKib = kSmallCmxKib});
        const DataRef tile = stageOf(subject.snapshots.back()->graph, "tiled", "MyriadXHwOp").output();
        const TensorPair pair =
            inspectTensor(subject, tile.id(), net.randomInputs(), Accumulation::FP32, {}, Arithmetic::Nearest);
        QCOMPARE(pair.simulated.shape(), tile->desc.shape());
        const Metrics metrics = measure(pair.simulated, pair.trusted);
        QVERIFY(metrics.error > 0 && metrics.error < 0.005);
    }
};

QTEST_APPLESS_MAIN(ComparisonTest)
#include "comparison_test.moc"
