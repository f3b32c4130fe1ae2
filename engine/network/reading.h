#pragma once

#include "network/network.h"

// The steps that the readers of all formats share. They throw InputError.
namespace stagescope {

/// A size that the file leaves open.
constexpr std::int64_t kOpenSize = -1;

/// Layers that no output needs play no part, unused inputs included. Unknown ones without outputs may be sinks.
void removeUnused(Network& network);
/// Gives inputs the shapes that the user asks for, by name. Throws if a size is then still open.
void reshapeInputs(Network& network, const std::map<std::string, Shape>& shapes);
/// Sets Port::sourceTensor.
void nameTensors(Network& network);

} // namespace stagescope
