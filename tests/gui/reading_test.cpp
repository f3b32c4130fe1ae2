// What the graph says of the hardware, and that a network of any size can be read.

#include "blob/writer.h"
#include "core/files.h"
#include "driver.h"
#include "gui/diagram/blocks.h"
#include "gui/session/names.h"
#include "gui/session/wording.h"
#include "gui/view/breadcrumb.h"
#include "gui/view/diagram_painter.h"
#include "gui/view/minimap.h"
#include "gui/window/drawer.h"
#include "stages/hardware.h"
#include "support/ir_builder.h"
#include "support/paths.h"

#include <QToolButton>

using namespace stagescope;
using namespace stagescope::gui;
using test::Driver;
using test::sampleAt;

namespace {

/// Twenty residual blocks of three layers. `nameOf` gets the numbers of the block and of the layer in it.
std::filesystem::path writeDeepModel(const std::filesystem::path& folder,
                                     const std::function<std::string(int, int)>& nameOf) {
    test::IrBuilder net;
    auto value = net.input("data", {1, 8, 6, 6});
    for (int block = 0; block < 20; ++block)
        value =
            value.convolution(nameOf(block, 0), 8, 1).convolution(nameOf(block, 1), 8, 1).add(nameOf(block, 2), value);
    value.softmax("prob").output();
    return net.write(folder);
}

std::string pathName(int block, int layer) {
    return "res" + std::to_string(block / 5) + '_' + std::to_string(block % 5) + "/layer" + std::to_string(layer);
}

QStringList blocksIn(const Diagram& diagram) {
    QStringList names;
    for (const int index : diagram.flow)
        if (diagram.nodes[index].kind == Node::Kind::Block)
            names << diagram.nodes[index].title;
    return names;
}

std::multiset<QString> hardwareTitlesIn(const Diagram& diagram) {
    std::multiset<QString> titles;
    for (const Node& node : diagram.nodes)
        if (node.kind == Node::Kind::Stage && node.engine == StageCategory::Hardware)
            titles.insert(node.title);
    return titles;
}

} // namespace

class ReadingTest : public QObject {
    Q_OBJECT

private slots:
    void aNodeSaysWhatItDoesAndWhatItGets() {
        Driver user;
        user.launch(sampleAt());
        const Node& stem = user.node(SourceLayer{"stem/conv"});
        QCOMPARE(stem.name + ": " + stem.title + ", " + stem.count, "stem/conv: Conv 3×3 + ReLU, 3 tiles");
        QVERIFY(stem.chips.empty());
        QCOMPARE(user.node(user.item("stem/pool")).title, "MaxPool 3×3 /2");
        const StageRef softmax = principalOf(stagesOf(SourceLayer{"prob"}, user.session.graph()));
        QVERIFY(softmax->shaves > 0);
        QCOMPARE(user.node(softmax.id()).shaves, softmax->shaves);
        QVERIFY(user.mark(softmax.id()).time.startsWith("≈"));
    }

    void theStagesOfABlobAreDrawnTheSameWay() {
        Driver user;
        user.launch(sampleAt());
        user.command("view.fold");
        user.command("view.openAll");
        const auto compiled = hardwareTitlesIn(*user.view.diagram());
        writeFile(user.folder() / "sample.blob", writeBlob(user.session.graph()));
        user.drop(user.folder() / "sample.blob");
        QCOMPARE(hardwareTitlesIn(*user.view.diagram()), compiled);
    }

    void anEdgeSaysWhereAndHowItsTensorLies() {
        Driver user;
        user.launch(sampleAt());
        const auto edgeFrom = [&](const Item& item) {
            return *std::ranges::find(user.view.diagram()->edges, &user.node(item) - user.view.diagram()->nodes.data(),
                                      &Edge::tail);
        };
        const Edge stem = edgeFrom(SourceLayer{"stem/conv"});
        const Edge block = edgeFrom(user.item("block2/conv"));
        QCOMPARE(stem.label, "1×32×128×128");
        QCOMPARE(block.label, "CMX 1×16×63×63(64)");
        QVERIFY(!stem.inCmx && block.inCmx && stem.width > block.width && !block.reordered);
    }

    void dimsAreWrittenInTheirOrder() {
        Driver user;
        test::IrBuilder net;
        net.input("data", {1, 3, 12, 10}).convolution("conv", 8, 3).output();
        Launch launch{{net.write(user.folder())}};
        launch.model.compile.hardware = false;
        user.launch(launch);
        user.command("view.openAll");
        QStringList standingOut;
        for (const Edge& edge : user.view.diagram()->edges)
            if (edge.reordered && edge.order == "NHWC")
                standingOut << edge.label;
        QCOMPARE(standingOut, QStringList("1×12×10×3"));
        QCOMPARE(Wording::tensor(DataDesc::fromShape(Precision::FP16, {1, 3, 12, 10}).withOrder(DimsOrder::NHWC)),
                 "1×12×10×3 NHWC");
    }

    void aCopySaysWhatItMovesAndWhy() {
        Driver user;
        user.launch(sampleAt());
        QVERIFY(user.node(SourceLayer{"stem/conv"}).copies.startsWith("3× Copy CMX → DDR, 1"));
        const StageRef copy = user.node(SourceLayer{"stem/conv"}).copy;
        user.session.select(copy.id());
        user.settle();
        QVERIFY2(user.node(copy.id()).title.startsWith("CMX → DDR, "), qPrintable(user.node(copy.id()).title));
        QCOMPARE(user.node(copy.id()).copy, copy);
    }

    void namesAreRelativeToTheirLayer() {
        QCOMPARE(relativeName("a/conv@soh=03/11"), "tile 3/11");
        QCOMPARE(relativeName("a/conv@soh=03/11@soc=1/2@remove-junk"), "tile 3/11, 1/2 remove-junk");
        QCOMPARE(relativeName("a/conv@input=1@copy"), "input=1 copy");
        QCOMPARE(relativeName("a=1/2"), "a=1/2");
        QVERIFY(namesTile("a@batch=2/4") && !namesTile("a=1/2") && !namesTile("a@input=1@b/c"));
    }

    void notesBreakpointsAndCutsLeaveAMark() {
        Driver user;
        Launch launch = sampleAt({}, "stem/pool");
        launch.model.outputs = {"block1/concat"};
        user.launch(launch);
        user.command("passes.breakpoint");
        user.window.workspace().annotations.setNote({NoteSubject::Kind::Layer, "block1/side"}, "<b>too small");
        user.settle();
        QCOMPARE(user.mark(user.item("stem/pool")).signs, "●");
        QCOMPARE(user.mark(SourceLayer{"block1/side"}).signs, "✎");
        QCOMPARE(user.mark(SourceLayer{"block1/side"}).signTips, QStringList("✎ <b>too small"));
        QCOMPARE(user.mark(SourceLayer{"block1/concat"}).signs, "✂");
        QCOMPARE(user.mark(SourceLayer{"stem/conv"}).signs, "");
    }

    void tilesFoldIntoOneLaneAndTheMapPicksAnother() {
        Driver user;
        user.launch(sampleAt());
        user.click(user.node(SourceLayer{"stem/conv"}).toggle().center());
        const auto tile = [&] {
            const auto& nodes = user.view.diagram()->nodes;
            const auto isTile = [](const Node& node) { return node.framed && node.engine == StageCategory::Hardware; };
            return std::ranges::count_if(nodes, isTile) == 1 ? *std::ranges::find_if(nodes, isTile) : Node();
        };
        QCOMPARE(tile().name + ' ' + tile().count, "tile 1/3 ×3");
        user.click(tile().box.topLeft() + tile().chips.at(2).box.center());
        QCOMPARE(tile().name, "tile 3/3");
        QCOMPARE(user.session.selection(), tile().item);
    }

    void layersFoldByNameAndTheBreadcrumbLeadsBack() {
        Driver user;
        user.launch({{writeDeepModel(user.folder(), pathName)}});
        const QStringList blocks = blocksIn(*user.view.diagram());
        QCOMPARE(blocks.size(), 20);
        QCOMPARE(blocks[6], "res1_1");
        QVERIFY(user.view.zoom() >= kReadableZoom && user.view.visibleArea().contains(user.view.diagram()->bounds));
        QStringList labels;
        for (const Minimap::Label& label : user.window.findChild<Minimap*>()->labels())
            labels << label.text;
        QVERIFY2(labels.join(',').contains("res0 ×5,res1 ×5,res2 ×5,res3 ×5"), qPrintable(labels.join(',')));

        user.session.select(user.item("res1_1/layer1"));
        user.settle();
        QCOMPARE(user.node(user.session.selection()).name, "res1_1/layer1");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        const auto crumbs = user.window.findChild<Breadcrumb*>()->findChildren<QToolButton*>();
        QCOMPARE(crumbs.at(1)->text() + crumbs.at(2)->text(), "› res1 ×5› res1_1");
        crumbs[1]->click();
        user.settle();
        QCOMPARE(blocksIn(*user.view.diagram()).mid(4, 3), QStringList({"res0_4", "res1 ×5", "res2_0"}));
        QVERIFY(user.text("inspector").contains("res1_4/layer0"));
        user.window.showPanel("graph");
        user.press(Qt::Key_Return);
        QVERIFY(blocksIn(*user.view.diagram()).contains("res1_0"));
    }

    void aDoubleClickFromAfarGoesIntoABlock() {
        Driver user;
        user.launch({{writeDeepModel(user.folder(), pathName)}});
        user.view.zoomBy(0.5);
        const Item layer = SourceLayer{"res2_1/layer0"};
        QTest::mouseDClick(&user.view, Qt::LeftButton, {}, user.view.toScreen(user.node(layer).box.center()).toPoint());
        user.settle();
        QCOMPARE(user.node(layer).name, "res2_1/layer0");
        QVERIFY(user.view.zoom() == 1 && user.view.visibleArea().contains(user.node(layer).box));
    }

    void layersThatHaveOnlyNumbersFoldByWhatRepeats() {
        Driver user;
        user.launch({{writeDeepModel(user.folder(),
                                     [](int block, int layer) { return std::to_string(100 + 7 * block + layer); })}});
        const QStringList blocks = blocksIn(*user.view.diagram());
        QCOMPARE(blocks.size(), 20);
        QCOMPARE(blocks.back(), "Convolution block 20/20");
        user.command("passes.first");
        QCOMPARE(blocksIn(*user.view.diagram()), blocks);
    }

    void wrappedChainsKeepTheirNodesApartAndTheirEdgesAttached() {
        Driver user;
        user.launch({{writeDeepModel(user.folder(), pathName)}});
        user.command("view.openAll");
        for (int direction = 0; direction < 2; ++direction, user.command("view.horizontal")) {
            const Diagram& diagram = *user.view.diagram();
            const double shape = diagram.bounds.width() / diagram.bounds.height();
            QVERIFY2(shape > 1 && shape < 3.5, qPrintable(QString::number(shape)));
            for (const int node : diagram.flow)
                for (const int other : diagram.flow)
                    QVERIFY(node == other || !diagram.nodes[node].box.intersects(diagram.nodes[other].box));
            for (const Edge& edge : diagram.edges) {
                QVERIFY(diagram.nodes[edge.tail].box.adjusted(-3, -3, 3, 3).contains(edge.path.elementAt(0)));
                QVERIFY(diagram.nodes[edge.head].box.adjusted(-3, -3, 3, 3).contains(edge.path.currentPosition()));
            }
        }
    }

    void realNetworksShowNamedBlocks_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("block");
        QTest::newRow("detector") << "models/person-detection-retail-0013/model.xml"
                                  << "bottleneck3_7";
        QTest::newRow("yolo") << "topologies/yolov3.xml"
                              << "Conv_1 … Conv_3";
        QTest::newRow("bert") << "topologies/bert-small-squad-0001.xml"
                              << "Attention block 12/12";
    }

    void realNetworksShowNamedBlocks() {
        QFETCH(QString, file);
        QFETCH(QString, block);
        const std::filesystem::path model = test::sharedDir() / "corpus" / file.toStdString();
        if (!exists(model))
            QSKIP("../shared is absent");
        Driver user(false);
        user.window.resize(1920, 1080);
        user.launch({{model}, "initial"});
        user.command("view.fit");
        const QString blocks = blocksIn(*user.view.diagram()).join(", ");
        QVERIFY2(blocks.contains(block), qPrintable(blocks));
        QVERIFY2(user.view.zoom() >= kReadableZoom, qPrintable(QString::number(user.view.zoom())));
    }

    void theGraphHasMostOfASmallWindowAndNothingCoversIt() {
        Driver user;
        user.window.resize(1366, 768);
        user.launch(MainWindow::sample());
        QCOMPARE(user.window.size(), QSize(1366, 768));
        const auto share = [&] { return user.view.width() * user.view.height() / (1366.0 * 768); };
        QVERIFY2(share() >= 0.55, qPrintable(QString::number(share())));
        QCOMPARE(user.view.findChildren<QWidget*>().size(), 0);

        const int full = user.view.height();
        user.panel("stages");
        const int taken = full - user.view.height();
        user.session.select({});
        QVERIFY(!user.panel("layout").hint().isEmpty());
        QVERIFY(2 * (full - user.view.height()) < taken);
        user.press(Qt::Key_J, Qt::ControlModifier);
        QCOMPARE(user.view.height(), full);
    }

    void aWindowThatGrowsSharesOutTheRoom() {
        Driver user;
        user.window.resize(900, 600);
        user.launch(MainWindow::sample());
        const Panel& stages = user.panel("stages");
        user.session.select(SourceLayer{"block2/conv"});
        user.settle();
        user.view.pin(user.node(user.session.selection()).box.center(), user.view.rect().center(), 1);
        const int low = stages.height();
        user.window.resize(900, 1000);
        user.settle();
        QVERIFY(stages.height() > low);
        const QRectF bounds = user.view.diagram()->bounds;
        const QRectF seen = user.view.visibleArea();
        QVERIFY(seen.contains(user.node(user.session.selection()).box));
        // No room is left empty below the graph while its top is cut off.
        QVERIFY(seen.top() <= bounds.top() || seen.bottom() <= bounds.bottom() + 30);
    }

    void passesThatDidNothingAreFoldedUnderTheirPhase() {
        Driver user;
        user.launch(sampleAt());
        QVERIFY(user.rowOfPass("hwTiling") >= 0 && user.rowOfPass("gemmTranspose") < 0);
        user.clickRow("passes", user.rowOfPass("Tiling"));
        user.clickRow("passes", user.rowOfPass("gemmTranspose"));
        QCOMPARE(user.session.snapshot()->pass, "gemmTranspose");
    }

    void theInspectorLeadsWithParametersAndPorts() {
        Driver user;
        user.launch(sampleAt());
        user.session.select(principalOf(stagesOf(SourceLayer{"stem/conv"}, user.session.graph())).id());
        const QString text = user.text("inspector");
        QVERIFY2(text.startsWith("stem/conv · tile 1/3"), qPrintable(text));
        const QStringList order{"PARAMETERS", "Conv 3×3 + ReLU", "PORTS", "CMX", "4×4×9×8 NCHW", "MADE BY", "HISTORY"};
        for (qsizetype part = 1; part < order.size(); ++part)
            QVERIFY2(text.indexOf(order[part - 1]) >= 0 && text.indexOf(order[part - 1]) < text.indexOf(order[part]),
                     qPrintable(order[part]));
    }
};

QTEST_MAIN(ReadingTest)
#include "reading_test.moc"
