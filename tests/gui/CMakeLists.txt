stagescope_tests(gui LIBRARIES stagescope_gui stagescope_usb PRECOMPILE <QApplication> <QLabel> <QMainWindow> <QPushButton> <QTreeView>)
add_dependencies(gui_program_test stagescope)
add_dependencies(gui_sources_test stagescope_intel_dumps_plugin)
add_dependencies(gui_stick_test stagescope-virtual-stick stagescope_usb_plugin)
