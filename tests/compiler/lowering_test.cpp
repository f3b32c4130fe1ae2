#include "compiler/compilation.h"
#include "compiler/frontend/lowering/layer_order.h"
#include "exec/simulator.h"
#include "graph/rewriter.h"
#include "stages/post_ops.h"
#include "stages/resizing.h"
#include "stages/skipped.h"
#include "support/ir_builder.h"
#include "support/tensors.h"

#include <QTest>

using namespace stagescope;
using test::IrBuilder;

namespace {

/// As Intel, so that layers reach the lowering as they are.
std::shared_ptr<const Snapshot> after(std::string_view pass, const IrBuilder& net, CompileOptions options = {}) {
    options.asIntel = true;
    Compilation compilation(std::make_shared<Network>(net.network()), options);
    return compilation.runTo(compilation.passIndex(pass));
}

QString stageTypes(const Graph& graph) {
    QStringList types;
    for (const StageRef stage : graph.stages())
        types << QString::fromStdString(std::string(stage.typeName()));
    return types.join(' ');
}

IrBuilder::Value legacy(IrBuilder& net, const std::string& type, const Attributes& attributes,
                        const std::vector<IrBuilder::Value>& inputs, const NamedTensors& blobs = {}) {
    Layer layer{.name = type + std::to_string(net.network().layers().size()),
                .type = type,
                .opset = kLegacyOpset,
                .attributes = attributes,
                .blobs = blobs};
    for (const IrBuilder::Value input : inputs)
        layer.inputs.push_back(input.port());
    return net.add(std::move(layer));
}

IrBuilder::Value foreign(IrBuilder& net, const std::string& type, const std::string& name, IrBuilder::Value input) {
    return net.add(
        {.name = name, .type = type, .inputs = {input.port()}, .outputs = {Port(Precision::FP16, input.shape())}});
}

/// The result of the one stage that `add` puts between an input and an output of these shapes.
template <typename Add>
std::vector<float> resultOf(const Tensor& values, const Shape& outputShape, Add add) {
    Rewriter edit;
    const DataRef input = edit.addData("in", DataDesc::fromShape(Precision::FP16, values.shape()));
    const DataRef output = edit.addData("out", DataDesc::fromShape(Precision::FP16, outputShape));
    const StageRef stage = add(edit, input, output);
    std::vector<Tensor> inputs(stage.inputCount());
    inputs[0] = values;
    return runStageAlone(stage, inputs).at(0).floats();
}

} // namespace

class LoweringTest : public QObject {
    Q_OBJECT

private slots:
    void siblingsGoInReverseOrderOfName() {
        IrBuilder net;
        const auto x = net.input("x", {1, 4});
        x.relu("b").relu("b2").output();
        x.relu("c").output();
        x.relu("a").output();
        x.relu("unread");
        QStringList names;
        for (const LayerId id : lowering::legacyOrder(net.network(), lowering::Scope::Network))
            names << net.network().layer(id).name.c_str();
        QCOMPARE(names.join(' '), "x c b b2 a");
    }

    void reportsEveryLayerThatCannotBeLowered() {
        IrBuilder net;
        const auto x = net.input("x", {2, 8}).relu("before");
        const auto padded =
            x.then("Pad", "flat pad", {{"pad_mode", "edge"}}, {net.integers({0, 1}), net.integers({0, 1})});
        foreign(net, "MTCNN", "faces", padded.then("Sin", "wave")).relu("after").output();
        const auto snapshot = after("initial", net);

        const QString failure = snapshot->failure.value_or(Message()).text().c_str();
        QVERIFY2(failure.contains("layer wave of type Sin: the stick has no stage for it"), qPrintable(failure));
        QVERIFY(failure.contains("layer flat pad of type Pad: its input has rank 2"));
        QVERIFY(failure.contains("layer faces of type MTCNN: the stick can run it, but it is not yet supported"));
        QCOMPARE(stageTypes(snapshot->graph), "Relu Pad Sin MTCNN Relu");
        using Kind = stages::UnsupportedParams::Kind;
        std::vector<Kind> kinds;
        for (const StageRef stage : snapshot->graph.stagesOf(stages::Unsupported))
            kinds.push_back(stage.params<stages::UnsupportedParams>().kind);
        QCOMPARE(kinds, (std::vector{Kind::Rejected, Kind::NoStage, Kind::NotYetSupported}));
    }

    void optionsLeaveLayersOut() {
        IrBuilder net;
        net.input("x", {1, 8}).relu("relu").then("Bernoulli", "wave").softmax("softmax").output();
        const auto snapshot = after("initial", net, {.noneLayers = {"relu"}, .ignoreUnknownLayers = true});
        QVERIFY(!snapshot->failure);
        QCOMPARE(stageTypes(snapshot->graph), "None None SoftMax");
    }

    void portsFollowTheOptions() {
        IrBuilder net(Precision::FP32);
        net.input("b", {1, 3, 2, 2}).add("sum", net.input("a", {1, 3, 2, 2})).output();
        const auto snapshot = after("initial", net,
                                    {.inputPrecisions = {{"b", Precision::U8}},
                                     .outputPrecisions = {{"", Precision::FP32}},
                                     .inputOrders = {{"a", DimsOrder::NHWC}},
                                     .portStrides = {{"b", {96, 32, 16, 1}}}});
        QCOMPARE(stageTypes(snapshot->graph), "Convert Sum Convert");
        const std::vector<DataRef> inputs = snapshot->graph.dataOf(DataUsage::Input);
        QCOMPARE(toString(inputs.at(0)->desc), "FP16 1x3x2x2 NHWC");
        QCOMPARE(toString(inputs.at(1)->desc), "U8 1x3x2x2 NCHW");
        QCOMPARE(inputs[1].strides()[Dim::H], 16);
        QCOMPARE(toString(snapshot->graph.dataOf(DataUsage::Output).at(0)->desc), "FP32 1x3x2x2 NCHW");
    }

    void refusesImpossiblePortOptions() {
        IrBuilder net;
        net.input("x", {2, 8}).relu("y").output();
        const auto failure = [&](const CompileOptions& options) {
            return QString(after("initial", net, options)->failure.value_or(Message()).text().c_str());
        };
        QVERIFY(
            failure({.inputPrecisions = {{"z", Precision::U8}}}).contains("names the port z, but there are only x"));
        QVERIFY(failure({.outputOrders = {{"y", DimsOrder::NHWC}}}).contains("y has 2 axes"));
        QVERIFY(failure({.portStrides = {{"x", {8, 2}}}}).contains("must be at least 16"));
    }

    void outputsThatNoLayerWritesAreCopied() {
        IrBuilder net;
        net.input("x", {1, 4}).output();
        net.constant(Tensor::fromFloats({2}, {3, 0.5F}), "fixed").output();
        net.constant(Tensor::fromIntegers({2}, {1, 0}, Precision::Bool), "truth").output();
        const auto snapshot = after("initial", net);
        QCOMPARE(stageTypes(snapshot->graph), "Copy Convert Copy");
        const NamedTensors outputs = simulate(snapshot->graph, {{"x", Tensor::fromFloats({1, 4}, {1, 2, 3, 4})}});
        QCOMPARE(outputs.at("x").floats(), (std::vector<float>{1, 2, 3, 4}));
        QCOMPARE(outputs.at("fixed").floats(), (std::vector<float>{3, 0.5F}));
        QCOMPARE(outputs.at("truth").floats(), (std::vector<float>{1, 0}));
    }

    /// Intel's released compiler no longer reads the IR versions that have these.
    void layersOfOldIrsMatchTheReference() {
        IrBuilder net;
        const auto x = net.input("x", {1, 3, 4, 5});
        const auto y = net.input("y", {1, 3, 4, 5});
        const NamedTensors blobs{{"weights", test::randomTensor({3}, 1, 0.5F, 2)},
                                 {"biases", test::randomTensor({3}, 2)}};
        legacy(net, "BatchNormalization", {{"epsilon", "0.01"}}, {x}, blobs).output();
        legacy(net, "Eltwise", {{"operation", "sum"}, {"coeff", "2,-1,0.5"}}, {x, y, x}).output();
        legacy(net, "Eltwise", {{"operation", "max"}}, {x, y, y, x}).output();
        legacy(net, "MVN", {{"across_channels", "1"}, {"normalize_variance", "1"}, {"eps", "1e-5"}}, {x}).output();
        legacy(net, "PReLU", {{"channel_shared", "1"}}, {x}, {{"weights", Tensor::fromFloats({1}, {0.5F})}}).output();
        legacy(net, "Crop", {{"axis", "2,3"}, {"offset", "1,2"}, {"dim", "2,3"}}, {x}).output();
        legacy(net, "Flatten", {{"axis", "1"}, {"end_axis", "-1"}}, {legacy(net, "Copy", {}, {y})}).output();

        const NamedTensors inputs{{"x", test::randomTensor(x.shape(), 3)}, {"y", test::randomTensor(y.shape(), 4)}};
        Compilation compilation(std::make_shared<Network>(net.network()), {});
        const auto last = compilation.runAll();
        QVERIFY2(!last->failure, last->failure.value_or(Message()).text().c_str());
        const NamedTensors actual = simulate(last->graph, inputs);
        for (const auto& [name, expected] : makeReference()->run({compilation.source(), {}}, {inputs}, {}).outputs)
            QVERIFY2(test::relativeError(actual.at(name), expected) < 0.002, name.c_str());
    }

    void meansAreSubtractedOnTheDevice() {
        IrBuilder net;
        const auto withMean = [&](const std::string& name, const Tensor& mean) {
            net.add({.name = name,
                     .type = "Parameter",
                     .outputs = {Port(Precision::FP32, {1, 2, 1, 2})},
                     .blobs = {{"mean", mean}}})
                .relu(name + "/relu")
                .output();
        };
        withMean("channels", Tensor::fromFloats({2, 1, 1}, {1, 2}));
        withMean("image", Tensor::fromFloats({2, 1, 2}, {1, 2, 3, 4}));
        const auto snapshot = after("initial", net, {.inputPrecisions = {{"channels", Precision::U8}}});
        const Tensor tens = Tensor::fromFloats({1, 2, 1, 2}, {10, 10, 10, 10});
        const NamedTensors outputs = simulate(snapshot->graph, {{"channels", tens}, {"image", tens}});
        QCOMPARE(outputs.at("channels/relu").floats(), (std::vector<float>{9, 9, 8, 8}));
        QCOMPARE(outputs.at("image/relu").floats(), (std::vector<float>{9, 8, 7, 6}));
    }

    void priorBoxesTakeTheirSuppliersWithThem() {
        IrBuilder net;
        const auto image = net.input("image", {1, 3, 8, 8});
        const auto features = image.relu("kept").output().maxPool("only for its size", 4, 4);
        legacy(net, "PriorBox",
               {{"min_size", "4"}, {"variance", "0.25"}, {"flip", "0"}, {"clip", "0"}, {"offset", "0.5"}},
               {features, image})
            .output();
        const auto snapshot = after("replacePriorBoxWithConst", net);
        QCOMPARE(stageTypes(snapshot->graph), "Relu Copy Copy");
        const std::vector<float> priors = snapshot->graph.dataOf(DataUsage::Const).at(0)->content.values().floats();
        QCOMPARE(std::vector(priors.begin(), priors.begin() + 8),
                 (std::vector<float>{0, 0, 0.5F, 0.5F, 0.5F, 0, 1, 0.5F}));
        QCOMPARE(priors.back(), 0.25F);
    }

    void upsamplingSpreadsAndCrops() {
        const auto spread = [](int before, int width) {
            return resultOf(
                Tensor::fromFloats({1, 1, 1, 3}, {1, 2, 3}), {1, 1, 1, width},
                [&](Rewriter& edit, DataRef in, DataRef out) {
                    return stages::addUpsampling(edit, "up", in, out, {{{Dim::W, 2}}, {{Dim::W, before}}, {}});
                });
        };
        QCOMPARE(spread(1, 7), (std::vector<float>{0, 1, 0, 2, 0, 3, 0}));
        QCOMPARE(spread(-1, 3), (std::vector<float>{0, 2, 0}));
    }

    void scReluRectifiesBothSigns() {
        const auto result = resultOf(
            Tensor::fromFloats({1, 1, 1, 2}, {1, -2}), {1, 2, 1, 2}, [](Rewriter& edit, DataRef in, DataRef out) {
                const DataRef scales = edit.addConstant("scales", DataDesc::fromShape(Precision::FP16, {2}),
                                                        toConstantHalf(Tensor::fromFloats({2}, {2, 3})));
                return stages::addScRelu(edit, "screlu", in, scales, {}, out, {0.5F});
            });
        QCOMPARE(result, (std::vector<float>{2, -2, -1.5F, 6}));
    }
};

QTEST_GUILESS_MAIN(LoweringTest)
#include "lowering_test.moc"
