find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Usb REQUIRED IMPORTED_TARGET libusb-1.0)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)

# What goes over the wire, without libusb. The virtual stick speaks it too.
file(GLOB protocol_sources CONFIGURE_DEPENDS protocol/*.cpp protocol/*.h)
add_library(stagescope_protocol STATIC ${protocol_sources})
target_include_directories(stagescope_protocol PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(stagescope_protocol PUBLIC stagescope_engine Threads::Threads PRIVATE fmt::fmt)

# The rule that the programs offer is the one that is installed.
set(udev_rule_file 70-stagescope-myriad.rules)
set(udev_rule_path ${PROJECT_SOURCE_DIR}/resources/udev/${udev_rule_file})
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${udev_rule_path})
file(STRINGS ${udev_rule_path} udev_rule REGEX "^[^#]")
configure_file(udev_rule.h.in udev_rule.h @ONLY)

add_library(stagescope_usb STATIC bus.cpp connection.cpp firmware_file.cpp troubles.cpp usb_target.cpp)
target_include_directories(stagescope_usb PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(stagescope_usb PUBLIC stagescope_protocol PRIVATE fmt::fmt PkgConfig::Usb PkgConfig::Zip md)

stagescope_add_plugin(usb SOURCES plugin.cpp LIBRARIES stagescope_usb)
