#pragma once

#include "gui/session/worker.h"
#include "gui/window/launch.h"

#include <QUrl>

namespace stagescope::gui {

class MainWindow;
class Notice;
class SizesPrompt;
struct Workspace;

/// Opens models and projects in a window, and carries out the rest of a Launch once they are read.
class Opener : public QObject {
    Q_OBJECT
public:
    /// It reports in `problems`, remarks in `remarks`, and asks in `prompt`.
    Opener(MainWindow& window, Notice& problems, Notice& remarks, SizesPrompt& prompt);

    void launch(const Launch& launch);
    /// Anything that FILE can be. It first asks about what is unsaved.
    void openFile(const QString& path);
    /// A model, or else inputs or weights for the one that is open.
    void openDropped(const QList<QUrl>& files);
    /// `wishes` give the pass, selection, panel and comparison that count before the project's.
    void openProject(const std::filesystem::path& file, const Launch& wishes = {}, const Overrides& overrides = {});
    /// Opens the model again under other options, at the same pass and selection, and compares as it last did.
    void reopen(const ModelOptions& options);
    /// The same, but it reads the model from disk whatever the options.
    void reload();

private:
    void launchProject(OpenedProject opened, Launch wishes);
    void askForModel(const OpenedProject& opened, const Launch& wishes);
    void launchWithSizes(const std::map<std::string, Shape>& shapes);
    Launch relaunchOf(const ModelOptions& options) const;
    void announceModel();
    void matchThenLaunch(const Launch& launch);
    void remarkOnModel();
    void remarkOnBlob();
    void useWeights(const QString& file);
    void selectPending();

    MainWindow& window_;
    Workspace& workspace_;
    Notice& problems_;
    Notice& remarks_;
    SizesPrompt& prompt_;
    /// What is left to do of the last launch: all of it until its file is read.
    Launch requested_;
    Launch pending_;
    /// Reads a project, or looks for a blob's options.
    Worker preparer_;
};

} // namespace stagescope::gui
