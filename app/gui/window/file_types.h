#pragma once

#include <QCoreApplication>

class QFileInfo;

namespace stagescope::gui {

/// The kinds of file that the window takes.
class FileTypes {
    Q_DECLARE_TR_FUNCTIONS(FileTypes)
public:
    /// For a file dialog: all that FILE can be, with what plugins import.
    static QString filters(bool withProjects);
    /// Whether it is something to compare on, and not a model: a picture, a tensor, or a folder of those.
    static bool isInput(const QFileInfo& file);
};

} // namespace stagescope::gui
