#include "compiler/frontend/lowering/lowering.h"

#include "core/half.h"
#include "core/require_counted.h"
#include "core/text.h"

#include <algorithm>
#include <utility>

namespace stagescope::lowering {
namespace {

int narrowed(std::string_view key, std::int64_t value) {
    require(std::in_range<int>(value), "its attribute {0} is {1}, which does not fit 32 bits", key, value);
    return static_cast<int>(value);
}

} // namespace

int Lowering::integer(std::string_view key, std::optional<int> fallback) const {
    return narrowed(key, attributes().integer(key, fallback));
}

std::vector<int> Lowering::integers(std::string_view key) const {
    std::vector<int> values;
    for (const std::int64_t value : attributes().integers(key))
        values.push_back(narrowed(key, value));
    return values;
}

int Lowering::indexOfChoice(std::string_view key, std::span<const std::string_view> names) const {
    const std::string value = attributes().text(key);
    const auto found = std::ranges::find(names, lowercase(value));
    require(found != names.end(), "its {0} is {1}, but the stick has only {2}", key, value,
            joined({names.begin(), names.end()}));
    return static_cast<int>(found - names.begin());
}

DataRef Lowering::input(int port) const {
    require(port < std::ssize(inputs), "it has no input {0}", port);
    return inputs[port];
}

DataRef Lowering::output(int port) const {
    require(port < std::ssize(outputs) && outputs[port], "its output {0} is missing, or nothing reads it", port);
    return outputs[port];
}

DataRef Lowering::outputOrFake(int port) const {
    return port < std::ssize(outputs) && outputs[port] ? outputs[port] : edit.addFake();
}

std::vector<DataRef> Lowering::outputsInUse() const {
    std::vector<DataRef> used = outputs;
    std::erase(used, DataRef());
    return used;
}

void Lowering::expectPorts(int inputCount, int outputCount) const {
    requireCounted(std::ssize(inputs) == inputCount, "it has {0} input, but takes {1}",
                   "it has {0} inputs, but takes {1}", inputs.size(), inputCount);
    requireCounted(std::ssize(outputs) == outputCount, "it has {0} output, but gives {1}",
                   "it has {0} outputs, but gives {1}", outputs.size(), outputCount);
}

std::vector<std::int64_t> Lowering::constantIntegers(int port) const {
    const DataRef data = input(port);
    require(data.is(DataUsage::Const), "its input {0} must be a constant", data->name);
    return data->content.values().integers();
}

Dim Lowering::dimOf(DataRef data, std::int64_t axis) {
    const int rank = data.rank();
    require(axis >= -rank && axis < rank, "a tensor of rank {0} has no axis {1}", rank, axis);
    return dimOfAxis(static_cast<int>(axis < 0 ? axis + rank : axis), rank);
}

const Tensor& Lowering::blob(const std::string& key) const {
    const auto found = layer.blobs.find(key);
    require(found != layer.blobs.end() && found->second.size() > 0, "it has no {0}", key);
    return found->second;
}

DataRef Lowering::weights() const {
    return addList("@weights", blob("weights"));
}

DataRef Lowering::biases() const {
    return layer.blobs.contains("biases") ? addList("@biases", blob("biases")) : edit.addFake();
}

DataRef Lowering::addList(std::string_view suffix, const Tensor& values) const {
    return edit.addConstant(name() + std::string(suffix),
                            DataDesc::fromShape(Precision::FP16, {static_cast<std::int64_t>(values.size())}),
                            halfContent(values));
}

StageRef Lowering::addStage(const StageKind& kind, Params params) const {
    for (int port = 0; port < std::ssize(outputs); ++port)
        require(static_cast<bool>(outputs[port]), "its stage writes every output, but nothing reads output {0}", port);
    return edit.addStage(kind, name(), inputs, outputs, std::move(params));
}

Content halfContent(Tensor values) {
    if (values.precision() == Precision::FP16)
        return values;
    return Content::deferred([values = std::move(values)] {
        const Tensor wide = values.converted(Precision::FP32);
        const std::span<const float> numbers = wide.values<float>();
        Tensor result = toConstantHalf(wide);
        const std::span<Half> halves = result.values<Half>();
        // Intel's conversion of a whole tensor adds a zero, which takes the sign from -0 but not from what rounds to
        // it.
        for (std::size_t index = 0; index < halves.size(); ++index)
            halves[index] = numbers[index] == 0 ? 0 : halves[index];
        return result;
    });
}

} // namespace stagescope::lowering
