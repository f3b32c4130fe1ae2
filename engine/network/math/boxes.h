#pragma once

#include <cstdint>
#include <vector>

// What the detection layers share. `pixel` is 1 where a box includes its far edge, as in Caffe, and otherwise 0.
namespace stagescope::math {

struct Box {
    float left = 0, top = 0, right = 0, bottom = 0;

    /// From four values that lie `stride` apart.
    static Box at(const float* values, std::int64_t stride = 1) {
        return {values[0], values[stride], values[2 * stride], values[3 * stride]};
    }
    void store(float* values) const;

    float width(float pixel = 0) const { return right - left + pixel; }
    float height(float pixel = 0) const { return bottom - top + pixel; }
    Box scaled(float x, float y) const { return {left * x, top * y, right * x, bottom * y}; }
    Box shifted(float x, float y) const { return {left + x, top + y, right + x, bottom + y}; }
    /// Kept within 0..x and 0..y.
    Box clipped(float x, float y) const;
    /// The usual regression: `deltas` moves the centre by shares of the size, then gives the logarithms of its growth.
    Box regressed(const Box& deltas, float pixel = 0) const;
};

struct Candidate {
    Box box;
    float score = 0;
    std::int64_t label = 0;
    /// Where it came from, for those who need to know.
    std::int64_t index = 0;
};

using Candidates = std::vector<Candidate>;

/// Sorts by falling score, ties staying in order, and keeps `count`, or all if that is negative.
void keepBest(Candidates& candidates, std::int64_t count);
/// Non-maximum suppression among sorted candidates of the same label. Stops at `count`, unless that is negative.
Candidates suppress(const Candidates& sorted, float threshold, float pixel = 0, std::int64_t count = -1);

} // namespace stagescope::math
