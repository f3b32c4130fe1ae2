// ONNX's own operator tests, with all inputs but the first made constant. They come from Debian's libonnx-testdata, or
// from the folder in STAGESCOPE_ONNX_TESTS, which tools/onnx-tests/write_tests.py fills with those of a later release.

#include "core/files.h"
#include "core/half.h"
#include "exec/true_sizes.h"
#include "onnx/operator.h"
#include "onnx/reader.h"
#include "onnx/running.h"
#include "support/errors.h"
#include "support/manual.h"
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
constexpr int kString = 8, kFloat16 = 10, kDouble = 11, kBfloat16 = 16;

fs::path testsFolder() {
    return qEnvironmentVariable("STAGESCOPE_ONNX_TESTS", kFolder).toStdString();
}

/// ONNX Runtime gives other values than these expect, and the same as Stagescope. The second is right in later
/// releases.
const QStringList kDisputed{"test_averagepool_3d_dilations_large_count_include_pad_is_1_ceil_mode_is_True",
                            "test_maxunpool_export_with_output_shape"};

bool hasOnlyNumbers(const onnx::Graph& graph) {
    const auto holdsNumbers = [](const onnx::TensorInfo& info) {
        return info.dataType != 0 && info.dataType != kString;
    };
    return std::ranges::all_of(graph.inputs, holdsNumbers) && std::ranges::all_of(graph.outputs, holdsNumbers);
}

bool isClaimed(const onnx::Graph& graph) {
    return std::ranges::all_of(graph.nodes, [](const onnx::Node& node) {
        return node.domain.empty() && onnx::operators().contains(node.type);
    });
}

std::span<const std::byte> bytesOf(const Tensor& file) {
    return {file.bytes(), file.size()};
}

Tensor tensorOf(const fs::path& folder, const std::string& side, std::size_t index, const onnx::TensorInfo& info) {
    const fs::path file = folder / "test_data_set_0" / (side + "_" + std::to_string(index) + ".pb");
    const Tensor values = onnx::parseTensor(bytesOf(readFile(file)));
    if (info.dataType != kBfloat16 || values.precision() != Precision::U16)
        return values;
    // ONNX 1.12 saved them as integers.
    Tensor codes(Precision::BF16, values.shape());
    std::copy_n(values.bytes(), values.byteSize(), codes.bytes());
    return codes.converted(Precision::FP32);
}

float largestOf(const std::vector<float>& values) {
    float largest = 0;
    for (const float value : values)
        largest = std::isfinite(value) ? std::max(largest, std::abs(value)) : largest;
    return largest;
}

/// Whether each value is within a fraction of the expected one, or of the largest one.
bool agree(const Tensor& actual, const Tensor& expected, float ofOwn, float ofLargest) {
    const std::vector<float> wanted = expected.floats();
    const float largest = largestOf(wanted);
    return std::ranges::equal(actual.floats(), wanted, [&](float got, float value) {
        if (!std::isfinite(value))
            return std::isnan(value) ? std::isnan(got) : got == value;
        return std::abs(got - value) <= ofOwn * std::abs(value) + ofLargest * largest;
    });
}

/// Whether the range of the blob's types explains each value. An integer saturates at 32 bits. A float that is too
/// large is infinite, and one that is too small is as near as any normal number.
bool agreeWithinRange(const Tensor& actual, const Tensor& expected) {
    if (actual.precision() == Precision::I32)
        return actual.integers() == expected.converted(Precision::I32).integers();
    return std::ranges::equal(
        actual.floats(), expected.converted(Precision::FP16).floats(), [&](float got, float value) {
            const float margin = std::abs(value) < kHalfMinNormal ? kHalfMinNormal : 0.01F * std::abs(value);
            return got == value || (std::isfinite(value) && std::abs(got - value) <= margin);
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
        if (testsFolder() != kFolder)
            return;
        if (!fs::exists(kFolder))
            QSKIP("libonnx-testdata is not installed");
        // The counts are those of one release, and 1.17 has expected values that break its own standard.
        if (std::distance(fs::directory_iterator(kFolder), {}) != kTestsOfRelease)
            QSKIP("libonnx-testdata is not that of ONNX 1.12");
    }

    void passesOrIsRefused_data() {
        QTest::addColumn<QString>("name");
        for (const fs::path& folder : std::set<fs::path>(fs::directory_iterator(testsFolder()), {})) {
            QTest::newRow(folder.filename().c_str()) << folder.filename().c_str();
            ++total_;
        }
    }

    void passesOrIsRefused() {
        QFETCH(QString, name);
        const fs::path folder = testsFolder() / name.toStdString();
        onnx::Model model = onnx::parseModel(bytesOf(readFile(folder / "model.onnx")), folder);
        onnx::Graph& graph = model.graph;
        if (!hasOnlyNumbers(graph))
            return count("Take or give strings, sequences or optionals");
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
            // Those expected values were rounded at every step, and the reference's are not.
            const std::int64_t type = graph.outputs[index].dataType;
            const float rounding = type == kBfloat16 ? 0x1p-7F : type == kFloat16 ? 0x1p-10F : 0;
            const bool agrees = agree(actual, expected, 1e-3F + rounding, 1e-6F + rounding);
            if (!agrees && (type == kDouble || kDisputed.contains(name)))
                return count("Differ, for want of doubles or as ONNX Runtime does", name);
            QVERIFY2(agrees, "the reference differs");
        }
        count("Pass on the reference");
        checkBlob(network, inputs);
    }

    /// So a test that used to pass cannot quietly be refused instead.
    void docsGiveTheCounts() {
        const QString text = sourceText("docs/internals/testing.md") + sourceText("docs/reference/layers.md");
        counts_["All"] = total_;
        QString missing;
        const QString columns = testsFolder() == kFolder ? R"(\| %1 \| %2 \|)" : R"(\| %1 \| \d+ \| %2 \|)";
        for (const auto& [outcome, number] : counts_)
            if (!text.contains(QRegularExpression(columns.arg(QRegularExpression::escape(outcome)).arg(number))))
                missing += QString("%1: %2\n").arg(outcome).arg(number);
        for (const auto& [type, entry] : onnx::operators())
            if (const QString word = QString::fromUtf8(type.data()).section('.', -1);
                !text.contains(QRegularExpression("\\b" + word + "\\b")))
                missing += word + ' ';
        QVERIFY2(missing.isEmpty(), qPrintable("the manual lacks:\n" + missing));
    }

private:
    /// The stick takes its input in FP16, so the reference gets the same.
    void checkBlob(const Network& network, const NamedTensors& given) {
        Graph blob;
        if (const QString refusal = complaint([&] { blob = blobOf(network); }); !refusal.isEmpty())
            return count("... and do not compile, with the reason", refusal);
        const NamedTensors inputs = roundedToHalf(given), expected = runReference(network, inputs);
        // The file itself counts to 65,536 in a floating tensor.
        if (QTest::currentDataTag() == std::string_view("test_reduce_log_sum_exp_float16_large_sum_expanded_ver29"))
            return count("... and overflow FP16 on the way, which `compile --input` refuses", "overflow");
        const NamedTensors actual = atTrueSizes(simulate(blob, inputs), blob);
        bool isClose = true;
        for (const auto& [name, values] : expected)
            if (!agree(actual.at(name), values, 0.01F, 0.01F)) {
                QVERIFY2(agreeWithinRange(actual.at(name), values), "the simulator differs");
                isClose = false;
            }
        if (!isClose)
            return count("... and on the simulator, but for results beyond the range of FP16 or I32", "range");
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
