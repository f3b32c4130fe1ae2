#include "compiler/compilation.h"
#include "compiler/hw/tiling.h"
#include "exec/simulator.h"
#include "stages/hangs.h"
#include "stages/hardware.h"
#include "support/ir_builder.h"
#include "support/tensors.h"

#include <QTest>

#include <cmath>
#include <limits>
#include <random>

using namespace stagescope;
using namespace stagescope::stages;
using Value = test::IrBuilder::Value;

namespace {

constexpr double kRounding = 3e-3;
/// The chip loses more, since Intel's compiler leaves these weights unscaled.
constexpr double kChipRounding = 3e-2;

/// A small network, compiled.
class Compiled {
public:
    using Layers = std::function<Value(Value, test::IrBuilder&)>;

    Compiled(const Shape& input, const std::function<Value(Value)>& layers, const CompileOptions& options = {})
        : Compiled(
              input, [&](Value in, auto&) { return layers(in); }, options, standardPipeline(options)) {}
    Compiled(const Shape& input, const Layers& layers, const CompileOptions& options = {},
             const std::vector<Pass>& passes = standardPipeline({}))
        : compilation_(build(input, layers), options, passes) {
        if (const auto failure = compilation_.runAll()->failure)
            throw CompileError(*failure);
    }

    const Graph& after(std::string_view pass) const {
        return compilation_.snapshots()[compilation_.passIndex(pass)]->graph;
    }
    const Graph& graph() const { return compilation_.snapshots().back()->graph; }
    std::vector<StageRef> tiles() const { return graph().stagesOf(MyriadXHwOp); }

    /// The stage names and reasons that the passes gave.
    QString story() const {
        std::string text;
        for (const auto& snapshot : compilation_.snapshots())
            for (const auto& change : snapshot->changes.stages) {
                if (const StageRef stage = snapshot->graph.stage(change.id))
                    text += stage->name;
                text += ": " + change.cause->reason.text() + "\n";
            }
        return QString::fromStdString(text);
    }

    double errorOf(const Graph& graph, Arithmetic arithmetic = Arithmetic::Nearest) const {
        const NamedTensors inputs = builder_.randomInputs();
        const auto expected = makeReference()->run({compilation_.source()}, {inputs}, {}).outputs;
        return test::relativeError(simulate(graph, inputs, {.arithmetic = arithmetic}).begin()->second,
                                   expected.begin()->second);
    }

private:
    std::shared_ptr<Network> build(const Shape& input, const Layers& layers) {
        layers(builder_.input("data", input), builder_).output();
        return std::make_shared<Network>(builder_.network());
    }

    test::IrBuilder builder_;
    Compilation compilation_;
};

struct Case {
    Shape input;
    std::function<Value(Value)> layers;
    CompileOptions options;
};

/// The stage is named after the bias, which is fused into it.
Value convolved(Value in, int outputs, int kernel, const Attributes& attributes = {}) {
    return in.convolution("sums", outputs, kernel, attributes).bias("conv");
}

Attributes pads(const char* before, const char* after) {
    return {{"pads_begin", before}, {"pads_end", after}};
}

/// The graph with the first hardware stage's last descriptor changed.
Graph withDescriptor(const Graph& graph, const std::function<void(HwDescriptor&)>& change) {
    Rewriter edit(graph);
    const StageRef stage = edit.graph().stagesOf(MyriadXHwOp).front();
    HardwareParams params = stage.params<HardwareParams>();
    change(params.descriptors.back());
    edit.setParams(stage, params);
    return edit.finish().graph;
}

} // namespace

Q_DECLARE_METATYPE(Case)

class HardwareTest : public QObject {
    Q_OBJECT
private slots:
    void tilesComputeTheLayer_data() {
        QTest::addColumn<Case>("network");
        QTest::addColumn<QString>("told");
        const auto row = [](const char* name, const char* told, Shape input, std::function<Value(Value)> layers,
                            CompileOptions options = {}) {
            QTest::newRow(name) << Case{std::move(input), std::move(layers), std::move(options)} << QString(told);
        };
        const auto plain = [](Value in) { return convolved(in, 24, 3).relu("relu"); };
        const auto pooled = [](Value in) { return convolved(in, 64, 3).relu("relu").maxPool("pool", 2, 2); };
        const CompileOptions tight{.tilingCmxLimitKib = 32};

        row("whole", "conv: it fits the hardware engine as it is", {1, 8, 12, 12}, plain);
        row("widened", "37 are widened to 40", {1, 37, 9, 9}, plain);
        row("height", "split over height into 4: output 75 KiB exceeds the CMX limit of 32 KiB", {1, 3, 40, 40}, plain,
            tight);
        row("width", "@align-input-ptr", {1, 4, 6, 610}, plain);
        row("channels", "@soc=02/02@ReLU", {1, 600, 5, 5}, plain);
        row(
            "strided", "@remove-junk", {1, 3, 91, 77},
            [](Value in) {
                return convolved(in, 32, 5, {{"strides", "2,2"}});
            },
            tight);
        row("even kernel", "fits the hardware engine as it is", {1, 4, 9, 9},
            [](Value in) { return convolved(in, 8, 4, pads("2,2", "1,1")); });
        row("other pads", "not by 1, 2, 1 and 2", {1, 4, 9, 9},
            [](Value in) { return convolved(in, 8, 4, pads("1,1", "2,2")); });
        row("clamp", "applies Clamp", {1, 8, 9, 9}, [](Value in) {
            return convolved(in, 8, 3).then("Clamp", "clamp", {{"min", "0"}, {"max", "0.25"}});
        });
        row("pooled", "2x2 max pooling in one job", {1, 8, 16, 16}, pooled);
        row("pooled tiles", "conv@soh=02/", {1, 8, 64, 32}, pooled, tight);
        row("pooled apart", "the pooling runs on its own again", {1, 528, 8, 8}, pooled);
        row(
            "pooled from CMX", "pool@tile=2/2", {1, 3, 21, 24},
            [](Value in) { return convolved(in, 64, 1).maxPool("pool", 3, 2); }, tight);
        row("depthwise", "no depthwise convolution", {1, 40, 10, 10},
            [](Value in) { return in.convolution("conv", 40, 3, {}, 40).bias("bias"); });
        row("batch", "takes one of the 2 items at a time", {2, 8, 8, 8}, pooled, {.detectBatch = false});
        row("padded pool", "a padded plane of", {1, 20, 60, 50},
            [](Value in) { return in.maxPool("pool", 3, 2, pads("1,1", "1,1")); });
        row("odd pool", "cannot pool an odd size", {1, 8, 9, 9}, [](Value in) {
            return in.maxPool("pool", 2, 2, {{"rounding_type", "ceil"}});
        });
        row("average of a batch", "pool: it fits", {3, 16, 8, 8},
            [](Value in) { return in.averagePool("pool", 2, 2).relu("relu"); }, {.detectBatch = false});
        row("batch in parts", "over the batch into 3", {3, 10, 8, 8}, [](Value in) { return in.maxPool("pool", 2, 2); },
            {.detectBatch = false});
        row("too large", "it runs on SHAVEs, because no tiles fit", {1, 8, 8, 8}, pooled, {.tilingCmxLimitKib = 0});
        row("halved", "pool@extra_sok=02/02", {1, 8, 9, 9},
            [](Value in) { return convolved(in, 13, 1).maxPool("pool", 3, 2); }, {.hardwareExtraSplit = true});
        row("many descriptors", "conv@extra_split=02/02", {1, 400, 5, 5},
            [](Value in) { return convolved(in, 150, 3).maxPool("pool", 3, 2); }, {.hardwareExtraSplit = true});
    }

    void tilesComputeTheLayer() {
        QFETCH(const Case, network);
        QFETCH(const QString, told);
        const Compiled compiled(network.input, network.layers, network.options);
        QVERIFY2(compiled.story().contains(told), qPrintable(compiled.story()));
        for (const char* pass : {"hwPadding", "hwTiling", "finalCheck"})
            QVERIFY2(compiled.errorOf(compiled.after(pass)) < kRounding, pass);
        QCOMPARE_LT(compiled.errorOf(compiled.graph(), Arithmetic::Chip), kChipRounding);
    }

    void leakyReluNeedsTheInverseOfAWholeNumber() {
        for (const auto& [slope, a1] : {std::pair(0.125F, 8), std::pair(-0.5F, -2), std::pair(0.3F, 0)}) {
            const Compiled compiled({1, 8, 6, 6}, [slope = slope](Value in, test::IrBuilder& net) {
                return convolved(in, 8, 3).then("PReLU", "leaky", {}, {net.constant(Tensor::fromFloats({1}, {slope}))});
            });
            QCOMPARE(descriptorsOf(compiled.tiles().front()).front().a1, a1);
            QVERIFY(compiled.errorOf(compiled.graph()) < kRounding);
        }
    }

    void fullyConnectedLayersSumOverDescriptors() {
        // Otherwise the layer becomes a convolution.
        std::vector<Pass> passes = standardPipeline({});
        std::erase_if(passes, [](const Pass& pass) { return pass.name == "replaceFCbyConv"; });
        const Compiled compiled(
            {1, 600}, [](Value in, auto&) { return in.fullyConnected("fc", 300).bias("bias").relu("relu"); }, {},
            passes);
        QCOMPARE(compiled.tiles().front().params<HardwareParams>().operation(), HwOperation::FullyConnected);
        QCOMPARE(descriptorsOf(compiled.tiles().front()).size(), 3U * 2U);
        QCOMPARE_LT(compiled.errorOf(compiled.graph(), Arithmetic::Chip), kChipRounding);
        QVERIFY(compiled.errorOf(compiled.graph()) < kRounding);
    }

    void spansCoverEachOutputOnceWithItsOwnWindow() {
        std::mt19937 random(7);
        const auto pick = [&](int low, int high) { return std::uniform_int_distribution(low, high)(random); };
        for (int round = 0; round < 2000; ++round) {
            hw::Axis axis{.input = pick(16, 200), .kernel = pick(1, 7), .stride = pick(1, 4)};
            const int padded = pick(0, 1);
            axis.padBefore = padded * axis.kernel / 2;
            axis.padAfter = padded * (axis.kernel - 1) / 2;
            axis.output = axis.positions(axis.input, false);
            const int limit = std::min(axis.output, pick(8, 60));
            int next = 0;
            for (const hw::Span& span : axis.cut(limit)) {
                QCOMPARE(span.outputStart, next);
                QCOMPARE(span.inputStart + span.junkBefore * axis.stride, span.outputStart * axis.stride);
                QCOMPARE(axis.positions(span.inputSize, false), span.computed());
                QVERIFY(span.computed() <= limit && span.inputStart + span.inputSize <= axis.input);
                next += span.outputSize;
            }
            QCOMPARE(next, axis.output);
        }
    }

    void aLegacyLayerMayGiveItsOwnScale() {
        const Compiled compiled({1, 8, 6, 6}, [](Value in, test::IrBuilder& net) {
            return net.add({.name = "conv",
                            .type = "Convolution",
                            .opset = kLegacyOpset,
                            .attributes = {{"kernel", "1,1"}, {"output", "8"}, {"vpu_scale", "3"}},
                            .inputs = {in.port()},
                            .outputs = {Port(Precision::FP16, {1, 8, 6, 6})},
                            .blobs = {{"weights", test::randomTensor({64}, 1).converted(Precision::FP16)}}});
        });
        QCOMPARE(compiled.after("hwPadding").stagesOf(StubConv).at(0).params<WeightedParams>().scaleFactor, 3);
        QVERIFY(compiled.errorOf(compiled.graph()) < kRounding);
    }

    void tunedSizesNeedNineSlices() {
        const hw::Axis axis{28, 28, 3, 1, 1, 1};
        const auto depthWith = [&](int slices) {
            const Resources resources{.cmxSlices = slices, .tilingCmxLimit = 1 << 20};
            return searchTiling(hw::ConvolutionProblem{{axis, axis}, 512, 512}, resources).tiling.value().depth;
        };
        QCOMPARE(depthWith(9), 172);
        QCOMPARE(depthWith(8), 256);
    }

    void unwrittenChannelsStayHarmless() {
        const Compiled compiled({1, 37, 4, 4}, [](Value in) { return convolved(in, 8, 3); });
        const StageRef stage = compiled.tiles().front();
        Tensor input = test::randomTensor(stage.input()->desc.shape(), 1);
        const Tensor clean = runStageAlone(stage, {input, {}, {}, {}}).front();
        std::ranges::fill(input.values<float>().subspan(37 * 16), std::numeric_limits<float>::quiet_NaN());
        QVERIFY(std::isnan(input.values<float>().back()));
        QCOMPARE(test::relativeError(runStageAlone(stage, {input, {}, {}, {}}).front(), clean), 0);
    }

    void anAverageCountsItsPaddingWhateverTheLayerSays() {
        const auto errorWith = [](const char* excludePad) {
            Attributes attributes = pads("1,1", "1,1");
            attributes.set("exclude-pad", excludePad);
            const Compiled compiled({1, 4, 8, 8}, [&](Value in) { return in.averagePool("pool", 3, 1, attributes); },
                                    {.asIntel = true});
            return compiled.errorOf(compiled.graph());
        };
        QVERIFY(errorWith("false") < kRounding);
        QVERIFY(errorWith("true") > 0.1);
    }

    void aWrongDescriptorGivesAWrongNumberOrAnError() {
        const Compiled compiled({1, 64, 8, 8}, [](Value in) { return convolved(in, 80, 3).relu("relu"); });
        QVERIFY(compiled.tiles().front().params<HardwareParams>().descriptors.size() > 1);
        using Change = std::function<void(HwDescriptor&)>;
        for (const Change& change :
             std::vector<Change>{[](auto& job) { job.padded = false; }, [](auto& job) { job.withRelu = false; },
                                 [](auto& job) { job.biases = -1; }, [](auto& job) { job.stride = 2; }})
            QVERIFY(compiled.errorOf(withDescriptor(compiled.graph(), change)) > 3 * kRounding);

        using enum HwOperation;
        for (const auto field : {&HwDescriptor::mode, &HwDescriptor::input, &HwDescriptor::output,
                                 &HwDescriptor::weights, &HwDescriptor::biases, &HwDescriptor::firstOutput,
                                 &HwDescriptor::outputCount, &HwDescriptor::kernelX, &HwDescriptor::stride})
            for (const int value : {-2, 1000, std::numeric_limits<int>::max(), std::numeric_limits<int>::min()})
                QVERIFY_THROWS_EXCEPTION(
                    Error, compiled.errorOf(withDescriptor(compiled.graph(), [&](auto& job) { job.*field = value; })));
        for (const HwOperation operation : {ConvolutionAndPool, FullyConnected, Pool, HwOperation{3}})
            QVERIFY_THROWS_EXCEPTION(Error, compiled.errorOf(withDescriptor(
                                                compiled.graph(), [&](auto& job) { job.operation = operation; })));
    }

    void anEvenWindowMeetsNoOddSize_data() {
        QTest::addColumn<Case>("tried");
        const auto pooled = [](const char* after) {
            return [=](Value in) { return in.maxPool("pool", 2, 1, pads("0,0", after)).relu("relu"); };
        };
        QTest::newRow("by padding") << Case{{1, 16, 14, 14}, pooled("1,1")};
        QTest::newRow("by tiles") << Case{{1, 64, 124, 124}, pooled("0,0")};
    }

    void anEvenWindowMeetsNoOddSize() {
        QFETCH(Case, tried);
        const auto fails = [](StageRef tile) { return !hangOf(tile).empty(); };
        QVERIFY(std::ranges::any_of(Compiled(tried.input, tried.layers, {.asIntel = true}).tiles(), fails));
        for (const bool optimize : {false, true}) {
            const Compiled net(tried.input, tried.layers, {.optimize = optimize});
            QVERIFY(std::ranges::none_of(net.tiles(), fails));
            QVERIFY(net.errorOf(net.graph()) < kRounding);
        }
    }
};

QTEST_GUILESS_MAIN(HardwareTest)
#include "hardware_test.moc"
