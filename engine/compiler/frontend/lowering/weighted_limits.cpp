#include "compiler/frontend/lowering/weighted_limits.h"

#include "compiler/faults/table.h"

#include <cmath>

namespace stagescope::lowering {
namespace {

using namespace stages;

struct Plane {
    explicit Plane(DataRef data) : width(data.dim(Dim::W)), height(data.dim(Dim::H)) {}
    int width, height;
};

bool isSquare(const Window& window, int size) {
    return window.kernelX == size && window.kernelY == size;
}

bool hasEvenSide(const Window& window) {
    return window.kernelX % 2 == 0 || window.kernelY % 2 == 0;
}

Message windowLimit(const Window& window, bool anyKernel) {
    if (window.strideX != window.strideY)
        return msg("its strides, {0} across and {1} down, differ", window.strideX, window.strideY);
    if (!anyKernel && (window.kernelX > kMaxHardwareKernel || window.kernelY > kMaxHardwareKernel))
        return msg("its kernel of {0}x{1} is over the hardware's limit of {2}", window.kernelX, window.kernelY,
                   kMaxHardwareKernel);
    if (window.strideX > kMaxHardwareStride)
        return msg("its stride of {0} is over the hardware's limit of {1}", window.strideX, kMaxHardwareStride);
    return {};
}

/// Whether the hardware, rounding up or down, gives this many results along one axis.
bool hardwareGives(int results, int size, int kernel, int stride, int padBefore, int padAfter) {
    // An odd size under an even kernel is padded by one more.
    const int extra = size % 2 == 1 && kernel % 2 == 0 && padAfter == 0 ? 1 : 0;
    const int travel = size + extra + padBefore + padAfter - kernel;
    return results == (travel + stride) / stride || results == std::ceil(static_cast<double>(travel) / stride) + 1;
}

Message averageFault(const Window& window, Plane input, Plane output, bool excludePad) {
    if (isSquare(window, 1) || (isSquare(window, 3) && window.strideX == 2) ||
        (isSquare(window, 5) && window.strideX == 3))
        return msg("the hardware cannot average {0}x{0} windows with a stride of {1}", window.kernelX, window.strideX);
    if (hasEvenSide(window) && (input.width % 2 == 1 || input.height % 2 == 1))
        return msg("the hardware cannot average even windows ({0}x{1}) over an odd input ({2}x{3})", window.kernelX,
                   window.kernelY, input.width, input.height);
    if (excludePad && window.padded() && output.width <= 5 && output.height <= 5)
        return msg("the hardware cannot leave padding out of an average, and a result of {0}x{1} is mostly border",
                   output.width, output.height);
    return {};
}

bool reachesPadding(const Window& window, Plane input, Plane output) {
    return window.padLeft > 0 || window.padTop > 0 ||
           (output.width - 1) * window.strideX + window.kernelX > input.width ||
           (output.height - 1) * window.strideY + window.kernelY > input.height;
}

Message maximumFault(const Window& window, Plane input) {
    if (isSquare(window, 3) && window.strideX == 2 && window.padLeft == 0 && window.padTop == 0 &&
        window.padRight == 2 && window.padBottom == 2)
        return msg("the hardware cannot pad a 3x3 pooling with a stride of 2 by 2 at the right and the bottom only");
    if (isSquare(window, 2) && window.strideX == 2 && input.width == 382 && input.height == 214)
        return msg("the hardware may hang when it pools 2x2 windows of a 382x214 input");
    return {};
}

} // namespace

Message optionsLimit(const Lowering& layer) {
    if (!layer.options.hardware)
        return msg("the hardware engine is switched off");
    if (!layer.options.listsAllowHardware(layer.name()))
        return msg("MYRIAD_HW_BLACK_LIST or MYRIAD_HW_WHITE_LIST keeps it off the hardware");
    return {};
}

Message convolutionLimit(const Lowering& layer, const Window& window) {
    // splitLargeKernelConv halves this one kernel.
    const bool halved = window.kernelX == kMaxHardwareKernel + 1 && window.kernelY == 1;
    for (const Message& limit : {optionsLimit(layer), windowLimit(window, halved)})
        if (!limit.empty())
            return limit;
    if (window.dilated() && !layer.options.hardwareDilation)
        return msg("its kernel is dilated by {0}x{1}, and MYRIAD_HW_DILATION is off", window.dilationX,
                   window.dilationY);
    if (layer.output().rank() < 4)
        return msg("its data has no batch dimension");
    return {};
}

Message poolingLimit(const Lowering& layer, const Window& window, bool average, bool excludePad) {
    const Plane input(layer.input());
    const Plane output(layer.output());
    const Message fault = average ? averageFault(window, input, output, excludePad) : maximumFault(window, input);
    for (const Message& limit : {optionsLimit(layer), windowLimit(window, false), fault})
        if (!limit.empty())
            return limit;
    if (!hardwareGives(output.width, input.width, window.kernelX, window.strideX, window.padLeft, window.padRight) ||
        !hardwareGives(output.height, input.height, window.kernelY, window.strideY, window.padTop, window.padBottom))
        return msg("the hardware would not give a result of {0}x{1}", output.width, output.height);
    if (hasEvenSide(window) && (input.width > 1000 || input.height > 700))
        return msg("the hardware is slower with even windows over more than 1000x700, and its input is {0}x{1}",
                   input.width, input.height);
    if (isSquare(window, 2) && window.strideX == 1 && output.width % 2 == 0 && output.height % 2 == 0 &&
        layer.attributes().text("auto_pad", "") == "same_upper")
        return msg("the hardware cannot pool 2x2 windows with a stride of 1 and same_upper padding into an even size");
    if (average && excludePad && reachesPadding(window, input, output) && !layer.strikes(Fault::PaddedAverage))
        return msg("the hardware cannot leave padding out of an average");
    return {};
}

Message fullyConnectedLimit(const Lowering& layer) {
    if (Message limit = optionsLimit(layer); !limit.empty())
        return limit;
    const DataRef output = layer.output();
    if (output.dim(Dim::W, 1) != 1 || output.dim(Dim::H, 1) != 1)
        return msg("its result has a width or a height");
    if (output->desc.elementCount() == 1)
        return msg("its result is a single value");
    return {};
}

} // namespace stagescope::lowering
