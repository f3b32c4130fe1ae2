// What the fuzzers do, briefly and with fixed seeds. A failure names the round that shows it.
#include "fuzz/mutations.h"
#include "support/errors.h"

#include <QTest>

using namespace stagescope;
using namespace stagescope::fuzz;

Q_DECLARE_METATYPE(const Parser*)

class ParsersTest : public QObject {
    Q_OBJECT
private slots:
    void damagedInputIsTakenOrRefused_data() {
        QTest::addColumn<const Parser*>("parser");
        for (const Parser* parser : kParsers)
            QTest::newRow(std::string(parser->name).c_str()) << parser;
    }

    void damagedInputIsTakenOrRefused() {
        QFETCH(const Parser*, parser);
        const std::vector<std::string> seeds = parser->seeds();
        int taken = 0;
        for (int round = 0; round < parser->quickRounds; ++round) {
            Dice dice(round);
            std::string input = seeds[placeIn(seeds, dice)];
            do
                parser->mutate(input, dice);
            while (dice.chance(30));
            try {
                taken += test::complaint([&] { parser->run(input); }).isEmpty() ? 1 : 0;
            } catch (const std::exception& error) {
                QFAIL(qPrintable(QString("round %1: %2").arg(round).arg(error.what())));
            }
        }
        // Otherwise the mutations do nothing, or never get past the first checks.
        const int few = parser->quickRounds / 20;
        QVERIFY2(taken > few && taken < parser->quickRounds - few,
                 qPrintable(QString("%1 of %2 were taken").arg(taken).arg(parser->quickRounds)));
    }
};

QTEST_GUILESS_MAIN(ParsersTest)
#include "parsers_test.moc"
