#include "compiler/optimize/side_by_side.h"

#include "compiler/hw/constants.h"
#include "core/half.h"

#include <algorithm>

namespace stagescope::passes {

const std::array<DataRef, 3>& SideBySide::constantsOf(StageRef stub, int bands) {
    const auto [place, isNew] = known_.try_emplace({stub.input(1).id(), bands});
    if (isNew)
        for (int port = 1; port <= 3; ++port)
            place->second[port - 1] = spread(stub.input(port), bands, port == 1);
    return place->second;
}

DataRef SideBySide::spread(DataRef constant, int bands, bool isWeights) {
    if (constant.is(DataUsage::Fake))
        return constant;
    const DataDesc& desc = constant->desc;
    const std::int64_t outputs = isWeights ? desc.dim(Dim::N) : desc.elementCount();
    const std::int64_t inputs = isWeights ? desc.dim(Dim::C) : 1;
    const std::int64_t area = desc.elementCount() / (outputs * inputs);
    const Shape shape =
        isWeights ? Shape{outputs * bands, inputs * bands, desc.dim(Dim::H), desc.dim(Dim::W)} : Shape{outputs * bands};
    const auto values = [=, content = constant->content, inside = order_ == Order::BandsInside] {
        const auto placeOf = [&](std::int64_t channel, std::int64_t channels, int band) {
            return inside ? channel * bands + band : band * channels + channel;
        };
        const std::span<const Half> from = content.values().values<Half>();
        Tensor result(Precision::FP16, shape);
        for (int band = 0; band < bands; ++band)
            for (std::int64_t output = 0; output < outputs; ++output)
                for (std::int64_t input = 0; input < inputs; ++input) {
                    const std::int64_t row = placeOf(output, outputs, band);
                    const std::int64_t place = isWeights ? row * inputs * bands + placeOf(input, inputs, band) : row;
                    std::ranges::copy(from.subspan((output * inputs + input) * area, area),
                                      result.values<Half>().begin() + place * area);
                }
        return result;
    };
    const DataRef result =
        edit_.duplicate(constant, "@bands", DataDesc::fromShape(Precision::FP16, shape), Content::deferred(values));
    if (isWeights)
        edit_.marks(result).set(hw::kUsedInputs,
                                std::vector<std::int64_t>{inputs, order_ == Order::BandsInside ? bands : 1});
    return result;
}

} // namespace stagescope::passes
