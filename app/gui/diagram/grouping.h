#pragma once

#include <QString>

#include <string>
#include <vector>

namespace stagescope::gui {

/// A layer, or a group of layers and smaller groups.
struct Part {
    QString name;
    /// Equal for parts that do the same to tensors of the same size.
    std::size_t signature = 0;
    /// Empty for a layer.
    std::vector<Part> parts;
    /// The name of a layer, or the path that the layers of a group share; otherwise empty.
    std::string layer;
    std::string type;
    int layerCount = 1;
};

/// Groups layers, which come in execution order, by the paths in their names, then by what repeats, and then into runs,
/// until no group has more parts than can be taken in at a glance.
std::vector<Part> grouped(std::vector<Part> layers);

} // namespace stagescope::gui
