#pragma once

#include "compiler/memory/live_order.h"
#include "compiler/memory/schedule.h"

namespace stagescope {

/// Tells a pass, after each of its edits, whether CMX still suffices, without walking the whole graph each time.
///
/// The order of the stages is kept in blocks. A block is walked again only if an edit has changed it, or if CMX
/// reaches it in a state that it has not met. The pass may add, remove, connect and inject stages and move buffers,
/// and must announce each edit to what was there.
class Trials {
public:
    /// Compares as the places in Graph::stages() do, until the next edit.
    using Place = LiveOrder::Place;

    explicit Trials(const Graph& graph);

    /// Call these before the stage, or the memory, writers or readers of the data's buffer, are changed.
    void willChange(StageRef stage) { relinked_.push_back(stage.id()); }
    void willChange(DataRef data) { noteUsers(data.root(), relinked_); }
    /// The same, if the stages that will be connected anew have been announced. That costs less.
    void willMove(DataRef data) { noteUsers(data.root(), touched_); }

    std::optional<Shortage> shortage();
    /// An injected stage has its host's.
    Place placeOf(StageRef stage);

private:
    using State = std::shared_ptr<const CmxState>;

    /// The walks that got through one revision of a block.
    struct Passages {
        int revision = 0;
        std::vector<std::pair<State, State>> entriesAndExits;

        /// Null if none began in that state.
        const State* exitFor(const State& entry);
    };

    void noteUsers(DataRef data, std::vector<StageId>& list);
    void catchUp();

    const Graph& graph_;
    LiveOrder order_;
    int knownStages_;
    std::vector<StageId> relinked_;
    std::vector<StageId> touched_;
    /// A loop takes the room for the outputs of its end at its start.
    std::map<StageId, StageId> loopStarts_;
    const State empty_ = std::make_shared<CmxState>();
    /// By the id of the block.
    std::vector<Passages> passages_;
};

} // namespace stagescope
