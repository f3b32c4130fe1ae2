#pragma once

#include "analysis/outputs/output_part.h"

#include <optional>

// The fields of an output: the indices of one axis, where those hold different kinds of thing.
namespace stagescope {

struct FieldKinds {
    std::int64_t inner = 1;
    std::vector<OutputPart::Kind> kinds{OutputPart::Kind::Values};

    OutputPart::Kind at(std::size_t element) const { return kinds[element / inner % kinds.size()]; }
};

/// Gathers what each index of one axis holds, over tensors that all have that axis whole.
class FieldSurvey {
public:
    explicit FieldSurvey(std::int64_t axis) : axis_(axis) {}

    /// In FP32.
    void add(const Tensor& trusted);
    /// Set if the axis has scores or indices beside coordinates.
    std::optional<std::vector<OutputPart::Kind>> mixedKinds(bool followsIndices) const;

private:
    struct Field {
        bool fractions = true, whole = true, small = true;
    };

    std::int64_t axis_;
    std::vector<Field> fields_;
};

/// Fields lie along the last axis or along the channels. The last axis of a picture is its width.
FieldKinds fieldsOf(const Tensor& trusted, bool followsIndices, bool followsRanking);

} // namespace stagescope
