#include "compiler/faults/table.h"
#include "compiler/hw/spans.h"
#include "compiler/hw/stubs.h"
#include "compiler/passes/padding.h"
#include "compiler/passes/passes.h"
#include "stages/resizing.h"

namespace stagescope::passes {
namespace {

using namespace stages;

Message unsupportedPads(const Window& window) {
    return msg("the hardware engine pads a {0}x{1} window by {2}, {3}, {4} and {5} (left, right, top, bottom), not by "
               "{6}, {7}, {8} and {9}",
               window.kernelX, window.kernelY, window.kernelX / 2, (window.kernelX - 1) / 2, window.kernelY / 2,
               (window.kernelY - 1) / 2, window.padLeft, window.padRight, window.padTop, window.padBottom);
}

void padApart(Rewriter& edit, StageRef stub, const Window& window, Message reason) {
    edit.because(std::move(reason), {stub});
    passes::padApart(edit, stub, window);
}

void padConvolution(Rewriter& edit, StageRef stub) {
    const Window window = stub.params<WeightedParams>().window;
    if (!hw::enginePads(window))
        padApart(edit, stub, window, unsupportedPads(window));
}

/// A pooling may leave out any side.
bool padsNatively(const hw::Axis& axis) {
    const int after = axis.overhang(axis.input, axis.output);
    return (axis.padBefore == 0 || axis.padBefore == axis.kernel / 2) && (after <= 0 || after == (axis.kernel - 1) / 2);
}

/// An average's descriptor does not say which sides are padded.
bool padsUnevenly(StageRef stub, const Window& window) {
    return stub.is(StubAvgPool) && window.padded() &&
           (window.padLeft != window.kernelX / 2 || window.padTop != window.kernelY / 2);
}

void padPool(PassContext& context, StageRef stub) {
    Rewriter& edit = context.edit;
    Window window = stub.params<PoolParams>().window;
    const auto [x, y] = hw::axesOf(stub, window, stub.output()->desc);
    const auto faulty = [](const hw::Axis& axis) { return axis.kernel % 2 == 0 && axis.input % 2 == 1; };
    if (faulty(x))
        window.padRight = std::max(window.padRight, 1);
    if (faulty(y))
        window.padBottom = std::max(window.padBottom, 1);
    if (faulty(x) || faulty(y))
        padApart(edit, stub, window,
                 msg("the hardware engine cannot pool an odd size ({0}x{1}) with an even window ({2}x{3})", x.input,
                     y.input, x.kernel, y.kernel));
    else if (!padsNatively(x) || !padsNatively(y) ||
             (padsUnevenly(stub, window) && !context.strikes(Fault::UnevenPoolPadding, stub)))
        padApart(edit, stub, window, unsupportedPads(window));
}

void run(PassContext& context) {
    for (const StageRef stage : context.graph.stages()) {
        if (!hw::wantsHardware(stage))
            continue;
        if (stage.is(StubConv))
            padConvolution(context.edit, stage);
        else if (hw::isPool(stage))
            padPool(context, stage);
    }
}

} // namespace

void padApart(Rewriter& edit, StageRef stub, const Window& window) {
    const DataRef input = stub.input();
    const DataRef padded =
        edit.duplicate(input, "@padded",
                       input->desc.withDim(Dim::W, input.dim(Dim::W) + window.padLeft + window.padRight)
                           .withDim(Dim::H, input.dim(Dim::H) + window.padTop + window.padBottom));
    edit.setInput(stub, 0, padded);
    addPad(edit, stub->name + "@padding", input, padded,
           {.before = {{Dim::W, window.padLeft}, {Dim::H, window.padTop}},
            .after = {{Dim::W, window.padRight}, {Dim::H, window.padBottom}},
            .mode = stub.is(StubMaxPool) ? PadParams::Mode::Edge : PadParams::Mode::Constant});
    hw::changeParams(edit, stub, [](auto& params) {
        params.window.padLeft = params.window.padRight = params.window.padTop = params.window.padBottom = 0;
    });
}

const Pass hwPadding{"hwPadding", "Adds a Pad stage where the hardware engine cannot do the padding itself.", run};

} // namespace stagescope::passes
