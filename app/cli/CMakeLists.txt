find_package(PkgConfig REQUIRED)
pkg_check_modules(Gvc REQUIRED IMPORTED_TARGET libgvc)

stagescope_sources(sources)
add_executable(stagescope-cli ${sources})
target_link_libraries(stagescope-cli PRIVATE stagescope_common PkgConfig::Gvc)
target_precompile_headers(stagescope-cli PRIVATE ${STAGESCOPE_STANDARD_HEADERS} <QCommandLineParser>)
set_source_files_properties(main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_DEFINITIONS STAGESCOPE_VERSION="${PROJECT_VERSION}")
add_dependencies(programs stagescope-cli)
