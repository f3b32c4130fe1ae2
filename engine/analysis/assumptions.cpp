#include "analysis/assumptions.h"

#include "network/network.h"

namespace stagescope {
namespace {

constexpr const char* kNoWeights = "no-weights";
constexpr const char* kAssumption = "assumption";

} // namespace

std::vector<Finding> assumptionsOf(const Network& network) {
    const Message remedy =
        network.hasWeights ? msg("To see whether that matters, give compare your framework's results with --expected.")
                           : msg("Put the .bin beside the model, or name it with --weights FILE.");
    std::vector<Finding> findings;
    if (!network.hasWeights)
        findings.push_back({Severity::Warning,
                            kNoWeights,
                            {},
                            msg("the weights are missing, so numbers that come from them show as nan; the stages and "
                                "memory could differ where values decide: in scaled weights, fused "
                                "activations, layers that change nothing, and leaky ReLUs, whose slope is taken to be "
                                "0.1"),
                            remedy});
    for (const Message& remark : network.remarks)
        findings.push_back({Severity::Warning, kAssumption, {}, remark, remedy});
    return findings;
}

bool isAssumption(const Finding& finding) {
    return finding.kind == kNoWeights || finding.kind == kAssumption;
}

} // namespace stagescope
