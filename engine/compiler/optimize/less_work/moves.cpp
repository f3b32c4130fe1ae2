#include "compiler/optimize/less_work/moves.h"

#include "compiler/optimize/pruning.h"
#include "compiler/passes/reshaping.h"
#include "network/math/axes.h"
#include "stages/movement.h"
#include "stages/structural.h"

#include <algorithm>

namespace stagescope::optimize {
namespace {

using namespace stages;

/// Intel's compiler permutes tensors of up to this rank of its own accord.
constexpr std::size_t kMostAxes = 5;

int axisOf(DataRef data, Dim dim) {
    const std::vector<Dim> axes = data->desc.axes();
    return static_cast<int>(std::ranges::find(axes, dim) - axes.begin());
}

Shape withoutOnes(Shape shape) {
    std::erase(shape, 1);
    return shape;
}

Route reversed(const Route& route) {
    Route result{route.to(), route.order};
    for (int axis = 0; axis < std::ssize(route.order); ++axis)
        result.order[route.order[axis]] = axis;
    return result;
}

} // namespace

Run runOf(DataRef data, Dim dim) {
    return {data.dim(dim), elementCount(math::subShape(data->desc.shape(), axisOf(data, dim) + 1))};
}

Shape Route::to() const {
    Shape shape;
    for (const int axis : order)
        shape.push_back(from[axis]);
    return shape;
}

int Route::stageCount(const Shape& source, const Shape& result) const {
    return transposes() ? 1 + static_cast<int>(from != source) + static_cast<int>(to() != result)
                        : static_cast<int>(source != result);
}

Movement::Movement(const std::vector<Run>& runs) {
    for (const Run run : runs)
        if (run.size > 1 && !runs_.empty() && runs_.back().stride == run.size * run.stride)
            runs_.back() = {runs_.back().size * run.size, run.stride};
        else if (run.size > 1)
            runs_.push_back(run);
}

std::optional<Movement> Movement::of(std::span<const StageRef> moves) {
    std::optional movement(Movement(moves.front().output()->desc.elementCount()));
    for (auto move = moves.rbegin(); movement && move != moves.rend(); ++move)
        movement = movement->then(*move);
    return movement;
}

std::optional<std::vector<std::vector<Run>>> Movement::cutInto(const Shape& shape) const {
    std::vector<Run> rest(runs_.rbegin(), runs_.rend());
    std::vector<std::vector<Run>> axes;
    for (std::int64_t lacking : shape)
        for (axes.emplace_back(); lacking > 1; lacking /= axes.back().back().size) {
            Run& next = rest.back();
            const std::int64_t taken = std::min(lacking, next.size);
            if (std::max(lacking, next.size) % taken != 0)
                return std::nullopt;
            next.size /= taken;
            axes.back().push_back({taken, next.size * next.stride});
            if (next.size == 1)
                rest.pop_back();
        }
    return axes;
}

std::optional<Movement> Movement::thenTransposed(const Shape& shape, const std::vector<int>& order) const {
    const auto axes = cutInto(shape);
    if (!axes)
        return std::nullopt;
    std::vector<Run> runs;
    for (const int axis : order)
        runs.insert(runs.end(), (*axes)[axis].begin(), (*axes)[axis].end());
    return Movement(runs);
}

std::optional<Movement> Movement::then(StageRef move) const {
    if (!move.is(Permute))
        return *this;
    std::vector<int> order;
    for (const Dim dim : move.output()->desc.axes())
        order.push_back(axisOf(move.input(), static_cast<Dim>(move.params<PermuteParams>().sources[dim])));
    return thenTransposed(move.input()->desc.shape(), order);
}

Movement Movement::inverse() const {
    std::map<std::int64_t, Run, std::greater<>> bySource;
    std::int64_t stride = 1;
    for (auto run = runs_.rbegin(); run != runs_.rend(); stride *= run++->size)
        bySource[run->stride] = {run->size, stride};
    std::vector<Run> runs;
    for (const auto& [key, run] : bySource)
        runs.push_back(run);
    return Movement(runs);
}

std::optional<Run> Movement::sourceOf(Run inResult) const {
    if (inResult.size == 1)
        return inResult;
    std::int64_t stride = 1;
    for (auto run = runs_.rbegin(); run != runs_.rend(); stride *= run++->size)
        if (inResult.stride % stride == 0 && stride * run->size % (inResult.stride * inResult.size) == 0)
            return Run{inResult.size, inResult.stride / stride * run->stride};
    return std::nullopt;
}

std::optional<Route> Movement::routeStraightInto(const Shape& result, const Shape& likelySource) const {
    const auto axes = cutInto(result);
    if (!axes || std::ranges::any_of(*axes, [](const std::vector<Run>& runs) { return runs.size() > 1; }))
        return std::nullopt;
    std::vector<int> longAxes, shortAxes;
    for (int axis = 0; axis < std::ssize(result); ++axis)
        (result[axis] > 1 ? longAxes : shortAxes).push_back(axis);
    std::ranges::sort(longAxes, std::greater(), [&](int axis) { return (*axes)[axis][0].stride; });
    Shape sizes;
    for (const int axis : longAxes)
        sizes.push_back(result[axis]);

    // Axes of size 1 may come from anywhere.
    const bool isLikely = likelySource.size() == result.size() && withoutOnes(likelySource) == sizes;
    Route route{{}, std::vector<int>(result.size())};
    auto nextLong = longAxes.begin(), nextShort = shortAxes.begin();
    for (const std::int64_t size : isLikely ? likelySource : result) {
        const int axis = size > 1 ? *nextLong++ : *nextShort++;
        route.order[axis] = static_cast<int>(route.from.size());
        route.from.push_back(result[axis]);
    }
    return route;
}

std::optional<Route> Movement::route(const Shape& source, const Shape& result, bool sparesSource) const {
    if (keepsOrder())
        return Route();
    std::optional<Route> fromSource = inverse().routeStraightInto(source, result);
    if (fromSource)
        fromSource = reversed(*fromSource);
    const std::optional<Route> intoResult = routeStraightInto(result, source);
    if (fromSource || intoResult)
        return !intoResult || (fromSource && sparesSource) ? fromSource : intoResult;
    Shape sizes;
    for (const Run run : runs_)
        sizes.push_back(run.size);
    return sizes.size() <= kMostAxes ? routeStraightInto(sizes, source) : std::nullopt;
}

bool isMove(StageRef stage) {
    if (!stage || (!stage.is(Reshape) && !stage.is(Permute) && !stage.is(Convert)) || !isFixed(stage))
        return false;
    if (stage.is(Convert))
        return stage.input()->desc.type == stage.output()->desc.type;
    return stage.is(Reshape) || !stage.params<PermuteParams>().outputOrder;
}

std::vector<StageRef> movesBefore(DataRef data) {
    std::vector<StageRef> moves;
    for (; isMove(data.producer()); data = moves.back().input())
        moves.push_back(data.producer());
    return moves;
}

int permutesAmong(std::span<const StageRef> moves) {
    return static_cast<int>(std::ranges::count_if(moves, [](StageRef move) { return move.is(Permute); }));
}

std::vector<StageRef> ownMovesBefore(DataRef data) {
    std::vector<StageRef> moves = movesBefore(data);
    moves.erase(std::ranges::find_if_not(moves, [](StageRef move) { return isPrivate(move.output()); }), moves.end());
    return moves;
}

void addRoute(Rewriter& edit, const std::string& name, DataRef source, DataRef result, const Route& route) {
    if (!route.transposes()) {
        addReshape(edit, name, source, result);
        return;
    }
    const auto shapedLike = [&](DataRef data, const Shape& shape, const char* suffix) {
        return data->desc.shape() == shape ? data
                                           : edit.addData(name + suffix, DataDesc::fromShape(data->desc.type, shape));
    };
    const DataRef from = shapedLike(source, route.from, "@before"), to = shapedLike(result, route.to(), "@after");
    if (from != source)
        addReshape(edit, from->name, source, from);
    passes::addTranspose(edit, name, from, to, route.order);
    if (to != result)
        addReshape(edit, to->name, to, result);
}

} // namespace stagescope::optimize
