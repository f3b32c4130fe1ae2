#pragma once

#include "support/ir_builder.h"

// Small detectors with the tails that their frameworks export. Their input is "images", 64 wide and 32 high.
namespace stagescope::test {

struct YoloRecipe {
    enum class Tail { V8, V8Masks, V8Keypoints, V6, V5, Yolox, UndecodedYolox } tail = Tail::V8;
    std::int64_t classes = 3;
    /// Where a box is measured from in its cell. Anything else is a tail that no camera decodes.
    float cellCentre = 0.5F;
};

/// Its output is "decoded". The anchors of a V5 are 10, 11, 12... in the order in which a config lists them.
void buildYolo(IrBuilder& net, const YoloRecipe& recipe = {});
/// Of a DetectionOutput that keeps four boxes, from a score of 0.1.
Attributes detectionRules(int classes);
/// With three classes, the background included.
void buildSsd(IrBuilder& net);

} // namespace stagescope::test
