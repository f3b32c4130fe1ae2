#pragma once

#include "analysis/outputs/parts.h"

namespace stagescope {

/// One output of one source, as the user receives it, against the trusted one.
struct OutputCheck {
    /// Of all its values; boxes and ranked rows are paired first.
    Metrics whole;
    std::vector<OutputPart> parts;
    bool rowsArePaired = false;
    /// Whether it has no box, or negligible scores, on both sides, so that agreeing on them proves little.
    bool decidesNothing = false;
    /// Whether it has not even as many values as the trusted one.
    bool hasOtherSize = false;

    bool matches() const;
};

/// By the outputs' names.
using OutputChecks = std::map<std::string, OutputCheck>;

class OutputChecker {
public:
    /// All three must outlive it.
    OutputChecker(const Graph& graph, const Lineage& lineage, const Tolerances& tolerances);

    /// Checks the outputs that both sides have. Tensors hold the whole batch.
    OutputChecks check(const NamedTensors& values, const NamedTensors& trusted) const;

private:
    struct Output {
        DataRef port;
        PartFinder parts;
    };

    OutputCheck checkOne(const Output& output, const Tensor& values, const Tensor& trusted) const;
    OutputCheck checkBoxes(DataRef port, const Tensor& values, const Tensor& trusted) const;

    const Lineage& lineage_;
    const Tolerances& tolerances_;
    std::map<std::string, Output> outputs_;
};

} // namespace stagescope
