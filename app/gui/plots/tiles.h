#pragma once

#include "graph/graph.h"

namespace stagescope::gui {

/// A block of a tensor.
struct Region {
    DimValues offset;
    DimValues sizes;
};

DimValues sum(DimValues left, const DimValues& right);

/// The parts that a tensor is cut into or joined from.
struct Tiles {
    static Tiles cutFrom(DataRef whole);
    /// A part includes the rows that its stage computes and a Crop then throws away, which overlap its neighbours.
    static Tiles joinedInto(DataRef whole);

    std::vector<Region> parts;
    /// What two different parts have in common.
    std::vector<Region> overlaps;
    /// For each dimension along which parts overlap, by how many elements at most.
    DimValues widestOverlap;
};

} // namespace stagescope::gui
