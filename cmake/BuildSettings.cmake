set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_LINK_DEPENDS_NO_SHARED ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

# The build tree has the shape of an installation, so programs find their plugins in the same way in both.
set(STAGESCOPE_PLUGIN_DIR lib/stagescope/plugins)
set(STAGESCOPE_TRANSLATION_DIR share/stagescope/translations)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

# Designated initialisers leave out fields on purpose. Fused multiply-add would change the bytes of folded constants.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC 12 reports these inside the standard library's own optimised code (GCC bug 105329 and its kin).
    add_compile_options(-fno-semantic-interposition -Wno-restrict -Wno-maybe-uninitialized -Wno-array-bounds
                        -Wno-stringop-overflow -Wno-stringop-overread -Wno-free-nonheap-object)
    # With this analysis, GCC 14.2 for ARM drops the stores to an array that only std::search reads.
    if(CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
        add_compile_options(-fno-ipa-modref)
    endif()
endif()
if(STAGESCOPE_WERROR)
    add_compile_options(-Werror)
endif()
if(STAGESCOPE_SANITIZE)
    include(cmake/Sanitizers.cmake)
endif()

set(STAGESCOPE_STANDARD_HEADERS
    <algorithm> <array> <cmath> <cstdint> <cstring> <filesystem> <functional> <map> <memory> <numeric> <optional>
    <set> <span> <stdexcept> <string> <string_view> <unordered_map> <vector>)

# Sets `variable` to the sources and headers in the current folder and below.
macro(stagescope_sources variable)
    file(GLOB_RECURSE ${variable} CONFIGURE_DEPENDS *.cpp *.h)
endmacro()
