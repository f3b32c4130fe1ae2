#include "analysis/comparison.h"
#include "analysis/verification.h"
#include "blob/layout.h"
#include "blob/writer.h"
#include "core/files.h"
#include "network/ir_reader.h"
#include "support/paths.h"
#include "support/tensors.h"

#include <QTest>

#include <algorithm>
#include <cstddef>

using namespace stagescope;
namespace fs = std::filesystem;

namespace {

void addRows(std::initializer_list<const char*> folders, const char* neededFile) {
    QTest::addColumn<QString>("folder");
    for (const char* parent : folders)
        for (const fs::path& folder : std::set<fs::path>(fs::directory_iterator(test::sharedDir() / parent), {}))
            if (fs::exists(folder / neededFile))
                QTest::newRow(folder.filename().c_str()) << QString::fromStdString(folder);
}

Compilation compile(const fs::path& folder, const CompileOptions& options = {}) {
    Compilation compilation(std::make_shared<Network>(readIr(folder / "model.xml")), options);
    if (const auto failure = compilation.runAll()->failure)
        qWarning("%s", failure->text().c_str());
    return compilation;
}

/// The offset of the first byte that differs, or -1.
std::ptrdiff_t firstDifference(std::span<const std::byte> actual, std::span<const std::byte> expected) {
    const auto [here, there] = std::ranges::mismatch(actual, expected);
    return here == actual.end() && there == expected.end() ? -1 : here - actual.begin();
}

NamedTensors randomInputs(const Network& network) {
    NamedTensors inputs;
    for (const LayerId id : network.layersOfType("Parameter"))
        inputs[network.layer(id).name] = test::randomTensor(network.port({id, 0}).shape(), id, 0, 1);
    return inputs;
}

} // namespace

class CorpusTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { SKIP_WITHOUT_CORPUS(); }

    void blobIsIntels_data() { addRows({"corpus/models", "cases"}, "intel.blob"); }
    void blobIsIntels() {
        QFETCH(const QString, folder);
        const Compilation compilation = compile(folder.toStdString(), {.asIntel = true});
        QVERIFY(!compilation.failed());
        const Tensor expected = readFile(fs::path(folder.toStdString()) / "intel.blob");
        QCOMPARE(firstDifference(writeBlob(compilation.snapshots().back()->graph), expected.values<std::byte>()), -1);
    }

    void theDefaultKeepsIntelsBytesWhereTheyAreRight_data() {
        QTest::addColumn<QString>("model");
        for (const char* model : {"squeezenet1.1", "landmarks-regression-retail-0009", "gaze-estimation-adas-0002",
                                  "face-detection-retail-0004"})
            QTest::newRow(model) << model;
    }
    void theDefaultKeepsIntelsBytesWhereTheyAreRight() {
        QFETCH(const QString, model);
        const fs::path folder = test::sharedDir() / "corpus/models" / model.toStdString();
        const Tensor expected = readFile(folder / "intel.blob");
        QCOMPARE(firstDifference(writeBlob(compile(folder).snapshots().back()->graph), expected.values<std::byte>()),
                 -1);
    }

    /// Three layers lose 0.56% of their weights by Intel's rule, which is 4% at the output.
    void aSmallLossThatIsMagnifiedIsCorrected() {
        const Compilation compilation = compile(test::sharedDir() / "corpus/models/mediapipe-palm-detection",
                                                {.inputPrecisions = {{"", Precision::U8}}});
        QVERIFY(!verifyBlob({compilation.source(), compilation.snapshots()},
                            writeBlob(compilation.snapshots().back()->graph)));
    }

    void blobIsTheCamerasButForItsVersion() {
        CompileOptions options{.inputPrecisions = {{"", Precision::U8}}};
        options.shaves = options.cmxSlices = 6;
        options.streams = 1;
        const fs::path corpus = test::sharedDir() / "corpus";
        const Compilation compilation = compile(corpus / "models/face-detection-retail-0004", options);
        QVERIFY(!compilation.failed());
        std::vector<std::byte> blob = writeBlob(compilation.snapshots().back()->graph);
        const std::array<std::uint32_t, 2> version{2021, 4};
        std::memcpy(&blob.at(sizeof(blob::kElfPrefix) + offsetof(blob::Header, versionMajor)), &version,
                    sizeof(version));
        const Tensor expected = readFile(corpus / "field/face-detection-retail-0004.oak.blob");
        QCOMPARE(firstDifference(blob, expected.values<std::byte>()), -1);
    }

    void simulatorAgreesWithReference_data() { addRows({"corpus/models"}, "model.xml"); }
    void simulatorAgreesWithReference() {
        QFETCH(const QString, folder);
        const Compilation compilation = compile(folder.toStdString());
        QVERIFY(!compilation.failed());
        const Sample sample{"random", [&] { return randomInputs(*compilation.source()); }};
        const Comparison comparison = compare({compilation.source(), compilation.snapshots()},
                                              {.samples = {sample}, .arithmetic = Arithmetic::Nearest});
        QVERIFY(!comparison.outputs.empty());
        QCOMPARE(comparison.firstBad ? comparison.firstBad->explanation.text() : "", "");
        QVERIFY(comparison.verdict == Verdict::Match);
    }
};

QTEST_GUILESS_MAIN(CorpusTest)
#include "corpus_test.moc"
