#pragma once

#include "analysis/lineage.h"
#include "analysis/outputs/fields.h"
#include "analysis/tolerances.h"

namespace stagescope {

/// Splits one output into parts that differ in origin or meaning, so that a large part cannot hide a small one.
class PartFinder {
public:
    PartFinder(DataRef output, const Lineage& lineage);

    bool hasOneOrigin() const { return origins_.size() == 1; }
    /// Both tensors hold the whole batch, and `trusted` has the output's shape. `whole` is how they compare. There is
    /// at least one part.
    std::vector<OutputPart> measure(const Tensor& values, const Tensor& trusted, const Metrics& whole,
                                    const Tolerances& tolerances) const;

    /// The same for an output of four axes and one origin, which comes in bands of rows.
    class Bands {
    public:
        explicit Bands(const PartFinder& finder) : finder_(finder) {}

        void add(const Tensor& values, const Tensor& trusted);
        /// None if it may have several parts.
        std::optional<OutputPart> result(const Tolerances& tolerances) const;

    private:
        const PartFinder& finder_;
        MetricsSum sum_;
        FieldSurvey channels_{1};
        /// None once a trusted value is not whole, unless the output holds integers.
        std::optional<std::int64_t> unequal_ = 0;
    };

private:
    struct Origin {
        std::string name;
        bool holdsScores = false;
    };

    Tensor originsIn(DataRef data, const Lineage& lineage, std::map<DataRef, Tensor>& known);
    /// None unless they may be whole numbers.
    std::optional<std::int64_t> unequalAmong(const Tensor& values, const Tensor& trusted) const;
    OutputPart judged(const Origin& origin, bool areScores, const Metrics& metrics, std::optional<std::int64_t> unequal,
                      double outputSize, const Tolerances& tolerances) const;

    bool isInteger_, followsIndices_, followsRanking_;
    std::vector<Origin> origins_;
    /// For each element of one item, its place in origins_. Empty if there is only one.
    std::vector<float> originOf_;
};

/// Whether it is scores that are too small to count, and so match although they are past the tolerance.
inline bool decidesNothing(const OutputPart& part, const Tolerances& tolerances) {
    return part.negligible && part.metrics.error > tolerances.error;
}

} // namespace stagescope
