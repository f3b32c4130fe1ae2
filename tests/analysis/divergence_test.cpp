#include "analysis/reproduction.h"
#include "blob/reader.h"
#include "blob/writer.h"
#include "support/branching_network.h"
#include "support/errors.h"
#include "support/tensors.h"

#include <QTest>

using namespace stagescope;
using namespace stagescope::test;

Q_DECLARE_METATYPE(CompileOptions)

namespace {

/// What may differ between two versions of a model.
struct Version {
    /// The weights of the second convolution are this many times the usual ones.
    float gain = 1;
    std::string middleName = "middle";
    const char* activation = "Tanh";
    bool extraLayer = false;
};

std::shared_ptr<const Network> networkOf(const Version& version = {}) {
    IrBuilder net;
    std::vector<float> weights = randomTensor({16, 16, 1, 1}, 3, 0.3F, 0.6F).floats();
    for (float& weight : weights)
        weight *= version.gain;
    const auto stem = net.input("data", {1, 3, 96, 96}).convolution("stem", 16, 3).relu("stem/relu");
    auto value = stem.then("Convolution", "second",
                           {{"strides", "1,1"}, {"dilations", "1,1"}, {"pads_begin", "0,0"}, {"pads_end", "0,0"}},
                           {net.constant(Tensor::fromFloats({16, 16, 1, 1}, weights), "weights")})
                     .then(version.activation, version.middleName);
    if (version.extraLayer)
        value = value.then("Exp", "extra");
    value.concat("joined", {stem.convolution("side", 8, 3)}).maxPool("pool", 2, 2).softmax("out").output();
    return std::make_shared<Network>(net.network());
}

Timeline compile(const Version& version = {}, const CompileOptions& options = {}) {
    Compilation compilation(networkOf(version), options);
    compilation.runAll();
    return compilation.snapshots();
}

Graph blobOf(const Timeline& timeline) {
    const std::vector<std::byte> bytes = writeBlob(timeline.back()->graph);
    Tensor file(Precision::U8, {std::ssize(bytes)});
    std::ranges::copy(bytes, file.bytes());
    return readBlob(file, "test.blob");
}

std::string partingPass(const Divergence& divergence) {
    return divergence.parting ? divergence.passes[*divergence.parting].name : "none";
}

QString summaryOf(const Divergence& divergence) {
    QStringList sentences;
    for (const Message& sentence : divergence.summary)
        sentences << QString::fromStdString(sentence.text());
    return sentences.join(' ');
}

} // namespace

class DivergenceTest : public QObject {
    Q_OBJECT
    const Timeline usual = compile();

private slots:
    void optionsPartAtThePassThatReadsThem_data() {
        QTest::addColumn<CompileOptions>("options");
        QTest::addColumn<QString>("pass");
        QTest::newRow("the same") << CompileOptions() << "none";
        QTest::newRow("U8") << CompileOptions{.inputPrecisions = {{"", Precision::U8}}} << "initial";
        QTest::newRow("small tiles") << CompileOptions{.tilingCmxLimitKib = 200} << "hwTiling";
        QTest::newRow("fewer SHAVEs") << CompileOptions{.shaves = 6, .cmxSlices = 9} << "allocateResources";
    }
    void optionsPartAtThePassThatReadsThem() {
        QFETCH(CompileOptions, options);
        QFETCH(QString, pass);
        const Timeline other = compile({}, options);
        QCOMPARE(partingPass(divergenceOf(usual, other)).c_str(), pass);
        QCOMPARE(partingPass(divergenceOf(other, usual)), pass.toStdString());
    }

    void anotherVersionIsToldByItsFirstStage() {
        QCOMPARE(partingPass(divergenceOf(usual, compile({.middleName = "mitte"}))), "none");
        const Divergence longer = divergenceOf(usual, compile({.extraLayer = true}));
        QCOMPARE(partingPass(longer), "source");
        QVERIFY2(summaryOf(longer).contains("Stage extra (Exp): only the second has it."),
                 qPrintable(summaryOf(longer)));
        const Divergence changed = divergenceOf(usual, compile({.activation = "Sigmoid"}));
        QCOMPARE(changed.atParting.first()->differences.at(0).kind, "type");
        QVERIFY(changed.atEnd.likeness == Resemblance::OtherProgram);
    }

    void weightsAreToldFromPrograms() {
        const Graph blob = blobOf(usual);
        const auto against = [&](const Version& version) { return differenceOf(blob, compile(version).back()->graph); };
        QVERIFY(against({}).likeness == Resemblance::Same);
        const GraphDifference close = against({.gain = 1.002F});
        QVERIFY(close.likeness == Resemblance::CloseWeights);
        QVERIFY(std::abs(close.weightError - 0.002) < 0.0005);
        QCOMPARE(usual.back()->graph.stage(close.first()->right).layer(), "second");
        QVERIFY(against({.gain = 1.25F}).likeness == Resemblance::OtherWeights);
        QVERIFY(against({.extraLayer = true}).likeness == Resemblance::OtherProgram);
    }

    void aScaleFactorThatTheStageUndoesIsNoOtherWeight() {
        const auto graphWithPeak = [](float peak) {
            IrBuilder net;
            std::vector<float> weights(64, peak);
            const Attributes window{
                {"strides", "1,1"}, {"dilations", "1,1"}, {"pads_begin", "0,0"}, {"pads_end", "0,0"}};
            net.input("data", {1, 8, 8, 8})

                .then("Convolution", "small", window, {net.constant(Tensor::fromFloats({8, 8, 1, 1}, weights))})
                .output();
            return finishedGraph(net.network());
        };
        // These two lie on either side of a power of two.
        const Graph below = graphWithPeak(0.999F / 64), above = graphWithPeak(1.001F / 64);
        const GraphDifference difference = differenceOf(below, above);
        QVERIFY(difference.likeness == Resemblance::CloseWeights);
        QVERIFY(QString::fromStdString(describe(*difference.first(), below, above).text())
                    .contains("which the stage undoes"));
    }

    void aBlobsStagesFindTheirPlaceAfterOneThatIsNew() {
        const Graph blob = blobOf(usual);
        const Graph longer = compile({.extraLayer = true}).back()->graph;
        const GraphDifference difference = differenceOf(blob, longer);
        const StageRef last = longer.stage(difference.toRight(stagesInBlob(blob).back().id()));
        QCOMPARE(last.layer(), "out");
        QCOMPARE(blob.data(difference.toLeft(last.output().id()))->name, "out");
        const Graph named = withNamesOf(blob, longer);
        QCOMPARE(stagesInBlob(named).back().layer(), "out");
        QCOMPARE(stagesInBlob(named).front().layer(), "stem");
        QVERIFY(writeBlob(named) == writeBlob(blob));
    }

    void aFailureIsADifference() {
        const Timeline failed = compile({.activation = "Poisson"});
        QVERIFY(failed.back()->failure);
        const Timeline blob{std::make_shared<Snapshot>(Snapshot{"blob", blobOf(usual)})};
        for (const Timeline& good : {usual, blob}) {
            const Divergence divergence = divergenceOf(good, failed);
            QVERIFY(divergence.parting);
            QVERIFY(summaryOf(divergence).contains("The second does not compile"));
        }
        VERIFY_FAILS(InputError, divergenceOf(blob, {usual.front()}), "no pass in common");
    }

    void aBlobsOptionsAreFound_data() {
        QTest::addColumn<CompileOptions>("options");
        QTest::newRow("defaults") << CompileOptions();
        QTest::newRow("ports") << CompileOptions{.inputPrecisions = {{"", Precision::U8}},
                                                 .outputPrecisions = {{"", Precision::FP32}},
                                                 .inputOrders = {{"", DimsOrder::NHWC}}};
        QTest::newRow("one stream") << CompileOptions{.shaves = 13, .cmxSlices = 13, .streams = 1};
        QTest::newRow("three streams") << CompileOptions{.streams = 3};
        QTest::newRow("no hardware") << CompileOptions{.hardware = false};
        QTest::newRow("small tiles") << CompileOptions{.tilingCmxLimitKib = 200};
        QTest::newRow("black list") << CompileOptions{.hardwareBlackList = {"side", "stem"}};
        QTest::newRow("two switches") << CompileOptions{.eliminateCopies = false, .analyzeWeights = false};
    }
    void aBlobsOptionsAreFound() {
        QFETCH(CompileOptions, options);
        const Timeline original = compile({}, options);
        const Reproduction found = reproduce(blobOf(original), networkOf(), {});
        QVERIFY(found.difference.likeness == Resemblance::Same);
        QVERIFY(writeBlob(compile({}, found.options).back()->graph) == writeBlob(original.back()->graph));
    }

    void givenOptionsStay() {
        const Reproduction found = reproduce(blobOf(usual), networkOf(), {.shaves = 2, .cmxSlices = 9});
        QCOMPARE(found.options.shaves, 2);
        QVERIFY(found.difference.likeness == Resemblance::OtherProgram);
    }
};

QTEST_APPLESS_MAIN(DivergenceTest)
#include "divergence_test.moc"
