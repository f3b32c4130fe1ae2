# Builds on its own against an installed Stagescope: see docs/reference/library.md.
cmake_minimum_required(VERSION 3.22)
project(SaturateExp LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL)
    find_package(Stagescope REQUIRED)
    find_package(Qt6 REQUIRED COMPONENTS Core)
endif()

stagescope_plugin(saturate-exp saturate_exp.cpp)
set_target_properties(saturate-exp PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
