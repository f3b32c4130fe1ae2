#include "exec/device.h"

#include <array>

namespace stagescope {

std::string_view toString(DeviceState state) {
    static constexpr std::array<std::string_view, 7> names{"ready",         "connected",   "in-use", "left-booted",
                                                           "no-permission", "unreachable", "camera"};
    return names.at(static_cast<std::size_t>(state));
}

} // namespace stagescope
