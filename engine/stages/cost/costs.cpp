#include "stages/cost/costs.h"

#include "core/arithmetic.h"
#include "core/text.h"

#include <algorithm>
#include <numeric>

namespace stagescope::stages {
namespace {

constexpr std::int64_t kBurstBytes = 64;

/// A tensor as runs of adjacent bytes.
struct Rows {
    double count = 0;
    double bursts = 0;
};

Rows rowsOf(DataRef data) {
    if (data.is(DataUsage::Fake))
        return {};
    const DimValues strides = data.strides();
    std::int64_t run = data->desc.elementSize(), stride = kBurstBytes;
    double count = 1;
    for (int position = 0; position < data.rank(); ++position) {
        const Dim dim = data.order().at(position);
        if (count == 1 && strides[dim] == run) {
            run *= data.dim(dim);
        } else {
            stride = count == 1 ? strides[dim] : stride;
            count *= data.dim(dim);
        }
    }
    return {count, count * burstsOfRun(run, count == 1 ? kBurstBytes : stride)};
}

} // namespace

double elementsOf(DataRef data) {
    return data.is(DataUsage::Fake) ? 0 : data->desc.elementCount();
}

double burstsOfRun(std::int64_t bytes, std::int64_t stride) {
    const std::int64_t step = std::gcd(stride, kBurstBytes);
    return static_cast<double>(alignUp(bytes, step) + kBurstBytes - step) / kBurstBytes;
}

bool isInDdr(DataRef data) {
    return data->placement.location != Location::CMX;
}

double parameterOf(StageRef stage, std::string_view name, double fallback) {
    const std::vector<Property> all = parametersOf(stage);
    const auto found = std::ranges::find(all, name, &Property::name);
    const std::int64_t value = found != all.end() ? parseInteger(found->value).value_or(0) : 0;
    return value > 0 ? static_cast<double>(value) : fallback;
}

void onShaves(StageRef stage, Work& work, Unit unit, double amount) {
    const int shaves = std::max(stage->shaves, 1);
    double rows = 0;
    for (const auto& [ports, inDdr] :
         {std::pair(stage.inputs(), Unit::ShaveReadBurst), std::pair(stage.outputs(), Unit::ShaveWriteBurst)})
        for (const DataRef data : ports) {
            const Rows runs = rowsOf(data);
            work.add(isInDdr(data) ? inDdr : Unit::ShaveCmxBurst, runs.bursts);
            rows = std::max(rows, runs.count);
        }
    work.add(Unit::ShaveStart, 1);
    work.add(Unit::ShaveRow, rows / shaves);
    work.add(unit, amount / shaves);
}

void passOverBuffers(StageRef stage, Work& work) {
    double elements = 0;
    for (const auto& ports : {stage.inputs(), stage.outputs()})
        for (const DataRef data : ports)
            elements = std::max(elements, elementsOf(data));
    onShaves(stage, work, Unit::Exponential, elements);
}

void deconvolutionCost(StageRef stage, Work& work) {
    // Each input element is scattered through the weights of its channel, which vectorises as badly as a depthwise one.
    const double pixels = elementsOf(stage.input()) / stage.input().dim(Dim::C, 1);
    onShaves(stage, work, Unit::DepthwiseProduct, pixels * elementsOf(stage.input(1)));
}

void poolingCost(StageRef stage, Work& work) {
    const double window = parameterOf(stage, "kernelSizeX", 1) * parameterOf(stage, "kernelSizeY", 1) *
                          parameterOf(stage, "kernelSizeZ", 1);
    onShaves(stage, work, Unit::PoolingTap, std::max(window * elementsOf(stage.output()), elementsOf(stage.input())));
}

void addTransfer(DataRef from, DataRef to, Work& work) {
    const Rows read = rowsOf(from), written = rowsOf(to);
    work.add(Unit::CopyRow, std::max(read.count, written.count));
    work.add(Unit::CopyByte, elementsOf(to) * to->desc.elementSize());
    work.add(Unit::CopyReadBurst, isInDdr(from) ? read.bursts : 0);
    work.add(Unit::CopyWriteBurst, isInDdr(to) ? written.bursts : 0);
}

void copyCost(StageRef stage, Work& work) {
    work.add(Unit::CopyStart, 1);
    addTransfer(stage.input(), stage.output(), work);
}

void fetchCost(StageRef stage, Work& work, double piece) {
    work.add(Unit::ShaveStart, 1);
    addTransfer(stage.output(), stage.output(), work);
    work.add(Unit::Searched, elementsOf(stage.output()) / std::max(piece, 1.0) / std::max(stage->shaves, 1));
}

} // namespace stagescope::stages
