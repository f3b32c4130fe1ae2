#pragma once

#include "compiler/compilation.h"

#include <variant>

namespace stagescope::gui {

/// All the stages that come from one layer of the source network.
struct SourceLayer {
    std::string name;
    bool operator==(const SourceLayer&) const = default;
};

/// Source layers that the graph can draw as one node.
struct LayerBlock {
    std::string key;
    std::string name;
    /// Sorted, as layerOrNameOf() gives them.
    std::shared_ptr<const std::vector<std::string>> layers;

    bool operator==(const LayerBlock& other) const { return key == other.key; }
};

/// What can be selected: nothing, a stage, a tensor, a source layer or a block.
using Item = std::variant<std::monostate, StageId, DataId, SourceLayer, LayerBlock>;
using Snapshots = std::vector<std::shared_ptr<const Snapshot>>;

inline bool isNothing(const Item& item) {
    return std::holds_alternative<std::monostate>(item);
}

/// The stages of a blob have no layer, and so stand for themselves.
inline const std::string& layerOrNameOf(StageRef stage) {
    return stage.layer().empty() ? stage->name : stage.layer();
}

/// Each is null unless the item is of that kind and is in the graph.
StageRef stageOf(const Item& item, const Graph& graph);
DataRef dataOf(const Item& item, const Graph& graph);

/// The stage itself, the stages of a layer (fused ones too) or of a block, or those at the ends of a tensor.
std::vector<StageRef> stagesOf(const Item& item, const Graph& graph);
/// The layer itself, or that of the item's principal stage; empty if there is none.
std::string layerOf(const Item& item, const Graph& graph);
/// The one of them that does the most work; null if there are none.
StageRef principalOf(const std::vector<StageRef>& stages);
/// The tensor itself, or the result of a stage or layer.
DataRef tensorOf(const Item& item, const Graph& graph);
/// A stage of that name, or else a layer, or else a tensor.
Item itemNamed(const std::string& name, const Graph& graph);

/// What stands for `item`, as it was after pass `from`, after pass `to`: itself, or what replaced it, or its layer.
Item follow(Item item, const Snapshots& snapshots, int from, int to);

} // namespace stagescope::gui
