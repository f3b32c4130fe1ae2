pkg_check_modules(Graphviz REQUIRED IMPORTED_TARGET libgvc libcgraph)

# The window's code is not where time is spent, and -O1 builds much faster.
add_compile_options($<$<CONFIG:Release>:-O1>)

add_executable(stagescope-layout layout-helper/main.cpp)
target_link_libraries(stagescope-layout PRIVATE PkgConfig::Graphviz)
set_target_properties(stagescope-layout PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/stagescope)

stagescope_sources(sources)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(stagescope_gui STATIC ${sources})
# With the compiler's macros, the moc of Qt 6.4 reads the standard library's C++20 parts and fails on them.
set_target_properties(stagescope_gui PROPERTIES AUTOMOC ON AUTOMOC_COMPILER_PREDEFINES OFF)
target_link_libraries(stagescope_gui PUBLIC stagescope_common Qt6::Widgets Qt6::Svg)
target_precompile_headers(stagescope_gui PRIVATE ${STAGESCOPE_STANDARD_HEADERS} <variant> <QAction> <QApplication>
                          <QBoxLayout> <QComboBox> <QLabel> <QLineEdit> <QMouseEvent> <QPainter> <QPainterPath>
                          <QPushButton> <QThreadPool> <QTreeView>)
add_dependencies(stagescope_gui stagescope-layout)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*.svg)
qt_add_resources(stagescope_gui icons PREFIX / BASE ${resources} FILES ${icons})
foreach(sample overflow.xml overflow.bin)
    configure_file(${resources}/samples/${sample} ${PROJECT_BINARY_DIR}/share/stagescope/samples/${sample} COPYONLY)
endforeach()

add_executable(stagescope main.cpp)
target_link_libraries(stagescope PRIVATE stagescope_gui)
target_compile_definitions(stagescope PRIVATE STAGESCOPE_VERSION="${PROJECT_VERSION}")
add_dependencies(programs stagescope)
