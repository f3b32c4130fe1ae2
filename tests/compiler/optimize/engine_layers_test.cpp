// The optimisations of single layers on the hardware engine.
#include "analysis/timing/prediction.h"
#include "blob/writer.h"
#include "compiler/compilation.h"
#include "compiler/hw/constants.h"
#include "compiler/hw/fastest.h"
#include "exec/simulator.h"
#include "stages/movement.h"
#include "support/blob_results.h"
#include "support/errors.h"
#include "support/ir_builder.h"
#include "support/tensors.h"

#include <QTest>

#include <random>

using namespace stagescope;
using namespace stagescope::stages;
using Value = test::IrBuilder::Value;
using Knobs = std::map<std::string, int>;

namespace {

/// A network around one layer that is named "conv".
struct Case {
    Shape input;
    std::function<Value(Value)> layers;
    /// For that layer.
    Knobs knobs;
    CompileOptions options;
};

class Compiled {
public:
    /// Of the optimisations, only the named ones run; with none it is the default blob.
    explicit Compiled(const Case& network, const std::set<std::string>& passes = {})
        : compilation_(build(network), optionsFor(network, passes)) {
        if (const auto failure = compilation_.runAll()->failure)
            throw CompileError(*failure);
    }

    const Graph& graph() const { return compilation_.snapshots().back()->graph; }
    std::vector<StageRef> tiles() const {
        std::vector<StageRef> all = graph().stagesOf(MyriadXHwOp);
        std::erase_if(all, [](StageRef stage) { return stage.layer() != "conv"; });
        return all;
    }
    int count(std::string_view type) const {
        return static_cast<int>(std::ranges::count(graph().stages(), type, &StageRef::typeName));
    }
    /// Of the device alone, since the host limits networks as small as these.
    double fps() const { return 1000 / predictTime(graph()).deviceMs; }

    Knobs knobs() const {
        Knobs knobs;
        for (const auto& snapshot : compilation_.snapshots())
            for (const Decision& decision : snapshot->decisions)
                if (decision.layer == "conv" && !decision.knob.empty())
                    knobs[decision.knob] = decision.value;
        return knobs;
    }

    double error(Arithmetic arithmetic) const {
        const NamedTensors inputs = builder_.randomInputs();
        return test::relativeError(simulate(graph(), inputs, {.arithmetic = arithmetic}).begin()->second,
                                   test::referenceOutputs(builder_.network(), inputs).begin()->second);
    }

private:
    std::shared_ptr<Network> build(const Case& network) {
        network.layers(builder_.input("data", network.input)).output();
        return std::make_shared<Network>(builder_.network());
    }

    static CompileOptions optionsFor(const Case& network, const std::set<std::string>& passes) {
        CompileOptions options = network.options;
        if (passes.empty())
            return options;
        options.optimize = true;
        options.choices["conv"] = network.knobs;
        const std::vector<Pass> usual = standardPipeline(network.options);
        for (const Pass& pass : standardPipeline(options))
            if (const std::string name(pass.name); pass.optional && !passes.contains(name) && name != "checkEnvelope" &&
                                                   std::ranges::count(usual, pass.name, &Pass::name) == 0)
                options.skippedPasses.insert(name);
        return options;
    }

    test::IrBuilder builder_;
    Compilation compilation_;
};

const std::set<std::string> kAllPasses{"spreadDilations", "splitRowPhases", "fillLanes",
                                       "foldRows",        "foldWithSeams",  "stackBands",
                                       "splitOutputs",    "chooseTiles",    "choosePoolTiles"};
constexpr double kRounding = 3e-3;

Value convolved(Value in, int outputs, int kernel, const Attributes& attributes = {}, int groups = 1) {
    return in.convolution("conv", outputs, kernel, attributes, groups).bias("bias");
}

auto layer(int outputs, int kernel, const Attributes& attributes = {}, int groups = 1) {
    return [=](Value in) { return convolved(in, outputs, kernel, attributes, groups).relu("relu"); };
}

auto pooled(int outputs) {
    return [=](Value in) { return layer(outputs, 3)(in).maxPool("pool", 2, 2); };
}

auto pooling(int kernel, int stride, int pad = 0) {
    return [=](Value in) {
        Attributes attributes{{"rounding_type", "ceil"}};
        for (const char* key : {"pads_begin", "pads_end"})
            attributes.set(key, std::vector<std::int64_t>(2, pad));
        return in.maxPool("conv", kernel, stride, attributes);
    };
}

/// As the engine pads.
Attributes padded(int kernel, int stride) {
    Attributes attributes;
    attributes.set("strides", std::vector<std::int64_t>(2, stride));
    attributes.set("pads_end", std::vector<std::int64_t>(2, (kernel - 1) / 2));
    return attributes;
}

Attributes dilated(int by) {
    const std::string both = std::to_string(by) + "," + std::to_string(by);
    return {{"dilations", both}, {"pads_begin", both}, {"pads_end", both}};
}

/// The layer after enough others that its truncations hardly count.
auto deep(const std::function<Value(Value)>& last) {
    return [=](Value in) {
        for (int index = 0; index < 12; ++index)
            in = in.convolution("before" + std::to_string(index), in.shape()[1], 3)
                     .bias("shift" + std::to_string(index));
        return last(in);
    };
}

const Attributes kStrided{{"strides", "2,2"}};

} // namespace

Q_DECLARE_METATYPE(Case)

class EngineLayersTest : public QObject {
    Q_OBJECT
private slots:
    void isFasterAndAsRight_data() {
        QTest::addColumn<Case>("network");
        QTest::addColumn<QString>("pass");
        const auto row = [](const char* name, const char* pass, const Case& network) {
            QTest::newRow(name) << network << QString(pass);
        };
        row("depthwise, one group", "fillLanes", {{1, 32, 40, 40}, layer(32, 3, {}, 32)});
        row("depthwise, an odd rest", "fillLanes", {{1, 57, 28, 28}, layer(57, 3, {}, 57)});
        row("depthwise, strided", "fillLanes", {{1, 24, 75, 75}, layer(24, 3, kStrided, 24)});
        row("1x1", "foldRows", {{1, 16, 48, 48}, layer(8, 1)});
        row("1x1, rows with gaps", "foldRows", {{1, 12, 60, 45}, layer(10, 1)});
        row("1x1, strided", "foldRows", {{1, 8, 96, 90}, layer(8, 1, kStrided)});
        row("1x1, a batch", "foldRows", {{2, 8, 48, 44}, layer(8, 1), {}, {.detectBatch = false}});
        row("first layer, unpadded", "stackBands",
            {{1, 3, 225, 225}, layer(16, 3, {{"strides", "2,2"}, {"pads_begin", "0,0"}, {"pads_end", "0,0"}})});
        row("first layer", "foldWithSeams", {{1, 3, 256, 256}, layer(16, 3, kStrided)});
        row("narrow depthwise", "foldRows", {{1, 8, 400, 160}, layer(8, 3, {}, 8)});
        row("first layer, odd height", "stackBands", {{1, 3, 127, 128}, layer(8, 3)});
        row("first layer, pooled", "stackBands", {{1, 3, 96, 160}, pooled(16)});
        row("narrow depthwise, odd height", "stackBands", {{1, 8, 131, 150}, layer(8, 3, {}, 8)});
        row("a rest of channels", "splitOutputs", {{1, 192, 16, 16}, layer(48, 3)});
        row("no partial sums", "chooseTiles", {{1, 232, 48, 84}, layer(232, 1)});
        row("no alignment copies", "chooseTiles", {{1, 32, 24, 500}, layer(32, 3)});
        row("no junk rows", "chooseTiles", {{1, 32, 20, 20}, layer(256, 3), {}, {.tilingCmxLimitKib = 64}});
        row("keeps its pooling", "chooseTiles", {{1, 32, 40, 320}, pooled(32)});
        row("a last mode", "chooseTiles", {{1, 512, 13, 13}, layer(128, 3)});
        row("copied input", "chooseTiles", {{1, 1024, 10, 10}, layer(512, 1)});
        row("pooling, padded at the end", "choosePoolTiles", {{1, 16, 150, 150}, pooling(3, 2)});
        row("pooling of a batch", "choosePoolTiles",
            {{20, 8, 7, 7}, [](Value in) { return in.averagePool("conv", 7, 7); }, {}, {.detectBatch = false}});
        row("dilated", "spreadDilations", {{1, 32, 19, 19}, deep(layer(32, 3, dilated(2)))});
        row("dilated, in phases", "splitRowPhases", {{1, 32, 48, 61}, deep(layer(32, 3, dilated(3)))});
    }
    void isFasterAndAsRight() {
        QFETCH(Case, network);
        QFETCH(QString, pass);
        std::set<std::string> others = kAllPasses;
        others.erase(pass.toStdString());
        const Compiled plain(network), without(network, others), with(network, kAllPasses);
        QVERIFY2(with.fps() > without.fps(), qPrintable(QString("%1, %2").arg(with.fps()).arg(without.fps())));
        QVERIFY(with.fps() > plain.fps());
        QVERIFY(with.error(Arithmetic::Nearest) < kRounding);
        QVERIFY(with.error(Arithmetic::Chip) <= 1.5 * plain.error(Arithmetic::Chip));

        network.knobs = with.knobs();
        QVERIFY(writeBlob(Compiled(network, kAllPasses).graph()) == writeBlob(with.graph()));
    }

    void foldsWithoutCopies() {
        const auto between = [](Value in) {
            return layer(8, 1)(in.convolution("first", 16, 3)).convolution("last", 8, 3);
        };
        const Case network{{1, 8, 48, 45}, between, {{"row-folds", 4}}};
        const Compiled folded(network, {"foldRows", "chooseTiles"});
        QCOMPARE(folded.tiles().size(), 1);
        QCOMPARE(folded.tiles()[0].input()->desc.shape(), (Shape{1, 64, 12, 45}));
        QCOMPARE(folded.count("Copy"), Compiled(network).count("Copy"));
    }

    void foldedSumsFallIntoFewerBlocks() {
        const auto modeOf = [](const Case& network) {
            const Compiled compiled(network, kAllPasses);
            return hw::modeInEffect(compiled.tiles().at(0).input(1), 3);
        };
        QCOMPARE(modeOf({{1, 16, 12, 16}, layer(8, 1), {{"row-folds", 1}}}), 3);
        QCOMPARE(modeOf({{1, 16, 12, 16}, layer(8, 1), {{"row-folds", 3}}}), 3);
        QCOMPARE(modeOf({{1, 16, 12, 16}, layer(8, 1), {{"row-folds", 4}}}), 1);
        QCOMPARE(modeOf({{1, 3, 23, 16}, layer(8, 3), {{"stacked-bands", 4}}}), 2);
    }

    void foldedRowsFollowAWiderBuffer() {
        const auto sideBySide = [](Value in) {
            const Value left = in.convolution("first", 8, 3);
            const Value right = convolved(left, 8, 1);
            return left.concat("both", {right}, 3).convolution("last", 8, 3);
        };
        for (const int width : {16, 21})
            QVERIFY(
                Compiled({{1, 8, 16, width}, sideBySide, {{"row-folds", 4}}}, kAllPasses).error(Arithmetic::Nearest) <
                kRounding);
    }

    void groupsNeedNoWidening() {
        const Compiled compiled({{1, 58, 16, 16}, layer(58, 3, {}, 58), {{"group-size", 20}}},
                                {"fillLanes", "chooseTiles"});
        std::vector<int> outputs;
        for (const StageRef tile : compiled.tiles()) {
            outputs.push_back(tile.output().dim(Dim::C));
            QVERIFY(tile.input().root().is(DataUsage::Input));
        }
        QCOMPARE(outputs, (std::vector{20, 20, 18}));
        QVERIFY(compiled.error(Arithmetic::Nearest) < kRounding);
    }

    void movesToTheEngineOnlyWhereTheErrorHardlyGrows() {
        const auto dilatedLayer = layer(32, 3, dilated(2));
        Case lone{{1, 32, 20, 20}, dilatedLayer};
        QVERIFY(Compiled(lone, kAllPasses).tiles().empty());
        lone.knobs = {{"on-engine", 1}};
        QVERIFY(!Compiled(lone, kAllPasses).tiles().empty());
        QVERIFY(Compiled({lone.input, deep(dilatedLayer), {{"on-engine", 0}}}, kAllPasses).tiles().empty());
        QVERIFY(Compiled({lone.input, deep(dilatedLayer), {}, {.hardwareBlackList = {"bias"}}}, kAllPasses)
                    .tiles()
                    .empty());
    }

    void findsTilesWhereIntelFindsNone() {
        // One row of all its output channels passes the limit.
        const Case network{{1, 16, 6, 56}, deep(layer(512, 3)), {}, {.tilingCmxLimitKib = 48}};
        const Compiled plain(network), tiled(network, kAllPasses);
        QVERIFY(plain.tiles().empty());
        QVERIFY(tiled.knobs()["output-groups"] > 1);
        QVERIFY(tiled.fps() > plain.fps());
        QVERIFY(tiled.error(Arithmetic::Chip) < 1.5 * plain.error(Arithmetic::Chip));
    }

    void givenTilesComputeTheLayer() {
        std::mt19937 random(21);
        const auto draw = [&](int low, int high) { return low + static_cast<int>(random() % (high - low + 1)); };
        for (int turn = 0; turn < 40; ++turn) {
            const int kernel = draw(1, 5), stride = draw(1, 3), inputs = draw(33, 48), outputs = draw(17, 24);
            const int height = draw(24, 30), width = draw(72, 90), kind = draw(0, 3);
            Attributes attributes{{"strides", std::to_string(stride) + "," + std::to_string(stride)}};
            attributes.set("pads_begin", std::vector<std::int64_t>(2, kind == 0 ? 0 : kernel / 2));
            attributes.set("pads_end", std::vector<std::int64_t>(2, kind == 0 ? 0 : (kernel - 1) / 2));
            Case network{{1, inputs, height, width}, layer(outputs, kernel, attributes)};
            if (kind == 1)
                network = {{1, inputs, height / 4 * 4, width / 4 * 4}, pooled(outputs)};
            for (const char* knob : {"columns", "rows", "output-groups"})
                network.knobs[knob] = draw(1, 3);
            network.knobs["input-groups"] = kind == 1 ? 1 : draw(1, 2);
            network.knobs["mode"] = network.knobs["last-mode"] = draw(3, 4);
            network.knobs["copy-input"] = draw(0, 1);

            const Compiled compiled(network, {"chooseTiles"});
            const Knobs knobs = compiled.knobs();
            QCOMPARE(knobs, network.knobs);
            QCOMPARE(compiled.tiles().size(),
                     knobs.at("columns") * knobs.at("rows") * knobs.at("output-groups") * knobs.at("input-groups"));
            for (const StageRef tile : compiled.tiles())
                QCOMPARE(descriptorsOf(tile).front().mode, knobs.at("mode"));
            for (const StageRef copy : compiled.graph().stagesOf(Copy))
                QVERIFY(copy->name.find("@align-input-ptr") == std::string::npos);
            QVERIFY2(compiled.error(Arithmetic::Nearest) < kRounding, qPrintable(QString::number(turn)));
        }
    }

    void givenPoolTilesComputeTheLayer() {
        for (const auto& [kernel, stride, pad] : {std::tuple(3, 2, 0), std::tuple(2, 2, 0), std::tuple(3, 1, 1)})
            for (const int parts : {2, 3}) {
                const Compiled compiled(
                    {{1, 20, 36, 52}, pooling(kernel, stride, pad), {{"pool-columns", parts}, {"pool-rows", parts}}},
                    kAllPasses);
                QCOMPARE(compiled.tiles().size(), parts * parts);
                QCOMPARE(compiled.error(Arithmetic::Chip), 0.0);
            }
    }

    void seamsAreMended() {
        for (const int limit : {8, 512}) {
            const auto error = [&](const std::function<Value(Value)>& layers) {
                const Compiled compiled({{1, 3, 72, 28}, layers, {{"row-folds", 3}}, {.tilingCmxLimitKib = limit}},
                                        {"foldWithSeams", "chooseTiles"});
                const bool folded = std::ranges::count(compiled.tiles(), 15,
                                                       [](StageRef tile) { return tile.output().dim(Dim::C); }) > 0;
                return folded ? compiled.error(Arithmetic::Nearest) : 1;
            };
            QVERIFY(error(pooled(5)) < kRounding);
            for (const int stride : {1, 2, 3})
                for (const int kernel : {2, 3, 7})
                    QVERIFY(error(layer(5, kernel, padded(kernel, stride))) < kRounding);
        }
    }

    void givenStacksComputeTheLayer() {
        for (const int stride : {1, 2, 3})
            for (const int kernel : {2, 3, 7})
                for (const int height : {71, 72}) {
                    const Compiled compiled({{1, 3, height, 21},
                                             layer(5, kernel, padded(kernel, stride)),
                                             {{"stacked-bands", 3}},
                                             {.tilingCmxLimitKib = 12}},
                                            {"stackBands", "chooseTiles"});
                    QCOMPARE(compiled.tiles().at(0).output().dim(Dim::C), 15);
                    QVERIFY(compiled.error(Arithmetic::Nearest) < kRounding);
                }
    }

    void refusesWhatCannotBe() {
        const auto compile = [](const std::function<Value(Value)>& layers, const Knobs& knobs) {
            Compiled({{1, 16, 20, 20}, layers, knobs}, kAllPasses);
        };
        VERIFY_FAILS(CompileError, compile(layer(8, 3), {{"mode", 5}}), "conv", "mode=5", "0 to 4");
        VERIFY_FAILS(CompileError, compile(layer(8, 5), {{"mode", 0}, {"input-groups", 1}}), "input-groups=1", "fit");
        for (const char* knob : {"rows", "columns", "input-groups", "output-groups", "stacked-bands"})
            for (const int value : {0, 21, std::numeric_limits<int>::max()})
                VERIFY_FAILS(CompileError, compile(layer(8, 3), {{knob, value}}), knob, "fit");
        VERIFY_FAILS(CompileError, compile(layer(8, 1), {{"row-folds", 3}}), "row-folds=3", "height of 20");
        VERIFY_FAILS(CompileError, compile(layer(8, 1), {{"row-folds", 0}}), "row-folds=0");
        VERIFY_FAILS(CompileError, compile(layer(8, 3), {{"last-outputs", 8}}), "last-outputs=8", "8 output channels");
        VERIFY_FAILS(CompileError, compile(layer(8, 3), {{"mode", 2}, {"last-mode", 1}}), "last-mode=1", "fit");
        VERIFY_FAILS(CompileError, compile(layer(8, 3), {{"copy-input", 2}}), "copy-input=2");
        VERIFY_FAILS(CompileError, compile(pooling(2, 2), {{"pool-rows", 11}}), "pool-rows=11", "10x10");
        VERIFY_FAILS(CompileError, compile(layer(16, 3, {}, 16), {{"group-size", 17}}), "group-size=17", "1 to 16");
        VERIFY_FAILS(CompileError, compile(layer(8, 3, dilated(2)), {{"on-engine", 2}}), "on-engine=2", "0 or 1");
    }

    void estimatesCountWhatBuiltStagesDo() {
        const Compiled compiled({{1, 24, 19, 21}, layer(100, 3, kStrided)});
        const auto planesOf = [](DataRef data) {
            return Planes{data.dim(Dim::W), data.dim(Dim::H), data.dim(Dim::C),
                          data->placement.location != Location::CMX};
        };
        const StageRef tile = compiled.tiles().at(0);
        const Work built = workOf(tile);
        const Work planned = engineWork(planesOf(tile.input()), planesOf(tile.output()), descriptorsOf(tile).front());
        for (const UnitFacts& facts : allUnits())
            QCOMPARE(planned[facts.unit], built[facts.unit]);
    }
};

QTEST_APPLESS_MAIN(EngineLayersTest)
#include "engine_layers_test.moc"
