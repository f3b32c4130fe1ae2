#pragma once

#include <filesystem>

namespace stagescope::test {

std::filesystem::path sourceDir();
std::filesystem::path binaryDir();
/// The folder of real models and cases beside the checkout, which users do not have.
std::filesystem::path sharedDir();

} // namespace stagescope::test

#define SKIP_WITHOUT_CORPUS()                                                                                          \
    do {                                                                                                               \
        if (!std::filesystem::exists(stagescope::test::sharedDir() / "corpus"))                                        \
            QSKIP("the corpus (../shared) is not beside this checkout");                                               \
    } while (false)
