# Gives Stagescope::engine, which needs no Qt, and stagescope_plugin(), which does.
include(${CMAKE_CURRENT_LIST_DIR}/StagescopeTargets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/StagescopePlugin.cmake)
