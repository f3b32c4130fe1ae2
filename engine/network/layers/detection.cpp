#include "network/math/detection.h"
#include "network/layers/definition.h"
#include "network/math/prior_box.h"

namespace stagescope::layers {
namespace {

/// An opset layer is given a height and a width; a legacy one is given a tensor of that size.
math::Extent extentOf(const Call& call, int input) {
    if (call.layer.isLegacy())
        return {call.size(input, -2), call.size(input, -1)};
    math::expectCount(call.input(input), 2, input == 0 ? "output_size" : "image_size");
    const Shape size = call.integers(input);
    return {size[0], size[1]};
}

math::PriorGrid gridOf(const Call& call) {
    const Attributes& attributes = call.attributes;
    const auto step = [&](const char* key) {
        return attributes.real(key, 0) != 0 ? attributes.real(key) : attributes.real("step", 0);
    };
    math::Extent image = extentOf(call, 1);
    if (call.layer.isLegacy() && attributes.integer("img_h", 0) > 0 && attributes.integer("img_w", 0) > 0)
        image = {attributes.integer("img_h"), attributes.integer("img_w")};
    return {extentOf(call, 0),
            image,
            step("step_h"),
            step("step_w"),
            attributes.real("offset", 0),
            attributes.flag("clip", false),
            attributes.reals("variance")};
}

math::PriorSizes sizesOf(const Call& call) {
    const Attributes& attributes = call.attributes;
    return {attributes.reals("min_size"),
            attributes.reals("max_size"),
            attributes.reals("aspect_ratio"),
            attributes.reals("fixed_size"),
            attributes.reals("fixed_ratio"),
            attributes.reals("density"),
            attributes.flag("flip", false),
            attributes.flag("scale_all_sizes", true),
            attributes.flag("min_max_aspect_ratios_order", true)};
}

Outputs priorRows(const Call& call, std::int64_t perCell) {
    const math::Extent cells = extentOf(call, 0);
    const Shape rows{2, elementCount({cells.height, cells.width, perCell, 4})};
    return call.layer.isLegacy() ? Outputs(math::withRank(rows, 3)) : Outputs(Precision::FP32, rows);
}

Outputs priorBoxShape(const Call& call) {
    return priorRows(call, math::priorsPerCell(sizesOf(call)));
}

Values priorBox(const Call& call) {
    return math::priorBox(gridOf(call), sizesOf(call));
}

Outputs clusteredShape(const Call& call) {
    return priorRows(call, std::ssize(call.attributes.reals("width")));
}

Values clustered(const Call& call) {
    math::PriorGrid grid = gridOf(call);
    grid.clip = call.attributes.flag("clip", !call.layer.isLegacy());
    return math::priorBoxClustered(grid, call.attributes.reals("width"), call.attributes.reals("height"));
}

std::int64_t priorCount(const Call& call) {
    return call.size(2, -1) / (call.attributes.flag("normalized", call.layer.isLegacy()) ? 4 : 5);
}

math::DetectionOutput detectionOptions(const Call& call) {
    const Attributes& attributes = call.attributes;
    const std::int64_t scoresPerImage = elementCount(math::subShape(call.shape(1), 1));
    const Shape keep = attributes.integers("keep_top_k");
    return {
        .classes = attributes.integer("num_classes", scoresPerImage / std::max<std::int64_t>(priorCount(call), 1)),
        .backgroundLabel = attributes.integer("background_label_id", 0),
        .topK = attributes.integer("top_k", -1),
        .keepTopK = keep.empty() ? -1 : keep[0],
        .code = static_cast<math::DetectionOutput::Code>(
            call.choice("code_type", {"caffe.PriorBoxParameter.CORNER", "caffe.PriorBoxParameter.CENTER_SIZE",
                                      "caffe.PriorBoxParameter.CORNER_SIZE"})),
        .shareLocation = attributes.flag("share_location", true),
        .varianceEncodedInTarget = attributes.flag("variance_encoded_in_target", false),
        .nmsThreshold = attributes.real("nms_threshold"),
        .confidenceThreshold = attributes.real("confidence_threshold", 0),
        .clipBeforeNms = attributes.flag("clip_before_nms", attributes.flag("clip", false)),
        .clipAfterNms = attributes.flag("clip_after_nms", false),
        .decreaseLabelId = attributes.flag("decrease_label_id", false),
        .normalized = attributes.flag("normalized", call.layer.isLegacy()),
        .inputHeight = attributes.integer("input_height", 1),
        .inputWidth = attributes.integer("input_width", 1),
        .objectnessScore = attributes.real("objectness_score", 0),
    };
}

Outputs detectionShape(const Call& call) {
    const math::DetectionOutput options = detectionOptions(call);
    const std::int64_t perImage =
        options.keepTopK > 0 ? options.keepTopK
                             : elementCount({options.classes, options.topK > 0 ? options.topK : priorCount(call)});
    return Shape{1, 1, elementCount({call.size(0, 0), perImage}), 7};
}

Values detectionOutput(const Call& call) {
    return math::detectionOutput(call.inputsFrom(0), call.outputShape()[2], detectionOptions(call));
}

Outputs proposalShape(const Call& call) {
    const std::int64_t rows = elementCount({call.size(0, 0), call.attributes.integer("post_nms_topn")});
    Outputs outputs(Shape{rows, 5});
    if (call.layer.outputs.size() > 1 || (call.layer.outputs.empty() && call.layer.opset >= 4))
        outputs.ports.emplace_back(call.precision(), Shape{rows});
    return outputs;
}

Values proposal(const Call& call) {
    const Attributes& attributes = call.attributes;
    return math::proposal(
        call.input(0), call.input(1), call.input(2),
        {attributes.integer("base_size"), attributes.integer("feat_stride", 1), attributes.integer("min_size", 1),
         attributes.integer("pre_nms_topn"), attributes.integer("post_nms_topn"), attributes.real("nms_thresh", 0),
         attributes.reals("ratio"), attributes.reals("scale"), attributes.flag("clip_before_nms", true),
         attributes.flag("clip_after_nms", false), attributes.flag("normalize", false),
         attributes.real("box_size_scale", 1), attributes.real("box_coordinate_scale", 1),
         attributes.text("framework", "") == "tensorflow"});
}

math::RegionYolo yoloOptions(const Call& call) {
    const Attributes& attributes = call.attributes;
    const bool softmax = attributes.flag("do_softmax", true);
    return {attributes.integer("coords"), attributes.integer("classes"),
            softmax ? attributes.integer("num") : std::ssize(attributes.reals("mask")), softmax};
}

Outputs regionShape(const Call& call) {
    const Shape& shape = call.shape();
    if (!yoloOptions(call).softmax)
        return shape;
    return math::flattenedShape(shape, call.attributes.integer("axis", 1), call.attributes.integer("end_axis", -1));
}

Values regionYolo(const Call& call) {
    return math::regionYolo(call.input(), yoloOptions(call));
}

std::int64_t reorgStride(const Call& call) {
    const Shape strides = call.attributes.integers("stride");
    require(!strides.empty(), "attribute {0} is missing", "stride");
    return strides[0];
}

Outputs reorgShape(const Call& call) {
    return math::reorgShape(call.shape(), reorgStride(call));
}

Values reorgYolo(const Call& call) {
    return math::reorgYolo(call.input(), reorgStride(call));
}

} // namespace

Family detectionLayers() {
    using enum Dialect;
    return {
        {"DetectionOutput",
         Both,
         detectionShape,
         detectionOutput,
         {},
         "num_classes background_label_id top_k keep_top_k code_type share_location variance_encoded_in_target "
         "nms_threshold confidence_threshold clip clip_before_nms clip_after_nms decrease_label_id normalized "
         "input_height input_width objectness_score eta pad_mode pad_value resize_mode interp_mode height width "
         "height_scale width_scale prob visualize visualize_threshold save_file output_directory output_name_prefix "
         "output_format label_map_file name_size_file num_test_image"},
        {"PriorBox",
         Both,
         priorBoxShape,
         priorBox,
         {},
         "step step_h step_w img_h img_w img_size offset clip flip variance min_size max_size aspect_ratio fixed_size "
         "fixed_ratio density scale_all_sizes min_max_aspect_ratios_order"},
        {"PriorBoxClustered",
         Both,
         clusteredShape,
         clustered,
         {},
         "step step_h step_w img_h img_w img_size offset clip flip variance width height"},
        {"Proposal",
         Both,
         proposalShape,
         proposal,
         {},
         "base_size feat_stride min_size pre_nms_topn post_nms_topn nms_thresh ratio scale clip_before_nms "
         "clip_after_nms normalize box_size_scale box_coordinate_scale framework for_deformable infer_probs"},
        {"RegionYolo", Both, regionShape, regionYolo, onlyDataVaries,
         "coords classes num mask anchors do_softmax axis end_axis"},
        {"ReorgYolo", Both, reorgShape, reorgYolo, onlyDataVaries, "stride"},
    };
}

} // namespace stagescope::layers
