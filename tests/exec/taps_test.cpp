#include "blob/writer.h"
#include "compiler/compilation.h"
#include "exec/packets.h"
#include "exec/simulator.h"
#include "exec/taps.h"
#include "graph/verifier.h"
#include "stages/movement.h"
#include "support/branching_network.h"
#include "support/compiling.h"

#include <QTest>

using namespace stagescope;
using namespace stagescope::test;

namespace {

constexpr std::int64_t kAmple = 1 << 30;

std::vector<std::pair<DataId, Tensor>> simulatedOutputs(const Graph& graph, const NamedTensors& inputs) {
    std::vector<std::pair<DataId, Tensor>> seen;
    const auto keep = [&](StageId, DataId data, const Tensor& values) { seen.emplace_back(data, values); };
    makeSimulator()->run({nullptr, graph}, {.inputs = inputs, .onStageOutput = keep}, {});
    return seen;
}

} // namespace

class TapsTest : public QObject {
    Q_OBJECT
    const BranchingNetwork sample;

private slots:
    void aTappedBlobShowsWhatEveryStageWrote_data() {
        QTest::addColumn<int>("batch");
        QTest::addColumn<bool>("fromBlob");
        QTest::addColumn<int>("budget");
        QTest::newRow("at once") << 1 << false << int{kAmple};
        QTest::newRow("in groups") << 1 << false << 12'000;
        QTest::newRow("batch") << 2 << false << int{kAmple};
        QTest::newRow("of a blob") << 1 << true << int{kAmple};
    }
    void aTappedBlobShowsWhatEveryStageWrote() {
        QFETCH(int, batch);
        QFETCH(bool, fromBlob);
        QFETCH(int, budget);
        const BranchingNetwork network({}, batch);
        const Graph graph = fromBlob ? throughBlob(network.graph) : network.graph;
        const auto expected = simulatedOutputs(graph, network.inputs);
        std::vector<std::pair<DataId, Tensor>> read;
        int inferences = 0;
        const auto infer = [&](const Graph& tapped) {
            verify(tapped);
            ++inferences;
            return simulatePacket(throughBlob(tapped), packInputs(graph, network.inputs));
        };
        const RunRequest request{
            .inputs = network.inputs,
            .onStageOutput = [&](StageId, DataId data, const Tensor& values) { read.emplace_back(data, values); }};
        QVERIFY(readStageOutputs(graph, request, simulate(graph, network.inputs), budget, infer).empty());
        QCOMPARE(inferences > 1, budget < kAmple);
        QCOMPARE(read.size(), expected.size());
        for (std::size_t index = 0; index < read.size(); ++index)
            QVERIFY2(read[index].first == expected[index].first && sameBits(read[index].second, expected[index].second),
                     graph.data(read[index].first)->name.c_str());
    }

    void groupsKeepToTheBudget() {
        constexpr int kBudget = 12'000, kAlignment = 64;
        for (std::vector<Tap>& taps : planTaps(sample.graph, kBudget))
            QVERIFY(addTaps(sample.graph, taps).info().memory->output <
                    sample.graph.info().memory->output + kBudget + kAlignment);
        QVERIFY(std::ranges::all_of(planTaps(sample.graph, 0), [](const auto& taps) { return taps.size() == 1; }));
    }

    void aResultThatChangesWithTapsIsOwnedUpTo() {
        const auto infer = [&](const Graph& tapped) {
            auto packet = simulatePacket(tapped, packInputs(tapped, sample.inputs));
            for (const DataRef output : tapped.dataOf(DataUsage::Output))
                if (output->name == "prob")
                    packet.at(output->placement.packetOffset) ^= std::byte{1};
            return packet;
        };
        const auto warnings =
            readStageOutputs(sample.graph, {.inputs = sample.inputs, .onStageOutput = [](auto&&...) {}},
                             simulate(sample.graph, sample.inputs), kAmple, infer);
        QCOMPARE(warnings.size(), 1U);
        QVERIFY(QString::fromStdString(warnings[0].text()).contains("another result for prob"));
    }

    void aFaultyCopyDoesNotSpoilTheTaps() {
        const SimulationOptions faulty{.afterStage = [](const KernelCall& call, int) {
            if (call.stage.is(stages::Copy))
                call.output().store(Tensor(Precision::FP32, call.output().desc.shape()));
        }};
        const auto infer = [&](const Graph& tapped) {
            return simulatePacket(throughBlob(tapped), packInputs(tapped, sample.inputs), faulty);
        };
        std::vector<Tensor> read;
        const auto keep = [&](StageId, DataId, const Tensor& values) { read.push_back(values); };
        const auto warnings = readStageOutputs(sample.graph, {.inputs = sample.inputs, .onStageOutput = keep},
                                               simulate(sample.graph, sample.inputs, faulty), kAmple, infer);
        QCOMPARE(warnings.size(), 1U);
        QVERIFY(QString::fromStdString(warnings[0].text()).contains("read through Permute"));
        std::size_t next = 0, same = 0;
        simulate(sample.graph, sample.inputs, {.afterStage = [&](const KernelCall& call, int item) {
                     faulty.afterStage(call, item);
                     for (const StridedView& output : call.outputs)
                         same += sameBits(read.at(next++), output.loadExact()) ? 1 : 0;
                 }});
        QCOMPARE(same, read.size());
    }

    void noGroupIsLongOrLarge() {
        test::IrBuilder net;
        auto value = net.input("data", {1, 16, 128, 128});
        for (int layer = 0; layer < 80; ++layer)
            value = value.then(layer % 2 == 0 ? "Tanh" : "Sigmoid", "wide" + std::to_string(layer));
        value = value.maxPool("small", 64, 64);
        for (int layer = 0; layer < 80; ++layer)
            value = value.then(layer % 2 == 0 ? "Tanh" : "Sigmoid", "narrow" + std::to_string(layer));
        value.output();
        const Graph graph = Compilation(std::make_shared<Network>(net.network()), {}).runAll()->graph;
        const auto groups = planTaps(graph, kAmple);
        QVERIFY(groups.size() >= 4);
        for (std::vector<Tap> group : groups)
            QVERIFY(group.size() <= 48 && addTaps(graph, group).info().memory->output < 17'000'000);
    }

    void theProgramIsLeftAlone() {
        auto groups = planTaps(sample.graph, kAmple);
        QCOMPARE(groups.size(), 1U);
        const Graph tapped = addTaps(sample.graph, groups[0]);
        std::vector<StageId> kept, original;
        for (const StageRef stage : tapped.stages())
            if (sample.graph.stage(stage.id()))
                kept.push_back(stage.id());
            else
                QVERIFY(stage.is(stages::Copy) && stage->shaves == 0 &&
                        stage.output().order() == stage.input().order());
        for (const StageRef stage : sample.graph.stages())
            original.push_back(stage.id());
        QVERIFY(kept == original);
        for (const DataRef data : sample.graph.allData())
            QVERIFY(tapped.data(data.id())->placement == data->placement &&
                    tapped.data(data.id()).strides() == data.strides());
        QCOMPARE(tapped.info().memory->bss, sample.graph.info().memory->bss);
    }

    void theTapOfAnInjectedStageFollowsItsHost() {
        std::vector<Tap> taps;
        for (const StageRef stage : sample.graph.stages())
            if (stage.host())
                taps.push_back({stage.id(), stage.output().id()});
        QVERIFY(!taps.empty());
        const Graph tapped = addTaps(sample.graph, taps);
        const std::vector<StageRef> order = stagesInBlob(tapped);
        for (const Tap& tap : taps)
            QVERIFY(*(std::ranges::find(order, tapped.stage(tap.stage).host()) + 1) ==
                    tapped.data(tap.output).producer());
    }
};

QTEST_APPLESS_MAIN(TapsTest)
#include "taps_test.moc"
