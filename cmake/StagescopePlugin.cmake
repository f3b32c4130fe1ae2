# Makes `target` a plugin of the given sources. The caller has found Qt6::Core.
function(stagescope_plugin target)
    add_library(${target} MODULE ${ARGN})
    # With the compiler's macros, the moc of Qt 6.4 reads the standard library's C++20 parts and fails on them.
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOMOC_COMPILER_PREDEFINES OFF PREFIX "")
    target_link_libraries(${target} PRIVATE Stagescope::engine Qt6::Core)
    # Inside Stagescope's own tree, the interfaces do not lie beside the engine's headers.
    if(Stagescope_SOURCE_DIR)
        target_include_directories(${target} PRIVATE ${Stagescope_SOURCE_DIR}/app)
    endif()
endfunction()
