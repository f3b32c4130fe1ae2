#include "compiler/optimize/between_layers.h"
#include "compiler/optimize/schedule/packing.h"
#include "stages/eltwise.h"
#include "stages/hardware.h"
#include "stages/post_ops.h"

#include <QTest>

#include <random>

using namespace stagescope;
using namespace stagescope::scheduling;
using namespace stagescope::stages;
using namespace stagescope::test;

namespace {

/// Intel's passes spill all that is in CMX when one tensor finds no room.
void addResidualBlocks(IrBuilder& net) {
    auto value = net.input("data", {1, 8, 40, 40}).convolution("stem", 64, 1).relu("stem/relu");
    for (const std::string block : {"a", "b", "c"})
        value = value.convolution(block + "/1", 96, 1)
                    .relu(block + "/relu")
                    .convolution(block + "/2", 64, 1)
                    .add(block + "/sum", value);
    endSmall(value);
}

void addTwoBranches(IrBuilder& net) {
    const auto stem = net.input("data", {1, 8, 32, 32}).convolution("stem", 32, 1);
    const auto left = swish(stem.convolution("left", 32, 3), "left/swish");
    endSmall(left.concat("both", {swish(stem.convolution("right", 32, 3), "right/swish")}));
}

} // namespace

class ScheduleStagesTest : public QObject {
    Q_OBJECT
private slots:
    void packedStaysNeverShareAByte() {
        std::mt19937 random(5);
        int placed = 0, refused = 0;
        for (int round = 0; round < 60; ++round) {
            std::vector<Stay> stays(30);
            for (Stay& stay : stays) {
                stay.first = static_cast<int>(random() % 30);
                stay.last = stay.first + static_cast<int>(random() % (&stay == &stays[round % 30] ? 30 : 5));
                stay.size = 1 + static_cast<int>(random() % 32);
                stay.ceiling = random() % 4 == 0 ? 70 : 100;
            }
            const std::vector<int> offsets = pack(stays);
            for (std::size_t one = 0; one < stays.size(); ++one) {
                ++(offsets[one] < 0 ? refused : placed);
                if (offsets[one] < 0)
                    continue;
                QVERIFY(offsets[one] + stays[one].size <= stays[one].ceiling);
                for (std::size_t other = 0; other < stays.size(); ++other)
                    QVERIFY(other == one || offsets[other] < 0 || stays[other].first > stays[one].last ||
                            stays[other].last < stays[one].first ||
                            offsets[other] + stays[other].size <= offsets[one] ||
                            offsets[one] + stays[one].size <= offsets[other]);
            }
        }
        QVERIFY(refused > 0 && placed > 5 * refused);
    }

    void aChainFitsIfEachTwoNeighboursDo() {
        std::vector<Stay> stays;
        for (const int size : {50, 40, 60, 30, 70, 10, 90})
            stays.push_back({static_cast<int>(stays.size()), static_cast<int>(stays.size()) + 1, size, 100, true});
        QCOMPARE(std::ranges::count(pack(stays), -1), 0);
    }

    void aLongStayDoesNotCutTheRoomInTwo() {
        // Both ends are taken when it begins, and only long after is all the rest needed at once.
        std::vector<Stay> stays{{0, 2, 30, 100}, {1, 2, 30, 100}, {2, 200, 20, 100}, {190, 191, 80, 100}};
        for (int step = 3; step < 180; ++step)
            stays.push_back({step, step + 1, 10, 100});
        QCOMPARE(std::ranges::count(pack(stays), -1), 0);
    }

    void fewerTensorsLeaveCmx() {
        IrBuilder net;
        addResidualBlocks(net);
        const CompileOptions options = without("bandRows", without("finishTiles", without("foldRows")));
        const Scheduled planned(net, options), usual(net, without("scheduleStages", options));
        QCOMPARE(planned.fault(), "");
        QVERIFY(planned.speed() > usual.speed());
        QVERIFY(planned.movedBytes() < usual.movedBytes());
    }

    void oneBranchIsFinishedBesideTheOther() {
        IrBuilder net;
        addTwoBranches(net);
        CompileOptions options = without("bandRows", without("finishTiles"));
        const Scheduled paired(net, options);
        QCOMPARE(paired.fault(), "");
        QCOMPARE(paired.hidden(Swish), 1);
        QCOMPARE(Scheduled(net, without("injectSw", options)).hidden(Swish), 0);
        options.injectStages = false;
        const Scheduled apart(net, options);
        QCOMPARE(apart.fault(), "");
        QCOMPARE(apart.hidden(Swish), 0);
        QVERIFY(paired.speed() > apart.speed());
    }

    void aLoneSumGetsTheFreeShavesAndAnActivationTwo() {
        IrBuilder net;
        const auto stem = net.input("data", {1, 8, 16, 16}).convolution("stem", 32, 1);
        endSmall(swish(stem.convolution("conv", 32, 3).relu("relu").add("sum", stem), "swish"));
        const Scheduled planned(net, onSmallShare());
        QCOMPARE(planned.fault(), "");
        QCOMPARE(planned.graph().stagesOf(Sum).at(0)->shaves, 5);
        QCOMPARE(planned.graph().stagesOf(Swish).at(0)->shaves, 2);
    }

    void aGraphOfAnySizeGetsItsPairs() {
        // One stage for each item of the batch, and more than Intel's compiler injects.
        IrBuilder batched;
        const auto stem = batched.input("data", {2700, 8, 4, 4}).convolution("stem", 8, 1);
        swish(stem, "swish").convolution("conv", 8, 3).then("Tanh", "tanh").convolution("last", 8, 1).output();
        CompileOptions options = onSmallShare();
        options.detectBatch = false;
        const Scheduled planned(batched, options);
        QVERIFY(planned.graph().stageCount() > 10000);
        QVERIFY(planned.hidden(Copy) > 1000);
    }
};

QTEST_APPLESS_MAIN(ScheduleStagesTest)
#include "schedule_stages_test.moc"
