#include "common/input_findings.h"

#include "analysis/input_range.h"
#include "common/inputs.h"
#include "network/network.h"

#include <algorithm>

namespace stagescope {

std::vector<Finding> inputFindings(const Model& model, const InputOptions& options, const Progress& progress) {
    const bool takesBytes = std::ranges::count(model.inputs, Precision::U8, &ModelInput::precision) > 0;
    if (!model.network || !model.network->hasWeights || (options.sources.empty() && !takesBytes))
        return {};
    return inputRangeFindings(*model.network, makeSamples(model, options).front().load(), progress);
}

void addWarnings(std::vector<Finding>& findings, const std::vector<Finding>& warnings) {
    const auto isError = [](const Finding& finding) { return finding.severity == Severity::Error; };
    findings.insert(std::ranges::find_if_not(findings, isError), warnings.begin(), warnings.end());
}

} // namespace stagescope
