#include "compiler/optimize/between_layers.h"
#include "stages/hardware.h"
#include "stages/post_ops.h"
#include "support/errors.h"

#include <QTest>

#include <random>
#include <utility>

using namespace stagescope;
using namespace stagescope::stages;
using namespace stagescope::test;
using Value = IrBuilder::Value;

namespace {

bool isBanded(const Scheduled& compiled, const std::string& layer) {
    return std::ranges::any_of(compiled.graph().stages(), [&](StageRef stage) {
        return stage.layer() == layer && stage->name.find("@band=") != std::string::npos;
    });
}

/// One of the kinds of layer that can run in bands. It keeps 16 channels.
Value addRandomLayer(Value in, Value earlier, const std::string& name, unsigned kind) {
    const Attributes strided{{"strides", "2,2"}}, aroundByOne{{"pads_begin", "1,1"}, {"pads_end", "1,1"}};
    switch (kind % 12) {
    case 0:
        return in.convolution(name, 16, 3);
    case 1:
        return in.convolution(name, 16, 5, {}, 16);
    case 2:
        return in.convolution(name, 16, 3, strided);
    case 3:
        return in.convolution(name, 16, 3, paddedAfter(), 16);
    case 4:
        return in.convolution(name, 16, 5, {{"strides", "2,2"}, {"pads_begin", "1,1"}, {"pads_end", "2,2"}});
    case 5:
        return in.convolution(name, 16, 3, {{"pads_begin", "0,0"}, {"pads_end", "0,0"}});
    case 6:
        return in.maxPool(name, 3, 2, aroundByOne);
    case 7:
        return in.shape()[2] % 2 == in.shape()[3] % 2 ? in.maxPool(name, 3, 2, {{"rounding_type", "ceil"}})
                                                      : in.maxPool(name, 3, 1, aroundByOne);
    case 8:
        return swish(in, name);
    case 9:
        return in.shape() == earlier.shape() ? in.multiply(name, earlier) : in.convolution(name, 16, 1, strided);
    case 10:
        return in.shape()[2] % 2 + in.shape()[3] % 2 == 0 ? in.convolution(name, 16, 3).maxPool(name + "/pool", 2, 2)
                                                          : in.convolution(name, 16, 7);
    default:
        return in.convolution(name, 16, 1);
    }
}

} // namespace

class BandRowsTest : public QObject {
    Q_OBJECT
private slots:
    void aWideTensorNeverLeavesCmx() {
        IrBuilder net;
        endSmall(net.input("data", {1, 64, 64, 64}).convolution("widen", 256, 1).relu("relu"));
        const Scheduled banded(net, onSmallShare()), whole(net, without("bandRows"));
        QVERIFY(isBanded(banded, "widen"));
        QCOMPARE(banded.fault(), "");
        QVERIFY(banded.speed() > whole.speed());
        QVERIFY(banded.movedBytes() < whole.movedBytes() / 4);
    }

    void activationsHideBesideTheNextBand() {
        IrBuilder net;
        const auto first = swish(net.input("data", {1, 16, 64, 64}).convolution("first", 64, 3), "first/swish");
        endSmall(swish(first.convolution("second", 64, 3), "second/swish"));
        const Scheduled banded(net, onSmallShare()), whole(net, without("bandRows"));
        QCOMPARE(banded.fault(), "");
        QVERIFY(banded.hidden(Swish) > banded.count(Swish) / 2);
        QVERIFY(banded.speed() > 1.1 * whole.speed());
    }

    void aTailOfOpenSizesLeavesTheLayersBeforeItFree() {
        IrBuilder net;
        const Value wide = net.input("data", {1, 64, 64, 64}).convolution("widen", 256, 1).relu("relu");
        const Value small = wide.convolution("end", 8, 1, {{"strides", "4,4"}}).relu("positive");
        small.reshape("flat", {2048}).then("NonZero", "found", {{"output_type", "i32"}}, {}, 3).output();
        const Scheduled banded(net, onSmallShare()), whole(net, without("bandRows"));
        QVERIFY(isBanded(banded, "widen"));
        QVERIFY(banded.movedBytes() < whole.movedBytes() / 4);
    }

    void whatFitsStaysWhole() {
        IrBuilder net;
        endSmall(net.input("data", {1, 16, 32, 32}).convolution("first", 32, 3).relu("a").convolution("second", 32, 3));
        QVERIFY(!isBanded(Scheduled(net, onSmallShare()), "first"));
    }

    void anInvertedResidualRunsInTheBandsThatAreChosen() {
        IrBuilder net;
        const auto stem = net.input("data", {1, 8, 56, 56}).convolution("stem", 24, 1).relu("stem/relu");
        endSmall(stem.convolution("expand", 96, 1)
                     .relu("a")
                     .convolution("depthwise", 96, 3, {}, 96)
                     .relu("b")
                     .convolution("project", 24, 1)
                     .add("sum", stem));
        const Choices choices{{"expand", {{"bands", 4}}},
                              {"depthwise", {{"bands", 0}}},
                              {"project", {{"bands", 0}}},
                              {"sum", {{"bands", 0}}}};
        const Scheduled banded(net, onSmallShare(choices)), whole(net, without("bandRows"));
        QVERIFY(isBanded(banded, "sum") && !isBanded(banded, "stem"));
        QCOMPARE(banded.fault(), "");
        QVERIFY(banded.movedBytes() < whole.movedBytes() / 4);
        // The bands share their weights.
        QVERIFY(banded.graph().info().memory->blob < 1.2 * whole.graph().info().memory->blob);
    }

    void anyChainIsRightInAnyNumberOfBands() {
        for (unsigned seed = 0; seed < 48; ++seed) {
            std::mt19937 random(seed);
            IrBuilder net;
            const std::int64_t height = 140 + random() % 8, width = 36 + random() % 4;
            Value value = net.input("data", {1, 16, height, width})
                              .convolution("0", 16, 3, seed % 4 == 3 ? paddedAfter() : Attributes());
            Value earlier = value;
            Choices choices{{"0", {{"bands", 2 + static_cast<int>(seed % 3)}}}};
            for (const std::string name : {"1", "2"}) {
                const unsigned kind = name == "1" ? seed : static_cast<unsigned>(random());
                earlier = std::exchange(value, addRandomLayer(value, earlier, name, kind));
                choices[name]["bands"] = 0;
            }
            // Tensors inside the chain that have another reader, in it or after it.
            if (seed % 5 == 0) {
                earlier.convolution("side", 8, 1).output();
                choices["side"]["bands"] = 0;
            } else if (value.shape() == earlier.shape()) {
                value = value.concat("both", {earlier});
            }
            value.output();
            const CompileOptions options = onSmallShare(choices);
            std::optional<Scheduled> banded;
            const QString refusal = complaint([&] { banded.emplace(net, options); });
            QVERIFY2(refusal.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(refusal)));
            QVERIFY(isBanded(*banded, "0"));
            const QString fault = banded->fault();
            QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(fault)));
        }
    }

    void impossibleChoicesAreRefused() {
        IrBuilder net;
        net.input("data", {1, 8, 12, 12}).convolution("conv", 8, 3).softmax("softmax").output();
        VERIFY_FAILS(CompileError, Scheduled(net, onSmallShare({{"conv", {{"bands", 5}}}})), "conv", "at most 4 bands");
        VERIFY_FAILS(CompileError, Scheduled(net, onSmallShare({{"conv", {{"bands", 0}}}})), "no bands to join");
        VERIFY_FAILS(CompileError, Scheduled(net, onSmallShare({{"softmax", {{"bands", 2}}}})), "cannot run in bands");
    }
};

QTEST_APPLESS_MAIN(BandRowsTest)
#include "band_rows_test.moc"
