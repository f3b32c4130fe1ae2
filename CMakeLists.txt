cmake_minimum_required(VERSION 3.22)
project(Stagescope VERSION 0.1.0 DESCRIPTION "A debugger for the Myriad X graph compiler" LANGUAGES C CXX)

option(STAGESCOPE_APP "Build the Qt programs and plugins" ${PROJECT_IS_TOP_LEVEL})
option(STAGESCOPE_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(STAGESCOPE_WERROR "Treat warnings as errors" OFF)

include(cmake/BuildSettings.cmake)
include(cmake/Plugins.cmake)

# Each program and benchmark adds itself to one of these.
add_custom_target(programs)
add_custom_target(benchmarks)

add_subdirectory(engine)

if(STAGESCOPE_APP)
    find_package(Qt6 6.2 REQUIRED COMPONENTS Core Gui Widgets Svg)
    foreach(part app/common app/cli app/gui app/virtual-stick plugins/usb)
        add_subdirectory(${part})
    endforeach()
    include(cmake/Packaging.cmake)
    if(STAGESCOPE_TESTS)
        enable_testing()
        add_subdirectory(tests)
    endif()
endif()
