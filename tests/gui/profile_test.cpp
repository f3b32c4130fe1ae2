#include "analysis/timing/prediction.h"
#include "core/files.h"
#include "driver.h"
#include "gui/panels/profile_panel.h"
#include "gui/plots/timeline.h"
#include "gui/session/wording.h"

#include <QComboBox>

using namespace stagescope;
using namespace stagescope::gui;
using test::Driver;
using test::sampleAt;

namespace {

/// Names and milliseconds, from the table as it is exported.
std::vector<std::pair<QString, double>> costsOf(Driver& user) {
    std::vector<std::pair<QString, double>> costs;
    for (const QString& line : user.table("profile").toCsv().trimmed().split("\r\n").mid(1))
        costs.emplace_back(line.section('"', 1, 1), line.section('"', 2).section(',', 1, 1).toDouble());
    return costs;
}

bool isNear(double a, double b) {
    return std::abs(a - b) <= 1e-6 * b;
}

} // namespace

class ProfileTest : public QObject {
    Q_OBJECT

private slots:
    void theTracksShareOneAxisWithoutAStick() {
        Driver user;
        user.launch(MainWindow::sample());
        const Timeline& timeline = *user.panel("profile").findChild<Timeline*>();
        const Prediction prediction = predictTime(user.session.graph());
        QStringList names;
        for (const Track& track : timeline.tracks()) {
            names << track.name;
            QVERIFY(
                std::ranges::is_sorted(track.slices, {}, [](const Track::Slice& slice) { return slice.time.start; }));
            QVERIFY2(!track.slices.empty() && track.slices.back().time.end <= prediction.deviceMs * (1 + 1e-9),
                     qPrintable(track.name));
        }
        QCOMPARE(names.mid(0, 4) + names.mid(names.size() - 3),
                 QStringList({"Layers", "Engine", "DMA", "SHAVE 0", "CMX", "DDR", "Error"}));
        QCOMPARE(names.size(), 6 + user.session.graph().info().resources.shaves);
    }

    void costsAreThoseOfThePrediction() {
        Driver user;
        user.launch(sampleAt());
        const Prediction prediction = predictTime(user.session.graph());
        auto costs = costsOf(user);
        QCOMPARE(costs.size(), prediction.layers.size());
        for (std::size_t rank = 0; rank < costs.size(); ++rank) {
            QCOMPARE(costs[rank].first, qs(prediction.layers[rank].name));
            QVERIFY(isNear(costs[rank].second, prediction.layers[rank].microseconds / 1000));
        }
        user.panel("profile").findChild<QComboBox*>()->setCurrentIndex(1);
        costs = costsOf(user);
        QCOMPARE(costs.size(), prediction.causes.size());
        QCOMPARE(costs.front().first, sentence(describe(prediction.causes.front().cause)));
        QVERIFY(isNear(costs.front().second, prediction.causes.front().microseconds / 1000));
    }

    void countersStandBesideThePrediction() {
        Driver user;
        user.launch(sampleAt());
        std::string report = "layerName;execStatus;layerType;execType;realTime (ms);cpuTime (ms);\n";
        for (const LayerTime& layer : predictTime(user.session.graph()).layers)
            report +=
                layer.name + ";EXECUTED;Convolution;MyriadXHwOp;" + (layer.name == "stem/conv" ? "7.5" : "1") + ";0;\n";
        writeFile(user.folder() / "counters.csv", report);
        static_cast<ProfilePanel&>(user.panel("profile")).loadCounters((user.folder() / "counters.csv").c_str());
        const QStringList lines = user.table("profile").toCsv().split("\r\n");
        QCOMPARE(user.window.problem(), "");
        QCOMPARE(lines[0].section(',', 1, 2) + lines[1].section(',', 2, 2), "\"≈ ms\",\"Counters\"7.5");
    }

    void aRangeHasItsOwnCostsAndAClickSelects() {
        Driver user;
        user.launch(sampleAt());
        Timeline& timeline = *user.panel("profile").findChild<Timeline*>();
        const auto all = costsOf(user);
        const Track::Slice stem = timeline.tracks().front().slices.front();
        const auto at = [&](double share) {
            return QPointF(timeline.xOf(stem.time.start + share * stem.time.length()), timeline.rowOf(0).center().y())
                .toPoint();
        };
        QTest::mousePress(&timeline, Qt::LeftButton, {}, at(0.25));
        QTest::mouseMove(&timeline, at(0.75));
        QTest::mouseRelease(&timeline, Qt::LeftButton, {}, at(0.75));
        QCOMPARE(costsOf(user).size(), 1U);
        QCOMPARE(costsOf(user).front().first, "stem/conv");
        QVERIFY(isNear(costsOf(user).front().second, timeline.range().length()));

        QTest::mouseClick(&timeline, Qt::LeftButton, {}, at(0.5));
        QCOMPARE(user.session.selection(), Item(SourceLayer{"stem/conv"}));
        QCOMPARE(costsOf(user), all);
    }
};

QTEST_MAIN(ProfileTest)
#include "profile_test.moc"
