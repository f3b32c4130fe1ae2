# The tuned library behind GEMM, the OpenMP runtime through which we keep it to one thread, and oneTBB,
# which shares the work among the cores.
find_library(DNNL_LIBRARY dnnl REQUIRED)
find_package(TBB REQUIRED)
set(STAGESCOPE_MATH_LIBRARIES ${DNNL_LIBRARY} gomp TBB::tbb)

# At -O2 alone, GCC leaves loops of unknown length scalar.
file(GLOB math_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/math/*.cpp)
set_source_files_properties(${math_sources} PROPERTIES COMPILE_OPTIONS "-ftree-vectorize;-fno-trapping-math")
set_source_files_properties(network/math/vectors/portable.cpp
                            PROPERTIES COMPILE_OPTIONS -ffp-contract=fast SKIP_PRECOMPILE_HEADERS ON)
