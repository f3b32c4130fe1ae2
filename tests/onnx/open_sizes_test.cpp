#include "exec/true_sizes.h"
#include "onnx/models.h"
#include "onnx/reader.h"
#include "onnx/running.h"
#include "support/errors.h"

#include <QTest>

using namespace stagescope;
using namespace stagescope::test;

namespace {

using Floats = std::vector<float>;

/// Five rows of a box and a score. The nodes find those with a score above 0.5 as "rows".
Network networkWith(std::vector<onnx::Node> nodes) {
    nodes.insert(nodes.begin(), {{"Gather", {"x", "four"}, {"scores"}, {{"axis", whole({1})}}},
                                 {"Greater", {"scores", "half"}, {"mask"}},
                                 {"NonZero", {"mask"}, {"found"}},
                                 {"Transpose", {"found"}, {"places"}},
                                 {"GatherND", {"x", "places"}, {"rows"}}});
    const NamedTensors constants{{"four", list({4}).reshaped({})},
                                 {"zero", list({0}).reshaped({})},
                                 {"half", Tensor::fromFloats({}, {0.5F})},
                                 {"0", list({0})},
                                 {"1", list({1})},
                                 {"2", list({2})},
                                 {"3", list({3})},
                                 {"4", list({4})},
                                 {"9", list({9})},
                                 {"none", Tensor(Precision::FP32, {0})}};
    return onnx::networkOf(modelOf({5, 5}, std::move(nodes), constants), {});
}

/// The first two boxes overlap.
NamedTensors boxesScored(const Floats& scores) {
    return {{"x", Tensor::fromFloats({5, 5}, {0, 0, 4, 4, scores[0], 0, 0, 4, 5, scores[1], 5, 5, 6, 6, scores[2],
                                              7, 7, 8, 8, scores[3], 1, 7, 2, 8, scores[4]})}};
}

void expectResult(const Network& network, const NamedTensors& inputs, const Shape& shape, const Floats& values) {
    const Graph blob = blobOf(network);
    for (const NamedTensors& outputs : {runReference(network, inputs), atTrueSizes(simulate(blob, inputs), blob)}) {
        QCOMPARE(outputs.at("y").shape(), shape);
        QCOMPARE(outputs.at("y").floats(), values);
    }
}

} // namespace

class OpenSizesTest : public QObject {
    Q_OBJECT
private slots:
    void aTailThatFiltersSuppressesAndPadsHasAFixedSize() {
        const Network network = networkWith({{"Slice", {"rows", "0", "4", "1"}, {"corners"}},
                                             {"Unsqueeze", {"corners", "0"}, {"boxes"}},
                                             {"Compress", {"scores", "mask"}, {"high"}},
                                             {"Unsqueeze", {"high", "0"}, {"line"}},
                                             {"Unsqueeze", {"line", "0"}, {"classes"}},
                                             {"NonMaxSuppression", {"boxes", "classes", "9", "half"}, {"chosen"}},
                                             {"Gather", {"chosen", "2"}, {"column"}, {{"axis", whole({1})}}},
                                             {"Squeeze", {"column", "1"}, {"all"}},
                                             {"Slice", {"all", "0", "3"}, {"kept"}},
                                             {"Gather", {"high", "kept"}, {"best"}},
                                             {"Shape", {"best"}, {"count"}},
                                             {"Sub", {"3", "count"}, {"missing"}},
                                             {"Concat", {"0", "missing"}, {"pads"}, {{"axis", whole({0})}}},
                                             {"Pad", {"best", "pads"}, {"y"}}});
        QCOMPARE(blobOf(network).dataOf(DataUsage::Output).size(), 1);
        expectResult(network, boxesScored({0.75F, 0.875F, 0.25F, 0.625F, 0}), {3}, {0.875F, 0.625F, 0});
        expectResult(network, boxesScored({0.75F, 0.875F, 1, 0.625F, 0.5625F}), {3}, {1, 0.875F, 0.625F});
        expectResult(network, boxesScored(Floats(5)), {3}, {0, 0, 0});
    }

    void anIfMayGiveNothing() {
        const onnx::Attribute nothing = body({}, {{"Identity", {"none"}, {"a"}}}, {{"a"}});
        const onnx::Attribute largest =
            body({}, {{"ReduceMax", {"rows", "1"}, {"b"}, {{"keepdims", whole({0})}}}}, {{"b"}});
        const Network network =
            networkWith({{"Size", {"rows"}, {"size"}},
                         {"Equal", {"size", "zero"}, {"empty"}},
                         {"If", {"empty"}, {"y"}, {{"then_branch", nothing}, {"else_branch", largest}}}});
        expectResult(network, boxesScored({0, 1, 0, 1, 0}), {2}, {5, 8});
        expectResult(network, boxesScored(Floats(5)), {0}, {});
    }

    void aLoopEndsWhenTheDataSays() {
        const onnx::Attribute halving = body({{"turn"}, {"going"}, {"v"}},
                                             {{"Mul", {"v", "half"}, {"next"}},
                                              {"ReduceMax", {"next"}, {"top"}, {{"keepdims", whole({0})}}},
                                              {"Greater", {"top", "half"}, {"again"}}},
                                             {{"again"}, {"next"}, {"top"}});
        const Network network = networkWith({{"Greater", {"4", "0"}, {"yes"}},
                                             {"Loop", {"3", "yes", "scores"}, {"last", "tops"}, {{"body", halving}}},
                                             {"Concat", {"tops", "last"}, {"y"}, {{"axis", whole({0})}}}});
        expectResult(network, boxesScored({1, 0, 0, 0, 0}), {6}, {0.5F, 0.5F, 0, 0, 0, 0});
        expectResult(network, boxesScored({1, 2, 0, 0, 0}), {7}, {1, 0.5F, 0.25F, 0.5F, 0, 0, 0});
        expectResult(network, boxesScored({0, 0, 0, 0, 32}), {8}, {16, 8, 4, 0, 0, 0, 0, 4});
    }

    void aLoopMayTakeATurnForEachRow() {
        const onnx::Attribute adding =
            body({{"turn"}, {"going"}, {"sum"}},
                 {{"Gather", {"rows", "turn"}, {"row"}}, {"Add", {"sum", "row"}, {"next"}}}, {{"going"}, {"next"}});
        const Network network = networkWith({{"Shape", {"rows"}, {"count"}, {{"end", whole({1})}}},
                                             {"Loop", {"count", "", "scores"}, {"y"}, {{"body", adding}}}});
        expectResult(network, boxesScored({0, 1, 0, 1, 0}), {5}, {7, 8, 12, 14, 2});
        expectResult(network, boxesScored({0.25F, 0, 0, 0, 0}), {5}, {0.25F, 0, 0, 0, 0});
    }

    void anOperatorThatWouldTakeTheBoundForTheSizeIsRefused() {
        VERIFY_FAILS(CompileError, blobOf(networkWith({{"Trilu", {"rows"}, {"y"}}})), "Trilu", "depends on the data");
        VERIFY_FAILS(CompileError, blobOf(networkWith({{"ArgMax", {"rows"}, {"y"}, {{"axis", whole({0})}}}})), "ArgMax",
                     "depends on the data");
    }
};

QTEST_APPLESS_MAIN(OpenSizesTest)
#include "open_sizes_test.moc"
