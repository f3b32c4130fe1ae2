// Random networks whose shapes depend on the data, compiled Intel's way: with a shape edge for each such tensor.
#include "blob/writer.h"
#include "compiler/faults/table.h"
#include "conformance/random_case.h"
#include "exec/packets.h"
#include "exec/simulator.h"
#include "exec/taps.h"
#include "exec/true_sizes.h"
#include "graph/verifier.h"
#include "support/blob_results.h"
#include "support/branching_network.h"
#include "support/compared.h"
#include "support/compiling.h"
#include "support/errors.h"

#include <QTest>

#include <set>

using namespace stagescope;
using namespace stagescope::test;

namespace {

/// Those of the first 600 whose default blob is off.
constexpr unsigned kTippedSeeds[]{2000083, 2000102, 3000081, 3000107, 3000164, 3000188};

struct Case {
    Subject subject;
    NamedTensors inputs;

    const Graph& graph() const { return subject.snapshots.back()->graph; }
};

bool isKnownToBeWrong(const Subject& subject) {
    return std::ranges::any_of(subject.snapshots, [](const auto& snapshot) {
        return snapshot->failure || std::ranges::any_of(snapshot->faults, [](const FaultRecord& record) {
                   return record.struck && describe(record.fault).harm == Harm::WrongResult;
               });
    });
}

int seedCount() {
    return std::max(45, qEnvironmentVariableIntValue("STAGESCOPE_SEEDS"));
}

unsigned seedAt(int index) {
    constexpr std::array kFirstSeeds{conformance::kFirstDynamicSeed, conformance::kFirstLoopSeed,
                                     conformance::kFirstRareSeed};
    return kFirstSeeds[index % 3] + index / 3;
}

Case caseOf(const conformance::RandomCase& random, bool asIntel) {
    CompileOptions options = random.options();
    options.asIntel = asIntel;
    Case one{compiledSubject(random.builder().network(), options), random.builder().randomInputs()};
    // No rounding of an input may decide what is found.
    for (auto& [name, values] : one.inputs)
        values = values.converted(Precision::FP16).converted(Precision::FP32);
    return one;
}

/// Runs the check, which throws what is wrong, on every network that compiles without a warning.
QString faultsOf(void (*check)(const Case&)) {
    const int seeds = seedCount();
    QStringList faults;
    int checked = 0;
    for (int index = 0; index < seeds; ++index) {
        const unsigned seed = seedAt(index);
        const Case one = caseOf(conformance::RandomCase(seed), true);
        if (isKnownToBeWrong(one.subject))
            continue;
        ++checked;
        if (const QString fault = complaint([&] { check(one); }); !fault.isEmpty())
            faults << QString("seed %1: %2").arg(seed).arg(fault);
    }
    return checked > seeds / 2 ? faults.join('\n') : "too few networks compile";
}

void expectRightResults(const Case& one, const Graph& graph) {
    const NamedTensors expected = referenceOutputs(*one.subject.network, one.inputs);
    NamedTensors actual = atTrueSizes(simulate(graph, one.inputs, {.arithmetic = Arithmetic::Nearest}), graph);
    // Intel's compiler numbers the output of a loop.
    for (const auto& [name, values] : expected)
        if (actual.contains(name + ".0"))
            actual[name] = actual[name + ".0"];
    for (const auto& [name, values] : expected)
        require(values.shape().empty() || actual.at(name).shape() == values.shape(), "{0} is {1}, not {2}", name,
                toString(actual.at(name).shape()), toString(values.shape()));
    const std::string wrong = outputsOffBy(0.03, actual, expected);
    require(wrong.empty(), "{0}", wrong);
}

/// A Sigmoid gives 0.5 or 1 in FP16 where it is only near them, and a Floor or a comparison makes a step of that. To
/// be excused so, the blob must be right in FP32, and become what it is in FP16 by the rounding of its Sigmoids alone.
void expectOnlySigmoidsToTipIt(const Case& one, const Graph& graph) {
    const auto outputsWith = [&](const SimulationOptions& options) {
        return atTrueSizes(simulate(graph, one.inputs, options), graph);
    };
    const auto roundSigmoid = [](const KernelCall& call, int) {
        if (call.stage.typeName() == "Sigmoid")
            call.output(0).store(call.output(0).load().converted(Precision::FP16).converted(Precision::FP32));
    };
    const std::string wrong = outputsOffBy(0.001, outputsWith({.storage = Storage::Widened}),
                                           referenceOutputs(*one.subject.network, one.inputs)) +
                              outputsOffBy(0.03, outputsWith({.arithmetic = Arithmetic::Nearest}),
                                           outputsWith({.afterStage = roundSigmoid, .storage = Storage::Widened}));
    require(wrong.empty(), "{0}", wrong);
}

/// The largest shapes of the open tensors that the blob's stages write, in order.
std::vector<Shape> boundsIn(const Graph& graph) {
    std::vector<Shape> bounds;
    for (const StageRef stage : stagesInBlob(graph))
        for (const DataRef output : stage.outputs())
            if (output->shapeEdge)
                bounds.push_back(output->desc.shape());
    return bounds;
}

void expectTapsToAgree(const Graph& graph, const NamedTensors& inputs) {
    std::map<DataId, Tensor> simulated;
    const auto keep = [&](StageId, DataId data, const Tensor& values) { simulated[data] = values; };
    const RunResult expected = makeSimulator()->run({nullptr, graph}, {.inputs = inputs, .onStageOutput = keep}, {});
    const auto infer = [&](const Graph& tapped) {
        return simulatePacket(throughBlob(tapped), packInputs(graph, inputs));
    };
    const auto compare = [&](StageId, DataId data, const Tensor& values) {
        // A loop may take no turn.
        if (const auto own = simulated.extract(data))
            require(sameBits(values, own.mapped()), "the tap on {0} differs", graph.data(data)->name);
    };
    for (const Message& warning :
         readStageOutputs(graph, {.inputs = inputs, .onStageOutput = compare}, expected.outputs, 1 << 30, infer))
        throw Error(warning);
    require(simulated.empty(), "{0} tensors were not tapped", simulated.size());
}

} // namespace

class DynamicNetworksTest : public QObject {
    Q_OBJECT
private slots:
    void everyPassGivesWhatTheReferenceDoes() {
        const QString faults = faultsOf([](const Case& one) {
            require(one.graph().isDynamic(), "it has no shape edge");
            // An output that is converted gets its shape only late.
            const auto hasAllOutputs = [&](const Graph& graph) {
                return graph.dataOf(DataUsage::Output).size() == one.graph().dataOf(DataUsage::Output).size();
            };
            for (const auto& snapshot : one.subject.snapshots)
                if (snapshot->graph.isDynamic() && !snapshot->changes.empty() && hasAllOutputs(snapshot->graph))
                    expectRightResults(one, snapshot->graph);
        });
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
    }

    void theDefaultIsRightAndWithEdgesIsIntels() {
        QStringList faults;
        int withEdges = 0;
        for (int index = 0; index < seedCount(); ++index) {
            const conformance::RandomCase random(seedAt(index));
            const Case ours = caseOf(random, false);
            const QString fault = complaint([&] {
                if (const auto& failure = ours.subject.snapshots.back()->failure)
                    throw Error(*failure);
                if (std::ranges::count(kTippedSeeds, seedAt(index)) == 0)
                    expectRightResults(ours, throughBlob(ours.graph()));
                if (!ours.graph().isDynamic())
                    return;
                ++withEdges;
                require(writeBlob(ours.graph()) == writeBlob(caseOf(random, true).graph()), "the bytes differ");
            });
            if (!fault.isEmpty())
                faults << QString("seed %1: %2").arg(seedAt(index)).arg(fault);
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
        QVERIFY2(withEdges > seedCount() / 3 && withEdges < seedCount(), qPrintable(QString::number(withEdges)));
    }

    void whatIsOffIsRoundingAtAStep() {
        for (const unsigned seed : kTippedSeeds) {
            const Case ours = caseOf(conformance::RandomCase(seed), false);
            const Graph graph = throughBlob(ours.graph());
            QVERIFY(!complaint([&] { expectRightResults(ours, graph); }).isEmpty());
            QCOMPARE(complaint([&] { expectOnlySigmoidsToTipIt(ours, graph); }), "");
        }
    }

    void anOptimizedBlobGivesTheSame() {
        const QString faults = faultsOf([](const Case& one) {
            CompileOptions options;
            options.optimize = true;
            const Subject optimized = compiledSubject(*one.subject.network, options);
            if (const auto& failure = optimized.snapshots.back()->failure)
                throw Error(*failure);
            expectRightResults(one, optimized.snapshots.back()->graph);
        });
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
    }

    void aBlobThatIsReadHasItsEdgesAndBoundsAgain() {
        const QString faults = faultsOf([](const Case& one) {
            const Graph read = throughBlob(one.graph());
            verify(read);
            require(writeBlob(read) == writeBlob(one.graph()), "the bytes differ");
            require(boundsIn(read) == boundsIn(one.graph()), "the bounds differ");
            expectRightResults(one, read);
        });
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
    }

    void everyStageIsTapped() {
        const QString faults = faultsOf([](const Case& one) {
            expectTapsToAgree(one.graph(), one.inputs);
            expectTapsToAgree(throughBlob(one.graph()), one.inputs);
        });
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
    }

    void theComparisonMeasuresOpenTensors() {
        const QString faults = faultsOf([](const Case& one) {
            // FP16 cannot hold the indices of so many boxes, and the comparison rightly says so.
            if (std::ranges::any_of(one.inputs,
                                    [](const auto& input) { return std::ranges::max(input.second.shape()) > 2048; }))
                return;
            const Comparison comparison = comparedOn(one.subject, one.inputs);
            require(comparison.verdict == Verdict::Match, "{0}", causeAndLayer(comparison).toStdString());
            // A loop may take no turn.
            std::set<StageRef> ran;
            simulate(one.graph(), one.inputs,
                     {.afterStage = [&](const KernelCall& call, int) { ran.insert(call.stage); }});
            for (const StageRef stage : ran)
                require(!stage.output()->shapeEdge || stage.output()->sourceTensor.empty() ||
                            comparison.stages[stage.index()].health != Health::Unknown,
                        "{0} was not measured", stage->name);
        });
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
    }
};

QTEST_APPLESS_MAIN(DynamicNetworksTest)
#include "dynamic_networks_test.moc"
