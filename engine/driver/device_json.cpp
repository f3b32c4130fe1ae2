#include "driver/device_json.h"

namespace stagescope {

Json toJson(const std::vector<DeviceInfo>& devices) {
    Json list = Json::array();
    for (const DeviceInfo& device : devices)
        list.push_back({{"name", device.name},
                        {"state", toString(device.state)},
                        {"problem", orNull(device.problem)},
                        {"command", orNull(device.command)},
                        {"source", device.source}});
    return list;
}

Json toJson(const DeviceStatus& status, const std::vector<BootEvent>& boot) {
    Json timeline = Json::array();
    for (const BootEvent& event : boot)
        timeline.push_back({{"seconds", event.seconds}, {"step", event.text.text()}});
    return {{"name", status.name},
            {"source", status.source},
            {"timeline", timeline},
            {"memory_used", status.memoryUsed},
            {"memory_total", status.memoryTotal},
            {"temperature", status.temperature ? Json(*status.temperature) : Json()},
            {"throttling", status.throttling}};
}

} // namespace stagescope
