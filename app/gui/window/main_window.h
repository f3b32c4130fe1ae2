#pragma once

#include "common/project/opening.h"
#include "gui/widgets/panel.h"
#include "gui/window/commands.h"

#include <QMainWindow>

#include <map>

namespace stagescope::gui {

class Document;
class Drawer;
class GraphPanel;
class Notice;
class SearchBox;
class ViewKeeper;

/// What to open, and what to do once it is open.
struct Launch {
    ModelOptions model;
    /// By default the last.
    std::string pass;
    /// The name of a stage, a layer or a tensor.
    std::string select;
    /// Whether it is no problem if nothing has that name.
    bool selectIfThere = false;
    enum class Compare { No, OnSimulator, OnStick } compare = Compare::No;
    /// The id of a panel to bring to the front.
    QString panel;
    std::optional<ProjectView> view;
    /// The project that it comes from, if any.
    std::shared_ptr<const OpenedProject> project;
    /// Whether it is what is open already, under other options, so that notes and breakpoints stay.
    bool again = false;
    /// Snapshots of the open compilation that need not be made again.
    Snapshots kept;
    /// For a blob with its IR: what the search for its options came to. Empty until that has run.
    std::vector<Message> matchRemarks;
};

/// Puts the panels together, and carries out a Launch.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    static QStringList panelIds();
    /// The bundled network in which one layer overflows, to be compiled and compared.
    static Launch sample();

    Workspace& workspace() { return workspace_; }
    Commands& commands() { return commands_; }
    GraphPanel& graph() const { return *graph_; }
    Drawer& drawer() const { return *drawer_; }
    SearchBox& searchBox() const { return *search_; }
    Document& document() const { return *document_; }
    ViewKeeper& viewKeeper() const { return *viewKeeper_; }
    /// `id` is one of panelIds().
    Panel& panel(const QString& id) const { return *panels_.at(id); }
    void showPanel(const QString& id);
    void resetDocks();
    /// Fits the screen, takes up the size and docks that the user left last time, and saves them on closing.
    void rememberLayout();

    void launch(const Launch& launch);
    /// Anything that FILE can be. It first asks about what is unsaved.
    void openFile(const QString& path);
    /// `wishes` give the pass, selection, panel and comparison that count before the project's.
    void openProject(const std::filesystem::path& file, const Launch& wishes = {}, const Overrides& overrides = {});
    /// Opens the model again under other options, at the same pass and selection.
    void reopen(const ModelOptions& options);
    /// The same, but it reads the model from disk whatever the options.
    void reload();
    void compareWith(const QStringList& inputs);
    void report(const QString& problem);
    QString problem() const;
    /// Tells of something that does not keep the window from working.
    void remark(const QString& text);
    QString remarks() const;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPanels();
    void connectSession();
    void launchProject(OpenedProject opened, Launch wishes);
    void askForModel(const OpenedProject& opened, const Launch& wishes);
    Launch relaunchOf(const ModelOptions& options) const;
    void announceModel();
    void matchThenLaunch(const Launch& launch);
    void remarkOnModel();
    void remarkOnBlob();
    void useWeights(const QString& file);
    void selectPending();

    Workspace workspace_;
    Commands commands_;
    Notice* notice_;
    Notice* remarks_;
    GraphPanel* graph_;
    SearchBox* search_;
    std::unique_ptr<ViewKeeper> viewKeeper_;
    std::unique_ptr<Document> document_;
    std::map<QString, Panel*> panels_;
    Drawer* drawer_ = nullptr;
    QByteArray defaultDocks_;
    bool remembersLayout_ = false;
    /// What is left to do of the last launch: all of it until its file is read.
    Launch requested_;
    Launch pending_;
    /// Set once the user has said what becomes of unsaved changes.
    bool mayClose_ = false;
    /// Reads a project, looks for a blob's options, or measures the ranges that rescaling goes by.
    Worker preparer_{workspace_.activity};
};

} // namespace stagescope::gui
