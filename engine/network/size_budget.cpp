#include "network/size_budget.h"

#include "core/error.h"

#include <algorithm>

namespace stagescope {
namespace {

/// Quantised weights pass through half a dozen layers; masks and tables are computed from almost nothing.
constexpr std::int64_t kComputedPerStoredValue = 16;
constexpr std::int64_t kFreelyComputedValues = 100'000'000;

std::int64_t checkedCount(const Layer& layer, const Port& port) {
    try {
        return static_cast<std::int64_t>(Tensor(port.precision(), port.shape(), nullptr).size());
    } catch (const InputError& error) {
        throw InputError(msg("layer {0} ({1}): {2}", layer.name, layer.type, error.message()));
    }
}

} // namespace

void SizeBudget::add(const Layer& layer) {
    std::int64_t values = 0;
    for (const Port& port : layer.outputs)
        values += checkedCount(layer, port);
    const auto isConstant = [&](PortId input) { return constant_.contains(input.layer); };
    if (layer.type == "Const")
        storedValues_ += values;
    else if (layer.type == "ShapeOf" || (!layer.inputs.empty() && std::ranges::all_of(layer.inputs, isConstant)))
        computedValues_ += values;
    else
        return;
    constant_.insert(layer.id);
    const std::int64_t limit = kFreelyComputedValues + kComputedPerStoredValue * storedValues_;
    require<InputError>(
        computedValues_ <= limit,
        "layer {0} ({1}) brings the constants that must be computed to {2} values, past the limit of {3}", layer.name,
        layer.type, computedValues_, limit);
}

} // namespace stagescope
