// Each optional pass is left out in turn, on random networks and on some that are made for it.
#include "blob/reader.h"
#include "blob/writer.h"
#include "compiler/compilation.h"
#include "compiler/front_end_cases.h"
#include "conformance/random_case.h"
#include "driver/optimizing.h"
#include "exec/simulator.h"
#include "support/errors.h"
#include "support/tensors.h"

#include <QTest>

#include <algorithm>

using namespace stagescope;
using namespace stagescope::test;

namespace {

using Value = IrBuilder::Value;

/// A network with its options, and the blob that all passes give.
class Trial {
public:
    Trial(const IrBuilder& net, const CompileOptions& options)
        : inputs_(net.randomInputs()), whole_(std::make_shared<Network>(net.network()), options) {}

    /// False for a network that is wrong or refused even with all passes, as some random ones are with Intel's too.
    bool isRight() {
        constexpr double kRoundingError = 0.005;
        return complaint([&] {
                   expected_ = makeReference()->run({whole_.source()}, {.inputs = inputs_}, {}).outputs;
                   blob_ = checkedBlob(whole_, kRoundingError);
               })
            .isEmpty();
    }

    /// The optional passes that change this network.
    std::set<std::string> optionalPasses() const {
        std::set<std::string> names;
        for (std::size_t pass = 0; pass < whole_.passes().size(); ++pass)
            if (whole_.passes()[pass].optional && !whole_.snapshots()[pass]->changes.empty())
                names.emplace(whole_.passes()[pass].name);
        return names;
    }

    /// Whether the blob is another one. Throws if it is wrong.
    bool changesWithout(const std::set<std::string>& passes) const {
        constexpr double kTolerance = 0.03;
        CompileOptions options = whole_.options();
        options.skippedPasses = passes;
        Compilation compilation(whole_.source(), options);
        compilation.reuse(whole_.snapshots());
        return checkedBlob(compilation, kTolerance) != blob_;
    }

private:
    std::vector<std::byte> checkedBlob(Compilation& compilation, double tolerance) const {
        const auto last = compilation.runAll();
        if (last->failure)
            throw CompileError(*last->failure);
        const auto bytes = std::make_shared<std::vector<std::byte>>(writeBlob(last->graph));
        const Graph read = readBlob(Tensor(Precision::U8, {std::ssize(*bytes)}, {bytes, bytes->data()}), "trial");
        const NamedTensors outputs = simulate(read, inputs_, {.arithmetic = Arithmetic::Nearest});
        for (const auto& [name, values] : expected_) {
            const double error = outputs.contains(name) ? relativeError(outputs.at(name), values) : INFINITY;
            require(error <= tolerance, "output {0} has an error of {1}", name, error);
        }
        return *bytes;
    }

    NamedTensors inputs_;
    NamedTensors expected_;
    Compilation whole_;
    std::vector<std::byte> blob_;
};

/// Patterns that are too rare among the random networks.
void addRarePatterns(IrBuilder& net) {
    const Value x = net.input("x", {1, 8, 16, 16});
    const Value flat = net.input("flat", {1, 32});
    flat.fullyConnected("left", 8).output();
    flat.fullyConnected("right", 12).output();

    const Value signs = x.convolution("crelu", 8, 3);
    const Value negated = signs.multiply("negated", net.constant(Tensor::fromFloats({}, {-1})));
    signs.concat("both", {negated}).scale("scaled").bias("shifted").relu("rectified").output();

    x.convolution("moved", 8, 1).transpose("turned", {0, 1, 3, 2}).relu("late").output();
    x.convolution("a", 8, 1).concat("joined", {x.convolution("b", 8, 3)}).relu("after").maxPool("small", 2, 2).output();
    x.convolution("wide", 128, 1).averagePool("pooled", 3, 1).output();
    x.averagePool("global", 16, 1).output();
    x.convolution("refolded", 8, 1, {{"alt_width", "32"}}).output();
}

} // namespace

class OptionalPassesTest : public QObject {
    Q_OBJECT

    std::set<std::string> changing;
    QStringList faults;

    /// Leaves out each in turn, and then all of them.
    void tryOn(const IrBuilder& net, const CompileOptions& options, const QString& label) {
        Trial trial(net, options);
        if (!trial.isRight())
            return;
        const auto note = [&](const std::string& left, const QString& fault) {
            if (!fault.isEmpty())
                faults << QString("%1 without %2: %3").arg(label, left.c_str(), fault);
        };
        for (const std::string& pass : trial.optionalPasses())
            note(pass, complaint([&] {
                     if (trial.changesWithout({pass}))
                         changing.insert(pass);
                 }));
        note("any", complaint([&] { trial.changesWithout(trial.optionalPasses()); }));
    }

    void tryOn(void (*build)(IrBuilder&), const CompileOptions& options, const QString& label) {
        IrBuilder net;
        build(net);
        tryOn(net, options, label);
    }

private slots:
    void eachChangesSomeBlobAndLeavesAllRight() {
        using namespace cases;
        tryOn(addRarePatterns,
              {.tilingCmxLimitKib = 40, .hardwareExtraSplit = true, .replaceWithScRelu = true, .customReshape = true},
              "the rare patterns");
        tryOn(
            [](IrBuilder& net) {
                net.input("x", {1, 8, 6, 6}).convolution("conv", 8, 3).output();
            },
            {.rescale = TensorRanges{{"conv@sums", 4}}}, "measured sums");
        tryOn(lstmLoop, {.unrollTensorIterators = true}, "an unrolled loop");
        int family = 0;
        for (const auto build : {scalesAndBiases, activations, normalizations, paddings, slices, reshapes, shuffles,
                                 matrixProducts, priorBoxes, moreActivations, batchOfThree, lstmLoop})
            tryOn(build, {}, QString("family %1").arg(++family));
        for (int seed = 0; seed < std::max(80, qEnvironmentVariableIntValue("STAGESCOPE_SEEDS")); ++seed) {
            const conformance::RandomCase random(seed);
            CompileOptions options = random.options();
            options.asIntel = false;
            tryOn(random.builder(), options, QString("seed %1").arg(seed));
        }
        // Each of those has tests of its own.
        changing.insert(optimizationPasses().begin(), optimizationPasses().end());
        for (const Pass& pass : allPasses())
            if (pass.optional && !changing.contains(std::string(pass.name)))
                faults << QString("%1 changed no blob").arg(std::string(pass.name).c_str());
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void theOthersCannotBeLeftOut() {
        // This one looks like an optimisation, but on the SHAVEs a deconvolution loses its ReLU.
        VERIFY_FAILS(InputError, standardPipeline({.skippedPasses = {"replaceDeconvByConv"}}), "cannot be switched off",
                     "injectSw");
    }
};

QTEST_APPLESS_MAIN(OptionalPassesTest)
#include "optional_passes_test.moc"
