#pragma once

#include "gui/diagram/blocks.h"

#include <QWidget>

namespace stagescope::gui {

/// The way from the network through its blocks and a layer to the selection.
class Breadcrumb : public QWidget {
    Q_OBJECT
public:
    Breadcrumb();
    /// `blocks` may be null.
    void showWayTo(const Item& item, const Graph& graph, const Blocks* blocks);

    /// As a click on the last crumb but one.
    void goUp();

signals:
    /// A block or a layer, or nothing for the whole network.
    void chosen(const stagescope::gui::Item& item);

private:
    using Crumbs = std::vector<std::pair<QString, Item>>;

    Crumbs crumbs_;
};

} // namespace stagescope::gui
