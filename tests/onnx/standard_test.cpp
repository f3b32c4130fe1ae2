// ONNX's own operator tests, from Debian's libonnx-testdata, with all inputs but the first made constant.

#include "core/files.h"
#include "core/half.h"
#include "onnx/operator.h"
#include "onnx/reader.h"
#include "onnx/running.h"
#include "support/errors.h"
#include "support/paths.h"

#include <QFile>
#include <QRegularExpression>
#include <QTest>

#include <cmath>

using namespace stagescope;
using namespace stagescope::test;
namespace fs = std::filesystem;

namespace {

constexpr const char* kFolder = "/usr/share/libonnx-testdata/data/node";
constexpr int kTestsOfRelease = 932;

bool isClaimed(const onnx::Graph& graph) {
    return std::ranges::all_of(graph.nodes, [](const onnx::Node& node) {
        return node.domain.empty() && onnx::operators().contains(node.type);
    });
}

std::span<const std::byte> bytesOf(const Tensor& file) {
    return {file.bytes(), file.size()};
}

/// Empty for a string, a sequence or an optional.
Tensor tensorOf(const fs::path& folder, const std::string& side, std::size_t index, const onnx::TensorInfo& info) {
    const fs::path file = folder / "test_data_set_0" / (side + "_" + std::to_string(index) + ".pb");
    return info.precision == Precision::Unspecified ? Tensor() : onnx::parseTensor(bytesOf(readFile(file)));
}

/// Whether each value is within a fraction of the expected one, or of the largest one.
bool agree(const Tensor& actual, const Tensor& expected, float ofOwn, float ofLargest) {
    const std::vector<float> wanted = expected.floats();
    float largest = 0;
    for (const float value : wanted)
        largest = std::isfinite(value) ? std::max(largest, std::abs(value)) : largest;
    return std::ranges::equal(actual.floats(), wanted, [&](float got, float value) {
        if (!std::isfinite(value))
            return std::isnan(value) ? std::isnan(got) : got == value;
        return std::abs(got - value) <= ofOwn * std::abs(value) + ofLargest * largest;
    });
}

bool fitsHalf(const NamedTensors& tensors) {
    return std::ranges::all_of(tensors, [](const auto& entry) {
        return std::ranges::none_of(entry.second.floats(),
                                    [](float value) { return std::isfinite(value) && std::abs(value) > kHalfMax; });
    });
}

NamedTensors roundedToHalf(NamedTensors tensors) {
    for (auto& [name, values] : tensors)
        values = isFloating(values.precision()) ? values.converted(Precision::FP16) : values;
    return tensors;
}

} // namespace

class StandardTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() {
        if (!fs::exists(kFolder))
            QSKIP("libonnx-testdata is not installed");
        // The counts are those of one release, and 1.17 has expected values that break its own standard.
        if (std::distance(fs::directory_iterator(kFolder), {}) != kTestsOfRelease)
            QSKIP("libonnx-testdata is not that of ONNX 1.12");
    }

    void passesOrIsRefused_data() {
        QTest::addColumn<QString>("name");
        for (const fs::path& folder : std::set<fs::path>(fs::directory_iterator(kFolder), {})) {
            QTest::newRow(folder.filename().c_str()) << folder.filename().c_str();
            ++total_;
        }
    }

    void passesOrIsRefused() {
        QFETCH(QString, name);
        const fs::path folder = fs::path(kFolder) / name.toStdString();
        onnx::Model model = onnx::parseModel(bytesOf(readFile(folder / "model.onnx")), folder);
        onnx::Graph& graph = model.graph;
        if (!isClaimed(graph))
            return count("Have an operator that is not supported");
        for (std::size_t index = 1; index < graph.inputs.size(); ++index)
            graph.initializers[graph.inputs[index].name] = tensorOf(folder, "input", index, graph.inputs[index]);

        Network network;
        NamedTensors inputs, outputs;
        const QString refusal = complaint([&] {
            network = onnx::networkOf(model);
            if (!network.layersOfType("Parameter").empty())
                inputs[graph.inputs[0].name] = tensorOf(folder, "input", 0, graph.inputs[0]);
            outputs = runReference(network, inputs);
        });
        if (!refusal.isEmpty())
            return count("Are refused, with the reason", refusal);
        for (std::size_t index = 0; index < graph.outputs.size(); ++index) {
            const Tensor expected = tensorOf(folder, "output", index, graph.outputs[index]);
            const Tensor& actual = outputs.at(graph.outputs[index].name);
            QCOMPARE(actual.shape(), expected.shape());
            QVERIFY(agree(actual, expected, 1e-3F, 1e-6F));
        }
        count("Pass on the reference");
        checkBlob(network, inputs);
    }

    /// So a test that used to pass cannot quietly be refused instead.
    void docsGiveTheCounts() {
        QFile page(sourceDir() / "docs/onnx.md");
        QVERIFY(page.open(QIODevice::ReadOnly));
        const QString text = page.readAll();
        counts_["All"] = total_;
        QString missing;
        for (const auto& [outcome, number] : counts_)
            if (const QString row = QString("| %1 | %2 |").arg(outcome).arg(number); !text.contains(row))
                missing += row + '\n';
        for (const auto& [type, entry] : onnx::operators())
            if (const QString word = QString::fromUtf8(type.data());
                !text.contains(QRegularExpression("\\b" + word + "\\b")))
                missing += word + ' ';
        QVERIFY2(missing.isEmpty(), qPrintable("docs/onnx.md lacks:\n" + missing));
    }

private:
    /// The stick takes its input in FP16, so the reference gets the same.
    void checkBlob(const Network& network, const NamedTensors& given) {
        Graph blob;
        if (const QString refusal = complaint([&] { blob = blobOf(network); }); !refusal.isEmpty())
            return count("... and do not compile, with the reason", refusal);
        const NamedTensors inputs = roundedToHalf(given), expected = runReference(network, inputs);
        if (!fitsHalf(given) || !fitsHalf(expected))
            return count("... and compile, but have numbers too large for FP16");
        const NamedTensors actual = simulate(blob, inputs);
        for (const auto& [name, values] : expected)
            QVERIFY2(agree(actual.at(name), values, 0.01F, 0.01F), "the simulator differs");
        count("... and on the simulator, running the blob");
    }

    void count(const QString& outcome, const QString& reason = {}) {
        ++counts_[outcome];
        if (!reason.isEmpty())
            qInfo().noquote() << outcome + ":" << reason;
    }

    int total_ = 0;
    std::map<QString, int> counts_;
};

QTEST_GUILESS_MAIN(StandardTest)
#include "standard_test.moc"
