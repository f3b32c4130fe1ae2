#pragma once

#include "gui/session/worker.h"

#include <QFileSystemWatcher>
#include <QMenu>
#include <QTimer>

namespace stagescope::gui {

class MainWindow;
class Session;
class Table;

/// Opening and saving, recent files, reloading a model that changed on disk, and export.
class FileMenu : public QMenu {
    Q_OBJECT
public:
    explicit FileMenu(MainWindow& window);

    /// The suffix chooses among SVG, PNG and PDF.
    void exportPicture(const QString& path);
    void exportTable(const QString& path);
    /// As `stagescope-cli compile` would, with its check.
    void exportBlob(const QString& path);
    void exportReport(const QString& path);

private:
    void addOpenCommands();
    void addSaveCommands();
    void addExportCommands();
    void askToOpen();
    void askForFolder();
    void askForIr();
    /// The one that has the focus, or else the last that can be seen; null if there is none.
    const Table* tableInView() const;
    /// For the end of a job that has written the file.
    Worker::Delivery confirming(const QString& path);
    void watch();
    void remember();
    void listRecent();

    MainWindow& window_;
    Session& session_;
    QMenu* recent_ = nullptr;
    QFileSystemWatcher watcher_;
    /// A model and its weights are written one after the other, so reloading waits until both are quiet.
    QTimer quiet_;
    Worker worker_;
};

} // namespace stagescope::gui
