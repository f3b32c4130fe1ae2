#include "driver.h"

#include "core/npy.h"
#include "gui/plots/chart.h"
#include "gui/plots/memory_picture.h"
#include "gui/plots/tiles.h"
#include "gui/view/paint_context.h"
#include "gui/view/picture_export.h"
#include "stages/structural.h"
#include "support/ir_builder.h"

#include <QHelpEvent>
#include <QRegularExpression>
#include <QTextDocumentFragment>
#include <QToolTip>
#include <QXmlStreamReader>

#include <algorithm>

using namespace stagescope;
using namespace stagescope::gui;
using test::Driver;

namespace {

/// A 3×3 convolution that is too large for CMX, and is cut over its height.
Launch tiledModel(const std::filesystem::path& folder) {
    test::IrBuilder net;
    net.input("data", {1, 16, 150, 150}).convolution("conv", 32, 3).softmax("prob").output();
    return {.model = {net.write(folder)}, .select = "conv"};
}

QString tipShownAt(QWidget& widget, QPointF point) {
    QHelpEvent event(QEvent::ToolTip, point.toPoint(), widget.mapToGlobal(point.toPoint()));
    QApplication::sendEvent(&widget, &event);
    return QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText();
}

} // namespace

class PicturesTest : public QObject {
    Q_OBJECT
private slots:
    void tilesOverlapOnBothSides() {
        Driver user;
        user.launch(tiledModel(user.folder()));
        const Graph& graph = user.session.graph();
        const Tiles in = Tiles::cutFrom(graph.stagesOf(stages::Split).front().input());
        const Tiles out = Tiles::joinedInto(graph.stagesOf(stages::StubConcat).front().output());
        QVERIFY(in.parts.size() > 1);
        for (const Tiles& tiles : {in, out}) {
            QCOMPARE(tiles.parts.size(), in.parts.size());
            QCOMPARE(tiles.overlaps.size(), in.parts.size() - 1);
            QCOMPARE(toString(tiles.widestOverlap), "H=2");
        }
    }

    void stridesStandBesideWhatIsRequired() {
        Driver user;
        user.launch(tiledModel(user.folder()));
        const StageRef tile = principalOf(stagesOf(SourceLayer{"conv"}, user.session.graph()));
        user.session.select(tile.output().id());
        const QString row =
            QString("\"H=%1\",304,\"multiple of 16\",\"%2").arg(tile.output().dim(Dim::H)).arg(qs(tile->name));
        QVERIFY2(user.table("layout").toCsv().contains(row), qPrintable(user.table("layout").toCsv()));

        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Right})
            user.press(key);
        const QString caption = user.window.panel("layout").findChildren<MemoryPicture*>().back()->caption();
        QVERIFY2(caption.contains("byte 306,"), qPrintable(caption));
    }

    void aTensorIsExportedWithEachSource() {
        Driver user;
        user.launch(test::sampleAt({}, "stem/pool"));
        const std::filesystem::path file = user.folder() / "pool.npz";
        const auto typist = test::acceptFileDialogs(user, file.c_str());
        user.clickButton(user.panel("tensor"), "Export");
        const NamedTensors tensors = readNpz(file);
        QCOMPARE(tensors.size(), 2U);
        QCOMPARE(tensors.at("reference").shape(), Shape({1, 32, 63, 63}));
        QCOMPARE(tensors.at("simulator").shape(), tensors.at("reference").shape());
    }

    void aLabelLosesWhatSaysLeast() {
        const QFontMetricsF metrics(pixelFont(11));
        const auto inRoomOf = [&](const QString& text, const QString& room) {
            return shortened(text, metrics, metrics.horizontalAdvance(room) + 1);
        };
        QCOMPARE(inRoomOf("2 Conv, 1 GroupConv, 4 Add", "2 Conv, 1 Group"), "2 Conv, …");
        QCOMPARE(inRoomOf("/blocks/blocks.0/attn/Softmax", "0/attn/Softmax"), "attn/Softmax");
        QVERIFY(inRoomOf("/blocks/LayerNormalization", "LayerNorm…").startsWith("LayerNor"));
        QCOMPARE(inRoomOf("/attn/Softmax", "/attn/Softmax"), "/attn/Softmax");
        const QString other = inRoomOf("conv1/WithoutBiases", "conv1/Without");
        QVERIFY2(other.startsWith("conv") && other.endsWith("ses"), qPrintable(other));
    }

    void theKeyboardWalksAChart() {
        Driver user;
        user.launch({MainWindow::sample().model});
        const Chart& lanes = *user.panel("shaves").findChild<Chart*>();
        std::vector<StageRef> running = user.session.graph().stages();
        std::erase_if(running, [](StageRef stage) { return stage.category() == StageCategory::Special; });
        for (const StageRef stage : running) {
            user.press(Qt::Key_Right);
            QCOMPARE(user.selectedStage(), stage);
            const auto& bars = lanes.content().bars;
            QCOMPARE(std::any_of(bars.begin(), bars.end(),
                                 [&](const auto& bar) { return bar.tiedTo && bar.item == Item(stage.id()); }),
                     static_cast<bool>(stage.host()));
        }
        const double scale = lanes.toScreen().m11();
        user.press(Qt::Key_Plus);
        QCOMPARE(lanes.toScreen().m11(), 2 * scale);
    }

    void packedWeightsAreReachedThroughTheInspector() {
        Driver user;
        user.launch(tiledModel(user.folder()));
        const StageRef tile = principalOf(stagesOf(SourceLayer{"conv"}, user.session.graph()));
        user.session.select(tile.id());
        user.followLink("inspector", "in 1");
        QCOMPARE(user.session.selection(), Item(tile.input(1).id()));
        user.followLink("inspector", "Values");
        QVERIFY(!user.window.panel("tensor").visibleRegion().isEmpty());
        QCOMPARE(user.window.panel("tensor").hint(), "");
    }

    void namesStayText_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("mark-up") << "<b>x</b>&lt;";
        QTest::newRow("formula") << "=cmd()";
        QTest::newRow("quotes") << "\"a'\\n\\";
        QTest::newRow("placeholders") << "%1%2%3";
        QTest::newRow("other scripts") << "層слойשכבה";
    }

    void namesStayText() {
        QFETCH(QString, name);
        Driver user;
        test::IrBuilder net;
        net.input("data", {1, 8, 4, 4}).softmax(name.toStdString()).softmax("last").output();
        user.launch({.model = {net.write(user.folder())}, .select = name.toStdString()});
        const QPointF node = user.view.toScreen(user.node(user.session.selection()).header().center());
        QVERIFY(tipShownAt(user.view, node).startsWith(name + '\n'));
        for (const char* id : {"shaves", "memory"}) {
            Chart& chart = *user.panel(id).findChildren<Chart*>().back();
            QVERIFY(tipShownAt(chart, chart.toScreen().map(chart.content().bars.front().area.center()))
                        .startsWith(name + '\n'));
        }
        const QString field = QString(name.startsWith('=') ? "\"'" : "\"") + QString(name).replace('"', "\"\"") + '"';
        QVERIFY(user.table("stages").toCsv().contains(field));
        QXmlStreamReader svg(renderDiagram(*user.view.diagram(), user.view.overlay(), "svg"));
        svg.readNextStartElement();
        // Each script is drawn as a run of its own.
        const QString drawn = svg.readElementText(QXmlStreamReader::IncludeChildElements);
        for (const QString& run :
             name.split(QRegularExpression(R"((?<=\p{Han})|(?<=\p{Cyrillic})(?=\p{Hebrew}))"), Qt::SkipEmptyParts))
            QVERIFY2(drawn.contains(run), qPrintable(drawn));
        QVERIFY(!svg.hasError());
    }
};

QTEST_MAIN(PicturesTest)
#include "pictures_test.moc"
