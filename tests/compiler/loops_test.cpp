// An IR's Loop, through a file, on the reference and in the blob.

#include "compiler/compilation.h"
#include "exec/true_sizes.h"
#include "network/ir_reader.h"
#include "network/views/loop.h"
#include "support/blob_results.h"
#include "support/errors.h"
#include "support/ir_builder.h"

#include <QTemporaryDir>
#include <QTest>

using namespace stagescope;
using namespace stagescope::test;

namespace {

using Value = IrBuilder::Value;
using Floats = std::vector<float>;

/// Its body doubles a pair of numbers, adds the number of the turn, and goes on while the sum is below 20. It gives the
/// last pair, and those of all turns.
struct Doubling {
    Doubling() {
        next = state.add("twice", state).add("next", turn.then("Convert", "number", {{"destination_type", "f32"}}));
        goesOn = next.then("ReduceSum", "sum", {}, {inner.integers({0, 1})})
                     .then("Less", "small", {}, {inner.constant(Tensor::fromFloats({}, {20}))});
    }

    LayerId resultOf(Value value) {
        const std::string name = "result" + std::to_string(inner.network().layers().size());
        return inner.add({.name = name, .type = "Result", .inputs = {value.port()}}).port().layer;
    }

    Network read(Value count) {
        const LayerId result = resultOf(next), condition = resultOf(goesOn);
        Attributes attributes;
        attributes.set(layers::kTurnNumber, turn.port().layer);
        attributes.set(layers::kGoesOn, condition);
        LoopBody body{
            inner.network(), {{2, state.port().layer}}, {{0, result}, {1, result, 0}}, {{result, state.port().layer}}};
        const Value loop = net.add({.name = "loop",
                                    .type = "Loop",
                                    .opset = 5,
                                    .attributes = attributes,
                                    .inputs = {count.port(), truth(net, true).port(), x.port()},
                                    .outputs = {{Precision::FP32, {1, 2}}, {Precision::FP32, {1, 2}}},
                                    .body = std::make_shared<LoopBody>(std::move(body))});
        loop.relu("last").output();
        loop.sibling(1).relu("all").output();
        const QTemporaryDir folder;
        return readIr(net.write(folder.path().toStdString()), {});
    }

    static Value truth(IrBuilder& builder, bool value) {
        return builder.constant(Tensor::fromIntegers({}, {value ? 1 : 0}, Precision::Bool));
    }

    IrBuilder net{Precision::FP32}, inner{Precision::FP32};
    Value x = net.input("x", {1, 2});
    Value state = inner.input("state", {1, 2}), turn = inner.input("turn", {}, Precision::I64);
    Value next = state, goesOn = state;
};

void expectResults(const Network& network, const Floats& given, const Floats& last, const Floats& all) {
    const NamedTensors inputs{{"x", Tensor::fromFloats({1, 2}, given)}};
    const auto compiled = Compilation(std::make_shared<Network>(network), {}).runAll();
    QVERIFY2(!compiled->failure, compiled->failure.value_or(Message()).text().c_str());
    for (const NamedTensors& outputs :
         {referenceOutputs(network, inputs), atTrueSizes(blobOutputs(network, inputs), compiled->graph)}) {
        QCOMPARE(outputs.at("last").floats(), last);
        QCOMPARE(outputs.at("all").floats(), all);
    }
}

} // namespace

class LoopsTest : public QObject {
    Q_OBJECT
private slots:
    void aConstantNumberOfTurns() {
        Doubling loop;
        loop.goesOn = Doubling::truth(loop.inner, true);
        expectResults(loop.read(loop.net.integer(3)), {8, 1}, {68, 12}, {16, 2, 33, 5, 68, 12});
    }

    void theDataEndsItEarly() {
        Doubling loop;
        const Network network = loop.read(loop.net.integer(4));
        expectResults(network, {9, 1}, {18, 2}, {18, 2});
        expectResults(network, {4, 1}, {17, 5}, {8, 2, 17, 5});
        expectResults(network, {0, 0}, {11, 11}, {0, 0, 1, 1, 4, 4, 11, 11});
    }

    void aTurnThatIsNotTakenMayOverflow() {
        Doubling loop;
        expectResults(loop.read(loop.net.integer(20)), {64, 0}, {128, 0}, {128, 0});
    }

    void theConditionBoundsAnEndlessCount() {
        Doubling loop;
        loop.goesOn =
            loop.goesOn.then("LogicalAnd", "both", {}, {loop.turn.then("Less", "early", {}, {loop.inner.integer(2)})});
        const Network network = loop.read(loop.net.integer(-1));
        expectResults(network, {0, 0}, {4, 4}, {0, 0, 1, 1, 4, 4});
        expectResults(network, {4, 1}, {17, 5}, {8, 2, 17, 5});
    }

    void theCountIsComputed() {
        Doubling loop;
        const Value count = loop.x.then("ReduceMax", "largest", {}, {loop.net.integers({0, 1})})
                                .then("Convert", "whole", {{"destination_type", "i64"}})
                                .then("Minimum", "count", {}, {loop.net.integer(3)});
        const Network network = loop.read(count);
        expectResults(network, {0, 2}, {1, 9}, {0, 4, 1, 9});
        expectResults(network, {0, 0.5F}, {0, 0.5F}, {});
    }

    void withoutAFirstTurnTheStateStays() {
        Doubling bounded;
        const Value none = bounded.x.then("ReduceMin", "least", {}, {bounded.net.integers({0, 1})})
                               .then("Convert", "whole", {{"destination_type", "i64"}})
                               .then("Clamp", "count", {{"min", "0"}, {"max", "2"}});
        expectResults(bounded.read(none), {0, 3}, {0, 3}, {});
    }

    void withoutABoundItIsRefused() {
        Doubling loop;
        const Network network = loop.read(loop.net.integer(-1));
        VERIFY_FAILS(CompileError, blobOutputs(network, loop.net.randomInputs()), "loop", "no constant");
    }
};

QTEST_GUILESS_MAIN(LoopsTest)
#include "loops_test.moc"
