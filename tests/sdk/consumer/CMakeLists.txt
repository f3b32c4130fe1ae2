# A program outside the tree. It takes the engine from an installation, or from the git URL in STAGESCOPE_URL.
cmake_minimum_required(VERSION 3.22)
project(Consumer LANGUAGES CXX)

if(STAGESCOPE_URL)
    include(FetchContent)
    FetchContent_Declare(Stagescope GIT_REPOSITORY ${STAGESCOPE_URL} GIT_TAG main)
    FetchContent_MakeAvailable(Stagescope)
else()
    find_package(Stagescope REQUIRED)
endif()

add_executable(simulate main.cpp)
target_link_libraries(simulate PRIVATE Stagescope::engine)
