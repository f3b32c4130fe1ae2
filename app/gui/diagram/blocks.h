#pragma once

#include "gui/session/item.h"

#include <QString>

#include <unordered_map>

namespace stagescope::gui {

/// Layers that can be drawn as one node: they share the start of their names, or repeat, or only follow each other.
struct Block {
    /// Its key names it among the opened layers of a style, and no layer has such a name.
    LayerBlock item;
    /// What it is made of, such as "3 Convolution, 1 Add".
    QString contents;
    int parent = -1;
    bool startsOpen = false;
};

/// The blocks of a network. They are found in its first graph, so that they are the same after every pass.
class Blocks {
public:
    explicit Blocks(const Graph& graph);

    /// A block comes before those inside it.
    const std::vector<Block>& all() const { return blocks_; }
    /// The innermost block that holds a stage of any pass, or -1.
    int innermostOf(StageRef stage) const;
    /// That block and all around it, the outermost first.
    std::vector<const Block*> pathTo(int block) const;
    /// -1 if there is none with this key.
    int find(const std::string& key) const;
    /// The outermost block around the stage that is not nearly all of the network; null if there is none.
    const Block* sectionOf(StageRef stage) const;

private:
    friend class BlockLister;

    std::vector<Block> blocks_;
    std::unordered_map<std::string, int> blockOfLayer_;
    std::size_t layerCount_ = 0;
};

} // namespace stagescope::gui
