#pragma once

#include "gui/widgets/panel.h"

namespace stagescope::gui {

/// A panel of the column beside the graph, or of the drawer below it.
struct PanelEntry {
    /// What --panel takes.
    QString id;
    QString title;
    enum class Place { SideTop, SideBottom, Drawer } place;
    Panel* (*make)(Workspace&);
    /// The page of the manual that F1 opens, with the anchor of a heading.
    QString help = QStringLiteral("guide/window.md#panels");
};

/// A tab of the drawer.
struct PanelGroup {
    QString id;
    QString title;
    QStringList panels;
};

std::vector<PanelEntry> panelTable();
std::vector<PanelGroup> panelGroups();

} // namespace stagescope::gui
