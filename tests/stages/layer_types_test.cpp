#include "blob/reader.h"
#include "blob/records.h"
#include "blob/writer.h"
#include "compiler/compilation.h"
#include "compiler/frontend/lowering/layer_table.h"
#include "core/text.h"
#include "exec/simulator.h"
#include "exec/taps.h"
#include "layer_samples.h"
#include "stages/loop.h"
#include "stages/table.h"
#include "support/errors.h"
#include "support/manual.h"
#include "support/older_blob.h"

#include <QCryptographicHash>
#include <QTest>

using namespace stagescope;

namespace {

struct Sample {
    const char* name;
    void (*build)(test::IrBuilder&);
    /// The start of the SHA-256 of the blob that OpenVINO 2021.4.2 makes of it. Empty if it makes none.
    const char* intelDigest;
    /// The same without the hardware engine, when inputs are reordered so that stages see their channels innermost.
    const char* channelMinorDigest;
    bool CompileOptions::*option = nullptr;
};

using namespace test::samples;

const std::vector<Sample> kSamples{
    {"activations", activations, "406aa9720f6d9d2a", "0d0dab376aa83a3e"},
    {"arithmetic", arithmetic, "53db14da64b08062", "eb4ca8ee4d146f35"},
    {"logic", logic, "bb0e498200ca3190", "2a6b2cd41e37aa40"},
    {"reductions", reductions, "09112ffbd7fe5142", "9dfc3c2a00439b8d"},
    {"normalizations", normalizations, "f452af2931ba44c5", "8e04d601bf714cd8"},
    {"shaping", shaping, "c1a7523bb573b336", "4e8c130b796f6d3a"},
    {"resizing", resizing, "7326cb879550ff4b", "0644ba8ea568e643"},
    {"indexing", indexing, "e25d792e96fa7828", "274967e66dfd33ae"},
    {"matrices", matrices, "69b55cd33ef0e4f5", "c4eae71d048e9874"},
    {"weighted", weighted, "a32636fb0f999e52", "d023345cfdd5336c"},
    {"single-shot", singleShot, "85dcb1931ff56b81", "03efec2e2c27baad"},
    {"yolo", yolo, "1c8f478fdb559123", "e0d36e72f2f0ee1c"},
    {"regions", regions, "c609fbf33b174a46", "b7f4d16eb5a93b42"},
    {"detectron", detectron, "dcb38927e55f599b", "f8e8dc1489674081"},
    {"prior-grid", priorGrid, "", ""},
    {"sequences", sequences, "d75bd46f46b3b6cf", "4ef242aba7539cae"},
    {"lstm-sequence", recurrent, "05f0425ca43ce55f", "d598a471d0726bd1"},
    {"lstm-loop", recurrent, "b1487116ec0d2478", "b2296dd0eb1a3397", &CompileOptions::pureTensorIterators},
    {"lstm-unrolled", recurrent, "b227bf73daf477e5", "591839347b4e7a1f", &CompileOptions::unrollTensorIterators},
    {"running-sum", runningSum, "6d988dab2a224039", ""},
    {"last-state", lastState, "9adc1faf8e4e7519", ""},
};

Compilation compile(const Sample& sample, bool hardware = true, bool asIntel = true) {
    test::IrBuilder net;
    sample.build(net);
    // Set this to a folder to get the networks as IR files, for Intel's compiler.
    if (const QString folder = qEnvironmentVariable("STAGESCOPE_WRITE_SAMPLES"); !folder.isEmpty()) {
        const auto path = std::filesystem::path(folder.toStdString()) / sample.name;
        std::filesystem::create_directories(path);
        net.write(path);
    }
    CompileOptions options{.asIntel = asIntel, .hardware = hardware};
    if (sample.option != nullptr)
        options.*sample.option = true;
    Compilation compilation(std::make_shared<Network>(net.network()), options);
    compilation.runAll();
    return compilation;
}

NamedTensors inputsOf(const Network& network) {
    NamedTensors inputs;
    for (const LayerId id : network.layersOfType("Parameter"))
        inputs[network.layer(id).name] = test::randomTensor(network.port({id, 0}).shape(), id + 1, -2, 2);
    return inputs;
}

/// The outputs that are not close to the reference's.
QString wrongOutputs(const NamedTensors& actual, const NamedTensors& expected) {
    QStringList wrong;
    for (const auto& [name, values] : expected)
        if (const double error = test::relativeError(actual.at(name), values); !(error < 0.004))
            wrong << QString("%1 (%2)").arg(name.c_str()).arg(error);
    return wrong.join(", ");
}

Graph graphOf(const std::vector<std::byte>& bytes) {
    Tensor file(Precision::U8, {std::ssize(bytes)});
    std::ranges::copy(bytes, file.bytes());
    return readBlob(file, "sample");
}

/// Overwrites one of a stage's whole numbers, as a damaged blob might.
class Vandal final : public Fields {
public:
    Vandal(StageRef stage, int target, int value) : stage_(stage), wordsLeft_(target), value_(value) {}
    bool struck() const { return wordsLeft_ < 0; }

    StageRef stage() const override { return stage_; }
    void word(std::string_view /*name*/, int& value) override { value = wordsLeft_-- == 0 ? value_ : value; }
    void byte(std::string_view name, int& value) override { word(name, value); }
    void real(std::string_view /*name*/, float& /*value*/) override {}
    void count(std::string_view /*name*/, int& /*value*/) override {}

private:
    StageRef stage_;
    int wordsLeft_;
    int value_;
};

/// Runs the stage with each of its numbers in turn made nonsense, and counts how often that is refused.
int refusalsOfNonsense(StageRef stage) {
    std::vector<Tensor> inputs;
    for (const DataRef input : stage.inputs())
        inputs.push_back(input.is(DataUsage::Const) ? Tensor() : test::randomTensor(input->desc.shape(), 1));
    int refusals = 0;
    for (const int value : {std::numeric_limits<int>::min(), -1, 0, 77, std::numeric_limits<int>::max()}) {
        for (int target = 0;; ++target) {
            Vandal vandal(stage, target, value);
            try {
                Rewriter edit(stage.graph());
                const StageRef damaged = edit.graph().stage(stage.id());
                edit.setParams(damaged, stage->params.visit(vandal));
                if (!vandal.struck())
                    break;
                runStageAlone(damaged, inputs);
            } catch (const Error&) {
                ++refusals;
            }
        }
    }
    return refusals;
}

/// Whether the stage refuses to run once one of its tensors has this description.
bool refuses(StageRef stage, DataRef changed, const DataDesc& desc) {
    Rewriter edit(stage.graph());
    edit.setDesc(edit.graph().data(changed.id()), desc);
    const StageRef damaged = edit.graph().stage(stage.id());
    std::vector<Tensor> inputs;
    for (const DataRef input : damaged.inputs()) {
        const bool hasOwn = input.is(DataUsage::Fake) || (input.is(DataUsage::Const) && input != changed);
        inputs.push_back(hasOwn ? Tensor() : test::randomTensor(input->desc.shape(), 1));
    }
    return !test::complaint([&] { runStageAlone(damaged, inputs); }).isEmpty();
}

/// Runs the stage with each size of each tensor in turn made wrong, and counts how often that is refused.
int refusalsOfWrongSizes(StageRef stage) {
    int refusals = 0;
    for (const std::vector<DataRef>& ports : {stage.inputs(), stage.outputs()})
        for (const DataRef data : ports)
            for (const Dim dim : data.order().dims())
                for (const int size : {1, data.dim(dim) + 1})
                    if (size != data.dim(dim) && refuses(stage, data, data->desc.withDim(dim, size)))
                        ++refusals;
    return refusals;
}

std::set<std::string> typesComparedWithIntel() {
    std::set<std::string> types;
    for (const Sample& sample : kSamples) {
        if (*sample.intelDigest == '\0')
            continue;
        const Compilation compilation = compile(sample);
        const Network& lowered = *compilation.snapshots().back()->network;
        for (const LayerId id : lowered.layers())
            types.insert(lowercase(lowered.layer(id).type));
    }
    return types;
}

std::string layerTable() {
    const std::set<std::string> compared = typesComparedWithIntel();
    std::vector<std::string> equal, untried;
    for (const lowering::LayerRule& rule : lowering::layerRules()) {
        std::string entry(rule.layerType);
        if (lowercase(rule.stages) != lowercase(rule.layerType))
            entry += " (" + std::string(rule.stages) + ")";
        (compared.contains(lowercase(rule.layerType)) ? equal : untried).push_back(entry);
    }
    const auto missing = lowering::layerTypesNotYetSupported();
    return "**Tested against Intel's bytes:** " + joined(equal) + ".\n\n**Not tested against them:** " +
           joined(untried) + ".\n\n**Refused if the front end cannot rewrite them:** " +
           joined({missing.begin(), missing.end()}) + ".\n";
}

} // namespace

class LayerTypesTest : public QObject {
    Q_OBJECT

    static void addSamples(bool onlyCompared) {
        QTest::addColumn<int>("index");
        QTest::addColumn<bool>("hardware");
        for (int index = 0; index < std::ssize(kSamples); ++index) {
            const Sample& sample = kSamples[index];
            if (!onlyCompared || *sample.intelDigest != '\0')
                QTest::addRow("%s", sample.name) << index << true;
            if (!onlyCompared || *sample.channelMinorDigest != '\0')
                QTest::addRow("%s without hardware", sample.name) << index << false;
        }
    }

private slots:
    void simulatesLikeTheReference_data() { addSamples(false); }
    void simulatesLikeTheReference() {
        QFETCH(int, index);
        QFETCH(bool, hardware);
        const Compilation compilation = compile(kSamples[index], hardware, false);
        const Snapshot& last = *compilation.snapshots().back();
        QVERIFY2(!last.failure, last.failure.value_or(Message()).text().c_str());
        const NamedTensors inputs = inputsOf(*compilation.source());
        const NamedTensors expected = makeReference()->run({compilation.source(), {}}, {inputs}, {}).outputs;

        const Graph& lowered = compilation.snapshots()[compilation.passIndex("initial")]->graph;
        const SimulationOptions nearest{.arithmetic = Arithmetic::Nearest};
        QCOMPARE(wrongOutputs(simulate(lowered, inputs), expected), "");
        QCOMPARE(wrongOutputs(simulate(last.graph, inputs, nearest), expected), "");
        QCOMPARE(wrongOutputs(simulate(graphOf(writeBlob(last.graph)), inputs, nearest), expected), "");
    }

    void runsInTheOlderFormat_data() { addSamples(false); }
    void runsInTheOlderFormat() {
        QFETCH(int, index);
        QFETCH(bool, hardware);
        const Compilation compilation = compile(kSamples[index], hardware, false);
        const std::vector<std::byte> blob = writeBlob(compilation.snapshots().back()->graph);
        const NamedTensors inputs = inputsOf(*compilation.source());
        QCOMPARE(wrongOutputs(simulate(graphOf(test::inOlderFormat(blob, 5)), inputs), simulate(graphOf(blob), inputs)),
                 "");
    }

    void givesIntelsBytes_data() { addSamples(true); }
    void givesIntelsBytes() {
        QFETCH(int, index);
        QFETCH(bool, hardware);
        const std::vector<std::byte> blob = writeBlob(compile(kSamples[index], hardware).snapshots().back()->graph);
        const QByteArrayView bytes(blob.data(), std::ssize(blob));
        QCOMPARE(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(16),
                 hardware ? kSamples[index].intelDigest : kSamples[index].channelMinorDigest);
    }

    /// Anything but an Error, such as a crash or running out of memory, fails the test.
    void kernelsRefuseNonsenseParameters() {
        std::map<std::string_view, int> refusals;
        for (const Sample& sample : kSamples) {
            const Compilation compilation = compile(sample);
            for (const StageRef stage : compilation.snapshots().back()->graph.stages())
                if (stage.category() == StageCategory::Shave && !refusals.contains(stage->kind->name))
                    refusals[stage->kind->name] = refusalsOfNonsense(stage);
        }
        for (const char* type :
             {"Pad", "Tile", "OneHot", "TopK", "LSTMCell", "ROIAlign", "DetectionOutput", "Proposal", "Interp"})
            QVERIFY2(refusals[type] > 0, type);
    }

    /// Each tensor has a buffer of just its size, so the address sanitizer sees any step outside.
    void kernelsRefuseTensorsOfOtherSizes() {
        std::map<std::string_view, int> refusals;
        for (const Sample& sample : kSamples) {
            const Compilation compilation = compile(sample);
            for (const StageRef stage : stagesInBlob(compilation.snapshots().back()->graph))
                if (!refusals.contains(stage->kind->name))
                    refusals[stage->kind->name] = refusalsOfWrongSizes(stage);
        }
        for (const char* type : {"Copy", "Permute", "MyriadXHwOp", "Gather", "GEMM", "LSTMCell", "DetectionOutput"})
            QVERIFY2(refusals[type] > 0, type);
    }

    void aBlobWhoseLoopCannotBeDecodedOpens() {
        const Compilation compilation = compile({"running-sum", runningSum});
        std::vector<std::byte> bytes = writeBlob(compilation.snapshots().back()->graph);
        constexpr int kFirstAxis = 3 * sizeof(std::int32_t);
        for (const blob::StageRecord& record : blob::readRecords(bytes).stages)
            if (record.code == stages::LoopStart.code)
                bytes.at(record.parameters.data() - bytes.data() + kFirstAxis) = std::byte{9};
        const Graph graph = graphOf(bytes);
        VERIFY_FAILS(CompileError, simulate(graph, inputsOf(*compilation.source())), "LoopStart of another release");
        VERIFY_FAILS(CompileError, addTaps(graph, planTaps(graph, 1 << 20).at(0)), "opaque");
    }

    void everyTypeInABlobCanBeFoundAndRun() {
        for (const StageType* type : allStageTypes()) {
            QCOMPARE(findStageType(type->name)->code, type->code);
            if (type->code < 0)
                continue;
            QVERIFY2(findStageType(type->code)->name == type->name, type->name.data());
            QVERIFY2(type->kernel != nullptr, type->name.data());
        }
    }

    void theManualListsEveryLayerType() {
        QVERIFY2(test::pageEndsWithTable("docs/reference/layers.md", layerTable().c_str()),
                 "run again with STAGESCOPE_UPDATE_DOCS=1");
    }
};

QTEST_GUILESS_MAIN(LayerTypesTest)
#include "layer_types_test.moc"
