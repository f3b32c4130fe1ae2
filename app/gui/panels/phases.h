#pragma once

#include "compiler/pass.h"

#include <QString>

namespace stagescope::gui {

/// Passes that follow each other and have one aim.
struct Phase {
    QString title;
    int first = 0;
    int end = 0;
};

/// A few passes, such as the one of a blob, have no phases.
std::vector<Phase> phasesOf(const std::vector<Pass>& passes);

} // namespace stagescope::gui
