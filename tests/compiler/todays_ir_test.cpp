#include "compiler/compilation.h"
#include "core/files.h"
#include "core/npy.h"
#include "exec/simulator.h"
#include "exec/target.h"
#include "network/ir_reader.h"
#include "network/ir_writer.h"
#include "network/surgery.h"
#include "support/blob_results.h"
#include "support/errors.h"
#include "support/ir_builder.h"
#include "support/paths.h"
#include "support/tensors.h"

#include <QTemporaryDir>
#include <QTest>

using namespace stagescope;
using namespace stagescope::test;

namespace {

using Value = IrBuilder::Value;

Value number(IrBuilder& net, float value) {
    return net.constant(Tensor::fromFloats({}, {value}));
}

/// In -2..2.
Value signedInput(IrBuilder& net, const Shape& shape = {1, 4, 13, 13}) {
    return net.input("x", shape).multiply("wide", number(net, 4)).add("signed", number(net, -2));
}

void activations(IrBuilder& net) {
    const Value x = signedInput(net);
    for (const char* type : {"Abs", "Sign", "Sinh", "Cosh"})
        x.then(type, type).output();
    x.then("SoftSign", "softsign", {}, {}, 9).output();
    x.then("Selu", "selu", {}, {net.random({1}, 1, 2), net.random({1}, 1, 2)}).output();
    x.then("HardSigmoid", "ramp", {}, {number(net, 0.375F), number(net, 0.5F)}).output();
    x.then("Gelu", "gelu", {{"approximation_mode", "TANH"}}, {}, 7).output();
    const Value lowRamp = x.add("raised", number(net, 3)).then("Clamp", "low_ramp", {{"min", "0"}, {"max", "4"}});
    x.multiply("no_hswish", lowRamp.then("Divide", "sixth", {}, {number(net, 6)})).output();
    x.then("Mod", "mod", {}, {number(net, 0.75F)}).output();
    x.then("PReLU", "along_rows", {}, {net.random({13})}).output();
    x.reshape("sequence", {1, 4, 169}).then("PReLU", "of_sequence", {}, {net.random({4})}).output();
    const Value outside = x.then("LessEqual", "low", {}, {number(net, -1)})
                              .then("LogicalOr", "outside", {}, {x.then("GreaterEqual", "high", {}, {number(net, 1)})});
    outside.then("Select", "select", {}, {x, number(net, 3)}).output();
}

void normalizations(IrBuilder& net) {
    const Value x = signedInput(net);
    const auto mvn = [&](Value input, const char* name, const Shape& axes, const char* epsilon) {
        const Attributes attributes{{"eps", epsilon}, {"eps_mode", "INSIDE_SQRT"}, {"normalize_variance", "true"}};
        input.then("MVN", name, attributes, {net.integers(axes)}, 6).output();
    };
    mvn(x.reshape("rows", {4, 169}), "of_rows", {-1}, "1e-5");
    mvn(x, "of_channels", {1}, "1e-5");
    mvn(x, "of_gapped_axes", {1, 3}, "1e-5");
    mvn(x.multiply("faint", number(net, 0.02F)), "with_large_epsilon", {3}, "1e-3");
    x.then("GroupNormalization", "groups", {{"num_groups", "2"}, {"epsilon", "1e-5"}},
           {net.random({4}), net.random({4})}, 12)
        .output();
    x.then("ReduceL1", "l1", {{"keep_dims", "false"}}, {net.integers({1})}, 4).output();
}

void attention(IrBuilder& net) {
    const Value query = signedInput(net, {1, 2, 6, 8});
    const Value key = query.then("Tanh", "key"), value = query.then("Sigmoid", "value").multiply("mixed", key);
    const auto attend = [&](const char* name, const char* causal, std::vector<Value> rest) {
        rest.insert(rest.begin(), {key, value});
        query.then("ScaledDotProductAttention", name, {{"causal", causal}}, rest, 13).output();
    };
    query.reshape("rows", {1, 48, 2}).fullyConnected("many_rows", 5).output();
    attend("plain", "false", {});
    attend("causal", "true", {});
    attend("biased", "false", {net.random({6, 6}), number(net, 0.5F)});
    attend("masked", "false", {net.constant(Tensor::fromIntegers({1, 6}, {1, 0, 1, 1, 0, 1}, Precision::Bool))});
}

void padding(IrBuilder& net) {
    const Value x = signedInput(net);
    const auto pad = [&](Value input, const std::string& name, const char* mode, const Shape& before,
                         const Shape& after) {
        return input.then("Pad", name, {{"pad_mode", mode}}, {net.integers(before), net.integers(after)}, 12);
    };
    for (const char* mode : {"constant", "reflect", "edge"}) {
        pad(x, std::string("crop_") + mode, mode, {0, 0, -1, 2}, {0, 0, 2, -3}).output();
        pad(x.reshape(std::string("rows_") + mode, {4, 169}), std::string("matrix_") + mode, mode, {1, 2}, {0, 3})
            .output();
    }
    pad(x, "shift", "constant", {0, 0, -1, 2}, {0, 0, 1, -2}).then("Tanh", "shifted").output();
    pad(x, "batch", "constant", {1, 0, 0, 0}, {0, 0, 0, 0}).output();
    pad(x, "cropped", "constant", {0, 0, -1, 0}, {0, 0, 0, -1}).convolution("conv", 4, 3).output();
    pad(x.add("negative", number(net, -2)), "zeros", "constant", {0, 0, 1, 1}, {0, 0, 1, 1})
        .maxPool("max", 3, 2)
        .output();
}

void resizing(IrBuilder& net) {
    const Value x = signedInput(net);
    for (const std::string mode : {"nearest", "linear", "linear_onnx", "cubic", "bilinear_pillow", "bicubic_pillow"}) {
        Attributes attributes{{"mode", mode},
                              {"shape_calculation_mode", "sizes"},
                              {"coordinate_transformation_mode", "half_pixel"},
                              {"nearest_mode", "floor"},
                              {"cube_coeff", "-0.5"},
                              {"pads_begin", "0,0,0,0"},
                              {"pads_end", "0,0,0,0"}};
        x.then("Interpolate", mode + "_to_sizes", attributes, {net.integers({7, 20}), net.integers({2, 3})}, 11)
            .output();
        if (mode.ends_with("pillow"))
            continue;
        attributes.set("shape_calculation_mode", "scales");
        const Value scales = net.constant(Tensor::fromFloats({2}, {1.5F, 0.625F}));
        x.then("Interpolate", mode + "_by_scales", attributes, {scales, net.integers({2, 3})}, 11).output();
    }
}

void windows(IrBuilder& net) {
    const Value x = signedInput(net);
    const auto window = [](const char* kernel, const char* strides, const char* rounding, const char* dilations) {
        return Attributes{{"kernel", kernel},     {"strides", strides},        {"pads_begin", "1,1"},
                          {"pads_end", "1,1"},    {"rounding_type", rounding}, {"dilations", dilations},
                          {"exclude-pad", "true"}};
    };
    for (const std::string type : {"MaxPool", "AvgPool"}) {
        x.then(type, type + "_padded", window("3,3", "1,1", "floor", "1,1"), {}, 14).output();
        x.then(type, type + "_dropping", window("2,2", "2,2", "ceil_torch", "1,1"), {}, 14).output();
        x.then(type, type + "_overhanging", window("4,4", "2,2", "ceil_torch", "1,1"), {}, 14).output();
        x.then(type, type + "_dilated", window("3,3", "1,1", "floor", "2,2"), {}, type == "MaxPool" ? 14 : 16).output();
    }
    x.then("AdaptiveAvgPool", "global", {}, {net.integers({1, 1})}, 8).output();
    x.then("AdaptiveAvgPool", "uneven", {}, {net.integers({3, 6})}, 8).output();
    const Attributes doubling{{"strides", "2,2"}, {"dilations", "1,1"}, {"pads_begin", "1,1"}, {"pads_end", "1,1"}};
    x.then("GroupConvolutionBackpropData", "groups", doubling, {net.random({2, 2, 3, 4, 4})}).output();
    x.reshape("sequence", {1, 4, 169})
        .then("ConvolutionBackpropData", "of_sequence",
              {{"strides", "2"}, {"dilations", "1"}, {"pads_begin", "0"}, {"pads_end", "0"}}, {net.random({4, 2, 4})})
        .output();
}

void indexing(IrBuilder& net) {
    const Value x = signedInput(net);
    x.then("Slice", "slice", {}, {net.integers({-1}), net.integers({INT64_MIN}), net.integers({-2}), net.integers({3})},
           8)
        .output();
    x.then("Gather", "gather", {}, {net.integers({-1, 0}), net.integer(1)}, 8).output();
    x.then("Squeeze", "squeeze", {{"allow_axis_skip", "true"}}, {net.integers({0})}, 15)
        .then("SoftMax", "softmax", {{"axis", "-1"}}, {}, 8)
        .output();
    x.then("TopK", "top", {{"axis", "-1"}, {"mode", "max"}, {"sort", "value"}, {"stable", "true"}}, {net.integer(3)},
           11)
        .relu("best")
        .output();
    x.then("Reverse", "reverse", {{"mode", "index"}}, {net.integers({1, 3})}).output();
    x.then("Roll", "roll", {}, {net.integers({-3, 2}), net.integers({2, 3})}, 7)
        .then("Identity", "same", {}, {}, 16)
        .output();
    const Value row = x.then("Gather", "row", {}, {net.integers({2}), net.integer(1)}, 8).then("Tanh", "updates");
    x.then("ScatterNDUpdate", "scatter", {}, {net.constant(Tensor::fromIntegers({1, 1, 2}, {0, -1})), row}, 15)
        .output();
    const Value last = net.constant(Tensor::fromIntegers({1, 1, 13, 13}, Shape(169, -2)));
    x.then("ScatterElementsUpdate", "elements", {{"reduction", "none"}}, {last, row, net.integer(1)}, 12).output();
    for (const char* mode : {"half_pixel", "half_pixel_for_nn"})
        x.then("ROIAlign", mode,
               {{"pooled_h", "3"},
                {"pooled_w", "3"},
                {"sampling_ratio", "2"},
                {"spatial_scale", "0.5"},
                {"mode", "avg"},
                {"aligned_mode", mode}},
               {net.constant(Tensor::fromFloats({2, 4}, {2, 2, 18, 16, 4, 6, 12, 22})), net.integers({0, 0})}, 9)
            .output();
}

void lastState(IrBuilder& net) {
    const Value zeros = net.constant(Tensor(Precision::FP32, {1, 1, 6}));
    signedInput(net, {1, 5, 8})
        .then("LSTMSequence", "lstm", {{"hidden_size", "6"}, {"direction", "forward"}},
              {zeros, zeros, net.integers({5}), net.random({1, 24, 8}), net.random({1, 24, 6}), net.random({1, 24})}, 5)
        .sibling(1)
        .then("Tanh", "last")
        .output();
}

/// The names of the outputs that are further off, with their errors.
QString offBy(double bound, const NamedTensors& actual, const NamedTensors& expected) {
    QString names;
    for (const auto& [name, values] : expected)
        if (const double error = relativeError(actual.at(name), values); !(error <= bound))
            names += QString("%1 %2; ").arg(name.c_str()).arg(error);
    return names;
}

/// What one layer makes of these values.
std::vector<float> resultOf(const Shape& shape, const std::vector<float>& values, const auto& build) {
    IrBuilder net(Precision::FP32);
    build(net, net.input("x", shape)).output();
    std::vector<float> result =
        referenceOutputs(net.network(), {{"x", Tensor::fromFloats(shape, values)}}).begin()->second.floats();
    for (float& value : result)
        value = std::round(value * 1000) / 1000;
    return result;
}

constexpr const char* kCompressed = R"(<net name="n" version="11"><layers>
<layer id="0" name="in" type="Parameter" version="opset1"><data shape="?,1..4" element_type="f32"/>
 <output><port id="0" precision="FP32" names="pixels"><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="1" name="w" type="Const" version="opset1"><data element_type="i4" shape="1, 3" offset="0" size="2"/>
 <output><port id="0" precision="I4"><dim>1</dim><dim>3</dim></port></output></layer>
<layer id="2" name="wide" type="Convert" version="opset1"><data destination_type="f32"/>
 <rt_info><attribute name="decompression" version="0"/></rt_info><input><port id="0"/></input>
 <output><port id="1" precision="FP32"><dim>1</dim><dim>3</dim></port></output></layer>
<layer id="3" name="/Mul" type="Multiply" version="opset1"><input><port id="0"/><port id="1"/></input>
 <output><port id="2" precision="FP32" names="a\,b,product"><dim>-1</dim><dim>3</dim></port></output></layer>
<layer id="4" name="sink" type="Result" version="opset1" output_names="product"><input><port id="0"/></input></layer>
</layers><edges><edge from-layer="0" from-port="0" to-layer="3" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="2" to-port="0"/><edge from-layer="2" from-port="1" to-layer="3" to-port="1"/>
<edge from-layer="3" from-port="2" to-layer="4" to-port="0"/></edges><rt_info><MO_version value="2025"/></rt_info></net>)";

} // namespace

class TodaysIrTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void theBlobComputesWhatTheFileSays_data() {
        QTest::addColumn<void*>("build");
        const std::pair<const char*, void (*)(IrBuilder&)> cases[]{
            {"activations", activations}, {"normalizations", normalizations},
            {"attention", attention},     {"padding", padding},
            {"resizing", resizing},       {"windows", windows},
            {"indexing", indexing},       {"lastState", lastState}};
        for (const auto& [name, build] : cases)
            QTest::newRow(name) << reinterpret_cast<void*>(build);
    }

    void theBlobComputesWhatTheFileSays() {
        QFETCH(void*, build);
        IrBuilder net(Precision::FP32);
        reinterpret_cast<void (*)(IrBuilder&)>(build)(net);
        Network network = net.network();
        network.irVersion = 11;
        const std::filesystem::path folder =
            qEnvironmentVariable("STAGESCOPE_WRITE_SAMPLES", folder_.path()).toStdString();
        const std::filesystem::path file = folder / (std::string(QTest::currentDataTag()) + ".xml");
        writeIr(network, file);
        network = readIr(file);
        const NamedTensors inputs = net.randomInputs();
        NamedTensors actual;
        QCOMPARE(complaint([&] { actual = blobOutputs(network, inputs); }), "");
        QCOMPARE(offBy(0.01, actual, referenceOutputs(network, inputs)), "");
    }

    void theReferenceFollowsTheDefinitions() {
        using Floats = std::vector<float>;
        QCOMPARE(resultOf({1, 1, 5}, {1, 2, 3, 4, 8},
                          [](IrBuilder& net, Value x) {
                              return x.then("AdaptiveAvgPool", "y", {}, {net.integers({2})}, 8);
                          }),
                 (Floats{2, 5}));
        QCOMPARE(resultOf({1, 4, 1}, {1, 3, 10, 30},
                          [](IrBuilder& net, Value x) {
                              return x.then("GroupNormalization", "y", {{"num_groups", "2"}, {"epsilon", "0"}},
                                            {net.constant(Tensor::fromFloats({4}, {1, 2, 3, 4})),
                                             net.constant(Tensor::fromFloats({4}, {0, 0, 0, 1}))},
                                            12);
                          }),
                 (Floats{-1, 2, -3, 5}));
        // As in OpenVINO's CPU plugin, a scale that leaves the size alone changes nothing.
        QCOMPARE(resultOf({1, 1, 3}, {1, 2, 4},
                          [](IrBuilder& net, Value x) {
                              return x.then("Interpolate", "y",
                                            {{"mode", "linear_onnx"}, {"shape_calculation_mode", "scales"}},
                                            {net.constant(Tensor::fromFloats({1}, {1.25F})), net.integers({2})}, 11);
                          }),
                 (Floats{1, 2, 4}));
        // The second query gives the two values the weights 1 and e², over their sum.
        QCOMPARE(resultOf({1, 2, 1}, {1, 2},
                          [](IrBuilder&, Value x) {
                              return x.then("ScaledDotProductAttention", "y", {{"causal", "true"}}, {x, x}, 13);
                          }),
                 (Floats{1, 1.881F}));
        for (const auto& [reduction, expected] :
             {std::pair("sum", 15.0F), {"mean", 5}, {"prod", 80}, {"min", 2}, {"max", 8}})
            QCOMPARE(resultOf({2}, {1, 2},
                              [reduction = reduction](IrBuilder& net, Value x) {
                                  return x.then("ScatterElementsUpdate", "y", {{"reduction", reduction}},
                                                {net.integers({1, -1}), net.constant(Tensor::fromFloats({2}, {5, 8})),
                                                 net.integer(0)},
                                                12);
                              }),
                     (Floats{1, expected}));
    }

    void aScatterAddsTheUpdatesThatMeet() {
        IrBuilder net;
        const Value x = net.input("x", {2});
        x.then("ScatterElementsUpdate", "y", {{"reduction", "sum"}}, {net.integers({1, 1}), x, net.integer(0)}, 12)
            .output();
        QCOMPARE(blobOutputs(net.network(), {{"x", Tensor::fromFloats({2}, {1, 2})}}).at("y").floats(),
                 (std::vector<float>{1, 5}));
    }

    void packedWeightsOpenSizesAndTensorNamesAreRead() {
        const std::filesystem::path file = folder_.filePath("packed.xml").toStdString();
        writeFile(file, kCompressed);
        writeFile(folder_.filePath("packed.bin").toStdString(), "\xf7\x08");
        VERIFY_FAILS(InputError, readIr(file), "open dimensions", "--shape in=");
        Network network = readIr(file, {.shapes = {{"pixels", {1, 3}}}});
        QCOMPARE(tensorNameFor(network, "a,b"), "/Mul");
        QCOMPARE(tensorNameFor(network, "b"), "b");
        cutAt(network, {"product"});
        QCOMPARE(blobOutputs(network, {{"in", Tensor::fromFloats({1, 3}, {1, 2, 3})}}).at("/Mul").floats(),
                 (std::vector<float>{7, -2, -24}));
    }

    void todaysExportMeetsItsBounds() {
        SKIP_WITHOUT_CORPUS();
        const std::filesystem::path folder = sharedDir() / "cases/todays-export";
        const Network network = readIr(folder / "model.xml");
        const NamedTensors inputs = readNpz(folder / "input.npz"), cpu = readNpz(folder / "cpu.npz");
        QCOMPARE(cpu.size(), 2U);
        QCOMPARE(offBy(0.001, referenceOutputs(network, inputs), cpu), "");
        QCOMPARE(offBy(0.03, blobOutputs(network, inputs), cpu), "");
    }
};

QTEST_GUILESS_MAIN(TodaysIrTest)
#include "todays_ir_test.moc"
