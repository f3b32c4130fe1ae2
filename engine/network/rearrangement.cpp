#include "network/rearrangement.h"

#include "network/layers/definition.h"
#include "network/operations.h"

#include <algorithm>
#include <numeric>

namespace stagescope {

bool Rearrangement::describes(const Layer& layer) {
    constexpr std::string_view kMoving[] = {"BatchToSpace", "DepthToSpace", "Permute",      "ShuffleChannels",
                                            "Slice",        "SpaceToBatch", "SpaceToDepth", "StridedSlice",
                                            "Tile",         "Transpose"};
    const layers::Definition* definition = layers::findDefinition(layer);
    return definition != nullptr && layer.outputs.size() == 1 &&
           (definition->run == layers::sameValues || std::ranges::count(kMoving, definition->type) > 0);
}

std::optional<Rearrangement> Rearrangement::of(const Layer& layer, std::vector<Tensor> inputs, const Tensor& output,
                                               bool mayProbe) {
    constexpr std::size_t kSmall = 8192;
    Tensor& input = inputs.at(0);
    if (output.precision() != input.precision() || output.size() == 0)
        return std::nullopt;
    Rearrangement seen;
    seen.precision_ = input.precision();
    seen.from_ = input.shape();
    seen.to_ = output.shape();
    if (output.bytes() == input.bytes() && output.size() == input.size())
        return seen;
    if (!mayProbe || input.precision() != Precision::FP32 || std::max(input.size(), output.size()) > kSmall)
        return std::nullopt;
    input = Tensor::uninitialized(Precision::FP32, seen.from_);
    std::iota(input.values<float>().begin(), input.values<float>().end(), 1.0F);
    for (const std::int64_t number : evaluate(layer, inputs).at(0).integers())
        seen.places_.push_back(static_cast<int>(number) - 1);
    return seen;
}

Tensor Rearrangement::apply(const Tensor& input) const {
    if (places_.empty())
        return input.reshaped(to_);
    Tensor output = Tensor::uninitialized(Precision::FP32, to_);
    std::ranges::transform(places_, output.values<float>().begin(),
                           [values = input.values<float>()](int place) { return place < 0 ? 0 : values[place]; });
    return output;
}

} // namespace stagescope
