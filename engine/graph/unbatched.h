#pragma once

namespace stagescope {

/// On an output, and before that on its Result layer: it keeps its size when the batch is run item by item.
constexpr const char* kUnbatchedMark = "unbatched";

} // namespace stagescope
