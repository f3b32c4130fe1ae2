#pragma once

#include "common/messages.h"

#include <QCoreApplication>

namespace stagescope::gui {

/// The bundled network in which one layer overflows.
inline std::filesystem::path samplePath() {
    return toPath(QCoreApplication::applicationDirPath() + "/../share/stagescope/samples/overflow.xml")
        .lexically_normal();
}

} // namespace stagescope::gui
