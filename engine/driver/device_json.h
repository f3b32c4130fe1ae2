#pragma once

#include "driver/json.h"
#include "exec/device.h"

namespace stagescope {

Json toJson(const std::vector<DeviceInfo>& devices);
/// A stick that was booted in these steps.
Json toJson(const DeviceStatus& status, const std::vector<BootEvent>& boot);

} // namespace stagescope
