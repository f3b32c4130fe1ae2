stagescope_sources(sources)
add_library(stagescope_common STATIC ${sources})
target_include_directories(stagescope_common PUBLIC ${PROJECT_SOURCE_DIR}/app)
target_link_libraries(stagescope_common PUBLIC stagescope_engine Qt6::Gui)
target_compile_definitions(stagescope_common PRIVATE STAGESCOPE_PLUGIN_DIR="${STAGESCOPE_PLUGIN_DIR}")
target_precompile_headers(stagescope_common PRIVATE ${STAGESCOPE_STANDARD_HEADERS} <QCoreApplication>)
set_source_files_properties(language.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_DEFINITIONS STAGESCOPE_TRANSLATION_DIR="${STAGESCOPE_TRANSLATION_DIR}")
