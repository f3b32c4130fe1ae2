#include "conformance/draft.h"

namespace stagescope::conformance {
namespace {

Value features(Draft& draft, Int channels) {
    return draft.add({"Relu", {draft.input({1, channels, draft.dice.between(3, 16), draft.dice.between(3, 16)})}});
}

/// The height and width of a value, as Model Optimizer writes them for a prior box.
Value planeSize(Draft& draft, Value value) {
    return draft.add(
        {"StridedSlice",
         {draft.add({"ShapeOf", {value}}), draft.net.integers({2}), draft.net.integers({4}), draft.net.integers({1})},
         {{"begin_mask", "0"},
          {"end_mask", "1"},
          {"new_axis_mask", "0"},
          {"shrink_axis_mask", "0"},
          {"ellipsis_mask", "0"}}});
}

Value priorBoxes(Draft& draft, Value map, Value image) {
    Dice& dice = draft.dice;
    Operation priors{"PriorBox",
                     {planeSize(draft, map), planeSize(draft, image)},
                     {{"clip", dice.word({"0", "1"})},
                      {"step", dice.word({"0", "4"})},
                      {"offset", "0.5"},
                      {"variance", "0.1,0.1,0.2,0.2"}}};
    if (dice.chance(50)) {
        priors.type = "PriorBoxClustered";
        priors.attributes.set("width", "4.5,9,20");
        priors.attributes.set("height", "6,9.25,13");
    } else {
        priors.attributes.set("min_size", dice.word({"8", "6.5"}));
        priors.attributes.set("max_size", dice.word({"", "20"}));
        priors.attributes.set("aspect_ratio", dice.word({"2", "2,3"}));
        priors.attributes.set("flip", dice.word({"0", "1"}));
    }
    return draft.add({"Unsqueeze", {draft.add(priors), draft.net.integers({0})}});
}

void singleShotDetector(Draft& draft) {
    Dice& dice = draft.dice;
    const Value image = draft.input({1, 3, dice.between(16, 48), dice.between(16, 48)});
    const Value map = image.convolution(draft.name("Convolution"), 16, 3, {{"strides", "4,4"}});
    const Value priors = priorBoxes(draft, map, image);
    const Int perCell = priors.shape()[2] / 4 / map.shape()[2] / map.shape()[3];
    const Int classes = dice.between(2, 5);
    const auto head = [&](Int values) {
        const Value sums = map.convolution(draft.name("Convolution"), perCell * values, 3);
        return draft.reshaped(sums.transpose(draft.name("Transpose"), {0, 2, 3, 1}), {1, elementCount(sums.shape())});
    };
    draft.add({"DetectionOutput",
               {head(4), draft.add({"Sigmoid", {head(classes)}}), priors},
               {{"num_classes", std::to_string(classes)},
                {"background_label_id", "0"},
                {"top_k", dice.word({"-1", "100"})},
                {"keep_top_k", dice.word({"20", "200"})},
                {"code_type", dice.word({"caffe.PriorBoxParameter.CENTER_SIZE", "caffe.PriorBoxParameter.CORNER"})},
                {"share_location", "true"},
                {"nms_threshold", "0.45"},
                {"confidence_threshold", "0.1"},
                {"normalized", "true"},
                {"variance_encoded_in_target", "false"},
                {"clip_before_nms", dice.flag()},
                {"clip_after_nms", dice.flag()},
                {"decrease_label_id", dice.flag()},
                {"input_height", "1"},
                {"input_width", "1"}}});
}

void yoloRegions(Draft& draft) {
    const Int classes = draft.dice.between(1, 20);
    const bool softmax = draft.dice.chance(50);
    draft.grow({"RegionYolo",
                {features(draft, 3 * (classes + 5))},
                {{"coords", "4"},
                 {"classes", std::to_string(classes)},
                 {"num", softmax ? "3" : "6"},
                 {"do_softmax", softmax ? "1" : "0"},
                 {"mask", softmax ? "" : "0,1,2"},
                 {"axis", "1"},
                 {"end_axis", "3"},
                 {"anchors", "10,14,23,27,37,58"}}});
}

void proposals(Draft& draft) {
    Dice& dice = draft.dice;
    const Value scores = features(draft, 12);
    draft.add({"Proposal",
               {scores, draft.input({1, 24, scores.shape()[2], scores.shape()[3]}),
                draft.net.constant(Tensor::fromFloats({3}, {200, 200, 1}))},
               {{"base_size", "16"},
                {"pre_nms_topn", dice.word({"100", "6000"})},
                {"post_nms_topn", dice.word({"10", "50"})},
                {"nms_thresh", "0.7"},
                {"feat_stride", "16"},
                {"min_size", "4"},
                {"ratio", "0.5,1,2"},
                {"scale", "2,4"},
                {"clip_before_nms", dice.flag()},
                {"clip_after_nms", dice.flag()},
                {"normalize", dice.flag()},
                {"framework", dice.word({"", "tensorflow"})}},
               static_cast<int>(dice.number({1, 4}))});
}

/// Rows of an image index and four corners.
Value regions(Draft& draft) {
    return draft.net.constant(Tensor::fromFloats({2, 5}, {0, 0, 0, 0.75F, 1, 0, 0.25F, 0.5F, 1, 1}));
}

void regionPooling(Draft& draft) {
    Dice& dice = draft.dice;
    const std::string side = dice.word({"2", "3"});
    if (dice.chance(50))
        return draft.grow({"ROIPooling",
                           {features(draft, dice.between(1, 32)), regions(draft)},
                           {{"pooled_h", side},
                            {"pooled_w", side},
                            {"spatial_scale", "1"},
                            {"method", dice.word({"max", "bilinear"})}},
                           2});
    draft.grow({"PSROIPooling",
                {features(draft, 36), regions(draft)},
                {{"output_dim", side == "2" ? "9" : "4"},
                 {"group_size", side},
                 {"spatial_scale", "1"},
                 {"mode", "average"},
                 {"spatial_bins_x", "1"},
                 {"spatial_bins_y", "1"}}});
}

void regionAlignment(Draft& draft) {
    Dice& dice = draft.dice;
    const Int count = dice.number({1, 3, 120});
    draft.grow({"ROIAlign",
                {features(draft, dice.number({3, 16, 200})), draft.input({count, 4}), draft.indices({count}, 1)},
                {{"pooled_h", dice.word({"2", "7"})},
                 {"pooled_w", "3"},
                 {"sampling_ratio", dice.word({"0", "2"})},
                 {"spatial_scale", "2"},
                 {"mode", dice.word({"avg", "max"})}},
                3});
}

Value imageInfo(Draft& draft, const Shape& shape) {
    return draft.net.constant(Tensor::fromFloats(shape, {100, 120, 1}));
}

void detectronOutput(Draft& draft) {
    const Int boxes = draft.dice.between(2, 30);
    draft.add({"ExperimentalDetectronDetectionOutput",
               {draft.input({boxes, 4}), draft.input({boxes, 12}), draft.input({boxes, 3}), imageInfo(draft, {1, 3})},
               {{"score_threshold", "0.05"},
                {"nms_threshold", "0.5"},
                {"max_delta_log_wh", "4.125"},
                {"num_classes", "3"},
                {"post_nms_count", "20"},
                {"max_detections_per_image", draft.dice.word({"5", "10"})},
                {"class_agnostic_box_regression", "false"},
                {"deltas_weights", "10,10,5,5"}},
               6});
}

Value priorGrid(Draft& draft, const Shape& size) {
    return draft.add({"ExperimentalDetectronPriorGridGenerator",
                      {draft.input({3, 4}), draft.input({1, 2, size[0], size[1]}), draft.input({1, 3, 40, 40})},
                      {{"flatten", "true"}, {"h", "0"}, {"w", "0"}, {"stride_x", "4"}, {"stride_y", "4"}},
                      6});
}

void detectronProposals(Draft& draft) {
    const Shape size = draft.dice.numbers(2, 2, 10);
    // Intel's compiler cannot read the prior grid of an IR 10, so most of these networks leave it out.
    const Value anchors = draft.dice.chance(75) ? draft.input({size[0] * size[1] * 3, 4}) : priorGrid(draft, size);
    const Value boxes = draft.add(
        {"ExperimentalDetectronGenerateProposalsSingleImage",
         {imageInfo(draft, {3}), anchors, draft.input({12, size[0], size[1]}), draft.input({3, size[0], size[1]})},
         {{"min_size", "0"}, {"nms_threshold", "0.7"}, {"pre_nms_count", "12"}, {"post_nms_count", "8"}},
         6});
    draft.add({"ExperimentalDetectronTopKROIs", {boxes, boxes.sibling(1)}, {{"max_rois", "4"}}, 6});
}

void detectronFeatures(Draft& draft) {
    const Int channels = draft.dice.between(1, 16);
    draft.grow({"ExperimentalDetectronROIFeatureExtractor",
                {draft.input({draft.dice.between(1, 4), 4}), draft.input({1, channels, 16, 16}),
                 draft.input({1, channels, 8, 8})},
                {{"output_size", draft.dice.word({"3", "7"})},
                 {"sampling_ratio", "2"},
                 {"pyramid_scales", "4,8"},
                 {"aligned", draft.dice.flag()}},
                6});
}

} // namespace

std::vector<Recipe> detectionRecipes() {
    // These bring their own inputs, so they make poor surroundings.
    return {{singleShotDetector, 0}, {yoloRegions, 0},     {proposals, 0},          {regionPooling, 0},
            {regionAlignment, 0},    {detectronOutput, 0}, {detectronProposals, 0}, {detectronFeatures, 0}};
}

} // namespace stagescope::conformance
