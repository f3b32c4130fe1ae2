#include "driver.h"

#include "blob/writer.h"
#include "core/files.h"
#include "core/npy.h"
#include "gui/plots/chart.h"
#include "gui/plots/memory_picture.h"
#include "gui/window/command_palette.h"
#include "gui/window/file_menu.h"
#include "support/ir_builder.h"

#include <QComboBox>
#include <QImage>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTableView>
#include <QXmlStreamReader>

#include <algorithm>

using namespace stagescope;
using namespace stagescope::gui;
using test::Driver;
using test::sampleAt;

namespace {

std::filesystem::path writeHealthyModel(const std::filesystem::path& folder, const std::string& name = "conv") {
    test::IrBuilder net;
    net.input("data", {1, 8, 12, 12}).convolution(name, 8, 3).softmax("prob").output();
    return net.write(folder);
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT
private slots:
    void opensStepsSelectsAndCompares() {
        Driver user;
        user.command("passes.automatic");
        user.window.opener().openFile(writeHealthyModel(user.folder()).c_str());
        user.settle();
        QCOMPARE(user.session.snapshots().size(), 1U);
        QCOMPARE(user.view.zoom(), 1.0);
        QVERIFY(user.view.visibleArea().contains(user.node(user.item("data")).box));

        user.press(Qt::Key_F8, Qt::ShiftModifier);
        QCOMPARE(user.session.snapshots().size(), 2U);
        const int tiling = user.session.passIndex("hwTiling");
        user.clickRow("passes", user.rowOfPass("hwTiling"));
        QCOMPARE(user.session.pass(), tiling);
        QCOMPARE(std::ssize(user.session.snapshots()), tiling + 1);
        QVERIFY(user.node(SourceLayer{"conv"}).added > 0);
        QCOMPARE(user.node(SourceLayer{"prob"}).added, 0);
        user.press(Qt::Key_F7, Qt::ShiftModifier);
        QCOMPARE(user.session.pass(), tiling - 1);

        user.click(user.node(user.item("prob")).header().center());
        QVERIFY(user.text("inspector").contains("SoftMax · SHAVE"));
        const auto& edges = user.view.diagram()->edges;
        const Edge edge = *std::find_if(edges.begin(), edges.end(), [](const Edge& e) { return !e.label.isEmpty(); });
        QCOMPARE(edge.label + ' ' + edge.order, "1×8×12×12 NCHW");
        user.click(edge.path.pointAtPercent(0.5));
        QCOMPARE(user.session.selection(), Item(edge.data));
        QVERIFY(user.text("inspector").contains("Strides\nW=2 H=24 C=288"));

        user.press(Qt::Key_F6);
        QCOMPARE(user.session.pass(), tiling - 1);
        QVERIFY(user.text("compare").contains("Match"));
        QCOMPARE(user.table("compare").model()->rowCount(), std::ssize(user.comparer.result()->stages));
        QVERIFY(user.mark(user.item("prob")).tag.endsWith('%'));
    }

    void theSampleShowsItsOverflow() {
        Driver user;
        user.launch(MainWindow::sample());
        QVERIFY(user.text("compare").contains("overflow in block2/conv"));
        QCOMPARE(user.selectedStage().layer(), "block2/conv");
        QVERIFY(user.mark(user.session.selection()).tag.contains("overflow"));
        QVERIFY(user.view.visibleArea().contains(user.node(user.session.selection()).box));

        // The reference passes FP16's limit where the simulator has infinities.
        Panel& tensor = user.panel("tensor");
        auto* mode = tensor.findChild<QComboBox*>();
        const auto showsInfinity = [&](const QString& source) {
            mode->setCurrentIndex(mode->findText("Values: " + source));
            emit mode->activated(mode->currentIndex());
            const QAbstractItemModel& values = *tensor.findChild<QTableView*>()->model();
            return !values.match(values.index(0, 5), Qt::DisplayRole, "∞").isEmpty();
        };
        QVERIFY(showsInfinity("Simulator"));
        QVERIFY(!showsInfinity("Reference"));

        user.followLink("compare", "Rescale");
        QVERIFY2(user.text("compare").contains("Match"), qPrintable(user.text("compare")));
    }

    void theSelectionStaysPutThroughAllPasses() {
        Driver user;
        user.launch(sampleAt());
        user.command("passes.first");
        user.click(user.node(user.item("stem/conv")).header().center());
        const Item start = user.session.selection();
        const auto place = [&] {
            const QRectF box = user.node(user.session.selection()).box;
            return user.view.toScreen({box.center().x(), box.top()}).toPoint();
        };
        const QPoint before = place();
        while (user.session.pass() + 1 < user.session.passCount()) {
            user.press(Qt::Key_F8);
            QCOMPARE(user.selectedStage().layer(), "stem/conv");
            QVERIFY((place() - before).manhattanLength() <= 2);
        }
        QVERIFY(user.selectedStage().category() == StageCategory::Hardware);
        user.command("passes.first");
        QCOMPARE(user.session.selection(), start);
    }

    void aLayerOpensIntoItsStages() {
        Driver user;
        user.launch(sampleAt());
        const Item stem = SourceLayer{"stem/conv"};
        const Node folded = user.node(stem);
        QCOMPARE(folded.kind, Node::Kind::Folded);
        user.click(folded.toggle().center());
        QCOMPARE(user.node(stem).kind, Node::Kind::Frame);
        const Node tile = user.node(principalOf(stagesOf(stem, user.session.graph())).id());
        user.click(tile.header().center());
        QCOMPARE(user.session.selection(), tile.item);
        user.press(Qt::Key_Return);
        QCOMPARE(user.node(stem).kind, Node::Kind::Folded);
    }

    void aConstantsChipSelectsIt() {
        Driver user;
        user.launch(sampleAt());
        const Node scale = user.node(user.item("block2/normalize"));
        user.click(scale.box.topLeft() + scale.chips.front().box.center());
        QVERIFY(dataOf(user.session.selection(), user.session.graph()).is(DataUsage::Const));
        QVERIFY(user.window.panel("tensor").isVisible());
    }

    void theKeyboardWalksAndTraces() {
        Driver user;
        user.launch(sampleAt("initial", "stem/pool"));
        user.press(Qt::Key_Up);
        QCOMPARE(user.selectedStage()->name, "stem/relu");
        user.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(user.selectedStage()->name, "stem/pool");
        user.press(Qt::Key_Up, Qt::ControlModifier);
        QVERIFY(user.mark(user.item("prob")).dimmed && !user.mark(user.item("stem/conv")).dimmed);
        user.press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(user.view.diagram()->nodeOf(user.item("prob")), nullptr);

        user.press(Qt::Key_K, Qt::ControlModifier);
        QLineEdit* input = user.window.findChild<CommandPalette*>()->findChild<QLineEdit*>();
        QTest::keyClicks(input, "pass hwtil");
        QTest::keyClick(input, Qt::Key_Return);
        user.settle();
        QCOMPARE(user.session.snapshot()->pass, "hwTiling");
    }

    void theListHasThePassThatAMeanAdds() {
        Driver user;
        Launch launch = sampleAt("preprocess");
        launch.model.means[""] = {1, 2, 3};
        user.launch(launch);
        QVERIFY(user.rowOfPass("preprocess") >= 0);
        QCOMPARE(user.table("passes").currentRow(), user.rowOfPass("preprocess"));
    }

    void runsUntilALayerChanges() {
        Driver user;
        user.launch(sampleAt("hwPadding", "stem/conv"));
        user.press(Qt::Key_F9);
        QCOMPARE(user.session.snapshots().back()->pass, "hwTiling");
        user.command("passes.hardware");
        QCOMPARE(user.session.snapshot()->pass, "hwTiling");
        QVERIFY(user.selectedStage().category() == StageCategory::Shave);
    }

    void cancellingStopsBetweenPasses() {
        Driver user;
        connect(&user.session, &Session::compiled, this, [&] {
            if (user.session.snapshots().size() == 1)
                user.window.commands()["passes.cancel"]->trigger();
        });
        user.launch(MainWindow::sample());
        QCOMPARE(user.session.pass(), 0);
        QCOMPARE(user.session.snapshots().size(), 1U);
        QVERIFY(!user.comparer.running() && !user.comparer.result());
        user.press(Qt::Key_F5);
        QCOMPARE(user.session.pass() + 1, user.session.passCount());
    }

    void aBlobIsOfAllPassesWhicheverIsShown() {
        Driver user;
        user.launch(sampleAt("allocateResources"));
        const std::filesystem::path blob = user.folder() / "early.blob";
        user.window.findChild<FileMenu*>()->exportBlob(blob.c_str());
        user.settle();
        user.command("passes.last");
        const Tensor saved = readFile(blob);
        QVERIFY(std::ranges::equal(std::span(saved.bytes(), saved.size()), writeBlob(user.session.graph())));
    }

    void aBadFileLeavesTheWindowAsItWas() {
        Driver user;
        user.launch(MainWindow::sample());
        const auto snapshot = user.session.snapshot();
        const std::filesystem::path broken = writeHealthyModel(user.folder());
        std::filesystem::resize_file(user.folder() / "model.bin", 10);
        user.launch({{broken}});
        QVERIFY2(user.window.problem().contains("model.bin"), qPrintable(user.window.problem()));
        user.launch(sampleAt("noSuchPass"));
        QVERIFY(user.window.problem().contains("noSuchPass"));
        QCOMPARE(user.view.diagram()->snapshot, snapshot);
        QVERIFY(user.comparer.result());
    }

    void aFailedPassIsShownWithItsGraphAndAWayOut() {
        Driver user;
        test::IrBuilder net;
        net.input("data", {1, 8, 12, 12}).convolution("conv", 8, 3).then("Frobnicate", "wave").output();
        user.launch({.model = {net.write(user.folder())}, .compare = Launch::Compare::OnSimulator});
        QVERIFY(user.view.diagram()->snapshot->failure);
        QCOMPARE(user.mark(SourceLayer{"wave"}).tag, "✖ unsupported");
        QVERIFY(user.table("passes").toCsv().contains("✖ " + qs(user.session.snapshot()->pass)));
        QVERIFY2(user.verdict().contains("It does not compile: wave"), qPrintable(user.verdict()));
        QVERIFY(user.panel("compare").hint().contains("does not compile"));
        QVERIFY(user.text("findings").contains("wave"));

        user.clickButton(user.window.verdict(), "Cut");
        QVERIFY(user.session.finished() && !user.session.snapshot()->failure);
    }

    void everyPanelFollowsEveryPass() {
        Driver user(false);
        user.launch(MainWindow::sample());
        for (const QString& id : MainWindow::panelIds()) {
            // These panels do not depend on the pass, and have tests of their own.
            if (id == "device" || id == "sweep" || id == "gains")
                continue;
            const Panel& panel = user.panel(id);
            for (user.command("passes.first"); user.session.pass() + 1 < user.session.passCount();)
                user.command("passes.nextChange");
            QVERIFY2(id == "changes" || panel.hint().isEmpty(), qPrintable(id + ": " + panel.hint()));
        }
        QCOMPARE(user.window.problem(), "");
    }

    void aPanelBehindATabWaitsUntilItIsShown() {
        Driver user;
        user.launch(MainWindow::sample());
        const QAbstractItemModel& stages = *user.window.panel("stages").findChild<Table*>()->model();
        QCOMPARE(stages.rowCount(), 0);
        user.command("panel.stages");
        QCOMPARE(stages.rowCount(), user.session.graph().stageCount());
    }

    void chartsAndPicturesGiveRealAddresses() {
        Driver user;
        user.launch(sampleAt());
        Chart& cmx = *user.panel("memory").findChild<Chart*>();
        const std::vector<ChartData::Bar> bars = cmx.content().bars;
        for (const auto& bar : bars)
            for (const auto& other : bars)
                QVERIFY(&bar == &other || !bar.area.intersects(other.area));
        QTest::mouseClick(&cmx, Qt::LeftButton, {}, cmx.toScreen().map(bars.front().area.center()).toPoint());
        const DataRef data = dataOf(user.session.selection(), user.session.graph());
        QCOMPARE(data->placement.offset, bars.front().area.top());

        MemoryPicture& picture = *user.panel("layout").findChildren<MemoryPicture*>().back();
        picture.pointAt({{Dim::N, 0}, {Dim::C, 1}, {Dim::H, 2}, {Dim::W, 3}});
        const int offset = data.strides()[Dim::C] + 2 * data.strides()[Dim::H] + 3 * data.strides()[Dim::W];
        QVERIFY(picture.caption().endsWith(QString("CMX + %L1").arg(data->placement.offset + offset)));
    }

    void namesStayTextEverywhere() {
        Driver user;
        const std::string name = "=<b>&amp;\"層";
        user.launch({.model = {writeHealthyModel(user.folder(), name)}, .select = name});
        QVERIFY(user.text("inspector").startsWith(qs(name)));
        QVERIFY(user.table("stages").toCsv().contains("\"'=<b>&amp;\"\"層"));

        auto& files = *user.window.findChild<FileMenu*>();
        const QString stem = (user.folder() / "graph.").c_str();
        for (const char* suffix : {"svg", "png", "pdf"})
            files.exportPicture(stem + suffix);
        user.settle();
        QXmlStreamReader svg(contentsOf(stem + "svg"));
        svg.readNextStartElement();
        QVERIFY(svg.readElementText(QXmlStreamReader::IncludeChildElements).contains(qs(name).chopped(1)));
        QVERIFY(!svg.hasError());
        QVERIFY(QImage(stem + "png").height() > user.view.diagram()->bounds.height());
        QVERIFY(contentsOf(stem + "pdf").startsWith("%PDF"));
    }

    void anExportLosesNoneOfThoseBeforeIt() {
        Driver user;
        user.launch(sampleAt());
        QSignalSpy failures(&user.window.workspace().activity, &Activity::failed);
        const std::vector<std::string> names{"1.png", "absent/2.png", "3.png", "4.png"};
        for (const std::string& name : names)
            user.window.findChild<FileMenu*>()->exportPicture((user.folder() / name).c_str());
        user.settle();
        for (const std::string& name : names)
            QCOMPARE(exists(user.folder() / name), !name.starts_with("absent"));
        QCOMPARE(failures.size(), 1);
    }

    void takesDropsAndNoticesChangesOnDisk() {
        Driver user;
        const std::filesystem::path model = writeHealthyModel(user.folder());
        user.drop(model);
        QCOMPARE(QSettings().value("window/recentFiles").toStringList(), QStringList(model.c_str()));
        writeNpy(user.folder() / "zeros.npy", Tensor(Precision::FP32, {1, 8, 12, 12}));
        user.drop(user.folder() / "zeros.npy");
        QCOMPARE(user.comparer.result()->outputs.front().simulator.max, 1.0 / 8);

        writeHealthyModel(user.folder(), "renamed");
        QTRY_VERIFY_WITH_TIMEOUT(!isNothing(user.item("renamed")), 30'000);
        user.settle();
        user.window.findChild<FileMenu*>()->exportBlob((user.folder() / "model.blob").c_str());
        user.settle();
        user.drop(user.folder() / "model.blob");
        QCOMPARE(user.session.passCount(), 1);
        QVERIFY(user.view.diagram()->nodeOf(user.item("prob")));
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
