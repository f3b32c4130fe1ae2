# Each bench_NAME.cpp is a program in build/tests, which `./dev bench NAME` runs.
file(GLOB sources CONFIGURE_DEPENDS bench_*.cpp)
foreach(source ${sources})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(${name} PRIVATE test_support)
    if(name MATCHES "accuracy|compile|inference|superblob")
        target_link_libraries(${name} PRIVATE stagescope_common) # pictures, and the programs' allocator settings
    else()
        target_precompile_headers(${name} REUSE_FROM test_support)
    endif()
    add_dependencies(benchmarks ${name})
endforeach()

target_sources(bench_compile PRIVATE scaling/networks.cpp)

file(GLOB sources CONFIGURE_DEPENDS scaling/*.cpp)
add_executable(bench_scaling EXCLUDE_FROM_ALL ${sources})
target_link_libraries(bench_scaling PRIVATE test_support stagescope_common)
add_dependencies(bench_scaling stagescope-cli)
add_dependencies(benchmarks bench_scaling)

file(GLOB sources CONFIGURE_DEPENDS window/*.cpp)
add_executable(bench_window EXCLUDE_FROM_ALL ${sources} scaling/networks.cpp)
target_link_libraries(bench_window PRIVATE test_support stagescope_gui)
add_dependencies(bench_window stagescope)
add_dependencies(benchmarks bench_window)
