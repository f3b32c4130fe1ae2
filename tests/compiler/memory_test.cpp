#include "compiler/memory/pool.h"
#include "compiler/options.h"
#include "support/errors.h"

#include <QTest>

#include <random>

using namespace stagescope;

class MemoryTest : public QObject {
    Q_OBJECT
private slots:
    void aPoolFillsTheSmallestHoleFromItsEnd() {
        Pool pool;
        for (const int size : {100, 10, 50, 10})
            QVERIFY(pool.take(size, 200));
        pool.give(0, 100);
        pool.give(110, 50);
        QCOMPARE(pool.take(40, 200), 120);
        QCOMPARE(pool.take(101, 200), std::nullopt);
        QCOMPARE(pool.peak(), 170);
    }

    void aPoolNeverHandsOutAByteTwiceAndEndsEmpty() {
        std::mt19937 random(3);
        Pool pool;
        std::map<int, int> taken;
        for (int round = 0; round < 2000 || !taken.empty(); ++round) {
            if (round < 2000 && (taken.empty() || random() % 2 == 0)) {
                const int size = 1 + static_cast<int>(random() % 64);
                const int offset = *pool.take(size, 1 << 20);
                for (const auto& [start, length] : taken)
                    QVERIFY(offset + size <= start || start + length <= offset);
                taken[offset] = size;
            } else {
                const auto range = std::next(taken.begin(), static_cast<int>(random() % taken.size()));
                pool.give(range->first, range->second);
                taken.erase(range);
            }
        }
        QCOMPARE(pool.top(), 0);
    }

    void streamsShareTheChip() {
        const auto share = [](const CompileOptions& options) {
            const Resources resources = options.resources();
            return std::array{resources.streams, resources.shaves, resources.cmxSlices,
                              resources.tilingCmxLimit / 1024};
        };
        QCOMPARE(share({}), (std::array{2, 7, 9, 576}));
        QCOMPARE(share({.hardware = false}), (std::array{1, 16, 19, 1216}));
        QCOMPARE(share({.streams = 3}), (std::array{3, 4, 6, 448}));
        QVERIFY(test::complaint<InputError>([&] {
                    share({.shaves = 10, .cmxSlices = 10});
                }).contains("nearest valid number is 9"));
    }
};

QTEST_APPLESS_MAIN(MemoryTest)
#include "memory_test.moc"
