file(GLOB recipes CONFIGURE_DEPENDS *_recipes.cpp)
add_library(random_networks STATIC draft.cpp random_backbone.cpp random_case.cpp ${recipes})
target_link_libraries(random_networks PUBLIC test_support)
target_precompile_headers(random_networks REUSE_FROM test_support)

# It needs Intel's compiler, so it is built with the benchmarks and is not a test.
add_executable(stagescope-conformance EXCLUDE_FROM_ALL main.cpp intel_cache.cpp)
target_link_libraries(stagescope-conformance PRIVATE random_networks)
target_precompile_headers(stagescope-conformance REUSE_FROM test_support)
set_target_properties(stagescope-conformance PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_dependencies(benchmarks stagescope-conformance)

stagescope_tests(conformance LIBRARIES random_networks)
