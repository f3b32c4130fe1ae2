#pragma once

#include "graph/rewriter.h"

// What runs of Reshape and Permute stages do to the order of elements, which is that of the IR's axes.
namespace stagescope::optimize {

/// An index that steps through a tensor, so many elements at a time: an axis, a part of one, or neighbouring ones.
struct Run {
    std::int64_t size = 1, stride = 1;
    bool operator==(const Run&) const = default;
};

Run runOf(DataRef data, Dim dim);

/// One transposition, with a reshape on either side where the shapes differ.
struct Route {
    Shape from;
    std::vector<int> order;

    bool transposes() const { return !order.empty(); }
    Shape to() const;
    int stageCount(const Shape& source, const Shape& result) const;
};

/// Where each element of a result comes from.
class Movement {
public:
    /// Leaves so many elements in their order.
    explicit Movement(std::int64_t count) : Movement(std::vector<Run>{{count, 1}}) {}
    /// Of stages for which isMove() holds, the last first. Empty if no one transposition does what they do.
    static std::optional<Movement> of(std::span<const StageRef> moves);

    std::optional<Movement> then(StageRef move) const;
    std::optional<Movement> thenTransposed(const Shape& shape, const std::vector<int>& order) const;
    Movement inverse() const;

    bool keepsOrder() const { return runs_.size() <= 1; }
    /// The same index in the source.
    std::optional<Run> sourceOf(Run inResult) const;
    /// With as few reshapes as may be, since they want rows without gaps. If only one can go, it is the first if
    /// `sparesSource`.
    std::optional<Route> route(const Shape& source, const Shape& result, bool sparesSource) const;

    bool operator==(const Movement&) const = default;

private:
    explicit Movement(const std::vector<Run>& runs);

    std::optional<std::vector<std::vector<Run>>> cutInto(const Shape& shape) const;
    std::optional<Route> routeStraightInto(const Shape& result, const Shape& likelySource) const;

    /// The result's indices, outermost first, with their strides in the source. None could be joined to the next.
    std::vector<Run> runs_;
};

/// A Reshape, a Permute, or a Convert that changes nothing.
bool isMove(StageRef stage);
/// The moves that lead to the data, the last first.
std::vector<StageRef> movesBefore(DataRef data);
/// Those of them that nothing else needs.
std::vector<StageRef> ownMovesBefore(DataRef data);
int permutesAmong(std::span<const StageRef> moves);
/// Adds the route's stages. `result` must have no producer.
void addRoute(Rewriter& edit, const std::string& name, DataRef source, DataRef result, const Route& route);

} // namespace stagescope::optimize
