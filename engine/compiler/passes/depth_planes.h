#pragma once

#include "graph/rewriter.h"

#include <map>

// Takes NCDHW data apart into NCHW planes, and puts it together again. `name` starts the names of the new stages.
namespace stagescope::passes {

/// Adds the stages that stack planes into `volume`, and returns those planes, which nothing writes yet.
std::vector<DataRef> stackPlanes(Rewriter& edit, const std::string& name, DataRef volume);

/// The planes of an input. Only those that are asked for are made.
class InputPlanes {
public:
    InputPlanes(Rewriter& edit, DataRef volume) : edit_(edit), volume_(volume) {}

    bool has(int depth) const { return depth >= 0 && depth < volume_.dim(Dim::D); }
    DataRef at(int depth);
    /// Adds the stages that write the planes.
    void cut(const std::string& name);

private:
    Rewriter& edit_;
    DataRef volume_;
    /// By depth.
    std::map<int, DataRef> planes_;
};

/// Adds the Copy that ends the work on one output plane. `result` is null if its window met only padding.
void finishPlane(Rewriter& edit, const std::string& name, DataRef result, DataRef plane);

} // namespace stagescope::passes
