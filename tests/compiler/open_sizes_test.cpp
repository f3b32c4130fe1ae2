#include "analysis/comparison.h"
#include "blob/reader.h"
#include "blob/writer.h"
#include "compiler/compilation.h"
#include "core/files.h"
#include "exec/simulator.h"
#include "exec/true_sizes.h"
#include "graph/rewriter.h"
#include "network/open/size.h"
#include "network/operations.h"
#include "network/surgery.h"
#include "support/blob_results.h"
#include "support/case_rows.h"
#include "support/compared.h"
#include "support/errors.h"
#include "support/paths.h"
#include "support/tensors.h"
#include "support/unnamed_layers.h"

#include <QTest>

#include <random>

using namespace stagescope;
using namespace stagescope::test;

namespace {

using Value = IrBuilder::Value;

/// The rows of a 12 x 5 matrix whose first or second value is above a threshold.
struct Rows : UnnamedLayers {
    Rows() : UnnamedLayers(Precision::FP32) {}

    Value list(const Shape& values) { return net.integers(values); }
    Value gather(Value data, Value indices, std::int64_t axis = 0) {
        return op("Gather", {data, indices, net.integer(axis)}, {}, 8);
    }
    Value places(std::int64_t column = 0) {
        const Value found = op("NonZero", {op("Greater", {gather(all, net.integer(column), 1), threshold})}, {}, 3);
        return op("Transpose", {found, list({1, 0})});
    }
    Value chosen(std::int64_t column = 0) { return op("GatherND", {all, places(column)}, {}, 8); }
    Value count(Value x) { return gather(op("ShapeOf", {x}, {}, 3), list({0})); }
    Value join(const std::vector<Value>& parts, const char* axis = "0") {
        return op("Concat", parts, {{"axis", axis}});
    }
    Value slice(Value x, std::int64_t axis, std::int64_t begin, std::int64_t end, std::int64_t step = 1) {
        return op("Slice", {x, list({begin}), list({end}), list({step}), list({axis})}, {}, 8);
    }
    Value reshape(Value x, const Shape& pattern) { return op("Reshape", {x, list(pattern)}); }
    /// Two classes.
    Value suppressed(Value x, const Attributes& attributes, int opset = 5) {
        const Value scores = op("Unsqueeze", {op("Transpose", {slice(x, 1, 3, 5), list({1, 0})}), list({0})});
        return op("NonMaxSuppression",
                  {op("Unsqueeze", {slice(x, 1, 0, 4), list({0})}), scores, list({4}), number(0.125F), threshold},
                  attributes, opset);
    }

    Value all = net.input("x", {12, 5});
    Value threshold = net.input("threshold", {1});
};

struct Case {
    const char* name;
    Value (*build)(Rows&);
};

// clang-format off
const Case kCases[] = {
    {"rows", [](Rows& r) { return r.chosen(); }},
    {"NonZero of open rows", [](Rows& r) { return r.op("NonZero", {r.op("Less", {r.chosen(), r.number(0.5F)})}, {}, 3); }},
    {"two open axes", [](Rows& r) {
        return r.op("Add", {r.op("Unsqueeze", {r.chosen(), r.list({1})}), r.chosen(1)}); }},
    {"one row is broadcast", [](Rows& r) { const Value x = r.chosen(); return r.op("Add", {x, r.slice(x, 0, 0, 1)}); }},
    {"Concat along the open axis", [](Rows& r) { return r.join({r.chosen(), r.all, r.chosen(1), r.chosen()}); }},
    {"flat", [](Rows& r) { return r.reshape(r.chosen(), {-1}); }},
    {"flat columns", [](Rows& r) { return r.reshape(r.op("Transpose", {r.chosen(), r.list({1, 0})}), {-1}); }},
    {"the last three", [](Rows& r) { return r.slice(r.chosen(), 0, -3, 1'000'000'000'000); }},
    {"every second", [](Rows& r) { return r.slice(r.chosen(), 0, 1, -1, 2); }},
    {"a column", [](Rows& r) {
        return r.op("StridedSlice", {r.chosen(), r.list({0, 2}), r.list({0, 3}), r.list({1, 1})},
                    {{"begin_mask", "1,0"}, {"end_mask", "1,0"}, {"shrink_axis_mask", "0,1"}}); }},
    {"Split", [](Rows& r) { return r.op("VariadicSplit", {r.chosen(), r.net.integer(1), r.list({2, 3})}).sibling(1); }},
    {"Range", [](Rows& r) {
        return r.op("Range", {r.net.integer(0), r.reshape(r.count(r.chosen()), {}), r.net.integer(1)}); }},
    {"a count", [](Rows& r) { return r.count(r.chosen()); }},
    {"padded to a fixed size", [](Rows& r) {
        const Value x = r.chosen(), missing = r.op("Subtract", {r.list({20}), r.count(x)});
        return r.op("Pad", {x, r.list({0, 1}), r.join({missing, r.list({0})}), r.number(-1)}, {{"pad_mode", "constant"}}); }},
    {"Broadcast", [](Rows& r) { return r.op("Broadcast", {r.threshold, r.op("ShapeOf", {r.chosen()}, {}, 3)}, {}, 3); }},
    {"a sum", [](Rows& r) { return r.op("ReduceSum", {r.op("Sigmoid", {r.chosen()}), r.list({0})}); }},
    {"a mean", [](Rows& r) { return r.op("ReduceMean", {r.join({r.all, r.chosen()}), r.list({0})}); }},
    {"an index from the end", [](Rows& r) { return r.gather(r.join({r.all, r.chosen()}), r.list({-1, -2})); }},
    {"TopK", [](Rows& r) {
        const Value x = r.chosen(), count = r.reshape(r.op("Minimum", {r.count(x), r.list({3})}), {});
        return r.op("TopK", {x, count}, {{"axis", "0"}, {"mode", "min"}, {"sort", "value"}}); }},
    {"by item", [](Rows& r) { return r.chosen().fullyConnected("weights", 3).softmax("scores"); }},
    {"SoftMax along the open axis", [](Rows& r) { return r.chosen().softmax("shares", 0); }},
    {"CumSum from the end", [](Rows& r) { return r.op("CumSum", {r.chosen(), r.net.integer(0)}, {{"reverse", "true"}}, 3); }},
    {"a product", [](Rows& r) { return r.op("ReduceProd", {r.op("Add", {r.chosen(), r.number(0.5F)}), r.list({0})}); }},
    {"lengths", [](Rows& r) { return r.op("ReduceL2", {r.chosen(), r.list({0})}, {}, 4); }},
    {"directions", [](Rows& r) { return r.op("NormalizeL2", {r.chosen(), r.list({0})}, {{"eps", "1e-6"}, {"eps_mode", "add"}}); }},
    {"MatMul of open rows and columns", [](Rows& r) { return r.op("MatMul", {r.chosen(), r.chosen(1)}, {{"transpose_b", "true"}}); }},
    {"MatMul over the open axis", [](Rows& r) {
        const Value x = r.op("Sigmoid", {r.chosen()});
        return r.op("MatMul", {x, x}, {{"transpose_a", "true"}}); }},
    {"Tile", [](Rows& r) { return r.op("Tile", {r.chosen(), r.list({2, 1, 2})}); }},
    {"Tile by a count", [](Rows& r) { return r.op("Tile", {r.slice(r.all, 0, 0, 2), r.join({r.count(r.chosen()), r.list({1})})}); }},
    {"GatherElements", [](Rows& r) {
        const Value x = r.chosen(), order = r.op("TopK", {x, r.net.integer(2)}, {{"axis", "1"}, {"mode", "max"}, {"sort", "value"}});
        return r.op("GatherElements", {x, order.sibling(1)}, {{"axis", "1"}}, 6); }},
    {"ScatterNDUpdate", [](Rows& r) { return r.op("ScatterNDUpdate", {r.all, r.places(), r.op("Negative", {r.chosen()})}, {}, 3); }},
    {"ScatterElementsUpdate", [](Rows& r) {
        const Value x = r.op("Negative", {r.chosen()}), places = r.op("Broadcast", {r.places(), r.op("ShapeOf", {x}, {}, 3)}, {}, 3);
        return r.op("ScatterElementsUpdate", {r.all, places, x, r.net.integer(0)}, {}, 3); }},
    {"ROIAlign", [](Rows& r) {
        const Value x = r.op("Multiply", {r.slice(r.chosen(), 1, 0, 4), r.number(4)});
        return r.op("ROIAlign", {r.reshape(r.all, {1, 2, 6, 5}), x, r.op("Broadcast", {r.list({0}), r.count(x)}, {}, 3)},
                    {{"pooled_h", "2"}, {"pooled_w", "2"}, {"sampling_ratio", "2"}, {"spatial_scale", "1"}, {"mode", "avg"}}, 3); }},
    {"GridSample", [](Rows& r) {
        return r.op("GridSample", {r.reshape(r.all, {1, 2, 6, 5}), r.reshape(r.slice(r.chosen(), 1, 1, 3), {1, 1, -1, 2})}, {}, 9); }},
    {"suppression", [](Rows& r) { return r.suppressed(r.all, {{"sort_result_descending", "false"}}); }},
    {"sorted suppression", [](Rows& r) { return r.suppressed(r.all, {{"box_encoding", "center"}}); }},
    {"its scores", [](Rows& r) { return r.suppressed(r.all, {}).sibling(1); }},
    {"its count", [](Rows& r) { return r.suppressed(r.all, {}).sibling(2); }},
    {"suppression of open rows", [](Rows& r) { return r.suppressed(r.chosen(), {}); }},
    {"suppression of opset 3", [](Rows& r) { return r.suppressed(r.all, {}, 3); }},
};
// clang-format on

NamedTensors inputsWith(float threshold) {
    return {{"x", randomTensor({12, 5}, 3, 0, 1).converted(Precision::FP16).converted(Precision::FP32)},
            {"threshold", Tensor::fromFloats({1}, {threshold})}};
}

Graph readBack(const Graph& graph) {
    const std::vector<std::byte> bytes = writeBlob(graph);
    Tensor file(Precision::U8, {std::ssize(bytes)});
    std::ranges::copy(bytes, file.bytes());
    return readBlob(file, "model.blob");
}

Graph blobOf(const Network& network, const CompileOptions& options = {}) {
    const auto last = Compilation(std::make_shared<Network>(network), options).runAll();
    if (last->failure)
        throw CompileError(*last->failure);
    return readBack(last->graph);
}

/// With some rows, all of them and none; empty if the blob is right each time.
std::string faultsOf(const Network& network, const CompileOptions& options = {}) {
    const Graph blob = blobOf(network, options);
    std::string faults;
    for (const float threshold : {0.5F, -1.0F, 2.0F}) {
        const NamedTensors inputs = inputsWith(threshold);
        const Tensor expected = referenceOutputs(network, inputs).begin()->second;
        const NamedTensors outputs = atTrueSizes(simulate(blob, inputs, {.arithmetic = Arithmetic::Nearest}), blob);
        const Tensor& actual = outputs.begin()->second;
        const auto isClose = [](float one, float other) {
            return std::abs(one - other) <= 0.01F * (1 + std::abs(other));
        };
        if (outputs.size() != 1 || actual.shape() != expected.shape() ||
            !std::ranges::equal(actual.floats(), expected.floats(), isClose))
            faults += toString(actual.shape()) + " for " + toString(expected.shape()) + "; ";
    }
    return faults;
}

} // namespace

class OpenSizesTest : public QObject {
    Q_OBJECT
private slots:
    void theBlobGivesWhatTheReferenceDoes_data() { addCaseRows(kCases); }
    void theBlobGivesWhatTheReferenceDoes() {
        QFETCH(int, index);
        Rows rows;
        kCases[index].build(rows).output();
        QCOMPARE(faultsOf(rows.net.network()), "");
        // A skipped pass gives the static form where the default has shape edges.
        QCOMPARE(faultsOf(rows.net.network(), {.skippedPasses = {"injectSw"}}), "");
        QCOMPARE(causeAndLayer(comparedOn(compiledSubject(rows.net.network()), inputsWith(0.5F))), "match");
    }

    void randomChainsAreRight() {
        for (unsigned seed = 1; seed <= 25; ++seed) {
            std::minstd_rand random(seed);
            const auto upTo = [&](int most) { return static_cast<std::int64_t>(random() / 16 % (most + 1)); };
            Rows r;
            Value x = r.chosen();
            for (int step = 0; step < 4; ++step) {
                const std::int64_t kind = upTo(4);
                if (kind == 0)
                    x = r.join({x, r.chosen(upTo(4))});
                else if (kind == 1)
                    x = [&] {
                        const Value joined = r.join({r.chosen(upTo(4)), x});
                        const std::array range{upTo(6) - 3, -1 - upTo(2), 1 + upTo(1)};
                        return r.slice(joined, 0, range[0], range[1], range[2]);
                    }();
                else if (kind == 2)
                    x = r.reshape(r.op("Transpose", {x, r.list({1, 0})}), {-1, 5});
                else if (kind == 3)
                    x = r.op("Subtract", {x, r.op("ReduceSum", {r.op("Tanh", {r.slice(x, 0, 0, 3)}), r.list({0})})});
                else
                    x = r.op("Maximum", {x, r.slice(x, 1, 1, 2)});
            }
            x.output();
            QVERIFY2(faultsOf(r.net.network()).empty(), qPrintable(QString("seed %1").arg(seed)));
        }
    }

    void suppressionKeepsTheBestOfOverlappingBoxes() {
        IrBuilder net(Precision::FP32);
        const auto real = [&](float value) { return net.constant(Tensor::fromFloats({}, {value})); };
        net.input("boxes", {1, 4, 4})
            .then("NonMaxSuppression", "kept", {},
                  {net.input("scores", {1, 1, 4}), net.integer(9), real(0.5F), real(0.25F)}, 5)
            .output();
        // The second box has its corners the other way round, and the last is not above the threshold.
        const NamedTensors inputs{
            {"boxes", Tensor::fromFloats({1, 4, 4}, {0, 0, 4, 4, 4, 5, 0, 0, 3, 3, 7, 7, 8, 8, 9, 9})},
            {"scores", Tensor::fromFloats({1, 1, 4}, {0.75F, 0.875F, 0.5F, 0.25F})}};
        QCOMPARE(referenceOutputs(net.network(), inputs).at("kept.0").integers(), (Shape{0, 0, 1, 0, 0, 2}));
        const NamedTensors outputs = simulate(blobOf(net.network()), inputs);
        QCOMPARE(outputs.at("kept.0").integers(), (Shape{0, 0, 1, 0, 0, 2, 0, 0, 0, 0, 0, 0}));
        QCOMPARE(outputs.at("kept.0@shape").integers(), (Shape{2, 3}));
    }

    void boxesMovedApartByClassKeepTheirOverlaps_data() {
        QTest::addColumn<float>("step");
        QTest::addColumn<Shape>("kept");
        QTest::newRow("a step that blurs") << 700.0F << Shape{0, 2, 3, 4, 5};
        QTest::newRow("a step that overflows") << 7680.0F << Shape{0, 2, 3, 4, 5};
        QTest::newRow("no step") << 0.0F << Shape{0, 2, 5};
    }
    void boxesMovedApartByClassKeepTheirOverlaps() {
        QFETCH(float, step);
        QFETCH(Shape, kept);
        Rows r;
        const Value classes =
            r.op("Convert", {r.net.input("classes", {6, 1}, Precision::I32)}, {{"destination_type", "f32"}});
        const Value moved = r.op("Add", {r.net.input("boxes", {6, 4}), r.op("Multiply", {classes, r.threshold})});
        const Value scores = r.net.constant(Tensor::fromFloats({1, 1, 6}, {6, 5, 4, 3, 2, 1}));
        r.gather(r.op("NonMaxSuppression",
                      {r.op("Unsqueeze", {moved, r.list({0})}), scores, r.list({6}), r.number(0.5F)}, {}, 5),
                 r.list({2}), 1)
            .output();
        // The second overlaps the first by 0.6 and the third by a third. The next two are of other classes, one of
        // which shares the first's cell.
        NamedTensors inputs = inputsWith(step);
        inputs["classes"] = Tensor::fromIntegers({6, 1}, {79, 79, 79, 335, 78, 0}, Precision::I32);
        inputs["boxes"] = Tensor::fromFloats({6, 4}, {100, 100, 116, 116, 104, 100, 120, 116, 100, 108, 116, 124,
                                                      100, 100, 116, 116, 100, 100, 116, 116, 0,   0,   640, 640});
        const Graph blob = blobOf(r.net.network());
        QCOMPARE(referenceOutputs(r.net.network(), inputs).begin()->second.integers(), kept);
        QCOMPARE(atTrueSizes(simulate(blob, inputs), blob).begin()->second.integers(), kept);
    }

    void theShapeStaysWholeNumbersWhateverTheOutputsPrecision() {
        Rows rows;
        rows.chosen().relu("out").output();
        CompileOptions options;
        options.outputPrecisions[""] = Precision::FP32;
        const NamedTensors outputs = blobOutputs(rows.net.network(), inputsWith(-1), options);
        QVERIFY(outputs.at("out").precision() == Precision::FP32);
        QVERIFY(outputs.at("out@shape").precision() == Precision::I32);
        QCOMPARE(outputs.at("out@shape").integers(), (Shape{12, 5}));
    }

    void anOpenTensorCannotBecomeAnInput() {
        Rows rows;
        rows.chosen().relu("out").output();
        Network network = rows.net.network();
        VERIFY_FAILS(InputError, cutBefore(network, {"out"}), "depends on the data");
    }

    void anotherCountDiffers() {
        Rows right, faulty;
        right.chosen(0).relu("out").output();
        faulty.chosen(1).relu("out").output();
        const Subject subject = plantedSubject(right.net.network(), faulty.net.network());
        QVERIFY(comparedOn(subject, inputsWith(0.5F)).verdict == Verdict::Differs);
    }

    void whatCannotBeBoundedIsRefusedEvenIfOnlyItsShapeIsRead() {
        Rows r;
        const Value sums = r.net.add({.name = "sums",
                                      .type = "Roll",
                                      .opset = 7,
                                      .inputs = {r.chosen().port(), r.net.integer(1).port(), r.net.integer(0).port()},
                                      .outputs = {{Precision::FP32, {1, 5}}}});
        Network network = r.net.network();
        const LayerId shape = network.add({.name = "shape",
                                           .type = "ShapeOf",
                                           .opset = 3,
                                           .inputs = {sums.port()},
                                           .outputs = {{Precision::I64, {2}}}});
        network.add({.name = "sink", .type = "Result", .inputs = {{shape}}});
        inferShapes(network);
        VERIFY_FAILS(CompileError, blobOf(network), "sums", "depends on the data");
    }

    void formulasForSizesCancel() {
        using open::Size;
        const Size count = Size::counted("n", 1000), kept = Size::least(count, 300);
        QCOMPARE(kept.high(), 300);
        QVERIFY(kept + (Size(300) - kept) == 300);
        QVERIFY(count * 6 / 3 == count + count);
        QVERIFY(Size::least(count, 1000) == count);
        VERIFY_FAILS(CompileError, count * count * count * count, "32 bits");
    }

    /// As in Intel's blobs, the output takes its dims from where an earlier stage has put them.
    void dimsAreReadFromMemory() {
        IrBuilder net;
        const Value dims = net.input("dims", {2}, Precision::I32);
        dims.add("twice", dims).add("thrice", dims).output();
        net.input("x", {4, 2}).then("Floor", "floor").then("Exp", "out").output();
        Rewriter edit(blobOf(net.network()));
        std::map<std::string_view, StageRef> first;
        for (const StageRef stage : edit.graph().stages())
            first.emplace(stage.typeName(), stage);
        // The dims get a place that no other tensor takes, and are written first.
        const DataRef holder = first.at("Sum").output(), floor = first.at("Floor").output();
        Placement place = holder->placement;
        place.location = Location::BSS;
        place.offset = edit.info().memory->bss;
        edit.info().memory->bss += 64;
        edit.place(holder, place);
        std::vector<StageId>& order = edit.info().pinnedOrder;
        std::stable_partition(order.begin(), order.end(),
                              [&](StageId id) { return edit.graph().stage(id).typeName() == "Sum"; });
        for (const DataRef data : {first.at("Floor").input(), floor, first.at("Exp").output()})
            edit.setShapeEdge(data, ShapeEdge{holder.id(), ShapeEdge::Notation::Device});
        edit.postpone(first.at("Floor"));
        const Graph graph = edit.finish().graph;
        const auto run = [&](const Shape& half) {
            const NamedTensors inputs{{"dims", Tensor::fromIntegers({2}, half)},
                                      {"x", Tensor(Precision::FP32, {4, 2})}};
            return simulate(graph, inputs).at("out").floats();
        };
        QCOMPARE(run({1, 1}), (std::vector<float>{1, 1, 1, 1, 0, 0, 0, 0}));
        QCOMPARE(run({1, 0}), std::vector<float>(8));
        VERIFY_FAILS(CompileError, run({1, 3}), "no room");
        VERIFY_FAILS(CompileError, run({-1, 1}), "no room");
    }

    void intelsPalmBlobKeepsTheTwoBestHands() {
        SKIP_WITHOUT_CORPUS();
        const std::filesystem::path path = sharedDir() / "corpus/blobs/palm-postprocessing-top2_v6.0.blob";
        const Graph blob = readBlob(readFile(path), path);
        std::vector<float> logits(896, -9);
        logits[10] = 2;
        logits[700] = 1;
        const NamedTensors inputs{{"classificators", Tensor::fromFloats({1, 896, 1}, logits)},
                                  {"regressors", randomTensor({1, 896, 18}, 1, 4, 8)}};
        const Tensor result = atTrueSizes(simulate(blob, inputs), blob).at("result");
        QCOMPARE(result.shape(), (Shape{2, 8}));
        QVERIFY(std::abs(result.floats()[0] - 0.8808F) < 0.002F && std::abs(result.floats()[8] - 0.7311F) < 0.002F);
    }
};

QTEST_APPLESS_MAIN(OpenSizesTest)
#include "open_sizes_test.moc"
