#pragma once

class QStyle;

namespace stagescope::gui {

/// Fusion, with check boxes that can be seen in the dark theme. The application takes it over.
QStyle* makeStyle();

} // namespace stagescope::gui
