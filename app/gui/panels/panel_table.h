#pragma once

#include "gui/widgets/panel.h"

namespace stagescope::gui {

/// A dockable panel.
struct PanelEntry {
    /// What --panel takes.
    QString id;
    QString title;
    Qt::DockWidgetArea area;
    Panel* (*make)(Workspace&);
    /// The page of the manual that F1 opens, with the anchor of a heading.
    QString help = QStringLiteral("window.md#panels");
};

std::vector<PanelEntry> panelTable();

} // namespace stagescope::gui
