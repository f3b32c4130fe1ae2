// The verdict bar, and that the window never says more than is so.

#include "driver.h"

#include "core/files.h"
#include "core/npy.h"
#include "gui/session/wording.h"
#include "gui/window/drawer.h"
#include "gui/window/file_menu.h"
#include "gui/window/search_box.h"
#include "gui/window/sizes_prompt.h"
#include "support/ir_builder.h"

#include <QDoubleSpinBox>
#include <QRegularExpression>
#include <QScreen>

using namespace stagescope;
using namespace stagescope::gui;
using test::Driver;

namespace {

std::filesystem::path writeHealthyModel(const std::filesystem::path& folder) {
    test::IrBuilder net;
    net.input("data", {1, 8, 12, 12}).convolution("conv", 8, 3).softmax("prob").output();
    return net.write(folder);
}

/// Intel's compiler counts the padding in the average, from hwTiling on.
Launch paddedAverage(const std::filesystem::path& folder, bool asIntel) {
    test::IrBuilder net;
    net.input("data", {1, 16, 8, 8})
        .then("AvgPool", "smooth",
              {{"kernel", "3,3"},
               {"strides", "1,1"},
               {"pads_begin", "1,1"},
               {"pads_end", "1,1"},
               {"exclude-pad", "true"}})
        .output();
    Launch launch{.model = {net.write(folder)}, .compare = Launch::Compare::OnSimulator};
    launch.model.compile.asIntel = asIntel;
    return launch;
}

QString contentsOf(const std::filesystem::path& path) {
    QFile file(path.c_str());
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

class VerdictTest : public QObject {
    Q_OBJECT

private slots:
    void aNetworkThatWasNotComparedIsNotCalledRight() {
        Driver user;
        QVERIFY(user.verdict().contains("Drop a model here"));
        user.launch({{writeHealthyModel(user.folder())}});
        QVERIFY2(user.verdict().contains("have not been checked") && user.verdict().contains("Predicted: "),
                 qPrintable(user.verdict()));
        user.clickButton(user.window.verdict(), "Compare");
        QVERIFY2(user.verdict().startsWith("✓ Match") && user.verdict().contains("Simulator, made-up input"),
                 qPrintable(user.verdict()));
    }

    void theProblemsTabCountsBeforeItIsOpened() {
        Driver user;
        user.launch(MainWindow::sample());
        QVERIFY(!user.window.drawer().isOpen() && Driver::button(user.window.drawer(), "Problems (1)") != nullptr);
        user.clickButton(user.window.verdict(), "Rescale");
        QCOMPARE(Driver::button(user.window.drawer(), "Problems")->text(), "Problems");
        QCOMPARE(&user.panel("problems"), &user.window.panel("findings"));
    }

    void intelsFaultIsMarkedAndItsRemedyIsToLeaveThatOut() {
        Driver user;
        user.launch(paddedAverage(user.folder(), true));
        QVERIFY2(user.verdict().contains("in smooth · since hwTiling"), qPrintable(user.verdict()));
        QCOMPARE(user.mark(SourceLayer{"smooth"}).signs, "⚠");
        QVERIFY(Driver::button(user.window.verdict(), "--as-intel ✕") != nullptr);
        QTest::mouseClick(user.window.verdict().findChild<QPushButton*>("remedy"), Qt::LeftButton);
        QVERIFY2(user.verdict().startsWith("✓ Match"), qPrintable(user.verdict()));
        QCOMPARE(user.mark(SourceLayer{"smooth"}).signs, "✚");

        user.clickButton(user.window.verdict(), "Before and after");
        QVERIFY(user.window.workspace().beside.options()->compile.asIntel && !user.session.options().compile.asIntel);
    }

    void aSentenceStartsWithACapitalUnlessWithAName() {
        QCOMPARE(sentence(msg("{0}: {1}", msg("stage {0} is off", "conv"), "why")), "Stage conv is off: why");
        QCOMPARE(sentence(msg("{0}: {1}", msg("{0} is off", "conv"), msg("why"))), "conv is off: why");
        QCOMPARE(sentence(msg("{1}: {0}", "conv", msg("off"))), "Off: conv");
    }

    void anIncurableDriftPointsAtAnInputOfTheWrongRange() {
        Driver user;
        test::IrBuilder net;
        net.input("data", {1, 3, 8, 8}).then("Convolution", "conv", {}, {net.random({3, 3, 8, 8})}).output();
        QImage picture(8, 8, QImage::Format_RGB32);
        picture.fill(Qt::white);
        picture.save((user.folder() / "white.png").c_str());
        user.launch({{net.write(user.folder())}});
        user.comparer.settings.tolerances.error = 1e-7;
        user.drop(user.folder() / "white.png");
        QVERIFY2(user.verdict().startsWith("✖ Differs") && user.verdict().contains("looks too large"),
                 qPrintable(user.verdict()));
        user.clickButton(user.window.verdict(), "Divide data by 255");
        QVERIFY2(!user.verdict().contains("looks too large"), qPrintable(user.verdict()));
    }

    void aBlobAloneIsSaidToBeHeldAgainstItself() {
        Driver user;
        user.launch({.model = {writeHealthyModel(user.folder())}, .compare = Launch::Compare::OnSimulator});
        QVERIFY(!user.verdict().contains("blob itself"));
        user.window.findChild<FileMenu*>()->exportBlob((user.folder() / "alone.blob").c_str());
        user.settle();
        user.launch({.model = {user.folder() / "alone.blob"}, .compare = Launch::Compare::OnSimulator});
        QVERIFY2(user.verdict().contains("against the blob itself"), qPrintable(user.verdict()));
    }

    void errorsFollowThePassOnScreen() {
        Driver user;
        user.launch(paddedAverage(user.folder(), true));
        const int guilty = user.session.passIndex(user.comparer.result()->firstBad->pass);
        for (int pass = 0; pass < user.session.passCount(); ++pass) {
            user.session.goTo(pass);
            user.settle();
            QString tags;
            for (const Mark& mark : user.view.overlay().marks)
                tags += mark.tag;
            QVERIFY2(!tags.isEmpty() && tags.contains("✖") == (pass >= guilty),
                     (user.session.snapshot()->pass + tags.toStdString()).c_str());
        }
    }

    void aVerdictSaysWhenItIsStale() {
        Driver user;
        user.launch({.model = {writeHealthyModel(user.folder())}, .compare = Launch::Compare::OnSimulator});
        auto* tolerance = user.panel("compare").findChild<QDoubleSpinBox*>();
        tolerance->setValue(0.01);
        QVERIFY2(user.verdict().startsWith("▲ This verdict is stale"), qPrintable(user.verdict()));
        user.clickButton(user.window.verdict(), "Compare");
        QVERIFY2(user.verdict().startsWith("✖ Differs"), qPrintable(user.verdict()));
    }

    void anInputThatChangesOnDiskMakesItStale() {
        Driver user;
        user.launch({{writeHealthyModel(user.folder())}});
        writeNpy(user.folder() / "in.npy", Tensor(Precision::FP32, {1, 8, 12, 12}));
        user.drop(user.folder() / "in.npy");
        QVERIFY2(user.verdict().startsWith("✓ Match\nSimulator, in.npy"), qPrintable(user.verdict()));
        writeNpy(user.folder() / "in.npy", Tensor(Precision::FP16, {1, 8, 12, 12}));
        QTRY_VERIFY_WITH_TIMEOUT(user.verdict().contains("stale"), 30'000);
    }

    void eachChipRemovesItsOptionAndNoOther() {
        Driver user;
        Launch launch{.model = {writeHealthyModel(user.folder())}, .compare = Launch::Compare::OnSimulator};
        launch.model.compile = {.inputPrecisions = {{"", Precision::U8}}, .shaves = 6, .cmxSlices = 6, .streams = 1};
        user.launch(launch);
        QVERIFY(!(user.verdict() + user.text("compare")).contains("0..1"));
        user.window.searchBox().setText("conv");
        user.command("view.focus.1");
        user.clickButton(user.window.verdict(), "--shaves 6 --cmx-slices 6");
        launch.model.compile.shaves = launch.model.compile.cmxSlices = std::nullopt;
        QVERIFY(toArguments(user.session.options()) == toArguments(launch.model) && user.comparer.result());
        user.clickButton(user.window.verdict(), "Search: conv");
        user.clickButton(user.window.verdict(), "Trace upstream");
        QVERIFY(user.session.search().empty() && user.window.graph().choices().focus == GraphFocus::Everything);
        QVERIFY(Driver::button(user.window.verdict(), "Search") == nullptr &&
                Driver::button(user.window.verdict(), "-ip U8") != nullptr);
    }

    void noOptionLeaksIntoTheNextModel() {
        Driver user;
        Launch oak = test::sampleAt();
        oak.model.compile = {.inputPrecisions = {{"", Precision::U8}}, .shaves = 6, .cmxSlices = 6, .streams = 1};
        user.launch(oak);
        user.drop(writeHealthyModel(user.folder()));
        QVERIFY(user.session.options().file != oak.model.file && toArguments(user.session.options()).empty());
        QVERIFY(Driver::button(user.window.verdict(), "Before and after") == nullptr);
    }

    void openSizesAreAskedForInPlace() {
        Driver user;
        const std::filesystem::path model = writeHealthyModel(user.folder());
        QString xml = contentsOf(model);
        xml.replace(xml.indexOf("<dim>1</dim>"), 12, "<dim>-1</dim>").replace("1,8,12,12", "?,8,12,12");
        writeFile(model, xml.toStdString());
        user.drop(model);
        const auto& prompt = *user.window.findChild<SizesPrompt*>();
        QVERIFY2(prompt.isVisible() && !user.session.isOpen(), qPrintable(user.window.problem()));
        QCOMPARE(prompt.findChild<QLineEdit*>()->text(), "1");
        prompt.findChild<QLineEdit*>()->clear();
        QVERIFY(!Driver::button(prompt, "Open")->isEnabled());
        prompt.findChild<QLineEdit*>()->setText("2");
        user.clickButton(prompt, "Open");
        QVERIFY(user.session.finished() && !prompt.isVisible() && user.window.problem().isEmpty());
        QCOMPARE(user.session.model().inputs.at(0).shape, Shape({2, 8, 12, 12}));
    }

    void openSizesOfAnOnnxFileAreAskedForToo() {
        Driver user;
        // y = Relu(x), where x is [n, 8, h, 12].
        writeFile(user.folder() / "open.onnx",
                  QByteArray::fromHex("08073a3b0a0c0a0178120179220452656c751201675a1d0a017812180a16080112120"
                                      "a0312016e0a0208080a031201680a02080c62090a017912040a02080142040a00100d")
                      .toStdString());
        user.drop(user.folder() / "open.onnx");
        const auto& prompt = *user.window.findChild<SizesPrompt*>();
        QVERIFY2(prompt.isVisible(), qPrintable(user.window.problem()));
        user.type("10");
        user.press(Qt::Key_Return);
        QVERIFY2(user.session.finished(), qPrintable(user.window.problem()));
        QCOMPARE(user.session.model().inputs.at(0).shape, Shape({1, 8, 10, 12}));
    }

    void theFirstWindowFitsTheScreen() {
        Driver user;
        const QSize screen = user.window.screen()->availableSize();
        user.window.resize(2 * screen);
        user.window.rememberLayout();
        user.launch(MainWindow::sample());
        QCOMPARE(user.window.frameSize().boundedTo(screen), user.window.frameSize());
        QVERIFY(user.window.searchBox().isVisible());
    }

    void savingSaysWhatItDid() {
        Driver user;
        user.launch(MainWindow::sample());
        auto& files = *user.window.findChild<FileMenu*>();
        files.exportBlob((user.folder() / "wrong.blob").c_str());
        user.settle();
        QVERIFY(user.window.confirmation().contains("wrong.blob") && exists(user.folder() / "wrong.blob"));
        QVERIFY2(user.window.remarks().contains("differs from the reference"), qPrintable(user.window.remarks()));

        files.exportBlob((user.folder() / "absent/cured.blob").c_str());
        user.settle();
        QVERIFY(user.window.confirmation().isEmpty() && user.window.problem().contains("cured.blob"));

        files.exportReport((user.folder() / "report.html").c_str());
        user.settle();
        QVERIFY(user.window.confirmation().contains("report.html") &&
                contentsOf(user.folder() / "report.html").contains("block2/conv"));
    }

    void tablesExportNumbers() {
        Driver user;
        user.launch(MainWindow::sample());
        const QString first = user.table("compare").toCsv().split("\r\n").at(1);
        QCOMPARE(first.section(',', 3, 3).toFloat(),
                 static_cast<float>(user.comparer.result()->stages.front().simulator.error));
        QVERIFY(user.table("compare").toCsv().contains(",inf,"));
        QVERIFY(user.table("stages").toCsv().contains(",1048576,"));
    }
};

QTEST_MAIN(VerdictTest)
#include "verdict_test.moc"
