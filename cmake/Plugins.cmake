include(${CMAKE_CURRENT_LIST_DIR}/StagescopePlugin.cmake)

# Makes a plugin that ships with the programs: `name`.so, target stagescope_`name`_plugin, where they look for it.
function(stagescope_add_plugin name)
    if(NOT STAGESCOPE_APP)
        return()
    endif()
    cmake_parse_arguments(arg "" "" "SOURCES;LIBRARIES" ${ARGN})
    string(MAKE_C_IDENTIFIER stagescope_${name}_plugin target)
    stagescope_plugin(${target} ${arg_SOURCES})
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} INSTALL_RPATH $ORIGIN/..
                          LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${STAGESCOPE_PLUGIN_DIR})
    target_link_libraries(${target} PRIVATE ${arg_LIBRARIES})
    add_dependencies(programs ${target})
    install(TARGETS ${target} DESTINATION ${STAGESCOPE_PLUGIN_DIR})
endfunction()
