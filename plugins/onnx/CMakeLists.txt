find_package(Protobuf REQUIRED)
find_package(ONNX REQUIRED)

stagescope_sources(sources)
list(FILTER sources EXCLUDE REGEX "/plugin\\.cpp$")
add_library(stagescope_onnx STATIC ${sources})
target_include_directories(stagescope_onnx PUBLIC ${PROJECT_SOURCE_DIR}/plugins)
# Only the protobuf classes are used: the rest of the library knows no opset past 17.
target_link_libraries(stagescope_onnx PUBLIC stagescope_engine PRIVATE onnx_proto)
target_precompile_headers(stagescope_onnx PRIVATE ${STAGESCOPE_STANDARD_HEADERS})
# The work is done in the engine, and this builds in half the time.
target_compile_options(stagescope_onnx PRIVATE -Og)

stagescope_add_plugin(onnx SOURCES plugin.cpp LIBRARIES stagescope_onnx)
