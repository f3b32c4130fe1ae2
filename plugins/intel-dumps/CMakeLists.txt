find_package(PkgConfig REQUIRED)
pkg_check_modules(Cgraph REQUIRED IMPORTED_TARGET libcgraph)

# All but the plugin's entry point, without Qt.
add_library(stagescope_dumps STATIC dot.cpp dump.cpp identity.cpp label.cpp parameters.cpp reader.cpp timeline.cpp)
target_include_directories(stagescope_dumps PUBLIC ${PROJECT_SOURCE_DIR}/plugins)
target_link_libraries(stagescope_dumps PUBLIC stagescope_engine PRIVATE PkgConfig::Cgraph)

stagescope_add_plugin(intel-dumps SOURCES plugin.cpp LIBRARIES stagescope_dumps)
