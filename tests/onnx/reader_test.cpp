#include "onnx/reader.h"

#include "core/files.h"
#include "core/input_guard.h"
#include "core/npy.h"
#include "depthai/bytes.h"
#include "network/reading.h"
#include "network/surgery.h"
#include "onnx/models.h"
#include "onnx/running.h"
#include "support/errors.h"
#include "support/paths.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace stagescope;
using namespace stagescope::test;
using onnx::networkOf;
namespace fs = std::filesystem;

namespace {

/// Protocol Buffers' encoding, for small numbers and short fields.
std::string field(int number, int value) {
    return {static_cast<char>(number << 3), static_cast<char>(value)};
}

std::string field(int number, const std::string& bytes) {
    const std::size_t size = bytes.size();
    return std::string{static_cast<char>(number << 3 | 2), static_cast<char>(size | 0x80),
                       static_cast<char>(size >> 7)} +
           bytes;
}

/// sum = image + weights, for two floats. `values` has the fields that say where the weights are.
std::string fileWith(const std::string& values) {
    const std::string type = field(2, field(1, field(1, 1) + field(2, field(1, field(1, 2)))));
    const std::string node =
        field(1, "image") + field(1, "weights") + field(2, "sum") + field(3, "adder") + field(4, "Add");
    const std::string weights = field(1, 2) + field(2, 1) + field(8, "weights") + values;
    const std::string graph =
        field(1, node) + field(5, weights) + field(11, field(1, "image") + type) + field(12, field(1, "sum"));
    return field(1, 8) + field(7, graph) + field(8, field(2, 17));
}

std::string external(const std::string& location, const std::string& offset = "0") {
    return field(13, field(1, "location") + field(2, location)) + field(13, field(1, "offset") + field(2, offset)) +
           field(14, 1);
}

std::string bytesOf(const std::vector<float>& values) {
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(float)};
}

Network read(const std::string& file, const fs::path& folder = {}) {
    return onnx::readOnnx(depthai::fileOf(depthai::bytesOf(file)), folder);
}

/// x.view(x.size(0), -1), as PyTorch exports it.
onnx::Model flattening(const Shape& input) {
    return modelOf(input,
                   {{"Relu", {"x"}, {"positive"}, {}, "/act/Relu"},
                    {"Shape", {"positive"}, {"shape"}},
                    {"Gather", {"shape", "zero"}, {"batch"}},
                    {"Concat", {"batch", "rest"}, {"pattern"}, {{"axis", whole({0})}}},
                    {"Reshape", {"positive", "pattern"}, {"y"}, {}, "/Reshape"}},
                   {{"zero", list({0})}, {"rest", list({-1})}});
}

std::vector<std::string> namesOf(const Network& network, std::string_view type) {
    std::vector<std::string> names;
    for (const LayerId id : network.layersOfType(type))
        names.push_back(network.layer(id).name + ":" + network.tensorName({id}));
    return names;
}

} // namespace

class ReaderTest : public QObject {
    Q_OBJECT
private slots:
    void keepsNamesAndFoldsShapes() {
        const Network network = networkOf(flattening({1, 2, 3}));
        QCOMPARE(namesOf(network, "ReLU"), std::vector<std::string>{"/act/Relu:positive"});
        QCOMPARE(namesOf(network, "Reshape"), std::vector<std::string>{"/Reshape:y"});
        QCOMPARE(network.layers().size(), 5U);
    }

    void cutsAtNodesAndTensors() {
        for (const char* name : {"/act/Relu", "positive"}) {
            Network network = networkOf(flattening({1, 2, 3}));
            cutAt(network, {name});
            QVERIFY(simulate(blobOf(network), {{"x", randomTensor({1, 2, 3}, 1)}}).contains("positive"));
        }
    }

    void openDimensionsNeedAShape() {
        const onnx::Model model = flattening({kOpenSize, 2, 3});
        VERIFY_FAILS(InputError, networkOf(model), "?,2,3", "--shape x=");
        const Network network = networkOf(model, {.shapes = {{"x", {4, 2, 3}}}});
        QCOMPARE(runReference(network, {{"x", randomTensor({4, 2, 3}, 1)}}).at("y").shape(), (Shape{4, 6}));
    }

    void namesAllThatCannotBeCompiledAndNothingElse() {
        const onnx::Model model = modelOf({1, 2, 3, 3},
                                          {{"Relu", {"x"}, {"head"}},
                                           {"Warp", {"head"}, {"a"}, {}, "warp", "com.example"},
                                           {"Reshape", {"a", "pattern"}, {"b"}, {}, "innocent"},
                                           {"Bernoulli", {"b"}, {"c"}, {}, "coin"},
                                           {"LRN", {"head"}, {"e"}, {{"size", whole({2})}}, "norm"},
                                           {"TfIdfVectorizer", {"c", "e"}, {"y"}, {}, "words"}},
                                          {{"pattern", list({7, 7})}});
        Network network = networkOf(model);
        VERIFY_FAILS(CompileError, blobOf(network), "4 layers", "warp of type com.example.Warp", "coin",
                     "words of type TfIdfVectorizer: Stagescope does not know",
                     "norm of type onnx.LRN: the stick needs an odd size");
        cutAt(network, {"head"});
        QCOMPARE(complaint([&] { blobOf(network); }), "");
    }

    void guessedShapeDoesNotBecomeAConstant() {
        const Network network = networkOf(modelOf({4}, {{"Multinomial", {"x"}, {"a"}}, {"Size", {"a"}, {"y"}}}));
        VERIFY_FAILS(CompileError, runReference(network, {{"x", randomTensor({4}, 1)}}), "Multinomial");
    }

    void readsExternalDataOnlyFromBesideTheModel() {
        const QTemporaryDir temporary;
        const fs::path outer = temporary.path().toStdString(), folder = outer / "model";
        create_directory(folder);
        writeFile(outer / "secret", bytesOf({1, 2}));
        writeFile(folder / "data", bytesOf({0, 10, 20}));
        create_symlink(outer / "secret", folder / "link");
        const Network network = read(fileWith(external("data", "4")), folder);
        QCOMPARE(runReference(network, {{"image", Tensor::fromFloats({2}, {1, 2})}}).at("sum").floats(),
                 (std::vector<float>{11, 22}));
        for (const fs::path& location : {fs::path("../secret"), outer / "secret", fs::path("link")})
            VERIFY_FAILS(InputError, read(fileWith(external(location)), folder), "weights",
                         "only from beside the model");
        VERIFY_FAILS(InputError, read(fileWith(external("data"))), "only from beside the model");
        VERIFY_FAILS(InputError, read(fileWith(external("absent")), folder), "absent", "cannot be read");
        VERIFY_FAILS(InputError, read(fileWith(external("data", "8")), folder), "has only 12");
        const InputGuard guard;
        read(fileWith(external("data", "4")), folder);
        VERIFY_FAILS(InputError, writeFile(folder / "data", "a blob"), "would replace");
    }

    void refusesEveryTruncation() {
        const std::string file = fileWith(field(9, bytesOf({1, 2})));
        QCOMPARE(namesOf(read(file), "Add"), std::vector<std::string>{"adder:sum"});
        for (std::size_t size = 1; size < file.size(); ++size)
            VERIFY_FAILS(InputError, read(file.substr(0, size)), "cut short");
        VERIFY_FAILS(InputError, read(fileWith(field(9, bytesOf({1})))), "weights", "4 bytes");
    }

    void refusesMalformedGraphs() {
        VERIFY_FAILS(InputError, networkOf(modelOf({2}, {{"Relu", {"a"}, {"y"}}, {"Relu", {"y"}, {"a"}}})), "cycle");
        VERIFY_FAILS(InputError, networkOf(modelOf({2}, {{"Relu", {"a"}, {"y"}}})), "nothing gives the tensor a");
        VERIFY_FAILS(InputError, networkOf(modelOf({2}, {{"Relu", {"x"}, {"y"}}, {"Relu", {"x"}, {"y"}}})), "called y");
        VERIFY_FAILS(InputError,
                     networkOf(modelOf({2}, {{"Add", {"x", "c"}, {"y"}, {}, "sum"}}, {{"c", list({1, 2, 3})}})),
                     "node sum (Add)");
    }

    void refusesWhatIsPastTheLimits() {
        const NamedTensors huge{{"s", list({20'000, 20'000})}};
        VERIFY_FAILS(InputError, networkOf(modelOf({1}, {{"ConstantOfShape", {"s"}, {"y"}}}, huge)), "limit");
        const NamedTensors deep{{"c", list({1})}, {"s", list(Shape(16, 1))}};
        VERIFY_FAILS(InputError, networkOf(modelOf({1}, {{"Reshape", {"c", "s"}, {"y"}}}, deep)), "more axes");
        const NamedTensors image{{"size", list({1, INT64_MAX})}, {"block", list({1, 2})}};
        const onnx::Node columns{"Col2Im", {"x", "size", "block"}, {"y"}, {{"pads", whole({0, 1, 0, 1})}}};
        VERIFY_FAILS(InputError, networkOf(modelOf({1, 2, 2}, {columns}, image)), "limit");
        std::string emptyGraphs;
        for (int count = 0; count < 4'100'000; ++count)
            emptyGraphs.append("\x3a\0", 2);
        VERIFY_FAILS(InputError, read(emptyGraphs), "more names and parts");
        onnx::Model recursive = modelOf({1}, {{"Again", {"x"}, {"y"}}});
        recursive.functions[{"", "Again", ""}].graph = recursive.graph;
        VERIFY_FAILS(InputError, networkOf(recursive), "nested deeper");
    }

    void commandLineOpensIt() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("model.onnx").toStdString(), fileWith(field(9, bytesOf({1, 2}))));
        const QStringList arguments{"run", folder.filePath("model.onnx"), "-o", folder.filePath("out.npz")};
        QCOMPARE(QProcess::execute((binaryDir() / "bin/stagescope-cli").c_str(), arguments), 0);
        QVERIFY(readNpz(folder.filePath("out.npz").toStdString()).contains("sum"));
    }

    /// cpu.npz is Intel's result for the IR of the same export, whose weights are FP16.
    /// libonnx 1.12 knows neither field.
    void functionsKeepTheirDefaultsAndOverloads() {
        const auto tag = [](int number, int type) { return std::string{static_cast<char>(number << 3 | type), 1}; };
        const std::string reference = tag(21, 2) + field(1, "which").substr(1);
        const std::string flatten =
            field(1, "a") + field(2, "b") + field(4, "Flatten") + field(5, field(1, "axis") + reference);
        const auto function = [&](const char* overload, int axis) {
            return tag(25, 2) +
                   field(1, field(1, "F") + field(4, "a") + field(5, "b") + field(7, flatten) + field(10, "local") +
                                field(11, field(1, "which") + field(3, axis)) + field(13, overload))
                       .substr(1);
        };
        const auto call = [](const char* overload) {
            return field(1, field(1, "image") + field(2, overload) + field(4, "F") + field(7, "local") +
                                field(8, overload)) +
                   field(12, field(1, overload));
        };
        const std::string sizes = field(1, field(1, 2)) + field(1, field(1, 3));
        const std::string input = field(11, field(1, "image") + field(2, field(1, field(1, 1) + field(2, sizes))));
        const Network network = read(field(1, 10) + field(7, call("row") + call("column") + input) +
                                     field(8, field(2, 18)) + function("row", 0) + function("column", 2));
        const NamedTensors outputs = runReference(network, {{"image", Tensor(Precision::FP32, {2, 3})}});
        QCOMPARE(outputs.at("row").shape(), Shape({1, 6}));
        QCOMPARE(outputs.at("column").shape(), Shape({6, 1}));
    }

    void runsTodaysExport() {
        SKIP_WITHOUT_CORPUS();
        const fs::path folder = sharedDir() / "cases/todays-export";
        const Network network = onnx::readOnnx(folder / "model.onnx");
        const NamedTensors inputs = readNpz(folder / "input.npz");
        const NamedTensors reference = runReference(network, inputs),
                           simulated = simulate(blobOf(network), inputs, {.arithmetic = Arithmetic::Nearest});
        for (const auto& [name, expected] : readNpz(folder / "cpu.npz")) {
            QVERIFY(relativeError(reference.at(name), expected) < 0.001);
            QVERIFY(relativeError(simulated.at(name), expected) < 0.03);
        }
    }
};

QTEST_GUILESS_MAIN(ReaderTest)
#include "reader_test.moc"
