// The reader and the taps on random networks, which between them have every stage type, loops included.
#include "blob/writer.h"
#include "conformance/random_case.h"
#include "exec/packets.h"
#include "exec/simulator.h"
#include "exec/taps.h"
#include "graph/verifier.h"
#include "stages/loop.h"
#include "support/branching_network.h"
#include "support/compiling.h"
#include "support/errors.h"

#include <QTest>

using namespace stagescope;
using namespace stagescope::test;

namespace {

/// Throws what is wrong.
void checkRoundTrip(const Graph& compiled, const NamedTensors& inputs) {
    const Graph read = throughBlob(compiled);
    verify(read);
    require(writeBlob(read) == writeBlob(compiled), "the bytes differ");
    std::map<DataId, Tensor> simulated;
    const auto keep = [&](StageId, DataId data, const Tensor& values) { simulated[data] = values; };
    const RunResult expected = makeSimulator()->run({nullptr, compiled}, {.inputs = inputs, .onStageOutput = keep}, {});
    const auto infer = [&](const Graph& graph) {
        return simulatePacket(throughBlob(graph), packInputs(compiled, inputs));
    };
    require(sameBits(unpackOutputs(compiled, infer(compiled)), expected.outputs), "the results differ");
    const auto compare = [&](StageId, DataId data, const Tensor& values) {
        require(sameBits(values, simulated.at(data)), "the tap on {0} differs", compiled.data(data)->name);
    };
    for (const Message& warning :
         readStageOutputs(compiled, {.inputs = inputs, .onStageOutput = compare}, expected.outputs, 1 << 30, infer))
        throw Error(warning);
}

} // namespace

class BlobRoundTripTest : public QObject {
    Q_OBJECT
private slots:
    void aBlobThatIsReadAndTappedRunsAsItsGraphDoes() {
        const int seeds = std::max(150, qEnvironmentVariableIntValue("STAGESCOPE_SEEDS"));
        QStringList faults;
        int checked = 0, loops = 0;
        for (int seed = 0; seed < seeds; ++seed) {
            const conformance::RandomCase random(seed);
            const NamedTensors inputs = random.builder().randomInputs();
            Graph graph;
            // Networks that do not compile or run are for other tests.
            if (!complaint([&] {
                     simulate(graph = finishedGraph(random.builder().network(), random.options()), inputs);
                 }).isEmpty())
                continue;
            ++checked;
            loops += graph.stagesOf(stages::LoopStart).empty() ? 0 : 1;
            if (const QString fault = complaint([&] { checkRoundTrip(graph, inputs); }); !fault.isEmpty())
                faults << QString("seed %1: %2").arg(seed).arg(fault);
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
        QVERIFY2(checked > seeds / 2 && loops > 0,
                 qPrintable(QString("%1 ran, %2 with a loop").arg(checked).arg(loops)));
    }
};

QTEST_APPLESS_MAIN(BlobRoundTripTest)
#include "blob_round_trip_test.moc"
