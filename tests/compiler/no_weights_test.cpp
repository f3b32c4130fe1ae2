#include "analysis/findings.h"
#include "blob/writer.h"
#include "core/files.h"
#include "network/ir_reader.h"
#include "network/ir_writer.h"
#include "support/case_rows.h"
#include "support/errors.h"
#include "support/ir_builder.h"
#include "support/paths.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>

using namespace stagescope;
using test::IrBuilder;
namespace fs = std::filesystem;

namespace {

using Value = IrBuilder::Value;

/// A layer whose constants the shapes give away, or that are the ones which a guess takes.
struct Case {
    const char* name;
    Value (*build)(IrBuilder& net, Value data);
};

Value sizesOf(IrBuilder& net, Value data, const Shape& axes) {
    return data.then("ShapeOf", "shape", {}, {}, 3).then("Gather", "sizes", {}, {net.integers(axes), net.integer(0)});
}

// The data is 1x4x6x10.
// clang-format off
const Case kCases[] = {
    {"Transpose", [](IrBuilder&, Value x) { return x.transpose("it", {0, 3, 2, 1}); }},
    {"Reshape", [](IrBuilder& n, Value x) {
         return x.then("Reshape", "it", {{"special_zero", "true"}}, {n.integers({0, -1, 10})}); }},
    {"Reshape by its own shape", [](IrBuilder& n, Value x) {
         return x.then("Reshape", "it", {}, {sizesOf(n, x, {1, 3}).concat("all", {n.integers({3, 2})}, 0)}); }},
    {"Reshape by a product", [](IrBuilder& n, Value x) {
         const Value twice = sizesOf(n, x, {0}).multiply("twice", n.integers({2}));
         return x.then("Reshape", "it", {}, {twice.concat("all", {n.integers({120})}, 0)}); }},
    {"Squeeze", [](IrBuilder& n, Value x) { return x.then("Squeeze", "it", {}, {n.integers({0})}); }},
    {"Unsqueeze", [](IrBuilder& n, Value x) { return x.then("Unsqueeze", "it", {}, {n.integers({2})}); }},
    {"Split", [](IrBuilder& n, Value x) { return x.then("Split", "it", {{"num_splits", "2"}}, {n.integer(2)}); }},
    {"VariadicSplit", [](IrBuilder& n, Value x) {
         return x.then("VariadicSplit", "it", {}, {n.integer(3), n.integers({3, 7})}); }},
    {"Pad", [](IrBuilder& n, Value x) {
         return x.then("Pad", "it", {{"pad_mode", "constant"}}, {n.integers({0, 0, 1, 0}), n.integers({0, 4, 1, 1})}); }},
    {"Tile", [](IrBuilder& n, Value x) { return x.then("Tile", "it", {}, {n.integers({1, 3, 1, 2})}); }},
    {"Broadcast", [](IrBuilder& n, Value x) { return x.then("Broadcast", "it", {}, {n.integers({5, 4, 6, 10})}, 3); }},
    {"ReduceMean", [](IrBuilder& n, Value x) {
         return x.then("ReduceMean", "it", {{"keep_dims", "true"}}, {n.integers({2, 3})}); }},
    {"ReduceMax", [](IrBuilder& n, Value x) { return x.then("ReduceMax", "it", {}, {n.integers({1, 3})}); }},
    {"ReduceSum over a Range", [](IrBuilder& n, Value x) {
         return x.then("ReduceSum", "it", {}, {n.layer("Range", "axes", {}, {n.integer(1), n.integer(3), n.integer(1)})}); }},
    {"TopK", [](IrBuilder& n, Value x) { return x.then("TopK", "it", {{"axis", "3"}}, {n.integer(3)}, 3); }},
    {"Gather", [](IrBuilder& n, Value x) { return x.then("Gather", "it", {}, {n.integers({0, 1}), n.integer(2)}); }},
    {"StridedSlice", [](IrBuilder& n, Value x) {
         return x.then("StridedSlice", "it", {{"begin_mask", "0,0,1"}, {"end_mask", "0,1,1"}, {"shrink_axis_mask", "1"}},
                       {n.integers({0, 1, 0}), n.integers({1, 4, 6}), n.integers({1, 1, 1})}).relu("r")
             .then("StridedSlice", "second", {{"begin_mask", "1"}}, {n.integers({0}), n.integers({2}), n.integers({1})}); }},
    {"Slice", [](IrBuilder& n, Value x) {
         const auto part = [&](const char* name, std::int64_t begin, std::int64_t end) {
             return x.then("Slice", name, {}, {n.integers({begin}), n.integers({end}), n.integers({1}), n.integers({2})}, 8); };
         const Value first = part("first", 0, 2);
         return first.concat("it", {part("second", 2, 6)}, 2); }},
    {"Interpolate", [](IrBuilder& n, Value x) {
         return x.then("Interpolate", "it", {{"mode", "nearest"}, {"shape_calculation_mode", "scales"}},
                       {n.integers({12, 15}), n.constant(Tensor::fromFloats({2}, {2, 1.5})), n.integers({2, 3})}, 4); }},
    {"SpaceToBatch", [](IrBuilder& n, Value x) {
         return x.then("SpaceToBatch", "it", {}, {n.integers({1, 1, 2, 2}), n.integers({0, 0, 1, 1}), n.integers({0, 0, 1, 1})}, 2); }},
};
// clang-format on

/// Every constant, by its name.
std::map<std::string, std::vector<float>> constantsOf(const Network& network) {
    std::map<std::string, std::vector<float>> constants;
    for (const LayerId id : network.layersOfType("Const"))
        constants[network.layer(id).name] = network.port({id}).data().floats();
    return constants;
}

std::vector<std::shared_ptr<const Snapshot>> compiled(const Network& network) {
    Compilation compilation(std::make_shared<Network>(network), CompileOptions());
    compilation.runAll();
    return compilation.snapshots();
}

QStringList stageTypes(const Snapshot& snapshot) {
    QStringList types;
    for (const StageRef stage : snapshot.graph.stages())
        types << QString::fromStdString(std::string(stage.typeName()));
    return types;
}

QStringList stageTypes(const Network& network) {
    return stageTypes(*compiled(network).back());
}

Shape outputShape(const Network& network) {
    return network.input(network.layer(network.layersOfType("Result").at(0)), 0).shape();
}

} // namespace

class NoWeightsTest : public QObject {
    Q_OBJECT

    QTemporaryDir temporary_;
    const fs::path folder_ = temporary_.path().toStdString();

    Network withoutWeights(const IrBuilder& net, const ReadOptions& options = {.weightsOptional = true}) {
        const fs::path model = net.write(folder_);
        fs::remove(folder_ / "model.bin");
        return readIr(model, options);
    }

    Network withoutWeights(const fs::path& model) {
        fs::copy_file(model, folder_ / "copy.xml", fs::copy_options::overwrite_existing);
        fs::permissions(folder_ / "copy.xml", fs::perms::owner_all);
        return readIr(folder_ / "copy.xml", {.weightsOptional = true});
    }

private slots:
    void shapeConstantsAreRecovered_data() { test::addCaseRows(kCases); }

    void shapeConstantsAreRecovered() {
        QFETCH(int, index);
        IrBuilder net(Precision::FP32);
        kCases[index].build(net, net.input("data", {1, 4, 6, 10})).output();
        const Network network = withoutWeights(net);
        QVERIFY(!network.hasWeights);
        QCOMPARE(outputShape(network), outputShape(net.network()));
        const auto recovered = constantsOf(network);
        for (const auto& [name, values] : constantsOf(net.network()))
            QVERIFY2(recovered.contains(name) && recovered.at(name) == values, name.c_str());
    }

    void aSharedConstantIsRecoveredForEachReader() {
        IrBuilder net;
        const Value pattern = net.integers({-1, 2});
        net.input("a", {4, 6}).then("Reshape", "first", {}, {pattern}).output();
        net.input("b", {1, 2}).then("Reshape", "second", {}, {pattern}).output();
        const Network network = withoutWeights(net);
        QCOMPARE(network.port({network.layersOfType("Reshape")[0]}).shape(), Shape({12, 2}));
        QCOMPARE(network.port({network.layersOfType("Reshape")[1]}).shape(), Shape({1, 2}));
        QVERIFY(network.remarks.empty());
    }

    void aFlatteningFollowsAnotherBatch() {
        IrBuilder net;
        net.input("data", {2, 4, 3, 3}).then("Reshape", "flat", {}, {net.integers({-1, 36})}).output();
        const Network network = withoutWeights(net, {.shapes = {{"data", {5, 4, 3, 3}}}, .weightsOptional = true});
        QCOMPARE(outputShape(network), Shape({5, 36}));
        QVERIFY(network.remarks.at(0).text().find("--shape") != std::string::npos);
        QCOMPARE(compiled(network).back()->graph.info().batch, 5);
    }

    void standInsTriggerNoRewrite() {
        IrBuilder net;
        const auto number = [&](float value) { return net.constant(Tensor::fromFloats({}, {value})); };
        net.input("data", {1, 8, 6, 6})
            .convolution("conv", 8, 3)
            .then("Sigmoid", "sigmoid")
            .then("PReLU", "leaky", {}, {net.constant(Tensor::fromFloats({1}, {0.3F}))})
            .multiply("times", number(2))
            .then("Tanh", "tanh")
            .add("plus", number(5))
            .then("Gather", "swap", {}, {net.integers({1, 0, 2, 3, 4, 5, 6, 7}), net.integer(1)})
            .output();
        const auto snapshots = compiled(withoutWeights(net));
        QCOMPARE(stageTypes(*snapshots.back()), stageTypes(net.network()));
        QCOMPARE(stageTypes(*snapshots.back()).count("Power"), 2);
        QVERIFY((*std::ranges::find(snapshots, "analyzeWeightableLayers", &Snapshot::pass))->changes.empty());

        QStringList warnings;
        for (const Finding& finding : findingsOf(snapshots))
            if (finding.severity != Severity::Note)
                warnings << QString::fromStdString(finding.kind + ' ' + finding.message.text());
        QCOMPARE(warnings.size(), 2);
        QVERIFY(warnings[0].startsWith("no-weights") && warnings[1].startsWith("assumption") &&
                warnings[1].endsWith("swap"));
    }

    void standInsAreNeverWritten() {
        IrBuilder net;
        net.input("data", {1, 3, 6, 6}).convolution("conv", 8, 3).output();
        const Network network = withoutWeights(net);
        VERIFY_FAILS(InputError, writeBlob(compiled(network).back()->graph), ".bin", "--weights");
        VERIFY_FAILS(InputError, writeIr(network, folder_ / "out.xml"), ".bin", "--weights");
        VERIFY_FAILS(InputError, withoutWeights(net, {}), "model.bin", "--weights");
        VERIFY_FAILS(InputError, withoutWeights(net, {.weights = folder_ / "typo.bin", .weightsOptional = true}),
                     "typo.bin");
    }

    void aNetworkWithoutConstantsLacksNothing() {
        IrBuilder net;
        net.input("data", {1, 8}).relu("relu").output();
        QVERIFY(withoutWeights(net).hasWeights);
    }

    void compilingStopsWhereTheShapesSayNothing() {
        IrBuilder net;
        net.input("data", {1, 4, 7, 7}).relu("relu").then("Tile", "tile", {}, {net.integers({1, 1, 2, 2})}).output();
        QFile file(net.write(folder_));
        QVERIFY(file.open(QFile::ReadOnly));
        writeFile(folder_ / "open.xml", file.readAll().replace(">7<", ">-1<").replace(">14<", ">-1<").toStdString());
        const Network network = readIr(folder_ / "open.xml", {.weightsOptional = true});
        QVERIFY(network.remarks.at(0).text().ends_with("compiling may stop there: tile"));
        const auto snapshots = compiled(network);
        QVERIFY(snapshots.back()->failure.value().text().find("weights") != std::string::npos);
        QCOMPARE(stageTypes(*snapshots.back()), QStringList({"ReLU", "Tile"}));
    }

    void theCorpusGivesTheSameStages() {
        SKIP_WITHOUT_CORPUS();
        QStringList differing;
        for (const auto& entry : fs::directory_iterator(test::sharedDir() / "corpus/models")) {
            const fs::path model = entry.path() / "model.xml";
            Compilation with(std::make_shared<Network>(readIr(model)), {.analyzeWeights = false});
            Compilation without(std::make_shared<Network>(withoutWeights(model)), {.analyzeWeights = false});
            if (stageTypes(*without.runAll()) != stageTypes(*with.runAll()))
                differing << entry.path().filename().c_str();
        }
        differing.sort();
        // They have learnt slopes that the engine cannot take, weights that FP16 would lose, and biases of zero.
        QCOMPARE(differing,
                 QStringList({"landmarks-regression-retail-0009", "mediapipe-palm-detection", "tcn-timeseries"}));
    }

    void theTopologiesAreLowered() {
        SKIP_WITHOUT_CORPUS();
        for (const auto& entry : fs::directory_iterator(test::sharedDir() / "corpus/topologies")) {
            Compilation compilation(std::make_shared<Network>(withoutWeights(entry.path())), CompileOptions());
            const auto lowered = compilation.runTo(compilation.passIndex("initial"));
            QCOMPARE(lowered->pass, "initial");
            QVERIFY2(!lowered->failure || stageTypes(*lowered).contains("ArgMax"), entry.path().c_str());
        }
    }
};

QTEST_APPLESS_MAIN(NoWeightsTest)
#include "no_weights_test.moc"
