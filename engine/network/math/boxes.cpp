#include "network/math/boxes.h"

#include <algorithm>
#include <cmath>

namespace stagescope::math {
namespace {

float overlap(const Box& a, const Box& b, float pixel) {
    const Box common{std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right),
                     std::min(a.bottom, b.bottom)};
    if (common.width() < 0 || common.height() < 0)
        return 0;
    const auto area = [pixel](const Box& box) { return box.width(pixel) * box.height(pixel); };
    return area(common) / (area(a) + area(b) - area(common));
}

} // namespace

void Box::store(float* values) const {
    std::ranges::copy(std::initializer_list<float>{left, top, right, bottom}, values);
}

Box Box::clipped(float x, float y) const {
    const auto within = [](float value, float limit) { return std::max(0.0F, std::min(value, limit)); };
    return {within(left, x), within(top, y), within(right, x), within(bottom, y)};
}

Box Box::regressed(const Box& deltas, float pixel) const {
    const float x = left + width(pixel) / 2 + deltas.left * width(pixel);
    const float y = top + height(pixel) / 2 + deltas.top * height(pixel);
    const float halfWidth = std::exp(deltas.right) * width(pixel) / 2;
    const float halfHeight = std::exp(deltas.bottom) * height(pixel) / 2;
    return {x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight};
}

void keepBest(Candidates& candidates, std::int64_t count) {
    std::ranges::stable_sort(candidates, std::greater(), [](const Candidate& candidate) {
        return std::isnan(candidate.score) ? -HUGE_VALF : candidate.score;
    });
    if (count >= 0 && count < std::ssize(candidates))
        candidates.resize(count);
}

Candidates suppress(const Candidates& sorted, float threshold, float pixel, std::int64_t count) {
    Candidates kept;
    for (const Candidate& candidate : sorted) {
        if (std::ssize(kept) == count)
            break;
        if (std::ranges::none_of(kept, [&](const Candidate& better) {
                return better.label == candidate.label && overlap(better.box, candidate.box, pixel) > threshold;
            }))
            kept.push_back(candidate);
    }
    return kept;
}

} // namespace stagescope::math
