// The optimisations that remove work: each on networks where it applies, and on look-alikes where it must not.
#include "analysis/timing/prediction.h"
#include "compiler/compilation.h"
#include "exec/simulator.h"
#include "support/blob_results.h"
#include "support/ir_builder.h"
#include "support/tensors.h"

#include <QTest>

#include <random>

using namespace stagescope;
using test::IrBuilder;
using Value = IrBuilder::Value;

namespace {

struct Case {
    Shape input;
    std::function<Value(IrBuilder&, Value)> build;
};

Compilation compiled(const IrBuilder& net, const CompileOptions& options) {
    Compilation compilation(std::make_shared<Network>(net.network()), options);
    if (const auto last = compilation.runAll(); last->failure)
        throw CompileError(*last->failure);
    return compilation;
}

const Snapshot& after(const Compilation& compilation, const QString& pass) {
    return *compilation.snapshots().at(compilation.passIndex(pass.toStdString()));
}

const Graph& lastOf(const Compilation& compilation) {
    return compilation.snapshots().back()->graph;
}

int countOf(const Graph& graph, const QString& type) {
    return static_cast<int>(std::ranges::count(graph.stages(), type.toStdString(), &StageRef::typeName));
}

NamedTensors signedInputs(const Shape& shape) {
    return {{"data", test::randomTensor(shape, 7)}};
}

double errorOf(const Compilation& compilation, const NamedTensors& inputs, const NamedTensors& expected,
               Arithmetic arithmetic) {
    const NamedTensors outputs = simulate(lastOf(compilation), inputs, {.arithmetic = arithmetic});
    double worst = 0;
    for (const auto& [name, values] : expected)
        worst = std::max(worst, test::relativeError(outputs.at(name), values));
    return worst;
}

Value number(IrBuilder& net, float value) {
    return net.constant(Tensor::fromFloats({}, {value}));
}

Value perChannel(IrBuilder& net, Value x, float low, float high) {
    return net.random({1, x.shape()[1], 1, 1}, low, high);
}

Value normalised(IrBuilder& net, Value x, float leastFactor = 0.5F) {
    const Value scaled = x.multiply("scale", perChannel(net, x, leastFactor, 1.5F));
    return scaled.add("shift", perChannel(net, x, -0.5F, 0.5F));
}

Value linear(IrBuilder& net, Value x, const std::string& name, std::int64_t outputs) {
    const Value product = x.fullyConnected(name, outputs);
    return product.add(name + "/bias", net.random({outputs}));
}

Value clamped(Value x, const std::string& name, const char* low, const char* high) {
    return x.then("Clamp", name, {{"min", low}, {"max", high}});
}

Value meanOf(IrBuilder& net, Value x) {
    return x.then("ReduceMean", "mean", {{"keep_dims", "true"}}, {net.integers({2, 3})});
}

Value gated(IrBuilder& net, Value x) {
    const Value squeezed = meanOf(net, x).convolution("squeeze", 8, 1).relu("squeeze/relu");
    return x.multiply("gate", squeezed.convolution("excite", x.shape()[1], 1).then("Sigmoid", "sigmoid"));
}

Value attention(IrBuilder& net, Value x) {
    const auto heads = [&](const std::string& name, const Shape& order) {
        return linear(net, x, name, 32).reshape(name + "/heads", {1, 16, 4, 8}).transpose(name + "/moved", order);
    };
    const Value query = heads("query", {0, 2, 1, 3}), key = heads("key", {0, 2, 3, 1});
    const Value value = heads("value", {0, 2, 1, 3});
    const Value scores = query.then("MatMul", "scores", {}, {key}).multiply("scaled", number(net, 0.25F));
    const Value mixed = scores.softmax("softmax", 3).then("MatMul", "mixed", {}, {value});
    return linear(net, mixed.transpose("back", {0, 2, 1, 3}).reshape("joined", {1, 16, 32}), "out", 32);
}

Value layerNorm(IrBuilder& net, Value x) {
    const Attributes attributes{{"eps", "0.01"}, {"eps_mode", "inside_sqrt"}, {"normalize_variance", "true"}};
    const Value normal = x.then("MVN", "norm", attributes, {net.integers({2})}, 6);
    const Value scaled = normal.multiply("gamma", net.random({x.shape()[2]}, 0.5F, 1.5F));
    return scaled.add("beta", net.random({x.shape()[2]}));
}

Value residualBlocks(Value x, int count) {
    for (int block = 0; block < count; ++block) {
        const std::string name = "block" + std::to_string(block);
        const Value narrow = x.convolution(name + "/a", 8, 1).relu(name + "/a/relu").convolution(name + "/b", 8, 3);
        x = narrow.relu(name + "/b/relu").convolution(name + "/c", 16, 1).add(name, x).relu(name + "/relu");
    }
    return x;
}

} // namespace

Q_DECLARE_METATYPE(Case)

namespace {

/// `left` stages of that type are there after the pass.
void row(const char* name, const char* pass, const char* type, int left, const Shape& input,
         std::function<Value(IrBuilder&, Value)> build) {
    QTest::newRow(name) << Case{input, std::move(build)} << pass << type << left;
}

void addColumns() {
    QTest::addColumn<Case>("tried");
    QTest::addColumn<QString>("pass");
    QTest::addColumn<QString>("type");
    QTest::addColumn<int>("left");
}

const Shape kImage{1, 16, 12, 12}, kTokens{1, 16, 32};

void addScaleRows() {
    row("before a convolution", "foldScales", "ScaleShift", 0, kImage,
        [](IrBuilder& net, Value x) { return normalised(net, x, -1.5F).convolution("conv", 8, 1); });
    row("factors before a padded, grouped one", "foldScales", "ScaleShift", 0, kImage,
        [](IrBuilder&, Value x) { return x.scale("scale").convolution("conv", 16, 3, {}, 4); });
    row("after a concatenation and a pooling", "foldScales", "ScaleShift", 0, kImage, [](IrBuilder& net, Value x) {
        const Value left = x.convolution("left", 8, 3), right = x.convolution("right", 12, 1);
        return normalised(net, left.concat("both", {right}).maxPool("pool", 2, 2));
    });
    row("after a Clamp", "foldScales", "Power", 0, kImage, [](IrBuilder& net, Value x) {
        return clamped(x.convolution("conv", 8, 3), "clamp", "0", "0.5").multiply("sixth", number(net, 1.0F / 6));
    });
    row("before a ReLU and a convolution", "foldScales", "ScaleShift", 0, kImage,
        [](IrBuilder& net, Value x) { return normalised(net, x).relu("relu").convolution("conv", 8, 3); });
    row("the same with a dead channel", "foldScales", "ScaleShift", 0, {1, 4, 8, 8}, [](IrBuilder& net, Value x) {
        const Value factors = net.constant(Tensor::fromFloats({1, 4, 1, 1}, {1, -1e-6F, 0.5F, 2}));
        const Value terms = net.constant(Tensor::fromFloats({1, 4, 1, 1}, {0.25F, 0.5F, -0.25F, 0}));
        return x.then("Tanh", "tanh")
            .multiply("scale", factors)
            .add("shift", terms)
            .relu("relu")
            .convolution("conv", 8, 1);
    });
    row("a difference", "foldScales", "Power", 0, kImage, [](IrBuilder&, Value x) {
        const Value other = x.then("Tanh", "tanh");
        return x.then("Sigmoid", "sigmoid").then("Subtract", "difference", {}, {other});
    });
    row("along the last axis", "foldScales", "Prod", 0, kTokens, [](IrBuilder& net, Value x) {
        const Value scaled = x.multiply("gamma", net.random({32}, 0.5F, 1.5F));
        return scaled.add("beta", net.random({32}));
    });
    row("on one part of a split", "foldScales", "Power", 0, kImage, [](IrBuilder& net, Value x) {
        const Value parts =
            x.convolution("conv", 16, 1).then("Split", "split", {{"num_splits", "2"}}, {net.integer(1)});
        return parts.sibling(1).multiply("third", number(net, 0.3F)).multiply("product", parts);
    });
    row("a concatenated ReLU", "foldMirrors", "StubConcat", 0, kImage, [](IrBuilder& net, Value x) {
        const Value plain = x.convolution("conv", 8, 3).bias("bias");
        return normalised(net, plain.concat("both", {plain.multiply("negative", number(net, -1))})).relu("relu");
    });
}

void addActivationRows() {
    row("PReLU as Keras has it", "fuseRectifiers", "PRelu", 1, kImage, [](IrBuilder& net, Value x) {
        const Value negative = x.multiply("minus", number(net, -1)).relu("below");
        const Value scaled = negative.multiply("slopes", perChannel(net, x, -0.5F, 0.5F));
        return x.relu("above").add("sum", scaled);
    });
    row("PReLU with a minimum", "fuseRectifiers", "PRelu", 1, kImage, [](IrBuilder& net, Value x) {
        const Value below = x.then("Minimum", "below", {}, {number(net, 0)});
        const Value scaled = below.multiply("slopes", perChannel(net, x, -0.5F, 0.5F));
        return x.relu("above").add("sum", scaled);
    });
    row("leaky ReLU as a maximum", "fuseRectifiers", "LeakyRelu", 1, kImage, [](IrBuilder& net, Value x) {
        const Value y = x.convolution("conv", 8, 3);
        return y.then("Maximum", "maximum", {}, {y.multiply("slope", number(net, 0.125F))});
    });
    row("ReLU after a sum with rows that have gaps", "mergeActivations", "Relu", 0, kImage, [](IrBuilder&, Value x) {
        return x.then("Tanh", "tanh").add("sum", x).relu("relu").convolution("conv", 8, 3);
    });
    row("ReLU and Clamp", "mergeActivations", "Relu", 0, kImage,
        [](IrBuilder&, Value x) { return clamped(x.relu("relu"), "clamp", "-1", "0.5"); });
    row("Clamp after a concatenation", "mergeActivations", "Clamp", 2, kImage, [](IrBuilder&, Value x) {
        const Value left = x.convolution("left", 8, 3), right = x.maxPool("pool", 1, 1).convolution("right", 8, 1);
        return clamped(left.concat("both", {right}), "clamp", "0", "0.5");
    });
    row("ReLU after partial sums", "activatePartialSums", "Relu", 0, {1, 640, 5, 5},
        [](IrBuilder&, Value x) { return x.convolution("conv", 16, 3).relu("relu").convolution("next", 8, 3); });
}

void addConvolutionRows() {
    row("a depth multiplier", "mergeGroups", "StubConv", 1, {1, 48, 8, 8},
        [](IrBuilder&, Value x) { return x.convolution("conv", 96, 3, {}, 48).bias("bias").relu("relu"); });
    row("small groups", "mergeGroups", "StubConv", 1, {1, 64, 14, 14},
        [](IrBuilder&, Value x) { return x.convolution("conv", 64, 3, {}, 16).bias("bias"); });
    row("two without an activation", "composeConvolutions", "StubConv", 1, kImage, [](IrBuilder&, Value x) {
        return x.convolution("first", 16, 3, {}, 16)
            .bias("first/bias")
            .convolution("second", 24, 1)
            .bias("second/bias");
    });
    row("a depthwise one and a 1x1", "composeConvolutions", "StubConv", 1, kImage, [](IrBuilder&, Value x) {
        return x.convolution("first", 16, 3, {}, 16)
            .bias("first/bias")
            .convolution("second", 24, 1)
            .bias("second/bias");
    });
    row("siblings", "mergeSiblings", "StubConv", 1, kImage, [](IrBuilder&, Value x) {
        x.convolution("boxes", 4, 3).bias("boxes/bias").output();
        x.convolution("masks", 3, 1).output();
        return x.convolution("scores", 7, 3).bias("scores/bias");
    });
    row("siblings before a concatenation", "mergeSiblings", "StubConcat", 0, kImage, [](IrBuilder&, Value x) {
        const Value wide = x.convolution("wide", 8, 3).relu("wide/relu");
        return x.convolution("narrow", 8, 1).bias("bias").relu("narrow/relu").concat("both", {wide});
    });
    row("a projected shortcut", "foldSums", "Sum", 0, {1, 16, 32, 32}, [](IrBuilder&, Value x) {
        const Value stem = x.convolution("stem", 16, 3).relu("stem/relu");
        const Value shortcut = stem.convolution("shortcut", 32, 1).bias("shortcut/bias");
        const Value narrow = stem.convolution("narrow", 16, 3).relu("narrow/relu");
        return narrow.convolution("main", 32, 1).bias("main/bias").add("sum", shortcut).convolution("next", 8, 3);
    });
    row("branches of one input", "foldSums", "Sum", 0, kImage, [](IrBuilder&, Value x) {
        const Value small = x.convolution("small", 8, 1);
        return x.convolution("large", 8, 3).bias("bias").then("Subtract", "difference", {}, {small});
    });
    row("one shortcut among six", "foldSums", "Sum", 5, {1, 16, 32, 32},
        [](IrBuilder&, Value x) { return residualBlocks(x, 6); });
    row("an average after a 1x1 convolution", "poolFirst", "StubConv", 1, {1, 16, 32, 32},
        [](IrBuilder&, Value x) { return x.convolution("conv", 32, 1).bias("bias").averagePool("pool", 2, 2); });
    row("the mean for a gate", "poolFirst", "StubConv", 4, {1, 8, 28, 28},
        [](IrBuilder& net, Value x) { return gated(net, x.convolution("conv", 128, 1).bias("bias")); });
    row("a large mean for a gate", "averageOnEngine", "StubAvgPool", 2, {1, 64, 56, 56}, gated);
    row("a dense block", "nestConcats", "StubConcat", 4, kImage, [](IrBuilder&, Value x) {
        const Value first = x.convolution("first", 16, 1);
        std::vector<Value> later;
        x = first;
        for (const std::string name : {"a", "b", "c", "d"}) {
            later.push_back(x.relu(name + "/relu").convolution(name, 8, 3));
            x = first.concat(name + "/all", later);
        }
        return x.convolution("last", 8, 1);
    });
    row("equal poolings", "mergeTwins", "StubMaxPool", 1, kImage, [](IrBuilder&, Value x) {
        const Value first = x.maxPool("first", 2, 2).then("Tanh", "tanh");
        return first.multiply("product", x.maxPool("second", 2, 2));
    });
}

void addTokenRows() {
    const auto perceptron = [](IrBuilder& net, Value x) {
        return linear(net, linear(net, x, "up", 64).then("Tanh", "tanh"), "down", 32);
    };
    row("few tokens", "convolveRows", "StubFullyConnected", 0, {1, 25, 32}, perceptron);
    row("a perceptron on many tokens", "cancelMoves", "Permute", 2, {1, 49, 32}, perceptron);
    row("residual blocks with channels last", "cancelMoves", "Permute", 2, {1, 8, 8, 16}, [](IrBuilder&, Value x) {
        const auto block = [](Value y, const std::string& name) {
            return y.transpose(name + "/in", {0, 3, 1, 2})
                .convolution(name, 16, 3)
                .transpose(name + "/out", {0, 2, 3, 1});
        };
        const Value first = block(x, "first").then("Tanh", "tanh");
        return block(block(first, "second").add("sum", first), "third");
    });
    row("attention", "transposeProducts", "Permute", 5, kTokens, attention);
    row("a small layer norm by itself", "shortenNorms", "Normalize", 1, kTokens, layerNorm);
    row("a layer norm", "shortenNorms", "Normalize", 1, {1, 40, 32},
        [](IrBuilder& net, Value x) { return linear(net, layerNorm(net, x), "linear", 16); });
}

} // namespace

class NeedlessWorkTest : public QObject {
    Q_OBJECT

    static void expectRight(const IrBuilder& net, const Shape& input, const Compilation& optimised) {
        constexpr double kMostGrowth = 1.5, kOneRounding = 0x1p-11;
        const NamedTensors inputs = signedInputs(input), expected = test::referenceOutputs(net.network(), inputs);
        QCOMPARE(test::outputsOffBy(0.003, test::blobOutputs(net.network(), inputs, {.optimize = true}), expected), "");
        const double before = errorOf(compiled(net, {}), inputs, expected, Arithmetic::Chip);
        const double now = errorOf(optimised, inputs, expected, Arithmetic::Chip);
        QVERIFY2(now <= kMostGrowth * std::max(before, kOneRounding),
                 qPrintable(QString("%1, %2").arg(before).arg(now)));
    }

private slots:
    void workGoesAndTheResultStays_data() {
        addColumns();
        addScaleRows();
        addActivationRows();
        addConvolutionRows();
        addTokenRows();
    }

    void workGoesAndTheResultStays() {
        QFETCH(Case, tried);
        QFETCH(QString, pass);
        QFETCH(QString, type);
        QFETCH(int, left);
        IrBuilder net;
        tried.build(net, net.input("data", tried.input)).output();
        const Compilation with = compiled(net, {.optimize = true});
        // The later pass would catch up on what mergeActivations is there to do.
        const Compilation without =
            compiled(net, {.optimize = true, .skippedPasses = {pass.toStdString(), "activatePartialSums"}});
        QVERIFY(!after(with, pass).changes.empty());
        QCOMPARE(countOf(after(with, pass).graph, type), left);
        QVERIFY(predictTime(lastOf(with)).deviceMs < predictTime(lastOf(without)).deviceMs);
        expectRight(net, tried.input, with);
    }

    void lookAlikesStay_data() {
        addColumns();
        row("terms before padding", "foldScales", "ScaleShift", 1, kImage,
            [](IrBuilder& net, Value x) { return normalised(net, x).convolution("conv", 8, 3); });
        row("negative factors before a ReLU", "foldScales", "ScaleShift", 1, kImage, [](IrBuilder& net, Value x) {
            return normalised(net, x.then("Tanh", "tanh"), -1.5F).relu("relu").convolution("conv", 8, 1);
        });
        row("negative factors after a maximum", "foldScales", "ScaleShift", 1, kImage, [](IrBuilder& net, Value x) {
            return normalised(net, x.convolution("conv", 8, 3).maxPool("pool", 2, 2), -1.5F);
        });
        row("factors that the weights would lose", "foldScales", "Power", 2, kImage, [](IrBuilder& net, Value x) {
            const Value large = x.multiply("up", number(net, 30000)).then("Floor", "floor");
            return large.multiply("down", number(net, 0x1p-14F)).convolution("conv", 8, 3);
        });
        row("a rectifier whose part is needed", "fuseRectifiers", "Sum", 1, kImage, [](IrBuilder& net, Value x) {
            const Value above = x.relu("above").output();
            return above.add("sum", x.multiply("minus", number(net, -1)).relu("below"));
        });
        row("siblings with other activations", "mergeSiblings", "StubConv", 2, kImage, [](IrBuilder&, Value x) {
            x.convolution("plain", 4, 3).output();
            return x.convolution("rectified", 4, 3).relu("relu");
        });
        row("a mean that is a result", "averageOnEngine", "StubAvgPool", 1, {1, 64, 56, 56}, meanOf);
        row("a shortcut in a shallow network", "foldSums", "Sum", 1, kImage,
            [](IrBuilder&, Value x) { return residualBlocks(x, 1); });
        row("an average that counts its padding", "poolFirst", "StubConv", 1, {1, 16, 32, 32}, [](IrBuilder&, Value x) {
            const Attributes padded{{"pads_begin", "2,2"}, {"pads_end", "2,2"}, {"exclude-pad", "false"}};
            return x.convolution("conv", 32, 1).bias("bias").averagePool("pool", 5, 2, padded);
        });
    }

    void lookAlikesStay() {
        QFETCH(Case, tried);
        QFETCH(QString, pass);
        QFETCH(QString, type);
        QFETCH(int, left);
        IrBuilder net;
        tried.build(net, net.input("data", tried.input)).output();
        const Compilation with = compiled(net, {.optimize = true});
        QVERIFY(after(with, pass).changes.empty());
        QCOMPARE(countOf(after(with, pass).graph, type), left);
        expectRight(net, tried.input, with);
    }

    void aSlopeThatTheScalesWouldLoseStaysOnTheShaves() {
        IrBuilder net;
        const Value sums = net.input("data", kImage).convolution("conv", 8, 3);
        sums.then("Maximum", "maximum", {}, {sums.multiply("slope", number(net, 0x1p-13F))}).output();
        const Compilation with = compiled(net, {.optimize = true});
        QVERIFY(countOf(lastOf(with), "LeakyRelu") > 0);
        expectRight(net, kImage, with);
    }

    void theConversionOfBytesScalesThem() {
        IrBuilder net;
        const Value scaled = net.input("data", kImage).multiply("scale", number(net, 0x1p-7F));
        scaled.add("mean", number(net, -1)).convolution("conv", 8, 3).output();
        const CompileOptions options{.optimize = true, .inputPrecisions = {{"", Precision::U8}}};
        QCOMPARE(countOf(lastOf(compiled(net, options)), "Power"), 0);
        const NamedTensors bytes{{"data", test::randomTensor(kImage, 1, 0, 255).converted(Precision::U8)}};
        QCOMPARE(test::outputsOffBy(0.002, test::blobOutputs(net.network(), bytes, options),
                                    test::referenceOutputs(net.network(), bytes)),
                 "");
    }

    void choicesAreObeyedOrRefused() {
        IrBuilder net;
        residualBlocks(net.input("data", kImage).convolution("conv", 16, 3, {}, 8), 1).output();
        const Choices choices{{"conv", {{"groups", 4}}}, {"block0", {{"fold-sum", 1}}}};
        const Compilation chosen = compiled(net, {.optimize = true, .choices = choices});
        QCOMPARE(countOf(after(chosen, "splitGroupedConv").graph, "StubConv"), 4 + 3);
        QCOMPARE(countOf(after(chosen, "foldSums").graph, "Sum"), 0);
        const NamedTensors inputs = signedInputs(kImage);
        QVERIFY(errorOf(chosen, inputs, test::referenceOutputs(net.network(), inputs), Arithmetic::Nearest) < 0.003);
        QVERIFY_THROWS_EXCEPTION(CompileError,
                                 compiled(net, {.optimize = true, .choices = {{"conv", {{"groups", 3}}}}}));
    }

    void randomMovesKeepTheirResult() {
        int shortened = 0;
        for (unsigned seed = 0; seed < 60; ++seed) {
            std::mt19937 random(seed);
            const auto someShape = [&] {
                Shape shape(2 + random() % 3, 1);
                for (const int factor : {2, 2, 2, 3, 3, 5})
                    shape[random() % shape.size()] *= factor;
                return shape;
            };
            IrBuilder net(Precision::FP16, seed + 1);
            const Shape input{1, 360};
            Value x = net.input("data", input).reshape("start", someShape());
            for (int step = 0; step < 8; ++step) {
                const std::string name = "step" + std::to_string(step);
                Shape order, along(x.shape().size(), 1);
                for (std::size_t axis = 0; axis < along.size(); ++axis)
                    order.insert(order.begin() + static_cast<int>(random() % (axis + 1)), static_cast<int>(axis));
                along[order[0]] = x.shape()[order[0]];
                const auto kind = random() % 8;
                x = kind < 3   ? x.transpose(name, order)
                    : kind < 6 ? x.reshape(name, someShape())
                    : kind < 7 ? x.then("Tanh", name)
                               : x.multiply(name, net.random(along, 0.5F, 1.5F));
                if (random() % 8 == 0)
                    x.then("Exp", name + "/beside").output();
            }
            x.output();
            const NamedTensors inputs = signedInputs(input);
            const Compilation with = compiled(net, {.optimize = true});
            const double error =
                errorOf(with, inputs, test::referenceOutputs(net.network(), inputs), Arithmetic::Nearest);
            QVERIFY2(error < 0.002, qPrintable(QString("seed %1: %2").arg(seed).arg(error)));
            const int before = countOf(after(with, "foldScales").graph, "Permute");
            const int now = countOf(after(with, "cancelMoves").graph, "Permute");
            QVERIFY(now <= before);
            shortened += now < before ? 1 : 0;
        }
        QVERIFY(shortened >= 10);
    }
};

QTEST_APPLESS_MAIN(NeedlessWorkTest)
#include "needless_work_test.moc"
