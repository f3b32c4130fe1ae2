#pragma once

#include "stages/kernel.h"

#include <optional>

namespace stagescope::stages {

/// A call cut into smaller ones that give the same output, so that its kernel needs little memory for copies.
class Slabs {
public:
    /// One slab, which is the whole call.
    Slabs() = default;
    /// Slabs of about so many elements, if the stage's type and the places of its ports allow it. Of inputs that no
    /// stage writes only the descriptions count.
    Slabs(const KernelCall& call, std::int64_t elements);

    int count() const { return count_; }
    KernelCall part(KernelCall whole, int slab) const;

    /// A dimension of the output, and the one of each input that goes with it. Other inputs are needed whole.
    struct Cut {
        Dim output = Dim::W;
        std::vector<std::optional<Dim>> inputs;
    };

private:
    Cut cut_;
    int count_ = 1, step_ = 0;
};

} // namespace stagescope::stages
