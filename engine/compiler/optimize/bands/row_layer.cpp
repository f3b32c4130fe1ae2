#include "compiler/optimize/bands/row_layer.h"

#include "compiler/hw/estimate.h"
#include "compiler/hw/stubs.h"
#include "compiler/passes/placement.h"
#include "core/arithmetic.h"
#include "stages/eltwise.h"

#include <algorithm>

namespace stagescope::banding {
namespace {

using namespace stages;

bool isPicture(DataRef data) {
    return data.order() == DimsOrder::forRank(4) && data.dim(Dim::N) == 1 && data->desc.type == Precision::FP16 &&
           !data.is(DataUsage::Const);
}

std::optional<RowLayer> asConvolution(RowLayer layer) {
    const auto& params = layer.stage.params<WeightedParams>();
    if (!hw::problemOf(layer.stage) || params.window.strideX != params.window.strideY ||
        (params.groups != 1 && !isDepthwiseStub(layer.stage)))
        return std::nullopt;
    layer.window = params.window;
    layer.padsItself = params.window.padded() && hw::enginePads(params.window);
    if (params.tail.pool) {
        // Its bands have an even number of rows, as the whole has.
        layer.window.kernelY += params.tail.pool->kernelY - 1;
        layer.window.strideY *= params.tail.pool->strideY;
        layer.endsOnWindow = true;
    }
    return layer;
}

/// Only those that need no Pad stage, and of averages only those without padding.
std::optional<RowLayer> asPooling(RowLayer layer) {
    const Window& window = layer.window = layer.stage.params<PoolParams>().window;
    const auto [x, y] = hw::axesOf(layer.stage, window, layer.stage.output()->desc);
    for (const hw::Axis& axis : {x, y}) {
        const int after = axis.overhang(axis.input, axis.output);
        const bool padded = axis.padBefore > 0 || after > 0;
        if ((axis.padBefore != 0 && axis.padBefore != axis.kernel / 2) ||
            (after > 0 && after != (axis.kernel - 1) / 2) || (padded && layer.stage.is(StubAvgPool)) ||
            (axis.kernel % 2 == 0 && (axis.input % 2 == 1 || axis.stride % 2 == 1 || padded)))
            return std::nullopt;
    }
    if (window.strideX != window.strideY)
        return std::nullopt;
    layer.padsItself = true;
    // The tiler rounds the width up only if that suits the height too.
    layer.endsOnWindow = x.output > x.positions(x.input, false);
    return layer;
}

std::optional<RowLayer> asEltwise(RowLayer layer) {
    layer.ports.clear();
    for (int port = 0; port < layer.stage.inputCount(); ++port) {
        const DataRef input = layer.stage.input(port);
        if (input->desc.elementCount() == 1 || (input.rank() == 4 && input.dim(Dim::H) == 1))
            continue;
        if (!isPicture(input) || input.dim(Dim::H) != layer.height)
            return std::nullopt;
        layer.ports.push_back(port);
    }
    layer.inputHeight = layer.height;
    return layer.ports.empty() ? std::nullopt : std::optional(layer);
}

} // namespace

Rows Rows::joined(Rows other) const {
    return count() == 0 ? other : Rows{std::min(first, other.first), std::max(end, other.end)};
}

RowLayer::Reach RowLayer::reachOf(Rows wanted) const {
    const int stride = window.strideY, kernel = window.kernelY;
    const int top = wanted.first * stride - window.padTop, bottom = (wanted.end - 1) * stride + kernel - window.padTop;
    if (!padsItself)
        return {{std::max(top, 0), std::min(bottom, inputHeight)},
                wanted,
                std::max(-top, 0),
                std::max(bottom - inputHeight, 0)};
    // It starts at a multiple of the stride, so that its windows fall where those of the whole picture do.
    Rows input{std::max(top, 0) / stride * stride, bottom};
    int room = input.count() + window.padTop + window.padBottom - kernel;
    if (endsOnWindow) {
        input.end += alignUp(room, stride) - room;
        room = alignUp(room, stride);
    }
    Rows output{input.first / stride, input.first / stride + room / stride + 1};
    if (input.end >= inputHeight || wanted.end == height) {
        input.end = inputHeight;
        output.end = height;
    }
    return {input, output, window.padTop, window.padBottom};
}

std::optional<RowLayer> rowLayerOf(StageRef stage) {
    using enum RowLayer::Kind;
    if (stage.inputCount() == 0 || stage.outputCount() != 1 || !isPicture(stage.output()))
        return std::nullopt;
    RowLayer layer{.stage = stage, .ports = {0}, .height = stage.output().dim(Dim::H)};
    if (isEltwise(stage))
        return asEltwise(layer);
    if (!isPicture(stage.input()))
        return std::nullopt;
    layer.inputHeight = stage.input().dim(Dim::H);
    layer.kind = passes::isPostOp(stage) ? PostOp : Engine;
    if (layer.kind == PostOp)
        return layer;
    if (!hw::wantsHardware(stage))
        return std::nullopt;
    return hw::isPool(stage) ? asPooling(layer) : asConvolution(layer);
}

} // namespace stagescope::banding
