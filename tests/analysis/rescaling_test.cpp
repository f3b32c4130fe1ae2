#include "analysis/ranges.h"

#include "blob/writer.h"
#include "support/ir_builder.h"

#include <QTest>

using namespace stagescope;
using Value = test::IrBuilder::Value;

namespace {

struct Outcome {
    Subject subject;
    Verdict verdict;
};

Outcome simulate(const test::IrBuilder& net, bool rescale, bool hardware = true) {
    const auto network = std::make_shared<Network>(net.network());
    const CompareRequest request{.samples = {{"random", [&] { return net.randomInputs(); }}}};
    CompileOptions options{.hardware = hardware};
    if (rescale)
        options.rescale = measureRanges(network, request.samples);
    Compilation compilation(network, options);
    compilation.runAll();
    const Subject subject{network, compilation.snapshots()};
    return {subject, compare(subject, request).verdict};
}

Value weighted(test::IrBuilder& net, Value input, const std::string& name, float bound) {
    const Attributes window{{"strides", "1,1"}, {"dilations", "1,1"}, {"pads_begin", "0,0"}, {"pads_end", "0,0"}};
    return input.then("Convolution", name, window, {net.random({8, input.shape()[1], 1, 1}, -bound, bound)});
}

/// Reaches some millions.
Value huge(test::IrBuilder& net) {
    return weighted(net, weighted(net, net.input("data", {1, 8, 12, 12}), "large", 1000).relu("large/relu"), "huge",
                    1000);
}

} // namespace

class RescalingTest : public QObject {
    Q_OBJECT
private slots:
    void aFactorCrossesPassingStagesAndEndsInWeights() {
        test::IrBuilder net;
        const Value top = huge(net).bias("huge/add").relu("relu");
        const Value sum = top.add("sum", top.maxPool("pool", 1, 1)).concat("both", {top});
        weighted(net, sum.then("Clamp", "clamp", {{"min", "10"}, {"max", "2000000"}}), "back", 0.001F).output();
        for (const bool hardware : {true, false}) {
            QVERIFY(simulate(net, false, hardware).verdict == Verdict::Differs);
            const Outcome cured = simulate(net, true, hardware);
            QVERIFY(cured.verdict == Verdict::Match);
            const Snapshot& pass = **std::ranges::find(cured.subject.snapshots, "rescale", &Snapshot::pass);
            QCOMPARE(pass.changes.stageCount(ChangeKind::Added), 0);
        }
    }

    void aProductTooSmallForFp16IsLifted() {
        test::IrBuilder net;
        const Value small = weighted(net, net.input("data", {1, 8, 12, 12}), "small", 0.0001F).then("Tanh", "tanh");
        weighted(net, weighted(net, small.multiply("square", small), "grow", 5000), "again", 100).output();
        QVERIFY(simulate(net, false).verdict == Verdict::Differs);
        QVERIFY(simulate(net, true).verdict == Verdict::Match);
    }

    void aStageThatNeedsTrueValuesIsNamed() {
        test::IrBuilder net;
        huge(net).softmax("scores").output();
        const std::vector<Finding> obstacles = rescalingObstacles(simulate(net, true).subject.snapshots);
        QCOMPARE(obstacles.size(), 1U);
        QCOMPARE(obstacles[0].layer, "scores");
        QVERIFY(obstacles[0].message.text().starts_with("huge reaches"));
    }

    void aHealthyNetworkKeepsItsBytes() {
        test::IrBuilder net;
        net.input("data", {1, 8, 12, 12}).convolution("conv", 8, 3).relu("relu").output();
        const auto blob = [&](bool rescale) {
            return writeBlob(simulate(net, rescale).subject.snapshots.back()->graph);
        };
        QVERIFY(blob(true) == blob(false));
    }
};

QTEST_APPLESS_MAIN(RescalingTest)
#include "rescaling_test.moc"
