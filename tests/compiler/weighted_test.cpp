#include "analysis/hazards.h"
#include "blob/reader.h"
#include "blob/writer.h"
#include "compiler/compilation.h"
#include "exec/simulator.h"
#include "stages/shave_windows.h"
#include "support/compiling.h"
#include "support/ir_builder.h"
#include "support/tensors.h"

#include <QTest>

using namespace stagescope;
using test::IrBuilder;
using Value = IrBuilder::Value;

namespace {

const SimulationOptions kNearest{.arithmetic = Arithmetic::Nearest};

struct Case {
    Shape input;
    std::function<Value(IrBuilder&, Value)> build;
    CompileOptions options;
};

const CompileOptions kPlanes{.hardwareWhiteList = {"no layer"}};
const CompileOptions kPixels{.hardware = false};

Attributes sliding(const char* strides, const char* pads, const char* dilations = "1,1") {
    return {{"strides", strides}, {"pads_begin", pads}, {"pads_end", pads}, {"dilations", dilations}};
}

auto filtered(const std::string& type, const Shape& weights, const Attributes& attributes) {
    return [=](IrBuilder& net, Value input) {
        return input.then(type, "layer", attributes, {net.random(weights)}).bias("bias");
    };
}

auto pooled(const std::string& type, const char* kernel, Attributes attributes, bool excludePad = true) {
    attributes.set("kernel", kernel);
    attributes.set("exclude-pad", excludePad ? "true" : "false");
    attributes.erase("dilations");
    return [=](IrBuilder&, Value input) { return input.then(type, "layer", attributes); };
}

Value connected(IrBuilder& /*net*/, Value input) {
    return input.fullyConnected("layer", 10).bias("bias");
}

Compilation compiled(const Case& tried, IrBuilder& net) {
    tried.build(net, net.input("data", tried.input)).output();
    return test::attempted(net.network(), tried.options);
}

} // namespace

Q_DECLARE_METATYPE(Case)

class WeightedTest : public QObject {
    Q_OBJECT
private slots:
    void everySnapshotAndTheBlobComputeTheLayer_data() {
        QTest::addColumn<Case>("tried");
        QTest::addColumn<QString>("pass");
        QTest::addColumn<QString>("type");
        QTest::addColumn<int>("count");
        const auto onShaves = [](const char* name, const Shape& input, const auto& build, const char* overPixels,
                                 const char* overPlanes, int count = 1) {
            QTest::addRow("%s over pixels", name) << Case{input, build, kPixels} << "finalCheck" << overPixels << count;
            QTest::addRow("%s over planes", name) << Case{input, build, kPlanes} << "finalCheck" << overPlanes << count;
        };
        const Attributes dense = sliding("1,1", "1,1");
        const Attributes strided = sliding("2,2", "1,1");
        onShaves("1x1", {1, 5, 6, 7}, filtered("Convolution", {4, 5, 1, 1}, sliding("1,1", "0,0")), "Conv", "Conv");
        onShaves("few channels", {1, 3, 9, 8}, filtered("Convolution", {4, 3, 3, 5}, strided), "Conv", "Conv");
        onShaves("many channels", {1, 20, 5, 6}, filtered("Convolution", {17, 20, 3, 3}, dense), "Conv", "Conv");
        onShaves("even kernel", {1, 3, 9, 8}, filtered("Convolution", {5, 3, 2, 4}, sliding("1,2", "1,0", "2,1")),
                 "Im2ColConvolution", "Conv");
        onShaves("one pixel", {1, 6, 1, 1}, filtered("Convolution", {4, 6, 1, 1}, sliding("1,1", "0,0")), "FC", "FC");
        onShaves("depthwise", {1, 4, 6, 7}, filtered("GroupConvolution", {4, 1, 1, 3, 2}, dense), "DepthConv",
                 "DepthConv");
        onShaves("groups", {1, 6, 6, 7}, filtered("GroupConvolution", {3, 4, 2, 3, 3}, dense), "Conv", "Conv", 3);
        onShaves("deconvolution", {1, 3, 4, 5}, filtered("ConvolutionBackpropData", {3, 5, 4, 3}, strided),
                 "Deconvolution", "Deconvolution");
        onShaves("depthwise deconvolution", {1, 3, 4, 5},
                 filtered("GroupConvolutionBackpropData", {3, 1, 1, 4, 3}, strided), "DepthDeconv", "DepthDeconv");
        onShaves("fully connected", {1, 30}, connected, "FC", "FC");
        onShaves("maximum", {1, 3, 7, 8}, pooled("MaxPool", "3,2", strided), "MaxPool", "MaxPool");
        onShaves("average", {1, 3, 7, 8}, pooled("AvgPool", "3,3", strided), "AvgPool", "AvgPool");
        onShaves("average with padding", {1, 3, 7, 7}, pooled("AvgPool", "3,3", strided, false), "AvgPool", "AvgPool");
        onShaves("global maximum", {1, 3, 7, 8}, pooled("MaxPool", "7,8", sliding("1,1", "0,0")), "GlobalMaxPool",
                 "GlobalMaxPool");
        onShaves("global average", {1, 3, 7, 8}, pooled("AvgPool", "7,8", sliding("1,1", "0,0")), "ReduceMean",
                 "ReduceMean");

        const auto parallel = [](IrBuilder&, Value input) {
            return input.fullyConnected("left", 5).concat("both", {input.fullyConnected("right", 7)});
        };
        const Attributes volume = sliding("1,1,1", "1,1,1", "1,1,1");
        QTest::newRow("parallel") << Case{{1, 30}, parallel} << "mergeParallelFC"
                                  << "StubFullyConnected" << 1;
        QTest::newRow("folded") << Case{{1, 72}, connected} << "replaceFCbyConv"
                                << "StubConv" << 1;
        QTest::newRow("mosaic") << Case{{40, 72}, connected, {.detectBatch = false}} << "replaceFCbyConv"
                                << "Permute" << 2;
        QTest::newRow("spread") << Case{{1, 3, 4, 5}, filtered("ConvolutionBackpropData", {3, 5, 4, 3}, strided)}
                                << "replaceDeconvByConv"
                                << "Upsampling" << 1;
        QTest::newRow("dilated") << Case{{1, 4, 11, 30},
                                         filtered("Convolution", {8, 4, 3, 3}, sliding("1,1", "2,2", "2,2")),
                                         {.hardwareDilation = true}}
                                 << "reshapeDilationConv"
                                 << "StubConv" << 4;
        QTest::newRow("16 taps")
            << Case{{1, 4, 2, 40},
                    [](IrBuilder& net, Value input) {
                        return input.then("Convolution", "layer", sliding("1,1", "0,0"), {net.random({8, 4, 1, 16})});
                    }}
            << "splitLargeKernelConv"
            << "StubConv" << 2;
        QTest::newRow("volume") << Case{{1, 2, 3, 5, 6}, filtered("Convolution", {4, 2, 3, 3, 3}, volume)}
                                << "splitConv3DInto2D"
                                << "StubConv" << 7;
        QTest::newRow("volume maximum") << Case{{1, 2, 3, 5, 6}, pooled("MaxPool", "3,3,3", volume)}
                                        << "splitPool3DInto2D"
                                        << "Max" << 4;
        QTest::newRow("volume average") << Case{{1, 2, 3, 5, 6}, pooled("AvgPool", "3,3,3", volume, false)}
                                        << "splitPool3DInto2D"
                                        << "Sum" << 4;
        QTest::newRow("only padding") << Case{{1, 2, 1, 4, 4},
                                              filtered("Convolution", {3, 2, 1, 1, 1},
                                                       sliding("2,1,1", "1,0,0", "1,1,1"))}
                                      << "finalCheck"
                                      << "ConvND" << 1;
        QTest::newRow("uneven divisor") << Case{{1, 2, 3, 5, 6}, pooled("AvgPool", "3,3,3", volume)} << "finalCheck"
                                        << "PoolND" << 1;
    }

    void everySnapshotAndTheBlobComputeTheLayer() {
        QFETCH(Case, tried);
        QFETCH(QString, pass);
        QFETCH(QString, type);
        QFETCH(int, count);
        IrBuilder net;
        const Compilation compilation = compiled(tried, net);
        const auto& snapshots = compilation.snapshots();
        QVERIFY2(!compilation.failed(), snapshots.back()->failure.value_or(Message()).text().c_str());
        QCOMPARE(test::countOf(test::after(compilation, pass.toStdString()).graph, type.toStdString()), count);

        QVERIFY(hazardsOf(snapshots).empty());

        const NamedTensors inputs = net.randomInputs();
        const auto [name, expected] = *makeReference()->run({compilation.source()}, {inputs}, {}).outputs.begin();
        for (const auto& snapshot : std::span(snapshots).subspan(compilation.passIndex("initial")))
            QVERIFY2(test::relativeError(simulate(snapshot->graph, inputs, kNearest).at(name), expected) < 0.005,
                     snapshot->pass.c_str());

        const std::vector<std::byte> bytes = writeBlob(snapshots.back()->graph);
        Tensor file(Precision::U8, {std::ssize(bytes)});
        std::ranges::copy(bytes, file.bytes());
        QVERIFY(test::relativeError(simulate(readBlob(file, "blob"), inputs, kNearest).at(name), expected) < 0.005);
    }

    void aStageOnTheShavesNamesTheLimitThatItBroke_data() {
        QTest::addColumn<Case>("tried");
        QTest::addColumn<QString>("words");
        const auto convolution = [](const Shape& weights, const Attributes& attributes,
                                    const CompileOptions& options = {}) {
            return Case{{1, 4, 20, 20}, filtered("Convolution", weights, attributes), options};
        };
        const Attributes plain = sliding("1,1", "0,0");
        QTest::newRow("kernel") << convolution({4, 4, 17, 3}, plain) << "kernel of 3x17";
        QTest::newRow("stride") << convolution({4, 4, 3, 3}, sliding("9,9", "0,0")) << "stride of 9";
        QTest::newRow("strides") << convolution({4, 4, 3, 3}, sliding("1,2", "0,0")) << "2 across and 1 down";
        QTest::newRow("dilation") << convolution({4, 4, 3, 3}, sliding("1,1", "0,0", "2,2")) << "MYRIAD_HW_DILATION";
        QTest::newRow("odd padding") << convolution({4, 4, 3, 3}, sliding("1,1", "1,1", "2,2"),
                                                    {.hardwareDilation = true})
                                     << "multiple of its dilation";
        QTest::newRow("list") << convolution({4, 4, 3, 3}, plain, {.hardwareBlackList = {"bias"}})
                              << "MYRIAD_HW_BLACK_LIST";
        QTest::newRow("average") << Case{{1, 4, 20, 20}, pooled("AvgPool", "3,3", sliding("2,2", "0,0"))}
                                 << "3x3 windows";
        QTest::newRow("deconvolution") << Case{{1, 3, 4, 5},
                                               filtered("GroupConvolutionBackpropData", {3, 1, 1, 4, 3}, plain)}
                                       << "depthwise";
    }

    void aStageOnTheShavesNamesTheLimitThatItBroke() {
        QFETCH(Case, tried);
        QFETCH(QString, words);
        IrBuilder net;
        const Compilation compilation = compiled(tried, net);
        QString reasons;
        for (const StageRef stage : compilation.snapshots().back()->graph.stages())
            if (stage->params.is<stages::ShaveWindowParams>())
                reasons += stage.params<stages::ShaveWindowParams>().softwareReason.text().c_str();
        QVERIFY2(reasons.contains(words), qPrintable(reasons));
    }

    void aLayerThatWouldBecomeTooManyStagesIsRefused() {
        const Case planes{{1, 1, 250'000, 2, 2}, pooled("MaxPool", "1,2,2", sliding("1,1,1", "0,0,0", "1,1,1"))};
        const Case groups{{1, 500'000, 1, 1},
                          filtered("GroupConvolution", {250'000, 1, 2, 1, 1}, sliding("1,1", "0,0"))};
        for (const Case& tried : {planes, groups}) {
            IrBuilder net;
            const auto last = compiled(tried, net).snapshots().back();
            const QString failure = last->failure.value_or(Message()).text().c_str();
            QVERIFY2(failure.contains("would pass the limit"), qPrintable(failure));
            QVERIFY(last->graph.stageCount() < 10);
        }
    }

    void intelsMistakesAreRepeatedAndReported_data() {
        QTest::addColumn<Case>("tried");
        QTest::addColumn<QString>("kind");
        const Attributes plain = sliding("1,1", "0,0");
        const auto rectified = [=](IrBuilder& net, Value input) {
            return filtered("GroupConvolutionBackpropData", {4, 1, 1, 2, 2}, plain)(net, input).relu("relu");
        };
        const Shape input{1, 4, 3, 24};
        QTest::newRow("groups") << Case{input, filtered("GroupConvolutionBackpropData", {2, 2, 3, 2, 2}, plain)}
                                << "grouped-deconvolution";
        QTest::newRow("16 taps") << Case{input, filtered("Convolution", {8, 4, 1, 16}, plain)} << "halved-kernel";
        QTest::newRow("relu") << Case{input, rectified} << "lost-activation";
        QTest::newRow("dilation") << Case{input, filtered("ConvolutionBackpropData", {4, 3, 2, 2},
                                                          sliding("1,1", "0,0", "2,2"))}
                                  << "dilated-deconvolution";
        QTest::newRow("border") << Case{{1, 4, 8, 8}, pooled("AvgPool", "3,3", sliding("1,1", "1,1"))}
                                << "padded-average-pool";
        const auto scaled = [](IrBuilder& net, Value data) {
            return data.multiply("scaled", net.random({1, 3, 1, 1, 1, 1}));
        };
        QTest::newRow("rank 6") << Case{{1, 3, 2, 3, 2, 2}, scaled} << "misplaced-channels";
    }

    void intelsMistakesAreRepeatedAndReported() {
        QFETCH(Case, tried);
        QFETCH(QString, kind);
        tried.options.asIntel = true;
        IrBuilder net;
        const Compilation compilation = compiled(tried, net);
        const NamedTensors inputs = net.randomInputs();
        const auto [name, expected] = *makeReference()->run({compilation.source()}, {inputs}, {}).outputs.begin();
        QVERIFY(test::relativeError(simulate(compilation.snapshots().back()->graph, inputs).at(name), expected) > 0.05);
        const std::vector<Finding> hazards = hazardsOf(compilation.snapshots());
        QCOMPARE(hazards.size(), 1);
        QCOMPARE(hazards[0].kind, kind.toStdString());
    }

    void whatIntelRefusesCompilesByDefault_data() {
        QTest::addColumn<Case>("tried");
        QTest::addColumn<QString>("kind");
        const auto sideBySide = [](IrBuilder&, Value data) {
            return data.convolution("left", 8, 1)
                .then("Concat", "both", {{"axis", "3"}}, {data.convolution("right", 8, 1)})
                .convolution("last", 8, 1);
        };
        QTest::newRow("concat") << Case{{1, 4, 6, 4}, sideBySide} << "unaligned-output";
        const auto ofConstant = [](IrBuilder& net, Value data) {
            return net.random({1, 3, 12, 12}).convolution("fixed", 8, 3).add("sum", data.convolution("live", 8, 3));
        };
        QTest::newRow("constant") << Case{{1, 3, 12, 12}, ofConstant} << "constant-picture";
        QTest::newRow("planes") << Case{{1, 2, 2, 4, 4},
                                        filtered("Convolution", {3, 2, 1, 1, 1}, sliding("1,1,1", "1,0,0", "1,1,1"))}
                                << "empty-plane";
    }

    void whatIntelRefusesCompilesByDefault() {
        theDefaultCorrectsIntelsMistakes();
        QFETCH(Case, tried);
        QFETCH(QString, kind);
        tried.options.asIntel = true;
        IrBuilder net;
        const Compilation compilation = compiled(tried, net);
        QVERIFY(compilation.failed());
        QCOMPARE(hazardsOf(compilation.snapshots()).at(0).kind, kind.toStdString());
    }

    void theDefaultCorrectsIntelsMistakes_data() { intelsMistakesAreRepeatedAndReported_data(); }

    void theDefaultCorrectsIntelsMistakes() {
        QFETCH(Case, tried);
        QFETCH(QString, kind);
        IrBuilder net;
        Compilation compilation = compiled(tried, net);
        const NamedTensors inputs = net.randomInputs();
        const auto [name, expected] = *makeReference()->run({compilation.source()}, {inputs}, {}).outputs.begin();
        QVERIFY(test::relativeError(simulate(compilation.runAll()->graph, inputs, kNearest).at(name), expected) <
                0.005);
        QVERIFY(hazardsOf(compilation.snapshots()).empty());
        const std::vector<Finding> notes = correctionsOf(compilation.snapshots());
        QCOMPARE(notes.size(), 1);
        QCOMPARE(notes[0].kind, kind.toStdString());
    }
};

QTEST_APPLESS_MAIN(WeightedTest)
#include "weighted_test.moc"
