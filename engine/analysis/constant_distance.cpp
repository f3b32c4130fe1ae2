#include "analysis/constant_distance.h"

#include "analysis/metrics.h"
#include "network/missing_weights.h"
#include "stages/hardware.h"
#include "stages/recorded.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace stagescope {
namespace {

/// As many values as the source has: all, a dump's first few, or none.
Tensor knownValues(DataRef constant) {
    if (constant.graph().info().marks.has(kNoWeightsMark))
        return {};
    if (const std::vector<float> first = constant->marks.reals(stages::kFirstValuesMark); !first.empty())
        return Tensor::fromFloats({std::ssize(first)}, first);
    return constant->content ? constant->content.values() : Tensor();
}

Tensor firstOf(const Tensor& values, std::size_t count, double factor) {
    std::vector<float> numbers = values.floats();
    numbers.resize(count);
    for (float& number : numbers)
        number *= static_cast<float>(factor);
    return Tensor::fromFloats({std::ssize(numbers)}, numbers);
}

/// Null unless it is a hardware stage that has them.
DataRef scalesOf(StageRef stage) {
    const auto jobs =
        stage.is(stages::MyriadXHwOp) ? stages::descriptorsOf(stage) : std::vector<stages::HwDescriptor>();
    std::vector<DataRef> inputs = stage.inputs();
    std::erase_if(inputs, [](DataRef data) { return data.is(DataUsage::Fake); });
    const int place = jobs.empty() ? -1 : jobs.front().scales;
    return place >= 0 && place < std::ssize(inputs) ? inputs[place] : DataRef();
}

double firstValueOf(DataRef scales) {
    const Tensor values = scales ? knownValues(scales) : Tensor();
    return values.size() > 0 ? values.floats().front() : kUnknown;
}

} // namespace

double distanceBetween(DataRef left, DataRef right, double factor) {
    if (factor == 1 && left->content && left->content == right->content)
        return 0;
    const Tensor one = knownValues(left), other = knownValues(right);
    const std::size_t count = std::min(one.size(), other.size());
    if (count == 0 || (factor == 1 && one.precision() == other.precision() &&
                       std::memcmp(one.bytes(), other.bytes(), count * sizeOf(one.precision())) == 0))
        return 0;
    return measure(firstOf(one, count, factor), firstOf(other, count, 1)).error;
}

double undoneFactor(StageRef left, StageRef right, DataRef constant) {
    const DataRef scales = scalesOf(left);
    const double ratio = firstValueOf(scales) / firstValueOf(scalesOf(right));
    if (!std::isnormal(ratio) || ratio < 0)
        return 1;
    const double power = std::exp2(std::round(std::log2(ratio)));
    return constant == scales ? 1 / power : power;
}

} // namespace stagescope
