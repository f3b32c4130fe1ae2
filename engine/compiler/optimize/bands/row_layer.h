#pragma once

#include "stages/stubs.h"

// Stages that can compute any rows of their output from some rows of their inputs.
namespace stagescope::banding {

struct Rows {
    int first = 0, end = 0;

    int count() const { return end - first; }
    /// The fewest rows that hold both.
    Rows joined(Rows other) const;
    bool operator==(const Rows&) const = default;
};

struct RowLayer {
    /// A post-op stage needs whole planes, so it cannot read or write some rows of a larger tensor.
    enum class Kind { Engine, PostOp, Eltwise };

    /// What a band that is to give some rows reads, and what it then writes, junk included.
    struct Reach {
        Rows input, output;
        /// The window's padding in this band.
        int padTop = 0, padBottom = 0;
    };

    StageRef stage;
    Kind kind = Kind::Eltwise;
    /// The inputs that are cut into bands. The others are constants, or are the same for all rows.
    std::vector<int> ports;
    int inputHeight = 0, height = 0;
    /// A merged pooling counts as part of it.
    stages::Window window;
    /// The engine pads, and takes each band for the whole picture. Its first and last rows are then junk.
    bool padsItself = false;
    /// A band must end where a window ends.
    bool endsOnWindow = false;

    /// Its padding takes a Pad stage, or a border.
    bool padsApart() const { return !padsItself && window.padded(); }
    Reach reachOf(Rows wanted) const;
};

/// Null if the stage cannot run in bands.
std::optional<RowLayer> rowLayerOf(StageRef stage);

} // namespace stagescope::banding
