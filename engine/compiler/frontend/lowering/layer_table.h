#pragma once

#include "compiler/frontend/lowering/lowering.h"

namespace stagescope::lowering {

struct LayerRule {
    std::string_view layerType;
    void (*lower)(const Lowering&);
    /// The stage types that it becomes, for the manual.
    std::string_view stages;
};

std::span<const LayerRule> layerRules();
/// Layer types that Intel's compiler takes and Stagescope does not.
std::span<const std::string_view> layerTypesNotYetSupported();

/// The stick has no stage for a layer type.
class NoStage : public CompileError {
public:
    using CompileError::CompileError;
};

/// Applies the rule for the layer's type, in any case. Throws NoStage, NotYetSupported, or the rule's own error.
void lowerLayer(const Lowering& layer);

} // namespace stagescope::lowering
