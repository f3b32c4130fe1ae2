#include "networks.h"

#include <cmath>

namespace stagescope::test {
namespace {

using Value = IrBuilder::Value;

std::string numbered(const char* name, int index) {
    return name + std::to_string(index);
}

Value smallInput(IrBuilder& net) {
    return net.input("data", {1, 8, 16, 16});
}

Value joined(const std::vector<Value>& parts) {
    return parts.front().concat("joined", {parts.begin() + 1, parts.end()});
}

void chain(IrBuilder& net, int size) {
    Value value = smallInput(net);
    for (int index = 0; index < size; ++index)
        value = value.convolution(numbered("conv", index), 8, 3);
    value.output();
}

void summedBranches(IrBuilder& net, int size) {
    const Value stem = smallInput(net).convolution("stem", 8, 3);
    Value sum = stem;
    for (int index = 0; index < size; ++index)
        sum = sum.add(numbered("sum", index),
                      stem.convolution(numbered("conv", index), 8, 3).then("Tanh", numbered("tanh", index)));
    sum.output();
}

void joinedBranches(IrBuilder& net, int size) {
    const Value stem = smallInput(net).convolution("stem", 8, 3);
    std::vector<Value> parts;
    for (int index = 0; index < size; ++index)
        parts.push_back(stem.convolution(numbered("conv", index), 8, 3).relu(numbered("relu", index)));
    joined(parts).convolution("mix", 8, 1).output();
}

void heads(IrBuilder& net, int size) {
    const Value stem = smallInput(net).convolution("stem", 8, 3);
    for (int index = 0; index < size; ++index)
        stem.convolution(numbered("head", index), 8, 3).output();
}

void tappedChain(IrBuilder& net, int size) {
    Value value = smallInput(net);
    for (int index = 0; index < size; ++index)
        value = value.convolution(numbered("conv", index), 8, 3).output();
}

void concatenation(IrBuilder& net, int size) {
    const Value input = smallInput(net);
    std::vector<Value> parts;
    for (int index = 0; index < size; ++index)
        parts.push_back(
            input.then("Clamp", numbered("part", index), {{"min", "0"}, {"max", std::to_string(index + 1)}}));
    joined(parts).output();
}

void splitAndJoined(IrBuilder& net, int size) {
    const Value split = net.input("data", {1, size, 4, 8})
                            .then("Split", "split", {{"num_splits", std::to_string(size)}}, {net.integer(1)});
    std::vector<Value> parts;
    for (int index = 0; index < size; ++index)
        parts.push_back(split.sibling(index).convolution(numbered("conv", index), 2, 3));
    joined(parts).softmax("prob").output();
}

void slices(IrBuilder& net, int size) {
    const Value input = net.input("data", {1, size, 4, 8});
    std::vector<Value> parts;
    for (int index = 0; index < size; ++index) {
        const Value begin = net.integers({0, index});
        const Value end = net.integers({1, index + 1});
        parts.push_back(input
                            .then("StridedSlice", numbered("slice", index),
                                  {{"begin_mask", "0,0"}, {"end_mask", "0,0"}}, {begin, end})
                            .then("Sigmoid", numbered("gate", index)));
    }
    joined(parts).output();
}

/// As a loop does that was written out: each turn's result is appended to those before it.
void appendedResults(IrBuilder& net, int size) {
    Value value = net.input("data", {1, 8, 2, 8}), all = value;
    for (int index = 0; index < size; ++index) {
        value = value.convolution(numbered("conv", index), 8, 1);
        all = all.concat(numbered("all", index), {value});
    }
    all.then("Sigmoid", "gate").output();
}

void nestedSlices(IrBuilder& net, int size) {
    Value value = net.input("data", {1, size + 8, 4, 8});
    for (int index = 0; index < size; ++index) {
        const Value begin = net.integers({0, 1});
        const Value end = net.integers({1, size + 8 - index});
        value = value.then("StridedSlice", numbered("slice", index), {{"begin_mask", "0,0"}, {"end_mask", "0,0"}},
                           {begin, end});
    }
    value.then("Sigmoid", "gate").output();
}

void mergingLayers(IrBuilder& net, int size) {
    Value value = smallInput(net).convolution("conv", 8, 3);
    for (int index = 0; index < size; ++index)
        value = value.multiply(numbered("scale", index), net.random({1, 8, 1, 1}, 0.99F, 1.01F));
    value.output();
}

/// In two slices of CMX, there is room for a branch only while no other one waits with its result.
void crowdedBranches(IrBuilder& net, int size) {
    const Value stem = net.input("data", {1, 8, 32, 32}).convolution("stem", 16, 1);
    std::vector<Value> parts;
    for (int index = 0; index < size; ++index) {
        const Value gated = stem.then("Elu", numbered("gate", index), {{"alpha", std::to_string(1 + index)}});
        parts.push_back(
            gated.convolution(numbered("conv", index), 16, 1)
                .then("ReduceMean", numbered("mean", index), {{"keep_dims", "true"}}, {net.integers({2, 3})}));
    }
    joined(parts).output();
}

void batchedChain(IrBuilder& net, int size) {
    Value value = net.input("data", {3, 8, 16, 16});
    for (int index = 0; index < size; ++index)
        value = value.convolution(numbered("conv", index), 8, 3);
    value.softmax("prob", 0).output();
}

void longSkips(IrBuilder& net, int size) {
    std::vector<Value> skips{smallInput(net)};
    for (int index = 0; index < size; ++index)
        skips.push_back(skips.back().convolution(numbered("down", index), 8, 3));
    Value value = skips.back();
    for (int index = size - 1; index >= 0; --index)
        value = value.add(numbered("sum", index), skips[index]).convolution(numbered("up", index), 8, 3);
    value.output();
}

/// The SoftMax over the items keeps the batch in the graph. Two items do not fit in two slices of CMX together.
void wholeBatch(IrBuilder& net, int size) {
    const Value features = net.input("data", {size, 8, 32, 32}).convolution("widen", 80, 1);
    features.then("ReduceMean", "mean", {{"keep_dims", "true"}}, {net.integers({2, 3})}).softmax("prob", 0).output();
}

void smallItems(IrBuilder& net, int size) {
    const Value first = net.input("data", {size, 8, 16, 16}).convolution("first", 16, 3).then("Tanh", "tanh");
    first.convolution("second", 16, 3).softmax("prob", 0).output();
}

void picture(IrBuilder& net, int kilopixels) {
    const auto side = std::lround(std::sqrt(kilopixels * 1000.0) / 16) * 16;
    const Value stem = net.input("data", {1, 3, side, side}).convolution("stem", 16, 3).relu("stem/relu");
    stem.convolution("conv", 16, 3).add("sum", stem).maxPool("pool", 2, 2).convolution("head", 8, 1).output();
}

void sequence(IrBuilder& net, int tokens) {
    buildTransformer(net, tokens, 128, 2);
}

void heavy(IrBuilder& net, int mebibytes) {
    constexpr int kLayers = 8;
    const auto channels = std::lround(std::sqrt(mebibytes * 1024.0 * 1024 / (kLayers * 9 * 2)) / 8) * 8;
    Value value = net.input("data", {1, channels, 7, 7});
    for (int index = 0; index < kLayers; ++index)
        value = value.convolution(numbered("conv", index), channels, 3).relu(numbered("relu", index));
    value.output();
}

Value transformerBlock(IrBuilder& net, Value input, const std::string& name) {
    constexpr std::int64_t kHeadWidth = 64;
    const std::int64_t tokens = input.shape()[1], width = input.shape()[2];
    const auto normed = [&](Value value, const std::string& layer) {
        return value
            .then("MVN", layer, {{"eps", "1e-5"}, {"eps_mode", "INSIDE_SQRT"}, {"normalize_variance", "true"}},
                  {net.integers({2})}, 6)
            .multiply(layer + "/scale", net.random({1, 1, width}, 0.5F, 1.5F));
    };
    const auto dense = [&](Value value, const std::string& layer, std::int64_t outputs) {
        return value.fullyConnected(layer, outputs).add(layer + "/bias", net.random({1, 1, outputs}));
    };
    const Value first = normed(input, name + "/norm1");
    const auto headsOf = [&](const std::string& layer) {
        return dense(first, layer, width)
            .reshape(layer + "/split", {1, tokens, width / kHeadWidth, kHeadWidth})
            .transpose(layer + "/heads", {0, 2, 1, 3});
    };
    const auto product = [&](Value left, const char* layer, Value right, const char* transposed) {
        return left.then("MatMul", name + layer, {{"transpose_a", "false"}, {"transpose_b", transposed}}, {right});
    };
    const Value queries = headsOf(name + "/q");
    const Value keys = headsOf(name + "/k");
    const Value values = headsOf(name + "/v");
    const Value weights = product(queries, "/scores", keys, "true").softmax(name + "/softmax", 3);
    const Value mixed = product(weights, "/mixed", values, "false")
                            .transpose(name + "/tokens", {0, 2, 1, 3})
                            .reshape(name + "/merged", {1, tokens, width});
    const Value attended = dense(mixed, name + "/out", width).add(name + "/sum1", input);
    const Value hidden =
        dense(normed(attended, name + "/norm2"), name + "/up", 4 * width).then("Gelu", name + "/gelu", {}, {}, 2);
    return dense(hidden, name + "/down", width).add(name + "/sum2", attended);
}

} // namespace

const std::vector<Family>& families() {
    static const std::vector<Family> kAll{
        {"depth", "convolutions in a chain", 1000, chain},
        {"branches", "branches that are summed", 200, summedBranches},
        {"joined-branches", "branches that are concatenated", 200, joinedBranches},
        {"outputs", "outputs of one stem", 200, heads},
        {"taps", "outputs along a chain", 200, tappedChain},
        {"concat", "parts of a Concat", 300, concatenation},
        {"split", "parts of a Split and a Concat", 300, splitAndJoined},
        {"slices", "slices of one tensor", 200, slices},
        {"appends", "nested Concats", 300, appendedResults},
        {"nested-slices", "nested slices", 300, nestedSlices},
        {"merges", "layers that merge into one", 1000, mergingLayers},
        {"crowded", "branches whose pairs all fail", 100, crowdedBranches, 2},
        {"skips", "nested skip connections", 100, longSkips},
        {"batched-depth", "convolutions of a whole batch", 200, batchedChain},
        {"batch", "large items of a whole batch", 45, wholeBatch, 2},
        {"small-items", "small items of a whole batch", 45, smallItems},
        {"resolution", "thousand pixels", 150, picture},
        {"sequence", "tokens", 200, sequence},
        {"weights", "MiB of weights", 12, heavy},
    };
    return kAll;
}

void buildClassifier(IrBuilder& net) {
    Value value = net.input("data", {1, 3, 128, 128});
    for (int index = 0, channels = 16; index < 5; ++index, channels *= 2) {
        const Value narrow =
            value.convolution(numbered("down", index), channels, 3, {{"strides", "2,2"}}).relu(numbered("relu", index));
        value = narrow.convolution(numbered("depthwise", index), channels, 3, {}, channels)
                    .convolution(numbered("pointwise", index), channels, 1)
                    .bias(numbered("bias", index))
                    .add(numbered("sum", index), narrow);
    }
    value.averagePool("pool", 4, 1).reshape("flat", {1, 256}).fullyConnected("fc", 100).softmax("prob").output();
}

void buildTransformer(IrBuilder& net, int tokens, int width, int blocks) {
    Value value = net.input("data", {1, tokens, width});
    for (int index = 0; index < blocks; ++index)
        value = transformerBlock(net, value, numbered("block", index));
    value.output();
}

void buildUpscaler(IrBuilder& net) {
    const Attributes attributes{
        {"mode", "linear_onnx"}, {"shape_calculation_mode", "sizes"}, {"coordinate_transformation_mode", "half_pixel"}};
    const Value sizes = net.integers({2160, 3840});
    const Value scales = net.constant(Tensor::fromFloats({2}, {2, 2}));
    const Value axes = net.integers({2, 3});
    net.input("data", {1, 3, 1080, 1920})
        .convolution("conv", 3, 3)
        .then("Interpolate", "resize", attributes, {sizes, scales, axes}, 4)
        .output();
}

} // namespace stagescope::test
