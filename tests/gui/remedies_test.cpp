#include "driver.h"

#include "core/files.h"
#include "core/npy.h"
#include "gui/plots/answer_picture.h"
#include "gui/plots/chart.h"
#include "gui/window/file_menu.h"
#include "support/ir_builder.h"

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
        user.followLink("compare", "Rescale");
        QVERIFY(user.session.passIndex("rescale") >= 0);
        QVERIFY(user.comparer.result()->verdict == Verdict::Match);
        QVERIFY(user.text("compare").contains(" before"));
    }

    void theErrorBeforeRescalingIsNotThatOfAnotherModel() {
        Driver user;
        user.launch(MainWindow::sample());
        test::IrBuilder net;
        net.input("data", {1, 8, 12, 12}).convolution("conv", 8, 3).softmax("prob").output();
        Launch rescaled{.model = {net.write(user.folder())}, .compare = Launch::Compare::OnSimulator};
        rescaled.model.compile.rescale.emplace();
        user.launch(rescaled);
        QVERIFY(user.text("compare").contains("prob: simulator"));
        QVERIFY(!user.text("compare").contains(" before"));
    }

    void theFindingsOfferRescalingToo() {
        Driver user;
        user.launch(MainWindow::sample());
        user.panel("findings");
        user.followLink("findings", "Rescale");
        QVERIFY(user.comparer.result()->verdict == Verdict::Match);
    }

    void aClassifierShowsItsAnswersAndTakesTheScaleThatItLacks() {
        Driver user;
        test::IrBuilder net;
        net.input("data", {1, 3, 8, 8})
            .then("Convolution", "conv", {}, {net.random({3, 3, 8, 8})})
            .softmax("out")
            .output();
        const auto file = [&](const char* name) { return qs((user.folder() / name).string()); };
        QImage picture(8, 8, QImage::Format_RGB32);
        picture.fill(Qt::white);
        picture.save(file("white.png"));
        writeFile(user.folder() / "labels.txt", "\xef\xbb\xbf<b>cat\r\ndog\r\nbird\r\n\r\n");
        writeNpz(user.folder() / "camera.npz", {{"out", Tensor::fromFloats({3}, {0.25F, 0.75F, 0})}});
        user.comparer.settings.inputs.sources = {user.folder() / "white.png"};
        user.comparer.settings.files = {.observed = user.folder() / "camera.npz",
                                        .labels = user.folder() / "labels.txt"};
        user.launch({.model = {net.write(user.folder())}, .compare = Launch::Compare::OnSimulator});

        const auto* answers = user.panel("compare").findChild<AnswerPicture*>();
        QVERIFY(answers->isVisible());
        QVERIFY(answers->accessibleDescription().simplified().endsWith("Observed dog 0.750 <b>cat 0.250 bird 0.000"));
        QVERIFY(user.text("compare").contains("simulator against reference: 100.0% (1 of 1)"));
        user.panel("findings");
        user.followLink("findings", "Divide data by 255");
        QCOMPARE(user.session.options().scales.at("data"), std::vector{255.0F});
        QVERIFY(user.comparer.result()->findings.empty());
    }

    void anXmlWithoutWeightsShowsNoValuesUntilTheyAreChosen() {
        Driver user;
        const std::filesystem::path sample = MainWindow::sample().model.file;
        std::filesystem::copy(sample, user.folder() / "bare.xml");
        user.launch({.model = {user.folder() / "bare.xml"}, .compare = Launch::Compare::OnSimulator});
        QVERIFY(user.session.finished() && !user.session.snapshot()->failure);
        QVERIFY(user.window.remarks().contains("weights are missing"));
        QVERIFY(Driver::button(user.window.verdict(), "Save blob") == nullptr);
        user.window.findChild<FileMenu*>()->exportBlob((user.folder() / "bare.blob").c_str());
        user.settle();
        QVERIFY(!exists(user.folder() / "bare.blob") && user.window.problem().contains("weights"));
        QVERIFY(!user.comparer.result() && user.comparer.problem().contains("--weights FILE"));
        user.session.select(user.item(user.session.graph().dataOf(DataUsage::Const).at(0)->name));
        QVERIFY(user.panel("tensor").hint().contains("--weights FILE"));

        ModelOptions options = user.session.options();
        options.read.weights = std::filesystem::path(sample).replace_extension(".bin");
        user.window.opener().reopen(options);
        user.settle();
        user.command("compare.simulator");
        QCOMPARE(user.window.remarks(), "");
        QCOMPARE(user.comparer.result()->firstBad->layer, "block2/conv");
    }

    void theSweepShowsMoreTilesForFewerShaves() {
        Driver user;
        user.launch(MainWindow::sample());
        Panel& panel = user.panel("sweep");
        panel.findChild<QPushButton*>()->click();
        user.settle();
        QTRY_COMPARE(panel.findChild<Chart*>()->content().bars.size(), 16U);
        const auto& tiles = panel.findChildren<Chart*>().at(1)->content().bars;
        QVERIFY(tiles.front().area.height() > tiles.back().area.height());
    }
};

QTEST_MAIN(RemediesTest)
#include "remedies_test.moc"
