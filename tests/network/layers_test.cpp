#include "core/error.h"
#include "core/text.h"
#include "network/batches.h"
#include "network/operations.h"
#include "support/errors.h"
#include "support/ir_builder.h"
#include "support/tensors.h"

#include <QTest>

using namespace stagescope;

namespace {

/// From "2x2: 1,2,3,4". Without a shape it is a list, and with an empty one a scalar. A leading "i" makes it I64.
Tensor tensorFrom(std::string_view text) {
    const bool whole = text.starts_with('i');
    const std::vector<std::string> parts = splitList(text.substr(whole ? 1 : 0), ':');
    const std::vector<float> values = Attributes{{"values", parts.back()}}.reals("values");
    Shape shape;
    for (const std::string& size : splitList(parts.size() > 1 ? parts[0] : std::to_string(values.size()), 'x'))
        shape.push_back(*parseInteger(size));
    return Tensor::fromFloats(shape, values).converted(whole ? Precision::I64 : Precision::FP32);
}

/// From "Type@opset key=value ...", where opset 0 is legacy and a key with "$" is a blob.
Layer layerFrom(const std::string& text) {
    const std::vector<std::string> words = splitList(text, ' ');
    const std::vector<std::string> type = splitList(words[0], '@');
    Layer layer{.name = "it", .type = type[0], .opset = type.size() > 1 ? std::stoi(type[1]) : 1};
    for (const std::string& word : std::span(words).subspan(1)) {
        const std::vector<std::string> pair = splitList(word, '=');
        if (word.starts_with('$'))
            layer.blobs[pair[0].substr(1)] = tensorFrom(pair[1]);
        else
            layer.attributes.set(pair[0], pair[1]);
    }
    return layer;
}

std::vector<Tensor> tensorsFrom(const std::string& text) {
    std::vector<Tensor> tensors;
    for (const std::string& part : splitList(text, ';'))
        tensors.push_back(tensorFrom(part));
    return tensors;
}

struct Example {
    const char* layer;
    const char* inputs;
    const char* outputs;
};

// Worked out from the specifications' formulas.
const Example kExamples[] = {
    {"Divide m_pythondiv=true", "i7,-7,1; i2,2,0", "i3,-4,0"},
    {"Divide m_pythondiv=false", "i7,-7,1; i2,2,0", "i3,-3,0"},
    {"FloorMod", "7,-7; :3", "1,2"},
    {"Greater", "2x1: 1,3; 0,2", "i2x2: 1,0,1,1"},
    {"Select", "i1,0; 1,2; :9", "1,9"},
    {"PReLU", "1x2x2: -1,1,-1,-2; 0.5,3", "1x2x2: -0.5,1,-3,-6"},
    {"HSwish@4", "-4,1.5,4", "0,1.125,4"},
    {"Round@5 mode=half_to_even", "0.5,1.5,-2.5", "0,2,-2"},
    {"Convert destination_type=i32", "1.9,-1.9", "i1,-1"},
    {"FakeQuantize levels=3", "-1,0.4,2; :0; :1; :10; :20", "10,15,20"},
    {"MatMul", "1,2; 2x2: 1,2,3,4", "7,10"},
    {"Einsum@7 equation=...j,jk,k->...", "2x2: 1,2,3,4; 2x1: 1,10; 2", "42,86"},
    {"Einsum@7 equation=ii", "2x2: 1,2,3,4", ":5"},
    {"ExtractImagePatches@3 sizes=1,2 rates=1,2 auto_pad=valid", "1x2x1x3: 1,2,3,4,5,6", "1x4x1x1: 1,4,3,6"},
    {"Convolution auto_pad=same_lower", "1x1x3: 1,2,3; 1x1x2: 10,1", "1x1x3: 1,12,23"},
    {"ConvolutionBackpropData strides=2 output_padding=1", "1x1x2: 1,2; 1x1x3: 1,2,3", "1x1x6: 1,2,5,4,6,0"},
    {"ConvolutionBackpropData strides=2 auto_pad=same_upper", "1x1x2: 1,2; 1x1x3: 1,2,3; i4", "1x1x4: 2,5,4,6"},
    {"MaxPool kernel=2 strides=2 rounding_type=ceil", "1x1x3: 1,2,3", "1x1x2: 2,3"},
    {"MaxPool@8 kernel=2 axis=2", "1x2x2: 1,2,4,3", "1x2x1: 2,4; i1x2x1: 1,0"},
    {"SoftMax@8 axis=-1", "1000,1000", "0.5,0.5"},
    {"LRN size=3 alpha=3 beta=1 bias=1", "1x3: 1,2,3; i1", "1x3: 0.166667,0.133333,0.214286"},
    {"MVN@6 eps=1 eps_mode=OUTSIDE_SQRT normalize_variance=1", "1,7; i0", "-0.75,0.75"},
    {"NormalizeL2 eps=1 eps_mode=max", "3,4; i0", "0.6,0.8"},
    {"BatchNormInference@5 epsilon=1", "1x1: 7; 3; 1; 3; 3", "1x1: 7"},
    {"ReduceMean", "2x2: 1,2,3,6; i0", "2,4"},
    {"CumSum@3 exclusive=1 reverse=1", "1,2,3", "5,3,0"},
    {"TopK@3 axis=0 sort=index", "5,1,7,5; i:2", "5,7; i0,2"},
    {"Reshape special_zero=1", "2x1x2: 1,2,3,4; i0,-1", "2x2: 1,2,3,4"},
    {"Unsqueeze", "1,2; i-1,0", "1x2x1: 1,2"},
    {"Range@4 output_type=i32", ":5; :0; :-2", "i5,3,1"},
    {"NonZero@3", "2x2: 0,5,5,0", "i2x2: 0,1,1,0"},
    {"VariadicSplit", "1,2,3; i:0; i-1,1", "1,2; 3"},
    {"StridedSlice begin_mask=0,1 end_mask=0,1 shrink_axis_mask=1", "2x2: 1,2,3,4; i-1,0; i0,0; i1,-1", "4,3"},
    {"Slice@8", "1,2,3,4; i9; i-9; i-2", "4,2"},
    {"Pad pad_mode=reflect", "1,2,3; i2; i1", "3,2,1,2,3,2"},
    {"Pad pad_mode=symmetric", "1,2,3; i2; i1", "2,1,1,2,3,3"},
    {"Pad@12", "1,2,3; i-1; i1; :9", "2,3,9"},
    {"Tile", "1,2; i2,2", "2x4: 1,2,1,2,1,2,1,2"},
    {"Broadcast mode=explicit", "1,2; i2,2; i0", "2x2: 1,1,2,2"},
    {"DepthToSpace block_size=2 mode=blocks_first", "1x4x1: 1,2,3,4", "1x2x2: 1,3,2,4"},
    {"SpaceToBatch@2", "1x3: 1,2,3; i1,2; i0,1; i0,0", "2x2: 0,2,1,3"},
    {"BatchToSpace@2", "2x2: 0,2,1,3; i1,2; i0,1; i0,0", "1x3: 1,2,3"},
    {"ShuffleChannels group=2", "1x4: 1,2,3,4", "1x4: 1,3,2,4"},
    {"Gather@8 batch_dims=1", "2x2: 1,2,3,4; i2x2: -1,7,0,0; i:1", "2x2: 2,0,3,3"},
    {"GatherND@5", "2x2: 1,2,3,4; i2x2: 1,0,0,1", "3,2"},
    {"ScatterElementsUpdate@3", "2x2: 1,2,3,4; i1x2: 1,0; 1x2: 8,9; i:0", "2x2: 1,9,8,4"},
    {"ScatterNDUpdate@15 reduction=sum", "1,2; i3x1: 1,7,1; 10,20,30", "1,42"},
    {"OneHot axis=0", "i1,5; i:2; :3; :-1", "2x2: -1,-1,3,-1"},
    {"ReverseSequence", "2x3: 1,2,3,4,5,6; i2,3", "2x3: 2,1,3,6,5,4"},
    {"Interpolate axes=0 mode=linear align_corners=1", "0,3; i4", "0,1,2,3"},
    {"Interpolate@11 mode=linear_onnx shape_calculation_mode=scales", "0,4; 2", "0,1,3,4"},
    {"Interpolate@4 mode=nearest shape_calculation_mode=sizes", "1,2,3,4; i2; 0.5", "1,3"},
    {"PriorBox min_size=2 max_size=8 offset=0.5", "i1,1; i8,8",
     "2x8: 0.375,0.375,0.625,0.625,0.25,0.25,0.75,0.75, 0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1"},
    {"PriorBoxClustered width=20 height=5 offset=0.5 variance=1,2,3,4", "i1,1; i10,10", "2x4: 0,0.25,1,0.75,1,2,3,4"},
    {"DetectionOutput@8 normalized=1 nms_threshold=0.5 keep_top_k=3 variance_encoded_in_target=1",
     "1x12: 0,0,0,0,0,0,0,0,1,0,1,0; 1x6: 0,0.6,0,0.9,0,0.7; 1x1x12: 0,0,1,0.9,0,0,1,1,0,0,1,1",
     "1x1x3x7: 0,1,0.9,0,0,1,1, 0,1,0.7,1,0,2,1, -1,0,0,0,0,0,0"},
    {"Proposal base_size=4 ratio=1 scale=1 pre_nms_topn=9 post_nms_topn=2", "1x2x1x1: 0,1; 1x4x1x1: 0.5,0,0,0; 6,6,1",
     "2x5: 0,2,0,5,4, -1,0,0,0,0"},
    {"RegionYolo coords=4 classes=2 num=1", "1x7x1x1: 0,0,3,4,0,9,9", "1x7: 0.5,0.5,3,4,0.5,0.5,0.5"},
    {"ROIPooling pooled_h=1 pooled_w=2 spatial_scale=1", "1x1x2x2: 1,4,3,2; 2x5: 0,0,0,1,1, -1,0,0,1,1",
     "2x1x1x2: 3,4,0,0"},
    {"ROIAlign@3 pooled_h=1 pooled_w=1 spatial_scale=1 sampling_ratio=1", "1x1x2x2: 1,2,3,6; 1x4: 0,0,1,1; i0",
     "1x1x1x1: 3"},
    {"PSROIPooling output_dim=1 spatial_scale=1", "1x1x2x2: 1,2,3,6; 1x5: 0,1,0,1,1", "1x1x1x1: 4"},
    {"ExperimentalDetectronTopKROIs@6 max_rois=1", "2x4: 1,2,3,4,5,6,7,8; 0.1,0.2", "1x4: 5,6,7,8"},
    {"CTCGreedyDecoder", "5x1x2: 1,0,1,0,0,1,1,0,0,1; 5x1: 1,1,1,1,1", "1x5x1x1: 0,0,-1,-1,-1"},
    {"LSTMCell@4 hidden_size=1 activations=relu,relu,relu",
     "1x1: 1; 1x1: 2; 1x1: 3; 4x1: 1,2,3,4; 4x1: 1,0,0,0; 0,0,1,0", "1x1: 68; 1x1: 17"},
    {"RNNSequence@5 hidden_size=1 activations=relu direction=reverse",
     "1x3x1: 1,2,9; 1x1x1: 0; i2; 1x1x1: 1; 1x1x1: 10", "1x1x3x1: 21,2,0; 1x1x1: 21"},

    {"Eltwise@0 operation=sum coeff=2,-1,1", "1,2; 3,4; :10", "9,10"},
    {"ScaleShift@0 $weights=2,3 $biases=1,0", "1x2x1: 1,2", "1x2x1: 3,6"},
    {"Power@0 scale=2 shift=1 power=2", "1", "9"},
    {"BatchNormalization@0 epsilon=1 $weights=3 $biases=1", "1x1: 7", "1x1: 3"},
    {"FullyConnected@0 out-size=2 $weights=1,2,3,4 $biases=0,1", "1x2x1x1: 1,1", "1x2: 3,8"},
    {"Deconvolution@0 output=1 kernel=3 strides=2 auto_pad=same_upper $weights=1,2,3", "1x1x2: 1,2", "1x1x4: 1,2,5,4"},
    {"Pooling@0 pool-method=max kernel=1 strides=2", "1x1x4: 1,2,3,4", "1x1x2: 1,3"},
    {"Normalize@0 eps=0 $weights=10", "1x2x1: 3,4", "1x2x1: 6,8"},
    {"Crop@0 axis=0 crop_begin=1 crop_end=1", "1,2,3,4", "2,3"},
    {"StridedSlice@0 begin_mask=1 end_mask=0", "1,2,3; i1; i2", "2,3"},
    {"Interp@0 zoom_factor=2 align_corners=0", "1x1x1x2: 0,2", "1x1x2x4: 0,1,2,2,0,1,2,2"},
    {"Resample@0 factor=2", "1x1x1x2: 1,2", "1x1x2x4: 1,1,2,2,1,1,2,2"},
    {"ArgMax@0 top_k=1 out_max_val=1", "1x3: 1,7,2", "1x2x1: 1,7"},
    {"LSTMCell@0 hidden_size=1 activations=relu,relu,relu $weights=1,1,2,0,3,0,4,0 $biases=0,0,1,0",
     "1x1: 1; 1x1: 2; 1x1: 3", "1x1: 68; 1x1: 17"},
};

} // namespace

class LayersTest : public QObject {
    Q_OBJECT
private slots:
    void examples_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(kExamples); ++index)
            QTest::newRow(kExamples[index].layer) << index;
    }

    void examples() {
        QFETCH(const int, index);
        const Example& example = kExamples[index];
        const std::vector<Tensor> actual = evaluate(layerFrom(example.layer), tensorsFrom(example.inputs));
        const std::vector<Tensor> expected = tensorsFrom(example.outputs);
        QCOMPARE(actual.size(), expected.size());
        for (std::size_t output = 0; output < actual.size(); ++output) {
            QCOMPARE(toString(actual[output].shape()), toString(expected[output].shape()));
            QCOMPARE(isFloating(actual[output].precision()), isFloating(expected[output].precision()));
            QVERIFY(test::relativeError(actual[output], expected[output]) < 1e-5);
        }
    }

    void spoiltExamplesRunOrNameTheLayer() {
        int refused = 0;
        const auto attempt = [&](const Layer& layer, const std::vector<Tensor>& inputs) {
            try {
                evaluate(layer, inputs);
            } catch (const CompileError& error) {
                ++refused;
                QVERIFY2(std::string_view(error.what()).starts_with("layer it ("), error.what());
            }
        };
        for (const Example& example : kExamples) {
            const Layer layer = layerFrom(example.layer);
            const std::vector<Tensor> inputs = tensorsFrom(example.inputs);
            for (std::size_t input = 0; input < inputs.size(); ++input) {
                attempt(layer, {inputs.begin(), inputs.begin() + input});
                for (const char* text : {":0", "i:-1", "i-5,3e18", "0,nan,inf", "1x1x1x1: 1", "1x1x1x1x1x2: 1,2"}) {
                    std::vector<Tensor> spoilt = inputs;
                    spoilt[input] = tensorFrom(text);
                    attempt(layer, spoilt);
                    spoilt[input] = Tensor(Precision::FP32, Shape(inputs[input].rank(), 0));
                    attempt(layer, spoilt);
                }
            }
            for (const auto& [key, value] : layer.attributes.all())
                for (const char* text : {"", "0", "-1", "-9", "9,9", "9000000000000000000", "nan"}) {
                    Layer spoilt = layer;
                    spoilt.attributes.set(key, text);
                    attempt(spoilt, inputs);
                }
        }
        QVERIFY(refused > 1000);
    }

    void shapesFoldButValuesDoNot() {
        test::IrBuilder net;
        const auto data = net.input("data", {2, 3, 4});
        const auto doubled = data.then("ShapeOf", "shape").multiply("doubled", net.integer(2));
        QCOMPARE(constantValue(net.network(), doubled.port()).integers(), Shape({4, 6, 8}));
        QVERIFY(!constantValue(net.network(), data.relu("relu").port()));
        VERIFY_FAILS(CompileError, data.then("Reshape", "open", {}, {net.input("pattern", {2}, Precision::I32)}),
                     "layer open", "depends on the values of input 1");
    }

    void countsPastALimitAreRefused() {
        const Tensor row(Precision::FP32, {20'000}), axis = tensorFrom("i:0");
        VERIFY_FAILS(CompileError, evaluate(layerFrom("Split num_splits=20000"), {row, axis}), "num_splits");
        VERIFY_FAILS(
            CompileError,
            evaluate(layerFrom("VariadicSplit"), {row, axis, Tensor::fromIntegers({20'000}, Shape(20'000, 1))}),
            "limit of 16384");
        Layer priors = layerFrom("PriorBox fixed_size=8 density=256");
        priors.attributes.set("fixed_ratio", std::vector<float>(100'000, 2));
        VERIFY_FAILS(CompileError, evaluate(priors, tensorsFrom("i1,1; i8,8")), "boxes for each cell");
    }

    void layersThatMixItemsAreTold() {
        const auto keepsItemsApart = [](const std::string& text, const std::string& constants) {
            const Layer layer = layerFrom(text);
            test::IrBuilder net;
            std::vector<test::IrBuilder::Value> operands;
            for (const Tensor& values : tensorsFrom(constants))
                operands.push_back(net.constant(values));
            net.input("data", {3, 4, 5}).then(layer.type, "it", layer.attributes, operands, layer.opset).output();
            Network item = net.network();
            item.edit(item.layersOfType("Parameter")[0]).outputs[0].setShape({1, 4, 5});
            inferShapes(item);
            return !layerThatMixesItems(net.network(), item, 3);
        };
        QVERIFY(keepsItemsApart("MVN@2", ""));
        QVERIFY(!keepsItemsApart("MVN@2 reduction_axes=0,1", ""));
        QVERIFY(!keepsItemsApart("CumSum@3", ""));
        QVERIFY(keepsItemsApart("Roll@7", "i1; i2"));
        QVERIFY(!keepsItemsApart("Roll@7", "i1; i0"));
        QVERIFY(keepsItemsApart("Slice@8", "i-1; i-9; i-1; i1"));
        QVERIFY(!keepsItemsApart("Slice@8", "i-1; i-9; i-1; i0"));
        QVERIFY(keepsItemsApart("TopK@11 axis=1", "i:3"));
        QVERIFY(!keepsItemsApart("TopK@11 axis=0", "i:3"));
        // Its definition does not say.
        QVERIFY(!keepsItemsApart("Einsum@7 equation=abc->acb", ""));
    }

    void aPortWithDataRefusesANewShape() {
        Port port;
        port.setData(tensorFrom("1,2"));
        VERIFY_FAILS(CompileError, port.setShape({1, 2}), "holds data");
    }
};

QTEST_APPLESS_MAIN(LayersTest)
#include "layers_test.moc"
