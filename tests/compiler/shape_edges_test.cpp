// Intel's way with sizes that depend on the data: the edge, what it refuses, and where it goes wrong.
#include "blob/reader.h"
#include "blob/writer.h"
#include "compiler/faults/table.h"
#include "core/files.h"
#include "exec/simulator.h"
#include "exec/taps.h"
#include "exec/true_sizes.h"
#include "graph/rewriter.h"
#include "graph/verifier.h"
#include "stages/movement.h"
#include "support/blob_results.h"
#include "support/compared.h"
#include "support/errors.h"
#include "support/ir_builder.h"
#include "support/paths.h"

#include <QTest>

using namespace stagescope;
using namespace stagescope::test;

namespace {

using Value = IrBuilder::Value;

/// The rows of a table for which a mask is not zero.
struct Rows {
    Value op(const std::string& type, const std::vector<Value>& operands, const Attributes& attributes = {},
             int opset = 1) {
        return net.layer(type, "n" + std::to_string(names++), attributes, operands, opset);
    }
    Value chosen() {
        const Value found = op("Squeeze", {op("NonZero", {mask}, {}, 3), net.integers({0})});
        return op("Gather", {table, found, net.integer(0)});
    }

    IrBuilder net;
    Value table = net.input("table", {6, 2, 4});
    Value mask = net.input("mask", {6});
    int names = 0;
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

    void aFaultStrikesOnlyAsIntel_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(kFaulty); ++index)
            QTest::addRow("%s", kFaulty[index].name) << index;
    }
    void aFaultStrikesOnlyAsIntel() {
        QFETCH(int, index);
        Rows rows;
        kFaulty[index].build(rows);
        const Subject intels = compiledSubject(rows.net.network(), {.asIntel = true});
        QVERIFY(hasStruck(intels, kFaulty[index].fault));
        QCOMPARE(intels.snapshots.back()->failure.has_value(), describe(kFaulty[index].fault).harm == Harm::Refusal);
        QVERIFY(!givesTheReferencesResults(intels, inputsOf(rows)));
        QVERIFY(givesTheReferencesResults(compiledSubject(rows.net.network()), inputsOf(rows)));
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
