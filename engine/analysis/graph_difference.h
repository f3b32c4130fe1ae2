#pragma once

#include "graph/graph.h"

// Two graphs that share no ids, side by side. "Left" and "right" are the first and the second in messages.
namespace stagescope {

/// In rising order of distance.
enum class Resemblance {
    Same,
    /// The same stages, with constants that differ no more than rounding would make them.
    CloseWeights,
    OtherWeights,
    OtherProgram,
};

/// "same", "close-weights", "other-weights" or "other-program".
std::string_view toString(Resemblance likeness);

struct Difference {
    /// A fixed word for scripts: presence, type, ports, shape, strides, wiring, parameter, shaves, injection, order,
    /// placement or values.
    std::string_view kind;
    /// Such as "it has 7 SHAVEs in the first and 4 in the second".
    Message text;
};

/// One of the ids is None for a stage that only one graph has.
struct StagePair {
    StageId left = StageId::None;
    StageId right = StageId::None;
    /// The weightiest first; empty if the two are alike. Names are not compared.
    std::vector<Difference> differences;
};

/// Ids of one graph, and those that stand for the same thing in the other.
struct IdMap {
    std::map<StageId, StageId> stages;
    std::map<DataId, DataId> data;

    /// None if it has no counterpart.
    StageId operator()(StageId id) const;
    DataId operator()(DataId id) const;
};

struct GraphDifference {
    Resemblance likeness = Resemblance::Same;
    /// In execution order. Beside a blob, the stages that a blob leaves out are not listed.
    std::vector<StagePair> stages;
    IdMap toRight;
    IdMap toLeft;
    /// Differences that belong to no stage: the batch, the names of ports, and once allocated the resources.
    std::vector<Message> general;
    /// The largest relative L2 distance between two constants that stand for each other.
    double weightError = 0;

    /// The first stage that differs in more than its constants' values, or else the first that differs. May be null.
    const StagePair* first() const;
};

/// Compares what both sources know: a blob has no names, and Intel's dumps have only some parameters and values.
/// It computes the values of all constants, so keep it off the UI thread.
GraphDifference differenceOf(const Graph& left, const Graph& right);

/// "Stage conv1 (MyriadXHwOp): ...", with its weightiest difference. The pair must have one.
Message describe(const StagePair& pair, const Graph& left, const Graph& right);

} // namespace stagescope
