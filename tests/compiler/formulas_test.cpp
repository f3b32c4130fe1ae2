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
#include <array>
#include <cmath>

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

/// Pairs of boxes that overlap, from 4 to 700 pixels long. A row has x, y, width, height, angle and class.
Tensor pairsOfBoxes() {
    Tensor boxes = randomTensor({24, 6}, 1, 0, 1);
    const std::span<float> all = boxes.values<float>();
    for (std::size_t pair = 0; pair < 12; ++pair) {
        const std::span<float> first = all.subspan(12 * pair, 6), second = all.subspan(12 * pair + 6, 6);
        const float size = 4 * std::pow(1.6F, static_cast<float>(pair));
        std::ranges::copy(std::array{first[0] * 900, first[1] * 900, size, size / (1 + 2 * first[3]), first[4] * 3,
                                     std::floor(first[5] * 80)},
                          first.begin());
        // Whole pixels, so that FP16 holds the corners too.
        for (std::size_t index = 0; index < 4; ++index) {
            first[index] = std::round(first[index]);
            second[index] = std::round(first[index] + second[index] * size / 4);
        }
        second[4] = first[4] + second[4] / 4;
        // One pair is of two classes.
        second[5] = first[5] + (pair == 5 ? 1.0F : 0.0F);
    }
    return boxes.converted(Precision::FP16).converted(Precision::FP32);
}

/// The columns of those boxes, with which every box is held against every other.
struct Boxes {
    /// With a step, the boxes are moved apart by class.
    explicit Boxes(Sample& sample, float scale = 1, float step = 0) : s(sample), all(s.given(pairsOfBoxes())) {
        const Value classes = s.cast(s.cast(columns({5}), "i32"));
        Value places = s.with("Multiply", columns({0, 1}), scale);
        if (step != 0)
            places = s.op("Add", {places, s.with("Multiply", classes, step)});
        all = s.op("Concat", {places, s.with("Multiply", columns({2, 3}), scale), columns({4})}, {{"axis", "1"}});
    }

    Value columns(const Shape& indices) const { return s.op("Gather", {all, s.net.integers(indices), s.integer(1)}); }
    Value across(Value column) const { return s.op("Transpose", {column, s.net.integers({1, 0})}); }
    Value pairs(const char* type, Value column) const { return s.op(type, {column, across(column)}); }
    Value times(Value a, Value b) const { return s.op("Multiply", {a, b}); }
    Value square(Value x) const { return s.with("Power", x, 2); }

    Sample& s;
    Value all;
};

Value overlaps(Sample& s) {
    const Boxes boxes(s);
    const auto shared = [&](std::int64_t axis) {
        const Value start = boxes.columns({axis}), end = s.op("Add", {start, boxes.columns({axis + 2})});
        return s.op("ReLU", {s.op("Subtract", {boxes.pairs("Minimum", end), boxes.pairs("Maximum", start)})});
    };
    const Value width = shared(0), common = boxes.times(width, shared(1));
    const Value sides = boxes.columns({2}), areas = boxes.pairs("Add", boxes.times(sides, boxes.columns({3})));
    return s.op("Divide", {common, s.with("Maximum", s.op("Subtract", {areas, common}), 1e-9F)});
}

/// exp(-d), for the Bhattacharyya distance d between Gaussians that stand for oriented boxes.
Value orientedOverlaps(Sample& s, float scale, float step) {
    const Boxes boxes(s, scale, step);
    const auto mixed = [&](Value a, Value b, Value c, Value d) {
        const Value first = boxes.times(a, b);
        return s.op("Add", {first, boxes.times(c, d)});
    };
    const auto determinant = [&](Value a, Value b, Value c) {
        const Value diagonal = boxes.times(a, b);
        return s.op("Subtract", {diagonal, boxes.square(c)});
    };
    const Value variances = s.with("Divide", boxes.square(boxes.columns({2, 3})), 12);
    const Value along = s.op("Split", {variances, s.integer(1)}, {{"num_splits", "2"}}), beside = along.sibling(1);
    const Value cos = s.op("Cos", {boxes.columns({4})}), sin = s.op("Sin", {boxes.columns({4})});
    const Value cos2 = boxes.square(cos), sin2 = boxes.square(sin);
    const Value a = mixed(along, cos2, beside, sin2), b = mixed(along, sin2, beside, cos2);
    const Value c = boxes.times(boxes.times(s.op("Subtract", {along, beside}), cos), sin);
    const Value as = boxes.pairs("Add", a), bs = boxes.pairs("Add", b), cs = boxes.pairs("Add", c);
    const Value dx = boxes.pairs("Subtract", boxes.columns({0})), dy = boxes.pairs("Subtract", boxes.columns({1}));
    const Value dx2 = boxes.square(dx), dy2 = boxes.square(dy), joint = determinant(as, bs, cs);
    const auto over = [&](Value x, Value y) { return s.op("Divide", {x, s.with("Add", y, 1e-7F)}); };
    const Value straight = s.with("Multiply", over(mixed(as, dy2, bs, dx2), joint), 0.25F);
    const Value skew = s.with("Multiply", over(boxes.times(boxes.times(cs, dx), dy), joint), -0.5F);
    const Value own = s.op("Sqrt", {boxes.pairs("Multiply", s.op("ReLU", {determinant(a, b, c)}))});
    const Value shapes = s.op("Log", {s.with("Add", over(joint, s.with("Multiply", own, 4)), 1e-7F)});
    const Value sum = s.op("Add", {s.op("Add", {straight, skew}), s.with("Multiply", shapes, 0.5F)});
    return s.op("Exp", {s.op("Negative", {s.op("Clamp", {sum}, {{"min", "0"}, {"max", "100"}})})});
}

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
    {"overlaps", Fault::OverflowingFormula, overlaps},
    {"oriented overlaps in pixels", Fault::OverflowingFormula, [](Sample& s) { return orientedOverlaps(s, 1, 0); }},
    {"oriented overlaps by class", Fault::OverflowingFormula, [](Sample& s) { return orientedOverlaps(s, 0x1p-7F, 8); }},
    {"limits of moved boxes", Fault::OverflowingFormula, [](Sample& s) {
        const Boxes boxes(s, 1, 7680);
        const Value x = boxes.columns({0}), lower = boxes.pairs("Minimum", x);
        return s.op("Clamp", {s.op("Subtract", {boxes.pairs("Maximum", x), lower})}, {{"min", "0"}, {"max", "50"}}); }},
    {"root of an area", Fault::OverflowingFormula, [](Sample& s) {
        const Boxes boxes(s);
        const Value corners = boxes.columns({2}), widths = s.with("Subtract", corners, -1);
        return s.op("Sqrt", {boxes.times(widths, s.with("Subtract", boxes.columns({3}), -1))}); }},
    {"ratio of zeros", Fault::OverflowingFormula, [](Sample& s) {
        const Value x = s.withZeroRow(3000), y = s.op("ReLU", {x}), square = s.op("Multiply", {x, x});
        const Value product = s.op("Multiply", {x, y});
        return s.op("Divide", {product, s.with("Add", square, 1e-16F)}); }},
    {"integer sums with biases", Fault::OverflowingFormula, [](Sample& s) {
        const Value steps = s.cast(s.given(randomTensor({4, 256}, 1, 0, 255).converted(Precision::U8)));
        const Value weights = s.net.constant(randomTensor({8, 256}, 2, -127, 127).converted(Precision::I8).converted(Precision::FP32));
        const Value sums = s.op("MatMul", {steps, weights}, {{"transpose_b", "true"}});
        const Value biased = s.op("Add", {sums, s.net.constant(Tensor::fromFloats({}, {2e5F}))});
        return s.op("Multiply", {biased, s.net.random({8}, 1e-5F, 2e-5F)}); }},
    {"length with nearly a root", Fault::OverflowingFormula, [](Sample& s) {
        const Value sums = s.over("ReduceSum", s.with("Power", s.within(640), 2));
        return s.with("Power", sums.reshape("r", {1, 6}), 1 / (2 + 1e-6F)); }},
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
        s.op("Sqrt", {s.op("Multiply", {x, s.op("ReLU", {x})})}).output();
        s.op("Divide", {x, s.with("Add", s.op("Multiply", {x, x}), 1)}).output();
        s.with("Multiply", x.fullyConnected("dense", 4), 0.1F).output();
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
