#pragma once

#include "support/ir_builder.h"

#include <QTest>

// Networks on which an optimisation that removes work applies, and look-alikes on which it must not.
namespace stagescope::test::less_work {

using Value = IrBuilder::Value;

struct Case {
    /// After the pass, `left` stages of that type are there.
    const char *pass, *type;
    int left;
    Shape input;
    std::function<Value(IrBuilder&, Value)> build;
};

inline void row(const char* name, const char* pass, const char* type, int left, const Shape& input,
                std::function<Value(IrBuilder&, Value)> build) {
    QTest::newRow(name) << Case{pass, type, left, input, std::move(build)};
}

inline const Shape kImage{1, 16, 12, 12}, kTokens{1, 16, 32};

inline Value number(IrBuilder& net, float value) {
    return net.constant(Tensor::fromFloats({}, {value}));
}

inline Value perChannel(IrBuilder& net, Value x, float low, float high) {
    return net.random({1, x.shape()[1], 1, 1}, low, high);
}

inline Value normalised(IrBuilder& net, Value x, float leastFactor = 0.5F) {
    const Value scaled = x.multiply("scale", perChannel(net, x, leastFactor, 1.5F));
    return scaled.add("shift", perChannel(net, x, -0.5F, 0.5F));
}

inline Value linear(IrBuilder& net, Value x, const std::string& name, std::int64_t outputs) {
    const Value product = x.fullyConnected(name, outputs);
    return product.add(name + "/bias", net.random({outputs}));
}

inline Value clamped(Value x, const std::string& name, const char* low, const char* high) {
    return x.then("Clamp", name, {{"min", low}, {"max", high}});
}

inline Value meanOf(IrBuilder& net, Value x) {
    return x.then("ReduceMean", "mean", {{"keep_dims", "true"}}, {net.integers({2, 3})});
}

inline Value gated(IrBuilder& net, Value x) {
    const Value squeezed = meanOf(net, x).convolution("squeeze", 8, 1).relu("squeeze/relu");
    return x.multiply("gate", squeezed.convolution("excite", x.shape()[1], 1).then("Sigmoid", "sigmoid"));
}

inline Value attention(IrBuilder& net, Value x) {
    const auto heads = [&](const std::string& name, const Shape& order) {
        return linear(net, x, name, 32).reshape(name + "/heads", {1, 16, 4, 8}).transpose(name + "/moved", order);
    };
    const Value query = heads("query", {0, 2, 1, 3}), key = heads("key", {0, 2, 3, 1});
    const Value value = heads("value", {0, 2, 1, 3});
    const Value scores = query.then("MatMul", "scores", {}, {key}).multiply("scaled", number(net, 0.25F));
    const Value mixed = scores.softmax("softmax", 3).then("MatMul", "mixed", {}, {value});
    return linear(net, mixed.transpose("back", {0, 2, 1, 3}).reshape("joined", {1, 16, 32}), "out", 32);
}

inline Value layerNorm(IrBuilder& net, Value x) {
    const Attributes attributes{{"eps", "0.01"}, {"eps_mode", "inside_sqrt"}, {"normalize_variance", "true"}};
    const Value normal = x.then("MVN", "norm", attributes, {net.integers({2})}, 6);
    const Value scaled = normal.multiply("gamma", net.random({x.shape()[2]}, 0.5F, 1.5F));
    return scaled.add("beta", net.random({x.shape()[2]}));
}

inline Value residualBlocks(Value x, int count) {
    for (int block = 0; block < count; ++block) {
        const std::string name = "block" + std::to_string(block);
        const Value narrow = x.convolution(name + "/a", 8, 1).relu(name + "/a/relu").convolution(name + "/b", 8, 3);
        x = narrow.relu(name + "/b/relu").convolution(name + "/c", 16, 1).add(name, x).relu(name + "/relu");
    }
    return x;
}

inline Value halves(IrBuilder& net, Value x) {
    return x.then("Split", "split", {{"num_splits", "2"}}, {net.integer(1)});
}

inline void addScaleRows() {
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
        const Value parts = halves(net, x.convolution("conv", 16, 1));
        return parts.sibling(1).multiply("third", number(net, 0.3F)).multiply("product", parts);
    });
    row("after a split whose parts are joined with others", "foldScales", "Power", 0, kImage,
        [](IrBuilder& net, Value x) {
            const Value parts = halves(net, x.convolution("conv", 16, 1));
            parts.then("Tanh", "tanh").output();
            return parts.sibling(1).concat("both", {x.convolution("other", 8, 3)}).multiply("triple", number(net, 3));
        });
    row("a concatenated ReLU", "foldMirrors", "StubConcat", 0, kImage, [](IrBuilder& net, Value x) {
        const Value plain = x.convolution("conv", 8, 3).bias("bias");
        return normalised(net, plain.concat("both", {plain.multiply("negative", number(net, -1))})).relu("relu");
    });
}

inline void addActivationRows() {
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

inline void addConvolutionRows() {
    row("a depth multiplier", "mergeGroups", "StubConv", 1, {1, 48, 8, 8},
        [](IrBuilder&, Value x) { return x.convolution("conv", 96, 3, {}, 48).bias("bias").relu("relu"); });
    row("small groups", "mergeGroups", "StubConv", 1, {1, 64, 14, 14},
        [](IrBuilder&, Value x) { return x.convolution("conv", 64, 3, {}, 16).bias("bias"); });
    row("two without an activation", "composeConvolutions", "StubConv", 1, kImage, [](IrBuilder&, Value x) {
        return x.convolution("first", 16, 3).bias("first/bias").convolution("second", 8, 1).bias("second/bias");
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

inline void addTokenRows() {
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

inline void addLookAlikes() {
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
    row("two parts of one split", "foldScales", "Power", 1, kImage, [](IrBuilder& net, Value x) {
        const Value parts = halves(net, x.convolution("conv", 16, 1));
        return parts.sibling(1).concat("swapped", {parts.relu("relu")}).multiply("triple", number(net, 3));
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

} // namespace stagescope::test::less_work
