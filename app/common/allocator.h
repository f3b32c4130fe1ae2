#pragma once

namespace stagescope {

/// By default glibc hands large blocks back to the system at once, and the next layer has to fault the pages in again.
/// This changes the whole process, so it is for a program's main() to call, and not for the engine.
void keepFreedBlocks();

} // namespace stagescope
