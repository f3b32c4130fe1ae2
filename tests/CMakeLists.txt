find_package(Qt6 REQUIRED COMPONENTS Test)
# Qt would define the path of each folder, which defeats precompiled headers and ccache.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

# Test code is not optimised: it builds in half the time, and the work is done in the libraries.
add_compile_options(-O0)
# Programs share the precompiled header of a library, so they need its flag. Qt itself adds that on x86 alone.
add_compile_options(-fPIC)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC stagescope_engine Qt6::Test)
target_precompile_headers(test_support PRIVATE ${STAGESCOPE_STANDARD_HEADERS} <QTest>)
set_source_files_properties(support/paths.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_DEFINITIONS
    "SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")

# Tests need no display, and read English whatever the user's locale and settings.
set(test_environment QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8 LANGUAGE=en XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}/config)

# Makes a test program of each *_test.cpp in `folder` and below: graph/dims_test.cpp becomes graph_dims_test.
# LIBRARIES are linked; PROGRAMS are targets that the tests start or load; PRECOMPILE are headers that they share.
function(stagescope_tests folder)
    cmake_parse_arguments(arg "" "" "LIBRARIES;PROGRAMS;PRECOMPILE" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/${folder}/*_test.cpp)
    foreach(source ${sources})
        file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR}/tests ${source})
        string(REGEX REPLACE "\\.cpp$" "" name ${name})
        string(MAKE_C_IDENTIFIER ${name} name)
        get_filename_component(stem ${source} NAME_WE)
        set(moc ${CMAKE_CURRENT_BINARY_DIR}/moc/${name}/${stem}.moc)
        add_custom_command(OUTPUT ${moc} DEPENDS ${source} COMMAND Qt6::moc -i --no-notes ${source} -o ${moc})
        add_executable(${name} ${source} ${moc})
        target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/moc/${name})
        target_link_libraries(${name} PRIVATE test_support ${arg_LIBRARIES})
        if(NOT arg_LIBRARIES)
            target_precompile_headers(${name} REUSE_FROM test_support)
        elseif(first)
            target_precompile_headers(${name} REUSE_FROM ${first})
        elseif(arg_PRECOMPILE)
            target_precompile_headers(${name} PRIVATE ${STAGESCOPE_STANDARD_HEADERS} <QTest> ${arg_PRECOMPILE})
            set(first ${name})
        endif()
        if(arg_PROGRAMS)
            add_dependencies(${name} ${arg_PROGRAMS})
        endif()
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "${test_environment}" TIMEOUT 600)
    endforeach()
endfunction()

foreach(folder core network graph stages compiler blob exec analysis driver)
    stagescope_tests(${folder})
endforeach()

foreach(folder common cli depthai dumps gui translations usb onnx bench conformance fuzz sdk docs)
    add_subdirectory(${folder})
endforeach()
if(STAGESCOPE_PYTHON)
    add_subdirectory(python)
endif()
