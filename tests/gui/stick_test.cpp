#include "driver.h"

#include "core/files.h"
#include "gui/plots/chart.h"
#include "gui/widgets/paired_bars.h"
#include "gui/window/document.h"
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
        QVERIFY(user.table("profile").toCsv().contains("\"≈ ms\",\"Virtual stick\""));
        QVERIFY(user.panel("shaves").findChild<Chart*>()->content().horizontalAxis.contains("virtual stick"));

        user.session.select(SourceLayer{"conv"});
        Panel& tensor = user.panel("tensor");
        tensor.findChild<QPushButton*>()->click();
        user.settle();
        QVERIFY2(tensor.findChild<QComboBox*>()->findText("Values: Virtual stick") > 0, qPrintable(tensor.hint()));
    }

    void timesThePlainAndTheOptimisedBlob() {
        if (ranUnderStick({}))
            return;
        Driver user;
        openOnStick(user);
        user.command("passes.optimize");
        const Panel& panel = user.window.panel("gains");
        const auto measured = [&] {
            return std::ranges::count_if(panel.findChildren<PairedFigure*>(), [](const PairedFigure* figure) {
                return figure->isVisible() && figure->accessibleName() == "measured: virtual stick";
            });
        };
        QCOMPARE(measured(), 0);
        user.clickButton(panel, "Time on a stick");
        QCOMPARE(user.window.workspace().gains.problem(), "");
        QCOMPARE(measured(), 1);

        user.command("file.reload");
        QCOMPARE(measured(), 0);
        user.command("compare.stick");
        QCOMPARE(measured(), 1);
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

    void aDeviceFaultIsDrawnWithTheDevicesError() {
        if (ranUnderStick({"--fault", "wrong-type=SoftMax"}))
            return;
        Driver user;
        openOnStick(user);
        user.command("compare.stick");
        user.command("view.overlay.2");
        QVERIFY(user.mark(SourceLayer{"prob"}).colour.lightness() > user.mark(SourceLayer{"conv"}).colour.lightness());
        QVERIFY(user.view.overlay().legend.title.contains("virtual stick"));
    }

    void compilingAgainAsksTheStickAgain() {
        if (ranUnderStick({"--fault", "wrong-type=SoftMax"}))
            return;
        Driver user;
        openOnStick(user);
        user.command("compare.stick");
        user.session.select(SourceLayer{"conv"});
        user.press(Qt::Key_H, Qt::ControlModifier);
        QVERIFY(!user.session.options().compile.hardwareBlackList.empty());
        QVERIFY2(user.verdict().contains("device fault in prob") && user.verdict().contains("virtual stick"),
                 qPrintable(user.verdict()));

        user.command("compare.simulator");
        QVERIFY2(user.verdict().startsWith("▲ Only the simulator matches"), qPrintable(user.verdict()));
    }

    void cancellingAHungRunLeavesNoVerdict() {
        if (ranUnderStick({"--fault", "hang"}))
            return;
        Driver user;
        openOnStick(user);
        user.command("compare.simulator");
        QVERIFY(user.verdict().contains("Match"));
        bool booted = false;
        connect(&user.comparer, &Comparer::booted, this, [&] { booted = true; });
        user.window.commands()["compare.stick"]->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(booted, 30'000);
        user.command("passes.cancel");
        QVERIFY2(!user.comparer.result() && user.verdict().startsWith("▲ No verdict"), qPrintable(user.verdict()));
        QCOMPARE(user.mark(SourceLayer{"conv"}).tag, "");
    }

    void aProjectKeepsTheSticksResults() {
        if (ranUnderStick({"--fault", "wrong-type=SoftMax"}))
            return;
        Driver user;
        openOnStick(user);
        user.command("compare.stick");
        const auto measured = user.comparer.result();
        const std::filesystem::path project = user.folder() / "stick.stagescope";
        user.window.document().saveTo(project);
        user.settle();
        user.launch(MainWindow::sample());
        int boots = 0;
        connect(&user.comparer, &Comparer::booted, this, [&] { ++boots; });

        user.window.opener().openFile(project.c_str());
        QVERIFY2(user.verdict().contains("device fault in prob") && user.verdict().contains("virtual stick on 2"),
                 qPrintable(user.verdict()));
        QCOMPARE(boots, 0);
        QVERIFY(!user.window.document().modified());
        const StageComparison& last = user.comparer.result()->stages.back();
        QCOMPARE(static_cast<float>(last.device->error), static_cast<float>(measured->stages.back().device->error));
        QCOMPARE(static_cast<float>(*last.milliseconds), static_cast<float>(*measured->stages.back().milliseconds));

        user.window.opener().openProject(project, {}, {{"seed", {"7"}}});
        QVERIFY2(user.verdict().startsWith("▲ Only the simulator matches"), qPrintable(user.verdict()));
        QVERIFY(user.window.remarks().contains("another compilation or input"));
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
