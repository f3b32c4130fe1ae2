#include "analysis/outputs/rows.h"
#include "analysis/summary.h"
#include "blob/reader.h"
#include "blob/writer.h"
#include "support/blob_results.h"
#include "support/compared.h"
#include "support/detectors.h"
#include "support/errors.h"
#include "support/ir_builder.h"
#include "support/older_blob.h"
#include "support/random_network.h"
#include "support/tensors.h"

#include <QTest>

using namespace stagescope;
using namespace stagescope::test;

namespace {

using Value = IrBuilder::Value;

const Attributes kLargest{{"axis", "1"}, {"mode", "max"}, {"sort", "value"}};

Value number(IrBuilder& net, float value) {
    return net.constant(Tensor::fromFloats({1}, {value}));
}

Network built(const std::function<void(IrBuilder&)>& build) {
    IrBuilder net(Precision::FP32);
    build(net);
    return net.network();
}

/// What `build` makes of the second number, held against what it makes of the first.
Comparison planted(const std::function<void(IrBuilder&, float)>& build, float right, float wrong,
                   const NamedTensors& inputs) {
    return comparedOn(plantedSubject(built([&](IrBuilder& net) { build(net, right); }),
                                     built([&](IrBuilder& net) { build(net, wrong); })),
                      inputs);
}

/// As Intel's compiler has it, which mends nothing.
Subject asIntel(const Network& network) {
    return compiledSubject(network, {.asIntel = true});
}

Subject blobOf(const Subject& subject, std::uint32_t versionMajor = 6) {
    auto bytes = std::make_shared<std::vector<std::byte>>(writeBlob(subject.snapshots.back()->graph));
    if (versionMajor < 6)
        *bytes = inOlderFormat(*bytes, versionMajor);
    const Graph graph = readBlob(Tensor(Precision::U8, {std::ssize(*bytes)}, {bytes, bytes->data()}), "blob");
    return {nullptr, {std::make_shared<Snapshot>(Snapshot{"blob", graph})}};
}

Comparison madeUp(const Subject& subject, const Shape& shape, const Message::Translator& translate = {}) {
    return compare(subject, {.samples = {{"random",
                                          [shape] {
                                              return NamedTensors{{"data", randomTensor(shape, 1, 0, 1)}};
                                          },
                                          true}},
                             .translate = translate});
}

} // namespace

class VerdictTest : public QObject {
    Q_OBJECT
private slots:
    void scoresAreJudgedApartFromBoxes() {
        const NamedTensors inputs{{"data", randomTensor({1, 4, 32}, 1, 0.1F, 1)}};
        const auto joined = [](IrBuilder& net, float shift) {
            const Value x = net.input("data", {1, 4, 32});
            x.multiply("boxes", number(net, 600))
                .concat("out", {x.add("logits", number(net, shift)).then("Sigmoid", "scores")})
                .output();
        };
        // Here no stage tells which is which.
        const auto scaled = [](IrBuilder& net, float factor) {
            const Tensor factors = Tensor::fromFloats({1, 4, 1}, {600, 600, 600, factor});
            net.input("data", {1, 4, 32}).multiply("out", net.constant(factors)).output();
        };
        for (const Comparison& wrong : {planted(joined, 0, -1, inputs), planted(scaled, 0.9F, 0.5F, inputs)}) {
            const OutputComparison& output = wrong.outputs.at(0);
            QVERIFY(output.simulator.error < 0.005 && output.error() > 0.3 && !output.matches);
            QCOMPARE(output.parts.size(), 2U);
            QVERIFY(output.parts[0].matches && output.parts[1].kind == OutputPart::Kind::Scores);
        }
        QCOMPARE(causeAndLayer(planted(joined, 0, -1, inputs)), "compiler logits");
        QCOMPARE(causeAndLayer(planted(joined, 0, 0, inputs)), "match");
    }

    void negligibleScoresAreJudgedByTheirLogits() {
        const auto build = [](IrBuilder& net, float shift) {
            net.input("data", {1, 64}).add("logits", number(net, shift)).then("Sigmoid", "scores").output();
        };
        const NamedTensors inputs{{"data", randomTensor({1, 64}, 1)}};
        const Comparison healthy = planted(build, -17, -17, inputs);
        QCOMPARE(causeAndLayer(healthy), "match");
        QVERIFY(healthy.outputs.at(0).simulator.error > 0.1 && healthy.error() < 0.005);
        QCOMPARE(healthy.outputs[0].standIn, "logits");
        QCOMPARE(causeAndLayer(planted(build, -17, -30, inputs)), "compiler logits");
    }

    void withoutABoxTheTensorsBeforeTheDecisionAreJudged() {
        const auto build = [](IrBuilder& net, float factor) {
            const Value x = net.input("data", {1, 8});
            const Value scores = net.input("conf", {1, 4}).add("logits", number(net, -6)).then("Sigmoid", "scores");
            const Tensor priors = Tensor::fromFloats({1, 2, 8}, {0.1F, 0.1F, 0.4F, 0.4F, 0.5F, 0.5F, 0.9F, 0.9F, 0.1F,
                                                                 0.1F, 0.2F, 0.2F, 0.1F, 0.1F, 0.2F, 0.2F});
            x.multiply("offsets", number(net, factor))
                .then("DetectionOutput", "out", detectionRules(2), {scores, net.constant(priors)})
                .output();
        };
        const NamedTensors inputs{{"data", randomTensor({1, 8}, 1)}, {"conf", randomTensor({1, 4}, 2)}};
        QCOMPARE(causeAndLayer(planted(build, 2, 2, inputs)), "match");
        const Comparison wrong = planted(build, 2, 3, inputs);
        QCOMPARE(wrong.outputs.at(0).simulator.error, 0.0);
        QCOMPARE(causeAndLayer(wrong), "compiler offsets");
    }

    void anIndexThatIsOffByOneDiffers() {
        const auto build = [](IrBuilder& net, float offset) {
            const Value index = net.input("data", {1, 64}).then("TopK", "top", kLargest, {net.integer(8)}).sibling(1);
            index.add("out", net.constant(Tensor::fromFloats({1}, {offset}).converted(Precision::I32))).output();
        };
        const Comparison wrong = planted(build, 1000, 1001, {{"data", randomTensor({1, 64}, 1)}});
        QVERIFY(wrong.outputs.at(0).simulator.error < 0.002);
        QCOMPARE(wrong.outputs[0].parts.at(0).unequal, 8);
        QVERIFY(wrong.verdict == Verdict::Differs);
    }

    void aNearTieExcusesNoFaultAfterIt() {
        const auto build = [](IrBuilder& net, float factor) {
            const Value x = net.input("data", {1, 64});
            const Value index =
                x.add("close", number(net, 1000)).then("TopK", "top", kLargest, {net.integer(8)}).sibling(1);
            net.input("table", {1, 64})
                .then("Gather", "picked", {}, {index, net.integer(1)})
                .multiply("out", number(net, factor))
                .output();
        };
        const NamedTensors inputs{{"data", randomTensor({1, 64}, 1)}, {"table", randomTensor({1, 64}, 2)}};
        const Comparison healthy = planted(build, 2, 2, inputs);
        QVERIFY(healthy.outputs.at(0).simulator.error > 0.3);
        QCOMPARE(causeAndLayer(healthy), "match");
        QCOMPARE(causeAndLayer(planted(build, 2, 3, inputs)), "compiler out");
    }

    void aThresholdMayFallEitherWayOnlyNearIt() {
        const auto build = [](IrBuilder& net, float threshold) {
            net.input("data", {1, 4096})
                .multiply("tripled", number(net, 2.989F))
                .then("Greater", "above", {}, {number(net, threshold)})
                .then("Convert", "out", {{"destination_type", "f32"}})
                .output();
        };
        const NamedTensors inputs{{"data", randomTensor({1, 4096}, 1, 0.49F, 0.51F)}};
        const Comparison healthy = planted(build, 1.5F, 1.5F, inputs);
        QVERIFY(healthy.outputs.at(0).simulator.error > 0.03);
        QCOMPARE(causeAndLayer(healthy), "match");
        QVERIFY(planted(build, 1.5F, 1.51F, inputs).verdict == Verdict::Differs);
    }

    void anIndexInFp16IsNamed() {
        const Network network = built([](IrBuilder& net) {
            net.input("data", {1, 8192})
                .then("TopK", "top", kLargest, {net.integer(1)})
                .sibling(1)
                .then("Convert", "cast", {{"destination_type", "f32"}})
                .then("FloorMod", "out", {}, {number(net, 7)})
                .output();
        });
        Tensor peak(Precision::FP32, {1, 8192});
        peak.values<float>()[5001] = 1;
        QCOMPARE(causeAndLayer(comparedOn(asIntel(network), {{"data", peak}})), "overflow index-in-fp16 cast");
    }

    void rowsInScoreOrderArePairedWhereTheyNearlyTie() {
        const auto rows = [](const std::vector<float>& values) {
            return NamedTensors{{"out", Tensor::fromFloats({1, 4, 2}, values)}};
        };
        const NamedTensors trusted = rows({10, 0.9F, 50, 0.601F, 90, 0.6F, 30, 0.4F});
        const auto error = [&](const std::vector<float>& values) {
            const PairedRows paired = pairRows(rows(values), trusted, {}).value();
            return measure(paired.values.at("out"), paired.trusted.at("out")).error;
        };
        QVERIFY(error({10, 0.9F, 90, 0.601F, 50, 0.6F, 30, 0.4F}) < 0.001);
        QVERIFY(error({10, 0.9F, 50, 0.601F, 90, 0.6F, 70, 0.4F}) < 0.001); // a tie for the last place
        QVERIFY(error({50, 0.9F, 10, 0.601F, 90, 0.6F, 30, 0.4F}) > 0.3);
    }

    void anInfinityUpstreamIsAnOverflow() {
        const Network network = built([](IrBuilder& net) {
            const Value x = net.input("data", {1, 64});
            x.multiply("out", x.multiply("square", x).then("Power", "inverse", {}, {number(net, -0.5F)})).output();
        });
        Tensor values = randomTensor({1, 64}, 1, 0.01F, 0.02F);
        std::ranges::fill(values.values<float>().first(32), 1000);
        QCOMPARE(causeAndLayer(comparedOn(asIntel(network), {{"data", values}})), "overflow square");
    }

    void aLostEpsilonIsNamed() {
        const Network network = built([](IrBuilder& net) {
            const Value x = net.input("data", {1, 8});
            x.then("Divide", "out", {}, {x.multiply("square", x).add("guard", number(net, 1e-9F)).then("Sqrt", "root")})
                .output();
        });
        const Comparison comparison =
            comparedOn(asIntel(network), {{"data", Tensor::fromFloats({1, 8}, {0, 1, 2, 3, 4, 5, 6, 7})}});
        QCOMPARE(causeAndLayer(comparison), "underflow lost-epsilon out");
        QVERIFY(comparison.firstBad->explanation.text().starts_with("the epsilon of guard"));
    }

    void theEnginesRoundingIsNamedWithItsStage() {
        IrBuilder net;
        net.input("data", {1, 64, 8, 8}).then("Tanh", "tanh").convolution("small", 16, 3).then("Tanh", "out").output();
        const Subject subject = compiledSubject(net.network(), {.asIntel = true, .analyzeWeights = false});
        const NamedTensors inputs{{"data", randomTensor({1, 64, 8, 8}, 1, 0, 0.5F)}};
        const Comparison comparison = comparedOn(subject, inputs);
        QCOMPARE(causeAndLayer(comparison), "drift truncation small");
        QVERIFY(comparison.find(comparison.firstBad->stage)->simulator.meanError < 0);
        QCOMPARE(causeAndLayer(comparedOn(subject, inputs, {.arithmetic = Arithmetic::Nearest})), "match");
        const Comparison lenient = comparedOn(subject, inputs, {.tolerances = {.error = 2 * comparison.error()}});
        QVERIFY(lenient.verdict == Verdict::Match &&
                lenient.notes.at(0).text().find("those of small") != std::string::npos);
    }

    void aModerateLossByTheEngineIsLeftToTheTask() {
        IrBuilder net;
        net.input("data", {1, 3, 16, 16})
            .convolution("wide", 64, 1)
            .then("Tanh", "tanh")
            .convolution("small", 8, 3)
            .then("Tanh", "features")
            .averagePool("pool", 16, 1)
            .reshape("out", {1, 8})
            .output();
        const Subject subject = compiledSubject(net.network(), {.asIntel = true, .analyzeWeights = false});
        const NamedTensors inputs{{"data", randomTensor({1, 3, 16, 16}, 1, 0, 1)}};
        const double error = comparedOn(subject, inputs).error();
        const auto result = [&](double tolerance, int labels) {
            return comparedOn(
                subject, inputs,
                {.tolerances = {.error = tolerance}, .labels = std::vector<std::string>(labels, "class")});
        };
        const Comparison moderate = result(error / 2, 8);
        QCOMPARE(causeAndLayer(moderate), "match");
        QVERIFY(moderate.findings.back().kind == "truncation" &&
                moderate.findings.back().severity == Severity::Warning);
        QVERIFY(headlineOf(moderate).text().starts_with("match, though the hardware engine's rounding in small"));
        QVERIFY(judgeOutputs(subject, {.samples = moderate.samples,
                                       .tolerances = {.error = error / 2},
                                       .labels = moderate.tasks.at(0).labels})
                    .verdict == Verdict::Match);
        QCOMPARE(causeAndLayer(result(error / 10, 8)), "drift truncation small");
    }

    void outputsAreJudgedInTheOrderThatTheUserGetsThem() {
        IrBuilder net;
        net.input("data", {2, 4, 6, 6}).convolution("conv", 2, 1).transpose("out", {1, 0, 2, 3}).output();
        for (const Subject& subject : {compiledSubject(net.network()), asIntel(net.network())}) {
            const NamedTensors outputs = simulate(subject.snapshots.back()->graph, net.randomInputs());
            const bool isRight =
                measure(outputs.at("out"), referenceOutputs(net.network(), net.randomInputs()).at("out")).error < 0.03;
            QCOMPARE(comparedOn(subject, net.randomInputs()).verdict == Verdict::Match, isRight);
        }
    }

    void aMadeUpPictureIsTriedInTheUsualRanges() {
        const Shape shape{1, 3, 16, 16};
        const auto squared = [&](float factor) {
            return built([&](IrBuilder& net) {
                const Value x = net.input("data", shape);
                x.multiply("square", x).multiply("large", number(net, factor)).output();
            });
        };
        const Comparison small = madeUp(asIntel(squared(100)), shape);
        QCOMPARE(headlineOf(small).text(), "match, on a made-up picture in 0..1, -1..1 only");
        QVERIFY(small.ranges.at(2).cause == Blame::Overflow);
        QVERIFY(madeUpNotice(small).text().find("differ for 0..255") != std::string::npos);

        // A wrong formula is wrong, though it shows only on negative values.
        const auto clamped = [&](const char* least) {
            return built([&](IrBuilder& net) {
                net.input("data", shape).then("Clamp", "out", {{"min", least}, {"max", "300"}}).output();
            });
        };
        const Comparison wrong = madeUp(plantedSubject(clamped("-1"), clamped("0")), shape);
        QCOMPARE(causeAndLayer(wrong), "compiler out");
        QCOMPARE(wrong.firstBad->sample, "a made-up picture in -1..1");
        const auto german = [](const char*, std::int64_t) { return "ein Bild in {0}"; };
        QCOMPARE(madeUp(asIntel(squared(100)), shape, german).samples.at(0).name.substr(0, 12), "ein Bild in ");
        QVERIFY(judgeOutputs(plantedSubject(clamped("-1"), clamped("0")), {wrong.samples}).verdict == Verdict::Differs);
        QCOMPARE(madeUp(compiledSubject(clamped("0"), {.inputPrecisions = {{"", Precision::U8}}}), shape).ranges.size(),
                 1U);
    }

    void aRangeWithNothingButNanIsNoMatch() {
        const Shape shape{1, 3, 16, 16};
        const auto rootOf = [&](float shift) {
            return asIntel(built([&](IrBuilder& net) {
                const Value root =
                    net.input("data", shape).then("Add", "moved", {}, {number(net, shift)}).then("Sqrt", "root");
                root.multiply("large", number(net, 6e4F)).output();
            }));
        };
        const Comparison onlyPixels = madeUp(rootOf(-2), shape);
        QCOMPARE(causeAndLayer(onlyPixels), "overflow large");
        QCOMPARE(onlyPixels.ranges.size(), 1U);
        QVERIFY(headlineOf(madeUp(rootOf(-300), shape)).text().starts_with("nothing was compared"));
    }

    void tilesThatShareTheirPlaceInAnOlderBlobAreToldApart() {
        IrBuilder net;
        net.input("data", {1, 8, 96, 40}).convolution("tiled", 16, 3).then("Tanh", "out").output();
        const Subject subject = compiledSubject(net.network(), {.tilingCmxLimitKib = 16});
        const Comparison older = comparedOn(blobOf(subject, 5), net.randomInputs());
        QCOMPARE(causeAndLayer(older), "match");
        QVERIFY(std::abs(older.error() - comparedOn(blobOf(subject), net.randomInputs()).error()) < 1e-6);
    }

    void randomNetworksThatIntelGetsWrongDifferAndTheirSourcesMatch() {
        int wrong = 0;
        for (unsigned seed = 0; seed < 300; ++seed) {
            const RandomNetwork random = randomNetwork(seed);
            const Subject subject = asIntel(random.network);
            const CompareRequest request{.samples = {{"input", [&] { return random.inputs; }}},
                                         .arithmetic = Arithmetic::Nearest};
            const QByteArray name = QByteArray::number(seed) + ' ' + random.recipes.c_str();
            QVERIFY2(compare({subject.network, {subject.snapshots.front()}}, request).verdict == Verdict::Match, name);
            NamedTensors outputs;
            const auto run = [&] {
                outputs = simulate(subject.snapshots.back()->graph, random.inputs, {.arithmetic = Arithmetic::Nearest});
            };
            if (subject.snapshots.back()->failure || !complaint(run).isEmpty())
                continue;
            const Verdict verdict = compare(subject, request).verdict;
            QVERIFY2(judgeOutputs(subject, request).verdict == verdict, name);
            // After a ranking, a near-tie can put a healthy output anywhere.
            if (random.recipes.find("coordinates") == std::string::npos &&
                !outputsOffBy(0.1, outputs, referenceOutputs(random.network, random.inputs)).empty()) {
                ++wrong;
                QVERIFY2(verdict == Verdict::Differs, name);
            }
        }
        QVERIFY(wrong >= 5);
    }

    void healthyRandomNetworksRaiseNoAlarm() {
        constexpr int kNetworks = 500;
        QStringList alarms;
        int healthy = 0;
        for (unsigned seed = 0; healthy < kNetworks; ++seed) {
            QVERIFY2(seed < 2 * kNetworks, "most random networks should be healthy");
            const RandomNetwork random = randomNetwork(seed);
            const Subject subject = compiledSubject(random.network);
            if (subject.snapshots.back()->failure ||
                !outputsOffBy(0.01, simulate(subject.snapshots.back()->graph, random.inputs),
                              referenceOutputs(random.network, random.inputs))
                     .empty())
                continue;
            ++healthy;
            if (const Comparison comparison = comparedOn(subject, random.inputs); comparison.firstBad)
                alarms << QString("seed %1 (%2): %3")
                              .arg(seed)
                              .arg(random.recipes.c_str(), comparison.firstBad->explanation.text().c_str());
        }
        QVERIFY2(alarms.isEmpty(), qPrintable(alarms.join('\n')));
    }
};

QTEST_APPLESS_MAIN(VerdictTest)
#include "verdict_test.moc"
