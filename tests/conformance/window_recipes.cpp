#include "conformance/draft.h"

#include <algorithm>
#include <cmath>

namespace stagescope::conformance {
namespace {

constexpr Int kMaxWeights = 1'000'000;

struct Sliding {
    Shape kernel, strides, dilations, before, after;
    std::string autoPad = "explicit";

    Attributes attributes() const {
        return {
            {"strides", list(strides)}, {"pads_begin", list(before)}, {"pads_end", list(after)}, {"auto_pad", autoPad}};
    }
    Attributes dilatedAttributes() const {
        Attributes result = attributes();
        result.set("dilations", dilations);
        return result;
    }
};

/// A window that fits into the spatial axes of `input`, and is mostly square.
Sliding slidingOver(Dice& dice, const Shape& input, const Shape& kernels, int dilatedPercent) {
    Sliding window;
    const bool square = dice.chance(75);
    const Int style = dice.number({0, 0, 1, 1, 1, 2});
    Int kernel = dice.pick(kernels);
    Int stride = dice.number({1, 1, 1, 1, 2, 2, 2, 3, 4});
    const Int dilation = dice.chance(dilatedPercent) ? dice.between(2, 4) : 1;
    for (std::size_t axis = 2; axis < input.size(); ++axis) {
        if (!square) {
            kernel = dice.pick(kernels);
            stride = dice.chance(30) ? dice.between(1, 3) : stride;
        }
        const Int size = std::min(kernel, (input[axis] - 1) / dilation + 1);
        const Int extent = (size - 1) * dilation + 1;
        window.kernel.push_back(size);
        window.strides.push_back(stride);
        window.dilations.push_back(dilation);
        window.before.push_back(style == 0 ? 0 : style == 1 ? extent / 2 : dice.between(0, extent / 2));
        window.after.push_back(style == 0 ? 0 : style == 1 ? (extent - 1) / 2 : dice.between(0, extent / 2));
    }
    if (dice.chance(15))
        window.autoPad = dice.word({"same_upper", "same_upper", "same_lower", "valid"});
    return window;
}

/// Weights small enough that the sums stay near 1, and at times far smaller, which the compiler scales up.
Value weightsFor(Draft& draft, Shape shape, const Shape& kernel, Int channels) {
    shape.insert(shape.end(), kernel.begin(), kernel.end());
    const float range =
        (draft.dice.chance(15) ? 0.02F : 2.0F) / std::sqrt(static_cast<float>(channels * elementCount(kernel)));
    return draft.net.random(shape, -range, range);
}

/// What usually follows a convolution, and the hardware can take in.
void giveWithTail(Draft& draft, Value value, int biasPercent = 70) {
    Dice& dice = draft.dice;
    if (dice.chance(10))
        value = draft.add({"Multiply", {value, draft.perChannel(value, 0.5F, 2)}});
    if (dice.chance(biasPercent))
        value = draft.add({"Add", {value, draft.perChannel(value)}});
    const Int activation = dice.between(0, 9);
    if (activation < 4)
        value = draft.add({"Relu", {value}});
    else if (activation == 4)
        value = draft.add(
            {"PRelu", {value, draft.net.constant(Tensor::fromFloats({1}, {dice.pick<float>({0.125F, 0.1F, 0.3F})}))}});
    else if (activation == 5)
        value = draft.add({"Clamp", {value}, {{"min", dice.word({"0", "0", "-1"})}, {"max", "6"}}});
    const Shape shape = value.shape();
    if (shape.size() == 4 && shape[2] > 3 && shape[3] > 3 && dice.chance(15))
        value = value.maxPool(draft.name("MaxPool"), 2, 2);
    draft.give(value);
}

Int outputChannels(Dice& dice, const Shape& input, const Shape& kernel, Int growth = 1) {
    const Int wanted = dice.chance(50) ? dice.between(1, 40) : dice.number({8, 16, 32, 64, 96, 128, 256, 300, 520});
    const Int limit = std::min(kMaxWeights / (input[1] * elementCount(kernel)),
                               Draft::kMaxElements / (elementCount(input) / input[1] * growth));
    return std::clamp<Int>(limit, 1, wanted);
}

void convolve(Draft& draft, Value input, const Sliding& window, int biasPercent = 70) {
    const Shape shape = input.shape();
    const Int outputs = outputChannels(draft.dice, shape, window.kernel);
    giveWithTail(draft,
                 draft.add({"Convolution",
                            {input, weightsFor(draft, {outputs, shape[1]}, window.kernel, shape[1])},
                            window.dilatedAttributes()}),
                 biasPercent);
}

void convolution(Draft& draft) {
    const Value input = draft.image();
    convolve(draft, input, slidingOver(draft.dice, input.shape(), {1, 1, 1, 2, 3, 3, 3, 3, 4, 5, 7, 9}, 10));
}

void dilatedConvolution(Draft& draft) {
    const Value input = draft.image(16, 200'000);
    convolve(draft, input, slidingOver(draft.dice, input.shape(), {2, 3, 3, 5}, 100));
}

void longConvolution(Draft& draft) {
    const Value input = draft.ranked(3, 20, 100'000);
    convolve(draft, input, slidingOver(draft.dice, input.shape(), {1, 3, 5, 15, 16, 16, 17}, 15));
}

void volumeConvolution(Draft& draft) {
    const Value input = draft.input({draft.dice.number({1, 1, 2}), draft.dice.between(1, 16), draft.dice.between(2, 6),
                                     draft.dice.between(4, 24), draft.dice.between(4, 24)});
    convolve(draft, input, slidingOver(draft.dice, input.shape(), {1, 2, 3, 3}, 0), 100);
}

void groupedConvolution(Draft& draft) {
    const Value input = draft.image();
    const Int channels = input.shape()[1];
    Int groups = draft.dice.divisorOf(channels);
    const bool depthwise = groups > 8 || draft.dice.chance(40);
    groups = depthwise ? channels : groups;
    const Sliding window = slidingOver(draft.dice, input.shape(), {1, 3, 3, 3, 5}, 10);
    const Int outputs = depthwise ? 1 : draft.dice.between(1, 12);
    giveWithTail(
        draft,
        draft.add({"GroupConvolution",
                   {input, weightsFor(draft, {groups, outputs, channels / groups}, window.kernel, channels / groups)},
                   window.dilatedAttributes()}));
}

void deconvolution(Draft& draft) {
    Dice& dice = draft.dice;
    const Value input = draft.image(4, 60'000);
    const Int channels = input.shape()[1];
    Sliding window = slidingOver(dice, input.shape(), {1, 2, 2, 3, 4, 4}, 0);
    window.autoPad = "explicit";
    Attributes attributes = window.dilatedAttributes();
    if (dice.chance(15))
        attributes.set("output_padding", Shape{window.strides[0] - 1, window.strides[1] - 1});
    if (dice.chance(65)) {
        const Int outputs = outputChannels(dice, input.shape(), window.kernel, elementCount(window.strides));
        return giveWithTail(draft, draft.add({"ConvolutionBackpropData",
                                              {input, weightsFor(draft, {channels, outputs}, window.kernel, channels)},
                                              attributes}));
    }
    const Int groups = channels % 2 == 0 && dice.chance(50) ? 2 : channels;
    const Shape shape{groups, channels / groups, groups == channels ? 1 : dice.between(1, 8)};
    giveWithTail(draft, draft.add({"GroupConvolutionBackpropData",
                                   {input, weightsFor(draft, shape, window.kernel, channels / groups)},
                                   attributes}));
}

void pool(Draft& draft, Value input, const Sliding& window, const std::string& rounding) {
    Attributes attributes = window.attributes();
    attributes.set("kernel", window.kernel);
    attributes.set("rounding_type", rounding);
    const bool average = draft.dice.chance(50);
    if (average)
        attributes.set("exclude-pad", draft.dice.flag());
    const Value pooled = draft.add({average ? "AvgPool" : "MaxPool", {input}, attributes});
    draft.give(draft.dice.chance(20) ? draft.add({"Relu", {pooled}}) : pooled);
}

void pooling(Draft& draft) {
    const Value input = draft.image(2);
    const Sliding window = slidingOver(draft.dice, input.shape(), {1, 2, 2, 2, 3, 3, 3, 4, 5, 7}, 0);
    // Rounding up must not give a window that lies wholly outside.
    const bool roundsUp = window.autoPad == "explicit" && window.strides[0] + window.after[0] <= window.kernel[0] &&
                          window.strides[1] + window.after[1] <= window.kernel[1] && draft.dice.chance(40);
    pool(draft, input, window, roundsUp ? "ceil" : "floor");
}

void globalPooling(Draft& draft) {
    const Value input = draft.image(2);
    pool(draft, input, {{input.shape()[2], input.shape()[3]}, {1, 1}, {}, {0, 0}, {0, 0}}, "floor");
}

void volumePooling(Draft& draft) {
    const Value input = draft.input(
        {1, draft.dice.between(1, 24), draft.dice.between(3, 6), draft.dice.between(4, 24), draft.dice.between(4, 24)});
    pool(draft, input, slidingOver(draft.dice, input.shape(), {2, 3, 3}, 0), "floor");
}

void connect(Draft& draft, Value input) {
    const Int length = input.shape().back();
    const Int outputs = std::clamp<Int>(kMaxWeights / length, 1, draft.dice.number({1, 2, 10, 37, 128, 1000}));
    const bool transposed = draft.dice.chance(60);
    const Value weights = weightsFor(draft, transposed ? Shape{outputs, length} : Shape{length, outputs}, {}, length);
    const Value product = draft.add(
        {"MatMul", {input, weights}, {{"transpose_a", "false"}, {"transpose_b", transposed ? "true" : "false"}}});
    if (product.shape().size() == 2)
        giveWithTail(draft, product);
    else
        draft.give(product);
}

void fullyConnected(Draft& draft) {
    const Int maxElements = draft.dice.number({1'000, 30'000});
    connect(draft, draft.ranked(draft.dice.number({2, 2, 2, 3}), 1, maxElements));
}

void parallelFullyConnected(Draft& draft) {
    const Value rows = draft.add(
        {"Relu", {draft.input({draft.dice.number({1, 1, 3, 10, 40, 100}), draft.dice.number({30, 64, 147, 512})})}});
    for (Int branch = draft.dice.between(1, 3); branch > 0; --branch)
        connect(draft, rows);
}

void matrixProduct(Draft& draft) {
    const Value left = draft.ranked(draft.dice.between(2, 4), 1, Draft::kFewElements);
    const bool transposeLeft = draft.dice.chance(25) && left.shape().back() < 200;
    const bool transposeRight = draft.dice.chance(40);
    Shape shape = left.shape();
    const Int depth = shape[shape.size() - (transposeLeft ? 2 : 1)];
    shape[shape.size() - (transposeRight ? 1 : 2)] = depth;
    shape[shape.size() - (transposeRight ? 2 : 1)] = draft.dice.between(1, 24);
    draft.grow(
        {"MatMul",
         {left, draft.another(shape)},
         {{"transpose_a", transposeLeft ? "true" : "false"}, {"transpose_b", transposeRight ? "true" : "false"}}});
}

/// Branches that meet again, as in residual, inception and CReLU blocks.
void block(Draft& draft) {
    const Value input = draft.image(3, 300'000);
    const Int channels = input.shape()[1];
    const auto branch = [&](Int outputs, Int kernel) {
        const Value sums = input.convolution(draft.name("Convolution"), outputs, kernel);
        return draft.add({"Add", {sums, draft.perChannel(sums)}});
    };
    const Int style = channels > 300 ? 1 : draft.dice.between(0, 2);
    const Int kernel = draft.dice.number({1, 3});
    const Value first = branch(style == 0 ? channels : draft.dice.number({4, 8, 16, 21}), kernel);
    if (style == 0)
        return giveWithTail(draft, draft.add({"Add", {first, input}}), 0);
    const Value second =
        style == 1 ? branch(draft.dice.number({8, 12, 16}), 3) : draft.add({"Multiply", {first, draft.scalar(-1)}});
    giveWithTail(draft, draft.add({"Concat", {first, second}, {{"axis", "1"}}}), style == 1 ? 20 : 100);
}

} // namespace

std::vector<Recipe> windowRecipes() {
    return {
        {convolution, 30},  {convolution},       {convolution},           {convolution},       {dilatedConvolution},
        {longConvolution},  {volumeConvolution}, {groupedConvolution, 8}, {deconvolution, 4},  {pooling, 12},
        {pooling},          {globalPooling, 3},  {volumePooling},         {fullyConnected, 4}, {parallelFullyConnected},
        {matrixProduct, 2}, {block, 8}};
}

} // namespace stagescope::conformance
