find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Umockdev REQUIRED IMPORTED_TARGET umockdev-1.0)

# The device's side of the protocol, without umockdev, so that tests can hold it at the other end of two pipes.
add_library(stagescope_virtual_firmware STATIC faults.cpp graph_service.cpp inference.cpp pipe.cpp virtual_firmware.cpp)
target_include_directories(stagescope_virtual_firmware PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(stagescope_virtual_firmware PUBLIC stagescope_protocol PRIVATE fmt::fmt)

add_executable(stagescope-virtual-stick main.cpp testbed.cpp usb_node.cpp virtual_stick.cpp)
target_link_libraries(stagescope-virtual-stick PRIVATE stagescope_virtual_firmware fmt::fmt PkgConfig::Umockdev)
add_dependencies(programs stagescope-virtual-stick)
