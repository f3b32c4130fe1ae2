#include "analysis/comparison.h"
#include "analysis/quantization.h"
#include "driver/compiling.h"
#include "driver/remedies.h"
#include "network/surgery.h"
#include "support/blob_results.h"
#include "support/ir_builder.h"
#include "support/tensors.h"

#include <QTest>

using namespace stagescope;
using test::IrBuilder;
using Value = IrBuilder::Value;

namespace {

using Quantizer = std::function<Value(IrBuilder&, Value)>;

const Shape kImage{1, 3, 10, 10};

Value number(IrBuilder& net, float value) {
    return net.constant(Tensor::fromFloats({}, {value}));
}

Value converted(Value x, const std::string& name, const char* type) {
    return x.then("Convert", name, {{"destination_type", type}});
}

Value fakeQuantized(Value x, const std::vector<Value>& limits, const char* levels = "256") {
    return x.then("FakeQuantize", "quantize", {{"levels", levels}}, limits);
}

/// As QuantizeLinear is read.
Value steps(IrBuilder& net, Value x, float zeroPoint) {
    const Value whole = x.then("Divide", "divide", {}, {number(net, 0x1p-9F)}).then("Round", "round", {}, {}, 5);
    return whole.add("move", number(net, zeroPoint)).then("Clamp", "quantize", {{"min", "-128"}, {"max", "127"}});
}

Value restored(IrBuilder& net, Value x, float zeroPoint) {
    return x.then("Subtract", "centre", {}, {number(net, zeroPoint)}).multiply("dequantize", number(net, 0x1p-9F));
}

void build(IrBuilder& net, const Quantizer& quantize) {
    quantize(net, net.input("data", kImage).convolution("first", 4, 3)).convolution("second", 4, 3).output();
}

Job finished(const Network& network, const CompileOptions& options) {
    Job job = jobOf(std::make_shared<Network>(network), {.model = {.compile = options}});
    runPasses(job);
    return job;
}

int shaveStagesOf(const Job& job) {
    return static_cast<int>(std::ranges::count_if(job.snapshots.back()->graph.stages(), [](StageRef stage) {
        return stage.category() == StageCategory::Shave && stage.typeName() != "Convert";
    }));
}

} // namespace

Q_DECLARE_METATYPE(Quantizer)

class QuantizationTest : public QObject {
    Q_OBJECT
private slots:
    void theRoundingGoesAndTheLimitsStay_data() {
        QTest::addColumn<Quantizer>("quantize");
        QTest::addColumn<int>("shaveStages");
        const auto row = [](const char* name, int left, const Quantizer& quantize) {
            QTest::newRow(name) << quantize << left;
        };
        row("a pair that stands for a ReLU", 0,
            [](IrBuilder& net, Value x) { return restored(net, steps(net, x, -128), -128); });
        row("a pair with signs", 1, [](IrBuilder& net, Value x) { return restored(net, steps(net, x, 10), 10); });
        row("FakeQuantize after a ReLU", 0, [](IrBuilder& net, Value x) {
            const Value low = number(net, -0.25F), high = number(net, 0.25F);
            return fakeQuantized(x.relu("relu"), {low, high, low, high});
        });
        row("FakeQuantize to bytes", 0, [](IrBuilder& net, Value x) {
            const Value low = number(net, 0), high = number(net, 255.0F / 512);
            const Value bytes = converted(fakeQuantized(x, {low, high, low, number(net, 255)}), "bytes", "u8");
            return converted(bytes, "floats", "f32").multiply("dequantize", number(net, 0x1p-9F));
        });
        row("steps that are measured", 0, [](IrBuilder& net, Value x) {
            const auto extreme = [&](const char* type) { return x.then(type, type, {}, {net.integers({0, 1, 2, 3})}); };
            const auto toBytes = [](Value y, const char* name) {
                return y.then("Clamp", name, {{"min", "0"}, {"max", "255"}});
            };
            const Value low = extreme("ReduceMin"), range = extreme("ReduceMax").then("Subtract", "range", {}, {low});
            const Value step = range.then("Divide", "step", {}, {number(net, 255)}), one = number(net, 1);
            const Value scale =
                range.then("Equal", "flat", {}, {number(net, 0)}).then("Select", "scale", {}, {one, step});
            const Value below = low.then("Divide", "below", {}, {scale}).then("Negative", "above");
            const Value zero = toBytes(below, "limited").then("Round", "zero", {}, {}, 5);
            const Value whole = x.then("Divide", "divide", {}, {scale}).then("Round", "round", {}, {}, 5);
            return toBytes(whole.add("move", zero), "quantize")
                .then("Subtract", "centre", {}, {zero})
                .multiply("dequantize", scale);
        });
        row("limits for each channel", 2, [](IrBuilder& net, Value x) {
            const Value low = net.random({1, 4, 1, 1}, -0.3F, -0.1F), high = net.random({1, 4, 1, 1}, 0.1F, 0.3F);
            return fakeQuantized(x, {low, high, low, high});
        });
    }

    void theRoundingGoesAndTheLimitsStay() {
        QFETCH(Quantizer, quantize);
        QFETCH(int, shaveStages);
        IrBuilder net(Precision::FP32);
        build(net, quantize);
        const Job plain = finished(net.network(), {}), dropped = finished(net.network(), {.dropQuantization = true});
        const std::optional<Finding> note = imitationOf(plain.snapshots);
        QVERIFY(note && note->milliseconds > 0 && note->remedy.text().find("--drop-quantization") != std::string::npos);
        QCOMPARE(std::ranges::count(findingsOf(plain.snapshots), "imitated-integers", &Finding::kind), 1);
        QVERIFY(!imitationOf(dropped.snapshots));
        QCOMPARE(shaveStagesOf(dropped), shaveStages);
        QVERIFY(!compileJob(dropped).bytes.empty());

        // These inputs reach far past the limits.
        const NamedTensors inputs{{"data", test::randomTensor(kImage, 3)}};
        const NamedTensors outputs = test::blobOutputs(net.network(), inputs, {.dropQuantization = true});
        QCOMPARE(test::outputsOffBy(0.01, outputs, test::referenceOutputs(net.network(), inputs)), "");
        QVERIFY(dropped.subject().network != dropped.model.network);
        QCOMPARE(test::outputsOffBy(0.001, outputs, test::referenceOutputs(*dropped.subject().network, inputs)), "");
    }

    void droppingIsATriedFix() {
        IrBuilder net(Precision::FP32);
        const Value x = net.input("data", {1, 1, 64, 64}).convolution("first", 64, 1);
        restored(net, steps(net, x, -128), -128).convolution("second", 1, 1).output();
        const Job job = finished(net.network(), {});
        std::vector notes{imitationOf(job.snapshots).value()};
        tryRemedies(job, notes);
        QCOMPARE(notes[0].remedies.fixes.size(), 1U);
        const Fix& fix = notes[0].remedies.fixes[0];
        QCOMPARE(fix.words, std::vector<std::string>{"--drop-quantization"});
        QVERIFY(fix.after > fix.before && applied(job.options, fix).model.compile.dropQuantization);
    }

    void roundingThatMeansSomethingStays() {
        IrBuilder bytes(Precision::FP32), coarse(Precision::FP32);
        steps(bytes, bytes.input("data", kImage), 0).output();
        build(coarse, [](IrBuilder& net, Value x) {
            const Value low = number(net, -1), high = number(net, 1);
            return fakeQuantized(x, {low, high, low, high}, "4");
        });
        for (const IrBuilder* net : {&bytes, &coarse}) {
            const Job job = finished(net->network(), {.dropQuantization = true});
            QCOMPARE(std::ranges::count(job.snapshots.back()->graph.stages(), "Round", &StageRef::typeName), 1);
            QVERIFY(!imitationOf(finished(net->network(), {}).snapshots));
        }
    }

    void preprocessingIsFoldedPastACast() {
        IrBuilder net(Precision::FP32);
        const Value halves = converted(net.input("data", kImage), "cast", "f16");
        const Value weights = converted(net.random({4, 3, 3, 3}), "weights", "f16");
        const Attributes window{{"strides", "1,1"}, {"pads_begin", "1,1"}, {"pads_end", "1,1"}, {"dilations", "1,1"}};
        converted(halves.then("Convolution", "conv", window, {weights}), "out", "f32").output();
        Network network = net.network();
        addPreprocessing(network, network.layersOfType("Parameter").front(), {true, {}, {255}});
        QCOMPARE(shaveStagesOf(finished(network, {})), 0);
        const NamedTensors inputs{{"data", test::randomTensor(kImage, 3, 0, 255)}};
        QCOMPARE(test::outputsOffBy(0.002, test::blobOutputs(network, inputs), test::referenceOutputs(network, inputs)),
                 "");
    }
};

QTEST_APPLESS_MAIN(QuantizationTest)
#include "quantization_test.moc"
