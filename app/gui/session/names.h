#pragma once

#include "core/message.h"

#include <QString>

// The compiler names a stage by adding suffixes to a layer's name. Where the layer is known, the suffixes say it all.
namespace stagescope::gui {

/// Whether it has a suffix such as "@soh=03/11".
bool namesTile(std::string_view name);
/// "tile 3/11 remove-junk" for "conv@soh=03/11@remove-junk". A name without suffixes stays whole.
QString relativeName(std::string_view name);
/// A reason in the user's language, with the names in it cut short.
QString briefly(const Message& reason);

} // namespace stagescope::gui
