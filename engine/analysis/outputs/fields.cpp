#include "analysis/outputs/fields.h"

#include "network/math/axes.h"

#include <algorithm>
#include <cmath>

namespace stagescope {
namespace {

using Kind = OutputPart::Kind;

constexpr std::int64_t kMostFields = 2048;
/// Fewer values could all lie in 0..1 by chance.
constexpr std::int64_t kLeastRows = 16;
/// A field that reaches past this holds sizes or places.
constexpr float kLeastCoordinate = 4;

} // namespace

void FieldSurvey::add(const Tensor& trusted) {
    const math::AroundAxis around(trusted.shape(), axis_);
    fields_.resize(around.size);
    const std::span<const float> values = trusted.values<float>();
    for (std::int64_t run = 0; run < around.outer * around.size; ++run) {
        Field& field = fields_[run % around.size];
        const std::span<const float> part = values.subspan(run * around.inner, around.inner);
        const auto holds = [&](auto test) {
            return std::ranges::all_of(part, [&](float value) { return test(value) || !std::isfinite(value); });
        };
        field.fractions = field.fractions && holds([](float value) { return value > 0 && value <= 1; });
        field.whole = field.whole && holds([](float value) { return value == std::floor(value); });
        field.small = field.small && holds([](float value) { return std::abs(value) <= kLeastCoordinate; });
    }
}

std::optional<std::vector<Kind>> FieldSurvey::mixedKinds(bool followsIndices) const {
    std::vector<Kind> kinds;
    bool hasCoordinates = false;
    for (const Field& field : fields_) {
        kinds.push_back(field.whole && followsIndices     ? Kind::WholeNumbers
                        : field.fractions && !field.whole ? Kind::Scores
                                                          : Kind::Values);
        hasCoordinates = hasCoordinates || (kinds.back() == Kind::Values && !field.small);
    }
    const auto count = [&](Kind kind) { return std::ranges::count(kinds, kind); };
    const bool isMixed = (hasCoordinates && count(Kind::Scores) > 0) ||
                         (count(Kind::WholeNumbers) > 0 && count(Kind::WholeNumbers) < std::ssize(kinds));
    return isMixed ? std::optional(kinds) : std::nullopt;
}

FieldKinds fieldsOf(const Tensor& trusted, bool followsIndices, bool followsRanking) {
    const int last = trusted.rank() == 4 ? 1 : trusted.rank() - 1;
    for (const int axis : last == 1 ? std::vector{1} : std::vector{last, 1}) {
        const std::int64_t size = trusted.rank() > 1 ? trusted.shape()[axis] : 0;
        if (size < 2 || size > kMostFields || std::ssize(trusted) / size < (followsRanking ? 4 : kLeastRows))
            continue;
        FieldSurvey survey(axis);
        survey.add(trusted);
        if (const auto kinds = survey.mixedKinds(followsIndices))
            return {math::AroundAxis(trusted.shape(), axis).inner, *kinds};
    }
    return {};
}

} // namespace stagescope
