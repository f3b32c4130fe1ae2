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

double undoneFactor(StageRef left, StageRef right, DataRef constant) {
    const DataRef scales = scalesOf(left);
    const double ratio = firstValueOf(scales) / firstValueOf(scalesOf(right));
    if (!std::isnormal(ratio) || ratio < 0)
        return 1;
    const double power = std::exp2(std::round(std::log2(ratio)));
    return constant == scales ? 1 / power : power;
}

/// The hardware's biases and scales are padded, and releases differ in what they pad with.
std::size_t usedCount(StageRef stage, DataRef constant) {
    const bool isPerChannel =
        stage.category() == StageCategory::Hardware && constant.rank() == 1 && stage.outputCount() > 0;
    return isPerChannel ? stage.output().dim(Dim::C, 1) : constant->desc.elementCount();
}

} // namespace

ConstantDistance distanceBetween(StageRef left, DataRef one, StageRef right, DataRef other) {
    if (one->content && one->content == other->content)
        return {};
    const Tensor first = knownValues(one), second = knownValues(other);
    const std::size_t count = std::min({first.size(), second.size(), usedCount(left, one)});
    if (count == 0 || (first.precision() == second.precision() &&
                       std::memcmp(first.bytes(), second.bytes(), count * sizeOf(first.precision())) == 0))
        return {};
    const double factor = undoneFactor(left, right, one);
    return {factor, measure(firstOf(first, count, factor), firstOf(second, count, 1)).error};
}

} // namespace stagescope
