#pragma once

#include <optional>

namespace stagescope {

struct Tolerances {
    /// The largest relative L2 error of an output that still matches.
    double error = 0.03;
    /// Two boxes of one class are the same detection if their intersection over union is at least this.
    double boxOverlap = 0.5;
    /// A box that only one side has counts only if its score is at least this.
    double boxScore = 0.3;
    /// The least agreement on a task that still matches. Unset, it is kUsualAgreement, and near-ties count as agreed.
    std::optional<double> minAgreement;
    bool operator==(const Tolerances&) const = default;
};

constexpr double kUsualAgreement = 0.9;

/// Damage below this is taken for ordinary rounding.
inline double noiseLevel(const Tolerances& tolerances) {
    return tolerances.error / 3;
}

/// Scores below this are too far from the threshold to decide anything.
inline double negligibleScore(const Tolerances& tolerances) {
    return tolerances.boxScore / 3;
}

} // namespace stagescope
