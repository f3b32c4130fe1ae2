#include "compiler/optimize/between_layers.h"
#include "stages/hardware.h"

#include <QTest>

using namespace stagescope;
using namespace stagescope::stages;
using namespace stagescope::test;

class FewerCopiesTest : public QObject {
    Q_OBJECT

    static void expectGain(const IrBuilder& net, const std::string& pass, const CompileOptions& options,
                           double mostBytes) {
        const Scheduled with(net, options), usual(net, without(pass, options));
        QCOMPARE(with.fault(), "");
        QVERIFY(with.speed() > usual.speed());
        QVERIFY(with.movedBytes() <= mostBytes * usual.movedBytes());
    }

private slots:
    void depthwiseGroupsReadTheTilesOfTheLayerBefore() {
        IrBuilder net;
        endSmall(net.input("data", {1, 32, 40, 40})
                     .convolution("expand", 512, 1)
                     .relu("a")
                     .convolution("depthwise", 512, 3, {{"strides", "2,2"}}, 512)
                     .relu("b"));
        expectGain(net, "forwardTiles", without("bandRows"), 0.5);
    }

    void aGroupThatSpansTwoTilesReadsThemJoined() {
        IrBuilder net;
        endSmall(net.input("data", {1, 32, 40, 40})
                     .convolution("expand", 512, 1)
                     .relu("a")
                     .convolution("depthwise", 512, 3, {{"strides", "2,2"}}, 512));
        const Choices choices{{"expand", {{"output-groups", 4}, {"rows", 1}}}, {"depthwise", {{"group-size", 24}}}};
        QCOMPARE(Scheduled(net, without("bandRows", onSmallShare(choices))).fault(), "");
    }

    void aConvertedPictureIsWidenedWithoutACopy() {
        for (const int width : {64, 61}) {
            IrBuilder net(Precision::FP32);
            endSmall(net.input("data", {1, 3, 64, width}).convolution("conv", 64, 3).relu("relu"));
            CompileOptions options =
                without("foldRows", without("stackBands", onSmallShare({{"conv", {{"mode", 2}}}})));
            options.inputPrecisions = {{"", Precision::FP32}};
            expectGain(net, "widenInPlace", options, 0.5);
        }
    }

    void bandsAreWidenedBeforeTheyAreCut() {
        IrBuilder net;
        endSmall(net.input("data", {1, 8, 64, 64}).convolution("odd", 5, 1).relu("a").convolution("conv", 32, 3));
        const Choices choices{
            {"odd", {{"row-folds", 1}}}, {"conv", {{"bands", 3}, {"mode", 3}}}, {"end", {{"bands", 0}}}};
        expectGain(net, "widenInPlace", without("foldRows", without("stackBands", onSmallShare(choices))), 0.5);
    }

    void aSplitTensorIsConcatenatedWhole() {
        for (const bool inOrder : {true, false}) {
            IrBuilder net;
            const auto stem = net.input("data", {1, 8, 32, 32}).convolution("stem", 32, 3).relu("a");
            const auto first = stem.then("Split", "split", {{"num_splits", "2"}}, {net.integer(1)});
            const auto second = first.sibling(1), branch = second.convolution("branch", 16, 3).relu("b");
            endSmall(inOrder ? first.concat("all", {second, branch}) : second.concat("all", {first, branch}));
            if (inOrder)
                expectGain(net, "rejoinSplits", onSmallShare(), 0.1);
            else
                QCOMPARE(Scheduled(net, onSmallShare()).fault(), "");
        }
    }

    void theLastTileLeavesWhileTheNextLayerStarts() {
        IrBuilder net;
        endSmall(
            net.input("data", {1, 16, 128, 64}).convolution("first", 64, 3).relu("a").convolution("second", 64, 3));
        const Choices choices{{"first", {{"rows", 4}}}, {"second", {{"rows", 4}}}};
        expectGain(net, "startEarly", without("bandRows", onSmallShare(choices)), 1);
    }
};

QTEST_APPLESS_MAIN(FewerCopiesTest)
#include "fewer_copies_test.moc"
