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
};

std::vector<PanelEntry> panelTable();

} // namespace stagescope::gui
