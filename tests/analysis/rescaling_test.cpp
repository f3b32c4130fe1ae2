#include "analysis/range_fitting.h"

#include "blob/writer.h"
#include "exec/simulator.h"
#include "support/ir_builder.h"
#include "support/tensors.h"

#include <QTest>

using namespace stagescope;
using test::IrBuilder;
using Value = IrBuilder::Value;

namespace {

/// Samples that count as made up get the least rescaling; the user's own get factors for the engine's arithmetic too.
enum class Ranges { None, OfRandomValues, OfOwnInput };

std::vector<Sample> samplesOf(const IrBuilder& net, bool isRandom = false) {
    return {{"sample", [&net] { return net.randomInputs(); }, isRandom}};
}

Subject compiled(const IrBuilder& net, Ranges ranges, CompileOptions options = {}) {
    const auto network = std::make_shared<Network>(net.network());
    if (ranges != Ranges::None)
        options.rescale = measureRanges(network, samplesOf(net, ranges == Ranges::OfRandomValues), {}, options);
    Compilation compilation(network, options);
    if (const auto failure = compilation.runAll()->failure)
        throw CompileError(*failure);
    return {network, compilation.snapshots()};
}

/// Infinite if the result is not finite.
double errorOf(const IrBuilder& net, const Subject& subject) {
    const NamedTensors inputs = net.randomInputs();
    const double error =
        test::relativeError(simulate(subject.snapshots.back()->graph, inputs).begin()->second,
                            makeReference()->run({subject.network}, {inputs}, {}).outputs.begin()->second);
    return std::isnan(error) ? INFINITY : error;
}

Value weighted(IrBuilder& net, Value input, const std::string& name, float bound) {
    const Attributes window{{"strides", "1,1"}, {"dilations", "1,1"}, {"pads_begin", "0,0"}, {"pads_end", "0,0"}};
    return input.then("Convolution", name, window, {net.random({8, input.shape()[1], 1, 1}, -bound, bound)});
}

Value data(IrBuilder& net) {
    return net.input("data", {1, 8, 12, 12});
}

/// Reaches some millions.
Value huge(IrBuilder& net, Value input) {
    return weighted(net, weighted(net, input, "large", 1000).relu("large/relu"), "huge", 1000);
}

Value huge(IrBuilder& net) {
    return huge(net, data(net));
}

/// Reaches some ten millionths.
Value tiny(IrBuilder& net) {
    return weighted(net, weighted(net, data(net), "small", 0.0004F), "tiny", 0.0004F);
}

Value number(IrBuilder& net, float value) {
    return net.constant(Tensor::fromFloats({}, {value}));
}

Value normalised(IrBuilder& net, Value input, const char* epsilon) {
    return input.then("NormalizeL2", "norm", {{"eps", epsilon}, {"eps_mode", "add"}}, {net.integers({1})});
}

const std::pair<const char*, Value (*)(IrBuilder&)> kCurable[] = {
    {"norm", [](IrBuilder& net) { return normalised(net, huge(net), "1e11"); }},
    {"norm of tiny values", [](IrBuilder& net) { return normalised(net, tiny(net), "1e-13"); }},
    {"variance",
     [](IrBuilder& net) {
         return huge(net).then("MVN", "mvn", {{"across_channels", "0"}, {"normalize_variance", "1"}, {"eps", "1e-5"}},
                               {}, 2);
     }},
    {"matrix product",
     [](IrBuilder& net) {
         const Value rows = weighted(net, data(net), "large", 100).reshape("rows", {1, 8, 144});
         return rows.then("MatMul", "gram", {{"transpose_a", "0"}, {"transpose_b", "1"}}, {rows})
             .multiply("back", number(net, 1e-4F));
     }},
    {"quotient",
     [](IrBuilder& net) {
         const Value top = huge(net);
         return top.then("Divide", "share", {}, {top.relu("relu").add("sum", number(net, 1e6F))});
     }},
    {"swish",
     [](IrBuilder& net) { return weighted(net, huge(net).then("Swish", "swish", {}, {}, 4), "back", 0.001F); }},
    {"largest values",
     [](IrBuilder& net) {
         const Attributes how{{"axis", "1"}, {"mode", "max"}, {"sort", "value"}};
         return huge(net).then("TopK", "best", how, {net.integer(2)}).multiply("back", number(net, 1e-3F));
     }},
    {"root", [](IrBuilder& net) { return huge(net).relu("relu").then("Sqrt", "root"); }},
    {"logarithm",
     [](IrBuilder& net) { return huge(net).relu("relu").add("sum", number(net, 1e5F)).then("Log", "log"); }},
    {"squared difference",
     [](IrBuilder& net) {
         const Value x = data(net);
         return weighted(net, x, "one", 500)
             .then("SquaredDifference", "square", {}, {weighted(net, x, "two", 500)})
             .multiply("back", number(net, 1e-3F));
     }},
    {"tiny product",
     [](IrBuilder& net) {
         const Value small = weighted(net, data(net), "small", 0.0002F).then("Tanh", "tanh");
         return weighted(net, weighted(net, small.multiply("square", small), "grow", 5000), "again", 100);
     }},
    {"small beside huge",
     [](IrBuilder& net) {
         const Value x = data(net);
         const Value small = weighted(net, x, "small", 0.01F);
         const Value both = weighted(net, huge(net, x).concat("both", {small}), "back", 1e-8F);
         return weighted(net,
                         small.averagePool("mean", 3, 1,
                                           {{"pads_begin", "1,1"}, {"pads_end", "1,1"}, {"exclude-pad", "false"}}),
                         "up", 10)
             .add("sum", both);
     }},
};

} // namespace

class RescalingTest : public QObject {
    Q_OBJECT
private slots:
    void aFactorCrossesPassingStagesAndEndsInWeights() {
        IrBuilder net;
        const Value top = huge(net).bias("huge/add").relu("relu");
        const Value sum = top.add("sum", top.maxPool("pool", 1, 1)).concat("both", {top});
        weighted(net, sum.then("Clamp", "clamp", {{"min", "10"}, {"max", "2000000"}}), "back", 0.001F).output();
        for (const bool hardware : {true, false}) {
            QCOMPARE_GT(errorOf(net, compiled(net, Ranges::None, {.hardware = hardware})), 0.1);
            const Subject cured = compiled(net, Ranges::OfRandomValues, {.hardware = hardware});
            QCOMPARE_LT(errorOf(net, cured), 0.01);
            const Snapshot& pass = **std::ranges::find(cured.snapshots, "rescale", &Snapshot::pass);
            QCOMPARE(pass.changes.stageCount(ChangeKind::Added), 0);
        }
    }

    void aFactorCrosses_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(kCurable); ++index)
            QTest::newRow(kCurable[index].first) << index;
    }

    void aFactorCrosses() {
        QFETCH(int, index);
        IrBuilder net(Precision::FP32);
        kCurable[index].second(net).output();
        QCOMPARE_GT(errorOf(net, compiled(net, Ranges::None)), 0.03);
        QCOMPARE_LT(errorOf(net, compiled(net, Ranges::OfOwnInput)), 0.01);
        QCOMPARE_LT(errorOf(net, compiled(net, Ranges::OfRandomValues, {.hardware = false})), 0.01);
    }

    void aMaskShrinksNothing() {
        IrBuilder net(Precision::FP32);
        const Value x = data(net);
        const Value mask =
            x.add("half", number(net, 0.125F)).then("Floor", "hidden").multiply("mask", number(net, -1e9F));
        x.add("masked", mask).softmax("scores").output();
        QCOMPARE_LT(errorOf(net, compiled(net, Ranges::OfOwnInput)), 0.002);
    }

    void aStageThatNeedsTrueValuesIsNamed() {
        IrBuilder net;
        huge(net).softmax("scores").output();
        const std::vector<Finding> obstacles = rescalingObstacles(compiled(net, Ranges::OfOwnInput).snapshots);
        QCOMPARE(obstacles.size(), 1U);
        QCOMPARE(obstacles[0].layer, "scores");
        QVERIFY(obstacles[0].message.text().starts_with("huge reaches"));
    }

    void randomValuesLeaveAHealthyNetworkItsBytes() {
        IrBuilder net;
        data(net).convolution("conv", 8, 3).relu("relu").output();
        const auto blob = [&](Ranges ranges) { return writeBlob(compiled(net, ranges).snapshots.back()->graph); };
        QVERIFY(blob(Ranges::OfRandomValues) == blob(Ranges::None));
    }

    void theEnginesDriftIsCured() {
        IrBuilder net;
        const Value faint =
            weighted(net, data(net).convolution("wide", 64, 3).relu("relu"), "faint", 0.002F).relu("faint/relu");
        weighted(net, faint.averagePool("mean", 2, 2), "back", 10).output();
        QCOMPARE_GT(errorOf(net, compiled(net, Ranges::None)), 0.03);
        const Subject cured = compiled(net, Ranges::OfOwnInput);
        QCOMPARE_LT(errorOf(net, cured), 0.005);
        QCOMPARE(cured.snapshots.back()->graph.stageCount(),
                 compiled(net, Ranges::None).snapshots.back()->graph.stageCount());
    }

    void theMeanTruncationIsOffsetInTheWeights() {
        IrBuilder net;
        Value value = data(net);
        for (const std::string name : {"a", "b", "c", "d", "e", "f"})
            value = value.convolution(name, 32, 3).relu(name + "/relu");
        value.output();
        const double plain = errorOf(net, compiled(net, Ranges::OfOwnInput, {.skippedPasses = {"offsetTruncation"}}));
        QCOMPARE_LT(errorOf(net, compiled(net, Ranges::OfOwnInput)), plain / 2);
    }

    void compileFitsWhatOverflowsOnTheUsersInput() {
        IrBuilder net;
        weighted(net, huge(net), "back", 0.001F).output();
        const Subject plain = compiled(net, Ranges::None);
        QVERIFY(!fitRanges(plain, {}, {}).ranges);
        QVERIFY(!fitRanges(plain, {}, samplesOf(net, true)).ranges);
        const RangeFit fit = fitRanges(plain, {}, samplesOf(net));
        QVERIFY(fit.ranges);
        QCOMPARE_LT(errorOf(net, {plain.network, fit.snapshots}), 0.01);
        QCOMPARE(fit.findings.size(), 1U);
        QVERIFY(fit.findings[0].severity == Severity::Note);
        QCOMPARE(fit.findings[0].layer, "huge");

        const RangeFit intels =
            fitRanges(compiled(net, Ranges::None, {.asIntel = true}), {.asIntel = true}, samplesOf(net));
        QVERIFY(!intels.ranges && intels.findings.at(0).severity == Severity::Warning);
    }

    void aU8PortGivesTheRange() {
        const CompileOptions bytes{.inputPrecisions = {{"", Precision::U8}}};
        for (const float gain : {1.0F, 300.0F}) {
            IrBuilder net;
            weighted(net, weighted(net, net.input("data", {1, 3, 16, 16}), "first", gain), "back", 0.01F).output();
            const RangeFit fit = fitRanges(compiled(net, Ranges::None, bytes), bytes, {});
            QCOMPARE(fit.ranges.has_value(), gain > 1);
            QCOMPARE(fit.findings.size(), gain > 1 ? 1U : 0U);
        }
    }

    void randomValuesLeaveRoomForPixels() {
        IrBuilder net;
        weighted(net, weighted(net, net.input("data", {1, 3, 16, 16}), "first", 3000), "back", 0.001F).output();
        const Sample random{.load = [&] { return net.randomInputs(); }, .isRandom = true};
        const auto network = std::make_shared<Network>(net.network());
        Compilation compilation(network, {.rescale = measureRanges(network, {random})});
        compilation.runAll();
        const Comparison comparison = compare({network, compilation.snapshots()}, {.samples = {random}});
        QCOMPARE(comparison.ranges.size(), 3U);
        QVERIFY(comparison.ranges.back().verdict == Verdict::Match);
    }

    void aProbabilityNearZeroIsNoReasonToRefuse() {
        IrBuilder net;
        data(net)
            .reshape("flat", {1, 8 * 144})
            .fullyConnected("fc", 1)
            .add("sure", number(net, -40))
            .then("Sigmoid", "score")
            .output();
        const RangeFit fit = fitRanges(compiled(net, Ranges::None), {}, samplesOf(net));
        QVERIFY(!fit.ranges);
        QCOMPARE(std::ranges::count(fit.findings, Severity::Error, &Finding::severity), 0);
    }

    void whatCannotBeCuredIsAnErrorOnlyOnTheUsersInput() {
        IrBuilder net;
        huge(net, net.input("data", {1, 3, 16, 16})).output();
        const RangeFit own = fitRanges(compiled(net, Ranges::None), {}, samplesOf(net));
        QVERIFY(!own.ranges && own.findings.at(0).severity == Severity::Error);
        QVERIFY(own.findings[0].message.text().find("stage huge") != std::string::npos);
        const CompileOptions bytes{.inputPrecisions = {{"", Precision::U8}}};
        const RangeFit madeUp = fitRanges(compiled(net, Ranges::None, bytes), bytes, {});
        QVERIFY(!madeUp.ranges && madeUp.findings.at(0).severity == Severity::Warning);
    }
};

QTEST_APPLESS_MAIN(RescalingTest)
#include "rescaling_test.moc"
