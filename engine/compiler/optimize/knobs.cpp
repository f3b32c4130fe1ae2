#include "compiler/optimize/passes.h"

namespace stagescope {

std::span<const Knob* const> allKnobs() {
    using namespace passes;
    // clang-format off
    static const std::vector<const Knob*> knobs{
        &kFoldSum,
        &kGroups,
        &kOnEngineKnob, &kGroupSizeKnob, &kRowFoldsKnob, &kStackedBandsKnob, &kLastOutputsKnob,
        &kModeKnob, &kLastModeKnob, &kInputGroupsKnob, &kOutputGroupsKnob, &kColumnsKnob, &kRowsKnob, &kCopyInputKnob,
        &kPoolColumnsKnob, &kPoolRowsKnob,
        &kBands, &kFinishedParts,
    };
    // clang-format on
    return knobs;
}

} // namespace stagescope
