find_package(BZip2 REQUIRED)
find_package(LibArchive REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)
include(network/Libraries.cmake)

stagescope_sources(sources)
add_library(stagescope_engine SHARED ${sources})
add_library(Stagescope::engine ALIAS stagescope_engine)
set_target_properties(stagescope_engine PROPERTIES OUTPUT_NAME stagescope EXPORT_NAME engine)
target_compile_features(stagescope_engine PUBLIC cxx_std_20)
target_include_directories(stagescope_engine PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_link_libraries(stagescope_engine PRIVATE fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml PkgConfig::Zip
                      BZip2::BZip2 LibArchive::LibArchive Threads::Threads ${STAGESCOPE_MATH_LIBRARIES})
# Calls within the library then need no look-up, at the start or later.
target_link_options(stagescope_engine PRIVATE LINKER:-Bsymbolic-functions)
target_precompile_headers(stagescope_engine PRIVATE ${STAGESCOPE_STANDARD_HEADERS} <fmt/core.h>)

# These go through every weight. At -O2 alone, GCC leaves loops of unknown length scalar.
set_source_files_properties(core/half.cpp compiler/frontend/lowering/lowering.cpp compiler/hw/constants.cpp
                            compiler/passes/analyze_weightable_layers.cpp compiler/scaling/constants.cpp
                            PROPERTIES COMPILE_OPTIONS "-ftree-vectorize;-fno-trapping-math")

if(STAGESCOPE_SANITIZE)
    set_source_files_properties(core/small_blocks.cpp PROPERTIES COMPILE_DEFINITIONS STAGESCOPE_SANITIZE)
endif()

# The script that `capture` writes out.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS driver/camera/capture.py)
file(READ driver/camera/capture.py capture_script)
configure_file(driver/camera/capture_script.h.in generated/driver/camera/capture_script.h @ONLY)
set_source_files_properties(driver/capturing.cpp PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR}/generated)

# Each folder may include only those above it.
set(check_layering ${PROJECT_SOURCE_DIR}/cmake/CheckLayering.cmake)
add_custom_command(TARGET stagescope_engine PRE_LINK
                   COMMAND ${CMAKE_COMMAND} -DENGINE=${CMAKE_CURRENT_SOURCE_DIR} -P ${check_layering})
