#include "blob/writer.h"
#include "compiler/compilation.h"
#include "compiler/front_end_cases.h"
#include "compiler/frontend/rewrites/constants.h"
#include "compiler/frontend/rewrites/legacy_text.h"
#include "compiler/pipeline.h"
#include "exec/simulator.h"
#include "network/surgery.h"
#include "stages/source_layer.h"
#include "support/case_rows.h"
#include "support/paths.h"
#include "support/tensors.h"

#include <QCryptographicHash>
#include <QTest>

using namespace stagescope;
using namespace stagescope::test;
using namespace stagescope::test::cases;

namespace {

struct Case {
    const char* name;
    void (*build)(IrBuilder&);
    /// The start of the SHA-256 of the blob that OpenVINO 2021.4.2 makes of it.
    const char* digest;
    Precision precision = Precision::FP16;
    bool unrolled = false;
    /// A tensor that Intel's rule gives other values.
    std::string_view changed = {};
};

constexpr Case kCases[]{
    {"scalesAndBiases", scalesAndBiases, "ea96d6e509035aa3"},
    {"scalesAndBiasesInFp32", scalesAndBiases, "280140fef5450aea", Precision::FP32},
    {"arithmetic", arithmetic, "ad97a69cf048d99b"},
    {"activations", activations, "ecafae8f3a74fc80"},
    {"activationsInFp32", activations, "e77d20bb876fc24e", Precision::FP32},
    {"normalizations", normalizations, "c0c2456983872ee6"},
    {"reductions", reductions, "d6595f01cf30ee45"},
    {"paddings", paddings, "b398c89354d63b7c"},
    {"slices", slices, "1fcc9978e7395568"},
    {"reshapes", reshapes, "e5a68a5e148f9ab7"},
    {"shuffles", shuffles, "e1313a855bf3ec7b"},
    {"batchBlocks", batchBlocks, "2a04921209f74b3f"},
    {"repeats", repeats, "9741f9699468d498"},
    {"matrixProducts", matrixProducts, "c734d2505b19b78f"},
    {"einsums", einsums, "c98353bf2765fe4d"},
    {"sequenceWindows", sequenceWindows, "ca41af7a55922118"},
    {"resizes", resizes, "558f91c5a87ce04b"},
    {"indices", indices, "c48fa5177a4f4a61"},
    {"priorBoxes", priorBoxes, "d9f6771c0da01286", Precision::FP32},
    {"moreActivations", moreActivations, "714b0b82a6fd2219"},
    {"layerNormalization", layerNormalization, "485adab9849c931c"},
    {"factorsBeforeWeights", factorsBeforeWeights, "733bdf609dda5469"},
    {"deconvolutions", deconvolutions, "9e4544c799d8a2ec"},
    {"swappedBlocks", swappedBlocks, "31bb06f4144b52cf"},
    {"scattersAndPatches", scattersAndPatches, "eb41baa71117f3e9", Precision::FP16, false, "patches"},
    {"truthValues", truthValues, "06be476cb852b14c"},
    {"batchWithSlices", batchWithSlices, "c4c30546e827f42c"},
    {"batchOfThree", batchOfThree, "1483b1e8af0067c2"},
    {"lstmSequence", lstmSequence, "86256cb68a97ba2e"},
    {"lstmLoop", lstmLoop, "be000c9c9a83f487"},
    {"lstmLoopUnrolled", lstmLoop, "5802cff9815dbbab", Precision::FP16, true},
};

/// Has run all the front end's steps.
Compilation frontEndOf(const Network& network, const CompileOptions& options = {}) {
    Compilation compilation(std::make_shared<Network>(network), options);
    compilation.runTo(compilation.passIndex("initial") - 1);
    return compilation;
}

QString failureOf(const Compilation& compilation) {
    return QString::fromStdString(compilation.snapshots().back()->failure.value_or(Message()).text());
}

StageRef stageNamed(const Graph& graph, std::string_view name) {
    for (const StageRef stage : graph.stages())
        if (stage->name == name)
            return stage;
    throw std::out_of_range("no stage " + std::string(name));
}

const Layer& layerOf(StageRef stage) {
    return *stage.params<stages::SourceLayerParams>().layer;
}

} // namespace

class FrontEndTest : public QObject {
    Q_OBJECT
private slots:
    void blobsAreIntels_data() { test::addCaseRows(kCases); }
    void blobsAreIntels() {
        QFETCH(int, index);
        const Case& example = kCases[index];
        IrBuilder net(example.precision);
        example.build(net);
        Compilation compilation(std::make_shared<Network>(net.network()),
                                {.asIntel = true, .unrollTensorIterators = example.unrolled});
        const auto last = compilation.runAll();
        const auto blob = last->failure ? std::vector<std::byte>() : writeBlob(last->graph);
        const QByteArray digest = QCryptographicHash::hash(blob, QCryptographicHash::Sha256).toHex().left(16);
        if (digest != example.digest) {
            const auto folder = binaryDir() / "differing" / example.name;
            std::filesystem::create_directories(folder);
            qInfo("the network is in %s", net.write(folder).c_str());
        }
        QCOMPARE(failureOf(compilation), "");
        QCOMPARE(digest, example.digest);
    }

    void everyStepKeepsTheResults_data() { test::addCaseRows(kCases); }
    void everyStepKeepsTheResults() {
        QFETCH(int, index);
        IrBuilder net(kCases[index].precision);
        kCases[index].build(net);

        const Compilation compilation = frontEndOf(net.network(), {.unrollTensorIterators = kCases[index].unrolled});
        QCOMPARE(failureOf(compilation), "");

        NamedTensors reference;
        const RunRequest request{
            .inputs = net.randomInputs(),
            .onTensor = [&](const std::string& name, const Tensor& values) { reference[name] = values.clone(); }};
        const NamedTensors expected = makeReference()->run({compilation.source()}, request, {}).outputs;
        for (const auto& snapshot : compilation.snapshots()) {
            const auto check = [&](const std::string& name, const Tensor& actual, const Tensor& right) {
                QVERIFY2(name == kCases[index].changed || relativeError(actual, right) < 0.01,
                         (snapshot->pass + " " + name).c_str());
            };
            const auto checkClaims = [&](const KernelCall& call, int) {
                for (int port = 0; port < call.stage.outputCount(); ++port)
                    if (const std::string& name = call.stage.output(port)->sourceTensor;
                        !name.empty() && snapshot->graph.info().batch == 1)
                        check(name, call.output(port).load(), reference.at(name));
            };
            const NamedTensors outputs = simulate(snapshot->graph, request.inputs, {.afterStage = checkClaims});
            for (const auto& [name, values] : expected)
                check(name, outputs.at(name), values);
        }
    }

    void aFusedBiasKeepsItsProvenance() {
        IrBuilder net;
        net.input("x", {1, 3, 8, 8}).convolution("conv", 4, 3).bias("conv/add").relu("relu").output();
        const Compilation compilation = frontEndOf(net.network());
        const Graph& source = compilation.snapshots().front()->graph;
        const Snapshot& fused = *compilation.snapshots()[compilation.passIndex("fuseBiases")];

        const StageRef stage = stageNamed(fused.graph, "conv/add");
        QCOMPARE(stage.id(), stageNamed(source, "conv").id());
        QCOMPARE(stage.typeName(), "Convolution");
        QCOMPARE(stage->origin->layers, (std::vector<std::string>{"conv", "conv/add"}));
        QCOMPARE(stage.output().id(), stageNamed(source, "conv/add").output().id());
        QCOMPARE(stage.output()->sourceTensor, "conv/add");
        const Cause& cause = *fused.changes.find(stage.id())->cause;
        QCOMPARE(cause.reason.text(), "bias conv/add fused into the convolution conv");
        QCOMPARE(cause.from, (std::vector{stage.id(), stageNamed(source, "conv/add").id()}));
        QCOMPARE(fused.changes.find(stageNamed(source, "relu").id()), nullptr);
    }

    void aLongChainThatMergesStandsForEachOfItsLayers() {
        for (const int length : {31, 32, 33, 100}) {
            IrBuilder net;
            IrBuilder::Value value = net.input("x", {1, 4, 8, 8});
            std::vector<std::string> names;
            for (int index = 0; index < length; ++index)
                value = value.scale(*names.insert(names.begin(), "scale" + std::to_string(index)));
            value.output();
            const Compilation compilation = frontEndOf(net.network());
            const Graph& graph = compilation.snapshots()[compilation.passIndex("fuseScales")]->graph;
            QCOMPARE(graph.stageCount(), 1);
            QCOMPARE(graph.stages()[0]->origin->layers, names);
            QCOMPARE(std::ssize(graph.stages()[0]->created->from), length);
        }
    }

    void weightsThatDoNotChangeAreNotCopied() {
        IrBuilder net;
        net.input("x", {1, 4, 8, 8}).convolution("conv", 4, 3, {}, 2).output();
        const Compilation compilation = frontEndOf(net.network());
        const Tensor& read = stageNamed(compilation.snapshots().front()->graph, "conv").input(1)->content.values();
        QCOMPARE(layerOf(stageNamed(compilation.snapshots().back()->graph, "conv")).blobs.at("weights").bytes(),
                 read.bytes());
    }

    void newLayersSortAgainstTheFilesNamesAsIntelsDo() {
        // In a small network Intel's counter is in the 900s by then, so the new k follows a "Constant_105".
        IrBuilder net;
        net.input("x", {1, 8})
            .then("TopK", "top", {{"axis", "1"}, {"mode", "max"}, {"sort", "value"}}, {net.integer(2)})
            .output();
        const Compilation compilation = frontEndOf(net.network());
        const std::string name = stageNamed(compilation.snapshots().back()->graph, "top").input(1)->name;
        QVERIFY2(name.starts_with("Constant_9") && name.size() == 12, name.c_str());
    }

    void outputsKeepTheirNames() {
        IrBuilder net;
        const Value x = net.input("x", {1, 2, 3, 4}).output();
        x.transpose("first", {0, 2, 3, 1}).transpose("second", {0, 2, 1, 3}).output();
        net.random({2}).add("folded", net.random({2})).output().output();
        const Compilation compilation = frontEndOf(net.network());
        QCOMPARE(failureOf(compilation), "");
        for (const auto& snapshot : compilation.snapshots()) {
            std::multiset<std::string> names;
            for (const DataRef output : snapshot->graph.dataOf(DataUsage::Output))
                names.insert(output->name);
            QCOMPARE(names, (std::multiset<std::string>{"folded", "second", "x"}));
        }
    }

    void aNameThatIsTakenGetsANumber() {
        IrBuilder net;
        const Value x = net.input("x", {1, 4, 3, 3});
        reduced(net, x.relu("mean/pool"), "ReduceMean", "mean", {2, 3}, false).output();
        const Compilation compilation = frontEndOf(net.network());
        const Graph& graph = compilation.snapshots().back()->graph;
        QCOMPARE(stageNamed(graph, "mean/pool").typeName(), "ReLU");
        QCOMPARE(stageNamed(graph, "mean/pool/1").typeName(), "Pooling");
    }

    void layersWithoutARuleStay() {
        IrBuilder net;
        net.input("x", {1, 4}).then("Bernoulli", "wave").output();
        const Compilation compilation = frontEndOf(net.network());
        for (const auto& snapshot : compilation.snapshots())
            QCOMPARE(snapshot->changes.empty(), snapshot->pass != "source");
    }

    void aPassMayFollowPreprocessingWhetherOrNotThatRuns() {
        IrBuilder net;
        net.input("x", {1, 3, 4, 4}).relu("relu").output();
        Network network = net.network();
        const Pass added{.name = "added", .run = [](PassContext&) {}, .after = "preprocess"};
        const auto predecessor = [&] {
            const std::vector<Pass> pipeline = pipelineFor(network, {.addedPasses = {&added}});
            return std::string(std::prev(std::ranges::find(pipeline, added.name, &Pass::name))->name);
        };
        QCOMPARE(predecessor(), "foldConstants");
        addPreprocessing(network, network.layersOfType("Parameter").front(), {.mean = {1, 2, 3}});
        QCOMPARE(predecessor(), "preprocess");
    }

    void anOutputWithoutABatchIsMarked() {
        IrBuilder net;
        const Value x = net.input("x", {2, 4, 3, 3}).relu("each").output();
        reduced(net, x, "ReduceMin", "all", {0}).output();
        QCOMPARE(frontEndOf(net.network()).snapshots().back()->graph.info().batch, 1);
        const auto last = frontEndOf(net.network(), {.asIntel = true}).snapshots().back();
        QCOMPARE(last->graph.info().batch, 2);
        for (const LayerId id : last->network->layersOfType("Result")) {
            const Attributes& attributes = last->network->layer(id).attributes;
            QCOMPARE(attributes.has("unbatched"), attributes.text("name") == "all");
        }
    }

    void aBatchThatCannotBeTakenOutNamesTheOption() {
        IrBuilder net;
        net.input("x", {2, 4, 3, 3}).reshape("fixed", {2, 36}).output();
        QVERIFY(failureOf(frontEndOf(net.network(), {.asIntel = true})).contains("MYRIAD_DETECT_NETWORK_BATCH=NO"));
        QCOMPARE(failureOf(frontEndOf(net.network(), {.asIntel = true, .detectBatch = false})), "");
        QCOMPARE(failureOf(frontEndOf(net.network())), "");
    }

    void newerOperationsCompileAsTheirEarlierForms() {
        IrBuilder newer, earlier;
        const Attributes window{{"kernel", "2,2"}, {"strides", "2,2"}, {"pads_begin", "0,0"}, {"pads_end", "0,0"}};
        newer.input("x", {1, 4, 8, 8})
            .then("Slice", "slice", {},
                  {newer.integers({2}), newer.integers({6}), newer.integers({1}), newer.integers({-2})}, 8)
            .then("MaxPool", "pool", window, {}, 8)
            .then("SoftMax", "soft", {{"axis", "-3"}}, {}, 8)
            .output();
        sliced(earlier, earlier.input("x", {1, 4, 8, 8}), "slice", {0, 0, 2}, {1, 4, 6})
            .then("MaxPool", "pool", window)
            .softmax("soft")
            .output();
        const auto blobOf = [](const IrBuilder& net) {
            return writeBlob(Compilation(std::make_shared<Network>(net.network()), {}).runAll()->graph);
        };
        QCOMPARE(blobOf(newer), blobOf(earlier));
    }

    void numbersAreRoundedAsIntelsTextRoundsThem() {
        QCOMPARE(rewrites::decimalText(1e-10F), "0");
        QCOMPARE(rewrites::decimalText(1.23456789e-4F), "0.00012346");
        QCOMPARE(rewrites::decimalText(100), "100");
        QCOMPARE(rewrites::listText({7.1234567F, 1e-7F}), "7.12346,1e-07");
    }

    void foldingRoundsSubnormalsAsIntelDoes() {
        const Tensor values = Tensor::fromFloats({4}, {0x1.8p-20F, 0x1.fffp-20F, 0x1p-47F, 1.0005F});
        QCOMPARE(rewrites::rounded(values, Precision::FP16).floats(),
                 (std::vector{0x1.8p-20F, 0x1p-18F, 0x1p-15F, 0x1.004p0F}));
    }
};

QTEST_APPLESS_MAIN(FrontEndTest)
#include "front_end_test.moc"
