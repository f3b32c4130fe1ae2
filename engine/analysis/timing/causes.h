#pragma once

#include "graph/graph.h"

namespace stagescope {

/// What time is spent on.
struct TimeCause {
    enum class Kind {
        /// Products that the result needs, and pooling.
        EngineWork,
        /// Products with the zeros that make a depthwise convolution a full one.
        DepthwiseWaste,
        /// Multipliers without a channel to work on.
        IdleChannels,
        /// The engine waits for its weights, or for its input from DDR.
        EngineMemory,
        Copies,
        Shaves,
        /// Starting stages, and what the engine does between two pixels.
        Overhead,
    };
    /// Who asked for a copy. A blob does not say.
    enum class Demand { Unknown, Tiles, Concatenation, Split, Spill, Layout, Alignment, Port, Loop, Layer };

    Kind kind = Kind::Overhead;
    /// For Copies.
    Demand demand = Demand::Unknown;
    /// For Shaves: the stage type.
    std::string type;
    /// For Overhead: whether it is the engine's for each pixel and row, rather than that of starting stages.
    bool ofPixels = false;

    auto operator<=>(const TimeCause&) const = default;
};

/// The words in the JSON, such as "depthwise-waste" and "spill".
std::string_view toString(TimeCause::Kind kind);
std::string_view toString(TimeCause::Demand demand);
/// The type, the demand, "pixels" or "starts"; empty if the kind says all.
std::string detailOf(const TimeCause& cause);
/// Fit for a row of a table: "Copies that join tiles".
Message describe(const TimeCause& cause);

/// Whether the stage only moves a tensor, into another place or another dims order.
bool isCopy(StageRef stage);
TimeCause::Demand demandOf(StageRef copy);
/// Whether a hardware stage does part of a depthwise convolution.
bool isDepthwiseTile(StageRef stage);

} // namespace stagescope
