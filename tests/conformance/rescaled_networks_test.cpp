// Whatever factors the ranges ask for, rescaling leaves a network's values as they are.
#include "analysis/ranges.h"
#include "conformance/random_case.h"
#include "exec/simulator.h"
#include "support/random_network.h"
#include "support/tensors.h"

#include <QTest>

#include <cmath>
#include <random>

using namespace stagescope;

namespace {

constexpr unsigned kSeeds = 60;

class Trial {
public:
    Trial(Network network, NamedTensors inputs)
        : network_(std::make_shared<Network>(std::move(network))), inputs_(std::move(inputs)) {}

    /// Empty if the network is rescaled rightly, or does not compile in any case.
    QString fault(unsigned seed, int& rescaled) const {
        Compilation plain(network_, {});
        if (plain.runAll()->failure)
            return {};
        const NamedTensors expected = unrounded(plain);
        TensorRanges ranges = measureRanges(network_, {{"own", [&] { return inputs_; }}});
        // Half of the tensors are said to overflow, by different amounts.
        std::mt19937 random(seed);
        if (seed % 3 != 0)
            for (auto& [name, peak] : ranges)
                if (random() % 2 == 0)
                    peak = std::max(peak, std::ldexp(1.5F, 15 + static_cast<int>(random() % 3)));
        Compilation compilation(network_, {.rescale = ranges, .skippedPasses = {"offsetTruncation"}});
        if (const auto failure = compilation.runAll()->failure)
            return QString::fromStdString(failure->text());
        rescaled += compilation.snapshots()[compilation.passIndex("rescale")]->changes.empty() ? 0 : 1;
        for (const auto& [name, values] : unrounded(compilation))
            if (const double error = test::relativeError(values, expected.at(name));
                !(error < 0.005) && std::isfinite(test::relativeError(expected.at(name), expected.at(name))))
                return QString("%1 is off by %2").arg(name.c_str()).arg(error);
        return {};
    }

private:
    NamedTensors unrounded(const Compilation& compilation) const {
        return simulate(compilation.snapshots().back()->graph, inputs_, {.storage = Storage::Widened});
    }

    std::shared_ptr<const Network> network_;
    NamedTensors inputs_;
};

void expectRight(const std::function<Trial(unsigned)>& draw) {
    QStringList faults;
    int rescaled = 0;
    for (unsigned seed = 1; seed <= kSeeds; ++seed)
        if (const QString fault = draw(seed).fault(seed, rescaled); !fault.isEmpty())
            faults << QString("seed %1: %2").arg(seed).arg(fault);
    QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    QCOMPARE_GT(rescaled, static_cast<int>(kSeeds) / 2);
}

} // namespace

class RescaledNetworksTest : public QObject {
    Q_OBJECT
private slots:
    void networksOfEveryLayerType() {
        expectRight([](unsigned seed) {
            const conformance::RandomCase drawn(seed);
            return Trial(drawn.builder().network(), drawn.builder().randomInputs());
        });
    }

    void oddNetworks() {
        expectRight([](unsigned seed) {
            const test::RandomNetwork drawn = test::randomNetwork(seed);
            return Trial(drawn.network, drawn.inputs);
        });
    }
};

QTEST_GUILESS_MAIN(RescaledNetworksTest)
#include "rescaled_networks_test.moc"
