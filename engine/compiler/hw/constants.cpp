#include "compiler/hw/constants.h"

#include "core/require_counted.h"
#include "stages/hardware.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace stagescope::hw {
namespace {

using stages::kHwWeightLanes;

Tensor packed(const Tensor& weights, const Packing& packing) {
    const std::span<const Half> from = weights.values<Half>();
    const std::int64_t row = std::int64_t{packing.inputs} * packing.area;
    const std::int64_t packedRow = std::int64_t{packing.widenedInputs} * packing.area;
    requireCounted(std::ssize(from) == row * packing.outputs, "there is {0} weight where {1} are needed",
                   "there are {0} weights where {1} are needed", from.size(), row * packing.outputs);
    Tensor result(Precision::FP16, {packing.widenedOutputs * packedRow});
    const int taken = std::min(packing.inputCount, packing.inputs - packing.firstInput) * packing.area;
    for (int output = 0; output < std::min(packing.outputs - packing.firstOutput, packing.widenedOutputs); ++output) {
        const int lane = output % kHwWeightLanes;
        const Half* source =
            from.data() + (packing.firstOutput + output) * row + std::int64_t{packing.firstInput} * packing.area;
        Half* target = result.values<Half>().data() + (output - lane) * packedRow + lane;
        for (std::int64_t index = 0; index < taken; ++index)
            target[index * kHwWeightLanes] = source[index];
    }
    return result;
}

} // namespace

int modeInEffect(DataRef weights, int mode) {
    if (!weights->marks.has(kUsedInputs))
        return mode;
    const std::vector<std::int64_t> used = weights->marks.integers(kUsedInputs);
    const auto count = static_cast<std::uint64_t>(used.at(0)), step = static_cast<std::uint64_t>(used.at(1));
    return std::min(std::max(mode - std::countr_zero(step), 0), static_cast<int>(std::bit_width(count - 1)));
}

DataDesc vectorDesc(int size) {
    return DataDesc::fromShape(Precision::FP16, {size});
}

Content repeated(float value, int count) {
    return Content::deferred([value, count] {
        Tensor values = Tensor::uninitialized(Precision::FP16, {count});
        std::ranges::fill(values.values<Half>(), toConstantHalf(value));
        return values;
    });
}

Content scaled(const Content& content, float factor) {
    return Content::deferred([content, factor] {
        const std::span<const Half> from = content.values().values<Half>();
        Tensor result = Tensor::uninitialized(Precision::FP16, content.values().shape());
        Half* const to = result.values<Half>().data();
        // Doubling a normal number only raises its exponent, and nearly all factors are powers of two.
        const int shift = std::ilogb(factor);
        const int exactBelow = shift > 0 && factor == std::ldexp(1.0F, shift) ? kInfiniteExponent - shift : 0;
        const auto raise = static_cast<Half>(exactBelow > 0 ? shift << kFractionBits : 0);
        const auto exactExponents = static_cast<Half>(std::max(exactBelow - 1, 0));
        const auto isExact = [&](Half value) { return static_cast<Half>(exponentField(value) - 1) < exactExponents; };
        // The first loop over a run is vectorised, and most runs need no second.
        constexpr std::size_t kRun = 32;
        for (std::size_t start = 0; start < from.size(); start += kRun) {
            const std::size_t end = std::min(start + kRun, from.size());
            Half others = 0;
            for (std::size_t index = start; index < end; ++index) {
                to[index] = static_cast<Half>(from[index] + raise);
                others += isExact(from[index]) ? 0 : 1;
            }
            for (std::size_t index = start; others > 0; ++index)
                if (!isExact(from[index])) {
                    to[index] = toConstantHalf(toFloat(from[index]) * factor);
                    --others;
                }
        }
        return result;
    });
}

Content window(const Content& content, std::int64_t first, std::int64_t count) {
    return Content::deferred([content, first, count] {
        const std::span<const Half> all = content.values().values<Half>();
        const std::span<const Half> rest = all.subspan(std::min(first, std::ssize(all)));
        Tensor result(Precision::FP16, {count});
        std::copy_n(rest.begin(), std::min(count, std::ssize(rest)), result.values<Half>().begin());
        return result;
    });
}

DataRef channelValues(Rewriter& edit, DataRef values, std::string_view suffix, int first, int count) {
    if (values.is(DataUsage::Fake))
        return values;
    return edit.duplicate(values, suffix, vectorDesc(count), window(values->content, first, count));
}

DataRef packWeights(Rewriter& edit, DataRef weights, std::string_view suffix, const Packing& packing) {
    require(weights.is(DataUsage::Const), "the hardware engine needs constant weights, and {0} is computed",
            weights->name);
    const Shape shape{packing.widenedOutputs / kHwWeightLanes, packing.widenedInputs, packing.area, kHwWeightLanes};
    const auto pack = [content = weights->content, packing] { return packed(content.values(), packing); };
    return edit.duplicate(weights, suffix, DataDesc::fromShape(Precision::FP16, shape), Content::deferred(pack));
}

} // namespace stagescope::hw
