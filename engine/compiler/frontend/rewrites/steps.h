#pragma once

#include "compiler/frontend/rewrites/editor.h"

// What the front end's steps do, in their order. Each is a few sweeps over one network or loop body.
namespace stagescope::rewrites {

/// Gives the size of the batch that was taken out of the inputs, or 1.
int takeOutBatch(Editor& edit);
void convertPriorBoxes(Editor& edit);
void removeUnreadLayers(Editor& edit);
void foldConstants(Editor& edit);
void foldPreprocessing(Editor& edit);
void simplifySlices(Editor& edit);
void removeIdleLayers(Editor& edit);
void fuseActivations(Editor& edit);
void fuseMovements(Editor& edit);
void decompose(Editor& edit);
void fuseScales(Editor& edit);
void decomposeMovements(Editor& edit);
void narrowIntegers(Editor& edit);
void decomposeArithmetic(Editor& edit);
void convertMatMuls(Editor& edit);
void convertConvolutions(Editor& edit);
void convertSpecialForms(Editor& edit);
void convertRecurrentLayers(Editor& edit);
void convertArithmetic(Editor& edit);
void convertRemainingLayers(Editor& edit);
void makeNamesUnique(Editor& edit);
void dropShapeInputs(Editor& edit);
void convertLoopsToSequences(Editor& edit);
void unrollLoops(Editor& edit);

} // namespace stagescope::rewrites
