#include "exec/dead_pages.h"

#include "compiler/compilation.h"
#include "exec/packets.h"
#include "exec/stage_runner.h"
#include "support/ir_builder.h"

#include <QTest>

#include <random>
#include <utility>

using namespace stagescope;
using namespace stagescope::test;

namespace {

Graph compiled(const IrBuilder& net, const CompileOptions& options = {}) {
    Compilation compilation(std::make_shared<Network>(net.network()), options);
    if (const auto failure = compilation.runAll()->failure)
        throw CompileError(*failure);
    return compilation.snapshots().back()->graph;
}

/// The rows are long enough to be told apart, and are padded for the engine.
void buildBranches(IrBuilder& net) {
    const auto stem = net.input("data", {1, 3, 12, 515}).convolution("stem", 8, 3).relu("relu");
    const auto left = stem.convolution("left", 4, 1).then("Sigmoid", "sigmoid");
    const auto both = left.concat("both", {stem.convolution("right", 4, 3)}).add("sum", stem);
    both.maxPool("pool", 2, 2).then("Tanh", "tanh").convolution("out", 16, 1).output();
}

struct Spoilt {
    std::vector<float> output;
    std::size_t bytes = 0;
};

/// Writes NaNs over all that would be released.
Spoilt runSpoilt(const Graph& graph, const NamedTensors& inputs, Storage storage) {
    Arenas arenas(graph, storage);
    const DeadPages pages(graph, arenas);
    Spoilt result;
    const auto spoil = [&](const KernelCall& call, int /*item*/) {
        for (const ByteRanges::Range range : pages.dueBefore(call.stage.index() + 1)) {
            std::ranges::fill(range, std::byte{0xff});
            result.bytes += range.size();
        }
    };
    const SimulationOptions options{.afterStage = spoil, .storage = storage};
    result.output = StageRunner(graph, arenas, options, {}).infer(inputs).at("out").floats();
    return result;
}

} // namespace

class DeadPagesTest : public QObject {
    Q_OBJECT
private slots:
    void rangesAreASetOfBytes() {
        std::array<std::byte, 64> bytes{};
        std::array<bool, 64> held{};
        ByteRanges ranges;
        std::mt19937 random(1);
        for (int turn = 0; turn < 3000; ++turn) {
            const std::size_t start = random() % 52;
            const ByteRanges::Range range(&bytes.at(start), random() % 12);
            const std::span<bool> flags(&held.at(start), range.size());
            if (random() % 2 == 0) {
                ranges.remove(range);
                std::ranges::fill(flags, false);
            } else {
                for (const ByteRanges::Range added : ranges.add(range))
                    for (const std::byte& byte : added)
                        QVERIFY(!std::exchange(held.at(&byte - bytes.data()), true));
                QCOMPARE(std::ranges::count(flags, false), 0);
            }
            QCOMPARE(ranges.size(), static_cast<std::size_t>(std::ranges::count(held, true)));
        }
    }

    void nothingThatIsReleasedIsRead() {
        IrBuilder net;
        buildBranches(net);
        const NamedTensors inputs = net.randomInputs();
        for (const bool hardware : {true, false})
            for (const Storage storage : {Storage::AsCompiled, Storage::Widened}) {
                const Graph graph = compiled(net, {.hardware = hardware});
                const Spoilt spoilt = runSpoilt(graph, inputs, storage);
                QVERIFY(spoilt.bytes >= static_cast<std::size_t>(graph.info().memory->input));
                QCOMPARE(spoilt.output, simulate(graph, inputs, {.storage = storage}).at("out").floats());
            }
    }

    void aStageThatReadsLeftoversStillFindsThem() {
        IrBuilder net;
        buildBranches(net);
        const NamedTensors inputs = net.randomInputs();
        const Graph right = compiled(net, {.hardware = false});
        Rewriter edit(right);
        const std::vector<StageRef> stages = edit.graph().stages();
        const DataRef input = networkPorts(edit.graph(), DataUsage::Input).at(0);
        const StageRef tanh = *std::ranges::find(stages, "tanh", [](StageRef stage) { return stage->name; });
        const DataRef stray = edit.duplicate(tanh.input(), "@stray");
        edit.place(stray, input->placement);
        edit.setInput(tanh, 0, stray);
        for (const StageRef stage : stages)
            edit.info().pinnedOrder.push_back(stage.id());
        const Graph wrong = edit.finish().graph;
        const std::vector<float> expected = simulate(wrong, inputs).at("out").floats();
        QVERIFY(expected != simulate(right, inputs).at("out").floats());
        QCOMPARE(runSpoilt(wrong, inputs, Storage::AsCompiled).output, expected);
    }

    void aLargePictureIsResizedInPartsAndReleased() {
        IrBuilder net;
        const Attributes attributes{{"mode", "nearest"}, {"shape_calculation_mode", "sizes"}};
        net.input("data", {1, 17, 125, 125})
            .then("Interpolate", "out", attributes,
                  {net.integers({1000, 1000}), net.constant(Tensor::fromFloats({2}, {8, 8})), net.integers({2, 3})}, 4)
            .output();
        const Graph graph = compiled(net);
        QVERIFY(DeadPages::matterIn(graph));
        const NamedTensors inputs = net.randomInputs();
        const Tensor output = simulate(graph, inputs).at("out").converted(Precision::FP32);
        for (std::size_t index = 0; index < output.size(); index += 997)
            QCOMPARE(output.values<float>()[index],
                     inputs.at("data").values<float>()[index / 1000 / 8 * 125 + index % 1000 / 8]);
    }
};

QTEST_APPLESS_MAIN(DeadPagesTest)
#include "dead_pages_test.moc"
