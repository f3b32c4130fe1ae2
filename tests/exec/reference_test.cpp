#include "core/blocks.h"
#include "core/npy.h"
#include "exec/target.h"
#include "network/ir_reader.h"
#include "support/errors.h"
#include "support/ir_builder.h"
#include "support/paths.h"
#include "support/tensors.h"

#include <QTest>

#include <malloc.h>
#include <random>

using namespace stagescope;
using test::IrBuilder;

namespace {

RunResult run(const Network& network, const RunRequest& request, const Progress& progress = {}) {
    return makeReference()->run({std::make_shared<Network>(network)}, request, progress);
}

std::size_t bytesInUse() {
    return mallinfo2().uordblks + mallinfo2().hblkhd;
}

} // namespace

class ReferenceTest : public QObject {
    Q_OBJECT
private slots:
    void computesInFp32AndShowsTheFirstRun() {
        IrBuilder net;
        const auto data = net.input("data", {2});
        data.multiply("square", data).add("sum", data).output();
        std::vector<std::string> seen;
        const RunResult result =
            run(net.network(), {.inputs = {{"data", Tensor::fromIntegers({2}, {1000, 3})}},
                                .repeat = 3,
                                .onTensor = [&](const std::string& name, const Tensor&) { seen.push_back(name); }});
        QCOMPARE(result.source, "reference");
        QCOMPARE(result.outputs.at("sum").floats(), std::vector<float>({1'001'000, 12}));
        QCOMPARE(result.seconds.size(), 3);
        QCOMPARE(seen, std::vector<std::string>({"data", "square", "sum"}));
    }

    void layersThatAreAppliedWithAConvolutionGiveWhatTheyGiveOneByOne() {
        for (unsigned seed = 0; seed < 60; ++seed) {
            std::mt19937 random(seed);
            IrBuilder net(Precision::FP32, seed);
            const auto input = net.input("data", {2, 5, 5, 5});
            auto value = input;
            for (int index = 0; index < 9; ++index) {
                const std::string name = "layer" + std::to_string(index);
                const auto earlier = value;
                switch (index % 5 == 0 ? 0 : 1 + random() % 9) {
                case 0:
                    value = value.convolution(name, 5, 3, {}, seed % 2 == 0 ? 1 : 5);
                    break;
                case 1:
                    value = value.bias(name);
                    break;
                case 2:
                    value = value.scale(name);
                    break;
                case 3:
                    value = value.relu(name);
                    break;
                case 4:
                    value = input.add(name, value);
                    break;
                case 5:
                    value = value.then("PReLU", name, {}, {net.random({5})});
                    break;
                case 6:
                    value = value.then("Clamp", name, {{"min", "-0.5"}, {"max", "0.75"}});
                    break;
                // This is broadcast along the rows, not the channels.
                case 7:
                    value = value.add(name, net.random({5}));
                    break;
                case 8:
                    value = value.add(name, earlier);
                    break;
                default:
                    value = value.relu(name).output();
                    break;
                }
            }
            value.then("Negative", "out").output();
            RunRequest request{net.randomInputs()};
            const NamedTensors together = run(net.network(), request).outputs;
            request.onTensor = [](const std::string&, const Tensor&) {};
            for (const auto& [name, values] : run(net.network(), request).outputs)
                QVERIFY2(test::relativeError(together.at(name), values) < 1e-6 ||
                             values.floats() == together.at(name).floats(),
                         qPrintable(QString::number(seed)));
        }
    }

    void layersThatOnlyMoveValuesGiveTheSameEveryTime() {
        IrBuilder net;
        net.input("data", {1, 2, 3, 5})
            .then("SpaceToBatch", "spread", {},
                  {net.integers({1, 1, 1, 2}), net.integers({0, 0, 0, 2}), net.integers({0, 0, 0, 1})}, 2)
            .transpose("turned", {0, 3, 1, 2})
            .reshape("flat", {4, 12})
            .then("Tile", "out", {}, {net.integers({1, 2})})
            .output();
        const auto network = std::make_shared<Network>(net.network());
        const std::unique_ptr<Target> used = makeReference();
        for (unsigned seed = 0; seed < 4; ++seed) {
            const RunRequest request{{{"data", test::randomTensor({1, 2, 3, 5}, seed)}}};
            const Tensor again = used->run({network}, request, {}).outputs.at("out");
            QCOMPARE(again.shape(), (Shape{4, 24}));
            QCOMPARE(again.floats(), run(*network, request).outputs.at("out").floats());
        }
    }

    void largeBlocksWaitOnlyWhileTheyMayBeReused() {
        constexpr std::size_t kSize = 40 << 20;
        const std::size_t before = bytesInUse();
        {
            const BlockReuse reuse;
            const std::byte* first = allocateBlock(2 * kSize).get();
            const std::shared_ptr<std::byte> second = allocateBlock(kSize);
            QVERIFY(second.get() == first);
            QVERIFY(allocateBlock(kSize).get() != first);
        }
        QVERIFY(bytesInUse() < before + kSize);
    }

    void aTargetNoticesThatItsNetworkHasChanged() {
        IrBuilder net;
        const PortId clamped =
            net.input("data", {1, 1}).then("Clamp", "out", {{"min", "5"}, {"max", "9"}}).output().port();
        const auto network = std::make_shared<Network>(net.network());
        const std::unique_ptr<Target> target = makeReference();
        for (const float low : {5.0F, 7.0F}) {
            network->edit(clamped.layer).attributes.set("min", std::to_string(low));
            QCOMPARE(target->run({network}, {net.randomInputs()}, {}).outputs.at("out").floats(), std::vector{low});
        }
    }

    void wrongInputsListWhatIsWanted() {
        IrBuilder net;
        net.input("left", {1, 3}).add("sum", net.input("right", {3})).output();
        NamedTensors inputs = net.randomInputs();
        inputs["extra"] = inputs["left"];
        VERIFY_FAILS(InputError, run(net.network(), {inputs}), "no input extra", "left (1x3, FP16), right (3, FP16)");
        inputs["right"] = inputs["left"];
        VERIFY_FAILS(InputError, run(net.network(), {inputs}), "right has the shape 1x3", "right (3, FP16)");
        VERIFY_FAILS(InputError, run(net.network(), {}), "left is missing");
        VERIFY_FAILS(InputError, makeReference()->run({}, {}, {}), "source network");
    }

    void freesDeadTensorsAndCanBeCancelled() {
        constexpr std::int64_t kValues = 1 << 18;
        IrBuilder net;
        auto value = net.input("data", {kValues});
        for (int link = 0; link < 50; ++link)
            value = value.relu("relu" + std::to_string(link));
        value.output();
        int steps = 0;
        std::size_t peak = 0;
        const RunRequest request{.inputs = net.randomInputs(), .onTensor = [&](const std::string&, const Tensor&) {
                                     ++steps;
                                     peak = std::max(peak, bytesInUse());
                                 }};
        const std::size_t before = bytesInUse();
        VERIFY_FAILS(Cancelled, run(net.network(), request, {.cancelled = [&] { return steps == 40; }}), "cancelled");
        QCOMPARE(steps, 40);
        QVERIFY(peak < before + 4 * kValues * sizeof(float));
    }

    void agreesWithIntelsCpuOnTheCases() {
        SKIP_WITHOUT_CORPUS();
        for (const auto& entry : std::filesystem::directory_iterator(test::sharedDir() / "cases")) {
            const RunResult result = run(readIr(entry.path() / "model.xml"), {readNpz(entry.path() / "input.npz")});
            for (const auto& [name, expected] : readNpz(entry.path() / "cpu.npz")) {
                QCOMPARE(result.outputs.at(name).shape(), expected.shape());
                QVERIFY2(test::relativeError(result.outputs.at(name), expected) < 1e-4, entry.path().c_str());
            }
        }
    }
};

QTEST_APPLESS_MAIN(ReferenceTest)
#include "reference_test.moc"
