#pragma once

#include "gui/view/overlay.h"

namespace stagescope::gui {

/// The whole diagram with its legend, as the bytes of a file. `format` is "svg", "pdf" or "png"; throws InputError for
/// another.
QByteArray renderDiagram(const Diagram& diagram, const Overlay& overlay, const QString& format);

} // namespace stagescope::gui
