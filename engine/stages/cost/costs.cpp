#include "stages/cost/costs.h"

#include "core/arithmetic.h"
#include "core/text.h"
#include "stages/cost/estimate.h"

#include <algorithm>
#include <numeric>

namespace stagescope::stages {
namespace {

constexpr std::int64_t kBurstBytes = 64;

/// A tensor as runs of adjacent bytes.
struct Rows {
    double count = 0;
    double bursts = 0;
    bool inDdr = false;
};

Rows runsOf(double count, std::int64_t bytes, std::int64_t stride, bool inDdr) {
    return {count, count * burstsOfRun(bytes, count == 1 ? kBurstBytes : stride), inDdr};
}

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
    return runsOf(count, run, stride, isInDdr(data));
}

Rows rowsOf(const Planes& planes) {
    const std::int64_t row = planes.rowBytes(), plane = row * planes.height;
    if (row != std::int64_t{2} * planes.width)
        return runsOf(static_cast<double>(planes.height) * planes.channels, std::int64_t{2} * planes.width, row,
                      planes.inDdr);
    if (planes.wholeHeight > planes.height)
        return runsOf(planes.channels, plane, row * planes.wholeHeight, planes.inDdr);
    return runsOf(1, plane * planes.channels, 0, planes.inDdr);
}

template <typename Buffers>
void addShaveWork(const Buffers& inputs, const Buffers& outputs, int shaves, Unit unit, double amount, Work& work) {
    double rows = 0;
    for (const auto& [buffers, inDdr] :
         {std::pair(&inputs, Unit::ShaveReadBurst), std::pair(&outputs, Unit::ShaveWriteBurst)})
        for (const auto& buffer : *buffers) {
            const Rows runs = rowsOf(buffer);
            work.add(runs.inDdr ? inDdr : Unit::ShaveCmxBurst, runs.bursts);
            rows = std::max(rows, runs.count);
        }
    work.add(Unit::ShaveStart, 1);
    work.add(Unit::ShaveRow, rows / std::max(shaves, 1));
    work.add(unit, amount / std::max(shaves, 1));
}

void addTransfer(const Rows& read, const Rows& written, double bytes, Work& work) {
    work.add(Unit::CopyRow, std::max(read.count, written.count));
    work.add(Unit::CopyByte, bytes);
    work.add(Unit::CopyReadBurst, read.inDdr ? read.bursts : 0);
    work.add(Unit::CopyWriteBurst, written.inDdr ? written.bursts : 0);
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
    addShaveWork(stage.inputs(), stage.outputs(), stage->shaves, unit, amount, work);
}

Work shaveWork(Unit unit, std::initializer_list<Planes> inputs, const Planes& output, int shaves) {
    Work work;
    addShaveWork(inputs, {output}, shaves, unit, output.elements(), work);
    return work;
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
    addTransfer(rowsOf(from), rowsOf(to), elementsOf(to) * to->desc.elementSize(), work);
}

Work copyWork(const Planes& from, const Planes& to) {
    Work work;
    work.add(Unit::CopyStart, 1);
    addTransfer(rowsOf(from), rowsOf(to), 2 * to.elements(), work);
    return work;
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
