#include "compiler/frontend/rewrites/windows.h"

#include "network/views/window.h"

namespace stagescope::rewrites {

bool isDeconvolution(Value value) {
    return value.is("ConvolutionBackpropData", "GroupConvolutionBackpropData");
}

std::int64_t groupsOf(Value value) {
    return layers::filterOf(layers::callOf(value.network(), value.layer())).groups;
}

math::Window windowOf(Value value) {
    const layers::Call call = layers::callOf(value.network(), value.layer());
    return value.is("MaxPool", "AvgPool") ? layers::poolingOf(call).window : layers::filterOf(call).window;
}

void setPadding(Attributes& attributes, const math::Window& window) {
    attributes.erase("auto_pad");
    attributes.set("pads_begin", window.padsBegin);
    attributes.set("pads_end", window.padsEnd);
}

} // namespace stagescope::rewrites
