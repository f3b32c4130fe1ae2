#include "exec/dead_pages.h"

#include "compiler/compilation.h"
#include "exec/live_bytes.h"
#include "exec/packets.h"
#include "exec/simulation.h"
#include "support/ir_builder.h"
#include "support/random_network.h"
#include "support/tensors.h"

#include <QTest>

#include <random>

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
    NamedTensors outputs;
    std::size_t bytes = 0;
};

/// With small pages and slabs. Writes NaNs over all that would be released.
Spoilt runSpoilt(const Graph& graph, const NamedTensors& inputs, Storage storage, std::int64_t slabElements = 500) {
    Spoilt result;
    const auto spoil = [&](std::span<std::byte> pages) {
        std::ranges::fill(pages, std::byte{0xff});
        result.bytes += pages.size();
    };
    result.outputs = simulateLeanly(graph, inputs, {.storage = storage}, {}, {256, slabElements, 0, spoil});
    return result;
}

int mostSlabs(const Graph& graph, std::int64_t elements) {
    Arenas arenas(graph);
    const DeadPages pages(graph, arenas, {.slabElements = elements});
    int most = 0;
    for (int index = 0; index < graph.stageCount(); ++index)
        most = std::max(most, pages.slabsOf(index).count());
    return most;
}

} // namespace

class DeadPagesTest : public QObject {
    Q_OBJECT
private slots:
    void aPageLivesWhileAnyOfItsBytesDoes() {
        constexpr std::size_t kPage = 256, kLead = 8;
        alignas(kPage) std::array<std::byte, 5 * kPage> bytes{};
        std::array<bool, 5 * kPage> held{};
        std::fill_n(held.begin(), kLead, true);
        LiveBytes live({&bytes.at(kLead), bytes.size() - kLead}, kPage);
        std::mt19937 random(1);
        for (int turn = 0; turn < 3000; ++turn) {
            const std::size_t start = kLead + 4 * (random() % 190);
            const auto run = std::span(bytes).subspan(start, 4 * (random() % 128));
            const bool adds = random() % 4 == 0;
            if (adds)
                live.add(run);
            else
                live.remove(run);
            std::fill_n(&held.at(start), run.size(), adds);
            for (std::size_t page = 0; page < live.pageCount(); ++page)
                QCOMPARE(live.isLive(page), std::count(&held[page * kPage], &held[page * kPage] + kPage, true) > 0);
        }
    }

    void aByteLivesOnBesideOneThatIsWritten() {
        alignas(256) std::array<std::byte, 256> bytes{};
        LiveBytes live(bytes, bytes.size());
        live.add(std::span(bytes).subspan(1, 1));
        live.remove(std::span(bytes).subspan(2));
        QVERIFY(live.isLive(0));
    }

    void slabsGiveWhatWholeStagesGive() {
        int cut = 0;
        for (unsigned seed = 0; seed < 60; ++seed) {
            const RandomNetwork made = randomNetwork(seed);
            Compilation compilation(std::make_shared<Network>(made.network), {});
            const Graph graph = compilation.runAll()->graph;
            if (!DeadPages::canFollow(graph))
                continue;
            cut += mostSlabs(graph, 4) > 1 ? 1 : 0;
            const Spoilt spoilt = runSpoilt(graph, made.inputs, Storage::Widened, 4);
            for (const auto& [name, whole] : simulate(graph, made.inputs, {.storage = Storage::Widened}))
                QVERIFY2(spoilt.outputs.at(name).floats() == whole.floats() ||
                             relativeError(spoilt.outputs.at(name), whole) < 1e-5,
                         made.recipes.c_str());
        }
        QVERIFY(cut > 20);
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
                QCOMPARE(spoilt.outputs.at("out").floats(),
                         simulate(graph, inputs, {.storage = storage}).at("out").floats());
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
        QCOMPARE(runSpoilt(wrong, inputs, Storage::AsCompiled).outputs.at("out").floats(), expected);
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
