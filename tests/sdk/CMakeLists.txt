foreach(fault THROWS_IN_PASS THROWS_AT_LOAD NO_PLACE OLD_VERSION)
    string(TOLOWER ${fault} name)
    stagescope_plugin(${name} faulty_pass.cpp)
    target_compile_definitions(${name} PRIVATE ${fault})
    set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name})
    list(APPEND faulty_passes ${name})
endforeach()

stagescope_plugin(outside_target outside_target.cpp)
set_target_properties(outside_target PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/outside_target)

# Also built here, for the linter.
add_executable(sdk_consumer EXCLUDE_FROM_ALL consumer/main.cpp)
target_link_libraries(sdk_consumer PRIVATE Stagescope::engine)

# Outside projects must be built as the engine was, or they could not load a sanitized one.
get_directory_property(link_options LINK_OPTIONS)
list(JOIN link_options " " link_flags)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/toolchain.cmake
     "set(CMAKE_CXX_COMPILER ${CMAKE_CXX_COMPILER})\nset(CMAKE_CXX_FLAGS_INIT \"${CMAKE_CXX_FLAGS} ${link_flags} -w\")\n")

stagescope_tests(sdk PROGRAMS programs outside_target ${faulty_passes})
