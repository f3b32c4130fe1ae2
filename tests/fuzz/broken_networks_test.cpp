// Each kind of fault that a broken network was found to cause in the readers and the compiler.
#include "blob/writer.h"
#include "compiler/compilation.h"
#include "fuzz/networks.h"
#include "network/executor.h"
#include "network/ir_reader.h"
#include "network/ir_writer.h"
#include "network/operations.h"
#include "network/reading.h"
#include "stages/layer_samples.h"
#include "support/branching_network.h"
#include "support/errors.h"

#include <QTemporaryDir>
#include <QTest>

using namespace stagescope;
using namespace stagescope::test;

namespace {

constexpr std::int64_t kHuge = std::int64_t{1} << 62;

/// Variants in which a constant that decides a layer's shape is an input, and the layer declares another rank.
std::vector<Network> withShapesFromData(const Network& network) {
    std::vector<Network> variants;
    for (const LayerId id : network.layersOfType("Const"))
        for (const PortId reader : network.readers({id}))
            for (const Shape& shape : {Shape{}, Shape{2}, Shape{1, 2, 2}, Shape{1, 2, 1, 2, 2}}) {
                if (network.layer(reader.layer).outputs.empty())
                    continue;
                Network variant = network;
                variant.edit(id).type = "Parameter";
                variant.edit(id).outputs = {{network.port({id}).precision(), network.port({id}).shape()}};
                variant.edit(reader.layer).outputs[0].setShape(shape);
                if (complaint([&] { inferShapes(variant); }).isEmpty() &&
                    variant.port({reader.layer}).shape() == shape && network.port({reader.layer}).shape() != shape)
                    variants.push_back(std::move(variant));
            }
    return variants;
}

} // namespace

class BrokenNetworksTest : public QObject {
    Q_OBJECT
private slots:
    void anEmptyTensorIsHeldToTheLimitToo() {
        QCOMPARE(elementCount({0, 1 << 30}), 0);
        VERIFY_FAILS(InputError, elementCount({0, kHuge}), "limit");
    }

    void aDeclaredShapeIsHeldToTheLimit() {
        IrBuilder net;
        const PortId x = net.input("x", {1, 4}).port();
        const Port half(Precision::FP16, {1, kHuge});
        VERIFY_FAILS(
            Error,
            net.add({.name = "it", .type = "Split", .opset = kLegacyOpset, .inputs = {x}, .outputs = {half, half}}),
            "limit");
    }

    void sizesFitTheWordsOfTheDevice() {
        VERIFY_FAILS(CompileError, DataDesc::fromShape(Precision::U8, {kMaxTensorBytes}), "too large");
    }

    void noBlobHoldsAnEmptyTensor() {
        IrBuilder net;
        net.input("x", {1, 3, 4, 4}).then("Tile", "none", {}, {net.integers({1, 0, 1, 1})}).output();
        VERIFY_FAILS(CompileError, writeBlob(finishedGraph(net.network())), "no elements");
    }

    void aShortFileCannotAskForEndlessLayers() {
        IrBuilder net;
        const IrBuilder::Value x = net.input("x", {1 << 30});
        VERIFY_FAILS(CompileError, x.then("Split", "it", {{"num_splits", std::to_string(1 << 30)}}, {net.integer(0)}),
                     "num_splits");

        IrBuilder body, looping;
        const IrBuilder::Value step = body.input("step", {1, 1, 8});
        const LayerId result = samples::resultOf(body, step.relu("next"));
        samples::addLoop(looping, {body.network(), {{0, step.port().layer, 1}}, {{0, result, 1}}, {}},
                         {looping.input("x", {1, 1 << 24, 8})})
            .output();
        VERIFY_FAILS(CompileError, finishedGraph(looping.network(), {.unrollTensorIterators = true}), "limit of");
    }

    void aHugeBatchIsNotWrittenOut() {
        IrBuilder net;
        net.input("x", {1 << 20, 2, 2, 2}).then("GRN", "it", {{"bias", "1"}}).output();
        QVERIFY(finishedGraph(net.network(), {.detectBatch = false}).stages().size() < 10);
    }

    void aHugeBatchIsNotCutIntoMillionsOfTiles() {
        IrBuilder net;
        // A prime, so that the batch can only be taken whole or item by item.
        net.input("x", {1'000'003, 1, 5, 1}).maxPool("it", 1, 1, {{"kernel", "5,1"}}).output();
        QVERIFY(finishedGraph(net.network(), {.detectBatch = false}).stages().size() < 10);
    }

    void aPassOverALongConcatCanBeStoppedAtEachPart() {
        constexpr int kParts = 40;
        IrBuilder net;
        const IrBuilder::Value x = net.input("x", {1, 2, 2, 2});
        std::vector<IrBuilder::Value> others;
        for (int part = 1; part < kParts; ++part)
            others.push_back(x.relu("part" + std::to_string(part)));
        x.then("Concat", "all", {{"axis", "1"}}, others).output();
        Compilation compilation(std::make_shared<Network>(net.network()), {});
        for (const char* pass : {"adjustDataLayout", "processSpecialStages"}) {
            compilation.runTo(compilation.passIndex(pass) - 1);
            int asked = 0;
            compilation.step({.cancelled = [&] { return ++asked < 0; }});
            QVERIFY2(asked >= kParts, pass);
        }
    }

    void anInputIsHeldToTheLimitBeforeAnythingComputesWithIt() {
        Network network;
        network.add({.name = "x", .type = "Parameter", .outputs = {{Precision::FP32, {1, kHuge}}}});
        VERIFY_FAILS(InputError, reshapeInputs(network, {}), "limit");
    }

    void inputsOfTheWrongRankAreRefusedBeforeAnyRewrite() {
        IrBuilder net;
        const IrBuilder::Value x = net.input("x", {1, 2, 3}), list = net.input("list", {1});
        VERIFY_FAILS(CompileError, x.then("LSTMSequence", "it", {{"hidden_size", "1"}}, {list, list}, 5), "3 axes");
        VERIFY_FAILS(CompileError, list.then("BatchNormInference", "it", {}, {list, list, list, list}), "no axis 1");
    }

    void aLayerWithDeclaredShapesMayLackAPort() {
        const auto declared = [](Network& network, const char* type, std::vector<PortId> inputs,
                                 std::vector<Shape> shapes) {
            Layer layer{.name = type, .type = type, .inputs = std::move(inputs)};
            for (Shape& shape : shapes)
                layer.outputs.emplace_back(Precision::FP32, std::move(shape));
            return network.add(std::move(layer));
        };
        Network network;
        const LayerId x = declared(network, "Parameter", {}, {{2, 1, 1, 2}});
        Network surplus = network;
        declared(surplus, "Result", {{declared(surplus, "Relu", {{x}}, {{2, 1, 1, 2}, {1}}), 1}}, {});
        VERIFY_FAILS(CompileError, Executor(surplus, {}).run({{x, Tensor(Precision::FP32, {2, 1, 1, 2})}}, {}, {}),
                     "Relu has no output 1");

        const LayerId rows = declared(network, "Reshape", {{x}}, {{2, 2}});
        declared(network, "Result", {{declared(network, "MatMul", {{rows}, {x}}, {{2, 1, 2, 1}})}}, {});
        VERIFY_FAILS(CompileError, finishedGraph(network), "Reshape has no input 1");
    }

    void aBrokenLayerBehindAnUnknownOneIsNotRewritten() {
        Network network;
        PortId last;
        const auto append = [&](const char* type, Attributes attributes, std::vector<Port> outputs) {
            last = {network.add({.name = type,
                                 .type = type,
                                 .attributes = std::move(attributes),
                                 .inputs = last.layer < 0 ? std::vector<PortId>() : std::vector{last},
                                 .outputs = std::move(outputs)})};
        };
        const Port image(Precision::FP32, {1, 4, 2, 2});
        append("Parameter", {}, {image});
        append("Mystery", {}, {image});
        append("DepthToSpace", {{"block_size", "0"}, {"mode", "blocks_first"}}, {image});
        append("Result", {}, {});
        inferShapes(network);
        QCOMPARE(complaint([&] { finishedGraph(network); }),
                 "pass initial failed: layer Mystery of type Mystery: Stagescope does not know this type of layer");
        VERIFY_FAILS(CompileError, finishedGraph(network, {.noneLayers = {"mystery"}}), "block");

        const QTemporaryDir folder;
        const std::filesystem::path path = folder.filePath("model.xml").toStdString();
        writeIr(network, path);
        VERIFY_FAILS(CompileError, finishedGraph(readIr(path), {.noneLayers = {"mystery"}}), "block");
    }

    void theLayersOfABodyAreCheckedLikeAllOthers() {
        IrBuilder body, net;
        const IrBuilder::Value step = body.input("step", {1, 1, 8}), next = step.relu("next");
        const LayerId result = samples::resultOf(body, next);
        Network broken = body.network();
        broken.edit(next.port().layer).type = "MatMul";
        VERIFY_FAILS(CompileError,
                     samples::addLoop(net, {broken, {{0, step.port().layer, 1}}, {{0, result, 1}}, {}},
                                      {net.input("x", {1, 3, 8})}),
                     "layer next (MatMul)");
    }

    void aFoldedLayerMayDeclareAnOutputThatItLacks() {
        IrBuilder net;
        const IrBuilder::Value x = net.input("x", {1, 2}), folded = x.then("ShapeOf", "sizes");
        x.then("Reshape", "out", {{"special_zero", "false"}}, {folded}).relu("end").output();
        Network network = net.network();
        const auto stageCount = finishedGraph(network).stages().size();
        network.edit(folded.port().layer).outputs.emplace_back(Precision::FP32, Shape{1});
        QCOMPARE(finishedGraph(network).stages().size(), stageCount);
    }

    /// Where a shape depends on the data, the declared one stands, however little it suits the inputs.
    void aDeclaredShapeMayHaveAnyRank() {
        int compiled = 0, refused = 0;
        for (const auto& [whole, options] : fuzz::sampleNetworks())
            for (const Network& network : withShapesFromData(whole))
                try {
                    fuzz::exercise(network, options);
                    ++compiled;
                } catch (const Error&) {
                    ++refused;
                }
        QVERIFY2(refused > 100, qPrintable(QString("%1 refused, %2 compiled").arg(refused).arg(compiled)));
    }

    void aNegativeAxisOfATransposeIsNoCrash() {
        IrBuilder net;
        net.input("x", {1, 1, 5}).transpose("it", {0, -1, 1}).relu("out").output();
        QCOMPARE(finishedGraph(net.network()).dataOf(DataUsage::Output).at(0)->desc.shape(), (Shape{1, 5, 1}));
    }
};

QTEST_APPLESS_MAIN(BrokenNetworksTest)
#include "broken_networks_test.moc"
