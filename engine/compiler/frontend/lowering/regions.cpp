// The layers of two-step detectors, which work on a list of boxes.

#include "compiler/frontend/lowering/rules.h"
#include "compiler/frontend/lowering/scratch.h"
#include "core/text.h"
#include "stages/detectron.h"
#include "stages/roi.h"

namespace stagescope::lowering {
namespace {

void expectBoxes(DataRef data) {
    require(data.rank() == 2 && data.dim(Dim::C) == 4, "{0} is {1}, but must be a list of boxes with four corners each",
            data->name, toString(data->desc.shape()));
}

} // namespace

void lowerRoiPooling(const Lowering& layer) {
    layer.expectPorts(2, 1);
    layer.addStage(stages::ROIPooling, stages::RoiPoolingParams{
                                           {layer.integer("pooled_h", 7), layer.integer("pooled_w", 7),
                                            layer.attributes().real("spatial_scale", 0.0625F),
                                            equalsIgnoringCase(layer.attributes().text("method", "max"), "bilinear")}});
}

void lowerPsRoiPooling(const Lowering& layer) {
    layer.expectPorts(2, 1);
    layer.addStage(stages::PSROIPooling,
                   stages::PsRoiPoolingParams{{layer.integer("output_dim", 21), layer.integer("group_size", 7),
                                               layer.attributes().real("spatial_scale", 0.0625F)}});
}

void lowerRoiAlign(const Lowering& layer) {
    using Step = stages::RoiAlignParams::Step;
    static constexpr std::array<std::string_view, 2> kModes{"avg", "max"};
    constexpr int kWorthRepacking = 200;
    layer.expectPorts(3, 1);
    const math::RoiAlign options{layer.integer("pooled_h"), layer.integer("pooled_w"), layer.integer("sampling_ratio"),
                                 layer.attributes().real("spatial_scale"), layer.indexOfChoice("mode", kModes) == 1};
    std::vector<DataRef> inputs = layer.inputs;
    const bool repack = !options.maximum && inputs[0].dim(Dim::W) >= kWorthRepacking;
    if (repack) {
        inputs[0] = layer.edit.duplicate(layer.input(), "@ROIAlignRepacked");
        layer.edit.addStage(stages::ROIAlign, layer.name() + "Repacking", {layer.input()}, {inputs[0]},
                            stages::RoiAlignParams{options, Step::Repack});
    }
    layer.edit.addStage(stages::ROIAlign, layer.name(), inputs, {layer.output()},
                        stages::RoiAlignParams{options, repack ? Step::AlignRepacked : Step::Align});
}

void lowerRoiFeatureExtractor(const Lowering& layer) {
    using stages::RoiFeatureExtractorParams;
    const math::DetectronFeatures options{layer.integer("output_size"), layer.integer("sampling_ratio"),
                                          layer.attributes().integers("pyramid_scales")};
    require(options.pyramidScales.size() <= RoiFeatureExtractorParams::kMaxLevels,
            "the stick takes a pyramid of at most {0} levels", RoiFeatureExtractorParams::kMaxLevels);
    expectBoxes(layer.input());
    std::vector outputs{layer.output()};
    if (layer.outputs.size() > 1 && layer.outputs[1])
        outputs.push_back(layer.outputs[1]);
    const StageRef stage = layer.edit.addStage(stages::ROIFeatureExtractor, layer.name(), layer.inputs, outputs,
                                               RoiFeatureExtractorParams{options});

    const DataRef finest = layer.input(1);
    const double boxes = layer.input().dim(Dim::N);
    const double channels = finest.dim(Dim::C);
    const auto side = static_cast<double>(options.outputSize);
    // Three lists of indices, the sorted boxes and their features, where each level starts, and a repacked map.
    addScratch(layer, stage,
               {4 * boxes, 4 * boxes, 4 * boxes, 8 * boxes, 2 * side * side * channels * boxes,
                4.0 * stage.inputCount(), 2 * channels * finest.dim(Dim::H) * finest.dim(Dim::W)});
}

void lowerDetectronOutput(const Lowering& layer) {
    layer.expectPorts(4, 3);
    expectBoxes(layer.input());
    const Attributes& attributes = layer.attributes();
    const math::DetectronOutput options{.scoreThreshold = attributes.real("score_threshold", 0),
                                        .nmsThreshold = attributes.real("nms_threshold", 0),
                                        .maxDeltaLogSize = attributes.real("max_delta_log_wh", 0),
                                        .classes = layer.integer("num_classes", 0),
                                        .maxPerClass = layer.integer("post_nms_count", 0),
                                        .maxPerImage = layer.integer("max_detections_per_image", 0),
                                        .deltaWeights = attributes.reals("deltas_weights")};
    layer.addStage(stages::ExpDetectionOutput,
                   stages::ExpDetectionOutputParams{options, attributes.flag("class_agnostic_box_regression", false)});
}

void lowerDetectronProposals(const Lowering& layer) {
    layer.expectPorts(4, 2);
    expectBoxes(layer.input(1));
    const math::DetectronProposals options{layer.attributes().real("min_size", 0),
                                           layer.attributes().real("nms_threshold", 0.7F),
                                           layer.integer("pre_nms_count", 1000), layer.integer("post_nms_count", 1000)};
    const StageRef stage = layer.addStage(stages::ExpGenerateProposals, stages::ExpGenerateProposalsParams{options});
    // Two lists of candidates at 16 bytes each, a flag for each one that is sorted, and the indices of those kept.
    const double candidates = 16.0 * layer.input(3)->desc.elementCount();
    addScratch(layer, stage,
               {candidates, candidates, static_cast<double>(options.preNmsCount),
                4 * static_cast<double>(options.postNmsCount)});
}

void lowerDetectronPriorGrid(const Lowering& layer) {
    layer.expectPorts(3, 1);
    expectBoxes(layer.input());
    expectBoxes(layer.output());
    const Attributes& attributes = layer.attributes();
    layer.addStage(stages::ExpPriorGridGenerator,
                   stages::ExpPriorGridParams{attributes.flag("flatten", true),
                                              {layer.integer("h", 0), layer.integer("w", 0)},
                                              attributes.real("stride_x", 0),
                                              attributes.real("stride_y", 0)});
}

void lowerDetectronTopRois(const Lowering& layer) {
    layer.expectPorts(2, 1);
    expectBoxes(layer.input());
    layer.addStage(stages::ExpTopKROIs, stages::ExpTopKRoisParams{layer.integer("max_rois", 0)});
}

} // namespace stagescope::lowering
