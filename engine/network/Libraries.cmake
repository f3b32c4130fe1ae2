# The tuned libraries behind convolution and GEMM.
find_library(DNNL_LIBRARY dnnl REQUIRED)
set(STAGESCOPE_MATH_LIBRARIES ${DNNL_LIBRARY})
