find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

file(GLOB catalogues CONFIGURE_DEPENDS stagescope_*.ts)
set(folder ${PROJECT_BINARY_DIR}/${STAGESCOPE_TRANSLATION_DIR})
foreach(catalogue ${catalogues})
    get_filename_component(name ${catalogue} NAME_WE)
    add_custom_command(OUTPUT ${folder}/${name}.qm DEPENDS ${catalogue} VERBATIM
                       COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
                       COMMAND Qt6::lrelease -silent -nounfinished ${catalogue} -qm ${folder}/${name}.qm)
    list(APPEND compiled ${folder}/${name}.qm)
endforeach()
add_custom_target(translations DEPENDS ${compiled})
add_dependencies(stagescope translations)
add_dependencies(stagescope-cli translations)
install(FILES ${compiled} DESTINATION ${STAGESCOPE_TRANSLATION_DIR})

# What the sources say today: engine.ts has the ids of Messages, and app.ts the text of tr().
# The virtual stick has no Qt, and speaks English.
set(root ${PROJECT_SOURCE_DIR})
file(GLOB_RECURSE qt_sources CONFIGURE_DEPENDS ${root}/app/*.cpp ${root}/app/*.h ${root}/plugins/*.cpp ${root}/plugins/*.h)
list(FILTER qt_sources EXCLUDE REGEX "/app/virtual-stick/")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/engine/*.cpp ${root}/engine/*.h)
list(APPEND sources ${qt_sources})
list(JOIN qt_sources "\n" lines)
file(CONFIGURE OUTPUT sources.txt CONTENT "${lines}\n")

add_executable(list_messages EXCLUDE_FROM_ALL list_messages.cpp)
target_link_libraries(list_messages PRIVATE Qt6::Core)
set_target_properties(list_messages PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

set(lupdate Qt6::lupdate -locations none -no-obsolete)
add_custom_command(OUTPUT engine.ts app.ts DEPENDS list_messages ${sources} ${CMAKE_CURRENT_BINARY_DIR}/sources.txt VERBATIM
                   COMMAND ${CMAKE_COMMAND} -E rm -f engine.ts app.ts
                   COMMAND list_messages messages.cpp ${sources}
                   COMMAND ${lupdate} -silent messages.cpp -ts engine.ts
                   COMMAND ${lupdate} -silent -I ${root}/app @sources.txt -ts app.ts 2> warnings.txt)
add_custom_target(extract-translations DEPENDS engine.ts app.ts)

# English needs only the forms of tr()'s "%n": counted() has its own.
set(english ${CMAKE_CURRENT_SOURCE_DIR}/stagescope_en.ts)
list(REMOVE_ITEM catalogues ${english})
add_custom_target(update-translations VERBATIM
                  COMMAND ${lupdate} engine.ts app.ts -ts ${catalogues}
                  COMMAND ${lupdate} -pluralonly app.ts -ts ${english})
add_dependencies(update-translations extract-translations)
