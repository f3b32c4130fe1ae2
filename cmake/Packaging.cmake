# Programs find the engine, the plugins and the sample relative to themselves, so any prefix works.
set_target_properties(stagescope stagescope-cli stagescope-virtual-stick PROPERTIES INSTALL_RPATH $ORIGIN/../lib/stagescope)

install(TARGETS stagescope stagescope-cli stagescope-virtual-stick DESTINATION bin)
install(TARGETS stagescope_engine stagescope-layout DESTINATION lib/stagescope)
install(DIRECTORY resources/samples DESTINATION share/stagescope)
install(DIRECTORY resources/udev/ DESTINATION lib/udev/rules.d)
install(FILES resources/stagescope.desktop DESTINATION share/applications)
install(FILES resources/icons/stagescope.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES README.md LICENSE DESTINATION share/doc/stagescope)
install(DIRECTORY docs DESTINATION share/doc/stagescope)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME stagescope)
set(CPACK_PACKAGE_CONTACT "Stagescope maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, umockdev")
include(CPack)
