#pragma once

#include "support/ir_builder.h"

namespace stagescope::test {

/// A kind of network that can be made in any size.
struct Family {
    const char* name;
    /// What its size counts.
    const char* unit;
    /// The smaller of the two sizes that are compared.
    int size;
    void (*build)(IrBuilder& net, int size);
    /// The SHAVEs and CMX slices to compile for, if not the default.
    std::optional<int> share = {};
};

const std::vector<Family>& families();

/// A classifier of about the size of a mobile one.
void buildClassifier(IrBuilder& net);
/// The blocks of a vision transformer.
void buildTransformer(IrBuilder& net, int tokens, int width, int blocks);
/// Doubles the size of a picture, to 3840 by 2160.
void buildUpscaler(IrBuilder& net);

} // namespace stagescope::test
