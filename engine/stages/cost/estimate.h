#pragma once

#include "stages/cost/work.h"
#include "stages/hardware.h"

// The work of stages that are not yet built, by the formulas that count it for built ones.
namespace stagescope::stages {

/// FP16 values in the engine's order: rows, then planes.
struct Planes {
    int width = 1, height = 1, channels = 1;
    bool inDdr = false;
    /// The size of the planes that these are cut from, if they are larger. Rows are aligned for the engine.
    int wholeWidth = 0, wholeHeight = 0;

    double pixels() const { return static_cast<double>(width) * height; }
    double elements() const { return pixels() * channels; }
    /// From one row to the next.
    std::int64_t rowBytes() const;
    /// The room that a buffer of their own takes.
    std::int64_t bytes() const;
};

/// A convolution or a pooling whose descriptors are like `plan`, each for up to `plan.outputCount` output channels.
/// The input's channels are those after widening.
Work engineWork(const Planes& input, const Planes& output, const HwDescriptor& plan);
Work copyWork(const Planes& from, const Planes& to);
/// A stage that does one `unit` for each element of its output.
Work shaveWork(Unit unit, std::initializer_list<Planes> inputs, const Planes& output, int shaves);

} // namespace stagescope::stages
