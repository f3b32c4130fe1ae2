#pragma once

#include "compiler/pass.h"

// The passes of --optimize, and their knobs.
namespace stagescope::passes {

inline bool whenOptimizing(const CompileOptions& options) {
    return options.optimize && !options.asIntel;
}

inline bool whenOptimizingHardware(const CompileOptions& options) {
    return whenOptimizing(options) && options.hardware;
}

extern const Pass checkEnvelope;

// Work that need not be done.
extern const Pass convolveRows, nestConcats, fuseRectifiers, foldMirrors, foldScales, cancelMoves, transposeProducts,
    mergeTwins, poolFirst, averageOnEngine, composeConvolutions, foldSums, mergeGroups, mergeActivations, mergeSiblings,
    activatePartialSums;
extern const Knob kFoldSum, kGroups;

// One layer on the hardware engine.
extern const Pass spreadDilations, splitRowPhases, fillLanes, foldRows, foldWithSeams, stackBands, splitOutputs,
    chooseTiles, choosePoolTiles;
extern const Knob kOnEngineKnob, kGroupSizeKnob, kRowFoldsKnob, kStackedBandsKnob, kLastOutputsKnob;
extern const Knob kModeKnob, kLastModeKnob, kInputGroupsKnob, kOutputGroupsKnob, kColumnsKnob, kRowsKnob,
    kCopyInputKnob;
extern const Knob kPoolColumnsKnob, kPoolRowsKnob;

// Between layers.

/// Intel's keys that keep tensors out of CMX, or copies in place, are left to Intel's passes.
inline bool whenScheduling(const CompileOptions& options) {
    return whenOptimizingHardware(options) && options.packDataInCmx && options.eliminateCopies.value_or(true);
}

extern const Pass rejoinSplits, bandRows, borderPads, finishTiles, activateEarly, forwardTiles, widenInPlace,
    startEarly, scheduleStages;
extern const Knob kBands, kFinishedParts;

} // namespace stagescope::passes
