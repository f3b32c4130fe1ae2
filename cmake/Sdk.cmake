# The engine as a library, and the plugin interfaces. Each header here is a promise: see docs/reference/library.md.
include(CMakePackageConfigHelpers)

set(engine_headers
    stagescope.h
    core/attributes.h core/error.h core/files.h core/message.h core/npy.h core/precision.h core/progress.h core/tensor.h
    network/ir_reader.h network/network.h network/operations.h
    graph/changes.h graph/content.h graph/dims.h graph/graph.h graph/nodes.h graph/params.h graph/rewriter.h
    graph/shared_table.h graph/strides.h
    stages/kernel.h stages/post_ops.h stages/stage_type.h stages/table.h
    compiler/compilation.h compiler/faults/log.h compiler/options.h compiler/pass.h
    blob/reader.h blob/writer.h
    exec/device.h exec/target.h
    core/input_guard.h analysis/remedy_text.h
    driver/arguments.h driver/blob_json.h driver/capturing.h driver/blob_match.h driver/checking.h driver/comparing.h
    driver/comparison_json.h driver/compiling.h driver/device_json.h driver/diffing.h driver/extensions.h
    driver/gains.h driver/optimizing.h
    driver/inputs.h driver/job.h driver/json.h driver/model.h driver/option_effects.h driver/option_table.h
    driver/options.h driver/profiling.h driver/remedies.h driver/running.h driver/targets.h driver/writing.h)

# With each goes every header that it includes.
set(unread ${engine_headers})
while(unread)
    list(POP_FRONT unread header)
    file(STRINGS engine/${header} included REGEX "^#include \"")
    list(TRANSFORM included REPLACE "^#include \"([^\"]+)\".*" "\\1")
    list(REMOVE_ITEM included ${engine_headers})
    list(APPEND engine_headers ${included})
    list(APPEND unread ${included})
endwhile()
set(plugin_headers common/importer_plugin.h common/pass_plugin.h common/target_plugin.h)

function(install_headers base)
    foreach(header ${ARGN})
        get_filename_component(folder ${header} DIRECTORY)
        install(FILES ${base}/${header} DESTINATION include/stagescope/${folder})
    endforeach()
endfunction()
install_headers(engine ${engine_headers})
install_headers(app ${plugin_headers})

set(package_dir lib/cmake/Stagescope)
install(TARGETS stagescope_engine EXPORT Stagescope DESTINATION lib/stagescope INCLUDES DESTINATION include/stagescope)
install(EXPORT Stagescope NAMESPACE Stagescope:: FILE StagescopeTargets.cmake DESTINATION ${package_dir})
write_basic_package_version_file(StagescopeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/StagescopeConfig.cmake cmake/StagescopePlugin.cmake ${PROJECT_BINARY_DIR}/StagescopeConfigVersion.cmake
        DESTINATION ${package_dir})
