#pragma once

#include "stages/stage_type.h"

// Stages that pick, place or repeat elements by their indices.
namespace stagescope::stages {

struct GatherParams {
    Dim axis = Dim::C;
    void describe(Fields& fields);
};

struct GatherNdParams {
    int batchAxes = 0;
    void describe(Fields& fields);
};

struct GatherElementsParams {
    /// As the IR counts it.
    int axis = 0;
    /// A third input first picks rows. Only blobs from elsewhere have this.
    bool withRowIndices = false;
    void describe(Fields& fields);
};

struct OneHotParams {
    /// Where the new dimension goes, counted from the innermost.
    int position = 0;
    int depth = 0;
    float on = 1, off = 0;
    void describe(Fields& fields);
};

struct ReverseSequenceParams {
    Dim sequenceAxis = Dim::C;
    Dim batchAxis = Dim::N;
    void describe(Fields& fields);
};

/// The inputs are the data, begin, end and strides, which may be fake. A mask has a bit for each of their entries.
struct StridedSliceParams {
    /// Unlike in IR 10, a bound counts only if its bit is set.
    int beginMask = 0, endMask = 0;
    int newAxisMask = 0, shrinkAxisMask = 0, ellipsisMask = 0;
    void describe(Fields& fields);
};

struct TileParams {
    Dim axis = Dim::C;
    int tiles = 1;
    void describe(Fields& fields);
};

/// The scatters' inputs are the data, the indices, the updates and the axis.
extern const StageType Gather, GatherND, GatherElements, ScatterUpdate, ScatterElementsUpdate, OneHot, ReverseSequence,
    StridedSlice, Tile;
/// GatherElements along the last axis, which has the same number in the blob but runs on all SHAVEs instead of none.
extern const StageType GatherElementsInRows;

} // namespace stagescope::stages
