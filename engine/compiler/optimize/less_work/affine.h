#pragma once

#include "compiler/optimize/less_work/moves.h"

namespace stagescope::optimize {

/// x * factor + term, with one of each for every value of an index. Without weights they may be NaN.
struct Affine {
    Run along;
    std::vector<float> factors, terms;

    bool isUniform() const { return along.size == 1; }
    bool hasTerms() const;
    /// Whether it keeps signs and the order of values. A factor that is not known is taken to.
    bool isRising() const;

    /// With a value for each step of `wanted`, if that tells which applies.
    std::optional<Affine> spreadOver(Run wanted) const;
    /// The same for the source of a movement whose result this applies to.
    std::optional<Affine> before(const Movement& movement) const;
    Affine part(int first, int count, std::int64_t stride) const;
    std::optional<Affine> then(const Affine& next) const;
};

struct AffineStage {
    /// The one input that is no constant.
    DataRef input;
    Affine map;
};

/// For a Power, Scale, Bias or ScaleShift, and a sum or product with a constant that varies along one axis at most.
std::optional<AffineStage> affineOf(StageRef stage);

bool allAre(const std::vector<float>& values, float value);
/// Whether FP16 holds it as a normal number, or it is zero or not known.
bool fitsHalf(float value);
DataRef addList(Rewriter& edit, std::string name, const std::vector<float>& values);

} // namespace stagescope::optimize
