#pragma once

#include "core/progress.h"
#include "graph/graph.h"

namespace stagescope {

/// Whether the bytes start as a blob of any version does.
bool looksLikeBlob(std::span<const std::byte> bytes);

/// The graph of a blob, in the blob's order and with everything placed. `file` is a U8 tensor, whose bytes the
/// constants share; `name` is for messages. Throws InputError, naming the cause.
Graph readBlob(const Tensor& file, const std::string& name, const Progress& progress = {});

} // namespace stagescope
