#pragma once

#include "gui/diagram/blocks.h"
#include "gui/diagram/diagram.h"

#include <map>
#include <set>

namespace stagescope::gui {

class LayoutCache;

/// The user's choices that move things.
struct DiagramStyle {
    bool horizontal = false;
    bool names = true;
    /// Whether layers are open unless they are listed in `exceptions`, or closed unless they are.
    bool allOpen = false;
    std::set<std::string> exceptions;
    /// Null if nothing is to be folded into blocks. The key of a block that is not as it starts is an exception too.
    std::shared_ptr<const Blocks> blocks;
    /// Whether of a layer's tiles only one is drawn: that with the stage in `picked`, or else the first.
    bool lanes = false;
    std::map<std::string, StageId> picked;
    bool wraps = false;
    /// If this is something, only the layers near it are drawn.
    Item centre;
    /// Whether the picture of a difference also opens the small layers that changed, but for those in `closed`.
    bool opensChanges = true;
    std::set<std::string> closed;

    bool operator==(const DiagramStyle&) const = default;
    bool isOpen(const std::string& layer) const { return allOpen != exceptions.contains(layer); }
    bool isOpen(const Block& block) const {
        return (allOpen || block.startsOpen) != exceptions.contains(block.item.key);
    }
    /// It takes the key of a block too.
    void setOpen(const std::string& layer, bool open);
};

/// Lays out the graph of source layers, and each opened layer on its own. `previous` is the snapshot before, or null.
Diagram buildDiagram(std::shared_ptr<const Snapshot> snapshot, const Snapshot* previous, const DiagramStyle& style,
                     LayoutCache& layouts, const Progress& progress);
/// The later graph with the removed stages put back in, and the reasons and the old and new values written on it.
Diagram buildDiffDiagram(std::shared_ptr<const PassDiff> diff, const DiagramStyle& style, LayoutCache& layouts,
                         const Progress& progress);

} // namespace stagescope::gui
