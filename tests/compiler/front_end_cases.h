#pragma once

#include "support/ir_builder.h"

#include <numbers>

// Small networks on which the front end's rules fire, a family to each.
namespace stagescope::test::cases {

using Value = IrBuilder::Value;

inline Value number(IrBuilder& net, float value) {
    return net.constant(Tensor::fromFloats({}, {value}));
}

/// An input with values on both sides of zero.
inline Value signedInput(IrBuilder& net, const std::string& name, const Shape& shape = {1, 8, 6, 6}) {
    return net.input(name, shape).add(name + "/centred", number(net, -0.5F));
}

inline Value padded(IrBuilder& net, Value x, const std::string& name, const Shape& before, const Shape& after) {
    return x.then("Pad", name, {{"pad_mode", "constant"}}, {net.integers(before), net.integers(after), number(net, 0)});
}

inline Value sliced(IrBuilder& net, Value x, const std::string& name, const Shape& begin, const Shape& end,
                    Attributes masks = {}, std::int64_t stride = 1) {
    masks.set("begin_mask", Shape(begin.size(), 0));
    masks.set("end_mask", Shape(begin.size(), 0));
    Shape strides(begin.size(), 1);
    strides.back() = stride;
    return x.then("StridedSlice", name, masks, {net.integers(begin), net.integers(end), net.integers(strides)});
}

inline Value reduced(IrBuilder& net, Value x, const std::string& type, const std::string& name, const Shape& axes,
                     bool keep = true) {
    return x.then(type, name, {{"keep_dims", keep ? "true" : "false"}}, {net.integers(axes)}, 4);
}

inline void scalesAndBiases(IrBuilder& net) {
    const Value x = net.input("x", {1, 8, 6, 6}).scale("pre/scale").bias("pre/bias");
    x.convolution("a", 8, 3).bias("a/bias").scale("a/scale").bias("a/shift").relu("a/relu").output();
    x.convolution("b", 8, 3, {}, 4).multiply("b/tiny", number(net, 3e-4F)).add("b/half", number(net, 0.5F)).output();
    x.deconvolution("c", 4, 2, 2).scale("c/scale").bias("c/bias").output();
    x.multiply("d/one", number(net, 1)).add("d/zero", number(net, 0)).relu("d").output();
}

inline void arithmetic(IrBuilder& net) {
    const Value x = net.input("x", {1, 4, 5, 5});
    const Value y = net.input("y", {1, 4, 5, 5}).add("y/positive", number(net, 1.3F));
    x.then("Subtract", "difference", {}, {y}).output();
    x.then("Divide", "quotient", {}, {y}).output();
    x.then("Divide", "third", {}, {number(net, 3)}).then("Negative", "negative").output();
    x.then("Subtract", "offset", {}, {net.random({1, 1, 5, 5})}).multiply("mask", net.random({5})).output();
    y.then("Sqrt", "root").then("Power", "cube", {}, {number(net, 3)}).output();
    x.then("BatchNormInference", "normal", {{"epsilon", "0.001"}},
           {net.random({4}), net.random({4}), net.random({4}), net.random({4}, 0.5F, 1)}, 5)
        .output();
}

inline void activations(IrBuilder& net) {
    const Value x = signedInput(net, "x");
    x.multiply("swish", x.then("Sigmoid", "swish/gate")).output();
    x.multiply("beta", x.multiply("beta/scaled", number(net, 1.5F)).then("Sigmoid", "beta/gate")).output();
    const Value soft = x.then("Exp", "mish/exp").add("mish/add", number(net, 1)).then("Log", "mish/log");
    x.multiply("mish", soft.then("Tanh", "mish/tanh")).output();
    const auto ramp = [&](const std::string& name) {
        return x.add(name + "/add", number(net, 3))
            .relu(name + "/relu")
            .then("Minimum", name + "/min", {}, {number(net, 6)});
    };
    x.multiply("hswish/product", ramp("hswish")).then("Divide", "hswish", {}, {number(net, 6)}).output();
    ramp("hsigmoid").then("Divide", "hsigmoid", {}, {number(net, 6)}).output();
    x.then("Maximum", "clamp/low", {}, {number(net, -0.1F)}).then("Minimum", "clamp", {}, {number(net, 0.2F)}).output();
    const Value erf =
        x.then("Divide", "gelu/scaled", {}, {number(net, std::numbers::sqrt2_v<float>)}).then("Erf", "gelu/erf");
    x.multiply("gelu/half", number(net, 0.5F)).multiply("gelu", erf.add("gelu/add", number(net, 1))).output();
    x.then("PReLU", "leaky", {}, {net.constant(Tensor::fromFloats({1}, {0.01F}))})
        .then("PReLU", "slopes", {}, {net.random({8})})
        .then("Elu", "elu", {{"alpha", "0.123456789"}})
        .output();
}

inline void normalizations(IrBuilder& net) {
    const Value x = signedInput(net, "x");
    const Value exp =
        x.then("Subtract", "soft/shifted", {}, {reduced(net, x, "ReduceMax", "soft/max", {1})}).then("Exp", "soft/exp");
    exp.then("Divide", "soft", {}, {reduced(net, exp, "ReduceSum", "soft/sum", {1})}).output();
    const Value centred = x.then("Subtract", "mvn/centred", {}, {reduced(net, x, "ReduceMean", "mvn/mean", {2, 3})});
    const Value variance =
        reduced(net, centred.then("Power", "mvn/square", {}, {number(net, 2)}), "ReduceMean", "mvn/variance", {2, 3});
    centred.then("Divide", "mvn", {}, {variance.then("Sqrt", "mvn/root").add("mvn/eps", number(net, 1e-3F))}).output();
    const Value length =
        reduced(net, x.then("Power", "unit/square", {}, {number(net, 2)}), "ReduceSum", "unit/sum", {1});
    x.then("Divide", "unit", {},
           {length.then("Sqrt", "unit/root").then("Maximum", "unit/eps", {}, {number(net, 1e-4F)})})
        .output();
    x.then("NormalizeL2", "l2", {{"eps", "1e-10"}, {"eps_mode", "add"}}, {net.integers({1})})
        .scale("l2/scale")
        .output();
    x.then("LRN", "lrn", {{"alpha", "0.0001"}, {"beta", "0.75"}, {"bias", "1"}, {"size", "5"}}, {net.integers({1})})
        .output();
    x.then("LogSoftmax", "log", {{"axis", "1"}}, {}, 5).output();
}

inline void reductions(IrBuilder& net) {
    const Value x = net.input("x", {1, 8, 6, 4});
    reduced(net, x, "ReduceMean", "mean", {2, 3}, false).output();
    reduced(net, x, "ReduceMax", "max", {1}).output();
    reduced(net, x, "ReduceSum", "sum", {-1}).output();
    reduced(net, x, "ReduceSum", "apart", {1, 3}).output();
    reduced(net, x, "ReduceMean", "none", {0}, false).output();
    reduced(net, x, "ReduceL2", "length", {2}).output();
    reduced(net, x.transpose("turned", {0, 2, 3, 1}), "ReduceMin", "sunk", {1}, false).output();
}

inline void paddings(IrBuilder& net) {
    const Value x = net.input("x", {1, 8, 9, 9});
    const Attributes same{{"auto_pad", "same_upper"}};
    padded(net, x, "a/pad", {0, 0, 0, 0}, {0, 0, 1, 1}).convolution("a", 8, 3, {{"strides", "2,2"}}).output();
    padded(net, x, "b/pad", {0, 0, 1, 1}, {0, 0, 1, 1}).maxPool("b", 3, 2).output();
    padded(net, x, "c/pad", {0, 0, 0, 0}, {0, 0, 1, 1}).averagePool("c", 2, 2).output();
    padded(net, x, "d/pad", {0, 0, 0, 0}, {0, 8, 0, 0}).convolution("d", 8, 2, same).output();
    padded(net, x, "e/pad", {0, 0, 0, 0}, {0, 0, 0, 0}).maxPool("e", 2, 2, same).output();
}

inline void slices(IrBuilder& net) {
    const Value x = net.input("x", {1, 8, 6, 6}).relu("x/relu");
    sliced(net, x, "low", {0, 0}, {1, 2}).add("sum", sliced(net, x, "high", {0, 5}, {1, 7})).output();
    const Value y = net.input("y", {1, 8, 6, 6}).relu("y/relu");
    sliced(net, y, "first", {0, 1, 2}, {1, 4, 5})
        .multiply("square", sliced(net, y, "again", {0, 1, 2}, {1, 4, 5}))
        .output();
    sliced(net, y, "row", {0, 0, 3}, {1, 8, 4}, {{"shrink_axis_mask", "0,0,1"}}).output();
    sliced(net, y, "odd", {0, 0, 0, 1}, {1, 8, 6, 6}, {}, 2).output();
    sliced(net, y, "whole", {0, 0}, {1, 8}).then("Sigmoid", "gate").output();
    sliced(net, net.input("z", {4, 6, 6}), "lifted", {0, 1}, {0, 3}, {{"new_axis_mask", "1,0"}}).output();
}

inline void reshapes(IrBuilder& net) {
    const Value x = net.input("x", {1, 8, 6, 4}).relu("x/relu");
    x.reshape("a/first", {8, 24}).then("Unsqueeze", "a/second", {}, {net.integers({0})}).reshape("a", {4, 48}).output();
    x.transpose("b/there", {0, 2, 3, 1}).transpose("b/back", {0, 3, 1, 2}).then("Sigmoid", "b").output();
    x.transpose("c/first", {0, 2, 3, 1}).transpose("c/second", {0, 2, 1, 3}).then("Tanh", "c").output();
    x.transpose("d/idle", {1, 0, 2, 3}).then("Exp", "d").concat("d/alone", {}).output();
    const Value parts = x.then("Split", "e/split", {{"num_splits", "4"}}, {net.integer(3)});
    std::vector<Value> planes;
    for (int index = 0; index < 4; ++index)
        planes.push_back(parts.sibling(index).then("Squeeze", "e/" + std::to_string(index), {}, {net.integers({3})}));
    planes[0].concat("e", {planes[1], planes[2], planes[3]}, 1).output();
}

inline void shuffles(IrBuilder& net) {
    const Value x = net.input("x", {1, 8, 4, 4}).relu("x/relu");
    x.then("DepthToSpace", "wide", {{"block_size", "2"}, {"mode", "depth_first"}}).output();
    x.then("SpaceToDepth", "deep", {{"block_size", "2"}, {"mode", "blocks_first"}}).output();
    x.reshape("mixed/split", {1, 2, 4, 4, 4})
        .transpose("mixed/turn", {0, 2, 1, 3, 4})
        .reshape("mixed", {1, 8, 4, 4})
        .output();
    x.reshape("pixels/split", {1, 2, 2, 2, 4, 4})
        .transpose("pixels/turn", {0, 3, 4, 1, 5, 2})
        .reshape("pixels", {1, 2, 8, 8})
        .output();
}

inline void batchBlocks(IrBuilder& net) {
    const Value x = net.input("x", {1, 8, 6, 6});
    const auto between = [&](const std::string& name, const auto& work, const Shape& crops) {
        const Value blocks = net.integers({1, 1, 2, 2});
        const Value folded = x.then("SpaceToBatch", name + "/in", {},
                                    {blocks, net.integers({0, 0, 2, 2}), net.integers({0, 0, 2, 2})}, 2);
        work(folded)
            .then("BatchToSpace", name, {}, {blocks, net.integers({0, 0, 0, 0}), net.integers(crops)}, 2)
            .output();
    };
    const Attributes unpadded{{"pads_begin", "0,0"}, {"pads_end", "0,0"}};
    between("dilated", [&](Value value) { return value.convolution("conv", 8, 3, unpadded); }, {0, 0, 0, 0});
    between("spelt", [](Value value) { return value.relu("relu"); }, {0, 0, 1, 3});
}

inline void repeats(IrBuilder& net) {
    const Value x = net.input("x", {1, 4, 1, 3}).relu("x/relu");
    const Value y = net.input("y", {1, 4, 5, 3});
    x.then("Tile", "tiled", {}, {net.integers({1, 2, 3, 2})}).output();
    x.then("Broadcast", "spread", {{"mode", "bidirectional"}}, {net.integers({5, 1})}, 3).output();
    y.add("sum", x.then("Broadcast", "implied", {{"mode", "numpy"}}, {net.integers({1, 4, 5, 3})}, 3)).output();
    net.input("z", {4})
        .then("Broadcast", "mapped", {{"mode", "explicit"}}, {net.integers({1, 4, 2, 2}), net.integers({1})})
        .output();
}

inline void matrixProducts(IrBuilder& net) {
    const Value x = net.input("x", {1, 4, 2, 3}).relu("x/relu");
    x.reshape("flat", {1, 24}).fullyConnected("a", 10).add("a/bias", net.random({1, 10})).output();
    const Value rows = net.input("rows", {1, 5, 6});
    rows.fullyConnected("b", 8).add("b/bias", net.random({8})).output();
    rows.then("MatMul", "c", {{"transpose_a", "true"}, {"transpose_b", "false"}}, {net.random({5, 4})}).output();
    const Attributes plain{{"transpose_a", "false"}, {"transpose_b", "false"}};
    rows.then("MatMul", "d", plain, {net.input("matrix", {6, 7})}).output();
    rows.then("MatMul", "e", plain, {net.input("vector", {6})}).output();
}

inline void einsums(IrBuilder& net) {
    const Value x = net.input("x", {2, 3, 4});
    x.then("Einsum", "batched", {{"equation", "bij,bkj->bik"}}, {net.input("y", {2, 5, 4})}, 7).output();
    x.then("Einsum", "merged", {{"equation", "abc,cd->dab"}}, {net.input("z", {4, 6})}, 7).output();
    x.then("Einsum", "summed", {{"equation", "abc->ca"}}, {}, 7).output();
}

inline void sequenceWindows(IrBuilder& net) {
    const Attributes window{{"strides", "2"}, {"pads_begin", "1"}, {"pads_end", "1"}};
    Attributes convolution = window, pool = window;
    convolution.set("dilations", "1");
    pool.set("kernel", "3");
    pool.set("rounding_type", "floor");
    net.input("x", {1, 8, 32})
        .then("Convolution", "conv", convolution, {net.random({16, 8, 3})})
        .bias("conv/bias")
        .then("MaxPool", "pool", pool)
        .output();
}

inline void resizes(IrBuilder& net) {
    const Value x = net.input("x", {1, 4, 5, 5}).relu("x/relu");
    const auto early = [&](const std::string& name, const char* mode, const char* aligned, const Shape& size) {
        const Attributes attributes{{"axes", "2,3"},    {"mode", mode},      {"align_corners", aligned},
                                    {"antialias", "0"}, {"pads_begin", "0"}, {"pads_end", "0"}};
        x.then("Interpolate", name, attributes, {net.integers(size)}).output();
    };
    early("linear", "linear", "1", {8, 9});
    early("double", "nearest", "0", {10, 10});
    early("uneven", "nearest", "0", {10, 15});
    x.then("Interpolate", "late",
           {{"mode", "nearest"},
            {"shape_calculation_mode", "sizes"},
            {"nearest_mode", "floor"},
            {"coordinate_transformation_mode", "asymmetric"}},
           {net.integers({10, 10}), net.constant(Tensor::fromFloats({2}, {2, 2})), net.integers({2, 3})}, 4)
        .output();
}

inline void indices(IrBuilder& net) {
    const Value x = net.input("x", {1, 8, 3, 3}).relu("x/relu");
    const Attributes best{{"axis", "1"}, {"mode", "max"}, {"sort", "value"}, {"index_element_type", "i64"}};
    x.then("TopK", "both", best, {net.integer(2)}, 3).output().sibling(1).output();
    const Value label = x.then("TopK", "label", best, {net.integer(1)}, 3).sibling(1);
    label.reshape("labels", {9})
        .then("OneHot", "hot", {{"axis", "1"}}, {net.integer(8), number(net, 1), number(net, 0)})
        .output();
    x.then("Gather", "last", {{"batch_dims", "0"}}, {net.integers({-1}), net.integer(1)}, 7).output();
    x.then("Gather", "all", {}, {net.integers({0, 1, 2}), net.integer(2)}).then("Exp", "exp").output();
}

inline void priorBoxes(IrBuilder& net) {
    const Value image = net.input("image", {1, 3, 32, 32});
    const Value features = image.convolution("features", 8, 3, {{"strides", "8,8"}}).output();
    const auto size = [&](Value of, const std::string& name) {
        return sliced(net, of.then("ShapeOf", name + "/shape"), name, {2}, {4});
    };
    const std::vector sizes{size(features, "grid"), size(image, "picture")};
    const Value plain = net.layer("PriorBox", "plain",
                                  {{"min_size", "7.1234567"},
                                   {"max_size", "15"},
                                   {"aspect_ratio", "2"},
                                   {"flip", "1"},
                                   {"clip", "0"},
                                   {"step", "8"},
                                   {"offset", "0.5"},
                                   {"variance", "0.1,0.1,0.2,0.2"}},
                                  sizes);
    const Value clustered = net.layer("PriorBoxClustered", "clustered",
                                      {{"width", "5.5555555,9"},
                                       {"height", "7,11.111111"},
                                       {"clip", "1"},
                                       {"step", "8"},
                                       {"offset", "0.5"},
                                       {"variance", "0.1,0.1,0.2,0.2"}},
                                      sizes);
    plain.then("Unsqueeze", "plain/batch", {}, {net.integers({0})})
        .concat("boxes", {clustered.then("Unsqueeze", "clustered/batch", {}, {net.integers({0})})}, 2)
        .add("moved", net.input("shift", {1, 2, 384}))
        .output();
}

inline void moreActivations(IrBuilder& net) {
    const Value x = signedInput(net, "x");
    const auto ramp = [&](const std::string& name) {
        return x.add(name + "/add", number(net, 3)).then("Clamp", name + "/clamp", {{"min", "0"}, {"max", "6"}});
    };
    x.multiply("a", ramp("a").multiply("a/sixth", number(net, 1.0F / 6))).output();
    x.multiply("b", ramp("b").then("Divide", "b/sixth", {}, {number(net, 6)})).output();
    x.multiply("c/product", ramp("c")).then("Divide", "c", {}, {number(net, 6)}).output();
    ramp("d").then("Divide", "d", {}, {number(net, 6)}).output();
    x.then("Divide", "e", {}, {x.then("Negative", "e/minus").then("Exp", "e/exp").add("e/add", number(net, 1))})
        .output();
    x.then("HSigmoid", "f", {}, {}, 5).then("Gelu", "g", {{"approximation_mode", "ERF"}}, {}, 7).output();
    x.then("Minimum", "h/high", {}, {number(net, 0.2F)}).then("Maximum", "h", {}, {number(net, -0.1F)}).output();
}

inline void layerNormalization(IrBuilder& net) {
    const Value x = net.input("x", {1, 4, 6, 6});
    const Value mean = reduced(net, x, "ReduceMean", "mean", {2, 3});
    const Value scale =
        reduced(net, x.then("SquaredDifference", "spread", {}, {mean}), "ReduceMean", "variance", {2, 3})
            .add("eps", number(net, 1e-4F))
            .then("Power", "inverse", {}, {number(net, -0.5F)})
            .multiply("gamma", net.random({1, 4, 1, 1}));
    x.multiply("scaled", scale)
        .add("normal", net.random({1, 4, 1, 1}).then("Subtract", "beta", {}, {scale.multiply("shift", mean)}))
        .output();
}

inline void factorsBeforeWeights(IrBuilder& net) {
    const Value x = net.input("x", {1, 8, 6, 6});
    x.scale("a/scale").convolution("a", 8, 3).output();
    x.scale("b/scale").convolution("b", 8, 1, {}, 8).output();
    x.reshape("rows", {6, 48})
        .multiply("c/scale", net.random({48}))
        .fullyConnected("c", 5)
        .multiply("c/after", net.random({5}))
        .output();
}

inline void deconvolutions(IrBuilder& net) {
    const Value x = net.input("x", {1, 4, 5, 5});
    const Attributes plain{{"strides", "2,2"}, {"dilations", "1,1"}, {"pads_begin", "1,1"}, {"pads_end", "1,1"}};
    Attributes same = plain, extended = plain;
    same.set("auto_pad", "same_upper");
    extended.set("output_padding", "1,1");
    x.then("ConvolutionBackpropData", "sized", same, {net.random({4, 6, 3, 3}), net.integers({10, 10})})
        .bias("sized/bias")
        .output();
    x.then("ConvolutionBackpropData", "extended", extended, {net.random({4, 6, 3, 3})}).output();
    x.then("GroupConvolutionBackpropData", "grouped", plain, {net.random({4, 1, 1, 4, 4})})
        .scale("grouped/scale")
        .output();
}

inline void swappedBlocks(IrBuilder& net) {
    const Shape swap{1, 0, 2, 3};
    const Attributes blocks{{"block_size", "2"}, {"mode", "blocks_first"}};
    const Value folded =
        padded(net, net.input("x", {1, 8, 6, 6}).transpose("in/before", swap), "in/pad", {0, 0, 2, 2}, {0, 0, 2, 2})
            .then("SpaceToDepth", "in/move", blocks)
            .transpose("in", swap);
    const Value spread = folded.convolution("conv", 8, 3, {{"pads_begin", "0,0"}, {"pads_end", "0,0"}})
                             .transpose("out/before", swap)
                             .then("DepthToSpace", "out/move", blocks);
    sliced(net, spread, "out/crop", {0, 0, 0, 0}, {8, 1, 5, 5}).transpose("out", swap).output();
}

inline void scattersAndPatches(IrBuilder& net) {
    const Value rows = net.input("rows", {2, 1}, Precision::I32)
                           .then("Broadcast", "spread", {{"mode", "numpy"}}, {net.integers({2, 5})}, 3);
    net.input("table", {4, 5})
        .then("ScatterElementsUpdate", "updated", {}, {rows, net.input("updates", {2, 5}), net.integer(0)}, 3)
        .output();
    const Attributes tiles{{"sizes", "2,2"}, {"strides", "2,2"}, {"rates", "1,1"}, {"auto_pad", "valid"}};
    net.input("image", {1, 4, 4, 4}).then("ExtractImagePatches", "patches", tiles, {}, 3).output();
}

inline void truthValues(IrBuilder& net) {
    const Value x = net.input("x", {1, 4, 3, 3}), y = net.input("y", {1, 4, 3, 3});
    x.then("Greater", "more", {}, {y}).then("Select", "larger", {}, {x, y}).output();
    const Value count = net.input("count", {1, 6}, Precision::I64);
    count.add("next", net.integer(1)).then("Convert", "narrow", {{"destination_type", "i32"}}).output();
}

inline void batchWithSlices(IrBuilder& net) {
    const Value x = net.input("x", {2, 4, 6, 6}).relu("relu");
    sliced(net, x, "row", {0, 0, 3}, {2, 4, 4})
        .then("Squeeze", "line", {}, {net.integers({2})})
        .then("Tanh", "a")
        .output();
    x.reshape("flat", {288}).then("Sigmoid", "b").output();
    const Attributes plain{{"transpose_a", "false"}, {"transpose_b", "false"}};
    x.then("MatMul", "c", plain, {x.then("Exp", "exp").transpose("turned", {0, 1, 3, 2})}).output();
}

inline void batchOfThree(IrBuilder& net) {
    const Value x = net.input("x", {3, 4, 6, 6}).convolution("conv", 8, 3).relu("relu");
    x.reshape("rows", {3, 288}).fullyConnected("scores", 5).output();
    x.maxPool("pool", 2, 2).output();
}

inline void lstmSequence(IrBuilder& net) {
    const Value lengths = net.constant(Tensor::fromIntegers({1}, {5}, Precision::I32));
    net.input("x", {1, 5, 6})
        .then("LSTMSequence", "lstm", {{"hidden_size", "4"}, {"direction", "bidirectional"}},
              {net.random({1, 2, 4}), net.random({1, 2, 4}), lengths, net.random({2, 16, 6}), net.random({2, 16, 4}),
               net.random({2, 16})},
              5)
        .output()
        .sibling(1)
        .output()
        .sibling(2)
        .output();
}

/// A loop over the second axis whose body is a cell between two reshapes.
inline void lstmLoop(IrBuilder& net) {
    IrBuilder inner;
    const Value x = inner.input("step", {1, 1, 6}), h = inner.input("h", {1, 4}), c = inner.input("c", {1, 4});
    const Value cell = x.then("Squeeze", "in", {}, {inner.integers({1})})
                           .then("LSTMCell", "cell", {{"hidden_size", "4"}},
                                 {h, c, inner.random({16, 6}), inner.random({16, 4}), inner.random({16})}, 4);
    cell.then("Unsqueeze", "out", {}, {inner.integers({1})}).output();
    cell.output().sibling(1).output();
    const std::vector<LayerId> results = inner.network().layersOfType("Result");
    const LoopBody body{inner.network(),
                        {{0, x.port().layer, 1}, {1, h.port().layer}, {2, c.port().layer}},
                        {{0, results[0], 1}},
                        {{results[1], h.port().layer}, {results[2], c.port().layer}}};
    net.add({.name = "loop",
             .type = "TensorIterator",
             .inputs = {net.input("x", {1, 3, 6}).port(), net.random({1, 4}).port(), net.random({1, 4}).port()},
             .outputs = {Port(Precision::FP16, {1, 3, 4})},
             .body = std::make_shared<LoopBody>(body)})
        .then("Tanh", "result")
        .output();
}

} // namespace stagescope::test::cases
