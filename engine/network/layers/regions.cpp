#include "network/layers/definition.h"
#include "network/math/detectron.h"
#include "network/math/elementwise.h"
#include "network/math/roi.h"

// The layers that work on regions of interest.
namespace stagescope::layers {
namespace {

math::RoiPooling roiPoolingOptions(const Call& call) {
    const Attributes& attributes = call.attributes;
    Shape size = attributes.integers("output_size");
    if (attributes.has("pooled_h") || size.size() != 2)
        size = {attributes.integer("pooled_h"), attributes.integer("pooled_w")};
    return {size[0], size[1], attributes.real("spatial_scale"), call.choice("method", {"max", "bilinear"}) == 1};
}

Outputs roiPoolingShape(const Call& call) {
    const math::RoiPooling options = roiPoolingOptions(call);
    return Shape{elementCount(call.shape(1)) / 5, call.size(0, 1), options.height, options.width};
}

Values roiPooling(const Call& call) {
    return math::roiPooling(call.input(0), call.input(1), roiPoolingOptions(call));
}

math::PsRoiPooling psRoiOptions(const Call& call) {
    const Attributes& attributes = call.attributes;
    return {attributes.integer("output_dim"),        attributes.integer("group_size", 1),
            attributes.real("spatial_scale"),        call.choice("mode", {"average", "bilinear"}) == 1,
            attributes.integer("spatial_bins_x", 1), attributes.integer("spatial_bins_y", 1)};
}

Outputs psRoiShape(const Call& call) {
    const math::PsRoiPooling options = psRoiOptions(call);
    return Shape{elementCount(call.shape(1)) / 5, options.outputChannels, options.groupSize, options.groupSize};
}

Values psRoiPooling(const Call& call) {
    return math::psRoiPooling(call.input(0), call.input(1), psRoiOptions(call));
}

Outputs roiAlignShape(const Call& call) {
    return Shape{call.size(1, 0), call.size(0, 1), call.attributes.integer("pooled_h"),
                 call.attributes.integer("pooled_w")};
}

Values roiAlign(const Call& call) {
    enum { Asymmetric, HalfPixelForNearest, HalfPixel };
    const int mode = call.choice("aligned_mode", {"asymmetric", "half_pixel_for_nn", "half_pixel"});
    return math::roiAlign(call.input(0), math::power(call.input(1), 1, mode == HalfPixel ? 0.5F : 0), call.input(2),
                          {call.outputShape()[2], call.outputShape()[3], call.attributes.integer("sampling_ratio"),
                           call.attributes.real("spatial_scale"), call.choice("mode", {"avg", "max"}) == 1,
                           mode != Asymmetric, mode == Asymmetric ? 1.0F : 0.0F});
}

Outputs detectronOutputShape(const Call& call) {
    const std::int64_t rows = call.attributes.integer("max_detections_per_image");
    return std::vector<Port>{{call.precision(), {rows, 4}}, {Precision::I32, {rows}}, {call.precision(), {rows}}};
}

Values detectronOutput(const Call& call) {
    const Attributes& attributes = call.attributes;
    return math::detectronOutput(call.input(0), call.input(1), call.input(2),
                                 {attributes.real("score_threshold"), attributes.real("nms_threshold"),
                                  attributes.real("max_delta_log_wh"), attributes.integer("num_classes"),
                                  attributes.integer("post_nms_count"), call.outputShape()[0],
                                  attributes.reals("deltas_weights")});
}

Outputs proposalsShape(const Call& call) {
    const std::int64_t rows = call.attributes.integer("post_nms_count");
    return std::vector<Port>{{call.precision(), {rows, 4}}, {call.precision(), {rows}}};
}

Values proposals(const Call& call) {
    const Attributes& attributes = call.attributes;
    return math::detectronProposals(call.input(0), call.input(1), call.input(2), call.input(3),
                                    {attributes.real("min_size"), attributes.real("nms_threshold"),
                                     attributes.integer("pre_nms_count"), call.outputShape()[0]});
}

Outputs priorGridShape(const Call& call) {
    const Shape shape{call.size(1, 2), call.size(1, 3), call.size(0, 0), 4};
    return call.attributes.flag("flatten", true) ? math::flattenedShape(shape, 0, 2) : shape;
}

Values priorGrid(const Call& call) {
    const Attributes& attributes = call.attributes;
    const auto cells = [&](const char* key, int axis) {
        return attributes.integer(key, 0) > 0 ? attributes.integer(key) : call.size(1, axis);
    };
    return math::detectronPriorGrid(call.input(), {cells("h", 2), cells("w", 3)}, {call.size(2, 2), call.size(2, 3)},
                                    attributes.real("stride_y", 0), attributes.real("stride_x", 0),
                                    elementCount(call.outputShape()) / 4);
}

Outputs topRoisShape(const Call& call) {
    return Shape{call.attributes.integer("max_rois"), 4};
}

Values topRois(const Call& call) {
    return math::detectronTopRois(call.input(0), call.input(1), call.outputShape()[0]);
}

Outputs featuresShape(const Call& call) {
    const std::int64_t size = call.attributes.integer("output_size");
    Outputs outputs(Shape{call.size(0, 0), call.size(1, 1), size, size});
    if (call.layer.outputs.size() != 1)
        outputs.ports.emplace_back(call.precision(), call.shape());
    return outputs;
}

Values features(const Call& call) {
    const Attributes& attributes = call.attributes;
    const math::DetectronFeatures options{attributes.integer("output_size"), attributes.integer("sampling_ratio"),
                                          attributes.integers("pyramid_scales"), attributes.flag("aligned", false)};
    return std::vector{math::detectronFeatures(call.input(), call.inputsFrom(1), options), call.input()};
}

} // namespace

Family regionLayers() {
    using enum Dialect;
    return {
        {"ExperimentalDetectronDetectionOutput",
         Both,
         detectronOutputShape,
         detectronOutput,
         {},
         "score_threshold nms_threshold max_delta_log_wh num_classes post_nms_count max_detections_per_image "
         "class_agnostic_box_regression deltas_weights"},
        {"ExperimentalDetectronGenerateProposalsSingleImage",
         Both,
         proposalsShape,
         proposals,
         {},
         "min_size nms_threshold pre_nms_count post_nms_count"},
        {"ExperimentalDetectronPriorGridGenerator",
         Both,
         priorGridShape,
         priorGrid,
         {},
         "flatten h w stride_x stride_y"},
        {"ExperimentalDetectronROIFeatureExtractor",
         Both,
         featuresShape,
         features,
         {},
         "output_size sampling_ratio pyramid_scales aligned distribute_rois_between_levels preserve_rois_order "
         "image_id"},
        {"ExperimentalDetectronTopKROIs", Both, topRoisShape, topRois, {}, "max_rois"},
        costly({"PSROIPooling",
                Both,
                psRoiShape,
                psRoiPooling,
                {},
                "output_dim group_size spatial_scale mode spatial_bins_x spatial_bins_y no_trans trans_std part_size "
                "pooled_height pooled_width"}),
        costly({"ROIAlign",
                Both,
                roiAlignShape,
                roiAlign,
                {},
                "pooled_h pooled_w sampling_ratio spatial_scale mode aligned_mode"}),
        costly({"ROIPooling",
                Both,
                roiPoolingShape,
                roiPooling,
                {},
                "output_size pooled_h pooled_w spatial_scale method"}),
    };
}

} // namespace stagescope::layers
