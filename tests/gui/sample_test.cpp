#include "analysis/comparison.h"
#include "core/files.h"
#include "driver/inputs.h"
#include "network/ir_writer.h"
#include "support/ir_builder.h"
#include "support/paths.h"

#include <QTest>

#include <numeric>

using namespace stagescope;

namespace {

/// A small classifier whose weights grow from block to block, and whose scale is only taken out again after block2.
Network overflowSample() {
    test::IrBuilder net;
    using Value = test::IrBuilder::Value;
    const auto convolve = [&](Value input, const std::string& block, std::int64_t channels, float limit) {
        const Attributes same{{"strides", "1,1"}, {"dilations", "1,1"}, {"pads_begin", "1,1"}, {"pads_end", "1,1"}};
        return input
            .then("Convolution", block + "/conv", same, {net.random({channels, input.shape()[1], 3, 3}, -limit, limit)})
            .relu(block + "/relu");
    };
    const Value stem = convolve(net.input("image", {1, 3, 128, 128}), "stem", 32, 4);
    const Value pooled = stem.maxPool("stem/pool", 3, 2);
    const Value block1 =
        pooled.convolution("block1/side", 8, 1).concat("block1/concat", {convolve(pooled, "block1", 8, 12)});
    convolve(block1, "block2", 16, 96)
        .multiply("block2/normalize", net.random({1, 16, 1, 1}, 0.00007F, 0.0001F))
        .averagePool("head/pool", 63, 1)
        .reshape("head/flatten", {1, 16})
        .fullyConnected("head/fc", 10)
        .softmax("prob")
        .output();
    Network network = net.network();
    network.name = "overflow";
    return network;
}

QByteArray contentsOf(const std::filesystem::path& path) {
    const Tensor bytes = readFile(path);
    return {reinterpret_cast<const char*>(bytes.bytes()), static_cast<qsizetype>(bytes.size())};
}

} // namespace

class SampleTest : public QObject {
    Q_OBJECT
    const std::filesystem::path bundled = test::sourceDir() / "resources/samples";

private slots:
    /// To change the sample, edit overflowSample(), run this, and copy the two files that it names.
    void isWhatItsGeneratorWrites() {
        const std::filesystem::path fresh = test::binaryDir() / "tests";
        writeIr(overflowSample(), fresh / "overflow.xml");
        for (const char* file : {"overflow.xml", "overflow.bin"})
            QVERIFY2(contentsOf(fresh / file) == contentsOf(bundled / file), (fresh / file).c_str());
    }

    void overflowsInOneLayerThoughTheReferenceIsFinite() {
        const Model model = openModel({.file = bundled / "overflow.xml"});
        Compilation compilation(model.network, {});
        QVERIFY(!compilation.runAll()->failure);
        const Comparison result =
            compare({model.network, compilation.snapshots()}, {.samples = makeSamples(model, {})});
        QVERIFY(result.firstBad);
        QCOMPARE(result.firstBad->layer, "block2/conv");
        QVERIFY(result.firstBad->cause == Blame::Overflow);

        const RunResult reference = makeReference()->run({model.network}, {.inputs = makeInputs(model, {})}, {});
        const std::vector<float> probabilities = reference.outputs.at("prob").floats();
        QVERIFY(std::abs(std::accumulate(probabilities.begin(), probabilities.end(), 0.0) - 1) < 1e-4);
    }
};

QTEST_GUILESS_MAIN(SampleTest)
#include "sample_test.moc"
