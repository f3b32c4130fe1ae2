#include "core/half.h"

#include <QTest>

#include <cmath>
#include <limits>
#include <random>

using namespace stagescope;

class HalfTest : public QObject {
    Q_OBJECT
private slots:
    void everyNumberSurvivesARoundTrip() {
        for (int bits = 0; bits <= 0xffff; ++bits)
            if (const float value = toFloat(static_cast<Half>(bits)); !std::isnan(value))
                QCOMPARE(toHalf(value), bits);
    }

    void activationsFollowIeee() {
        QCOMPARE(toFloat(toHalf(2049)), 2048.0F);
        QCOMPARE(toFloat(toHalf(2051)), 2052.0F);
        QCOMPARE(toFloat(toHalf(65519)), kHalfMax);
        QCOMPARE(toFloat(toHalf(65520)), std::numeric_limits<float>::infinity());
        QCOMPARE(toHalf(0x1p-24F), 1);
        QCOMPARE(toHalf(2.8e-8F), 0);
    }

    void constantsRoundAwayFlushAndSaturate() {
        QCOMPARE(toFloat(toConstantHalf(2049)), 2050.0F);
        QCOMPARE(toFloat(toConstantHalf(-2049)), -2050.0F);
        QCOMPARE(toFloat(toConstantHalf(1e9F)), kHalfMax);
        QCOMPARE(toConstantHalf(1e-5F), 0);
        QCOMPARE(toConstantHalf(4e-5F), toHalf(kHalfMinNormal));
        QCOMPARE(toConstantHalf(-1e-5F), 0x8000);
        QCOMPARE(toConstantHalf(-HUGE_VALF), toHalf(-HUGE_VALF));
        QVERIFY(std::isnan(toFloat(toConstantHalf(NAN))));
    }

    void arraysAgreeWithSingleValues() {
        std::mt19937 random(1);
        std::vector<float> values(1003);
        for (float& value : values)
            value =
                std::ldexp(std::uniform_real_distribution<float>(-1, 1)(random), static_cast<int>(random() % 48) - 28);
        std::vector<Half> halves(values.size());
        std::vector<float> widened(values.size());
        toHalf(values.data(), halves.data(), values.size());
        toFloat(halves.data(), widened.data(), values.size());
        for (std::size_t index = 0; index < values.size(); ++index) {
            QCOMPARE(halves[index], toHalf(values[index]));
            QVERIFY(widened[index] == toFloat(halves[index]));
        }
    }
};

QTEST_APPLESS_MAIN(HalfTest)
#include "half_test.moc"
