#include "compiler/faults/table.h"
#include "network/ir_reader.h"
#include "support/blob_results.h"
#include "support/case_rows.h"
#include "support/errors.h"
#include "support/fault_records.h"
#include "support/tensors.h"
#include "support/unnamed_layers.h"

#include <QTemporaryDir>
#include <QTest>

#include <algorithm>

using namespace stagescope;
using namespace stagescope::test;

namespace {

using Value = IrBuilder::Value;

/// A network of one input, with its values.
struct Sample : UnnamedLayers {
    Sample() : UnnamedLayers(Precision::FP32) {}

    NamedTensors inputs;

    Value given(const Tensor& values) {
        inputs["x"] = values;
        return net.input("x", values.shape(), values.precision());
    }
    Value within(float size, const Shape& shape = {1, 6, 32}) { return given(randomTensor(shape, 1, -size, size)); }
    Value withZeroRow(float size = 2) {
        Tensor values = randomTensor({1, 6, 32}, 1, -size, size);
        std::ranges::fill(values.values<float>().first(32), 0.0F);
        return given(values);
    }
    Value indices(const Shape& values) {
        return given(Tensor::fromIntegers({std::ssize(values)}, values, Precision::I32));
    }
    Value integer(std::int64_t value) { return net.constant(Tensor::fromIntegers({}, {value}, Precision::I32)); }

    Value with(const std::string& type, Value x, float operand) { return op(type, {x, number(operand)}); }
    Value over(const std::string& type, Value x, const Shape& axes = {-1}) {
        return op(type, {x, net.integers(axes)}, {{"keep_dims", "true"}});
    }
    Value cast(Value x, const char* type = "f32") { return op("Convert", {x}, {{"destination_type", type}}); }
    Value mvn(Value x, const char* epsilon, const Shape& axes = {-1}) {
        return op("MVN", {x, net.integers(axes)},
                  {{"eps", epsilon}, {"eps_mode", "inside_sqrt"}, {"normalize_variance", "true"}}, 6);
    }
    Value unit(Value x, const Shape& axes, const char* epsilon, const char* mode = "add") {
        return op("NormalizeL2", {x, net.integers(axes)}, {{"eps", epsilon}, {"eps_mode", mode}});
    }
    Value lrn(Value x, const char* bias, const char* alpha) {
        return op("LRN", {x, net.integers({1})}, {{"size", "3"}, {"alpha", alpha}, {"beta", "0.75"}, {"bias", bias}});
    }
};

struct Case {
    const char* name;
    Fault fault;
    Value (*build)(Sample&);
    double bound = 0.004;
};

const Shape kImage{1, 4, 6, 6};
const Shape kLarge{8399, 4097, 2049, 95, 96, 0, -1, -96, -4097, 70001};

// clang-format off
const Case kCases[]{
    {"faint variance", Fault::EpsilonOutsideRoot, [](Sample& s) { return s.mvn(s.within(0.005F), "1e-5"); }},
    {"variance of zeros", Fault::EpsilonOutsideRoot, [](Sample& s) { return s.mvn(s.withZeroRow(), "1e-12"); }},
    {"variance of large values", Fault::EpsilonOutsideRoot, [](Sample& s) { return s.mvn(s.within(3e4F), "1e-3"); }},
    {"first MVN of rank 3", Fault::ChangedNorm, [](Sample& s) {
        return s.op("MVN", {s.within(2)}, {{"eps", "1e-9"}, {"across_channels", "0"}, {"normalize_variance", "1"}}, 2); }},
    {"norm over a plane", Fault::ChangedNorm, [](Sample& s) { return s.unit(s.within(2, kImage), {2, 3}, "1e-6"); }},
    {"norm of rank 3", Fault::ChangedNorm, [](Sample& s) { return s.unit(s.within(2), {1}, "1e-6"); }},
    {"norm with a floor", Fault::ChangedNorm, [](Sample& s) { return s.unit(s.within(0.1F, kImage), {1}, "0.01", "max"); }},
    {"large norm with a floor", Fault::ChangedNorm, [](Sample& s) { return s.unit(s.within(6e4F), {2}, "1e-6", "max"); }},
    {"norm times a number", Fault::ChangedNorm, [](Sample& s) {
        return s.with("Multiply", s.unit(s.within(2, kImage), {1}, "1e-6"), 20); }},
    {"norm of zeros", Fault::LostEpsilon, [](Sample& s) {
        return s.unit(s.withZeroRow().transpose("t", {0, 2, 1}).reshape("r", {1, 32, 2, 3}), {1}, "1e-12"); }},
    {"epsilon after the root", Fault::LostEpsilon, [](Sample& s) {
        const Value x = s.withZeroRow(0.001F);
        return s.op("Divide", {x, s.with("Add", s.op("Sqrt", {s.over("ReduceSum", s.with("Power", x, 2))}), 1e-3F)}); }},
    {"faint RMS", Fault::OverflowingFormula, [](Sample& s) {
        const Value x = s.withZeroRow(0.0005F), square = s.over("ReduceMean", s.op("Multiply", {x, x}));
        return s.op("Multiply", {x, s.with("Power", s.with("Add", square, 1e-8F), -0.5F)}); }},
    {"unbiased deviation", Fault::OverflowingFormula, [](Sample& s) {
        const Value x = s.within(1000), centred = s.op("Subtract", {x, s.over("ReduceMean", x)});
        const Value variance = s.with("Divide", s.over("ReduceSum", s.op("Multiply", {centred, centred})), 31);
        return s.op("Divide", {centred, s.with("Add", s.op("Sqrt", {variance}), 1e-6F)}); }},
    {"multiplied-out norm", Fault::OverflowingFormula, [](Sample& s) {
        const Value x = s.given(randomTensor({6, 32}, 1, 0.99F, 1.01F)), mean = s.over("ReduceMean", x);
        const Value variance = s.over("ReduceMean", s.op("SquaredDifference", {x, mean}));
        const Value scale = s.op("Divide", {s.net.random({32}), s.op("Sqrt", {s.with("Add", variance, 1e-12F)})});
        const Value shift = s.op("Subtract", {s.net.random({32}), s.op("Multiply", {mean, scale})});
        return s.op("Add", {s.op("Multiply", {x, scale}), shift}); }},
    {"norm after a transposition", Fault::OverflowingFormula, [](Sample& s) {
        const Value x = s.given(randomTensor({1, 32, 6}, 1, 0.99F, 1.01F)).transpose("t", {0, 2, 1});
        const Value centred = s.op("Subtract", {x, s.over("ReduceMean", x)});
        const Value variance = s.over("ReduceMean", s.with("Power", centred, 2));
        return s.op("Divide", {centred, s.op("Sqrt", {s.with("Add", variance, 1e-6F)})}); }},
    {"L1 norm", Fault::OverflowingFormula, [](Sample& s) {
        const Value x = s.withZeroRow(2e4F);
        return s.op("Divide", {x, s.with("Maximum", s.over("ReduceL1", x), 1e-12F)}); }},
    {"norm of inverses", Fault::OverflowingFormula, [](Sample& s) {
        const Value x = s.with("Power", s.given(randomTensor({6, 32}, 1, 1e-3F, 1e-2F)), -1);
        return s.op("Divide", {x, s.op("Sqrt", {s.over("ReduceMean", s.op("Multiply", {x, x}))})}); }},
    {"length", Fault::OverflowingFormula, [](Sample& s) { return s.over("ReduceL2", s.withZeroRow(5000)); }},
    {"small divisor", Fault::OverflowingFormula, [](Sample& s) {
        const Value x = s.op("ReLU", {s.within(2)});
        return s.op("Divide", {x, s.with("Add", x, 1.2e-5F)}); }},
    {"small inverse", Fault::OverflowingFormula, [](Sample& s) {
        const Value x = s.op("ReLU", {s.within(2)});
        return s.op("Multiply", {x, s.with("Power", s.with("Add", x, 1.2e-5F), -1)}); }},
    {"small constant divisor", Fault::OverflowingFormula, [](Sample& s) {
        return s.op("Divide", {s.within(0.01F, {3, 2}), s.net.constant(Tensor::fromFloats({2}, {1e-6F, 2}))}); }},
    {"guard of a sum", Fault::LostEpsilon, [](Sample& s) {
        const Value x = s.op("ReLU", {s.withZeroRow()});
        return s.op("Divide", {x, s.with("Maximum", s.over("ReduceSum", x), 1e-12F)}); }},
    {"guard of a logarithm", Fault::LostEpsilon, [](Sample& s) {
        return s.op("Log", {s.with("Add", s.op("ReLU", {s.within(2)}), 1e-10F)}); }},
    {"guard of a root", Fault::LostEpsilon, [](Sample& s) {
        return s.op("Log", {s.op("Sqrt", {s.with("Add", s.op("ReLU", {s.within(2)}), 1e-8F)})}); }},
    {"guard of an inverse root", Fault::LostEpsilon, [](Sample& s) {
        return s.with("Power", s.with("Add", s.op("ReLU", {s.within(2)}), 1e-8F), -0.5F); }},
    {"small term", Fault::DroppedSmallTerm, [](Sample& s) {
        return s.op("Log", {s.with("Add", s.op("ReLU", {s.within(2)}), 1e-6F)}); }},
    {"softmax", Fault::OverflowingFormula, [](Sample& s) {
        const Value powers = s.op("Exp", {s.within(20, kImage)});
        return s.op("Divide", {powers, s.over("ReduceSum", powers, {1, 3})}); }},
    {"log of a sum of powers", Fault::OverflowingFormula, [](Sample& s) {
        return s.op("Log", {s.over("ReduceSum", s.op("Exp", {s.within(20)}))}); }},
    {"other bounds", Fault::AnyClampBounds, [](Sample& s) {
        const Value ramp = s.op("Clamp", {s.with("Add", s.within(8), 3)}, {{"min", "0"}, {"max", "4"}});
        return s.with("Multiply", ramp, 1.0F / 6); }},
    {"fraction of a bias", Fault::ChangedNorm, [](Sample& s) { return s.lrn(s.within(2, kImage), "1.5", "0.1"); }},
    {"small alpha", Fault::ChangedNorm, [](Sample& s) { return s.lrn(s.within(500, kImage), "1", "2e-5"); }},
    {"long mean", Fault::LargeReduction, [](Sample& s) {
        return s.over("ReduceMean", s.op("ReLU", {s.within(1, {1, 40000})})); }},
    {"float modulo", Fault::InexactInteger, [](Sample& s) { return s.with("FloorMod", s.cast(s.indices(kLarge)), 96); }, 0},
    {"float remainder", Fault::InexactInteger, [](Sample& s) { return s.with("Mod", s.cast(s.indices(kLarge)), -7); }, 0},
    {"row and column", Fault::InexactInteger, [](Sample& s) {
        const Value index = s.cast(s.indices(kLarge));
        return s.op("Subtract", {index, s.with("Multiply", s.op("Floor", {s.with("Divide", index, 96)}), 96)}); }, 0},
    {"ceiling by an inverse", Fault::InexactInteger, [](Sample& s) {
        return s.op("Ceiling", {s.with("Multiply", s.cast(s.indices(kLarge)), 1.0F / 64)}); }, 0},
    {"truncation", Fault::InexactInteger, [](Sample& s) {
        return s.cast(s.with("Divide", s.cast(s.indices(kLarge)), 3), "i32"); }, 0},
    {"flat index", Fault::InexactInteger, [](Sample& s) {
        const Value cell = s.op("Floor", {s.within(100)});
        return s.cast(s.with("Add", s.with("Multiply", cell, 641), 3), "i32"); }, 0},
    {"index past FP16", Fault::InexactInteger, [](Sample& s) {
        const Value index = s.op("Minimum", {s.op("Maximum", {s.indices(kLarge), s.integer(0)}), s.integer(100000)});
        return s.with("Divide", s.cast(index), 512); }},
    {"integer sum", Fault::InexactInteger, [](Sample& s) { return s.over("ReduceSum", s.indices(kLarge)); }, 0},
    {"integer mean", Fault::UnsupportedType, [](Sample& s) { return s.over("ReduceMean", s.indices({4097, 8193, 3})); }, 0},
    {"integer modulo", Fault::UnsupportedType, [](Sample& s) { return s.op("FloorMod", {s.indices(kLarge), s.integer(-96)}); }, 0},
    {"integer floor", Fault::UnsupportedType, [](Sample& s) { return s.op("Floor", {s.indices(kLarge)}); }, 0},
    {"inverse in FP16", Fault::InexactInteger, [](Sample& s) {
        const Value index = s.op("Minimum", {s.op("Maximum", {s.indices(kLarge), s.integer(0)}), s.integer(9000)});
        return s.op("Floor", {s.with("Multiply", s.cast(index), 0.0104141235F)}); }, 0},
    {"softmax with a guard", Fault::OverflowingFormula, [](Sample& s) {
        const Value powers = s.op("Exp", {s.within(20, {40, 2})});
        return s.op("Divide", {powers, s.with("Add", s.over("ReduceSum", powers), 1e-3F)}); }},
    {"spelt length", Fault::OverflowingFormula, [](Sample& s) {
        return s.op("Sqrt", {s.over("ReduceSum", s.with("Power", s.within(500), 2))}); }},
    {"quotient of an old IR", Fault::OverflowingFormula, [](Sample& s) {
        const Value x = s.op("ReLU", {s.within(2)});
        const Value sum = s.op("Power", {x}, {{"shift", "1e-12"}}, kLegacyOpset);
        return s.op("Eltwise", {x, s.op("Power", {sum}, {{"power", "-1"}}, kLegacyOpset)}, {{"operation", "mul"}}, kLegacyOpset); }},
    {"inverse root of an old IR", Fault::LostEpsilon, [](Sample& s) {
        const Value x = s.op("ReLU", {s.within(2)});
        const Value inverse = s.op("Power", {x}, {{"shift", "1e-12"}, {"power", "-0.5"}}, kLegacyOpset);
        return s.op("Eltwise", {x, inverse}, {{"operation", "mul"}}, kLegacyOpset); }},
};
// clang-format on

} // namespace

class FormulasTest : public QObject {
    Q_OBJECT

private slots:
    void theBlobIsRight_data() { addCaseRows(kCases); }

    void theBlobIsRight() {
        QFETCH(int, index);
        Sample sample;
        kCases[index].build(sample).output();
        const Network& network = sample.net.network();
        NamedTensors actual;
        QCOMPARE(complaint([&] { actual = blobOutputs(network, sample.inputs); }), "");
        QCOMPARE(outputsOffBy(kCases[index].bound, actual, referenceOutputs(network, sample.inputs)).c_str(), "");
    }

    void intelsFaultIsRepeatedOnRequest_data() { addCaseRows(kCases); }

    void intelsFaultIsRepeatedOnRequest() {
        QFETCH(int, index);
        Sample sample;
        kCases[index].build(sample).output();
        QVERIFY(std::ranges::any_of(faultsOf(sample.net.network(), asIntel()), [&](const FaultRecord& record) {
            return record.fault == kCases[index].fault && record.struck;
        }));
    }

    void whatIntelGetsRightIsLeftAlone() {
        Sample s;
        const Value x = s.within(2, kImage);
        s.op("Multiply", {s.unit(x, {1}, "1e-6"), s.net.random({1, 4, 1, 1})}).output();
        s.op("Divide", {x, s.with("Add", s.op("Sigmoid", {x}), 1)}).output();
        s.with("Divide", x, 255).output();
        s.lrn(x, "2", "1e-4").output();
        s.over("ReduceSum", x, {2, 3}).output();
        s.with("Subtract", s.cast(s.with("Greater", x, 0)), 1).output();
        QCOMPARE(faultsOf(s.net.network(), {}).size(), 0U);
    }

    void aCorrectionIsNotCorrectedInTurn() {
        Sample s;
        const Value x = s.within(2, {6, 32}), centred = s.op("Subtract", {x, s.over("ReduceMean", x)});
        for (const Value y : {x, centred}) {
            const Value variance = s.over("ReduceMean", s.op("Multiply", {y, y}));
            s.op("Multiply", {y, s.with("Power", s.with("Add", variance, 1e-12F), -0.5F)}).output();
        }
        std::vector<FaultRecord> records = faultsOf(s.net.network(), {});
        QCOMPARE(
            std::erase_if(records, [](const FaultRecord& record) { return record.fault == Fault::OverflowingFormula; }),
            2U);
        QCOMPARE(records.size(), 0U);
    }

    void anIrsIntegerQuotientRoundsAsOpenVinosDoes() {
        Sample s;
        s.op("Add", {s.op("Divide", {s.indices({-7, 7}), s.integer(2)}, {{"m_pythondiv", "true"}}),
                     s.op("Divide", {s.integer(-70), s.integer(20)})})
            .output();
        const QTemporaryDir folder;
        const Network network = readIr(s.net.write(folder.path().toStdString()));
        QCOMPARE(referenceOutputs(network, s.inputs).begin()->second.integers(), (Shape{-3 - 4, 3 - 4}));
        QCOMPARE(blobOutputs(network, s.inputs).begin()->second.integers(), (Shape{-3 - 4, 3 - 4}));
    }

    void aMeanThatBroadcastsAlongAnotherAxisIsNoNorm() {
        Sample s;
        const Value x = s.within(2, {6, 6});
        const auto mean = [&](Value values) { return s.op("ReduceMean", {values, s.net.integers({1})}); };
        const Value centred = s.op("Subtract", {x, mean(x)});
        s.op("Divide", {centred, s.op("Sqrt", {s.with("Add", mean(s.with("Power", centred, 2)), 1e-3F)})}).output();
        const Network& network = s.net.network();
        QCOMPARE(outputsOffBy(0.004, blobOutputs(network, s.inputs), referenceOutputs(network, s.inputs)).c_str(), "");
    }
};

QTEST_GUILESS_MAIN(FormulasTest)
#include "formulas_test.moc"
