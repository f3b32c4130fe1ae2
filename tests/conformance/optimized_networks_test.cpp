// What --optimize promises of every network. STAGESCOPE_SEEDS and STAGESCOPE_FIRST_SEED choose other ones.
#include "blob/writer.h"
#include "conformance/random_backbone.h"
#include "conformance/random_case.h"
#include "driver/compiling.h"
#include "driver/gains.h"
#include "driver/optimizing.h"
#include "exec/simulator.h"
#include "support/blob_results.h"
#include "support/random_network.h"
#include "support/tensors.h"

#include <QTest>

using namespace stagescope;
using namespace stagescope::test;

namespace {

Job jobWith(const Network& network, const CompileOptions& options) {
    return jobOf(std::make_shared<Network>(network), {.model = {.compile = options}});
}

double errorOnChip(const Job& job, const NamedTensors& inputs, const NamedTensors& expected) {
    const NamedTensors outputs = simulate(job.snapshots.back()->graph, inputs, {.arithmetic = Arithmetic::Chip});
    double worst = 0;
    for (const auto& [name, values] : expected)
        worst = std::max(worst, relativeError(outputs.at(name), values));
    return worst;
}

} // namespace

class OptimizedNetworksTest : public QObject {
    Q_OBJECT

    QStringList faults;
    int changed = 0;

    QString faultOf(const Network& network, const NamedTensors& inputs, CompileOptions options) {
        constexpr double kMostGrowth = 1.5, kOneRounding = 0x1p-11;
        options.asIntel = false;
        const CompiledBlob plain = compileJob(jobWith(network, options));
        if (plain.bytes.empty())
            return {};
        options.optimize = true;
        const CompiledBlob blob = compileJob(jobWith(network, options));
        if (blob.bytes.empty())
            return blob.findings.front().message.text().c_str();
        if (const std::string drawback = blob.job.optimization.drawback.text(); drawback.starts_with("pass "))
            return drawback.c_str();
        if (blob.bytes == plain.bytes)
            return {};
        ++changed;
        if (const double speedup = gainsOf(blob.job)->speedup(); speedup < 1)
            return QString("it is slower: %1").arg(speedup);

        const Options saved{.model = {.compile = options, .savedChoices = choicesOf(blob.job.snapshots)}};
        if (jobOf(blob.job.model.network, saved).options != blob.job.options)
            return "a project would open with other options";
        options.choices = choicesOf(blob.job.snapshots);
        options.skippedPasses = blob.job.options.model.compile.withheldPasses;
        options.skippedPasses.erase("checkEnvelope");
        const Job again = jobWith(network, options);
        if (again.failed())
            return ("its own choices are refused: " + again.snapshots.back()->failure->text()).c_str();
        if (writeBlob(again.snapshots.back()->graph) != blob.bytes)
            return "its own choices give another blob";

        const NamedTensors expected = referenceOutputs(network, inputs);
        const double before = errorOnChip(plain.job, inputs, expected), after = errorOnChip(blob.job, inputs, expected);
        if (after > kMostGrowth * std::max(before, kOneRounding))
            return QString("its error on the chip grows from %1 to %2").arg(before).arg(after);
        return {};
    }

    void forSeeds(int count, const std::function<QString(unsigned)>& tryOne) {
        const int first = qEnvironmentVariableIntValue("STAGESCOPE_FIRST_SEED");
        if (qEnvironmentVariableIsSet("STAGESCOPE_SEEDS"))
            count = qEnvironmentVariableIntValue("STAGESCOPE_SEEDS");
        faults.clear();
        changed = 0;
        for (int seed = first; seed < first + count; ++seed)
            if (const QString fault = tryOne(seed); !fault.isEmpty())
                qWarning("%s", qPrintable(faults.emplace_back(QString("seed %1: %2").arg(seed).arg(fault))));
        qInfo("%d of %d blobs changed", changed, count);
        QCOMPARE(faults.size(), 0);
        QVERIFY(changed > 0);
    }

private slots:
    void backbones() {
        forSeeds(30, [this](unsigned seed) {
            IrBuilder net(Precision::FP16, seed + 1);
            conformance::addRandomBackbone(net, seed);
            const std::array<CompileOptions, 3> shares{CompileOptions{}, {.shaves = 4}, {.streams = 1}};
            return faultOf(net.network(), net.randomInputs(), shares[seed % shares.size()]);
        });
    }

    void networksOfEveryLayer() {
        forSeeds(60, [this](unsigned seed) {
            const conformance::RandomCase random(seed);
            return faultOf(random.builder().network(), random.builder().randomInputs(), random.options());
        });
    }

    void oddNetworks() {
        forSeeds(100, [this](unsigned seed) {
            const RandomNetwork random = randomNetwork(seed);
            return faultOf(random.network, random.inputs, {});
        });
    }
};

QTEST_APPLESS_MAIN(OptimizedNetworksTest)
#include "optimized_networks_test.moc"
