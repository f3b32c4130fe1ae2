#include "support/paths.h"

namespace stagescope::test {

std::filesystem::path sourceDir() {
    return SOURCE_DIR;
}

std::filesystem::path binaryDir() {
    return BINARY_DIR;
}

std::filesystem::path sharedDir() {
    return sourceDir().parent_path() / "shared";
}

} // namespace stagescope::test
