# Programs find the engine, the plugins, the manual and the sample relative to themselves, so any prefix works.
set(programs stagescope stagescope-cli stagescope-virtual-stick)
set_target_properties(${programs} PROPERTIES INSTALL_RPATH $ORIGIN/../lib/stagescope)
install(TARGETS ${programs} DESTINATION bin)
install(TARGETS stagescope-layout DESTINATION lib/stagescope)

install(DIRECTORY resources/samples DESTINATION share/stagescope)
install(DIRECTORY plugins/example DESTINATION share/stagescope/plugins)
install(DIRECTORY resources/udev/ DESTINATION lib/udev/rules.d)
install(FILES resources/desktop/stagescope.desktop DESTINATION share/applications)
install(FILES resources/desktop/stagescope.xml DESTINATION share/mime/packages)
install(FILES resources/desktop/org.stagescope.Stagescope.metainfo.xml DESTINATION share/metainfo)
install(FILES resources/icons/stagescope.svg DESTINATION share/icons/hicolor/scalable/apps)
foreach(program ${programs})
    install(FILES resources/completion.bash DESTINATION share/bash-completion/completions RENAME ${program})
endforeach()

set(manual share/doc/stagescope)
install(FILES README.md LICENSE NOTICE DESTINATION ${manual})
install(DIRECTORY docs DESTINATION ${manual})
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${manual})
foreach(part README.md LICENSE NOTICE docs)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${part} ${PROJECT_BINARY_DIR}/${manual}/${part} SYMBOLIC)
endforeach()

# The programs write their own pages, so a build for another processor has none.
if(NOT CMAKE_CROSSCOMPILING)
    set(man_pages ${PROJECT_BINARY_DIR}/share/man/man1)
    add_custom_command(OUTPUT ${man_pages}/stagescope.1.gz DEPENDS ${programs} tools/man-pages resources/man-sections.h2m
                       COMMAND ${PROJECT_SOURCE_DIR}/tools/man-pages ${PROJECT_BINARY_DIR}/bin ${man_pages} ${PROJECT_VERSION})
    add_custom_target(man_pages ALL DEPENDS ${man_pages}/stagescope.1.gz)
    add_dependencies(programs man_pages)
    install(DIRECTORY ${man_pages} DESTINATION share/man)
endif()
