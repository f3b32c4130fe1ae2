#include "compiler/optimize/between_layers.h"
#include "stages/eltwise.h"
#include "stages/post_ops.h"
#include "support/errors.h"

#include <QTest>

using namespace stagescope;
using namespace stagescope::stages;
using namespace stagescope::test;
using Value = IrBuilder::Value;

class FinishTilesTest : public QObject {
    Q_OBJECT

    static CompileOptions unbanded(Choices choices = {}) {
        return without("bandRows", onSmallShare(std::move(choices)));
    }

private slots:
    void eachDepthwiseGroupIsActivatedBesideTheNext() {
        IrBuilder net;
        endSmall(swish(net.input("data", {1, 128, 56, 56}).convolution("conv", 128, 3, {}, 128), "swish"));
        const Scheduled tiled(net, unbanded()), whole(net, without("finishTiles", unbanded()));
        QCOMPARE(tiled.fault(), "");
        QVERIFY(tiled.hidden(Swish) >= 3);
        QVERIFY(tiled.speed() > 1.1 * whole.speed());
        QVERIFY(tiled.movedBytes() < whole.movedBytes() / 4);
    }

    void aStageIsCutBetweenItsDescriptors() {
        IrBuilder net;
        const Value sums = net.input("data", {1, 64, 24, 24}).convolution("conv", 250, 3).bias("bias");
        endSmall(swish(sums, "swish"));
        const Scheduled tiled(net, unbanded()), whole(net, without("finishTiles", unbanded()));
        QCOMPARE(tiled.fault(), "");
        QCOMPARE(tiled.hidden(Swish), tiled.count(Swish) - 1);
        QVERIFY(tiled.speed() > 1.1 * whole.speed());
        QCOMPARE(Scheduled(net, unbanded({{"swish", {{"parts", 2}}}})).count(Swish), 2);
        QCOMPARE(Scheduled(net, unbanded({{"swish", {{"parts", 1}}}})).count(Swish), 1);
        VERIFY_FAILS(CompileError, Scheduled(net, unbanded({{"conv", {{"parts", 2}}}})), "conv", "parts=2");
    }

    void eachPartGetsItsOwnChannelsConstants() {
        IrBuilder net;
        const Value sums = net.input("data", {1, 80, 16, 16}).convolution("conv", 80, 3, {}, 80);
        endSmall(sums.then("PReLU", "prelu", {}, {net.random({80}, 0.1F, 0.9F)}));
        const Scheduled tiled(net, unbanded({{"prelu", {{"parts", 2}}}}));
        QVERIFY(tiled.count(PRelu) > 1);
        QCOMPARE(tiled.fault(), "");
    }

    void aSumTakesEachTileOutOfCmx() {
        IrBuilder net;
        const Value data = net.input("data", {1, 64, 96, 64});
        endSmall(data.convolution("conv", 64, 3).relu("relu").add("sum", data));
        const CompileOptions options = unbanded({{"conv", {{"rows", 4}}}});
        const Scheduled tiled(net, options), whole(net, without("finishTiles", options));
        QCOMPARE(tiled.fault(), "");
        QVERIFY(tiled.hidden(Sum) > 0);
        QVERIFY(tiled.speed() > whole.speed());
        QVERIFY(tiled.movedBytes() < whole.movedBytes() / 4);
    }

    void aSumFollowsRowsThatAreSeenAsChannels() {
        IrBuilder net;
        const Value stem = net.input("data", {1, 8, 192, 96}).convolution("stem", 32, 1).relu("a");
        endSmall(stem.convolution("narrow", 8, 1).relu("b").convolution("conv", 32, 1).add("sum", stem));
        const CompileOptions options = unbanded({{"conv", {{"row-folds", 2}}}});
        const Scheduled tiled(net, options), whole(net, without("finishTiles", options));
        QCOMPARE(tiled.fault(), "");
        QVERIFY(tiled.hidden(Sum) > 0);
        QVERIFY(tiled.speed() > whole.speed());
        QVERIFY(tiled.movedBytes() < whole.movedBytes());
    }

    void earlierChannelsAreActivatedBesideTheNewest() {
        IrBuilder net;
        Value all = net.input("data", {1, 8, 48, 48}).convolution("stem", 64, 1);
        std::vector<Value> steps;
        for (const std::string name : {"a", "b", "c", "d"})
            all = steps.emplace_back(all).concat(name + "/all", {all.scale(name + "/scale")
                                                                     .bias(name + "/shift")
                                                                     .relu(name + "/relu")
                                                                     .convolution(name + "/narrow", 64, 1)
                                                                     .relu(name + "/narrow/relu")
                                                                     .convolution(name, 32, 3)});
        // A concatenation of the earlier channels that also waits for their activation.
        endSmall(all.concat("again", {steps[1]}));
        const Scheduled early(net, unbanded()), late(net, without("activateEarly", unbanded()));
        QCOMPARE(early.fault(), "");
        QVERIFY(early.speed() > 1.03 * late.speed());
        QVERIFY(early.movedBytes() <= late.movedBytes());
    }

    void anOperandThatIsBroadcastIsCutOnlyWhereItVaries() {
        for (const Shape& shape : {Shape{1, 64, 1, 1}, Shape{1, 1, 96, 64}}) {
            IrBuilder net;
            const Value sums = net.input("data", {1, 64, 96, 64}).convolution("conv", 64, 3, {}, 64).relu("relu");
            endSmall(sums.multiply("product", net.input("gate", shape)));
            const Scheduled tiled(net, unbanded({{"product", {{"parts", 2}}}}));
            QVERIFY(tiled.count(Prod) > 1);
            QCOMPARE(tiled.fault(), "");
        }
    }
};

QTEST_APPLESS_MAIN(FinishTilesTest)
#include "finish_tiles_test.moc"
