find_package(nlohmann_json REQUIRED)

stagescope_tests(depthai LIBRARIES nlohmann_json::nlohmann_json PROGRAMS stagescope-cli stagescope_onnx_plugin)
