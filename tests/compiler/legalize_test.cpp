#include "compiler/compilation.h"
#include "compiler/faults/table.h"
#include "support/blob_results.h"
#include "support/case_rows.h"
#include "support/errors.h"
#include "support/fault_records.h"
#include "support/tensors.h"
#include "support/unnamed_layers.h"

#include <QTest>

#include <algorithm>
#include <limits>

using namespace stagescope;
using namespace stagescope::test;

namespace {

using Value = IrBuilder::Value;

/// A network with the values of its inputs.
struct Sample : UnnamedLayers {
    Sample() : UnnamedLayers(Precision::FP32) {}

    Value given(const Tensor& values) {
        const std::string name = "x" + std::to_string(inputs.size());
        inputs[name] = values;
        return net.input(name, values.shape(), values.precision());
    }
    Value reals(const Shape& shape = {1, 3, 6, 6}) {
        const Tensor values = randomTensor(shape, 1 + inputs.size(), -2, 2);
        return given(values.converted(Precision::FP16).converted(Precision::FP32));
    }
    Value whole(const Shape& shape, const Shape& values) {
        return given(Tensor::fromIntegers(shape, values, Precision::I32));
    }
    /// Integers that FP16 cannot tell apart.
    Value large() { return whole({2, 3}, {4097, 4099, 4098, -70001, 5, -70000}); }

    Value legacy(const std::string& type, Value x, const Attributes& attributes, const Shape& shape,
                 NamedTensors blobs = {}) {
        return net.add({.name = nextName(),
                        .type = type,
                        .opset = kLegacyOpset,
                        .attributes = attributes,
                        .inputs = {x.port()},
                        .outputs = {{Precision::FP32, shape}},
                        .blobs = std::move(blobs)});
    }
    Value cast(Value x, const char* type) { return op("Convert", {x}, {{"destination_type", type}}); }
    Value resize(Attributes attributes) {
        attributes.set("shape_calculation_mode", "sizes");
        const Value scales = net.constant(Tensor::fromFloats({2}, {1, 1}));
        return op("Interpolate", {reals(), net.integers({9, 4}), scales, net.integers({2, 3})}, attributes, 4);
    }
    /// Two items of three steps.
    Value sequence(const std::string& kind, Attributes attributes, const Shape& lengths = {3, 3}) {
        const std::int64_t gates = kind == "LSTM" ? 4 : kind == "GRU" ? 3 : 1;
        const std::int64_t ways = attributes.text("direction") == "bidirectional" ? 2 : 1;
        std::vector operands{reals({2, 3, 5}), reals({2, ways, 4})};
        if (kind == "LSTM")
            operands.push_back(reals({2, ways, 4}));
        const std::int64_t biases = 4 * (gates + (attributes.flag("linear_before_reset", false) ? 1 : 0));
        operands.insert(operands.end(), {net.integers(lengths), net.random({ways, 4 * gates, 5}),
                                         net.random({ways, 4 * gates, 4}), net.random({ways, biases})});
        attributes.set("hidden_size", 4);
        return op(kind + "Sequence", operands, attributes, 5);
    }
    Value roiAlign(const char* ratio) {
        const Value map = reals({1, 2, 8, 8});
        const Value boxes = given(Tensor::fromFloats({3, 4}, {1, 1, 6, 7, 2.25F, 1, 2.5F, 6, 3, 3.25F, 3.5F, 3.5F}));
        return op("ROIAlign", {map, boxes, net.integers({0, 0, 0})},
                  {{"pooled_h", "2"},
                   {"pooled_w", "2"},
                   {"sampling_ratio", ratio},
                   {"spatial_scale", "1"},
                   {"mode", "avg"},
                   {"aligned_mode", "half_pixel_for_nn"}},
                  9);
    }

    NamedTensors inputs;
};

struct Case {
    const char* name;
    /// None for an operation that is newer than Intel's compiler.
    std::optional<Fault> fault;
    Value (*build)(Sample&);
};

const Shape kBatch{2, 2, 4, 4};
const Attributes kForward{{"direction", "forward"}};
const Attributes kTiles{{"sizes", "2,2"}, {"strides", "2,2"}, {"rates", "1,1"}, {"auto_pad", "valid"}};

// clang-format off
const Case kCases[]{
    {"mean over the batch", Fault::MixedBatch, [](Sample& s) {
        const Value x = s.reals(kBatch);
        return s.op("Subtract", {x, s.op("ReduceMean", {x, s.net.integers({0})}, {{"keep_dims", "true"}})}); }},
    {"moved batch", Fault::MixedBatch, [](Sample& s) { return s.reals(kBatch).transpose("t", {1, 0, 2, 3}); }},
    {"divided by the batch", Fault::MixedBatch, [](Sample& s) {
        const Value x = s.reals(kBatch), size = s.op("Gather", {s.op("ShapeOf", {x}), s.net.integer(0), s.net.integer(0)});
        return s.op("Divide", {x, s.cast(size, "f32")}); }},
    {"constant batch", Fault::FixedBatch, [](Sample& s) { return s.reals(kBatch).reshape("r", {2, 4, 8}); }},
    {"Abs", Fault::MissingLayer, [](Sample& s) { return s.op("Abs", {s.reals()}); }},
    {"legacy Abs", Fault::MissingLayer, [](Sample& s) { return s.legacy("Abs", s.reals(), {}, {1, 3, 6, 6}); }},
    {"Asinh of large values", Fault::MissingLayer, [](Sample& s) { return s.op("Asinh", {s.op("Multiply", {s.reals(), s.number(512)})}); }},
    {"Gelu by tanh", Fault::ExactGelu, [](Sample& s) { return s.op("Gelu", {s.reals()}, {{"approximation_mode", "tanh"}}, 7); }},
    {"slope for each value", Fault::MisplacedSlope, [](Sample& s) { return s.op("PReLU", {s.reals(), s.net.random({1, 3, 6, 6})}); }},
    {"CumSum", Fault::MissingLayer, [](Sample& s) {
        return s.op("CumSum", {s.reals(), s.net.integer(-1)}, {{"exclusive", "true"}, {"reverse", "true"}}, 3); }},
    {"CumSum of integers", Fault::MissingLayer, [](Sample& s) { return s.op("CumSum", {s.large(), s.net.integer(1)}, {}, 3); }},
    {"ReduceProd", Fault::MissingLayer, [](Sample& s) { return s.op("ReduceProd", {s.reals(), s.net.integers({1})}); }},
    {"FakeQuantize", Fault::MissingLayer, [](Sample& s) {
        return s.op("FakeQuantize", {s.reals(), s.number(-1), s.number(1), s.number(0), s.number(8)}, {{"levels", "5"}}); }},
    {"binarisation", Fault::MissingLayer, [](Sample& s) {
        return s.op("FakeQuantize", {s.reals(), s.number(0), s.number(0), s.number(-1), s.number(1)}, {{"levels", "2"}}); }},
    {"many rows", Fault::ManyRows, [](Sample& s) { return s.reals({1, 40, 6}).fullyConnected("fc", 5); }},
    {"many legacy rows", Fault::ManyRows, [](Sample& s) {
        return s.legacy("FullyConnected", s.reals({40, 6}), {{"out-size", "5"}}, {40, 5},
                        {{"weights", randomTensor({30}, 1)}, {"biases", randomTensor({5}, 2)}}); }},
    {"deep stacks", Fault::MissingLayer, [](Sample& s) { return s.op("MatMul", {s.reals({1, 2, 1, 3, 4}), s.reals({3, 4, 2})}); }},
    {"ellipsis", Fault::MissingLayer, [](Sample& s) {
        return s.op("Einsum", {s.reals({1, 2, 3, 4}), s.reals({2, 4, 5})}, {{"equation", "...ij,...jk"}}, 7); }},
    {"a diagonal", Fault::MissingLayer, [](Sample& s) {
        return s.op("Einsum", {s.reals({3, 2, 3}), s.reals({2, 4})}, {{"equation", "iji,jk->ik"}}, 7); }},
    {"a trace under an ellipsis", Fault::MissingLayer, [](Sample& s) { return s.op("Einsum", {s.reals({2, 3, 3})}, {{"equation", "...ii"}}, 7); }},
    {"a repeated axis that is summed", Fault::MissingLayer, [](Sample& s) {
        return s.op("Einsum", {s.reals({3, 1}), s.reals({4, 5})}, {{"equation", "ij,jk->ik"}}, 7); }},
    {"a repeated axis beside a paired one", Fault::MissingLayer, [](Sample& s) {
        return s.op("Einsum", {s.reals({3, 4, 2}), s.reals({1, 2, 5})}, {{"equation", "ijl,jlk->ik"}}, 7); }},
    {"a repeated batch of products", {}, [](Sample& s) {
        return s.op("Einsum", {s.reals({1, 2, 3, 4}), s.reals({2, 4, 5})}, {{"equation", "bhij,bjk->bhik"}}, 7); }},
    {"a minimum over no axes", Fault::MissingLayer, [](Sample& s) { return s.op("ReduceMin", {s.reals(), s.net.integers({})}); }},
    {"a sum of an input over no axes", Fault::MissingLayer, [](Sample& s) { return s.op("ReduceSum", {s.reals(), s.net.integers({})}); }},
    {"a conjunction over no axes", Fault::MissingLayer, [](Sample& s) {
        return s.op("ReduceLogicalAnd", {s.op("Greater", {s.reals(), s.number(0)}), s.net.integers({})}); }},
    {"computed weights", Fault::MissingLayer, [](Sample& s) {
        const Value x = s.reals({2, 3, 6, 7});
        return s.op("Convolution", {x, s.reals({4, 3, 3, 2})}, {{"strides", "2,1"}, {"dilations", "1,2"}, {"pads_begin", "1,0"}, {"pads_end", "1,2"}}); }},
    {"a correlation of each channel", Fault::MissingLayer, [](Sample& s) {
        const Value x = s.reals();
        return s.op("GroupConvolution", {x, s.reals({3, 1, 1, 4, 4})}); }},
    {"a deconvolution with computed weights", Fault::MissingLayer, [](Sample& s) {
        const Value x = s.reals({1, 4, 3, 4});
        return s.op("GroupConvolutionBackpropData", {x, s.reals({2, 2, 3, 3, 2})}, {{"strides", "2,3"}, {"pads_begin", "1,0"}, {"pads_end", "0,0"}}); }},
    {"the best of a sure LogSoftmax", Fault::BlurredLogarithm, [](Sample& s) {
        const Value x = s.given(Tensor::fromFloats({2, 3}, {9, 0, 1, -2, 5, -3}));
        return s.op("ReduceMax", {s.op("LogSoftmax", {x}, {{"axis", "1"}}, 5), s.net.integers({1})}); }},
    {"the best of a LogSoftmax with ties", Fault::BlurredLogarithm, [](Sample& s) {
        const Value x = s.given(Tensor::fromFloats({3, 3}, {2, 2, 1, 0, 1.5F, -3, 0, 1.25F, -3}));
        return s.op("ReduceMax", {s.op("LogSoftmax", {x}, {{"axis", "1"}}, 5), s.net.integers({1})}); }},
    {"a LogSoftmax whose sum passes FP16", Fault::OverflowingFormula, [](Sample& s) {
        return s.op("LogSoftmax", {s.given(Tensor(Precision::FP32, {1, 70000}))}, {{"axis", "1"}}, 5); }},
    {"half pixels", Fault::ChangedResize, [](Sample& s) { return s.resize({{"mode", "linear"}}); }},
    {"cubic", Fault::MissingLayer, [](Sample& s) { return s.resize({{"mode", "cubic"}}); }},
    {"padded resize", Fault::ChangedResize, [](Sample& s) { return s.resize({{"mode", "linear_onnx"}, {"pads_begin", "0,0,1,2"}}); }},
    {"first cubic", Fault::ChangedResize, [](Sample& s) {
        return s.op("Interpolate", {s.reals(), s.net.integers({12, 12})}, {{"axes", "2,3"}, {"mode", "cubic"}, {"align_corners", "0"}}); }},
    {"legacy linear Resample", Fault::MissingLayer, [](Sample& s) {
        return s.legacy("Resample", s.reals(), {{"type", "caffe.ResampleParameter.LINEAR"}}, {1, 3, 9, 9}); }},
    {"cropping legacy Interp", Fault::ChangedResize, [](Sample& s) {
        return s.legacy("Interp", s.reals(), {{"align_corners", "1"}, {"pad_end", "-1"}}, {1, 3, 9, 9}); }},
    {"overhanging average", Fault::CountedOverhang, [](Sample& s) {
        return s.op("AvgPool", {s.reals()}, {{"kernel", "3,3"}, {"strides", "2,2"}, {"rounding_type", "ceil"}, {"exclude-pad", "false"}}); }},
    {"overhanging volume", Fault::MissingLayer, [](Sample& s) {
        return s.op("MaxPool", {s.reals({1, 2, 5, 5, 5})}, {{"kernel", "2,2,2"}, {"strides", "2,2,2"}, {"rounding_type", "ceil"}}); }},
    {"grouped deconvolution of a volume", Fault::MissingLayer, [](Sample& s) {
        return s.op("GroupConvolutionBackpropData", {s.reals({1, 4, 3, 3, 3}), s.net.random({2, 2, 3, 2, 3, 2})},
                    {{"strides", "2,1,2"}, {"pads_begin", "0,1,1"}, {"pads_end", "1,0,0"}}); }},
    {"odd legacy deconvolution", Fault::ShiftedDeconvolution, [](Sample& s) {
        return s.legacy("Deconvolution", s.reals(), {{"kernel", "3,3"}, {"strides", "2,2"}, {"output", "2"}, {"auto_pad", "same_upper"}},
                        {1, 2, 11, 11}, {{"weights", randomTensor({54}, 1)}}); }},
    {"patches", Fault::PatchesAsReorg, [](Sample& s) { return s.op("ExtractImagePatches", {s.reals()}, kTiles, 3); }},
    {"Pad of integers", Fault::MissingLayer, [](Sample& s) {
        return s.op("Pad", {s.large(), s.net.integers({1, 0}), s.net.integers({0, 2})}, {{"pad_mode", "constant"}}); }},
    {"index from the end", Fault::NegativeIndex, [](Sample& s) { return s.op("Gather", {s.reals(), s.net.integers({-1, 0}), s.net.integer(2)}, {}, 7); }},
    {"computed index from the end", {}, [](Sample& s) { return s.op("Gather", {s.reals({6, 2}), s.whole({2}, {-1, 2}), s.net.integer(0)}, {}, 8); }},
    {"Gather for each item", Fault::MissingLayer, [](Sample& s) {
        return s.op("Gather", {s.reals({2, 3, 4}), s.whole({2, 2}, {3, 0, 1, 2}), s.net.integer(2)}, {{"batch_dims", "1"}}, 7); }},
    {"computed scatter", Fault::MissingLayer, [](Sample& s) {
        return s.op("ScatterNDUpdate", {s.reals({3, 4, 2}), s.whole({2, 2}, {2, -1, 0, 1}), s.reals({2, 2})}, {}, 4); }},
    {"scatter of columns", Fault::MissingLayer, [](Sample& s) {
        return s.op("ScatterUpdate", {s.large(), s.net.integers({2}), s.whole({2, 1}, {9001, 7}), s.net.integer(1)}, {}, 3); }},
    {"integer Greater", Fault::UnsupportedType, [](Sample& s) { return s.op("Greater", {s.large(), s.whole({2, 1}, {4098, -70001})}); }},
    {"integer Power", Fault::UnsupportedType, [](Sample& s) { return s.op("Power", {s.whole({3}, {3, -7, 1001}), s.whole({3}, {13, 5, 0})}); }},
    {"best integer", Fault::UnsupportedType, [](Sample& s) {
        return s.op("TopK", {s.large(), s.net.integer(1)}, {{"axis", "1"}, {"mode", "min"}, {"sort", "value"}}, 3).output().sibling(1); }},
    {"best integers", Fault::UnsupportedType, [](Sample& s) {
        return s.op("TopK", {s.large(), s.net.integer(2)}, {{"axis", "1"}, {"mode", "max"}, {"sort", "value"}}, 3).output().sibling(1); }},
    {"unsigned output", Fault::UnsupportedType, [](Sample& s) { return s.cast(s.op("Abs", {s.large()}), "u32"); }},
    {"fractions as truth", Fault::PlainConversion, [](Sample& s) { return s.cast(s.cast(s.reals(), "boolean"), "f32"); }},
    {"fractions as bytes", Fault::PlainConversion, [](Sample& s) { return s.cast(s.cast(s.reals(), "u8"), "f32"); }},
    {"reshaped truth", Fault::UnsupportedType, [](Sample& s) { return s.op("Less", {s.reals(), s.number(0)}).reshape("r", {108}); }},
    {"IsNaN, IsInf and IsFinite", {}, [](Sample& s) {
        using Limits = std::numeric_limits<float>;
        const Value x = s.given(Tensor::fromFloats({5}, {Limits::quiet_NaN(), Limits::infinity(), -Limits::infinity(), 0, 65504}));
        s.op("IsNaN", {x}, {}, 10).output();
        s.op("IsInf", {x}, {{"detect_positive", "false"}}, 10).output();
        return s.op("IsFinite", {x}, {}, 10); }},
    {"GRU", Fault::MissingLayer, [](Sample& s) {
        return s.sequence("GRU", {{"direction", "bidirectional"}, {"linear_before_reset", "true"}}, {2, 3}).output().sibling(1); }},
    {"RNN", Fault::MissingLayer, [](Sample& s) { return s.sequence("RNN", {{"direction", "reverse"}}); }},
    {"clipped LSTM", Fault::LostLstmAttribute, [](Sample& s) { return s.sequence("LSTM", {{"direction", "forward"}, {"clip", "0.3"}}); }},
    {"LSTM with ReLU", Fault::LostLstmAttribute, [](Sample& s) {
        return s.sequence("LSTM", {{"direction", "forward"}, {"activations", "sigmoid,relu,relu"}}); }},
    {"shorter sequences", Fault::LostLstmAttribute, [](Sample& s) { return s.sequence("LSTM", kForward, {1, 3}).output().sibling(2); }},
    {"only the hidden state", Fault::LostLstmState, [](Sample& s) { return s.sequence("LSTM", {{"direction", "bidirectional"}}).sibling(1); }},
    {"only the cell state", Fault::LostLstmState, [](Sample& s) { return s.sequence("LSTM", kForward).sibling(2); }},
    {"all but the cell state", Fault::MissingLayer, [](Sample& s) { return s.sequence("LSTM", kForward).output().sibling(1); }},
    {"small boxes", {}, [](Sample& s) { return s.roiAlign("2"); }},
    {"small boxes with adaptive samples", {}, [](Sample& s) { return s.roiAlign("0"); }},
};
// clang-format on

} // namespace

class LegalizeTest : public QObject {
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
        const NamedTensors expected = referenceOutputs(network, sample.inputs);
        QCOMPARE(outputsOffBy(0.005, actual, expected).c_str(), "");
        for (const auto& [name, values] : expected)
            if (!isFloating(values.precision()))
                QCOMPARE(actual.at(name).integers(), values.integers());
    }

    void intelsFaultIsRepeatedOnRequest_data() { addCaseRows(kCases); }

    void intelsFaultIsRepeatedOnRequest() {
        QFETCH(int, index);
        Sample sample;
        kCases[index].build(sample).output();
        const std::vector<FaultRecord> faults = faultsOf(sample.net.network(), asIntel());
        if (kCases[index].fault)
            QVERIFY(std::ranges::any_of(faults, [&](const FaultRecord& record) {
                return record.fault == kCases[index].fault && record.struck;
            }));
        else
            QVERIFY(!Compilation(std::make_shared<Network>(sample.net.network()), asIntel()).runAll()->failure);
    }

    void whatIntelGetsRightIsLeftAlone() {
        Sample s;
        const Value x = s.reals({2, 3, 6, 6});
        s.op("Interpolate", {x, s.net.integers({12, 12})},
             {{"axes", "2,3"}, {"mode", "nearest"}, {"align_corners", "0"}})
            .output();
        s.legacy("Interp", x.relu("relu"), {{"align_corners", "1"}}, {2, 3, 6, 6}).output();
        s.op("GreaterEqual", {x, s.number(0)}).output();
        s.op("PReLU", {x, s.net.random({3})}).output();
        s.op("Pad", {x, s.net.integers({0, 0, 1, 1}), s.net.integers({0, 0, 1, 1})}, {{"pad_mode", "reflect"}})
            .output();
        x.reshape("flat", {2, 108}).fullyConnected("fc", 4).softmax("scores").output();
        QCOMPARE(faultsOf(s.net.network(), {}).size(), 0U);
    }

    void regionsThatNoStageSamplesAreRefused() {
        Sample s;
        s.op("PSROIPooling", {s.reals({1, 8, 8, 8}), s.reals({2, 5})},
             {{"output_dim", "2"}, {"group_size", "2"}, {"spatial_scale", "1"}, {"mode", "bilinear"}})
            .output();
        VERIFY_FAILS(CompileError, blobOutputs(s.net.network(), s.inputs), "no field for mode=bilinear");
    }

    void aPadOfInfinityKeepsIt() {
        Sample s;
        const float lowest = -std::numeric_limits<float>::infinity();
        s.op("Pad", {s.reals(), s.net.integers({0, 0, 1, 0}), s.net.integers({0, 0, 0, 0}), s.number(lowest)},
             {{"pad_mode", "constant"}})
            .output();
        QCOMPARE(blobOutputs(s.net.network(), s.inputs).begin()->second.floats().front(), lowest);
    }
};

QTEST_GUILESS_MAIN(LegalizeTest)
#include "legalize_test.moc"
