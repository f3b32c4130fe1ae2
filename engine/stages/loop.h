#pragma once

#include "stages/stage_type.h"

// The stages from a LoopStart to its LoopEnd run `iterations` times, with KernelCall::iteration counting the turns.
// Input N of a LoopStart belongs to its output N. In a blob, each slice has two buffers: the whole, then the part.
namespace stagescope::stages {

/// In each turn, one slice of a tensor outside the loop is copied from or to a tensor inside it.
struct LoopSlice {
    /// Ports: at the start the whole is an input and the part an output, at the end the other way round.
    int whole = 0;
    int part = 0;
    Dim axis = Dim::N;
    /// Negative bounds count from the end, -1 being the end itself. A negative stride goes backwards.
    int start = 0, stride = 1, end = -1;
};

/// Two ports that hold the same values, and so one buffer after processSpecialStages.
struct PortPair {
    int input = 0;
    int output = 0;
};

struct LoopParams {
    int iterations = 1;
    /// If set, `iterations` is only the most: there is a turn for each index that this dimension of the first whole has
    /// at run time. The blob then lists that whole once more, ahead of the slices.
    std::optional<Dim> counted;
    /// By rising `whole`.
    std::vector<LoopSlice> slices;
    /// Ports of this stage that pass a tensor whole: into the first turn, or out of the last.
    std::vector<PortPair> shared;

    // The rest is for a LoopStart only.
    StageId end = StageId::None;
    /// An input of the LoopEnd, and the output of the LoopStart that has its values in the next turn. While the two
    /// have their own buffers, whoever runs the loop copies them between turns.
    std::vector<PortPair> backEdges;
    /// The stages in the blob from the start to the end, both included.
    int stageCount = 0;

    void describe(Fields& fields);
};

extern const StageType LoopStart, LoopEnd;

/// The length of the longest axis that a LoopStart or LoopEnd slices, and at least 1.
int mostTurns(StageRef stage);

} // namespace stagescope::stages
