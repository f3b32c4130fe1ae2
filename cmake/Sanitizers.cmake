# The build of `./dev sanitize` and `./dev fuzz`: every fault that the sanitizers see ends the program.
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    message(FATAL_ERROR "STAGESCOPE_SANITIZE needs clang, for libFuzzer.")
endif()

set(CMAKE_CXX_FLAGS_RELEASE "-O1 -gline-tables-only -fno-omit-frame-pointer")
add_compile_definitions(_GLIBCXX_ASSERTIONS)
add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
add_link_options(-fsanitize=address,undefined)
add_compile_options(-Wno-potentially-evaluated-expression)
# With a timestamp in the precompiled header, ccache could never reuse it.
add_compile_options("SHELL:-Xclang -fno-pch-timestamp")

# Tracing comparisons too would make the kernels several times slower, and the mutators know the formats' numbers.
add_compile_options(-fsanitize-coverage=inline-8bit-counters,pc-table)

# Little time is spent in these, and they build much faster so.
function(stagescope_skip_optimising)
    foreach(target stagescope_common stagescope_gui stagescope_onnx stagescope-cli)
        if(TARGET ${target})
            target_compile_options(${target} PRIVATE -O0)
        endif()
    endforeach()
endfunction()
cmake_language(DEFER CALL stagescope_skip_optimising)
