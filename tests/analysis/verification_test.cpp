#include "analysis/verification.h"

#include "analysis/hazards.h"
#include "blob/writer.h"
#include "compiler/faults/table.h"
#include "stages/post_ops.h"
#include "support/compared.h"
#include "support/ir_builder.h"

#include <QTest>

using namespace stagescope;
using namespace stagescope::test;

namespace {

const Pass kSpoiler{.name = "spoiler",
                    .run =
                        [](PassContext& context) {
                            for (const StageRef stage : context.graph.stagesOf(stages::Tanh))
                                context.edit.setKind(stage, stages::Sigmoid);
                        },
                    .after = "initialCheck"};

std::optional<Finding> verified(const IrBuilder& net, const CompileOptions& options = {}) {
    const Subject subject = compiledSubject(net.network(), options);
    return verifyBlob(subject, writeBlob(subject.snapshots.back()->graph));
}

void buildChain(IrBuilder& net) {
    net.input("data", {1, 4, 12, 12})
        .convolution("first", 8, 3)
        .relu("relu")
        .convolution("second", 8, 3)
        .then("Tanh", "tanh")
        .convolution("third", 8, 1)
        .convolution("last", 4, 1)
        .output();
}

/// The root of the input less `least`, and then a Tanh.
void buildRoot(IrBuilder& net, const std::vector<float>& least, bool mixes) {
    const auto root =
        net.input("data", {1, 2, 8, 8})
            .then("Add", "moved", {}, {net.constant(Tensor::fromFloats({1, 2, 1, 1}, {-least[0], -least[1]}))})
            .then("Sqrt", "root");
    (mixes ? root.convolution("mix", 4, 5) : root).then("Tanh", "tanh").output();
}

} // namespace

class VerificationTest : public QObject {
    Q_OBJECT
private slots:
    void aRightBlobPasses() {
        IrBuilder net;
        buildChain(net);
        QVERIFY(!verified(net));
        QVERIFY(
            !verified(net, {.inputPrecisions = {{"", Precision::U8}}, .outputPrecisions = {{"", Precision::FP32}}}));
    }

    void whatOnlyFp16LosesIsNoFaultOfTheCompiler() {
        IrBuilder net;
        const auto large = net.input("data", {1, 8}).multiply("large", net.constant(Tensor::fromFloats({}, {3e4F})));
        large.multiply("square", large).then("Log", "log").output();
        QVERIFY(!verified(net));
    }

    void aResultThatIsZeroInTheoryIsNoDifference() {
        IrBuilder net;
        const Attributes norm{{"eps", "0.001"}, {"normalize_variance", "true"}, {"across_channels", "false"}};
        net.input("data", {1, 3, 7, 9})
            .then("MVN", "norm", norm)
            .then("ReduceMean", "mean", {{"keep_dims", "true"}}, {net.integers({2, 3})})
            .output();
        const std::optional<Finding> finding = verified(net);
        QVERIFY2(!finding, finding.value_or(Finding()).message.text().c_str());
    }

    void anOutputThatBytesCannotHoldIsNotBlamedOnTheCompiler() {
        IrBuilder net;
        net.input("data", {1, 8}).then("Sigmoid", "share").output();
        const Finding finding = verified(net, {.outputPrecisions = {{"", Precision::U8}}}).value();
        QVERIFY2(finding.message.text().starts_with("the output share is to be U8"), finding.message.text().c_str());
    }

    void aFaultyPassIsNamedWithASmallCase() {
        IrBuilder net;
        buildChain(net);
        const CompileOptions options{.addedPasses = {&kSpoiler}};
        const Finding finding = verified(net, options).value();
        QCOMPARE(finding.layer, "tanh");
        QCOMPARE(finding.pass, "spoiler");
        QCOMPARE(smallCaseOf(net.network(), finding.layer, options).layers().size(), 3U);
    }

    void oneOfIntelsFaultsIsFoundOnlyWhereItStrikes() {
        IrBuilder net;
        net.input("data", {1, 16, 8, 8})
            .averagePool("smooth", 3, 1, {{"pads_begin", "1,1"}, {"pads_end", "1,1"}, {"exclude-pad", "true"}})
            .output();
        QCOMPARE(verified(net, {.asIntel = true}).value().layer, "smooth");
        QVERIFY(!verified(net));
    }

    void nansHideNoFault() {
        // Nothing but NaN in the first range; in the first two; NaN in one channel in all ranges.
        for (const auto& [least, mixes] :
             {std::pair{std::vector{0.0F, 0.0F}, true}, {{1.5F, 1.5F}, true}, {{100.0F, 0.0F}, false}}) {
            IrBuilder net;
            buildRoot(net, least, mixes);
            QVERIFY(!verified(net));
            const Finding finding = verified(net, {.addedPasses = {&kSpoiler}}).value_or(Finding());
            QCOMPARE(finding.kind, "wrong-blob");
            QCOMPARE(finding.layer, "tanh");
        }
    }

    void aCheckThatSawNothingSaysSo() {
        IrBuilder net;
        buildRoot(net, {100, 100}, true);
        const Finding finding = verified(net).value_or(Finding());
        QCOMPARE(finding.kind, "unchecked-blob");
        QVERIFY(finding.severity == Severity::Warning);
    }

    void aFaultOfSeveralPassesNamesTheOneThatMetIt() {
        IrBuilder net;
        buildChain(net);
        Snapshot snapshot = *compiledSubject(net.network()).snapshots.back();
        snapshot.pass = "mergePermuteStages";
        snapshot.faults = {{.fault = Fault::MistakenPattern, .layer = "tanh"}};
        const std::string text = correctionsOf({std::make_shared<Snapshot>(snapshot)}).at(0).message.text();
        QVERIFY2(text.starts_with("Intel's compiler would go wrong in pass mergePermuteStages:"), text.c_str());
    }

    void theBytesAreWhatIsChecked() {
        IrBuilder net;
        buildChain(net);
        const Subject subject = compiledSubject(net.network());
        const Subject other = compiledSubject(net.network(), {.addedPasses = {&kSpoiler}});
        QCOMPARE(verifyBlob(subject, writeBlob(other.snapshots.back()->graph)).value().pass, "writeBlob");
    }
};

QTEST_APPLESS_MAIN(VerificationTest)
#include "verification_test.moc"
