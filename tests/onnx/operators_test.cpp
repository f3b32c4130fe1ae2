// What ONNX's own tests leave out: opsets 18 to 24, control flow, and what Intel's passes would get wrong.

#include "onnx/models.h"
#include "onnx/narrow_types.h"
#include "onnx/reader.h"
#include "onnx/running.h"
#include "support/errors.h"

#include <QTest>

using namespace stagescope;
using namespace stagescope::test;

namespace {

struct Example {
    const char* name;
    onnx::Model model;
    std::vector<float> input, expected;
};

Tensor reals(const std::vector<float>& values) {
    return Tensor::fromFloats({std::ssize(values)}, values);
}

onnx::Model withFunction() {
    onnx::Model model = modelOf({2}, {{"Leak", {"x"}, {"y"}, {{"slope", real(0.5F)}}, "", "local"}});
    model.functions[{"local", "Leak", ""}].graph =
        *body({{"a"}}, {{"LeakyRelu", {"a"}, {"b"}, {{"alpha", {.reference = "slope"}}}}}, {{"b"}}).graph;
    return model;
}

onnx::Model withBytes() {
    onnx::Model model = modelOf({2, 2}, {{"Transpose", {"x"}, {"t"}}, {"Cast", {"t"}, {"y"}, {{"to", whole({1})}}}});
    model.graph.inputs[0].precision = Precision::U8;
    return model;
}

/// Its zero point has four bits, by way of a node that only moves it.
onnx::Model withNibbles() {
    onnx::Model model = modelOf({3}, {{"Identity", {"nibble"}, {"z"}}, {"QuantizeLinear", {"x", "s", "z"}, {"y"}}},
                                {{"s", reals({2})}, {"nibble", Tensor::fromIntegers({}, {1}, Precision::I8)}}, 21);
    model.graph.narrowTypes["nibble"] = 22;
    return model;
}

/// One of ONNX Runtime's operators, whose input "q" is x in steps of 0.5 from 10, and whose result has steps "t" of
/// 1/64.
onnx::Model betweenSteps(const Shape& input, const std::string& type, std::vector<std::string> inputs,
                         decltype(onnx::Node::attributes) attributes = {}) {
    return modelOf(input,
                   {{"QuantizeLinear", {"x", "s", "z"}, {"q"}},
                    {type, std::move(inputs), {"r"}, std::move(attributes), "", "com.microsoft"},
                    {"DequantizeLinear", {"r", "t", "z"}, {"y"}}},
                   {{"s", reals({0.5F})},
                    {"t", reals({0x1p-6F})},
                    {"z", Tensor::fromIntegers({1}, {10}, Precision::U8)},
                    {"w", Tensor::fromIntegers({2, 2}, {11, 12, 10, 14}, Precision::U8)},
                    {"c", Tensor::fromIntegers({2}, {1, -2}, Precision::I32)}});
}

/// As onnxruntime.quantization.quantize_dynamic writes a product with weights.
onnx::Model dynamicallyQuantized(const std::string& type, const Shape& input, const Shape& weights,
                                 const Shape& scales) {
    return modelOf(input,
                   {{"DynamicQuantizeLinear", {"x"}, {"q", "s", "z"}},
                    {type, {"q", "w", "z"}, {"sums"}},
                    {"Cast", {"sums"}, {"f"}, {{"to", whole({1})}}},
                    {"Mul", {"s", "t"}, {"scales"}},
                    {"Mul", {"f", "scales"}, {"y"}}},
                   {{"w", randomTensor(weights, 1, -127, 127).converted(Precision::I8)},
                    {"t", randomTensor(scales, 2, 1e-4F, 2e-4F)}});
}

/// The expected values follow from the operators' definitions.
// clang-format off
std::vector<Example> examples() {
    const onnx::Attribute doubling = body({{"turn"}, {"go"}, {"a"}}, {{"Add", {"a", "a"}, {"b"}}}, {{"go"}, {"b"}});
    return {
        {"GridSample", modelOf({1, 1, 1, 2}, {{"GridSample", {"x", "g"}, {"y"}, {{"mode", text("linear")}}}},
                               {{"g", Tensor::fromFloats({1, 1, 3, 2}, {0, 0, 1, 0, -0.5F, 0.5F})}}),
         {4, 8}, {6, 4, 3}},
        {"Swish", modelOf({2}, {{"Swish", {"x"}, {"y"}, {{"alpha", real(2)}}}}, {}, 24), {-1, 1}, {-0.119203F, 0.880797F}},
        {"RMSNormalization of large values", modelOf({1, 2}, {{"RMSNormalization", {"x", "s"}, {"y"}}}, {{"s", reals({1, 2})}}, 23),
         {1000, 7000}, {0.2F, 2.8F}},
        {"RotaryEmbedding", modelOf({1, 1, 1, 4}, {{"RotaryEmbedding", {"x", "c", "s"}, {"y"}}},
                                    {{"c", Tensor::fromFloats({1, 1, 2}, {0, 1})}, {"s", Tensor::fromFloats({1, 1, 2}, {1, 0})}}, 23),
         {1, 2, 3, 4}, {-3, 2, 1, 4}},
        {"causal Attention", modelOf({1, 1, 2, 1}, {{"Attention", {"x", "x", "x"}, {"y"}, {{"is_causal", whole({1})}}}}, {}, 23),
         {2, 1}, {2, 1.731059F}},
        {"Attention that sees nothing", modelOf({1, 1, 2, 1}, {{"Greater", {"x", "one"}, {"m"}}, {"Attention", {"x", "x", "x", "m"}, {"y"}}},
                                                {{"one", reals({1})}}, 23),
         {2, 1}, {2, 0}},
        {"sequence", modelOf({3}, {{"SplitToSequence", {"x"}, {"a"}}, {"SequenceAt", {"a", "last"}, {"item"}},
                                   {"SequenceErase", {"a"}, {"b"}}, {"Identity", {"b"}, {"c"}},
                                   {"SequenceInsert", {"c", "item", "last"}, {"d"}},
                                   {"ConcatFromSequence", {"d"}, {"y"}, {{"axis", whole({0})}}}},
                             {{"last", Tensor::fromIntegers({}, {-1})}}),
         {1, 2, 3}, {1, 3, 2}},
        {"quantisation to 4 bits", withNibbles(), {-40, 5, 40}, {-8, 3, 7}},
        {"blocks", modelOf({3}, {{"DequantizeLinear", {"q", "s"}, {"w"}, {{"axis", whole({0})}, {"block_size", whole({2})}}},
                                 {"Mul", {"x", "w"}, {"y"}}},
                           {{"q", Tensor::fromIntegers({3}, {1, 2, 3}, Precision::I8)}, {"s", reals({2, 10})}}, 21),
         {1, 1, -1}, {2, 4, -30}},
        {"Cast to 8-bit floats", modelOf({4}, {{"Cast", {"x"}, {"y"}, {{"to", whole({17})}}}}), {17, 19, -100, 500}, {16, 20, -96, 448}},
        {"Celu with a negative alpha", modelOf({2}, {{"Celu", {"x"}, {"y"}, {{"alpha", real(-2)}}}}), {-2, 3}, {-3.436564F, 3}},
        {"Mish", modelOf({2}, {{"Mish", {"x"}, {"y"}}}), {-1, 1}, {-0.303401F, 0.865098F}},
        {"Gelu", modelOf({2}, {{"Gelu", {"x"}, {"y"}}}), {-3, -2}, {-0.0040497F, -0.0455003F}},
        {"Gelu by tanh", modelOf({2}, {{"Gelu", {"x"}, {"y"}, {{"approximate", text("tanh")}}}}),
         {-3, -2}, {-0.0036374F, -0.0454023F}},
        {"GroupNormalization", modelOf({1, 4, 1}, {{"GroupNormalization", {"x", "s", "b"}, {"y"}, {{"num_groups", whole({2})}}}},
                                       {{"s", reals({2, 3})}, {"b", reals({0, 10})}}, 18),
         {1, 3, 8, 4}, {-2, 2, 13, 7}},
        {"uneven Split", modelOf({5}, {{"Split", {"x"}, {"a", "y"}, {{"num_outputs", whole({2})}}}}), {1, 2, 3, 4, 5}, {4, 5}},
        {"wrapping Pad", modelOf({1, 3}, {{"Pad", {"x", "p", "", "a"}, {"y"}, {{"mode", text("wrap")}}}},
                                 {{"p", list({2, 1})}, {"a", list({-1})}}),
         {1, 2, 3}, {2, 3, 1, 2, 3, 1}},
        {"cropping and wrapping Pad", modelOf({4}, {{"Pad", {"x", "p"}, {"y"}, {{"mode", text("wrap")}}}}, {{"p", list({-1, 2})}}),
         {1, 2, 3, 4}, {2, 3, 4, 2, 3}},
        {"overhanging AveragePool", modelOf({1, 1, 3}, {{"AveragePool", {"x"}, {"y"}, {{"kernel_shape", whole({3})}, {"strides", whole({2})},
            {"pads", whole({1, 0})}, {"ceil_mode", whole({1})}, {"count_include_pad", whole({1})}}}}),
         {3, 3, 5}, {2, 4}},
        {"CenterCropPad", modelOf({3, 1}, {{"CenterCropPad", {"x", "s"}, {"y"}}}, {{"s", list({1, 3})}}), {1, 2, 3}, {0, 2, 0}},
        {"Col2Im", modelOf({1, 2, 2}, {{"Col2Im", {"x", "image", "block"}, {"y"}}}, {{"image", list({1, 3})}, {"block", list({1, 2})}}),
         {1, 2, 10, 20}, {1, 12, 20}},
        {"AffineGrid", modelOf({1, 2, 3}, {{"AffineGrid", {"x", "s"}, {"y"}}}, {{"s", list({1, 1, 1, 2})}}),
         {2, 0, 0, 0, 1, 3}, {-1, 3, 1, 3}},
        {"antialiasing", modelOf({1, 4}, {{"Resize", {"x", "", "", "s"}, {"y"}, {{"mode", text("linear")}, {"antialias", whole({1})}}}},
                                 {{"s", list({1, 2})}}),
         {0, 8, 16, 24}, {5, 19}},
        {"dilated AveragePool", modelOf({1, 1, 4}, {{"AveragePool", {"x"}, {"y"}, {{"kernel_shape", whole({2})}, {"dilations", whole({2})}}}}),
         {1, 2, 5, 10}, {3, 6}},
        {"Softmax of opset 11", modelOf({1, 2, 2}, {{"Softmax", {"x"}, {"y"}}}, {}, 11), {1, 1, 1, 1}, {0.25F, 0.25F, 0.25F, 0.25F}},
        {"Slice of opset 9", modelOf({4}, {{"Slice", {"x"}, {"y"}, {{"starts", whole({1})}, {"ends", whole({-1})}}}}, {}, 9),
         {1, 2, 3, 4}, {2, 3}},
        {"Loop", modelOf({2}, {{"Loop", {"n", "", "x"}, {"y"}, {{"body", doubling}}}}, {{"n", list({3})}}), {1, 2}, {8, 16}},
        {"weights that are standardised", modelOf({1, 2, 2}, {{"BatchNormalization", {"x", "g", "b", "b", "g"}, {"y", "m", "v"},
                                                               {{"training_mode", whole({1})}, {"epsilon", real(0)}}}},
                                                  {{"g", reals({1, 2})}, {"b", reals({0, 1})}}),
         {1, 3, 8, 4}, {-1, 1, 3, -1}},
        {"quantised to 16 bits", modelOf({3}, {{"QuantizeLinear", {"x", "s", "z"}, {"q"}}, {"DequantizeLinear", {"q", "s", "z"}, {"y"}}},
                                         {{"s", reals({0.0625F})}, {"z", Tensor::fromIntegers({1}, {32767}, Precision::U16)}}),
         {0.2F, -1, 9000}, {0.1875F, -1, 2048}},
        {"QLinearAdd", betweenSteps({2}, "QLinearAdd", {"q", "s", "z", "q", "s", "z", "t", "z"}), {0.6F, 9}, {1, 245.0F / 64}},
        {"QLinearMul", betweenSteps({2}, "QLinearMul", {"q", "s", "z", "q", "s", "z", "t", "z"}), {0.6F, -1.4F}, {0.25F, 2.25F}},
        {"QLinearSigmoid", betweenSteps({2}, "QLinearSigmoid", {"q", "s", "z", "t", "z"}), {0.1F, 1}, {0.5F, 47.0F / 64}},
        {"QLinearLeakyRelu", betweenSteps({2}, "QLinearLeakyRelu", {"q", "s", "z", "t", "z"}, {{"alpha", real(0.125F)}}), {-1, 1}, {-0.125F, 1}},
        {"QLinearSoftmax", betweenSteps({1, 2, 2}, "QLinearSoftmax", {"q", "s", "z", "t", "z"}, {{"axis", whole({1})}, {"opset", whole({11})}}),
         {1, 1, 1, 1}, {0.25F, 0.25F, 0.25F, 0.25F}},
        {"QLinearConcat", betweenSteps({1}, "QLinearConcat", {"t", "z", "q", "s", "z", "q", "t", "z"}, {{"axis", whole({0})}}), {2}, {2, 0.0625F}},
        {"QLinearAveragePool", betweenSteps({1, 1, 1, 3}, "QLinearAveragePool", {"q", "s", "z", "t", "z"}, {{"kernel_shape", whole({1, 2})}}),
         {1, 2, 4}, {1.5F, 3}},
        {"QLinearGlobalAveragePool", betweenSteps({1, 1, 1, 2}, "QLinearGlobalAveragePool", {"q", "s", "z", "t", "z"}), {1, 2}, {1.5F}},
        {"QGemm", betweenSteps({1, 2}, "QGemm", {"q", "s", "z", "w", "s", "z", "c", "t", "z"}, {{"transB", whole({1})}}), {1, 1}, {1.75F, 1.5F}},
        {"function", withFunction(), {-4, 4}, {-2, 4}},
        {"nodes out of order", modelOf({2}, {{"Relu", {"n"}, {"y"}}, {"Neg", {"x"}, {"n"}}}), {-1, 1}, {1, 0}},
        {"tiled indices", modelOf({1, 3}, {{"ArgMax", {"x"}, {"i"}, {{"axis", whole({1})}}}, {"Tile", {"i", "r"}, {"y"}}}, {{"r", list({1, 2})}}),
         {1, 2, 3}, {2, 2}},
        {"bytes", withBytes(), {1, 2, 3, 255}, {1, 3, 2, 255}},
    };
}

/// The reference is right for these, and Intel's compiler would make a blob that is not.
std::map<std::string, onnx::Model> traps() {
    const auto deconvolution = [](const char* key, const Shape& values) {
        return modelOf({1, 4, 6, 6}, {{"ConvTranspose", {"x", "w"}, {"c"}, {{"strides", whole({2, 2})}, {key, whole(values)}}},
                                      {"Relu", {"c"}, {"y"}}},
                       {{"w", randomTensor({4, 3, 3, 3}, 1)}});
    };
    return {
        {"ReLU after a deconvolution", deconvolution("output_padding", {1, 1})},
        {"dilated deconvolution", deconvolution("dilations", {2, 2})},
        {"grouped deconvolution", deconvolution("group", {2})},
        {"kernel of 16", modelOf({1, 2, 40}, {{"Conv", {"x", "w", "b"}, {"y"}}},
                                 {{"w", randomTensor({3, 2, 16}, 1)}, {"b", reals({1, 2, 3})}})},
        {"unevenly padded average", modelOf({1, 8, 8, 4}, {{"AveragePool", {"x"}, {"y"},
            {{"kernel_shape", whole({2, 2})}, {"strides", whole({3, 3})}, {"pads", whole({0, 1, 1, 0})}}}})},
        {"as many steps as items", modelOf({3, 3, 2}, {{"LSTM", {"x", "w", "r"}, {"y"}}},
                                           {{"w", randomTensor({1, 16, 2}, 1)}, {"r", randomTensor({1, 16, 4}, 2)}})},
        {"slopes for each item", modelOf({3, 2, 2, 2}, {{"PRelu", {"x", "s"}, {"y"}}}, {{"s", randomTensor({3, 1, 1, 1}, 1)}})},
        {"softmax over the batch", modelOf({3, 2, 2, 2}, {{"Softmax", {"x"}, {"y"}, {{"axis", whole({0})}}}})},
        {"length plus epsilon", modelOf({1, 4, 3, 3}, {{"Pow", {"x", "two"}, {"p"}}, {"ReduceSum", {"p", "axes"}, {"s"}},
                                                       {"Sqrt", {"s"}, {"r"}}, {"Add", {"r", "e"}, {"d"}}, {"Div", {"x", "d"}, {"y"}}},
                                        {{"two", reals({2})}, {"axes", list({1})}, {"e", reals({0.001F})}})},
    };
}
// clang-format on

} // namespace

class OperatorsTest : public QObject {
    Q_OBJECT
private slots:
    void giveWhatTheirDefinitionsSay_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; const Example& example : examples())
            QTest::newRow(example.name) << index++;
    }

    void giveWhatTheirDefinitionsSay() {
        QFETCH(int, index);
        const Example example = examples()[index];
        const Network network = onnx::networkOf(example.model);
        const NamedTensors inputs{{"x", Tensor::fromFloats(*example.model.graph.inputs[0].shape, example.input)}};
        QVERIFY(relativeError(runReference(network, inputs).at("y"), reals(example.expected)) < 1e-4);
        QVERIFY(relativeError(simulate(blobOf(network), inputs).at("y"), reals(example.expected)) < 0.01);
    }

    void blobKeepsTheMeaning_data() {
        QTest::addColumn<QString>("name");
        for (const auto& [name, model] : traps())
            QTest::newRow(name.c_str()) << name.c_str();
    }

    void blobKeepsTheMeaning() {
        QFETCH(QString, name);
        const onnx::Model model = traps().at(name.toStdString());
        const Network network = onnx::networkOf(model);
        const NamedTensors inputs{{"x", randomTensor(*model.graph.inputs[0].shape, 7)}};
        QVERIFY(relativeError(simulate(blobOf(network), inputs).at("y"), runReference(network, inputs).at("y")) < 0.01);
    }

    void integerSumsDoNotOverflow() {
        for (const onnx::Model& model : {dynamicallyQuantized("MatMulInteger", {1, 4, 256}, {256, 8}, {}),
                                         dynamicallyQuantized("MatMulInteger", {4, 256}, {256, 8}, {8}),
                                         dynamicallyQuantized("ConvInteger", {1, 16, 5, 5}, {4, 16, 3, 3}, {}),
                                         dynamicallyQuantized("ConvInteger", {1, 32, 6}, {4, 32, 3}, {1, 4, 1})}) {
            const Network network = onnx::networkOf(model);
            const NamedTensors inputs{{"x", randomTensor(*model.graph.inputs[0].shape, 7)}};
            const Tensor actual = simulate(blobOf(network), inputs, {.arithmetic = Arithmetic::Nearest}).at("y");
            QVERIFY(relativeError(actual, runReference(network, inputs).at("y")) < 0.005);
        }
    }

    void aQuantizedLstmHasTheWeightsThatItsStepsStandFor() {
        const NamedTensors constants{{"w", randomTensor({2, 3, 8}, 1, 0, 255).converted(Precision::U8)},
                                     {"r", randomTensor({2, 2, 8}, 2, 0, 255).converted(Precision::U8)},
                                     {"s", reals({0.01F, 0.005F})},
                                     {"z", Tensor::fromIntegers({2}, {120, 130}, Precision::U8)}};
        onnx::Node lstm{"LSTM", {"x", "wt", "rt"}, {"y"}, {{"direction", text("bidirectional")}}};
        std::vector plain{lstm};
        for (const std::string name : {"w", "r"}) {
            plain.push_back({"DequantizeLinear", {name, "s", "z"}, {name + "d"}, {{"axis", whole({0})}}});
            plain.push_back({"Transpose", {name + "d"}, {name + "t"}, {{"perm", whole({0, 2, 1})}}});
        }
        lstm.type = "DynamicQuantizeLSTM";
        lstm.domain = "com.microsoft";
        lstm.inputs = {"x", "w", "r", "", "", "", "", "", "s", "z", "s", "z"};
        const NamedTensors inputs{{"x", randomTensor({4, 1, 3}, 3)}};
        QVERIFY(relativeError(simulate(blobOf(onnx::networkOf(modelOf({4, 1, 3}, {lstm}, constants))), inputs).at("y"),
                              runReference(onnx::networkOf(modelOf({4, 1, 3}, plain, constants)), inputs).at("y")) <
                0.01);
    }

    void anInputThatChoosesBetweenShapesIsNamed() {
        const auto reshaping = [](const char* shape) { return body({}, {{"Reshape", {"x", shape}, {"b"}}}, {{"b"}}); };
        onnx::Model model =
            modelOf({4},
                    {{"Equal", {"rate", "high"}, {"c"}},
                     {"If", {"c"}, {"y"}, {{"then_branch", reshaping("four")}, {"else_branch", reshaping("two")}}}},
                    {{"high", list({16000})}, {"four", list({2, 2})}, {"two", list({2, 1})}});
        model.graph.inputs.push_back({"rate", Precision::I64, Shape{1}});
        VERIFY_FAILS(InputError, onnx::networkOf(model), "Give rate its value in the file");
        model.graph.initializers["rate"] = list({16000});
        QCOMPARE(simulate(blobOf(onnx::networkOf(model)), {{"x", reals({1, 2, 3, 4})}}).at("y").shape(), (Shape{2, 2}));
    }

    void anAttributeThatNothingReadsIsAnError() {
        const Network network = onnx::networkOf(modelOf({2}, {{"Relu", {"x"}, {"y"}, {{"threshold", real(1)}}}}));
        VERIFY_FAILS(CompileError, blobOf(network), "does not know its attribute threshold");
        VERIFY_FAILS(CompileError, runReference(network, {{"x", reals({1, 2})}}), "threshold");
    }

    void aSequenceIsNoTensor() {
        const onnx::Node split{"SplitToSequence", {"x"}, {"a"}};
        VERIFY_FAILS(InputError, onnx::networkOf(modelOf({2}, {split, {"Relu", {"a"}, {"y"}}})), "is given a sequence");
        VERIFY_FAILS(InputError, onnx::networkOf(modelOf({2}, {split, {"Identity", {"a"}, {"y"}}})), "is a sequence");
        VERIFY_FAILS(InputError,
                     onnx::networkOf(modelOf({2}, {split, {"SequenceAt", {"a", "p"}, {"y"}}}, {{"p", list({2})}})),
                     "outside a sequence of length 2");
    }

    void narrowTypesAreWidened() {
        const auto read = [](int type, const Shape& bytes, std::int64_t count) {
            const Tensor packed = Tensor::fromIntegers({std::ssize(bytes)}, bytes, Precision::U8);
            return onnx::unpacked(packed, *onnx::narrowType(type), {count}).floats();
        };
        QCOMPARE(read(22, {0x87, 0x0f}, 3), (std::vector<float>{7, -8, -1}));
        QCOMPARE(read(21, {0x87, 0x0f}, 3), (std::vector<float>{7, 8, 15}));
        QCOMPARE(read(23, {0xf1}, 2), (std::vector<float>{0.5F, -6}));
        QCOMPARE(read(17, {0x7e, 0x81}, 2), (std::vector<float>{448, -0x1p-9F}));
    }

    void batchIsTakenOutWhereItemsAreApart() {
        const auto batchOf = [](const char* type) {
            const onnx::Model model = modelOf({3, 2, 2, 2}, {{type, {"x"}, {"y"}}});
            return Compilation(std::make_shared<Network>(onnx::networkOf(model)), {}).runAll()->graph.info().batch;
        };
        QCOMPARE(batchOf("Flatten"), 3);
        QCOMPARE(batchOf("Transpose"), 1);
    }
};

QTEST_GUILESS_MAIN(OperatorsTest)
#include "operators_test.moc"
