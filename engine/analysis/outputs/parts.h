#pragma once

#include "analysis/lineage.h"
#include "analysis/outputs/output_part.h"
#include "analysis/tolerances.h"

namespace stagescope {

/// Splits one output into parts that differ in origin or meaning, so that a large part cannot hide a small one.
class PartFinder {
public:
    PartFinder(DataRef output, const Lineage& lineage);

    /// Both tensors hold the whole batch, and `trusted` has the output's shape. There is at least one part.
    std::vector<OutputPart> measure(const Tensor& values, const Tensor& trusted, const Tolerances& tolerances) const;

private:
    struct Origin {
        std::string name;
        bool holdsScores = false;
    };

    Tensor originsIn(DataRef data, const Lineage& lineage, std::map<DataRef, Tensor>& known);
    OutputPart judged(const Origin& origin, bool areScores, const Tensor& values, const Tensor& trusted,
                      double outputSize, const Tolerances& tolerances) const;

    bool isInteger_, followsIndices_, followsRanking_;
    std::vector<Origin> origins_;
    /// For each element of one item, its place in origins_. Empty if there is only one.
    std::vector<float> originOf_;
};

} // namespace stagescope
