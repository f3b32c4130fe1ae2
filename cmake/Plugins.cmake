# Makes the plugin `name`.so, target stagescope_`name`_plugin, in the folder where the programs look for it.
function(stagescope_add_plugin name)
    cmake_parse_arguments(arg "" "" "SOURCES;LIBRARIES" ${ARGN})
    string(MAKE_C_IDENTIFIER stagescope_${name}_plugin target)
    add_library(${target} MODULE ${arg_SOURCES})
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOMOC_COMPILER_PREDEFINES OFF PREFIX "" OUTPUT_NAME ${name}
                          LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${STAGESCOPE_PLUGIN_DIR}
                          INSTALL_RPATH $ORIGIN/..)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/app)
    target_link_libraries(${target} PRIVATE stagescope_engine Qt6::Core ${arg_LIBRARIES})
    add_dependencies(programs ${target})
    install(TARGETS ${target} DESTINATION ${STAGESCOPE_PLUGIN_DIR})
endfunction()
