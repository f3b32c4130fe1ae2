#include "compiler/optimize/between_layers.h"
#include "stages/hardware.h"

#include <QTest>

using namespace stagescope;
using namespace stagescope::stages;
using namespace stagescope::test;
using Value = IrBuilder::Value;

namespace {

Value addStem(IrBuilder& net, std::int64_t side) {
    return net.input("data", {1, 8, side, side}).convolution("stem", 32, 3).relu("relu");
}

} // namespace

class BorderPadsTest : public QObject {
    Q_OBJECT

    static void expectBorder(const IrBuilder& net) {
        const CompileOptions options = without("bandRows");
        const Scheduled bordered(net, options), padded(net, without("borderPads", options));
        QCOMPARE(padded.fault(), "");
        QCOMPARE(bordered.fault(), "");
        QVERIFY(padded.count(Pad) > 0);
        QCOMPARE(bordered.count(Pad), 0);
        QVERIFY(bordered.speed() > padded.speed());
        QVERIFY(bordered.movedBytes() < padded.movedBytes() / 2);
    }

private slots:
    void theEngineWritesInsideTheBorder() {
        for (const int side : {48, 60}) {
            IrBuilder net;
            endSmall(addStem(net, side).convolution("conv", 32, 3, paddedAfter(), 32));
            expectBorder(net);
        }
    }

    void aBorderThatSharesAWordComesAfterTheEngine() {
        IrBuilder net;
        endSmall(addStem(net, 60).convolution("conv", 32, 3, paddedAfter()));
        const Scheduled bordered(net, without("bandRows"));
        int engine = 0, side = 0;
        for (const StageRef stage : bordered.graph().stages())
            if (stage.is(MyriadXHwOp) && stage.layer() == "stem")
                engine = stage.index();
            else if (stage.is(Copy) && stage.input().is(DataUsage::Const) && stage.output().dim(Dim::W) == 1)
                side = (stage.host() ? stage.host() : stage).index();
        QVERIFY(engine > 0 && side > engine);
    }

    void anActivationThatKeepsZeroRunsOverTheBorder() {
        IrBuilder net;
        endSmall(addStem(net, 48).then("HSwish", "hswish", {}, {}, 4).convolution("conv", 32, 3, paddedAfter()));
        expectBorder(net);
    }

    void aSumWritesAtAnyColumn() {
        IrBuilder net;
        const Value stem = addStem(net, 64);
        const Value sum = stem.convolution("branch", 32, 3).relu("branch/relu").add("sum", stem);
        endSmall(sum.convolution("conv", 8, 5, {{"strides", "2,2"}, {"pads_begin", "1,1"}, {"pads_end", "2,2"}}));
        const Scheduled bordered(net, without("bandRows"));
        QCOMPARE(bordered.fault(), "");
        QCOMPARE(bordered.count(Pad), 0);
    }

    void aPadLayerGoesToo() {
        IrBuilder net;
        endSmall(addStem(net, 48)
                     .then("Pad", "pad", {{"pad_mode", "constant"}},
                           {net.integers({0, 0, 2, 0}), net.integers({0, 0, 0, 2})})
                     .maxPool("pool", 2, 2));
        expectBorder(net);
    }

    void aWindowOfPaddingAloneIsZeroWithoutOptimizingToo() {
        IrBuilder net;
        addStem(net, 16)
            .then("Pad", "pad", {{"pad_mode", "constant"}}, {net.integers({0, 0, 0, 0}), net.integers({0, 0, 1, 2})})
            .maxPool("pool", 2, 2)
            .output();
        QCOMPARE(Scheduled(net, {}).fault(), "");
    }

    void thePadStaysWhereABorderWouldBeWrongOrNeedACopy() {
        IrBuilder sigmoid, shifted;
        endSmall(addStem(sigmoid, 48).then("Sigmoid", "sigmoid").convolution("conv", 32, 3, paddedAfter()));
        endSmall(addStem(shifted, 48).convolution("conv", 32, 3, {{"pads_begin", "1,1"}, {"pads_end", "0,0"}}));
        for (const IrBuilder* net : {&sigmoid, &shifted}) {
            const Scheduled padded(*net, without("bandRows"));
            QCOMPARE(padded.fault(), "");
            QCOMPARE(padded.count(Pad), 1);
        }
    }
};

QTEST_APPLESS_MAIN(BorderPadsTest)
#include "border_pads_test.moc"
