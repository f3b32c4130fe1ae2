#pragma once

#include "compiler/memory/live_order.h"
#include "compiler/memory/schedule.h"

namespace stagescope {

/// Tells a pass, after each of its edits, whether CMX still suffices, without walking the whole graph each time.
///
/// The order of the stages is kept in blocks. A block is walked again only if an edit has changed it, or if CMX
/// reaches it in a state that it has not met. The pass may add, remove, connect and inject stages and move buffers,
/// and must announce each edit to what was there. The memory of a buffer is that of its root.
///
/// A busy buffer, such as a concatenation of thousands, is used in most blocks. So that an edit of it does not outdate
/// them all, a block is told only whether the buffer is in CMX, and whether it ends there.
class Trials {
public:
    /// Compares as the places in Graph::stages() do, until the next edit.
    using Place = LiveOrder::Place;

    /// A buffer with so many users becomes busy when it is moved.
    explicit Trials(const Graph& graph, std::size_t manyUsers = 64);

    /// Call these before the stage, or the memory, writers or readers of the data's buffer, are changed.
    void willChange(StageRef stage) { relinked_.push_back(stage.id()); }
    void willChange(DataRef data) { noteUsers(data.root(), relinked_); }
    /// The same, if the stages that will be connected anew have been announced. That costs less.
    void willMove(DataRef data);

    std::optional<Shortage> shortage();
    /// An injected stage has its host's.
    Place placeOf(StageRef stage);
    /// See LiveOrder::placeOfPair().
    Place placeOfPair(StageRef host, StageRef guest);

private:
    using State = std::shared_ptr<const CmxState>;

    struct Passage {
        State entry;
        GivenReads given;
        State exit;
    };

    /// What is known of one revision of a block.
    struct Passages {
        int revision = 0;
        /// The busy buffers that it uses, and how often it reads each.
        GivenReads reads;
        /// The walks that got through it.
        std::vector<Passage> known;

        /// Null if none began so.
        const State* exitFor(const State& entry, const GivenReads& given);
    };

    GivenReads busyReadsIn(int block) const;
    void reviseBlocks();
    void noteUsers(DataRef data, std::vector<StageId>& list);
    void catchUp();

    const Graph& graph_;
    LiveOrder order_;
    int knownStages_;
    std::vector<StageId> relinked_;
    std::vector<StageId> touched_;
    /// A loop takes the room for the outputs of its end at its start.
    std::map<StageId, StageId> loopStarts_;
    std::size_t manyUsers_;
    /// Whether each buffer is free after its last user, which loops and shape edges change. Found when first needed.
    std::optional<bool> isPlain_;
    /// For each busy buffer, the last block that uses it.
    std::map<DataId, int> busy_;
    const State empty_ = std::make_shared<CmxState>();
    /// By the id of the block.
    std::vector<Passages> passages_;
};

} // namespace stagescope
