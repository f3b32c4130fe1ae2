#include "compiler/optimize/less_work/filter.h"

#include "compiler/optimize/pruning.h"

#include <algorithm>

namespace stagescope::optimize {
namespace {

using namespace stages;

std::vector<float> valuesOf(DataRef constant, int count, float absent) {
    std::vector<float> values =
        constant.is(DataUsage::Fake) ? std::vector<float>() : constant->content.values().floats();
    values.resize(count, absent);
    return values;
}

} // namespace

Filter Filter::of(StageRef stub) {
    const auto& params = stub.params<WeightedParams>();
    Filter filter{stub.output().dim(Dim::C), stub.input().dim(Dim::C) / params.groups};
    filter.weights = stub.input(1)->content.values().floats();
    filter.taps = static_cast<int>(std::ssize(filter.weights) / filter.outputs / filter.inputs);
    filter.groups = params.groups;
    filter.biases = valuesOf(stub.input(2), filter.outputs, 0);
    filter.scales = valuesOf(stub.input(3), filter.outputs, 1);
    filter.onEngine = params.tryHardware;
    return filter;
}

Filter Filter::identityLike(const Filter& other) {
    Filter filter{other.outputs, other.outputs / other.groups, 1, other.groups, {}, {}, other.scales, other.onEngine};
    filter.weights.resize(filter.outputs * filter.rowSize());
    filter.biases.resize(filter.outputs);
    for (int output = 0; output < filter.outputs; ++output)
        filter.row(output)[output % filter.inputs] = 1 / filter.scales[output];
    return filter;
}

std::vector<double> Filter::inputEnergies() const {
    std::vector<double> energies(static_cast<std::size_t>(inputs) * groups);
    for (int output = 0; output < outputs; ++output) {
        double* energy = &energies[static_cast<std::size_t>(output / (outputs / groups)) * inputs];
        const float* weight = row(output).data();
        const double square = static_cast<double>(scales[output]) * scales[output];
        for (int input = 0; input < inputs; ++input)
            for (int tap = 0; tap < taps; ++tap, ++weight)
                energy[input] += square * *weight * *weight;
    }
    return energies;
}

Filter Filter::regrouped(int fewer) const {
    const int joined = groups / fewer;
    Filter result{outputs, inputs * joined, taps, fewer, {}, biases, scales, onEngine};
    result.weights.resize(outputs * result.rowSize());
    for (int output = 0; output < outputs; ++output)
        std::ranges::copy(row(output), &result.row(output)[output / (outputs / groups) % joined * rowSize()]);
    return result;
}

Filter Filter::widened(const Window& own, const Window& larger) const {
    Filter result{outputs, inputs, larger.kernelX * larger.kernelY, groups, {}, biases, scales, onEngine};
    result.weights.resize(outputs * result.rowSize());
    const std::size_t corner = (larger.padTop - own.padTop) * larger.kernelX + larger.padLeft - own.padLeft;
    for (std::size_t pair = 0; pair < weights.size() / taps; ++pair)
        for (std::size_t y = 0; y < static_cast<std::size_t>(own.kernelY); ++y)
            std::copy_n(&weights[pair * taps + y * own.kernelX], own.kernelX,
                        &result.weights[pair * result.taps + corner + y * larger.kernelX]);
    return result;
}

Filter Filter::followedBy(const Filter& other) const {
    Filter result = *this;
    result.outputs += other.outputs;
    for (const auto list : {&Filter::weights, &Filter::biases, &Filter::scales})
        (result.*list).insert((result.*list).end(), (other.*list).begin(), (other.*list).end());
    return result;
}

bool hasFilter(StageRef stage) {
    if (!stage || (!stage.is(StubConv) && !stage.is(StubFullyConnected)) || !isFixed(stage))
        return false;
    const auto isKnown = [&](int port) {
        return stage.input(port).is(DataUsage::Const) || stage.input(port).is(DataUsage::Fake);
    };
    const int rank = stage.input().rank();
    return (rank == 4 || (rank == 2 && stage.is(StubFullyConnected))) && stage.output().rank() % 2 == 0 &&
           stage.input(1).is(DataUsage::Const) && stage.output().dim(Dim::C) == stage.input(1)->desc.shape()[0] &&
           isKnown(2) && isKnown(3);
}

bool isEngineConvolution(StageRef stage) {
    if (!hasFilter(stage) || !stage.is(StubConv))
        return false;
    const auto& params = stage.params<WeightedParams>();
    return params.tryHardware && !params.window.dilated() && params.window.kernelX <= kMaxHardwareKernel &&
           stage.input().dim(Dim::N) == 1 && !stage.input().is(DataUsage::Const);
}

bool isPointwise(StageRef stage) {
    return isEngineConvolution(stage) && stage.params<WeightedParams>().window == Window() &&
           stage.params<WeightedParams>().groups == 1;
}

bool covers(const Window& large, const Window& small) {
    const int left = large.padLeft - small.padLeft, right = large.padRight - small.padRight;
    const int top = large.padTop - small.padTop, bottom = large.padBottom - small.padBottom;
    return large.strideX == small.strideX && large.strideY == small.strideY &&
           std::min({left, right, top, bottom}) >= 0 && large.kernelX == left + small.kernelX + right &&
           large.kernelY == top + small.kernelY + bottom;
}

void store(Rewriter& edit, StageRef stub, const Filter& filter, const std::optional<Window>& window) {
    WeightedParams params = stub.params<WeightedParams>();
    params.window = window.value_or(params.window);
    params.groups = filter.groups;
    params.scaleFactor = 1 / std::ranges::max(filter.scales);
    const auto constant = [&](const char* role, const Shape& shape, const std::vector<float>& values) {
        return edit.addConstant(stub->name + role, DataDesc::fromShape(Precision::FP16, shape),
                                Tensor::fromFloats(shape, values).converted(Precision::FP16));
    };
    const auto list = [&](const char* role, const std::vector<float>& values, float absent) {
        return std::ranges::count(values, absent) == filter.outputs ? edit.addFake()
                                                                    : constant(role, {filter.outputs}, values);
    };
    const Shape shape = stub.is(StubConv)
                            ? Shape{filter.outputs, filter.inputs, params.window.kernelY, params.window.kernelX}
                            : stub.input(1)->desc.shape();
    edit.setInput(stub, 1, constant("@folded-weights", shape, filter.weights));
    edit.setInput(stub, 2, list("@folded-biases", filter.biases, 0));
    edit.setInput(stub, 3, list("@folded-scales", filter.scales, 1));
    edit.setParams(stub, std::move(params));
}

} // namespace stagescope::optimize
