#pragma once

#include "stages/stubs.h"

// Cutting the width or the height of a plane into tiles.
namespace stagescope::hw {

/// One tile's share of an axis. The engine pads every tile as if it were the whole plane, so it also computes junk
/// beside the outputs that are wanted.
struct Span {
    int inputStart = 0, inputSize = 0;
    int outputStart = 0, outputSize = 0;
    int junkBefore = 0, junkAfter = 0;

    int computed() const { return junkBefore + outputSize + junkAfter; }
};

using Spans = std::vector<Span>;

/// How a window slides along one axis.
struct Axis {
    int input = 0, output = 0;
    int kernel = 1, stride = 1;
    int padBefore = 0, padAfter = 0;
    /// A last window that sticks out counts.
    bool roundUp = false;
    /// A 3x3 convolution is followed by a 2x2 pooling, and `output` is the pooling's.
    bool pooled = false;
    /// Outputs at either end that nobody reads. Only divide() leaves them out, and it counts from the first one kept.
    int unwantedBefore = 0, unwantedAfter = 0;

    /// The places that the window takes on so many inputs.
    int positions(int inputs, bool roundedUp) const;
    /// The inputs that one of `parts` equal tiles nominally has.
    int share(int parts) const;
    /// The outputs that a tile of that nominal size may compute.
    int outputsFor(int inputs) const;
    /// The padding after `inputs` that so many outputs need.
    int overhang(int inputs, int outputs) const;
    /// The tile for the outputs from `first` up to `end`.
    Span spanOf(int first, int end) const;
    /// Tiles that compute at most `limit` outputs each, junk included. Empty if there are none.
    Spans cut(int limit) const;
    /// So many tiles of about one size, whose inputs start at multiples of `alignment`. Empty if there are none.
    Spans divide(int parts, int alignment) const;
    /// The same, but the last tile is as thin as can be.
    Spans divideWithEdge(int parts, int alignment) const;

    auto operator<=>(const Axis&) const = default;
};

struct Plane {
    Axis x, y;

    auto operator<=>(const Plane&) const = default;
};

/// Whether the engine can pad a convolution so. It pads all sides or none.
bool enginePads(const stages::Window& window);

Plane axesOf(StageRef stub, const stages::Window& window, const DataDesc& output);
/// The axes, ready to be cut. Throws CompileError if the output's size does not follow from the window.
Plane planeOf(StageRef stub, const stages::Window& window, const DataDesc& output, bool pooled = false);

} // namespace stagescope::hw
