# Each bench_NAME.cpp is a program in build/tests, which `./dev bench NAME` runs.
file(GLOB sources CONFIGURE_DEPENDS bench_*.cpp)
foreach(source ${sources})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(${name} PRIVATE test_support)
    target_precompile_headers(${name} REUSE_FROM test_support)
    add_dependencies(benchmarks ${name})
endforeach()
