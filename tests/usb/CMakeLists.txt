find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Usb REQUIRED IMPORTED_TARGET libusb-1.0)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)

foreach(plugin throwing_plugin outdated_plugin)
    add_library(${plugin} MODULE faulty_plugin.cpp)
    set_target_properties(${plugin} PROPERTIES AUTOMOC ON LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/faulty-plugins)
    target_include_directories(${plugin} PRIVATE ${PROJECT_SOURCE_DIR}/app)
    target_link_libraries(${plugin} PRIVATE stagescope_engine Qt6::Core)
endforeach()
target_compile_definitions(outdated_plugin PRIVATE WRONG_VERSION)

stagescope_tests(usb LIBRARIES stagescope_usb stagescope_virtual_firmware stagescope_common PkgConfig::Zip)
add_dependencies(usb_plugins_test stagescope_usb_plugin throwing_plugin outdated_plugin)
add_dependencies(usb_target_test stagescope-virtual-stick)
add_dependencies(usb_commands_test stagescope-virtual-stick stagescope-cli stagescope_usb_plugin)
add_dependencies(usb_self_test_test stagescope-virtual-stick stagescope-cli stagescope_usb_plugin)

# Only the transport is instrumented; the rest of the engine is the ordinary library.
set(usb ${PROJECT_SOURCE_DIR}/plugins/usb)
file(GLOB transport_sources CONFIGURE_DEPENDS ${usb}/protocol/*.cpp)
add_executable(transport_races EXCLUDE_FROM_ALL transport_races.cpp ${transport_sources} ${usb}/bus.cpp
               ${usb}/connection.cpp ${usb}/firmware_file.cpp ${usb}/troubles.cpp)
set_target_properties(transport_races PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# The linter needs a command of its own for it.
set_source_files_properties(transport_races.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(transport_races PRIVATE ${usb} ${PROJECT_BINARY_DIR}/plugins/usb)
target_compile_options(transport_races PRIVATE -fsanitize=thread -g1)
target_link_options(transport_races PRIVATE -fsanitize=thread)
target_link_libraries(transport_races PRIVATE stagescope_engine fmt::fmt PkgConfig::Usb PkgConfig::Zip md)

add_executable(bench_stick EXCLUDE_FROM_ALL bench_stick.cpp)
target_link_libraries(bench_stick PRIVATE test_support stagescope_usb)
add_dependencies(bench_stick stagescope-virtual-stick transport_races)
add_dependencies(benchmarks bench_stick)
