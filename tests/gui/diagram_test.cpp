#include "graph/rewriter.h"
#include "gui/diagram/diagram_builder.h"
#include "gui/diagram/folding.h"
#include "gui/layout/layout_cache.h"
#include "gui/plots/coverage.h"
#include "gui/session/history.h"
#include "gui/session/query.h"
#include "gui/session/worker.h"
#include "gui/view/hairlines.h"
#include "stages/movement.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>

#include <algorithm>
#include <numeric>
#include <random>
#include <set>
#include <utility>

using namespace stagescope;
using namespace stagescope::gui;
using namespace std::chrono_literals;

namespace {

const DataDesc kDesc = DataDesc::fromShape(Precision::FP16, {1, 8, 4, 4});

DataRef addStage(Rewriter& edit, const std::string& layer, const std::string& name,
                 const std::vector<DataRef>& inputs) {
    edit.because(msg("for the test"), {}, {{layer}});
    return edit.addStage(stages::Copy, name, inputs, {edit.addData(name, kDesc)}).output();
}

std::shared_ptr<const Snapshot> finish(Rewriter& edit) {
    auto [graph, changes] = edit.finish();
    return std::make_shared<Snapshot>(Snapshot{.graph = graph, .changes = changes});
}

/// Stages of a few layers, wired at random, so that most layers lie both before and after others.
std::shared_ptr<const Snapshot> tangle(unsigned seed) {
    std::mt19937 random(seed);
    Rewriter edit;
    std::vector<DataRef> tensors{edit.addData("input", kDesc, DataUsage::Input)};
    for (int index = 0; index < 30; ++index)
        tensors.push_back(addStage(edit, "layer" + std::to_string(random() % 5), "stage" + std::to_string(index),
                                   {tensors[random() % tensors.size()], tensors[random() % tensors.size()]}));
    return finish(edit);
}

bool hasCycle(const std::vector<Fold>& folds) {
    std::set<StageRef> done;
    for (std::size_t before = SIZE_MAX; std::exchange(before, done.size()) != done.size();)
        for (const Fold& fold : folds) {
            std::set<StageRef> known = done;
            known.insert(fold.stages.begin(), fold.stages.end());
            if (std::all_of(fold.stages.begin(), fold.stages.end(), [&](StageRef stage) {
                    const auto needed = stage.predecessors();
                    return std::includes(known.begin(), known.end(), needed.begin(), needed.end());
                }))
                done = known;
        }
    return std::ssize(done) != folds.front().stages.front().graph().stageCount();
}

/// The first thing that is wrong with how the diagram is placed.
QString flawOf(const Diagram& diagram) {
    for (const Node& node : diagram.nodes)
        for (const Node& other : diagram.nodes) {
            const bool holds = node.kind == Node::Kind::Frame && other.kind == Node::Kind::Stage &&
                               std::count(node.stages.begin(), node.stages.end(), other.stages.front()) > 0;
            if (holds ? !node.box.contains(other.box) : &node < &other && node.box.intersects(other.box))
                return "misplaced: " + node.name + ", " + other.name;
        }
    for (const Edge& edge : diagram.edges) {
        const auto touches = [&](int node, QPointF end) {
            return diagram.nodes[node].box.adjusted(-3, -3, 3, 3).contains(end);
        };
        if (!touches(edge.tail, edge.path.elementAt(0)) || !touches(edge.head, edge.path.currentPosition()))
            return "loose edge from " + diagram.nodes[edge.tail].name;
    }
    return {};
}

/// Every box of a row feeds many of the next, which takes Graphviz minutes.
LayoutProblem hardProblem() {
    std::mt19937 random(1);
    LayoutProblem problem{30, 30, std::vector<LayoutProblem::Box>(2000, {50, 20})};
    for (int head = 100; head < 2000; ++head)
        for (int arrow = 0; arrow < 4; ++arrow)
            problem.arrows.push_back({static_cast<int>(random() % (head / 100 * 100)), head});
    return problem;
}

} // namespace

class DiagramTest : public QObject {
    Q_OBJECT
private slots:
    void aLayerIsCutOnlyWhereItSurroundsAnother() {
        Rewriter edit;
        const DataRef a1 = addStage(edit, "a", "a1", {edit.addData("input", kDesc, DataUsage::Input)});
        const DataRef a2 = addStage(edit, "a", "a2", {a1});
        addStage(edit, "a", "a3", {a2, addStage(edit, "b", "b1", {a2})});
        const auto snapshot = finish(edit);
        QStringList folds;
        for (const Fold& fold : foldByLayer(snapshot->graph))
            folds << QString::fromStdString(fold.layer) + QString::number(fold.stages.size());
        QCOMPARE(folds, QStringList({"a2", "a1", "b1"}));
    }

    void foldedGraphsHaveNoCycle() {
        for (unsigned seed = 0; seed < 50; ++seed) {
            const auto snapshot = tangle(seed);
            const std::vector<Fold> folds = foldByLayer(snapshot->graph);
            QVERIFY(folds.size() < 30);
            QVERIFY(!hasCycle(folds));
        }
    }

    void nodesKeepApartAndEdgesReachThem() {
        for (unsigned seed = 0; seed < 16; ++seed) {
            const bool plain = (seed & 4U) != 0;
            LayoutCache layouts(plain ? 0s : 60s);
            const DiagramStyle style{.horizontal = (seed & 1U) != 0, .allOpen = (seed & 2U) != 0};
            const Diagram diagram = buildDiagram(tangle(seed), nullptr, style, layouts, {});
            QCOMPARE(diagram.plain, plain);
            QCOMPARE(flawOf(diagram), "");
            for (const StageRef stage : diagram.snapshot->graph.stages())
                QVERIFY(diagram.nodeOf(stage.id()) != nullptr);
        }
    }

    void renamingAStageLaysOutNothingAgain() {
        LayoutCache layouts(60s);
        const auto before = tangle(1);
        const Diagram first = buildDiagram(before, nullptr, {.allOpen = true}, layouts, {});
        const int misses = layouts.misses();
        Rewriter edit(before->graph);
        edit.rename(edit.graph().stage(StageId{7}), "a much longer name than it had");
        const Diagram second = buildDiagram(finish(edit), before.get(), {.allOpen = true}, layouts, {});
        QCOMPARE(layouts.misses(), misses);
        QCOMPARE(second.placeOf(StageId{7}), first.placeOf(StageId{7}));
        QCOMPARE(second.nodeOf(StageId{7})->changed, 1);
        QCOMPARE(second.nodeOf(StageId{8})->changed, 0);
    }

    void repeatedBlocksAreLaidOutOnce() {
        constexpr int kBlocks = 2000;
        LayoutProblem problem{30, 30, std::vector<LayoutProblem::Box>(3 * kBlocks + 1, {100, 20})};
        for (int top = 0; top < 3 * kBlocks; top += 3)
            for (const auto& [tail, head] : {std::pair(0, 1), {0, 3}, {1, 2}, {2, 3}})
                problem.arrows.push_back({top + tail, top + head});
        LayoutCache layouts(60s);
        const Layout layout = layouts.layOut(problem, {});
        QVERIFY(!layout.plain);
        // The first, the last, and all between them.
        QCOMPARE(layouts.misses(), 3);
        QVERIFY2(layout.size.width() < 500, "the blocks drift sideways");
        for (const auto arrow : problem.arrows)
            QVERIFY(layout.centres[arrow.head].y() >= layout.centres[arrow.tail].y() + 49);
    }

    void aLongArrowPassesBesideTheSections() {
        constexpr int kLast = 99;
        LayoutProblem problem{30, 30, std::vector<LayoutProblem::Box>(kLast + 1, {100, 20}), {{0, kLast}}};
        for (int box = 0; box < kLast; ++box)
            problem.arrows.push_back({box, box + 1});
        LayoutCache layouts(60s);
        const Layout layout = layouts.layOut(problem, {});
        const QPolygonF& bypass = layout.routes.front();
        QCOMPARE(bypass.front().y(), layout.centres.front().y() + 10);
        QCOMPARE(bypass.back().y(), layout.centres.back().y() - 10);
        QVERIFY(bypass.boundingRect().left() >= 0 && bypass.boundingRect().left() < layout.centres[50].x() - 50);
        QCOMPARE(layouts.misses(), 1);
    }

    void aSlowLayoutIsAbandoned() {
        DotProcess dot;
        LayoutCache layouts(50ms);
        QVERIFY(layouts.layOut(hardProblem(), dot, {}).plain);
        // The helper was ended, and a new one serves the next request.
        QVERIFY(dot.layOut({30, 30, {{50, 20}, {50, 20}}, {{0, 1}}}, 60s, {}));
        int polls = 0;
        QVERIFY_THROWS_EXCEPTION(Cancelled, dot.layOut(hardProblem(), 600s, {[&] { return ++polls > 3; }}));
    }

    void theSelectionFollowsAReplacedStage() {
        Rewriter first({}, "first");
        const StageId original =
            addStage(first, "a", "whole", {first.addData("in", kDesc, DataUsage::Input)})->producer;
        Snapshots snapshots{finish(first)};
        Rewriter second(snapshots[0]->graph, "second");
        const StageRef old = second.graph().stage(original);
        const DataRef input = old.input();
        const DataRef output = old.output();
        addStage(second, "a", "bystander", {input});
        second.because(msg("it was too large"), {old});
        second.remove(old);
        const StageId heir = stages::addCopy(second, "part", input, output).id();
        snapshots.push_back(finish(second));

        QCOMPARE(follow(original, snapshots, 0, 1), Item(heir));
        QCOMPARE(follow(heir, snapshots, 1, 0), Item(original));
        QVERIFY(History(snapshots).of(heir, -1).empty());
        const auto events = History(snapshots).of(heir, 1);
        QCOMPARE(events.size(), 2U);
        QCOMPARE(events[0].name, "whole");
        QCOMPARE(events[1].reason.text(), "it was too large");
    }

    void searches_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("count");
        QTest::newRow("any case") << "STAGE2" << 11;
        QTest::newRow("expression") << "/^stage2$/" << 1;
        QTest::newRow("properties") << "type:copy loc:DDR order:nchw shaves:0" << 30;
        QTest::newRow("whole values") << "order:CHW" << 0;
        QTest::newRow("negation") << "stage2 -name:/[0-4]$/" << 5;
        QTest::newRow("other memory") << "loc:CMX" << 0;
        QTest::newRow("text is not an expression") << "stage." << 0;
        QTest::newRow("broken expression") << "-/(/" << 0;
    }

    void searches() {
        QFETCH(QString, text);
        QFETCH(int, count);
        QCOMPARE(std::ssize(Query(text).find(tangle(1)->graph)), count);
    }

    void aShapeLeadsToTheStageThatWaitsForIt() {
        Rewriter edit;
        const DataRef input = edit.addData("input", kDesc, DataUsage::Input);
        const DataRef sizes = addStage(edit, "sizer", "sizer", {input});
        const DataRef values = addStage(edit, "filter", "filter", {input});
        addStage(edit, "reader", "reader", {values});
        edit.setShapeEdge(values, ShapeEdge{sizes.id()});
        const DataId holder = sizes.id();
        LayoutCache layouts;
        const Diagram diagram = buildDiagram(finish(edit), nullptr, {}, layouts, {});
        QCOMPARE(std::ranges::count(diagram.edges, true, &Edge::isShape), 1);
        const Edge& edge = *std::ranges::find(diagram.edges, holder, &Edge::data);
        QVERIFY(edge.isShape);
        QCOMPARE(diagram.nodes[edge.tail].layer + " " + diagram.nodes[edge.head].layer, "sizer filter");
        QVERIFY(std::ranges::any_of(diagram.edges, [](const Edge& other) { return other.label.startsWith("≤"); }));
    }

    void aHairlineFollowsItsCurveThroughTheView() {
        QPainterPath curve({-90'000, -400});
        curve.cubicTo({-90'000, 300}, {150, -200}, {150, 190});
        const auto draw = [](const std::function<void(QPainter&)>& strokes) {
            QImage image(200, 200, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            strokes(painter);
            return image;
        };
        const QImage hair = draw([&](QPainter& painter) {
            Hairlines(painter, {0, 0, 200, 200}, 1).drawPath(curve, Qt::black);
        });
        const QImage wide = draw([&](QPainter& painter) { painter.strokePath(curve, QPen(Qt::black, 5)); });
        for (int x = 0; x < 150; ++x) {
            int inked = 0;
            for (int y = 0; y < hair.height(); ++y)
                if (hair.pixelColor(x, y) == Qt::black) {
                    ++inked;
                    QCOMPARE(wide.pixelColor(x, y), Qt::black);
                }
            QVERIFY(inked > 0);
        }
    }

    void overlappingBuffersCountOnce() {
        constexpr unsigned kBytes = 37;
        std::vector<double> ends(kBytes + 1);
        std::iota(ends.begin(), ends.end(), 0);
        Coverage coverage(ends);
        std::vector<int> users(kBytes);
        std::vector<std::pair<unsigned, unsigned>> alive;
        std::mt19937 random(1);
        for (int step = 0; step < 500; ++step) {
            const bool adds = alive.empty() || (alive.size() < 6 && random() % 2 == 0);
            if (adds) {
                const unsigned start = random() % kBytes;
                alive.emplace_back(start, std::min<unsigned>(kBytes, start + random() % 15));
            }
            const auto [start, end] = adds ? alive.back() : alive.front();
            adds ? coverage.add(start, end) : coverage.remove(start, end);
            for (unsigned byte = start; byte < end; ++byte)
                users[byte] += adds ? 1 : -1;
            if (!adds)
                alive.erase(alive.begin());
            QCOMPARE(coverage.length(), static_cast<double>(kBytes - std::ranges::count(users, 0)));
        }
    }

    void aWorkerThatGoesWhileBusySaysSo() {
        Activity activity;
        bool shownAsBusy = false;
        connect(&activity, &Activity::changed, [&] { shownAsBusy = activity.busy(); });
        {
            Worker worker(activity);
            worker.run("unwanted", [](const Progress&) { return [] {}; });
            QVERIFY(shownAsBusy);
        }
        QVERIFY(!shownAsBusy);
    }

    void aNewerJobEvictsAnOlderOne() {
        Activity activity;
        Worker worker(activity);
        QSignalSpy failures(&activity, &Activity::failed);
        QSemaphore started;
        QStringList delivered;
        worker.run("endless", [&](const Progress& progress) {
            for (started.release(); !progress.cancelled();)
                QThread::msleep(1);
            return [&] { delivered << "endless"; };
        });
        started.acquire();
        worker.run("quick", [&](const Progress&) { return [&] { delivered << "quick"; }; });
        activity.waitUntilIdle();
        QCOMPARE(delivered, QStringList("quick"));

        worker.run("broken", [](const Progress&) -> Worker::Delivery { throw InputError(msg("no such file")); });
        activity.waitUntilIdle();
        QCOMPARE(failures.takeFirst().front(), "No such file");
    }
};

QTEST_GUILESS_MAIN(DiagramTest)
#include "diagram_test.moc"
