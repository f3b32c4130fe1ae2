#include "network/ir/shape_rules.h"

#include "core/arithmetic.h"
#include "network/limits.h"

#include <algorithm>

// Shapes tell how much a slice takes, but not from where.
namespace stagescope::ir {
namespace {

using layers::Call;

/// Slices of one tensor that fit side by side are taken to lie so, in the file's order. Others take the end of the
/// axis, as for a picture's size in its shape or the last step of a sequence.
std::int64_t likelyStart(const Call& call, const Network& network, std::size_t axis, std::int64_t count) {
    const Shape& input = call.shape();
    std::int64_t before = 0, total = 0;
    for (const PortId reader : network.readers(call.layer.inputs[0])) {
        const Layer& other = network.layer(reader.layer);
        if (other.type != call.layer.type || other.outputs.empty() || input.size() == 1)
            continue;
        const Shape& shape = other.outputs[0].shape();
        const std::int64_t size = shape.size() == input.size() ? std::min(shape[axis], input[axis]) : 1;
        before += other.id < call.layer.id ? size : 0;
        total += size;
    }
    return total > count && total <= input[axis] ? before : input[axis] - count;
}

struct Bounds {
    Shape begin, end, step;

    void add(std::int64_t first, std::int64_t past, std::int64_t stride = 1) {
        begin.push_back(first);
        end.push_back(past);
        step.push_back(stride);
    }
    Solution solution() const { return {{{1, numbersOf(begin)}, {2, numbersOf(end)}, {3, numbersOf(step)}}, true}; }
};

/// One of a StridedSlice's masks.
class Mask {
public:
    Mask(const Call& call, const char* key, bool inverted = false)
        : bits_(call.attributes.integers(key)), inverted_(inverted) {}
    bool operator[](std::int64_t entry) const { return entry < std::ssize(bits_) && (bits_[entry] != 0) != inverted_; }

private:
    Shape bits_;
    bool inverted_;
};

std::int64_t sizeAt(const Shape& shape, std::int64_t axis) {
    require(axis >= 0 && axis < std::ssize(shape), "its masks do not fit its ports");
    return elementCount({shape[axis]});
}

} // namespace

Solution solveStridedSlice(const Call& call, const Network& network) {
    const Mask fromStart(call, "begin_mask", call.layer.isLegacy()), toEnd(call, "end_mask", call.layer.isLegacy());
    const Mask added(call, "new_axis_mask"), dropped(call, "shrink_axis_mask"), ellipsis(call, "ellipsis_mask");
    const std::int64_t entries = std::min<std::int64_t>(elementCount(call.shape(1)), 2 * kMaxRank);
    std::int64_t unnamedAxes = std::ssize(call.shape());
    for (std::int64_t entry = 0; entry < entries; ++entry)
        unnamedAxes -= added[entry] || ellipsis[entry] ? 0 : 1;

    Bounds bounds;
    for (std::int64_t entry = 0, from = 0, to = 0; entry < entries; ++entry) {
        if (added[entry] || ellipsis[entry]) {
            from += ellipsis[entry] ? unnamedAxes : 0;
            to += ellipsis[entry] ? unnamedAxes : 1;
            bounds.add(0, 0);
            continue;
        }
        const std::int64_t size = sizeAt(call.shape(), from);
        const std::int64_t count = dropped[entry] ? 1 : sizeAt(call.outputShape(), to++);
        const std::int64_t start = fromStart[entry] ? 0
                                   : toEnd[entry]   ? size - count
                                                    : likelyStart(call, network, from, count);
        const bool skips = fromStart[entry] && toEnd[entry] && !dropped[entry] && count > 0;
        bounds.add(start, start + count, skips ? divideUp(size, count) : 1);
        ++from;
    }
    return bounds.solution();
}

Solution solveSlice(const Call& call, const Network& network) {
    const std::int64_t entries = std::min(elementCount(call.shape(1)), std::ssize(call.shape()));
    const math::Axes axes =
        call.has(4) ? changedAxes(call.shape(), call.outputShape(), entries) : math::axisRange(0, entries);
    Bounds bounds;
    for (const std::int64_t axis : axes) {
        const std::int64_t count = sizeAt(call.outputShape(), axis);
        const std::int64_t start = likelyStart(call, network, axis, count);
        bounds.add(start, start + count);
    }
    Solution solution = bounds.solution();
    solution.set(4, axes);
    return solution;
}

} // namespace stagescope::ir
