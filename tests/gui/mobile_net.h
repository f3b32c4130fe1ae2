#pragma once

#include "support/ir_builder.h"

namespace stagescope::test {

/// It halves the picture. Its weights are first far too large, and then make up for that.
inline IrBuilder::Value overflowingBlock(IrBuilder& net, IrBuilder::Value in, const std::string& name,
                                         std::int64_t wide, std::int64_t outputs) {
    const Attributes halving{{"strides", "2,2"}, {"pads_begin", "1,1"}, {"pads_end", "1,1"}};
    const auto expanded =
        in.then("Convolution", name + "expand", {}, {net.random({wide, in.shape()[1], 1, 1}, -200, 200)})
            .relu(name + "expand/relu");
    const auto filtered =
        expanded.then("GroupConvolution", name + "depthwise", halving, {net.random({wide, 1, 1, 3, 3}, -400, 400)})
            .relu(name + "depthwise/relu");
    return filtered.then("Convolution", name + "project", {}, {net.random({outputs, wide, 1, 1}, -2e-3F, 2e-3F)})
        .relu(name + "project/relu")
        .multiply(name + "normalize", net.random({1, outputs, 1, 1}, 1e-3F, 2e-3F));
}

/// A classifier from up to three of MobileNetV2's first `groups` of blocks, with seeded weights. If it `overflows`,
/// it does so in block2_1.
inline std::filesystem::path writeMobileNet(const std::filesystem::path& folder, std::int64_t size, int groups,
                                            bool overflows = false) {
    struct Group {
        std::int64_t channels;
        int blocks;
        bool halves;
    };
    constexpr Group kGroups[] = {{16, 1, false}, {24, 2, true}, {32, 3, true}};
    const Attributes halving{{"strides", "2,2"}};
    IrBuilder net;
    const auto unit = [](IrBuilder::Value in, const std::string& name, std::int64_t outputs, std::int64_t kernel,
                         const Attributes& attributes, std::int64_t convolutionGroups) {
        return in.convolution(name, outputs, kernel, attributes, convolutionGroups)
            .bias(name + "/bias")
            .relu(name + "/relu");
    };
    auto value = unit(net.input("image", {1, 3, size, size}), "stem", 32, 3, halving, 1);
    for (int group = 0; group < groups; ++group)
        for (int block = 0; block < kGroups[group].blocks; ++block) {
            const std::string name = "block" + std::to_string(group + 1) + '_' + std::to_string(block + 1) + '/';
            const std::int64_t wide = value.shape()[1] * (group > 0 ? 6 : 1);
            if (overflows && name == "block2_1/") {
                value = overflowingBlock(net, value, name, wide, kGroups[group].channels);
                continue;
            }
            auto inner = group > 0 ? unit(value, name + "expand", wide, 1, {}, 1) : value;
            inner = unit(inner, name + "depthwise", wide, 3,
                         block == 0 && kGroups[group].halves ? halving : Attributes(), wide);
            inner = inner.convolution(name + "project", kGroups[group].channels, 1).bias(name + "project/bias");
            value = block > 0 ? inner.add(name + "sum", value) : inner;
        }
    value = unit(value, "head", 4 * value.shape()[1], 1, {}, 1);
    value.averagePool("pool", value.shape()[2], 1).convolution("classes", 10, 1).softmax("prob").output();
    return net.write(folder);
}

} // namespace stagescope::test
