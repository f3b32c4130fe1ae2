// Intel's way with sizes that depend on the data: the edge, what it refuses, and where it goes wrong.
#include "analysis/range_fitting.h"
#include "blob/reader.h"
#include "blob/writer.h"
#include "compiler/compilation.h"
#include "compiler/faults/table.h"
#include "core/files.h"
#include "exec/simulator.h"
#include "exec/taps.h"
#include "exec/true_sizes.h"
#include "graph/rewriter.h"
#include "graph/verifier.h"
#include "stages/movement.h"
#include "support/blob_results.h"
#include "support/case_rows.h"
#include "support/compared.h"
#include "support/errors.h"
#include "support/paths.h"
#include "support/unnamed_layers.h"

#include <QTest>

using namespace stagescope;
using namespace stagescope::test;

namespace {

using Value = IrBuilder::Value;

/// The rows of a table for which a mask is not zero.
struct Rows : UnnamedLayers {
    Rows() : UnnamedLayers(Precision::FP16) {}

    Value chosen() {
        const Value found = op("Squeeze", {op("NonZero", {mask}, {}, 3), net.integers({0})});
        return op("Gather", {table, found, net.integer(0)});
    }
    /// Those of 12 boxes that a suppression keeps.
    Value kept(Value boxes) {
        const Value rows =
            op("NonMaxSuppression", {boxes, net.input("scores", {1, 1, 12}), net.integer(5), number(0.5F), number(0)},
               {{"sort_result_descending", "false"}}, 5);
        return op("Gather", {boxes, op("Gather", {rows, net.integer(2), net.integer(1)}), net.integer(1)}, {}, 8);
    }

    Value table = net.input("table", {6, 2, 4});
    Value mask = net.input("mask", {6});
};

struct Case {
    const char* name;
    Fault fault;
    void (*build)(Rows&);
};

// clang-format off
const Case kFaulty[] = {
    {"Tanh", Fault::UnfollowedSize, [](Rows& r) { r.op("Tanh", {r.chosen()}).output(); }},
    {"a sorted suppression", Fault::UnfollowedSize, [](Rows& r) {
        r.op("NonMaxSuppression", {r.table.reshape("boxes", {1, 12, 4}), r.net.input("scores", {1, 1, 12}),
                                   r.net.integer(3)}, {}, 5).output(); }},
    {"an order that does not undo itself", Fault::MisfollowedSize, [](Rows& r) {
        r.chosen().transpose("moved", {1, 2, 0}).output(); }},
    {"a reshape across an inner open axis", Fault::MisfollowedSize, [](Rows& r) {
        r.chosen().transpose("moved", {1, 0, 2}).reshape("flat", {-1}).output(); }},
    {"an open part between fixed ones", Fault::MisfollowedSize, [](Rows& r) {
        r.table.concat("joined", {r.chosen(), r.table}, 0).output(); }},
    {"two outputs of one shape", Fault::SharedShape, [](Rows& r) {
        r.chosen().output().then("Sigmoid", "second").output(); }},
};

/// Intel's compiler goes wrong in these too, but no rule says so while the sizes are open.
const Case kUncorrected[] = {
    {"an index from the end", Fault::NegativeIndex, [](Rows& r) {
        r.op("Gather", {r.chosen(), r.net.integers({-1}), r.net.integer(2)}).output(); }},
    {"a conversion to truth values", Fault::PlainConversion, [](Rows& r) {
        r.op("Convert", {r.chosen()}, {{"destination_type", "boolean"}}).output(); }},
    {"boxes moved apart by class", Fault::OverflowingFormula, [](Rows& r) {
        const Value classes = r.op("Floor", {r.net.input("classes", {1, 12, 1})});
        r.kept(r.op("Add", {r.table.reshape("boxes", {1, 12, 4}), r.op("Multiply", {classes, r.number(8)})})).output(); }},
};
// clang-format on

NamedTensors inputsOf(const Rows& rows) {
    NamedTensors inputs = rows.net.randomInputs();
    inputs["mask"] = Tensor::fromFloats({6}, {0, 1, 0, 1, 1, 0});
    return inputs;
}

bool givesTheReferencesResults(const Subject& subject, const NamedTensors& inputs) {
    const Graph& graph = subject.snapshots.back()->graph;
    const NamedTensors expected = referenceOutputs(*subject.network, inputs);
    std::string wrong;
    return !subject.snapshots.back()->failure &&
           complaint([&] {
               const NamedTensors actual = atTrueSizes(simulate(graph, inputs), graph);
               wrong = outputsOffBy(0.01, actual, expected);
           }).isEmpty() &&
           wrong.empty();
}

bool hasStruck(const Subject& subject, Fault fault) {
    return std::ranges::any_of(subject.snapshots, [&](const auto& snapshot) {
        return std::ranges::count(snapshot->faults, fault, &FaultRecord::fault) > 0;
    });
}

bool hasEdges(const Subject& subject) {
    return subject.snapshots.back()->graph.isDynamic();
}

/// Two chains of two copies. The second gives the shape of the first.
struct Chains {
    Chains() {
        const DataDesc values = DataDesc::fromShape(Precision::FP16, {4, 3}),
                       sizes = DataDesc::fromShape(Precision::I32, {2});
        const auto chain = [&](const std::string& name, const DataDesc& desc) {
            const DataRef middle = edit.addData(name, desc);
            stages::addCopy(edit, name + "/first", edit.addData(name + "/in", desc, DataUsage::Input), middle);
            stages::addCopy(edit, name + "/second", middle, edit.addData(name + "/out", desc, DataUsage::Output));
            return middle;
        };
        data = chain("data", values);
        holder = chain("holder", sizes);
    }

    Rewriter edit;
    DataRef data, holder;
};

} // namespace

class ShapeEdgesTest : public QObject {
    Q_OBJECT
private slots:
    void theShapeIsWrittenFirst() {
        Chains graph;
        QVERIFY(graph.data.producer().index() < graph.holder.producer().index());
        graph.edit.setShapeEdge(graph.data, ShapeEdge{graph.holder.id()});
        QVERIFY(graph.data.producer().index() > graph.holder.producer().index());
        QVERIFY(graph.edit.duplicate(graph.data, "@twin").shapeHolder() == graph.holder);
        verify(graph.edit.graph());

        graph.edit.setShapeEdge(graph.data, std::nullopt);
        QVERIFY(graph.data.producer().index() < graph.holder.producer().index());
    }

    void aBrokenEdgeIsRefused() {
        Chains late;
        for (const StageRef stage : late.edit.graph().stages())
            late.edit.info().pinnedOrder.push_back(stage.id());
        late.edit.setShapeEdge(late.data, ShapeEdge{late.holder.id()});
        VERIFY_FAILS(CompileError, verify(late.edit.graph()), "before its shape");

        Chains graph;
        graph.edit.setShapeEdge(graph.data, ShapeEdge{graph.holder.id()});
        VERIFY_FAILS(CompileError, graph.edit.setInput(graph.data.soleConsumer(), 0, graph.data.producer().input()),
                     "whose true shape is another");
        graph.edit.setDesc(graph.holder, DataDesc::fromShape(Precision::I32, {3}));
        VERIFY_FAILS(CompileError, verify(graph.edit.graph()), "one S32 number for each");
    }

    void aFaultStrikesOnlyAsIntel_data() { addCaseRows(kFaulty); }
    void aFaultStrikesOnlyAsIntel() {
        QFETCH(int, index);
        Rows rows;
        kFaulty[index].build(rows);
        const Subject intels = compiledSubject(rows.net.network(), {.asIntel = true});
        QVERIFY(hasStruck(intels, kFaulty[index].fault));
        QCOMPARE(intels.snapshots.back()->failure.has_value(), describe(kFaulty[index].fault).harm == Harm::Refusal);
        QVERIFY(!givesTheReferencesResults(intels, inputsOf(rows)));
        const Subject ours = compiledSubject(rows.net.network());
        QVERIFY(!hasEdges(ours) && hasStruck(ours, kFaulty[index].fault));
        QVERIFY(givesTheReferencesResults(ours, inputsOf(rows)));
    }

    void aLayerThatNeedsCorrectingGetsTheStaticForm() {
        for (const Case& one : kUncorrected) {
            Rows rows;
            one.build(rows);
            const Subject ours = compiledSubject(rows.net.network());
            QVERIFY2(!hasEdges(ours) && hasStruck(ours, one.fault), one.name);
            QVERIFY2(givesTheReferencesResults(ours, inputsOf(rows)), one.name);
        }
    }

    void withoutAFaultTheDefaultHasIntelsBytes() {
        Rows found, suppressed;
        found.chosen().relu("out").output();
        suppressed.kept(suppressed.table.reshape("boxes", {1, 12, 4})).output();
        for (const Rows* rows : {&found, &suppressed})
            for (CompileOptions options :
                 {CompileOptions(), CompileOptions{.outputPrecisions = {{"", Precision::FP32}}},
                  CompileOptions{.shaves = 6, .cmxSlices = 6}}) {
                const Subject ours = compiledSubject(rows->net.network(), options);
                QVERIFY(hasEdges(ours) && givesTheReferencesResults(ours, inputsOf(*rows)));
                options.asIntel = true;
                QVERIFY(writeBlob(ours.snapshots.back()->graph) ==
                        writeBlob(compiledSubject(rows->net.network(), options).snapshots.back()->graph));
            }
    }

    void anOverlapThatEqualsTheThresholdIsAllowed() {
        IrBuilder net(Precision::FP32);
        const Value limit = net.constant(Tensor::fromFloats({}, {0.45F}));
        net.input("boxes", {1, 3, 4})
            .then("NonMaxSuppression", "kept", {{"sort_result_descending", "false"}},
                  {net.input("scores", {1, 1, 3}), net.integer(3), limit}, 5)
            .output();
        // The others cover 9 and 10 twentieths of the first.
        const NamedTensors inputs{{"boxes", Tensor::fromFloats({1, 3, 4}, {0, 0, 1, 20, 0, 0, 1, 9, 0, 10, 1, 20})},
                                  {"scores", Tensor::fromFloats({1, 1, 3}, {3, 2, 1})}};
        const Subject ours = compiledSubject(net.network());
        const Graph& graph = ours.snapshots.back()->graph;
        QVERIFY(hasEdges(ours));
        QCOMPARE(atTrueSizes(simulate(graph, inputs), graph).at("kept.0").integers(), (Shape{0, 0, 0, 0, 0, 1}));
    }

    void someOptionsKeepTheStaticForm() {
        Rows rows;
        rows.chosen().relu("out").output();
        const Subject plain = compiledSubject(rows.net.network());
        for (const CompileOptions& options :
             {CompileOptions{.optimize = true}, CompileOptions{.rescale = TensorRanges{{"table", 1.0F}}},
              CompileOptions{.skippedPasses = {"injectSw"}}}) {
            Compilation compilation(plain.network, options);
            compilation.reuse(plain.snapshots, {});
            compilation.runAll();
            const Subject subject{plain.network, compilation.snapshots()};
            QVERIFY(!hasEdges(subject) && givesTheReferencesResults(subject, inputsOf(rows)));
        }
    }

    void rescalingUnaskedTurnsToTheStaticForm() {
        Rows r;
        const Value large = r.op("Multiply", {r.chosen(), r.number(1000)});
        r.op("Multiply", {r.op("ReLU", {r.op("Multiply", {r.op("ReLU", {large}), r.number(1000)})}), r.number(0.001F)})
            .output();
        const Subject plain = compiledSubject(r.net.network());
        QVERIFY(hasEdges(plain) && !givesTheReferencesResults(plain, inputsOf(r)));
        const RangeFit fit = fitRanges(plain, {}, {{"input", [&] { return inputsOf(r); }}});
        QVERIFY(fit.ranges.has_value());
        const Subject rescaled{plain.network, fit.snapshots};
        QVERIFY(!hasEdges(rescaled) && givesTheReferencesResults(rescaled, inputsOf(r)));
        QVERIFY(writeBlob(rescaled.snapshots.back()->graph) ==
                writeBlob(compiledSubject(r.net.network(), {.rescale = fit.ranges}).snapshots.back()->graph));
    }

    void anOutputKeepsItsName() {
        Rows rows;
        rows.chosen().reshape("images", {-1, 2, 2, 2}).convolution("out", 3, 1).output();
        const Subject ours = compiledSubject(rows.net.network());
        QVERIFY(!hasEdges(ours) && givesTheReferencesResults(ours, inputsOf(rows)));
    }

    void aLoopTakesOneTurnForEachItem() {
        Rows rows;
        rows.chosen()
            .reshape("images", {-1, 2, 2, 2})
            .convolution("conv", 3, 1)
            .relu("relu")
            .then("Sigmoid", "out")
            .output();
        const Subject subject = compiledSubject(rows.net.network(), {.asIntel = true});
        NamedTensors inputs = inputsOf(rows);
        for (const std::vector<float>& mask :
             {std::vector<float>{0, 1, 0, 1, 1, 0}, std::vector<float>(6, 1), std::vector<float>(6, 0)}) {
            inputs["mask"] = Tensor::fromFloats({6}, mask);
            QVERIFY(givesTheReferencesResults(subject, inputs));
            int turns = 0;
            const auto count = [&](const KernelCall& call, int) {
                turns += call.stage.typeName() == "LoopStart" ? 1 : 0;
            };
            simulate(subject.snapshots.back()->graph, inputs, {.afterStage = count});
            QCOMPARE(turns, std::ranges::count(mask, 1.0F));
        }
    }

    void intelsPalmBlobHasEdgesAndIsTapped() {
        SKIP_WITHOUT_CORPUS();
        const std::filesystem::path path = sharedDir() / "corpus/blobs/palm-postprocessing-top2_v6.0.blob";
        const Tensor file = readFile(path);
        const Graph blob = readBlob(file, path);
        verify(blob);
        QVERIFY(std::ranges::equal(writeBlob(blob), std::span(file.bytes(), file.byteSize())));
        int open = 0;
        for (const std::vector<Tap>& group : planTaps(blob, 1 << 30))
            for (const Tap& tap : group)
                if (const DataRef data = blob.data(tap.source); data->shapeEdge) {
                    QCOMPARE(data->desc.shape().front(), 2);
                    ++open;
                }
        QCOMPARE(open, 10);
    }
};

QTEST_APPLESS_MAIN(ShapeEdgesTest)
#include "shape_edges_test.moc"
