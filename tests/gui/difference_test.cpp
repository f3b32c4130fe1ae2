#include "driver.h"

#include "analysis/divergence.h"
#include "blob/writer.h"
#include "core/files.h"
#include "gui/diagram/pass_diff.h"
#include "gui/layout/layout_cache.h"
#include "gui/session/history.h"
#include "gui/window/diff_flags.h"
#include "gui/window/document.h"
#include "support/ir_builder.h"

#include <QClipboard>
#include <QCommandLineParser>

#include <QCheckBox>
#include <QToolBar>
#include <QToolButton>
#include <algorithm>
#include <random>
#include <set>

using namespace stagescope;
using namespace stagescope::gui;
using test::Driver;
using test::sampleAt;

namespace {

std::filesystem::path writeModel(const std::filesystem::path& folder, bool withPool) {
    test::IrBuilder net;
    auto value = net.input("data", {1, 8, 12, 12}).convolution("conv", 8, 3).relu("relu");
    (withPool ? value.maxPool("pool", 2, 2) : value).softmax("prob").output();
    std::filesystem::create_directories(folder);
    return net.write(folder);
}

void launchWithFlags(Driver& user, const Launch& launch, const QStringList& flags) {
    QCommandLineParser parser;
    addDiffFlags(parser);
    QVERIFY(parser.parse(QStringList("stagescope") + flags));
    user.window.opener().launch(launch);
    applyDiffFlags(parser, launch.model, user.window);
    user.settle();
}

std::set<StageId> idsIn(const Graph& graph, const Graph& butNotIn = {}) {
    std::set<StageId> ids;
    for (const StageRef stage : graph.stages())
        if (!butNotIn.stage(stage.id()))
            ids.insert(stage.id());
    return ids;
}

std::set<StageId> drawnStages(const Diagram& diagram, const std::function<bool(const Node&)>& counts) {
    std::set<StageId> ids;
    for (const Node& node : diagram.nodes)
        if (node.kind == Node::Kind::Stage && counts(node))
            ids.insert(std::get<StageId>(node.item));
    return ids;
}

const Mark& markIn(const GraphView& view, const Item& item) {
    return view.overlay().marks.at(view.diagram()->nodeOf(item) - view.diagram()->nodes.data());
}

} // namespace

class DifferenceTest : public QObject {
    Q_OBJECT
private slots:
    void anyTwoPassesAreInOnePicture() {
        const ModelOptions options = MainWindow::sample().model;
        Compilation compilation = compilationOf(openModel(options), options.compile);
        compilation.runAll();
        const Snapshots& snapshots = compilation.snapshots();
        LayoutCache layouts(std::chrono::seconds(60));
        std::mt19937 random(1);
        for (int round = 0; round < 25; ++round) {
            const int last = static_cast<int>(random() % snapshots.size());
            const int first = static_cast<int>(random() % (last + 1));
            const Graph& before = snapshots[first]->graph;
            const Graph& after = snapshots[last]->graph;
            const Diagram diagram = buildDiffDiagram(std::make_shared<PassDiff>(snapshots, first, last),
                                                     {.horizontal = round % 2 == 1, .allOpen = true}, layouts, {});
            QCOMPARE(drawnStages(diagram, [](const Node& node) { return node.gone; }), idsIn(before, after));
            QCOMPARE(drawnStages(diagram, [](const Node& node) { return node.added > 0; }), idsIn(after, before));
            QCOMPARE(drawnStages(diagram, [](const Node& node) { return !node.gone; }), idsIn(after));
            // Each layer that changed says why, and no other does.
            std::set<std::string> changed;
            std::set<std::string> explained;
            for (const Node& node : diagram.nodes) {
                if (node.kind == Node::Kind::Stage && node.touched())
                    changed.insert(node.layer);
                if (!node.notes.isEmpty() || (node.copy && node.added > 0))
                    explained.insert(node.layer);
            }
            QCOMPARE(explained, changed);
            for (const Edge& edge : diagram.edges)
                QVERIFY(edge.gone || after.data(edge.data));
        }
    }

    void aNewStageKeepsTheReasonThatItWasMadeFor() {
        Driver user;
        launchWithFlags(user, sampleAt(), {"--against", "hwPadding"});
        const auto events =
            History(user.session.snapshots()).between(user.session.passIndex("hwPadding"), user.session.pass());
        int added = 0;
        for (const History::Event& event : events)
            if (const StageRef stage = stageOf(event.item, user.session.graph());
                event.kind == ChangeKind::Added && stage) {
                QCOMPARE(user.session.snapshots()[event.pass]->pass, stage->created->pass);
                ++added;
            }
        QVERIFY(added > 0);
        QVERIFY(user.table("changes").toCsv().contains("\"hwTiling\""));
    }

    void theWindowDrawsAndCopiesADifference() {
        Driver user;
        user.launch(sampleAt("injectSw"));
        user.press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
        user.session.goTo(user.session.passIndex("allocateResources"));
        user.settle();
        const Item prob = user.item("prob");
        const QString values = QString("SHAVEs: 0 → %1").arg(stageOf(prob, user.session.graph())->shaves);
        QVERIFY2(user.node(prob).notes.join(' ').contains(values), qPrintable(user.node(prob).notes.join('|')));
        QVERIFY(user.view.tipAt(user.view.toScreen(user.node(prob).header().center())).contains(values));
        user.command("diff.copy");
        const QString text = QApplication::clipboard()->text();
        QVERIFY(text.startsWith("--- injectSw\n+++ allocateResources\n"));
        QVERIFY(text.contains("~ SoftMax prob\n    allocateResources: ") && text.contains(values));

        user.press(Qt::Key_F2);
        const StageRef firstChange = user.selectedStage();
        QVERIFY(user.node(firstChange.id()).touched());
        user.press(Qt::Key_F2);
        QVERIFY(user.selectedStage().index() > firstChange.index());
        user.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(user.view.diagram()->diff, nullptr);
    }

    void structureComesFirstWithOneRowForALayer() {
        Driver user;
        user.launch(sampleAt("processSpecialStages"));
        const auto events = History(user.session.snapshots()).between(user.session.pass() - 1, user.session.pass());
        QVERIFY(events.front().significance == Significance::Structure &&
                events.back().significance > Significance::Structure);
        QVERIFY(std::ranges::is_sorted(events, {}, &History::Event::significance));
        std::set<std::string> layers;
        for (const History::Event& event : events)
            layers.insert(event.layer);
        QVERIFY(layers.size() < events.size());
        QCOMPARE(user.table("changes").model()->rowCount(), std::ssize(layers));
    }

    void everyTensorThatCountsAsChangedHasSomethingToShow() {
        Driver user;
        user.launch(sampleAt());
        const History history(user.session.snapshots());
        const int layout = user.session.passIndex("adjustDataLayout");
        int changed = 0;
        for (const History::Event& event : history.between(layout - 1, layout))
            if (event.kind == ChangeKind::Changed && std::holds_alternative<DataId>(event.item) && ++changed > 0)
                QVERIFY2(!history.differences(event.item, layout - 1, layout).isEmpty(), qPrintable(event.name));
        QVERIFY(changed > 0 && changed < user.session.snapshots()[layout]->changes.dataCount(ChangeKind::Changed));
    }

    void addressesAreHiddenUntilTheyAreAskedFor() {
        Driver user;
        user.launch(sampleAt("allocateResources"));
        const auto boxes = user.panel("changes").findChildren<QCheckBox*>();
        boxes.front()->click();
        user.settle();
        QVERIFY(user.table("changes").toCsv().contains("SHAVEs: 0") &&
                !user.table("changes").toCsv().contains("place: "));
        boxes.back()->click();
        user.settle();
        QVERIFY(user.table("changes").toCsv().contains("place: "));
    }

    void beforeDiffAndAfterAreOnTheToolBar() {
        Driver user;
        user.launch(sampleAt("hwTiling", "stem/pool"));
        const auto click = [&](const QString& text) {
            for (QToolButton* button : user.window.findChild<QToolBar*>()->findChildren<QToolButton*>())
                if (button->text() == text)
                    QTest::mouseClick(button, Qt::LeftButton);
            user.settle();
            return user.view.diagram();
        };
        QCOMPARE(click("Before")->snapshot, user.session.snapshots()[user.session.pass() - 1]);
        QCOMPARE(user.session.snapshot()->pass, "hwTiling");
        QVERIFY(click("Diff")->diff != nullptr);
        QCOMPARE(click("After")->snapshot, user.session.snapshot());
        QVERIFY(user.view.diagram()->diff == nullptr);
    }

    void aLaterPassCanBeTheBase() {
        Driver user;
        launchWithFlags(user, sampleAt("hwPadding", "stem/conv"), {"--against", "hwTiling"});
        QCOMPARE(user.session.snapshot()->pass, "hwPadding");
        QCOMPARE(user.view.diagram()->snapshot->pass, "hwTiling");
        QVERIFY(user.node(user.session.selection()).gone);

        user.window.workspace().diff.setBase("noSuchPass");
        QVERIFY(user.window.problem().contains("noSuchPass"));
    }

    void otherOptionsPartAtTheirPass() {
        Driver user;
        launchWithFlags(user, sampleAt(), {"--other", "--shaves 2 --cmx-slices 2"});
        Beside& beside = user.window.workspace().beside;
        QCOMPARE(beside.options()->compile.shaves, 2);
        QCOMPARE(beside.labelOf(false), "overflow.xml --shaves 2 --cmx-slices 2");
        QVERIFY2(user.text("beside").contains("hwTiling"), qPrintable(user.text("beside")));
        QVERIFY(user.table("beside").model()->rowCount() > 0);

        user.followLink("beside", "Show where they part");
        QCOMPARE(user.session.snapshot()->pass, "hwTiling");
        QCOMPARE(beside.session().snapshot()->pass, "hwTiling");
        QVERIFY(beside.isSelected(*beside.difference()->first()));
        user.command("passes.previous");
        QCOMPARE(beside.session().snapshot()->pass, user.session.snapshot()->pass);
        QCOMPARE(user.table("beside").model()->rowCount(), 0);

        user.command("beside.swap");
        QCOMPARE(user.session.options().compile.shaves, 2);
        QCOMPARE(beside.options()->compile.shaves, CompileOptions().shaves);
        user.command("beside.close");
        QVERIFY(!beside.options() && user.window.graph().secondView() == nullptr);
    }

    void selectionAndViewAreLinked() {
        Driver user;
        const auto second = writeModel(user.folder() / "new", true);
        launchWithFlags(user, {{writeModel(user.folder() / "old", false)}, "initial"}, {"--beside", second.c_str()});
        const Session& other = user.window.workspace().beside.session();
        GraphView& otherView = *user.window.graph().secondView();
        QCOMPARE(markIn(otherView, itemNamed("pool", other.graph())).tag, "only here");
        QCOMPARE(user.mark(user.item("prob")).tag, "differs");
        QCOMPARE(user.mark(user.item("conv")).tag, "");

        user.click(user.node(user.item("prob")).header().center());
        QCOMPARE(stageOf(other.selection(), other.graph())->name, "prob");
        const auto heightOf = [](const GraphView& view, const Item& item) {
            return qRound(view.toScreen(view.diagram()->placeOf(item)->topLeft()).y());
        };
        QCOMPARE(heightOf(otherView, other.selection()), heightOf(user.view, user.session.selection()));
        emit otherView.selectionRequested(itemNamed("relu", other.graph()));
        QCOMPARE(user.selectedStage()->name, "relu");
        otherView.zoomBy(0.5 / otherView.zoom());
        QCOMPARE(user.view.zoom(), 0.5);

        user.command("beside.swap");
        QCOMPARE(user.window.windowTitle(), "new/model.xml[*]");
    }

    void aBlobStandsBesideItsCompilation() {
        Driver user;
        Launch launch{{writeModel(user.folder(), true)}, {}, "prob"};
        launch.model.means[""] = {1};
        user.launch(launch);
        const std::filesystem::path blob = user.folder() / "same.blob";
        writeFile(blob, writeBlob(user.session.graph()));
        launchWithFlags(user, launch, {"--beside", blob.c_str()});
        const Beside& beside = user.window.workspace().beside;
        QCOMPARE(user.window.problem(), "");
        QVERIFY(!beside.divergence()->parting);
        QCOMPARE(stageOf(beside.session().selection(), beside.session().graph()).typeName(), "SoftMax");
    }

    void aProjectKeepsTheSecondCompilation() {
        Driver user;
        launchWithFlags(user, {{writeModel(user.folder(), true)}}, {"--other", "--no-hw"});
        const std::filesystem::path project = user.folder() / "both.stagescope";
        user.window.document().saveTo(project);
        user.settle();
        const Beside& beside = user.window.workspace().beside;
        user.launch(sampleAt());
        QVERIFY(!beside.isOpen());
        user.window.opener().openFile(project.c_str());
        user.settle();
        QVERIFY(beside.isOpen() && !beside.options()->compile.hardware && !user.window.document().modified());
        user.command("beside.close");
        QVERIFY(user.window.document().modified());
    }

    void aBadSecondFileChangesNothing() {
        Driver user;
        launchWithFlags(user, sampleAt(), {"--beside", (user.folder() / "absent.xml").c_str()});
        QVERIFY2(user.window.problem().contains("absent.xml"), qPrintable(user.window.problem()));
        QVERIFY(user.session.finished() && user.window.graph().secondView() == nullptr);
        QVERIFY_THROWS_EXCEPTION(InputError, launchWithFlags(user, sampleAt(), {"--other", "--no-such-flag"}));
    }
};

QTEST_MAIN(DifferenceTest)
#include "difference_test.moc"
