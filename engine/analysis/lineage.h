#pragma once

#include "graph/graph.h"

namespace stagescope {

/// What the stages before a tensor tell of its meaning.
class Lineage {
public:
    explicit Lineage(const Graph& graph);

    /// Whether all its values come out of a Sigmoid or a SoftMax, and were since only moved, picked or multiplied.
    bool holdsScores(DataRef data) const { return of(data).scores; }
    /// Whether some do, or are boxes that were chosen by such scores. What led to them cannot be seen in them.
    bool hidesItsCauses(DataRef data) const { return of(data).squashed; }
    /// Whether it is integers, or plain arithmetic on integers and constants.
    bool isCounted(DataRef data) const { return of(data).counted; }
    /// Whether integers have any part in it.
    bool followsIndices(DataRef data) const { return of(data).indexed; }
    /// Whether a TopK has.
    bool followsRanking(DataRef data) const { return of(data).ranked; }

private:
    struct Traits {
        bool scores = false, squashed = false, counted = false, indexed = false, ranked = false;
    };
    const Traits& of(DataRef data) const { return traits_.at(static_cast<std::size_t>(data.id())); }
    Traits traitsAfter(StageRef stage) const;

    std::vector<Traits> traits_;
};

/// Whether the stage gives some or all of its inputs' values unchanged, in places that do not depend on the data.
bool rearranges(StageRef stage);
/// Those that are neither constant nor absent.
std::vector<DataRef> variableInputs(StageRef stage);
/// The data, and all that it is computed from, in execution order. Only what a stage makes is listed.
std::vector<DataRef> ancestorsOf(DataRef data);
/// Of its layer, or its own if it has none, as in a blob.
const std::string& layerOrName(StageRef stage);

} // namespace stagescope
