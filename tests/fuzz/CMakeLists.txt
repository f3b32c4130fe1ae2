find_package(pugixml REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "(_test|/fuzzer)\\.cpp$")
add_library(fuzz_parsers STATIC ${sources})
target_link_libraries(fuzz_parsers PUBLIC random_networks PRIVATE onnx_classes pugixml::pugixml stagescope_common
                      stagescope_dumps stagescope_onnx stagescope_virtual_firmware)
target_precompile_headers(fuzz_parsers PRIVATE ${STAGESCOPE_STANDARD_HEADERS} <random> <QString>)

stagescope_tests(fuzz LIBRARIES fuzz_parsers)

# Only the sanitized build can link it, but the linter needs its command from every build.
add_executable(stagescope-fuzz EXCLUDE_FROM_ALL fuzzer.cpp)
target_link_libraries(stagescope-fuzz PRIVATE fuzz_parsers)
target_link_options(stagescope-fuzz PRIVATE -fsanitize=fuzzer)
