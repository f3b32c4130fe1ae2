#pragma once

#include "fuzz/parser.h"

namespace stagescope::fuzz {

/// Changes a parameter, a stage's type, a tensor's sizes or place, or the header, mostly so that the blob still opens.
void mutateBlob(std::string& blob, Dice& dice);

} // namespace stagescope::fuzz
