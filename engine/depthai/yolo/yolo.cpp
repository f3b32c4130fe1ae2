#include "depthai/yolo/yolo.h"

namespace stagescope::depthai {

std::int64_t Yolo::rows() const {
    std::int64_t cells = 0;
    for (const Grid& grid : grids)
        cells += grid.height * grid.width;
    return cells * boxesInCell();
}

std::string Yolo::gridOutput(std::size_t grid) const {
    const char* form = family == Family::Anchors   ? "_yolov5"
                       : family == Family::Offsets ? "_yolov6"
                       : extra == Extra::None      ? "_yolov6r2"
                                                   : "_yolov8";
    return "output" + std::to_string(grid + 1) + form;
}

std::vector<std::string> Yolo::extraOutputs() const {
    if (extra == Extra::Angle)
        return {"angle_output"};
    std::vector<std::string> names;
    for (std::size_t grid = 1; grid <= grids.size() && extra != Extra::None; ++grid)
        names.push_back(extra == Extra::Masks ? "output" + std::to_string(grid) + "_masks"
                                              : "kpt_output" + std::to_string(grid));
    return names;
}

} // namespace stagescope::depthai
