find_package(Protobuf REQUIRED)
find_package(ONNX REQUIRED)

# Only the protobuf classes are used: the rest of the library may know no opset past 17. Its releases name them differently.
add_library(onnx_classes INTERFACE)
if(TARGET ONNX::onnx_proto)
    target_link_libraries(onnx_classes INTERFACE ONNX::onnx_proto)
else()
    target_link_libraries(onnx_classes INTERFACE onnx_proto)
endif()

stagescope_sources(sources)
list(FILTER sources EXCLUDE REGEX "/plugin\\.cpp$")
add_library(stagescope_onnx STATIC ${sources})
target_include_directories(stagescope_onnx PUBLIC ${PROJECT_SOURCE_DIR}/plugins)
target_link_libraries(stagescope_onnx PUBLIC stagescope_engine PRIVATE onnx_classes)
target_precompile_headers(stagescope_onnx PRIVATE ${STAGESCOPE_STANDARD_HEADERS})
# The work is done in the engine, and this builds in half the time.
target_compile_options(stagescope_onnx PRIVATE -Og)

stagescope_add_plugin(onnx SOURCES plugin.cpp LIBRARIES stagescope_onnx)
