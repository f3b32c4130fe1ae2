#include "driver.h"

#include "core/files.h"
#include "gui/plots/chart.h"
#include "protocol/firmware.h"
#include "support/ir_builder.h"
#include "usb/under_stick.h"

#include <QComboBox>
#include <QPushButton>

using namespace stagescope;
using namespace stagescope::gui;
using test::Driver;

namespace {

void openOnStick(Driver& user) {
    test::IrBuilder net;
    net.input("data", {1, 8, 12, 12}).convolution("conv", 8, 3).softmax("prob").output();
    writeFile(user.comparer.settings.device.firmware = user.folder() / "made-up.mvcmd",
              usb::madeUpFirmware(usb::Dialect::Release2021_4_2));
    user.launch({{net.write(user.folder())}});
}

/// Starts this test function again under a virtual stick with these options, unless that has been done.
bool ranUnderStick(const QStringList& options) {
    if (qEnvironmentVariableIsSet("UMOCKDEV_DIR"))
        return false;
    const test::Finished run =
        test::underStick(options, {QCoreApplication::applicationFilePath(), QTest::currentTestFunction()});
    [&] { QVERIFY2(run.status == 0, run.output + run.errors.toUtf8()); }();
    return true;
}

} // namespace

class StickTest : public QObject {
    Q_OBJECT
private slots:
    void comparesThreeSourcesOnTheChosenStick() {
        if (ranUnderStick({"--sticks", "2"}))
            return;
        Driver user;
        openOnStick(user);
        QCOMPARE(user.table("device").model()->rowCount(), 2);
        user.clickRow("device", 1);
        const QString second = user.table("device").model()->index(1, 0).data().toString();
        user.press(Qt::Key_F6, Qt::ShiftModifier);
        QVERIFY2(user.text("compare").contains("Match"), qPrintable(user.comparer.problem()));
        QVERIFY(user.table("compare").toCsv().contains(R"("Reference peak","Simulator peak","Virtual stick peak")"));
        const QString report = user.text("device");
        QVERIFY2(report.contains("VIRTUAL STICK " + second.section('-', 0, 0)), qPrintable(report));
        QCOMPARE(report.count(" s\n"), 5);

        user.command("view.overlay.5");
        QCOMPARE(user.view.overlay().legend.title, "Time on the virtual stick");
        QVERIFY(user.mark(SourceLayer{"conv"}).tag.endsWith(" ms"));
        QVERIFY(user.panel("shaves").findChild<Chart*>()->content().horizontalAxis.contains("virtual stick"));

        user.session.select(SourceLayer{"conv"});
        Panel& tensor = user.panel("tensor");
        tensor.findChild<QPushButton*>()->click();
        user.settle();
        QVERIFY2(tensor.findChild<QComboBox*>()->findText("Values: Virtual stick") > 0, qPrintable(tensor.hint()));
    }

    void blamesTheDevice() {
        if (ranUnderStick({"--fault", "wrong-type=SoftMax"}))
            return;
        Driver user;
        openOnStick(user);
        user.command("compare.stick");
        QVERIFY(user.text("compare").contains("device fault in prob"));
        QCOMPARE(user.selectedStage().typeName(), "SoftMax");
    }

    void reportsAFaultAndGoesOn() {
        if (ranUnderStick({"--fault", "out-of-memory"}))
            return;
        Driver user;
        openOnStick(user);
        user.command("compare.stick");
        QVERIFY(user.panel("compare").hint().contains("memory"));
        QVERIFY(user.text("device").contains(user.comparer.problem()));
        user.command("compare.simulator");
        QVERIFY(user.text("compare").contains("Match"));
    }
};

QTEST_MAIN(StickTest)
#include "stick_test.moc"
