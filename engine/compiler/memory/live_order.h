#pragma once

#include "compiler/memory/block_list.h"
#include "graph/graph.h"

namespace stagescope {

/// The execution order of a graph that is being edited, kept in a time that depends on what an edit moves.
///
/// That order is depth first: a stage is followed by its links to its successors, oldest first, and each stage runs at
/// the last of the links that lead to it. So the order is a list in which each stage is a pair of brackets around its
/// links, straight behind one link. An edit adds and drops links, and brackets move to wherever their last link is.
/// A host and the stage injected into it are one unit, which has the host's id.
class LiveOrder {
public:
    using Place = BlockList::Place;

    explicit LiveOrder(const Graph& graph);

    /// Every link that was added or dropped since the last call must have an end among `changed`, or a new one.
    void update(std::vector<StageId> changed);
    /// Gives the stage's block a new revision, if the stage is still there.
    void touch(StageRef stage);

    Place placeOf(StageRef stage) const { return list_.placeOf(units_[unitOf(stage)].open); }
    /// Where the two would run if one were injected into the other: of the stages that depend on neither, those with an
    /// earlier place would run first. If neither waits for anything, it is before all.
    Place placeOfPair(StageRef host, StageRef guest) const;
    const BlockList& blocks() const { return list_; }
    /// Without those that are injected.
    std::vector<StageId> stagesIn(int block) const;

private:
    static constexpr int kNone = -1;
    /// The unit that has a link to each stage that waits for nothing.
    static constexpr int kRoot = 0;

    /// An item of the list: a link, or with one end missing a bracket. One that opens has no `from`.
    struct Item {
        int from = kNone;
        int to = kNone;
    };

    struct Unit {
        int open = kNone;
        int close = kNone;
        /// The link that its brackets follow. Without one it waits to be settled.
        int anchor = kNone;
        std::vector<int> in;
        /// In the order of the list.
        std::vector<int> out;
        bool postponed = false;
        StageId guest = StageId::None;
    };

    static int unitOf(StageRef stage) {
        return static_cast<int>(stage->host != StageId::None ? stage->host : stage.id()) + 1;
    }
    StageRef stageOf(int unit) const { return graph_.stage(static_cast<StageId>(unit - 1)); }
    /// Distinct, and by rising id.
    std::vector<int> neighbours(int unit, std::vector<StageRef> (StageRef::*side)() const) const;
    std::pair<bool, int> turnOf(Item link) const { return {link.from != kRoot && units_[link.to].postponed, link.to}; }
    /// The first link of its unit that does not run before such a one, or the end of them.
    std::vector<int>::const_iterator firstFrom(Item link) const;
    int addItem(int from, int to);
    void addUnit(int unit);
    std::vector<int> firstList() const;

    void removeUnit(int unit);
    void relink(int unit);
    void link(int from, int to);
    void unlink(int link);
    void challenge(int link);
    bool settle(int unit);
    void swapRanges(int first, int middle, int last);

    const Graph& graph_;
    std::vector<Item> items_;
    /// By stage id plus one.
    std::vector<Unit> units_;
    BlockList list_;
    /// Units that may not be behind their last link.
    std::vector<int> unsettled_;
};

} // namespace stagescope
