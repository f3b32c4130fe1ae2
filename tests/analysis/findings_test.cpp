#include "analysis/findings.h"

#include "support/ir_builder.h"

#include <QTest>

using namespace stagescope;
using namespace stagescope::test;

namespace {

std::vector<Finding> findings(const IrBuilder& net, std::string_view kind, const CompileOptions& options = {}) {
    Compilation compilation(std::make_shared<Network>(net.network()), options);
    compilation.runAll();
    std::vector<Finding> all = findingsOf(compilation.snapshots());
    std::erase_if(all, [&](const Finding& finding) { return finding.kind != kind; });
    return all;
}

bool says(const Message& message, std::string_view part) {
    return message.text().find(part) != std::string::npos;
}

} // namespace

class FindingsTest : public QObject {
    Q_OBJECT
private slots:
    void allLayersThatCannotCompileAreListedAtOnce() {
        IrBuilder net;
        net.input("data", {1, 8})
            .relu("relu")
            .then("Bernoulli", "wave")
            .then("Tanh", "tanh")
            .then("Poisson", "angle")
            .output();
        const auto ids = net.input("ids", {1, 8}, Precision::I32);
        ids.reshape("flat", {8}).then("Greater", "greater", {}, {net.input("limits", {8}, Precision::I32)}).output();

        const std::vector<Finding> unsupported = findings(net, "unsupported-layer");
        QCOMPARE(unsupported.size(), 2U);
        QCOMPARE(unsupported[0].layer, "wave");
        QCOMPARE(unsupported[1].layer, "angle");
        for (const Finding& finding : unsupported) {
            QVERIFY(finding.severity == Severity::Error);
            QCOMPARE(finding.cuts, std::vector<std::string>{"relu"});
            QVERIFY(std::holds_alternative<edits::CutAt>(finding.remedies.candidates.at(0)));
        }
        const std::vector<Finding> types = findings(net, "wrong-type", {.asIntel = true});
        QCOMPARE(types.size(), 1U);
        QCOMPARE(types[0].layer, "greater");
        QVERIFY2(says(types[0].message, "S32 comes from the input ids"), types[0].message.text().c_str());
    }

    void aFaultIsAWarningAsIntelAndOtherwiseANote() {
        IrBuilder net;
        const auto data = net.input("data", {1, 16, 12, 12});
        for (const char* name : {"first", "second"})
            data.averagePool(name, 3, 1, {{"pads_begin", "1,1"}, {"pads_end", "1,1"}, {"exclude-pad", "true"}})
                .output();
        for (const bool asIntel : {true, false}) {
            const std::vector<Finding> found = findings(net, "padded-average-pool", {.asIntel = asIntel});
            QCOMPARE(found.size(), 1U);
            QCOMPARE(found[0].count(), 2U);
            QVERIFY(found[0].severity == (asIntel ? Severity::Warning : Severity::Note));
            QVERIFY2(says(found[0].message, "hwTiling"), found[0].message.text().c_str());
            QVERIFY(!found[0].stages.empty());
        }
    }

    void skippedLayersAreWarnedOf() {
        IrBuilder net;
        net.input("data", {1, 8}).then("Bernoulli", "wave").output();
        QCOMPARE(findings(net, "skipped-layer", {.ignoreUnknownLayers = true}).at(0).layer, "wave");
    }

    void onlyAnAverageThatTheHardwareGetsWrongIsWarnedOf() {
        const auto warnings = [](const char* exclude, const char* pads, const CompileOptions& options = {}) {
            IrBuilder net;
            net.input("data", {1, 16, 12, 12})
                .averagePool("smooth", 3, 1, {{"pads_begin", pads}, {"pads_end", pads}, {"exclude-pad", exclude}})
                .output();
            return findings(net, "padded-average-pool", options).size();
        };
        QCOMPARE(warnings("true", "1,1"), 1U);
        QCOMPARE(warnings("false", "1,1"), 0U);
        QCOMPARE(warnings("true", "0,0"), 0U);
        QCOMPARE(warnings("true", "1,1", {.hardwareBlackList = {"smooth"}}), 0U);
    }

    void anOutputThatKeepsItsBatchIsWarnedOf() {
        IrBuilder net;
        net.input("data", {3, 4, 2, 2}).relu("fine").output().add("sum", net.random({3, 4, 2, 2})).output();
        QCOMPARE(findings(net, "lost-batch", {.asIntel = true}).size(), 1U);
        QVERIFY(findings(net, "lost-batch", {.asIntel = true, .detectBatch = false}).empty());
    }

    void fallbacksNameTheirLimitAndAreRankedByCost() {
        IrBuilder net;
        const Attributes dilated{{"dilations", "2,2"}};
        net.input("data", {1, 8, 24, 24})
            .convolution("cheap", 8, 3, dilated)
            .convolution("fast", 16, 3)
            .convolution("dear", 32, 3, dilated)
            .output();
        const std::vector<Finding> fallbacks = findings(net, "shave-fallback");
        QCOMPARE(fallbacks.size(), 2U);
        QCOMPARE(fallbacks[0].layer, "dear");
        QVERIFY(says(fallbacks[0].message, " ms on the SHAVEs"));
        QVERIFY(fallbacks[0].milliseconds > 2 * fallbacks[1].milliseconds && fallbacks[1].milliseconds > 0);
        QVERIFY(says(fallbacks[0].message, "dilated"));
        QVERIFY(findings(net, "shave-fallback", {.hardware = false}).empty());
        QVERIFY(says(findings(net, "layout-copy").at(0).message, " needs its input "));
    }

    void thePeakListsWhatIsAlive() {
        IrBuilder net;
        const auto skip = net.input("data", {1, 8, 32, 32}).then("Sigmoid", "skip");
        skip.then("Tanh", "first").then("Exp", "second").multiply("out", skip).output();
        const Finding peak = findings(net, "memory-peak").at(0);
        QCOMPARE(peak.layer, "second");
        QVERIFY2(says(peak.message, "48 KiB") && says(peak.message, "skip (16 KiB)"), peak.message.text().c_str());
    }

    void spillsAndSmallTilesAreNoted() {
        IrBuilder skips;
        const auto input = skips.input("data", {1, 16, 64, 64});
        auto sum = input.convolution("conv0", 16, 1);
        std::vector<IrBuilder::Value> kept;
        for (int index = 1; index < 6; ++index)
            sum = kept.emplace_back(sum).convolution("conv" + std::to_string(index), 16, 1);
        for (const auto& value : kept)
            sum = sum.multiply("product" + std::to_string(value.port().layer), value);
        sum.output();
        QVERIFY(!findings(skips, "ddr-spill", {.shaves = 4, .cmxSlices = 4}).empty());
        QVERIFY(findings(skips, "ddr-spill", {.shaves = 4, .cmxSlices = 19, .streams = 1}).empty());

        IrBuilder batch;
        batch.input("data", {12, 8, 6, 6}).convolution("tiny", 8, 3).output();
        QCOMPARE(findings(batch, "small-tiles", {.detectBatch = false}).at(0).layer, "tiny");
        QVERIFY(findings(batch, "small-tiles").empty());
    }
};

QTEST_APPLESS_MAIN(FindingsTest)
#include "findings_test.moc"
