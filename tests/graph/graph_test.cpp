#include "core/progress.h"
#include "core/text.h"
#include "graph/passing_contents.h"
#include "graph/rewriter.h"
#include "graph/verifier.h"
#include "stages/kernel.h"
#include "stages/movement.h"
#include "stages/structural.h"
#include "support/errors.h"
#include "support/tensors.h"

#include <QTest>

#include <random>

using namespace stagescope;
using test::complaint;

namespace {

const DataDesc kDesc = DataDesc::fromShape(Precision::FP16, {1, 3, 5, 7});

StageRef named(const Graph& graph, std::string_view name) {
    const auto stages = graph.stages();
    return *std::ranges::find(stages, name, [](StageRef stage) { return std::string_view(stage->name); });
}

std::string orderOf(const Graph& graph) {
    std::vector<std::string> names;
    for (const StageRef stage : graph.stages())
        names.push_back(stage->name);
    return joined(names, " ");
}

/// head feeds left1, left2 and right, which tail joins.
Graph diamond() {
    Rewriter edit({}, "build");
    const auto copy = [&](const std::string& name, DataRef input) {
        edit.because(msg("test"), {}, Origin{{name + " layer"}});
        return stages::addCopy(edit, name, input, edit.addData(name, kDesc)).output();
    };
    const DataRef head = copy("head", edit.addData("in", kDesc, DataUsage::Input));
    const DataRef left = copy("left1", head);
    const DataRef right = copy("right", head);
    stages::addConcat(edit, "tail", Dim::C, {copy("left2", left), right},
                      edit.addData("out", kDesc.withDim(Dim::C, 6), DataUsage::Output));
    return edit.finish().graph;
}

DimValues walkedStrides(DataRef data) {
    while (data->view && data->view->kind == View::Kind::Region)
        data = data.parent();
    return data->strideRules.stridesFor(data->desc);
}

} // namespace

class GraphTest : public QObject {
    Q_OBJECT
private slots:
    void shapesKeepTheIrsAxisOrderInAnyDimsOrder() {
        for (const Shape& shape : {Shape{2}, {2, 3}, {2, 3, 4}, {2, 3, 4, 5}, {2, 3, 4, 5, 6}, {2, 3, 4, 5, 6, 7}}) {
            const DataDesc desc = DataDesc::fromShape(Precision::FP16, shape);
            QCOMPARE(desc.withOrder(desc.order.withDimAt(Dim::C, 0)).shape(), shape);
        }
        QCOMPARE(toString(DimsOrder::NCHW.withDimAt(Dim::C, 0)), "NHWC");
        QCOMPARE(toString(DimsOrder::forRank(5)), "NCDHW");
        QCOMPARE(toString(dimOfAxis(1, 2)), "C");
    }

    void alignedRowsArePaddedTo16Bytes() {
        const StrideRules aligned = StrideRules().with(1, StrideRule::Aligned);
        const DimValues strides = aligned.stridesFor(kDesc);
        QCOMPARE(toString(strides), "W=2 H=16 C=80 N=240");
        QVERIFY(aligned.with(2, StrideRule::Compact).metBy(kDesc, strides));
        QVERIFY(!StrideRules::compact().metBy(kDesc, strides));
    }

    void branchesRunDepthFirstOldestFirstUnlessPostponed() {
        Rewriter edit(diamond());
        QCOMPARE(orderOf(edit.graph()), "head left1 left2 right tail");
        edit.postpone(named(edit.graph(), "left1"));
        QCOMPARE(orderOf(edit.graph()), "head right left1 left2 tail");
    }

    void anInjectedStageFollowsItsHost() {
        Rewriter edit(diamond());
        edit.inject(named(edit.graph(), "left1"), named(edit.graph(), "right"));
        QCOMPARE(orderOf(edit.graph()), "head left1 right left2 tail");
    }

    void aSnapshotSharesWhatDidNotChangeAndSaysWhatDid() {
        const Graph before = diamond();
        Rewriter edit(before, "replace");
        const StageRef old = named(edit.graph(), "right");
        const DataRef input = old.input();
        const DataRef output = old.output();
        edit.because(msg("for {0} reasons", 2), {old});
        edit.remove(old);
        edit.remove(stages::addCopy(edit, "discarded", input, output));
        const StageId added = stages::addCopy(edit, "new", input, output).id();
        edit.rename(named(edit.graph(), "tail"), "end");
        edit.rename(named(edit.graph(), "head"), "head");
        const StageId oldId = old.id();
        const auto [after, changes] = edit.finish();

        QCOMPARE(orderOf(before), "head left1 left2 right tail");
        QCOMPARE(orderOf(after), "head left1 left2 new end");
        QCOMPARE(named(before, "left2").operator->(), named(after, "left2").operator->());
        QCOMPARE(changes.stages.size(), 3U);
        QVERIFY(changes.data.empty());
        QCOMPARE(changes.find(oldId)->kind, ChangeKind::Removed);
        QCOMPARE(changes.find(named(after, "end").id())->kind, ChangeKind::Changed);
        const Cause& cause = *after.stage(added)->created;
        QCOMPARE(cause.pass, "replace");
        QCOMPARE(cause.reason.text(), "for 2 reasons");
        QCOMPARE(cause.from, std::vector{oldId});
        QCOMPARE(after.stage(added).layer(), "right layer");
    }

    void dataThatEndsAsItBeganStaysShared() {
        const Graph before = diamond();
        Rewriter edit(before, "reconnect");
        const StageRef stage = named(edit.graph(), "left2");
        const DataId input = stage.input().id();
        edit.setInput(stage, 0, stage.input());
        const Graph after = edit.finish().graph;
        QCOMPARE(after.data(input).operator->(), before.data(input).operator->());
    }

    void viewsFollowEveryEditOfWhatTheyLieIn() {
        std::mt19937 random(1);
        Rewriter edit;
        std::vector<DataRef> all(12);
        std::ranges::generate(all, [&] { return edit.addData("data", kDesc); });
        for (int round = 0; round < 3000; ++round) {
            const std::size_t index = random() % all.size();
            const int number = static_cast<int>(random() % 4);
            const auto kind = static_cast<View::Kind>(std::max(static_cast<int>(random() % 5) - 2, 0));
            switch (random() % 6) {
            case 0:
                edit.setDesc(all[index], kDesc.withDim(Dim::W, 7 + number));
                break;
            case 1:
                edit.setStrideRules(all[index],
                                    number < 2 ? StrideRules() : StrideRules().with(2, StrideRule::Aligned));
                break;
            case 2:
                edit.place(all[index], {.offset = number});
                break;
            default:
                if (const std::size_t parent = index + 1 + random() % 2; parent < all.size() && number > 0)
                    edit.setView(all[index], View{all[parent].id(), kind, false, {{Dim::C, number}}});
                else
                    edit.setView(all[index], std::nullopt);
            }
            const DataRef asked = all[random() % all.size()];
            DataRef top = asked;
            int offset = 0;
            for (; top->view; top = top.parent()) {
                offset += top->view->offset[Dim::C] * walkedStrides(top)[Dim::C];
                if (top->view->kind == View::Kind::Bytes)
                    offset += top->placement.offset - top.parent()->placement.offset;
            }
            QVERIFY(asked.root() == top);
            QVERIFY(asked.strides() == walkedStrides(asked));
            if (round % 3 == 0)
                QCOMPARE(asked.offsetInRoot(), offset);
        }
    }

    void aReasonIsACheckpoint() {
        bool isCancelled = false;
        const Progress progress{[&] { return isCancelled; }};
        Rewriter edit(diamond(), "pass");
        edit.watch(progress);
        edit.because(msg("test"));
        isCancelled = true;
        QVERIFY_THROWS_EXCEPTION(Cancelled, edit.because(msg("test")));
    }

    void aCauseListsManyStagesAndTheirLayersOnceEach() {
        Rewriter edit(diamond(), "pass");
        std::vector<StageRef> from;
        for (int round = 0; round < 8; ++round)
            for (const char* name : {"right", "head", "left1"})
                from.push_back(named(edit.graph(), name));
        edit.because(msg("test"), from);
        const StageRef made = stages::addCopy(edit, "made", from[0].output(), edit.addData("made", kDesc));
        QCOMPARE(made->created->from, (std::vector{from[0].id(), from[1].id(), from[2].id()}));
        QCOMPARE(joined(made->origin->layers), "right layer, head layer, left1 layer");
    }

    void passingContentsAreComputedOnceWhileInUseAndThenFreed() {
        constexpr std::int64_t kBytes = 1 << 20, kParts = 64;
        int computed = 0;
        std::weak_ptr<std::byte> held;
        const Content whole = Content::deferred([&] {
            ++computed;
            const std::shared_ptr<std::byte> bytes(new std::byte[kBytes](), std::default_delete<std::byte[]>());
            held = bytes;
            return Tensor(Precision::U8, {kBytes}, bytes);
        });
        {
            PassingContents contents;
            for (int index = 0; index < kParts; ++index) {
                const Content part =
                    Content::deferred([&] { return Tensor(whole.values().precision(), {kBytes / kParts}); });
                contents.advance(part.values().byteSize());
                contents.advance(128);
            }
            QCOMPARE(computed, 1);
            QVERIFY(!held.expired());
            contents.advance(kBytes);
            contents.advance(128);
            QVERIFY(held.expired());
        }
        whole.values();
        whole.values();
        QCOMPARE(computed, 2);
        QVERIFY(!held.expired());
    }

    void theVerifierNamesEachFault() {
        const auto faultAfter = [](auto damage) {
            Rewriter edit(diamond());
            damage(edit, edit.graph());
            return complaint([&] { verify(edit.finish().graph); });
        };
        QCOMPARE(faultAfter([](Rewriter&, const Graph&) {}), "");
        QVERIFY(faultAfter([](Rewriter& edit, const Graph& graph) {
                    edit.remove(named(graph, "left1"));
                }).contains("left2 reads left1, which no stage writes"));
        QVERIFY(faultAfter([](Rewriter& edit, const Graph& graph) {
                    edit.setInput(named(graph, "left1"), 0, named(graph, "left2").output());
                }).contains("cycle"));
        QVERIFY(faultAfter([](Rewriter& edit, const Graph& graph) {
                    const StageRef tail = named(graph, "tail");
                    edit.setView(tail.input(1), View{tail.output().id(), View::Kind::Region, true, {{Dim::C, 4}}});
                }).contains("right reaches outside out"));
    }

    void aViewStoresEachElementAtItsStridesAndNothingElse() {
        std::mt19937 random(7);
        for (unsigned round = 0; round < 50; ++round) {
            const auto size = [&] { return std::int64_t{1} + static_cast<int>(random() % 9); };
            const Tensor values = test::randomTensor({size(), size(), size(), size()}, round, 1, 2);
            std::vector<Dim> dims = DimsOrder::NCHW.dims();
            std::shuffle(dims.begin(), dims.end(), random);
            const DataDesc desc =
                DataDesc::fromShape(Precision::FP16, values.shape()).withOrder(DimsOrder::fromDims(dims));
            const DimValues strides =
                StrideRules().with(static_cast<int>(random() % 4), StrideRule::Aligned).stridesFor(desc);
            Tensor memory(Precision::FP16, {byteSize(desc, strides) / 2});
            const StridedView view{memory.bytes(), desc, strides};
            view.store(values);

            const std::vector<float> stored = memory.floats();
            QCOMPARE(stored.size() - std::ranges::count(stored, 0.0F), values.size());
            const int lastRow = (desc.dim(Dim::H) - 1);
            QCOMPARE(stored[lastRow * strides[Dim::H] / 2], values.floats()[lastRow * desc.dim(Dim::W)]);
            QCOMPARE(view.load().floats(), values.floats());
        }
    }
};

QTEST_APPLESS_MAIN(GraphTest)
#include "graph_test.moc"
