stagescope_plugin(wrong_pass wrong_pass.cpp)
set_target_properties(wrong_pass PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/wrong_pass)

stagescope_tests(cli PROGRAMS stagescope-cli stagescope_intel_dumps_plugin stagescope_onnx_plugin wrong_pass)
foreach(test cli_profile_test cli_verdicts_test)
    add_dependencies(${test} stagescope-virtual-stick stagescope_usb_plugin)
endforeach()
