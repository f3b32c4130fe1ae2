#pragma once

#include "compiler/hw/tiling.h"
#include "graph/rewriter.h"

// The engine pads each band of a folded plane with zeros, where it should see the rows of the next band. The few rows
// which that spoils are computed again from the plane as it was.
namespace stagescope::passes {

struct Seams {
    /// The spoilt rows of each band's output.
    int top = 0, bottom = 0;
    /// The bands, and the rows of one's output.
    int bands = 1, height = 0;

    struct Seam {
        /// The band that starts here; the plane's last edge has the number of bands.
        int band = 0;
        hw::Span span;
    };
    std::vector<Seam> all;
};

/// Null if a band would have no row left. A kernel of one row has no seams.
std::optional<Seams> seamsOf(const hw::Axis& rows, int bands);

/// Fills `whole` with the sound rows of `folded`, and with the seams, which duplicates of `stub` compute from `ports`.
/// Gives those duplicates.
std::vector<StageRef> mendSeams(Rewriter& edit, StageRef stub, const std::vector<DataRef>& ports, const Seams& seams,
                                DataRef folded, DataRef whole);

} // namespace stagescope::passes
