// What spares memory or time in a comparison must not change its result.
#include "analysis/earliest.h"
#include "analysis/lineage.h"
#include "analysis/outputs/large_picture.h"
#include "support/compared.h"
#include "support/ir_builder.h"
#include "support/random_network.h"
#include "support/tensors.h"

#include <QTest>

using namespace stagescope;
using namespace stagescope::test;

namespace {

constexpr std::int64_t kHeight = 24, kWidth = 300;
const Banding kSmall{.largeValues = 1000, .bandValues = 2000};

/// A picture of so many channels, with `change` added to some of its values.
Network mapNetwork(std::int64_t channels, const std::function<void(std::span<float>)>& change) {
    IrBuilder net;
    Tensor addend(Precision::FP32, {1, channels, kHeight, kWidth});
    std::ranges::fill(addend.values<float>(), 100);
    change(addend.values<float>());
    const auto features = net.input("data", {1, 3, kHeight, kWidth}).convolution("conv", channels, 3);
    features.then("Tanh", "tanh").add("out", net.constant(addend)).output();
    return net.network();
}

/// "match" or "differs", if both ways agree.
QString verdictOn(std::int64_t channels, const std::function<void(std::span<float>)>& fault, float brightest = 1) {
    const Subject subject = plantedSubject(mapNetwork(channels, [](auto) {}), mapNetwork(channels, fault));
    CompareRequest request{
        .samples = {{"seeded", [&] {
                         return NamedTensors{{"data", randomTensor({1, 3, kHeight, kWidth}, 1, -brightest, brightest)}};
                     }}}};
    request.storage = Storage::Widened;
    const Verdict whole = judgeOutputs(subject, request).verdict;
    return matchesInBands(subject, request, {}, kSmall) == (whole == Verdict::Match) ? toString(whole).data()
                                                                                     : "unlike";
}

} // namespace

class LargeComparisonsTest : public QObject {
    Q_OBJECT
private slots:
    void aRightPictureMatchesInBands() {
        for (const std::int64_t channels : {1, 3, 5})
            QCOMPARE(verdictOn(channels, [](auto) {}), "match");
    }

    void everyBandCounts() {
        for (const std::size_t place : {std::int64_t{0}, 31 * kWidth + 7, 3 * kHeight * kWidth - 1})
            QCOMPARE(verdictOn(3, [&](std::span<float> values) { values[place] += 2000; }), "differs");
    }

    void oneWholeNumberThatIsOffCounts() {
        QCOMPARE(verdictOn(
                     3, [](auto) {}, 0),
                 "match");
        QCOMPARE(verdictOn(
                     3, [](std::span<float> values) { values[5 * kWidth] += 1; }, 0),
                 "differs");
    }

    void closeScoresWithOtherClassesDiffer() {
        const auto favourOne = [](std::span<float> values) { std::ranges::fill(values.first(kHeight * kWidth), 102); };
        QCOMPARE(verdictOn(5, favourOne), "differs");
    }

    void keptWeightsGiveEachSampleItsOwnFigures() {
        IrBuilder net;
        const auto features = net.input("data", {1, 3, 20, 20}).convolution("first", 16, 3).relu("relu");
        const auto other = features.convolution("dilated", 4, 3, {{"dilations", "2,2"}, {"strides", "3,3"}});
        other.reshape("flat", {1, elementCount(other.shape())}).fullyConnected("out", 10).output();
        for (const bool hardware : {true, false}) {
            const Subject subject = compiledSubject(net.network(), {.hardware = hardware});
            CompareRequest all;
            std::map<std::string, Comparison> alone;
            for (unsigned seed = 0; seed < 11; ++seed) {
                const Sample sample{std::to_string(seed), [seed] {
                                        return NamedTensors{{"data", randomTensor({1, 3, 20, 20}, seed)}};
                                    }};
                all.samples.push_back(sample);
                alone[sample.name] = compare(subject, {{sample}});
            }
            std::set<std::string> worst;
            for (const StageComparison& row : compare(subject, all).stages)
                if (!row.sample.empty()) {
                    const StageComparison& expected = *alone.at(row.sample).find(row.stage);
                    QCOMPARE(row.simulator.error, expected.simulator.error);
                    QCOMPARE(row.ownError, expected.ownError);
                    worst.insert(row.sample);
                }
            QVERIFY(worst.size() > 1);
        }
    }

    void theEarliestIsTheFirstOfTheAncestors() {
        for (unsigned seed = 0; seed < 10; ++seed) {
            const Subject subject = compiledSubject(randomNetwork(seed).network);
            const Graph& graph = subject.snapshots.back()->graph;
            const auto counts = [&](DataRef data) { return (static_cast<unsigned>(data.id()) + seed) % 5 == 0; };
            Earliest earliest(graph, counts);
            for (const DataRef data : graph.allData()) {
                const std::vector<DataRef> ancestors = ancestorsOf(data);
                const auto first = std::ranges::find_if(ancestors, counts);
                QVERIFY(earliest.before(data) == (first == ancestors.end() ? DataRef() : *first));
            }
        }
    }
};

QTEST_APPLESS_MAIN(LargeComparisonsTest)
#include "large_comparisons_test.moc"
