#include "graph/nodes.h"

namespace stagescope {

std::string_view toString(StageCategory category) {
    return std::array{"SHAVE", "HW", "DMA", "Special", "Source"}.at(static_cast<std::size_t>(category));
}

std::string_view toString(DataUsage usage) {
    return std::array{"Input", "Output", "Const", "Intermediate", "Temp", "Fake"}.at(static_cast<std::size_t>(usage));
}

std::string_view toString(MemoryKind memory) {
    return memory == MemoryKind::CMX ? "CMX" : "DDR";
}

std::string_view toString(Location location) {
    return std::array{"None", "Input", "Output", "Blob", "BSS", "CMX"}.at(static_cast<std::size_t>(location));
}

std::string_view toString(ShapeEdge::Notation notation) {
    return notation == ShapeEdge::Notation::Device ? "Device" : "Network";
}

} // namespace stagescope
