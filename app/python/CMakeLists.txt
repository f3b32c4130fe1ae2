# pip names its own Python. The tests take the one that has the system's NumPy.
if(NOT SKBUILD)
    set(Python_EXECUTABLE /usr/bin/python3 CACHE FILEPATH "The Python that the package is built and tested for")
endif()
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

stagescope_sources(sources)
Python_add_library(stagescope_python MODULE WITH_SOABI ${sources})
set_target_properties(stagescope_python PROPERTIES OUTPUT_NAME _native CXX_VISIBILITY_PRESET hidden INSTALL_RPATH $ORIGIN)
target_link_libraries(stagescope_python PRIVATE stagescope_onnx stagescope_usb pybind11::headers)
# The work is done in the engine, and this builds in half the time.
target_compile_options(stagescope_python PRIVATE -Og)
set_source_files_properties(module.cpp PROPERTIES COMPILE_DEFINITIONS STAGESCOPE_VERSION="${PROJECT_VERSION}")

if(SKBUILD)
    install(TARGETS stagescope_python stagescope_engine DESTINATION stagescope)
else()
    # With PYTHONPATH=build/python, the checkout's files are imported as they are.
    set(package ${PROJECT_BINARY_DIR}/python/stagescope)
    set_target_properties(stagescope_python PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${package})
    file(MAKE_DIRECTORY ${package})
    file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/stagescope stagescope/*.py)
    foreach(file ${files})
        file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/stagescope/${file} ${package}/${file} SYMBOLIC)
    endforeach()
endif()
