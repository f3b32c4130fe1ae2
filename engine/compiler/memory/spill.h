#pragma once

#include <string_view>

namespace stagescope {

/// The mark on a Copy that moves a tensor from CMX to DDR to make room. Its value is the layer that needs the room.
constexpr std::string_view kSpill = "spill";

} // namespace stagescope
