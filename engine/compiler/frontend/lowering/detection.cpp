#include "stages/detection.h"

#include "compiler/frontend/lowering/rules.h"
#include "compiler/frontend/lowering/scratch.h"
#include "core/require_counted.h"
#include "core/text.h"

#include <algorithm>

namespace stagescope::lowering {
namespace {

math::PriorGrid gridOf(const Lowering& layer) {
    layer.expectPorts(2, 1);
    const Attributes& attributes = layer.attributes();
    const auto imageSize = [&](std::string_view key, Dim dim) {
        const int given = layer.integer(key, 0);
        return given != 0 ? given : layer.input(1).dim(dim);
    };
    const float step = attributes.real("step", 0);
    return {.cells = {layer.input().dim(Dim::H), layer.input().dim(Dim::W)},
            .image = {imageSize("img_h", Dim::H), imageSize("img_w", Dim::W)},
            .stepHeight = step,
            .stepWidth = step,
            .offset = attributes.real("offset", 0),
            .clip = attributes.flag("clip", false),
            .variances = attributes.reals("variance")};
}

void addPriors(const Lowering& layer, const StageKind& kind, const stages::PriorBoxParams& params,
               std::int64_t perCell) {
    const std::int64_t values = elementCount({params.grid.cells.height, params.grid.cells.width, perCell, 8});
    require(values == layer.output()->desc.elementCount(),
            "its boxes and variances are {0} values, but its output is {1}", values,
            toString(layer.output()->desc.shape()));
    layer.addStage(kind, params);
}

math::DetectionOutput::Code boxCode(const Lowering& layer) {
    using enum math::DetectionOutput::Code;
    const std::string name = lowercase(layer.attributes().text("code_type", "center_size"));
    if (name.ends_with("corner_size"))
        return CornerSize;
    if (name.ends_with("center_size"))
        return CenterSize;
    require(name.ends_with("corner"), "it has the unknown code_type {0}", name);
    return Corner;
}

math::DetectionOutput detectionOptions(const Lowering& layer) {
    const Attributes& attributes = layer.attributes();
    const std::vector<int> keep = layer.integers("keep_top_k");
    return {.classes = layer.integer("num_classes", 0),
            .backgroundLabel = layer.integer("background_label_id", 0),
            .topK = layer.integer("top_k", -1),
            .keepTopK = keep.empty() || keep[0] < 0 ? layer.output().dim(Dim::H) : keep[0],
            .code = boxCode(layer),
            .shareLocation = attributes.flag("share_location", true),
            .varianceEncodedInTarget = attributes.flag("variance_encoded_in_target", false),
            .nmsThreshold = attributes.real("nms_threshold", 0),
            .confidenceThreshold = attributes.real("confidence_threshold", -1),
            .clipBeforeNms = attributes.flag("clip_before_nms", false) || attributes.flag("clip", false),
            .clipAfterNms = attributes.flag("clip_after_nms", false),
            .decreaseLabelId = attributes.flag("decrease_label_id", false),
            .normalized = attributes.flag("normalized", true),
            .inputHeight = layer.integer("input_height", 1),
            .inputWidth = layer.integer("input_width", 1),
            .objectnessScore = attributes.real("objectness_score", -1)};
}

double shaveCount(const Lowering& layer) {
    return layer.edit.graph().info().resources.shaves;
}

} // namespace

void lowerPriorBox(const Lowering& layer) {
    const Attributes& attributes = layer.attributes();
    stages::PriorBoxParams params{gridOf(layer),
                                  {.minSizes = attributes.reals("min_size"),
                                   .maxSizes = attributes.reals("max_size"),
                                   .aspectRatios = attributes.reals("aspect_ratio"),
                                   .fixedSizes = attributes.reals("fixed_size"),
                                   .fixedRatios = attributes.reals("fixed_ratio"),
                                   .densities = attributes.reals("density"),
                                   .flip = attributes.flag("flip", false),
                                   .scaleAllSizes = attributes.flag("scale_all_sizes", true)}};
    if (params.grid.stepWidth == 0)
        params.grid.offset = 0.5F;
    addPriors(layer, stages::StubPriorBox, params, math::priorsPerCell(params.sizes));
}

void lowerPriorBoxClustered(const Lowering& layer) {
    const Attributes& attributes = layer.attributes();
    stages::PriorBoxParams params{gridOf(layer), {}, attributes.reals("width"), attributes.reals("height")};
    math::PriorGrid& grid = params.grid;
    if (const float step = attributes.real("step_h", 0); step != 0)
        grid.stepHeight = step;
    if (const float step = attributes.real("step_w", 0); step != 0)
        grid.stepWidth = step;
    if (grid.stepHeight == 0 || grid.stepWidth == 0)
        grid.stepHeight = grid.stepWidth = 0;
    addPriors(layer, stages::StubPriorBoxClustered, params, std::ssize(params.widths));
}

void lowerDetectionOutput(const Lowering& layer) {
    layer.expectPorts(layer.inputs.size() == 5 ? 5 : 3, 1);
    const math::DetectionOutput options = detectionOptions(layer);
    const int priors = layer.input(2).dim(Dim::W) / (options.normalized ? 4 : 5);
    const int images = layer.input(1).dim(Dim::N);
    require(priors * options.classes == layer.input(1).dim(Dim::C),
            "it has {0} confidences for {1} priors and {2} classes", layer.input(1).dim(Dim::C), priors,
            options.classes);
    require(priors * (options.shareLocation ? 1 : options.classes) * 4 == layer.input(0).dim(Dim::C),
            "it has {0} box coordinates for {1} priors", layer.input(0).dim(Dim::C), priors);
    require(!options.decreaseLabelId || options.backgroundLabel == 0,
            "the stick cannot decrease labels unless the background is label 0");
    requireCounted(layer.output().dim(Dim::W) == 7 && layer.output().dim(Dim::H) >= options.keepTopK,
                   "its output has no room for {0} detection of 7 values",
                   "its output has no room for {0} detections of 7 values", options.keepTopK);

    const StageRef stage =
        layer.addStage(stages::DetectionOutput, stages::DetectionOutputParams{options, priors, images});
    const auto classes = static_cast<double>(options.classes);
    const double boxes = classes * priors * images;
    // Decoded boxes, two lists of indices, counts, one image's confidences, areas, prior counts, and a row for each
    // SHAVE.
    addScratch(layer, stage,
               {8 * boxes, 4 * boxes, 4 * boxes, 4 * classes * images, 2 * classes * priors, 2 * boxes, 4.0 * images,
                10 * shaveCount(layer) * (priors + 8)});
}

void lowerProposal(const Lowering& layer) {
    layer.expectPorts(3, layer.outputs.size() == 2 ? 2 : 1);
    const Attributes& attributes = layer.attributes();
    const math::Proposal options{.baseSize = layer.integer("base_size", 16),
                                 .featureStride = layer.integer("feat_stride", 16),
                                 .minSize = layer.integer("min_size", 16),
                                 .preNmsTopN = layer.integer("pre_nms_topn", 6000),
                                 .postNmsTopN = layer.integer("post_nms_topn", 300),
                                 .nmsThreshold = attributes.real("nms_thresh", 0.7F),
                                 .ratios = attributes.reals("ratio"),
                                 .scales = attributes.reals("scale"),
                                 .clipBeforeNms = attributes.flag("clip_before_nms", true),
                                 .clipAfterNms = attributes.flag("clip_after_nms", false),
                                 .normalize = attributes.flag("normalize", false),
                                 .boxSizeScale = attributes.real("box_size_scale", 1),
                                 .boxCoordinateScale = attributes.real("box_coordinate_scale", 1),
                                 .tensorFlow = equalsIgnoringCase(attributes.text("framework", ""), "tensorflow")};
    const StageRef stage =
        layer.edit.addStage(stages::Proposal, layer.name(), layer.inputs, {layer.output(), layer.outputOrFake(1)},
                            stages::ProposalParams{options, attributes.real("pre_nms_thresh", 0.1F)});

    const auto anchors = static_cast<double>(options.ratios.size() * options.scales.size());
    const double row = anchors * layer.input().dim(Dim::W);
    const double height = layer.input().dim(Dim::H);
    const double sorted = 8 * (1 + std::min(row * height, static_cast<double>(options.preNmsTopN)));
    // Five FP32 values for each box, with 16 spare rows, and each SHAVE's room to sort pairs of index and score.
    addScratch(layer, stage, {20 * row * (height + 16), shaveCount(layer) * (sorted + std::max(sorted, 4 * anchors))},
               0);
}

void lowerRegionYolo(const Lowering& layer) {
    layer.expectPorts(1, 1);
    layer.addStage(stages::RegionYolo,
                   stages::RegionYoloParams{layer.integer("classes", 20), layer.integer("coords", 4),
                                            layer.integer("num", 5), static_cast<int>(layer.integers("mask").size()),
                                            layer.attributes().flag("do_softmax", true)});
}

void lowerReorgYolo(const Lowering& layer) {
    layer.expectPorts(1, 1);
    const std::vector<int> strides = layer.integers("stride");
    layer.addStage(stages::ReorgYolo, stages::ReorgYoloParams{strides.empty() ? 2 : strides[0]});
}

} // namespace stagescope::lowering
