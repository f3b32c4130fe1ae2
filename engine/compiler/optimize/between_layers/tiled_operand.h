#pragma once

#include "graph/graph.h"

// An element-wise stage whose operand comes from the engine can finish each tile as soon as that is there.
namespace stagescope::finishing {

struct Tile {
    DataRef data;
    /// In the whole operand.
    DimValues offset;
    StageRef engine;
};

struct TiledOperand {
    StageRef stage;
    int port = 0;
    /// What the tiles make up: the operand, or the input of `unfolding`.
    DataRef joined;
    /// Set if foldRows lets the engine see the operand's rows as channels. The stage must then see all its ports so.
    StageRef unfolding;
    std::vector<Tile> tiles;
    /// The concatenations that join them.
    std::vector<StageRef> joins;

    /// The parts that it runs in if so many are wanted. Only a lone tile is cut further, between its descriptors.
    int partsFor(int wanted) const;
    /// The descriptors in each of those parts but the last.
    int rangesFor(int wanted) const;
    /// What running in those parts saves.
    struct Gain {
        double before = 0, after = 0;
        bool sparesCopies = false;
    };
    Gain gainOf(int wanted, const Resources& resources) const;
};

/// Null if the stage cannot run tile by tile without a copy.
std::optional<TiledOperand> tiledOperandOf(StageRef stage);

} // namespace stagescope::finishing
