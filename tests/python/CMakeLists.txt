# Each test_NAME.py is a test, python_NAME, of the package in build/python.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.py)
set(environment PYTHONPATH=${PROJECT_BINARY_DIR}/python PYTHONDONTWRITEBYTECODE=1 PROGRAMS=${PROJECT_BINARY_DIR}/bin)
foreach(source ${sources})
    string(REGEX REPLACE "^test_(.*)\\.py$" "python_\\1" name ${source})
    add_test(NAME ${name} COMMAND ${Python_EXECUTABLE} -m unittest ${source} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${test_environment};${environment}" TIMEOUT 600)
endforeach()

# `./dev bench` runs each program in build/tests whose name starts so.
configure_file(bench_python.in ${PROJECT_BINARY_DIR}/tests/bench_python @ONLY)
add_dependencies(benchmarks stagescope_python)
