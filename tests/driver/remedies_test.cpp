#include "driver/comparing.h"
#include "driver/remedies.h"
#include "gui/mobile_net.h"

#include <QTemporaryDir>
#include <QTest>

using namespace stagescope;

class RemediesTest : public QObject {
    Q_OBJECT

private slots:
    void aWarningOfTheComparisonIsNotSaidToGoWhileItStays() {
        const QTemporaryDir folder;
        const Job job = openJob(
            {{.file = test::writeMobileNet(folder.path().toStdString(), 224, 3), .compile = {.optimize = true}}});
        std::vector<Finding> findings = compareJob(job).findings;
        tryRemedies(job, findings);
        const auto warning = std::ranges::find(findings, "truncation", &Finding::kind);
        QVERIFY(warning != findings.end() && warning->severity == Severity::Warning);
        QCOMPARE(warning->remedies.tried, 1);
        for (const Fix& fix : warning->remedies.fixes)
            QVERIFY2(fix.after <= Tolerances().error || fix.after < fix.before.value() / 2, fix.result.text().c_str());
    }
};

QTEST_GUILESS_MAIN(RemediesTest)
#include "remedies_test.moc"
