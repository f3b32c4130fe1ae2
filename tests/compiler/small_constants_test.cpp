#include "blob/writer.h"
#include "compiler/compilation.h"
#include "compiler/faults/table.h"
#include "exec/simulator.h"
#include "network/surgery.h"
#include "support/case_rows.h"
#include "support/ir_builder.h"
#include "support/tensors.h"

#include <QTest>

using namespace stagescope;
using test::IrBuilder;
using Value = IrBuilder::Value;

namespace {

const Attributes kPlain{{"strides", "1,1"}, {"dilations", "1,1"}, {"pads_begin", "0,0"}, {"pads_end", "0,0"}};

/// Seeded values of about `size`, and of about `other` where `chosen` says so of their index.
Value values(IrBuilder& net, const Shape& shape, float size, float other = 0,
             const std::function<bool(std::size_t)>& chosen = {}) {
    std::vector<float> numbers = test::randomTensor(shape, 5).floats();
    for (std::size_t index = 0; index < numbers.size(); ++index)
        numbers[index] =
            (numbers[index] + (numbers[index] < 0 ? -0.3F : 0.3F)) * (chosen && chosen(index) ? other : size);
    return net.constant(Tensor::fromFloats(shape, numbers));
}

Value number(IrBuilder& net, float value) {
    return net.constant(Tensor::fromFloats({}, {value}));
}

Value convolved(Value input, const std::string& name, Value weights) {
    return input.then("Convolution", name, kPlain, {weights});
}

struct Example {
    const char* name;
    Precision precision;
    Shape input;
    /// Inputs are between 0 and this.
    float largest;
    Fault fault;
    Value (*build)(IrBuilder& net, Value input);
};

using enum Precision;
const Shape kImage{1, 8, 6, 6};
const Example kExamples[] = {
    {"convolution", FP32, kImage, 2000, Fault::LostConstant,
     [](IrBuilder& net, Value x) {
         return convolved(x, "conv", values(net, {8, 8, 3, 3}, 3e-5F)).bias("add").relu("relu");
     }},
    {"far below", FP32, kImage, 60000, Fault::LostConstant,
     [](IrBuilder& net, Value x) {
         return convolved(x, "conv", values(net, {8, 8, 3, 3}, 1e-8F));
     }},
    {"too large", FP32, kImage, 0.01F, Fault::LostConstant,
     [](IrBuilder& net, Value x) {
         return convolved(x, "conv", values(net, {8, 8, 1, 1}, 3e5F));
     }},
    {"deconvolution", FP32, kImage, 255, Fault::LostConstant,
     [](IrBuilder& net, Value x) {
         return x.then("ConvolutionBackpropData", "up", kPlain, {values(net, {8, 4, 2, 2}, 4e-5F)});
     }},
    {"fully connected",
     FP32,
     {1, 64},
     255,
     Fault::LostConstant,
     [](IrBuilder& net, Value x) {
         return x.then("MatMul", "fc", {}, {values(net, {64, 10}, 4e-5F)});
     }},
    {"a channel that the next layer magnifies", FP32, kImage, 255, Fault::LostConstant,
     [](IrBuilder& net, Value x) {
         const Value first =
             convolved(x, "first", values(net, {8, 8, 1, 1}, 0.002F, 2e-5F, [](auto at) { return at < 16; }));
         return convolved(first.then("Tanh", "tanh"), "second",
                          values(net, {8, 8, 1, 1}, 0.1F, 100, [](auto at) { return at % 8 < 2; }));
     }},
    {"a channel that the layer before magnifies", FP32, kImage, 1, Fault::LostConstant,
     [](IrBuilder& net, Value x) {
         const Value first =
             convolved(x, "first", values(net, {8, 8, 1, 1}, 0.1F, 3000, [](auto at) { return at < 16; }));
         return convolved(first, "second", values(net, {8, 8, 1, 1}, 0.1F, 2e-5F, [](auto at) { return at % 8 < 2; }));
     }},
    {"a factor for each channel", FP32, kImage, 255, Fault::LostConstant,
     [](IrBuilder& net, Value x) {
         return x.multiply("scale", values(net, {1, 8, 1, 1}, 2e-5F));
     }},
    {"a factor for each element",
     FP32,
     {1, 5, 7},
     255,
     Fault::LostConstant,
     [](IrBuilder& net, Value x) {
         return x.multiply("scale", values(net, {1, 5, 7}, 2e-5F));
     }},
    {"a factor for one feature",
     FP32,
     {1, 5, 8},
     1,
     Fault::LostConstant,
     [](IrBuilder& net, Value x) {
         const auto first = [](std::size_t index) { return index == 0; };
         return x.multiply("units", values(net, {8}, 1, 40000, first))
             .then("Clamp", "limit", {{"min", "-60000"}, {"max", "60000"}})
             .multiply("scale", values(net, {8}, 1, 2e-5F, first));
     }},
    {"an LSTM's weights for its data",
     FP32,
     {2, 8},
     20000,
     Fault::LostConstant,
     [](IrBuilder& net, Value x) {
         const Value state = values(net, {2, 4}, 0.5F);
         return x.then("LSTMCell", "cell", {{"hidden_size", "4"}},
                       {state, state, values(net, {16, 8}, 3e-5F), values(net, {16, 4}, 0.3F), values(net, {16}, 0.1F)},
                       4);
     }},
    {"the variances of a legacy batch norm", FP32, kImage, 1, Fault::LostConstant,
     [](IrBuilder& net, Value x) {
         return net.add(
             {.name = "norm",
              .type = "BatchNormalization",
              .opset = kLegacyOpset,
              .attributes = {{"epsilon", "1e-6"}},
              .inputs = {x.port()},
              .outputs = {Port(FP32, kImage)},
              .blobs = {{"weights", Tensor::fromFloats({8}, std::vector(8, 2e-5F))}, {"biases", Tensor(FP32, {8})}}});
     }},
    {"a bias that the engine's factor saturates", FP16, kImage, 1, Fault::LostConstant,
     [](IrBuilder& net, Value x) {
         const Value first = convolved(x, "first", values(net, {8, 8, 1, 1}, 0.01F));
         return convolved(first, "conv", values(net, {8, 8, 1, 1}, 0.002F)).add("add", values(net, {1, 8, 1, 1}, 2000));
     }},
    {"a factor folded into FP16 weights", FP16, kImage, 60000, Fault::LostConstant,
     [](IrBuilder& net, Value x) {
         return convolved(x, "conv", values(net, {8, 8, 1, 1}, 0.001F)).multiply("scale", number(net, 1e-4F));
     }},
    {"two factors", FP16, kImage, 60000, Fault::LostFactor,
     [](IrBuilder& net, Value x) {
         return x.multiply("one", number(net, 3e-4F)).multiply("two", values(net, {1, 8, 1, 1}, 2e-4F));
     }},
    {"the engine's scale and a slope", FP16, kImage, 255, Fault::LostFactor,
     [](IrBuilder& net, Value x) {
         return convolved(x, "conv", values(net, {8, 8, 1, 1}, 0.002F))
             .then("PReLU", "leaky", {}, {number(net, 1.0F / 128)});
     }},
};

struct Outcome {
    double error = 0;
    std::vector<FaultRecord> faults;
    std::vector<std::byte> blob;
};

Outcome outcomeOf(const IrBuilder& net, float largest, const CompileOptions& options,
                  Arithmetic arithmetic = Arithmetic::Nearest) {
    const auto network = std::make_shared<Network>(net.network());
    Compilation compilation(network, options);
    const auto last = compilation.runAll();
    if (last->failure)
        throw CompileError(*last->failure);
    const Shape shape = net.randomInputs().at("x").shape();
    const NamedTensors inputs{{"x", test::randomTensor(shape, 2, 0, largest)}};
    Outcome outcome{test::relativeError(simulate(last->graph, inputs, {.arithmetic = arithmetic}).begin()->second,
                                        makeReference()->run({network}, {inputs}, {}).outputs.begin()->second)};
    for (const auto& snapshot : compilation.snapshots())
        outcome.faults.insert(outcome.faults.end(), snapshot->faults.begin(), snapshot->faults.end());
    outcome.blob = writeBlob(last->graph);
    return outcome;
}

} // namespace

class SmallConstantsTest : public QObject {
    Q_OBJECT
private slots:
    void whatIntelLosesIsKept_data() { test::addCaseRows(kExamples); }

    void whatIntelLosesIsKept() {
        QFETCH(int, index);
        const Example& example = kExamples[index];
        IrBuilder net(example.precision);
        example.build(net, net.input("x", example.input)).output();
        const Outcome intels = outcomeOf(net, example.largest, {.asIntel = true});
        QCOMPARE_GT(intels.error, 0.02);
        QVERIFY(std::ranges::any_of(
            intels.faults, [&](const FaultRecord& record) { return record.fault == example.fault && record.struck; }));
        for (const bool hardware : {true, false})
            QCOMPARE_LT(outcomeOf(net, example.largest, {.hardware = hardware}).error, 0.005);
        QCOMPARE_LT(outcomeOf(net, example.largest, {}, Arithmetic::Chip).error, 0.03);
    }

    void preprocessingIsNotMergedIntoAFactorThatIsLost() {
        IrBuilder net(FP16);
        net.input("x", {1, 3, 4, 4})
            .multiply("small", number(net, 0x1p-14F))
            .multiply("large", values(net, {1, 3, 4, 4}, 1000))
            .output();
        const auto network = std::make_shared<Network>(net.network());
        addPreprocessing(*network, network->layersOfType("Parameter").at(0), {.scale = {1000, 1100, 1200}});
        const NamedTensors inputs{{"x", test::randomTensor({1, 3, 4, 4}, 1, 30000, 60000)}};
        Compilation compilation(network, {});
        QCOMPARE_LT(test::relativeError(simulate(compilation.runAll()->graph, inputs).at("large"),
                                        makeReference()->run({network}, {inputs}, {}).outputs.at("large")),
                    0.005);
    }

    void aLossThatDoesNotMatterKeepsIntelsBytes() {
        IrBuilder net(FP32);
        const auto isDead = [](std::size_t index) { return index < 8 || index == 30; };
        const Value first = convolved(net.input("x", kImage), "first", values(net, {8, 8, 1, 1}, 0.1F, 1e-5F, isDead));
        convolved(first.add("add", values(net, {1, 8, 1, 1}, 1e-6F)).relu("relu"), "second",
                  values(net, {8, 8, 1, 1}, 0.1F))
            .output();
        const Outcome ours = outcomeOf(net, 1, {});
        QVERIFY(ours.faults.empty());
        QVERIFY(ours.blob == outcomeOf(net, 1, {.asIntel = true}).blob);
    }
};

QTEST_APPLESS_MAIN(SmallConstantsTest)
#include "small_constants_test.moc"
