#include "exec/simulator.h"

#include "compiler/compilation.h"
#include "exec/packets.h"
#include "exec/reorder.h"
#include "exec/side_by_side.h"
#include "stages/hardware.h"
#include "stages/view_endings.h"
#include "stages/view_sliding.h"
#include "support/branching_network.h"
#include "support/compiling.h"
#include "support/errors.h"
#include "support/ir_builder.h"
#include "support/tensors.h"

#include <QTest>

#include <atomic>
#include <numeric>
#include <thread>

using namespace stagescope;
using namespace stagescope::test;

namespace {

const SimulationOptions kNearest{.arithmetic = Arithmetic::Nearest};

/// Hardware and SHAVE stages, views, and a change of order.
void buildBranches(IrBuilder& net, std::int64_t batch = 1) {
    const auto stem =
        net.input("data", {batch, 3, 18, 21}).convolution("stem", 12, 3).bias("stem/add").relu("stem/relu");
    const auto left = stem.convolution("left", 5, 1).then("Sigmoid", "left/sigmoid");
    left.concat("both", {stem.convolution("right", 7, 3)}).maxPool("pool", 2, 2).softmax("out").output();
}

Tensor referenceOutput(const IrBuilder& net) {
    return makeReference()->run({std::make_shared<Network>(net.network())}, {net.randomInputs()}, {}).outputs.at("out");
}

Graph withPlacement(const Graph& graph, DataId id, int offset) {
    Rewriter edit(graph);
    const DataRef data = edit.graph().data(id);
    Placement placement = data->placement;
    placement.offset = offset;
    edit.place(data, placement);
    return edit.finish().graph;
}

} // namespace

class SimulatorTest : public QObject {
    Q_OBJECT
private slots:
    void everySnapshotRuns_data() {
        QTest::addColumn<int>("batch");
        QTest::addColumn<bool>("hardware");
        QTest::newRow("hardware") << 1 << true;
        QTest::newRow("shaves") << 1 << false;
        QTest::newRow("batch") << 3 << true;
    }

    void everySnapshotRuns() {
        QFETCH(int, batch);
        QFETCH(bool, hardware);
        IrBuilder net;
        buildBranches(net, batch);
        const Tensor expected = referenceOutput(net);
        const Compilation compilation = compiled(net.network(), {.hardware = hardware});
        for (const auto& snapshot : compilation.snapshots()) {
            const Tensor actual = simulate(snapshot->graph, net.randomInputs(), kNearest).at("out");
            QVERIFY2(actual.shape() == expected.shape(), snapshot->pass.c_str());
            QVERIFY2(relativeError(actual, expected) < 0.005, snapshot->pass.c_str());
        }
    }

    void packetsCarryTheBatchInThePortsOrders() {
        IrBuilder net;
        buildBranches(net, 2);
        const Graph graph = compiled(net.network(), {.inputPrecisions = {{"", Precision::FP32}},
                                                     .inputOrders = {{"", DimsOrder::NHWC}},
                                                     .outputOrders = {{"", DimsOrder::NHWC}}})
                                .runAll()
                                ->graph;
        const NamedTensors inputs = net.randomInputs();
        const std::vector<std::byte> packet = packInputs(graph, inputs);
        const auto* packed = reinterpret_cast<const float*>(packet.data());
        const std::vector<float> planar = inputs.at("data").floats();
        constexpr int kPlane = 18 * 21;
        QCOMPARE(packed[1], planar[kPlane]);
        QCOMPARE(packed[3 * kPlane + 3], planar[3 * kPlane + 1]);

        const std::vector<std::byte> reply = simulatePacket(graph, packet, kNearest);
        QVERIFY(relativeError(unpackOutputs(graph, reply).at("out"), referenceOutput(net)) < 0.005);
        QVERIFY_THROWS_EXCEPTION(DeviceError, unpackOutputs(graph, std::span(reply).first(8)));
        QVERIFY_THROWS_EXCEPTION(InputError, simulatePacket(graph, std::span(packet).first(8)));
    }

    void dataLiesWhereItsPlacementSays() {
        IrBuilder net;
        const auto first = net.input("data", {1, 8, 4, 4}).then("Sigmoid", "first");
        first.then("Tanh", "second").multiply("out", first).output();
        const Graph graph = compiled(net.network()).runAll()->graph;
        const std::vector<StageRef> stages = graph.stages();
        const DataId second = stages.at(1).output().id();

        const Graph overlapping = withPlacement(graph, second, stages[0].output()->placement.offset);
        QVERIFY(relativeError(simulate(graph, net.randomInputs(), kNearest).at("out"), referenceOutput(net)) < 0.005);
        QVERIFY(relativeError(simulate(overlapping, net.randomInputs()).at("out"), referenceOutput(net)) > 0.05);
        for (const int offset : {-2, 1, graph.info().memory->bss - 2, std::numeric_limits<int>::max() - 1})
            QVERIFY_THROWS_EXCEPTION(CompileError, simulate(withPlacement(graph, second, offset), net.randomInputs()));
    }

    void observersSeeTheWholeBatchOfTheFirstInference() {
        IrBuilder net;
        net.input("data", {2, 4}).then("Sigmoid", "out").output();
        std::vector<Tensor> seen;
        RunRequest request{.inputs = net.randomInputs(), .repeat = 3};
        request.onStageOutput = [&](StageId, DataId, const Tensor& values) { seen.push_back(values); };
        const RunResult result = makeSimulator()->run({nullptr, compiled(net.network()).runAll()->graph}, request, {});
        QCOMPARE(result.seconds.size(), 3U);
        QCOMPARE(seen.size(), 1U);
        QCOMPARE(seen[0].shape(), (Shape{2, 4}));
        QCOMPARE(seen[0].floats(), result.outputs.at("out").floats());
    }

    void aTargetThatIsUsedAgainGivesWhatANewOneGives() {
        const std::unique_ptr<Target> used = makeSimulator();
        for (const int batch : {1, 2}) {
            IrBuilder net(Precision::FP16, batch);
            buildBranches(net, batch);
            const Compilation compilation = compiled(net.network());
            for (const Graph& graph :
                 {compilation.snapshots().back()->graph, compilation.snapshots().end()[-12]->graph})
                for (unsigned turn = 0; turn < 4; ++turn) {
                    const RunRequest request{.inputs = {{"data", randomTensor({batch, 3, 18, 21}, turn)}},
                                             .arithmetic = turn < 2 ? Arithmetic::Chip : Arithmetic::Nearest};
                    QVERIFY(sameBits(used->run({{}, graph}, request, {}).outputs,
                                     makeSimulator()->run({{}, graph}, request, {}).outputs));
                }
        }
    }

    void aWindowReadsAllItsInputBeforeItWritesOverIt() {
        const DataDesc desc = DataDesc::fromShape(Precision::FP16, {1, 4, 90, 70});
        const Tensor shared = randomTensor(desc.shape(), 1).converted(Precision::FP16), apart = shared.clone();
        const StridedView input = StridedView::of(shared, desc), output = StridedView::of(apart, desc);
        const stages::ViewSliding sliding(
            std::make_shared<math::PackedFilter>(math::PackedFilter::ofGroups(randomTensor({4, 4, 9}, 2), 1, 4, 9)),
            {.kernel = {3, 3}, .padsBegin = {1, 1}}, input, output);
        sliding.run(input.bytes, output.bytes);
        sliding.run(input.bytes, input.bytes);
        QVERIFY(sameBits(shared, apart));
    }

    void viewsOfAnyOrderAreCopiedAndMappedWhole() {
        const std::array orders{DimsOrder::NCHW, DimsOrder::NHWC, DimsOrder::NHCW};
        int mapped = 0;
        for (const Shape& shape : {Shape{1, 19, 43, 90}, Shape{2, 3, 5, 7}, Shape{1, 40, 1, 1}})
            for (const DimsOrder from : orders)
                for (const DimsOrder to : orders) {
                    // The source is a part of something wider.
                    const DataDesc desc = DataDesc::fromShape(Precision::FP16, shape);
                    const DataDesc wide = desc.withOrder(from).withDim(Dim::W, desc.dim(Dim::W) + 3);
                    const Tensor room(Precision::FP16, wide.shape()), result(Precision::FP16, shape);
                    const StridedView source = StridedView::of(room, wide).region({{Dim::W, 1}}, desc.dims);
                    const StridedView target = StridedView::of(result, desc.withOrder(to));
                    std::vector<float> values = randomTensor(shape, 1).floats();
                    source.store(Tensor::fromFloats(shape, values));
                    copyElements(source, target);
                    QVERIFY(target.load().floats() == values);

                    std::vector<math::Ending> endings(shape[1], stages::rectifying(0));
                    for (std::size_t channel = 0; channel < endings.size(); channel += 3)
                        endings[channel].scale = 4;
                    if (!stages::applyEndings(source, &target, target, endings))
                        continue;
                    ++mapped;
                    for (std::size_t index = 0; index < values.size(); ++index)
                        values[index] =
                            std::max(2 * values[index], 0.0F) * endings[index / (shape[2] * shape[3]) % shape[1]].scale;
                    QVERIFY(target.load().floats() == values);
                }
        QVERIFY(mapped >= 4);
    }

    void lanesDoEverythingOnceAndReportTheFirstFailure() {
        std::vector<std::atomic<int>> turns(50);
        const std::thread::id caller = std::this_thread::get_id();
        std::atomic<bool> strayed = false;
        const Progress progress{
            .changed = [&](double, const Message&) { strayed = strayed || std::this_thread::get_id() != caller; }};
        forEachOnLanes(50, 3, progress, [&](int index, int /*lane*/, const Progress& own) {
            own.report(0, msg("Simulating"));
            ++turns[index];
        });
        QCOMPARE(std::ranges::count_if(turns, [](int count) { return count == 1; }), 50);
        QVERIFY(!strayed);
        const auto failsFromSeven = [](int index, int, const Progress&) {
            require(index < 7, "there is no input {0}", index);
        };
        VERIFY_FAILS(CompileError, forEachOnLanes(50, 3, {}, failsFromSeven), "input 7");
        const auto waits = [](int, int, const Progress& own) {
            for (;; std::this_thread::yield())
                own.checkpoint();
        };
        QVERIFY(!complaint<Cancelled>([&] { forEachOnLanes(9, 3, {[] { return true; }}, waits); }).isEmpty());
    }

    void aStageAloneCanBeRunWithoutRounding() {
        IrBuilder net;
        net.input("data", {1, 2}).then("Exp", "out").output();
        const Graph graph = compiled(net.network()).runAll()->graph;
        const std::vector<Tensor> inputs{Tensor::fromFloats({1, 2}, {0, 20})};
        const StageRef exp = graph.stages().at(0);
        QCOMPARE(runStageAlone(exp, inputs)[0].floats(), (std::vector<float>{1, INFINITY}));
        QCOMPARE(runStageAlone(exp, inputs, Accumulation::FP32, Storage::Widened)[0].floats()[1], std::exp(20.0F));
    }

    void onlyFp16OnTheEngineIsRoundedAsOnTheChip() {
        IrBuilder net;
        net.input("data", {1, 8, 6, 6}).convolution("out", 8, 3).output();
        const Graph graph = compiled(net.network(), {.analyzeWeights = false}).runAll()->graph;
        const StageRef engine = graph.stagesOf(stages::MyriadXHwOp).at(0);
        std::vector<Tensor> inputs(engine.inputCount());
        inputs[0] = randomTensor(engine.input()->desc.shape(), 1);
        const auto sum = [&](Storage storage, Arithmetic arithmetic) {
            const std::vector<float> values = runStageAlone(engine, inputs, {}, storage, arithmetic)[0].floats();
            return std::accumulate(values.begin(), values.end(), 0.0);
        };
        const double exact = sum(Storage::Widened, Arithmetic::Nearest);
        QCOMPARE(sum(Storage::Widened, Arithmetic::Chip), exact);
        QCOMPARE_LT(std::fabs(sum(Storage::AsCompiled, Arithmetic::Nearest) - exact), 0.05);
        // There are 16 x 16 x 64 products beside the padding, and each loses about 2^-12.
        QCOMPARE_LT(std::fabs(sum(Storage::AsCompiled, Arithmetic::Chip) - exact + 4), 0.5);
    }

    void wrongInputsListWhatTheNetworkWants() {
        IrBuilder net;
        net.input("data", {1, 4}).relu("out").output();
        const Graph graph = compiled(net.network()).runAll()->graph;
        for (const NamedTensors& inputs :
             {NamedTensors{{"other", randomTensor({1, 4}, 1)}}, NamedTensors{{"data", randomTensor({1, 5}, 1)}}})
            QVERIFY(complaint<InputError>([&] { simulate(graph, inputs); }).contains("wants data (1x4)"));
        QVERIFY_THROWS_EXCEPTION(Cancelled, simulate(graph, net.randomInputs(), {}, {[] { return true; }}));
    }

    void aReorderConvertsCropsAndNormalises() {
        const DataDesc pixels = DataDesc::fromShape(Precision::U8, {1, 2, 1, 3}).withOrder(DimsOrder::NHWC);
        const Tensor input = Tensor::fromIntegers({6}, {1, 10, 2, 20, 3, 30}, Precision::U8);
        Reorder reorder{pixels, DataDesc::fromShape(Precision::FP32, {1, 2, 1, 2}), {{Dim::W, 1}}};
        QCOMPARE(reorder.apply(input).floats(), (std::vector<float>{2, 3, 20, 30}));
        reorder.mean = Tensor::fromFloats({2}, {1, 10});
        reorder.scale = Tensor::fromFloats({1}, {2});
        QCOMPARE(reorder.apply(input).floats(), (std::vector<float>{0.5, 1, 5, 10}));
        reorder.mean = Tensor::fromFloats({2, 1, 2}, {0, 1, 2, 4});
        QCOMPARE(reorder.apply(input).floats(), (std::vector<float>{1, 1, 9, 13}));
        reorder.mean = Tensor::fromFloats({3}, {1, 2, 3});
        QVERIFY_THROWS_EXCEPTION(InputError, reorder.apply(input));
    }

    void aReorderThatMovesNothingSharesItsInput() {
        const DataDesc vector = DataDesc::fromShape(Precision::FP32, {1, 6, 1, 1});
        const Tensor input = randomTensor({6}, 1);
        const Reorder reinterpretation{vector, vector.withOrder(DimsOrder::NHWC)};
        const Tensor output = reinterpretation.apply(input);
        QCOMPARE(output.bytes(), input.bytes());
        const DataDesc image = DataDesc::fromShape(Precision::FP32, {1, 3, 2, 1});
        QVERIFY((Reorder{image, image.withOrder(DimsOrder::NHWC)}.movesBytes()));
    }
};

QTEST_APPLESS_MAIN(SimulatorTest)
#include "simulator_test.moc"
