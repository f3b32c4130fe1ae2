#include "compiler/passes/depth_planes.h"

#include "compiler/stage_limit.h"
#include "core/error.h"
#include "stages/movement.h"
#include "stages/structural.h"

#include <fmt/core.h>

namespace stagescope::passes {
namespace {

DataDesc planeDesc(DataRef volume) {
    return DataDesc::fromShape(volume->desc.type,
                               {volume.dim(Dim::N), volume.dim(Dim::C), volume.dim(Dim::H), volume.dim(Dim::W)});
}

std::string planeSuffix(std::string_view side, DataRef volume, int depth) {
    return fmt::format("@{}_depth={}/{}", side, depth + 1, volume.dim(Dim::D));
}

DataRef addSlab(Rewriter& edit, std::string_view side, DataRef volume, int depth) {
    return edit.duplicate(volume, planeSuffix(side, volume, depth) + "@3D", volume->desc.withDim(Dim::D, 1));
}

} // namespace

std::vector<DataRef> stackPlanes(Rewriter& edit, const std::string& name, DataRef volume) {
    expectRoomFor(edit.graph(), volume.dim(Dim::D), name);
    std::vector<DataRef> slabs(volume.dim(Dim::D));
    for (int depth = 0; depth < std::ssize(slabs); ++depth)
        slabs[depth] = addSlab(edit, "output", volume, depth);
    stages::addConcat(edit, name + "@concat", Dim::D, slabs, volume);

    std::vector<DataRef> planes(slabs.size());
    for (int depth = 0; depth < std::ssize(slabs); ++depth) {
        planes[depth] = edit.duplicate(volume, planeSuffix("output", volume, depth), planeDesc(volume));
        stages::addReshape(edit, name + "@reshape", planes[depth], slabs[depth]);
    }
    return planes;
}

DataRef InputPlanes::at(int depth) {
    DataRef& plane = planes_[depth];
    if (!plane)
        plane = edit_.duplicate(volume_, planeSuffix("input", volume_, depth), planeDesc(volume_));
    return plane;
}

void InputPlanes::cut(const std::string& name) {
    stages::RegionParams regions{.axis = Dim::D};
    std::vector<DataRef> slabs;
    for (const auto& [depth, plane] : planes_) {
        slabs.push_back(addSlab(edit_, "input", volume_, depth));
        regions.offsets.push_back({{Dim::D, depth}});
        stages::addReshape(edit_, name + "@split", slabs.back(), plane);
    }
    edit_.addStage(stages::Split, name + "@split", {volume_}, slabs, regions);
}

void finishPlane(Rewriter& edit, const std::string& name, DataRef result, DataRef plane) {
    require(static_cast<bool>(result), "stage {0} is padded so deeply that a plane of its output meets no input", name);
    stages::addCopy(edit, name + "@copy", result, plane);
}

} // namespace stagescope::passes
