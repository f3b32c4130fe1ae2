# Debian wants the terms under this name, and has the licence's text in a place of its own.
file(READ NOTICE notice)
string(REPLACE "see LICENSE" "see /usr/share/common-licenses/Apache-2.0" notice "${notice}")
file(WRITE ${PROJECT_BINARY_DIR}/copyright "Copyright: the authors of Stagescope\n\n${notice}")
install(FILES ${PROJECT_BINARY_DIR}/copyright DESTINATION share/doc/stagescope)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME stagescope)
set(CPACK_PACKAGE_CONTACT "Stagescope maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "debugger for the Myriad X graph compiler")
set(CPACK_PACKAGE_DESCRIPTION "Steps through the compiler's passes for the Neural Compute Stick 2 and the
Luxonis OAK, and compares each stage of a network with a reference.
It includes the engine as a C++ library, and the plugin interfaces.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${PROJECT_BINARY_DIR}/lib)
# These are loaded at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-image-formats-plugins, qt6-qpa-plugins, umockdev")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, bash-completion")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, qt6-wayland, qt6-base-dev")
include(CPack)
