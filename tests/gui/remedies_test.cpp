#include "driver.h"

#include "gui/plots/chart.h"

#include <QPushButton>

using namespace stagescope;
using namespace stagescope::gui;
using test::Driver;

class RemediesTest : public QObject {
    Q_OBJECT
private slots:
    void rescalingCuresTheSampleAndShowsBothErrors() {
        Driver user;
        user.launch(MainWindow::sample());
        user.followLink("compare", "Rescale and compare again");
        QVERIFY(user.session.passIndex("rescale") >= 0);
        QVERIFY(user.comparer.result()->verdict == Verdict::Match);
        QVERIFY(user.text("compare").contains("before rescaling"));
    }

    void theSweepShowsMoreTilesForFewerShaves() {
        Driver user;
        user.launch(MainWindow::sample());
        Panel& panel = user.panel("sweep");
        panel.findChild<QPushButton*>()->click();
        user.settle();
        QTRY_COMPARE(panel.findChild<Chart*>()->content().bars.size(), 16U);
        const auto& tiles = panel.findChild<Chart*>()->content().bars;
        QVERIFY(tiles.front().area.height() > tiles.back().area.height());
    }
};

QTEST_MAIN(RemediesTest)
#include "remedies_test.moc"
