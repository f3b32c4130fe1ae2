find_package(BZip2 REQUIRED)
find_package(nlohmann_json REQUIRED)

stagescope_tests(depthai LIBRARIES BZip2::BZip2 nlohmann_json::nlohmann_json PROGRAMS stagescope-cli stagescope_onnx_plugin)
