#include "conformance/random_backbone.h"

#include <random>

namespace stagescope::conformance {
namespace {

using Value = test::IrBuilder::Value;

class Backbone {
public:
    Backbone(test::IrBuilder& net, unsigned seed) : net_(net), random_(seed) {}

    void build() {
        const std::int64_t channels = oneOf({1, 3, 3, 8, 16, 24}), height = oneOf({14, 19, 28, 38, 45, 56, 75, 96});
        const std::int64_t width = oneOf({0, 0, 1}) == 0 ? height : oneOf({16, 30, 40, 64, 84, 130});
        Value x = net_.input("x", {1, channels, height, width});
        const std::int64_t stem = someChannels();
        x = activated(convolved(x, stem, 3, oneOf({1, 2})));
        for (std::int64_t left = oneOf({1, 2, 3, 4}); left > 0; --left) {
            x = block(x);
            if (left > 1 && oneOf({0, 0, 0, 0, 0, 1}) == 1)
                x.output();
        }
        x.output();
    }

private:
    std::int64_t oneOf(std::initializer_list<std::int64_t> values) { return values.begin()[random_() % values.size()]; }
    std::int64_t someChannels() { return oneOf({4, 8, 10, 16, 24, 32, 48, 58, 64, 96}); }
    std::string name() { return "layer" + std::to_string(++layers_); }
    static std::int64_t channelsOf(Value x) { return x.shape()[1]; }

    /// A strided one may pad only at the end, as TensorFlow does.
    Value convolved(Value x, std::int64_t outputs, std::int64_t kernel, std::int64_t stride = 1,
                    std::int64_t groups = 1) {
        const auto twice = [](std::int64_t value) { return std::to_string(value) + ',' + std::to_string(value); };
        Attributes attributes{{"strides", twice(stride)}};
        if (stride > 1 && kernel > 1 && oneOf({0, 1}) == 1)
            attributes = {
                {"strides", twice(stride)}, {"pads_begin", twice(kernel / 2 - 1)}, {"pads_end", twice(kernel / 2)}};
        const Value sums = x.convolution(name(), outputs, kernel, attributes, groups);
        return sums.bias(name());
    }

    Value activated(Value x) {
        switch (oneOf({0, 0, 1, 2, 3, 4, 5, 6})) {
        case 0:
            return x.relu(name());
        case 1:
            return x.then("Clamp", name(), {{"min", "0"}, {"max", "6"}});
        case 2:
            return x.then("Swish", name(), {}, {}, 4);
        case 3:
            return x.then("HSwish", name(), {}, {}, 4);
        case 4:
            return x.then("PReLU", name(), {}, {net_.random({channelsOf(x)}, 0.1F, 0.3F)});
        case 5:
            return x.then("PReLU", name(), {}, {net_.constant(Tensor::fromFloats({1}, {0.125F}))});
        default:
            return x;
        }
    }

    Value withResidual(Value x, Value branch) {
        return x.shape() == branch.shape() ? activated(branch.add(name(), x)) : branch;
    }

    Value depthwise(Value x) {
        const std::int64_t kernel = oneOf({3, 3, 3, 5}), stride = x.shape()[2] > 8 ? oneOf({1, 1, 2}) : 1;
        return activated(convolved(x, channelsOf(x) * oneOf({1, 1, 1, 1, 2}), kernel, stride, channelsOf(x)));
    }

    Value excited(Value x) {
        const Value mean = x.then("ReduceMean", name(), {{"keep_dims", "true"}}, {net_.integers({2, 3})});
        const Value narrow = convolved(mean, 8, 1);
        const Value wide = convolved(narrow.relu(name()), channelsOf(x), 1);
        const Value gate = wide.then("Sigmoid", name());
        return x.multiply(name(), gate);
    }

    Value block(Value x) {
        const std::int64_t channels = channelsOf(x), outputs = someChannels();
        switch (oneOf({0, 0, 1, 1, 2, 3, 4, 5, 6, 7, 8})) {
        case 0: {
            const Value wide = activated(convolved(x, std::min<std::int64_t>(channels * oneOf({2, 4, 6}), 192), 1));
            return withResidual(x, convolved(depthwise(wide), channels, 1));
        }
        case 1:
            return activated(convolved(depthwise(x), outputs, 1));
        case 2:
            return withResidual(x, convolved(activated(convolved(x, outputs, 3)), channels, 3));
        case 3:
            return excited(x);
        case 4: {
            const Value scaled = x.scale(name());
            const Value shifted = scaled.bias(name());
            const Value grown = convolved(shifted.relu(name()), outputs, 3);
            return x.concat(name(), {grown});
        }
        case 5: {
            const Value left = activated(convolved(x, outputs, 1));
            const Value right = activated(convolved(x, someChannels(), 1));
            const Value deeper = activated(convolved(right, outputs, 3));
            return left.concat(name(), {deeper});
        }
        case 6: {
            const Value wider = activated(convolved(x, outputs, 3));
            return std::min(x.shape()[2], x.shape()[3]) >= 8 ? wider.maxPool(name(), oneOf({2, 3}), 2) : wider;
        }
        case 7:
            return activated(convolved(x, channels, 3, 1, channels % 2 == 0 ? 2 : 1));
        default:
            return activated(convolved(x, outputs, oneOf({1, 5, 7})));
        }
    }

    test::IrBuilder& net_;
    std::mt19937 random_;
    int layers_ = 0;
};

} // namespace

void addRandomBackbone(test::IrBuilder& net, unsigned seed) {
    Backbone(net, seed).build();
}

} // namespace stagescope::conformance
