#include "network/ir/attribute_names.h"

#include "core/text.h"
#include "network/layers/definition.h"

#include <algorithm>
#include <set>

namespace stagescope::ir {
namespace {

constexpr std::pair<std::string_view, std::string_view> kSpellings[] = {{"exclude_pad", "exclude-pad"},
                                                                        {"local_size", "local-size"},
                                                                        {"rounding-type", "rounding_type"},
                                                                        {"pool_method", "pool-method"}};

/// Hints for Intel's tools and devices, which any layer may have.
constexpr std::string_view kHints =
    "originalLayersNames PrimitivesPriority alt_width cacheable quantization_level vpu_scale";

bool lists(std::string_view names, const std::string& name) {
    return std::ranges::count(splitList(names, ' '), name) > 0;
}

std::optional<std::string> unreadAttributeOf(const Layer& layer) {
    const layers::Definition* definition = layers::findDefinition(layer);
    if (definition == nullptr || layer.inputs.empty() || layer.outputs.empty())
        return std::nullopt;
    for (const auto& [key, value] : layer.attributes.all())
        if (!value.empty() && !lists(definition->attributes, key) && !lists(kHints, key))
            return key;
    return std::nullopt;
}

} // namespace

void settleSpellings(Attributes& attributes) {
    for (const auto& [other, settled] : kSpellings)
        if (attributes.has(other)) {
            attributes.set(settled, attributes.text(settled, attributes.text(other)));
            attributes.erase(other);
        }
}

void reportUnreadAttributes(Network& network) {
    std::set<std::pair<std::string, std::string>> remarked;
    for (const LayerId id : network.layers()) {
        const Layer& layer = network.layer(id);
        const std::optional<std::string> key = unreadAttributeOf(layer);
        if (key && !layer.isLegacy())
            network.edit(id).refusal =
                msg("Stagescope does not know its attribute {0}, which may change its result", *key);
        else if (key && remarked.emplace(layer.type, *key).second)
            network.remarks.push_back(msg("the attribute {0} of layer {1} ({2}) is not known, and is left out", *key,
                                          layer.name, layer.type));
    }
}

} // namespace stagescope::ir
