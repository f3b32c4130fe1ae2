#pragma once

#include <QWidget>

class QAction;

namespace stagescope::gui {

class Activity;

/// What is being done, how far it is, and a button to stop it. Work that is over in a moment is not shown.
QWidget* makeProgressStrip(Activity& activity, QAction* cancel);

} // namespace stagescope::gui
