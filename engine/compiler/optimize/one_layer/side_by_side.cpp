#include "compiler/optimize/one_layer/side_by_side.h"

#include "compiler/hw/constants.h"
#include "compiler/passes/editing.h"
#include "core/half.h"
#include "stages/structural.h"

#include <algorithm>

namespace stagescope::passes {
namespace {

using namespace stages;

bool isCutFrom(DataRef data, DataRef whole) {
    return data.dim(Dim::H) != whole.dim(Dim::H, 1) || data.dim(Dim::W) != whole.dim(Dim::W, 1);
}

} // namespace

bool readsPartOfPlanes(StageRef stub) {
    for (DataRef data = stub.input(); data.producer() && isOneOf(data.producer(), {&Split, &Crop});) {
        data = data.producer().input();
        if (isCutFrom(stub.input(), data))
            return true;
    }
    return false;
}

bool writesPartOfPlanes(StageRef stub) {
    return std::ranges::any_of(stub.output().consumers(), [&](StageRef next) {
        return next.is(StubConcat) && isCutFrom(stub.output(), next.output());
    });
}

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
    const auto values = [=, content = constant->content, ofInputs = ofInputs_, ofOutputs = ofOutputs_] {
        const auto placeOf = [&](Order order, std::int64_t channel, std::int64_t channels, int band) {
            return order == Order::BandsInside ? channel * bands + band : band * channels + channel;
        };
        const std::span<const Half> from = content.values().values<Half>();
        Tensor result(Precision::FP16, shape);
        for (int band = 0; band < bands; ++band)
            for (std::int64_t output = 0; output < outputs; ++output)
                for (std::int64_t input = 0; input < inputs; ++input) {
                    const std::int64_t row = placeOf(ofOutputs, output, outputs, band);
                    const std::int64_t place =
                        isWeights ? row * inputs * bands + placeOf(ofInputs, input, inputs, band) : row;
                    std::ranges::copy(from.subspan((output * inputs + input) * area, area),
                                      result.values<Half>().begin() + place * area);
                }
        return result;
    };
    const DataRef result =
        edit_.duplicate(constant, "@bands", DataDesc::fromShape(Precision::FP16, shape), Content::deferred(values));
    if (isWeights)
        edit_.marks(result).set(hw::kUsedInputs,
                                std::vector<std::int64_t>{inputs, ofInputs_ == Order::BandsInside ? bands : 1});
    return result;
}

} // namespace stagescope::passes
