#include "analysis/source_findings.h"
#include "blob/foreign_stages.h"
#include "blob/layout.h"
#include "blob/older_releases.h"
#include "blob/reader.h"
#include "blob/records.h"
#include "blob/writer.h"
#include "compiler/compilation.h"
#include "core/files.h"
#include "depthai/bytes.h"
#include "exec/packets.h"
#include "exec/simulator.h"
#include "graph/rewriter.h"
#include "graph/verifier.h"
#include "stages/gemm.h"
#include "stages/layer_samples.h"
#include "stages/resizing.h"
#include "stages/skipped.h"
#include "stages/table.h"
#include "support/branching_network.h"
#include "support/errors.h"
#include "support/older_blob.h"
#include "support/paths.h"
#include "support/tensors.h"

#include <QTest>

#include <bit>

#include <random>
#include <set>

using namespace stagescope;
using namespace stagescope::test;
namespace fs = std::filesystem;

namespace {

using Bytes = std::vector<std::byte>;

Graph read(const Bytes& bytes) {
    return readBlob(depthai::fileOf(bytes), "test.blob");
}

std::uint32_t& wordAt(Bytes& bytes, std::size_t offset) {
    return *reinterpret_cast<std::uint32_t*>(&bytes.at(offset));
}

blob::Header& headerOf(Bytes& bytes) {
    return *reinterpret_cast<blob::Header*>(&bytes.at(sizeof blob::kElfPrefix));
}

/// A stage's record has its type after its length, and again before its last word.
void retype(Bytes& bytes, std::size_t record, int code) {
    wordAt(bytes, record + 4) = wordAt(bytes, record + wordAt(bytes, record) - 8) = code;
}

/// For each stage of the blob, the places in the blob of those whose results it reads.
std::vector<std::set<int>> dependencies(const Graph& graph) {
    std::map<StageId, std::set<int>> results;
    std::vector<std::set<int>> needs;
    for (const StageRef stage : graph.stages()) {
        std::set<int> read;
        for (const StageRef earlier : stage.predecessors())
            read.insert(results[earlier.id()].begin(), results[earlier.id()].end());
        const bool isReal = stage.category() != StageCategory::Special;
        results[stage.id()] = isReal ? std::set{static_cast<int>(needs.size())} : read;
        if (isReal)
            needs.push_back(read);
    }
    return needs;
}

blob::Buffer region(int offset, std::vector<int> sizes) {
    return {DataDesc::fromSizes(Precision::FP16, DimsOrder::CHW, sizes),
            {{Dim::W, 2}, {Dim::H, 16}, {Dim::C, 64}},
            {.location = Location::BSS, .offset = offset}};
}

} // namespace

class ReaderTest : public QObject {
    Q_OBJECT
    const BranchingNetwork sample;
    const Bytes original = writeBlob(sample.graph);

private slots:
    void aBlobRunsAndIsWrittenAsItWasCompiled_data() {
        QTest::addColumn<bool>("hardware");
        QTest::addColumn<int>("batch");
        QTest::newRow("hardware") << true << 1;
        QTest::newRow("SHAVEs") << false << 1;
        QTest::newRow("batch") << true << 3;
    }
    void aBlobRunsAndIsWrittenAsItWasCompiled() {
        QFETCH(bool, hardware);
        QFETCH(int, batch);
        const BranchingNetwork network({.hardware = hardware}, batch);
        const Bytes bytes = writeBlob(network.graph);
        const Graph graph = read(bytes);
        verify(graph);
        QVERIFY(writeBlob(graph) == bytes);
        QVERIFY(sameBits(simulate(graph, network.inputs), simulate(network.graph, network.inputs)));
        QVERIFY(dependencies(graph) == dependencies(network.graph));
        QCOMPARE(graph.info().resources.shaves, network.graph.info().resources.shaves);
        QCOMPARE(graph.info().memory->bss, network.graph.info().memory->bss);
    }

    void writingAndReadingCanBeCancelledMidway() {
        const BranchingNetwork network;
        int asked = 0;
        const Progress impatient{[&] { return ++asked % 3 == 0; }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeBlob(network.graph, impatient));
        QVERIFY_THROWS_EXCEPTION(Cancelled, readBlob(depthai::fileOf(writeBlob(network.graph)), "blob", impatient));
    }

    void aHugeBatchThatWeWriteIsRead() {
        IrBuilder net;
        net.input("data", {70'000, 2, 1, 1}).relu("out").output();
        QCOMPARE(read(writeBlob(finishedGraph(net.network()))).info().batch, 70'000);
    }

    void injectedStagesKeepTheirHosts() {
        const auto guests = [](const Graph& graph) {
            return std::ranges::count_if(graph.stages(), [](StageRef stage) { return bool(stage.host()); });
        };
        QVERIFY(guests(sample.graph) > 0);
        QCOMPARE(guests(read(original)), guests(sample.graph));
    }

    void aSharedBufferRunsAloneAsItDoesInMemory() {
        int seen = 0;
        simulate(read(original), sample.inputs, {.afterStage = [&](const KernelCall& call, int) {
                     if (!call.stage.is(blob::SharedBuffer) || call.stage.output()->name != "features")
                         return;
                     std::vector<Tensor> inputs;
                     for (const StridedView& input : call.inputs)
                         inputs.push_back(input.loadExact());
                     for (const Storage storage : {Storage::AsCompiled, Storage::Widened})
                         seen += relativeError(runStageAlone(call.stage, inputs, {}, storage).at(0),
                                               call.output().load()) == 0;
                 }});
        QCOMPARE(seen, 2);
    }

    void regionsOfOneTensorOverlapOnlyWhereTheyShareElements() {
        const blob::Buffer leftHalf = region(0, {4, 4, 3});
        QVERIFY(!leftHalf.overlaps(region(8, {4, 4, 3})));
        QVERIFY(!region(8, {4, 4, 3}).overlaps(leftHalf));
        QVERIFY(leftHalf.overlaps(region(6, {4, 4, 3})));
        QVERIFY(!region(0, {8, 2, 3}).overlaps(region(32, {8, 2, 3})));
        QVERIFY(leftHalf.overlaps(region(128, {8, 4, 1})));
        QVERIFY(!leftHalf.overlaps(region(192, {8, 4, 1})));
    }

    void scratchInsideAnOutputIsWrittenAgain() {
        IrBuilder net;
        samples::singleShot(net);
        net.input("large", {1, 64, 64, 64}).relu("roomy").output();
        const Graph compiled = finishedGraph(net.network());
        const DataRef scratch = compiled.dataOf(DataUsage::Temp).at(0);
        const DataRef roomy = std::ranges::max(compiled.dataOf(DataUsage::Output), {}, &DataRef::byteSize);
        Placement placement = scratch->placement;
        placement.location = Location::Output;
        placement.offset = 0;
        Rewriter edit(compiled, "test", msg("no compiler puts scratch there, but the format allows it"));
        edit.setView(scratch, View{.parent = roomy.id(), .kind = View::Kind::Bytes});
        edit.place(scratch, placement);
        const Bytes bytes = writeBlob(edit.finish().graph);
        QVERIFY(writeBlob(read(bytes)) == bytes);
    }

    void stampsAndTrailingBytesAreKept() {
        Bytes stamped = original;
        headerOf(stamped).versionMajor = 2022;
        headerOf(stamped).versionMinor = 1;
        stamped.resize(stamped.size() + 13, std::byte{7});
        QVERIFY(writeBlob(read(stamped)) == stamped);
    }

    void anUnknownTypeIsOpaqueAndARunNamesIt() {
        Bytes bytes = original;
        const std::size_t first = headerOf(bytes).stageSection;
        retype(bytes, first, 999);
        const Graph graph = read(bytes);
        QCOMPARE(stagesInBlob(graph).front().typeName(), "unknown type 999");
        QVERIFY(dependencies(graph) == dependencies(sample.graph));
        QVERIFY(complaint<CompileError>([&] { simulate(graph, sample.inputs); }).contains("999"));
        const Bytes written = writeBlob(graph);
        QVERIFY(std::ranges::equal(std::span(bytes).subspan(first), std::span(written).subspan(first)));
    }

    void theKnownInputsOfAnUndefinedTypeAreNotTakenForOutputs() {
        // No stage writes the second factor in that shape, so it looks like an output.
        IrBuilder net;
        const auto factor = net.input("b", {2, 30}).then("Sigmoid", "sigmoid").reshape("factor", {2, 5, 6});
        net.input("a", {2, 6, 5})
            .then("MatMul", "product", {{"transpose_a", "false"}, {"transpose_b", "false"}}, {factor})
            .output();
        Bytes bytes = writeBlob(finishedGraph(net.network()));
        const auto records = blob::readRecords(bytes).stages;
        std::size_t offset = headerOf(bytes).stageSection;
        for (std::size_t index = 0; records.at(index).code != stages::GEMM.code; ++index)
            offset += wordAt(bytes, offset);
        constexpr int kConcat = 128;
        retype(bytes, offset, kConcat);
        const Graph graph = read(bytes);
        const StageRef concat = graph.stagesOf(blob::opaqueType(kConcat, StageCategory::Shave)).at(0);
        QCOMPARE(concat.inputCount(), 2);
        QCOMPARE(concat.outputCount(), 1);
    }

    void aBlobWithALayerLeftOutRuns() {
        const BranchingNetwork network({.noneLayers = {"softmax"}});
        const Bytes bytes = writeBlob(network.graph);
        const Graph graph = read(bytes);
        QCOMPARE(graph.stagesOf(stages::None).size(), 1U);
        QVERIFY(sameBits(simulate(graph, network.inputs), simulate(network.graph, network.inputs)));
        QVERIFY(writeBlob(graph) == bytes);
    }

    void olderFormatsOpenRunAndSayWhatIsMissing() {
        for (const std::uint32_t major : {5, 4, 2}) {
            const auto snapshot = std::make_shared<Snapshot>(Snapshot{"blob", read(inOlderFormat(original, major))});
            QCOMPARE(stagesInBlob(snapshot->graph).size(), stagesInBlob(sample.graph).size());
            QVERIFY(sameBits(simulate(snapshot->graph, sample.inputs), simulate(sample.graph, sample.inputs)));
            const std::vector<Finding> findings = sourceFindingsOf(*snapshot);
            QCOMPARE(findings.front().kind, "older-format");
            QVERIFY(findings.back().message.text().starts_with("the blob has version " + std::to_string(major) + ".0"));
            VERIFY_FAILS(CompileError, writeBlob(snapshot->graph), "neither written");
        }
    }

    void aBlobStampedWithRelease2020_3HasTheOlderFormat() {
        Bytes bytes = inOlderFormat(original, 2020);
        headerOf(bytes).versionMinor = 3;
        QVERIFY(sameBits(simulate(read(bytes), sample.inputs), simulate(sample.graph, sample.inputs)));
        VERIFY_FAILS(CompileError, writeBlob(read(bytes)), "2020.3", "neither written");
    }

    void anMvnWithThreeWordsKeepsItsEpsilon() {
        IrBuilder net;
        net.input("data", {1, 2, 3, 3})
            .then("MVN", "norm", {{"across_channels", "1"}, {"normalize_variance", "1"}, {"eps", "0.25"}}, {}, 2)
            .output();
        const Graph graph = Compilation(std::make_shared<Network>(net.network()), {.asIntel = true}).runAll()->graph;
        Rewriter edit(graph);
        edit.marks(edit.graph().stagesOf(*findStageType("MVN")).at(0)).set(blob::kParameterBytesMark, 12);
        const Bytes earlier = writeBlob(edit.finish().graph);
        const std::array<std::uint32_t, 3> words{1, 1, std::bit_cast<std::uint32_t>(0.25F)};
        QVERIFY(
            std::ranges::equal(blob::readRecords(earlier).stages.at(0).parameters, std::as_bytes(std::span(words))));
        QVERIFY(sameBits(simulate(read(earlier), net.randomInputs()), simulate(graph, net.randomInputs())));
        QVERIFY(writeBlob(read(earlier)) == earlier);
    }

    void absOfRelease2022Runs() {
        IrBuilder net;
        net.input("data", {1, 3}).then("Floor", "out").output();
        Rewriter edit(finishedGraph(net.network()));
        edit.setKind(edit.graph().stages().at(0), *findStageType(142));
        const NamedTensors inputs{{"data", Tensor::fromFloats({1, 3}, {-1.5F, 0, 2.5F})}};
        QCOMPARE(simulate(read(writeBlob(edit.finish().graph)), inputs).at("out").floats(),
                 (std::vector{1.5F, 0.0F, 2.5F}));
    }

    void aStageWithTheFewerParametersOfAnEarlierReleaseRunsAndIsKept() {
        IrBuilder net;
        net.input("data", {1, 2, 3, 3})
            .then("Interpolate", "resize", {{"axes", "2,3"}, {"mode", "linear"}, {"align_corners", "1"}},
                  {net.integers({7, 7})})
            .output();
        const Graph graph = finishedGraph(net.network());
        Rewriter edit(graph);
        edit.marks(edit.graph().stagesOf(stages::Interp).at(0)).set(blob::kParameterBytesMark, 4);
        const Bytes earlier = writeBlob(edit.finish().graph);
        QCOMPARE(blob::readRecords(earlier).stages.at(0).parameters.size(), 4);
        QVERIFY(sameBits(simulate(read(earlier), net.randomInputs()), simulate(graph, net.randomInputs())));
        QVERIFY(writeBlob(read(earlier)) == earlier);
    }

    void damageIsNamed() {
        const auto refusal = [&](const std::function<void(Bytes&)>& damage) {
            Bytes bytes = original;
            damage(bytes);
            return complaint<InputError>([&] { read(bytes); });
        };
        QVERIFY(refusal([](Bytes& bytes) { bytes.resize(40); }).contains("test.blob is not a blob"));
        QVERIFY(refusal([](Bytes& bytes) { bytes.resize(bytes.size() - 1); }).contains("cut short"));
        QVERIFY(refusal([](Bytes& bytes) { headerOf(bytes).versionMajor = 2; }).contains("format is 2.0"));
        QVERIFY(refusal([](Bytes& bytes) { headerOf(bytes).versionMajor = 7; }).contains("7.0, which is newer"));
        QVERIFY(refusal([](Bytes& bytes) { headerOf(bytes).stageSection = 1U << 30; }).contains("sections"));
        QVERIFY(refusal([](Bytes& bytes) { headerOf(bytes).stageCount = ~0U; }).contains("limit"));
        QVERIFY(refusal([](Bytes& bytes) { headerOf(bytes).stageCount += 1; }).contains("in stage"));
        QVERIFY(refusal([](Bytes& bytes) { headerOf(bytes).outputBytes = 2; }).contains("outside its packet"));
        QVERIFY(refusal([](Bytes& bytes) {
                    headerOf(bytes).cmxSlices = headerOf(bytes).bssBytes = 0;
                }).contains("cannot lie at"));
    }

    void noChangedWordCrashesTheReaderOrTheSimulator() {
        std::mt19937 random(4);
        const std::array<std::uint32_t, 8> values{0, 1, 2, 5, 0x21, 0x7fffffff, 0x80000000, 0xffffffff};
        int refused = 0, ran = 0;
        for (int turn = 0; turn < 1500; ++turn) {
            Bytes bytes = original;
            const std::size_t described = headerOf(bytes).constantSection;
            const std::size_t offset = turn % 4 != 0 ? random() % described : bytes.size() - 1 - random() % 1024;
            wordAt(bytes, offset / 4 * 4) = values.at(random() % values.size());
            const QString refusal = complaint([&] {
                const Graph graph = read(bytes);
                require(std::max(graph.info().memory->input,
                                 std::max(graph.info().memory->output, graph.info().memory->bss)) < 1 << 20,
                        "too large to try");
                simulatePacket(graph, Bytes(graph.info().memory->input));
            });
            ++(refusal.isEmpty() ? ran : refused);
        }
        QVERIFY2(refused > 300 && ran > 100, qPrintable(QString("%1 refused, %2 ran").arg(refused).arg(ran)));
    }

    void everyBlobOfTheCorpusOpensAndIsWrittenAgain() {
        SKIP_WITHOUT_CORPUS();
        int count = 0;
        for (const auto& entry : fs::recursive_directory_iterator(sharedDir())) {
            if (entry.path().extension() != ".blob")
                continue;
            const Tensor file = readFile(entry.path());
            const Graph graph = readBlob(file, entry.path());
            verify(graph);
            ++count;
            const bool isOlder = graph.info().marks.text(blob::kVersionMark).starts_with("5");
            if (isOlder) {
                QVERIFY(complaint([&] { writeBlob(graph); }).contains("5.0"));
            } else {
                QVERIFY2(std::ranges::equal(writeBlob(graph), file.values<std::byte>()), entry.path().c_str());
            }
            for (const StageRef stage : graph.stages())
                QVERIFY2(stage->foreignType.empty(), (entry.path().string() + ": " + stage->foreignType.get()).c_str());
        }
        QVERIFY(count > 20);
    }
};

QTEST_APPLESS_MAIN(ReaderTest)
#include "reader_test.moc"
