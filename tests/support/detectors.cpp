#include "support/detectors.h"

namespace stagescope::test {
namespace {

using Value = IrBuilder::Value;
using Tail = YoloRecipe::Tail;

const Attributes kPointwise{{"strides", "1,1"}, {"dilations", "1,1"}, {"pads_begin", "0,0"}, {"pads_end", "0,0"}};

class YoloBuilder {
public:
    YoloBuilder(IrBuilder& net, const YoloRecipe& recipe) : net_(net), recipe_(recipe) {}

    void build() {
        Value features = net_.input("images", {1, 3, 32, 64});
        std::vector<Value> grids;
        for (stride_ = 2; stride_ <= 32; stride_ *= 2) {
            const Attributes halving{
                {"strides", "2,2"}, {"dilations", "1,1"}, {"pads_begin", "1,1"}, {"pads_end", "1,1"}};
            features =
                features
                    .then("Convolution", name(), halving, {net_.random({8, features.shape()[1], 3, 3}, -0.3F, 0.3F)})
                    .bias(name())
                    .relu(name());
            if (stride_ == 4 && recipe_.tail == Tail::V8Masks)
                features.convolution(name(), 4, 1).relu("planes").output();
            if (stride_ >= 8)
                grids.push_back(rowsOf(features));
        }
        const bool isTransposed = recipe_.tail <= Tail::V8Keypoints;
        const Value all = grids[0].concat(isTransposed ? "decoded" : name(), {grids[1], grids[2]}, 2);
        (isTransposed ? all : all.transpose("decoded", {0, 2, 1})).output();
    }

private:
    std::string name() { return "layer" + std::to_string(++layers_); }
    Value number(float value) { return net_.constant(Tensor::fromFloats({1, 1, 1}, {value})); }
    Value times(Value x, float factor) { return x.multiply(name(), number(factor)); }
    Value sigmoid(Value x) { return x.then("Sigmoid", name()); }

    /// As in an IR of today, the bias takes its shape from the convolution.
    Value branch(Value features, std::int64_t channels) {
        const Value sums =
            features.then("Convolution", name(), kPointwise, {net_.random({channels, 8, 1, 1}, -0.25F, 0.25F)});
        const Value shape =
            sums.then("ShapeOf", name(), {}, {}, 3).then("Minimum", name(), {}, {net_.integers({1, channels, 1, 1})});
        return sums.add(name(), net_.random({channels}).then("Reshape", name(), {{"special_zero", "false"}}, {shape}));
    }

    Value flat(Value x) { return x.reshape(name(), {1, x.shape()[1], x.shape()[2] * x.shape()[3]}); }

    Value fields(Value x, std::int64_t first, std::int64_t count) {
        Shape indices;
        while (std::ssize(indices) < count)
            indices.push_back(first++);
        return x.then("Gather", name(), {}, {net_.integers(indices), net_.integer(1)});
    }

    /// The x of every cell, and then the y.
    Value cells(float offset) {
        std::vector<float> places;
        const std::int64_t width = 64 / stride_, count = width * (32 / stride_);
        for (std::int64_t index = 0; index < 2 * count; ++index) {
            const std::int64_t place = index < count ? index % width : (index - count) / width;
            places.push_back(static_cast<float>(place) + offset);
        }
        return net_.constant(Tensor::fromFloats({1, 2, count}, places));
    }

    Value inPixels(Value x) { return times(x, static_cast<float>(stride_)); }

    Value boxesOf(Value sides) {
        const Value before = cells(recipe_.cellCentre).then("Subtract", name(), {}, {fields(sides, 0, 2)});
        const Value after = cells(recipe_.cellCentre).add(name(), fields(sides, 2, 2));
        return inPixels(
            times(before.add(name(), after), 0.5F).concat(name(), {after.then("Subtract", name(), {}, {before})}));
    }

    Value v8Rows(Value features) {
        const Value bins = flat(branch(features, 16));
        const Value sides = bins.reshape(name(), {1, 4, 4, bins.shape()[2]})
                                .transpose(name(), {0, 2, 1, 3})
                                .softmax(name())
                                .then("Convolution", name(), kPointwise,
                                      {net_.constant(Tensor::fromFloats({1, 4, 1, 1}, {0, 1, 2, 3}))})
                                .reshape(name(), {1, 4, bins.shape()[2]});
        std::vector<Value> rest{sigmoid(flat(branch(features, recipe_.classes)))};
        if (recipe_.tail == Tail::V8Masks)
            rest.push_back(flat(branch(features, 4)));
        if (recipe_.tail == Tail::V8Keypoints) {
            const Value points = flat(branch(features, 6));
            for (const int first : {0, 3})
                rest.insert(rest.end(), {inPixels(times(fields(points, first, 2), 2).add(name(), cells(0))),
                                         sigmoid(fields(points, first + 2, 1))});
        }
        return boxesOf(sides).concat(name(), rest);
    }

    Value v5Rows(Value features) {
        const std::int64_t block = 5 + recipe_.classes;
        const Value all = sigmoid(flat(branch(features, 3 * block)));
        std::vector<Value> anchors;
        for (std::int64_t first = 0; first < 3 * block; first += block, anchor_ += 2) {
            const Value doubled = times(fields(all, first + 2, 2), 2);
            const Value sizes =
                doubled.multiply(name(), doubled)
                    .multiply(name(), net_.constant(Tensor::fromFloats({1, 2, 1}, {anchor_, anchor_ + 1})));
            anchors.push_back(inPixels(times(fields(all, first, 2), 2).add(name(), cells(-0.5F)))
                                  .concat(name(), {sizes, fields(all, first + 4, block - 4)}));
        }
        return anchors[0].concat(name(), {anchors[1], anchors[2]}, 2);
    }

    Value yoloxRows(Value features) {
        const Value all =
            flat(branch(features, 4)
                     .concat(name(), {sigmoid(branch(features, 1)), sigmoid(branch(features, recipe_.classes))}));
        if (recipe_.tail == Tail::UndecodedYolox)
            return all;
        return inPixels(fields(all, 0, 2).add(name(), cells(0)))
            .concat(name(), {inPixels(fields(all, 2, 2).then("Exp", name())), fields(all, 4, 1 + recipe_.classes)});
    }

    Value rowsOf(Value features) {
        if (recipe_.tail <= Tail::V8Keypoints)
            return v8Rows(features);
        if (recipe_.tail != Tail::V6)
            return recipe_.tail == Tail::V5 ? v5Rows(features) : yoloxRows(features);
        const Value boxes = boxesOf(flat(branch(features, 4).add(name(), net_.random({1, 4, 1, 1}, 2, 3))));
        const Value ones =
            net_.constant(Tensor::fromFloats({1, 1, boxes.shape()[2]}, std::vector<float>(boxes.shape()[2], 1)));
        return boxes.concat(name(), {ones, sigmoid(flat(branch(features, recipe_.classes)))});
    }

    IrBuilder& net_;
    YoloRecipe recipe_;
    std::int64_t stride_ = 0;
    int layers_ = 0;
    float anchor_ = 10;
};

} // namespace

void buildYolo(IrBuilder& net, const YoloRecipe& recipe) {
    YoloBuilder(net, recipe).build();
}

Attributes detectionRules(int classes) {
    return {{"num_classes", std::to_string(classes)},
            {"keep_top_k", "4"},
            {"top_k", "4"},
            {"nms_threshold", "0.45"},
            {"confidence_threshold", "0.1"},
            {"normalized", "1"},
            {"share_location", "1"},
            {"code_type", "caffe.PriorBoxParameter.CENTER_SIZE"}};
}

void buildSsd(IrBuilder& net) {
    const Value features = net.input("images", {1, 3, 32, 64}).convolution("conv", 8, 3).maxPool("pool", 32, 32);
    const Value offsets = features.convolution("offsets", 4, 1).reshape("offsets/flat", {1, 8});
    const Value scores = features.convolution("scores", 3, 1).then("Sigmoid", "squash").reshape("scores/flat", {1, 6});
    const Tensor priors = Tensor::fromFloats({1, 2, 8}, {0.1F, 0.1F, 0.4F, 0.4F, 0.5F, 0.5F, 0.9F, 0.9F, 0.001F, 0.001F,
                                                         0.001F, 0.001F, 0.001F, 0.001F, 0.001F, 0.001F});
    offsets.then("DetectionOutput", "boxes", detectionRules(3), {scores, net.constant(priors)}).output();
}

} // namespace stagescope::test
