#pragma once

#include "support/ir_builder.h"
#include "support/tensors.h"

// Small IR 10 networks that between them reach every layer type. Each layer under test is an output.
namespace stagescope::test::samples {

using Value = IrBuilder::Value;

inline Value floats(IrBuilder& net, const Shape& shape, const std::vector<float>& values) {
    return net.constant(Tensor::fromFloats(shape, values));
}

inline Value indices(IrBuilder& net, const Shape& shape, const std::vector<std::int64_t>& values) {
    return net.constant(Tensor::fromIntegers(shape, values, Precision::I32));
}

inline void activations(IrBuilder& net) {
    const Value x = net.input("x", {1, 5, 6, 7});
    for (const auto& [type, opset] : std::map<std::string, int>{{"Relu", 1},
                                                                {"Sigmoid", 1},
                                                                {"Tanh", 1},
                                                                {"Exp", 1},
                                                                {"Floor", 1},
                                                                {"Ceiling", 1},
                                                                {"Erf", 1},
                                                                {"Gelu", 2},
                                                                {"Mish", 4},
                                                                {"SoftPlus", 4},
                                                                {"HSwish", 4}})
        x.then(type, "the " + type, {}, {}, opset).output();
    x.then("Clamp", "clamp", {{"min", "0.25"}, {"max", "1.5"}}).output().then("Log", "log").output();
    x.then("Elu", "elu", {{"alpha", "0.7"}}).output();
    x.then("Swish", "swish", {}, {floats(net, {}, {1.5F})}, 4).output();
    x.then("Round", "even", {{"mode", "half_to_even"}}, {}, 5).output();
    x.then("Round", "away", {{"mode", "half_away_from_zero"}}, {}, 5).output();
    x.then("PRelu", "prelu", {}, {net.random({5})}).output();
    x.then("PRelu", "leaky", {}, {floats(net, {1}, {0.25F})}).output();
    x.then("Power", "square", {}, {floats(net, {1}, {2})}).output();
    x.scale("scale").bias("shift").output();
    x.bias("bias").output();
}

inline void arithmetic(IrBuilder& net) {
    const Value x = net.input("x", {1, 4, 5, 6});
    const Value y = net.input("y", {1, 4, 1, 6});
    const Value positive = y.then("Exp", "positive");
    for (const char* type : {"Add", "Subtract", "Multiply", "Maximum", "Minimum", "SquaredDifference"})
        x.then(type, std::string("the ") + type, {}, {y}).output();
    x.then("Divide", "quotient", {}, {positive}).output();
    x.then("FloorMod", "remainder", {}, {net.input("z", {1, 4, 5, 6})}).output();
    x.then("Sigmoid", "base").then("Power", "power", {}, {y}).output();
    x.add("sum", positive).relu("rectified").output();
    x.multiply("product", positive).then("Clamp", "clamped", {{"min", "-1"}, {"max", "2"}}).output();
}

inline void logic(IrBuilder& net) {
    const Value x = net.input("x", {2, 3, 8});
    const Value y = net.input("y", {2, 3, 8});
    const Value less = x.then("Less", "less", {}, {y});
    const Value greater = x.then("Greater", "greater", {}, {net.random({2, 3, 8})});
    less.then("Select", "smaller", {}, {x, y}).output();
    x.then("GreaterEqual", "at least", {}, {y}).output();
    x.then("NotEqual", "differs", {}, {y}).output();
    const auto asReal = [](Value truth, const char* name) {
        truth.then("Convert", name, {{"destination_type", "f16"}}).output();
    };
    asReal(less.then("LogicalAnd", "and", {}, {greater}), "both");
    asReal(less.then("LogicalNot", "not"), "not less");
    asReal(greater.then("ReduceLogicalAnd", "reduce", {{"keep_dims", "true"}}, {net.integers({0})}), "all");
    const Value whole = x.then("Convert", "whole", {{"destination_type", "i32"}});
    whole.then("Subtract", "difference", {}, {indices(net, {2, 1, 1}, {3, -1})}).output();
    asReal(whole.then("Equal", "equal", {}, {indices(net, {1, 3, 1}, {0, 1, -1})}), "matches");
}

inline void reductions(IrBuilder& net) {
    const Value x = net.input("x", {1, 6, 5, 4});
    x.then("ReduceMin", "min", {{"keep_dims", "true"}}, {net.integers({1, 3})}).output();
    x.then("ReduceMax", "max", {{"keep_dims", "false"}}, {net.integers({-1, 1})}).output();
    x.then("ReduceSum", "sum", {{"keep_dims", "true"}}, {net.integers({1, 3})}).output();
    x.then("ReduceMean", "mean", {{"keep_dims", "false"}}, {net.integers({1, 3})}).output();
    const auto topK = [&](const char* name, const char* axis, const char* mode, const char* sort) {
        return x.then("TopK", name, {{"axis", axis}, {"mode", mode}, {"sort", sort}, {"index_element_type", "i32"}},
                      {net.integer(3)});
    };
    topK("largest", "1", "max", "value").output().sibling(1).output();
    topK("values", "2", "min", "index").output();
    topK("places", "3", "min", "value").sibling(1).output();
}

inline void normalizations(IrBuilder& net) {
    const Value x = net.input("x", {1, 6, 5, 7});
    x.softmax("channels").output();
    x.softmax("rows", 3).output();
    const Attributes lrn{{"alpha", "0.25"}, {"beta", "0.75"}, {"bias", "2"}, {"size", "3"}};
    x.then("LRN", "across", lrn, {net.integers({1})}).output();
    x.then("LRN", "within", lrn, {net.integers({2, 3})}).output();
    x.then("GRN", "grn", {{"bias", "0.5"}}).output();
    x.then("MVN", "planes", {{"eps_mode", "outside_sqrt"}, {"normalize_variance", "true"}, {"eps", "0.001"}},
           {net.integers({2, 3})}, 6)
        .output();
    x.then("MVN", "whole", {{"eps_mode", "inside_sqrt"}, {"normalize_variance", "false"}, {"eps", "0.001"}},
           {net.integers({1, 2, 3})}, 6)
        .output();
    x.then("MVN", "lines", {{"eps_mode", "outside_sqrt"}, {"normalize_variance", "true"}, {"eps", "0.001"}},
           {net.integers({3})}, 6)
        .output();
    x.then("NormalizeL2", "unit", {{"eps", "0.001"}, {"eps_mode", "add"}}, {net.integers({1})})
        .scale("scaled")
        .output();
}

inline void shaping(IrBuilder& net) {
    const Value x = net.input("x", {1, 6, 4, 10});
    const Value parts = x.then("Split", "parts", {{"num_splits", "3"}}, {net.integer(1)});
    parts.relu("first").concat("joined", {parts.sibling(2)}, 2).output();
    x.transpose("turned", {0, 3, 1, 2}).reshape("flat", {1, 240}).output();
    x.then("Tile", "tiled", {}, {net.integers({1, 2, 1, 3})}).output();
    const Attributes masks{{"begin_mask", "1,0,0,0"},
                           {"end_mask", "1,0,1,0"},
                           {"new_axis_mask", "0,0,0,0"},
                           {"shrink_axis_mask", "0,0,0,0"},
                           {"ellipsis_mask", "0,0,0,0"}};
    for (const auto& [name, step] : std::map<std::string, int>{{"cropped", 1}, {"strided", 2}})
        x.then("StridedSlice", name, masks,
               {net.integers({0, 1, 1, 2}), net.integers({0, 5, 0, -1}), net.integers({1, 1, 1, step})})
            .output();
    for (const char* mode : {"edge", "reflect", "symmetric"})
        x.then("Pad", mode, {{"pad_mode", mode}}, {net.integers({0, 0, 1, 2}), net.integers({0, 1, 2, 0})}).output();
    x.then("Pad", "constant", {{"pad_mode", "constant"}},
           {net.integers({0, 2, 1, 0}), net.integers({0, 0, 0, 3}), floats(net, {}, {1.5F})})
        .output();
}

inline void resizing(IrBuilder& net) {
    const Value x = net.input("x", {1, 3, 4, 6});
    const auto resize = [&](const char* name, const char* mode, const char* coordinates, const char* rounding) {
        x.then("Interpolate", name,
               {{"mode", mode},
                {"coordinate_transformation_mode", coordinates},
                {"nearest_mode", rounding},
                {"shape_calculation_mode", "sizes"},
                {"pads_begin", "0,0,0,0"},
                {"pads_end", "0,0,0,0"},
                {"antialias", "false"}},
               {net.integers({8, 15}), floats(net, {2}, {2, 2.5F}), net.integers({2, 3})}, 4)
            .output();
    };
    resize("floor", "nearest", "asymmetric", "floor");
    resize("centred", "nearest", "half_pixel", "round_prefer_ceil");
    resize("corners", "linear_onnx", "align_corners", "floor");
    resize("asymmetric", "linear", "asymmetric", "floor");
    x.then("Interpolate", "old nearest",
           {{"mode", "nearest"}, {"axes", "2,3"}, {"align_corners", "0"}, {"pads_begin", "0"}, {"pads_end", "0"}},
           {net.integers({8, 12})})
        .output();
    x.then("Interpolate", "old linear",
           {{"mode", "linear"}, {"axes", "2,3"}, {"align_corners", "1"}, {"pads_begin", "0"}, {"pads_end", "0"}},
           {net.integers({7, 9})})
        .output();
}

inline void indexing(IrBuilder& net) {
    const Value x = net.input("x", {3, 4, 5});
    x.then("Gather", "gather", {}, {indices(net, {2}, {3, 1}), net.integer(1)}).output();
    x.then("GatherND", "points", {{"batch_dims", "0"}}, {indices(net, {2, 2}, {2, 1, 0, 3})}, 5).output();
    const Value table = net.input("table", {2, 3});
    table.then("GatherElements", "in rows", {{"axis", "1"}}, {indices(net, {2, 2}, {2, 0, 1, 1})}, 6).output();
    table.then("GatherElements", "in columns", {{"axis", "0"}}, {indices(net, {1, 3}, {1, 0, 1})}, 6).output();
    x.then("ScatterUpdate", "slices", {}, {indices(net, {2}, {2, 0}), net.random({2, 4, 5}), net.integer(0)}, 3)
        .output();
    table
        .then("ScatterElementsUpdate", "elements", {},
              {indices(net, {2, 1}, {2, 0}), net.random({2, 1}), net.integer(1)}, 3)
        .output();
    table.then("Convert", "labels", {{"destination_type", "i32"}})
        .then("OneHot", "hot", {{"axis", "1"}}, {net.integer(4), floats(net, {}, {2}), floats(net, {}, {-1})})
        .output();
    x.then("ReverseSequence", "reversed", {{"batch_axis", "0"}, {"seq_axis", "2"}}, {floats(net, {3}, {5, 2, 3})})
        .output();
}

inline void matrices(IrBuilder& net) {
    const Value a = net.input("a", {2, 6, 5});
    const Value b = net.input("b", {2, 5, 6});
    a.then("MatMul", "plain", {{"transpose_a", "false"}, {"transpose_b", "false"}}, {b}).output();
    a.then("MatMul", "transposed", {{"transpose_a", "true"}, {"transpose_b", "true"}}, {b}).output();
}

inline void weighted(IrBuilder& net) {
    const Value x = net.input("x", {1, 8, 12, 12}).convolution("conv", 16, 3).bias("conv/add").relu("relu");
    x.deconvolution("up", 8, 4, 2).output();
    x.maxPool("pool", 2, 2).reshape("flat", {1, 576}).fullyConnected("fc", 10).output();
}

inline void singleShot(IrBuilder& net) {
    const Value image = net.input("image", {1, 3, 48, 64});
    const Value features = image.maxPool("features", 16, 16).output();
    const auto size = [&](Value of, const std::string& name) {
        return of.then("ShapeOf", name + "/shape")
            .then("StridedSlice", name, {{"begin_mask", "0"}, {"end_mask", "1"}},
                  {net.integers({2}), net.integers({4}), net.integers({1})});
    };
    const auto priors = [&](const std::string& type, Attributes attributes) {
        attributes.set("variance", "0.1,0.1,0.2,0.2");
        attributes.set("offset", "0.5");
        return size(features, type + "/cells")
            .then(type, type + "/boxes", attributes, {size(image, type + "/image")})
            .then("Unsqueeze", "the " + type, {}, {net.integers({0})});
    };
    const Value plain = priors("PriorBox", {{"min_size", "14"},
                                            {"max_size", "27"},
                                            {"aspect_ratio", "2"},
                                            {"flip", "1"},
                                            {"clip", "0"},
                                            {"step", "16"},
                                            {"scale_all_sizes", "1"}});
    const Value clustered =
        priors("PriorBoxClustered", {{"width", "9,30"}, {"height", "21,13"}, {"clip", "1"}, {"step", "16"}}).output();
    net.input("boxes", {1, 288})
        .then("DetectionOutput", "detections",
              {{"num_classes", "3"},
               {"keep_top_k", "10"},
               {"top_k", "20"},
               {"nms_threshold", "0.45"},
               {"normalized", "1"},
               {"confidence_threshold", "0.5"},
               {"code_type", "caffe.PriorBoxParameter.CENTER_SIZE"}},
              {net.input("scores", {1, 216}), plain.concat("priors", {clustered}, 2)})
        .output();
}

inline void yolo(IrBuilder& net) {
    const Value x = net.input("x", {1, 16, 4, 6});
    const Attributes region{
        {"coords", "4"}, {"classes", "3"}, {"axis", "1"}, {"end_axis", "3"}, {"anchors", "1,2,3,4"}};
    for (const auto& [name, softmax] : std::map<std::string, bool>{{"version 2", true}, {"version 3", false}}) {
        Attributes attributes = region;
        attributes.set("do_softmax", softmax);
        attributes.set("num", softmax ? 2 : 6);
        attributes.set("mask", softmax ? "" : "0,1");
        x.then("RegionYolo", name, attributes).output();
    }
    x.then("ReorgYolo", "reorg", {{"stride", "2"}}, {}, 2).output();
}

inline void regions(IrBuilder& net) {
    const Value map = net.input("map", {1, 8, 6, 8});
    const Value rois = floats(net, {2, 5}, {0, 1, 1, 9, 7, 0, 4, 2, 14, 10});
    map.then("ROIPooling", "max", {{"pooled_h", "2"}, {"pooled_w", "3"}, {"spatial_scale", "0.5"}, {"method", "max"}},
             {rois}, 2)
        .output();
    map.then("PSROIPooling", "sensitive",
             {{"output_dim", "2"},
              {"group_size", "2"},
              {"spatial_scale", "0.5"},
              {"mode", "average"},
              {"spatial_bins_x", "1"},
              {"spatial_bins_y", "1"}},
             {rois})
        .output();
    const auto align = [&](Value features, const char* name, const char* mode) {
        features
            .then("ROIAlign", name,
                  {{"pooled_h", "2"},
                   {"pooled_w", "3"},
                   {"sampling_ratio", "2"},
                   {"spatial_scale", "0.5"},
                   {"mode", mode}},
                  {floats(net, {2, 4}, {1, 1, 9, 7, 4, 2, 14, 6}), indices(net, {2}, {0, 0})}, 3)
            .output();
    };
    align(map, "aligned", "max");
    align(net.input("wide", {1, 8, 4, 200}), "repacked", "avg");
    net.input("scores", {1, 4, 6, 8})
        .then("Proposal", "proposals",
              {{"base_size", "16"},
               {"feat_stride", "16"},
               {"min_size", "4"},
               {"pre_nms_topn", "30"},
               {"post_nms_topn", "5"},
               {"nms_thresh", "0.7"},
               {"ratio", "1"},
               {"scale", "1,2"}},
              {map, floats(net, {3}, {96, 128, 1})})
        .output();
}

inline void detectron(IrBuilder& net) {
    const std::string prefix = "ExperimentalDetectron";
    const Value boxes = net.input("offsets", {3, 4})
                            .then("Floor", "whole")
                            .add("boxes", floats(net, {3, 4}, {4, 4, 20, 24, 10, 30, 40, 44, 30, 6, 60, 28}));
    const Value map = net.input("map", {1, 4, 12, 16});
    boxes.then(prefix + "TopKROIs", "best", {{"max_rois", "2"}}, {net.input("ranks", {3})}, 6).output();
    boxes
        .then(prefix + "ROIFeatureExtractor", "features",
              {{"output_size", "2"}, {"sampling_ratio", "2"}, {"pyramid_scales", "4,8"}, {"aligned", "false"}},
              {map, net.input("coarse", {1, 4, 6, 8})}, 6)
        .output()
        .sibling(1)
        .output();
    const Value grid = boxes.concat("anchors", {boxes, boxes, boxes}, 0);
    floats(net, {3}, {48, 64, 1})
        .then(prefix + "GenerateProposalsSingleImage", "proposals",
              {{"min_size", "0"}, {"nms_threshold", "0.7"}, {"pre_nms_count", "10"}, {"post_nms_count", "4"}},
              {grid, net.input("shifts", {12, 2, 2}), net.input("objectness", {3, 2, 2})}, 6)
        .output()
        .sibling(1)
        .output();
    boxes
        .then(prefix + "DetectionOutput", "detections",
              {{"score_threshold", "0.05"},
               {"nms_threshold", "0.5"},
               {"max_delta_log_wh", "4"},
               {"num_classes", "3"},
               {"post_nms_count", "10"},
               {"max_detections_per_image", "4"},
               {"class_agnostic_box_regression", "false"},
               {"deltas_weights", "10,10,5,5"}},
              {net.input("deltas", {3, 12}), net.input("scores", {3, 3}), floats(net, {1, 3}, {48, 64, 1})}, 6)
        .output()
        .sibling(1)
        .output()
        .sibling(2)
        .output();
}

/// Intel's compiler cannot read this operation's attribute `flatten` from an IR 10.
inline void priorGrid(IrBuilder& net) {
    net.input("priors", {3, 4})
        .then("ExperimentalDetectronPriorGridGenerator", "grid",
              {{"flatten", "true"}, {"h", "0"}, {"w", "0"}, {"stride_x", "4"}, {"stride_y", "0"}},
              {net.input("cells", {1, 1, 2, 2}), net.input("image", {1, 3, 12, 16})}, 6)
        .output();
}

inline Value lstmCell(IrBuilder& net, Value x, Value hidden, Value cell) {
    return x.then("LSTMCell", "cell", {{"hidden_size", "4"}},
                  {hidden, cell, net.random({16, 6}), net.random({16, 4}), net.random({16})}, 4);
}

inline void sequences(IrBuilder& net) {
    lstmCell(net, net.input("x", {2, 6}), net.input("h", {2, 4}), net.input("c", {2, 4})).output().sibling(1).output();
    net.input("scores", {7, 1, 4})
        .then("CTCGreedyDecoder", "labels", {{"ctc_merge_repeated", "true"}},
              {floats(net, {7, 1}, std::vector<float>(7, 1))})
        .output();
    net.input("logits", {2, 7, 4})
        .then("CTCGreedyDecoderSeqLen", "decoded",
              {{"merge_repeated", "true"}, {"classes_index_type", "i32"}, {"sequence_length_type", "i32"}},
              {indices(net, {2}, {7, 5})}, 6)
        .output()
        .sibling(1)
        .output();
}

inline LayerId resultOf(IrBuilder& body, Value value) {
    value.output();
    return body.network().layersOfType("Result").back();
}

inline Value addLoop(IrBuilder& net, LoopBody loop, const std::vector<Value>& inputs) {
    Layer layer{.name = "loop", .type = "TensorIterator", .body = std::make_shared<LoopBody>(std::move(loop))};
    for (const Value input : inputs)
        layer.inputs.push_back(input.port());
    return net.add(std::move(layer));
}

/// Backwards over five steps.
inline void recurrent(IrBuilder& net) {
    IrBuilder body;
    const Value step = body.input("step", {1, 1, 6});
    const Value hidden = body.input("hidden", {1, 4});
    const Value state = body.input("state", {1, 4});
    const Value cell = lstmCell(body, step.reshape("a row", {1, 6}), hidden, state);
    const LayerId slice = resultOf(body, cell.reshape("a slice", {1, 1, 4}));
    const std::vector<LoopBody::BackEdge> edges{{resultOf(body, cell), hidden.port().layer},
                                                {resultOf(body, cell.sibling(1)), state.port().layer}};
    addLoop(net,
            {body.network(),
             {{0, step.port().layer, 1, -1, 0, -1}, {1, hidden.port().layer}, {2, state.port().layer}},
             {{0, slice, 1, -1, 0, -1}},
             edges},
            {net.input("x", {1, 5, 6}), net.input("h", {1, 4}), net.input("c", {1, 4})})
        .output();
}

/// A running sum with one state, so that Intel's order of ports cannot vary.
inline void runningSum(IrBuilder& net) {
    IrBuilder body;
    const Value step = body.input("step", {1, 1, 8});
    const Value sum = body.input("sum", {1, 1, 8});
    const Value next = step.add("next", sum);
    const LayerId carried = resultOf(body, next);
    const LayerId slice = resultOf(body, next.then("Tanh", "squashed"));
    addLoop(net,
            {body.network(),
             {{0, step.port().layer, 1}, {1, sum.port().layer}},
             {{0, slice, 1}},
             {{carried, sum.port().layer}}},
            {net.input("x", {1, 5, 8}), net.input("start", {1, 1, 8})})
        .output();
}

/// A loop that also reads a tensor whole in every turn, and gives its last state.
inline void lastState(IrBuilder& net) {
    IrBuilder body;
    const Value step = body.input("step", {1, 1, 8});
    const Value sum = body.input("sum", {1, 1, 8});
    const Value factor = body.input("factor", {1, 1, 8});
    const LayerId carried = resultOf(body, step.multiply("term", factor).add("next", sum));
    addLoop(net,
            {body.network(),
             {{0, step.port().layer, 1}, {1, sum.port().layer}, {2, factor.port().layer}},
             {{0, carried}},
             {{carried, sum.port().layer}}},
            {net.input("x", {1, 5, 8}), net.random({1, 1, 8}), net.input("factors", {1, 1, 8})})
        .output();
}

} // namespace stagescope::test::samples
