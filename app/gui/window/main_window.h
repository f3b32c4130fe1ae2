#pragma once

#include "gui/widgets/panel.h"
#include "gui/window/commands.h"

#include <QMainWindow>

#include <map>

namespace stagescope::gui {

class GraphPanel;
class Notice;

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
    /// `id` is one of panelIds().
    Panel& panel(const QString& id) const { return *panels_.at(id); }
    void showPanel(const QString& id);
    /// Hides the panels below the graph, or brings back those that it hid.
    void setGraphEnlarged(bool enlarged);
    void resetDocks();
    /// Takes up the size and docks that the user left last time, and saves them on closing.
    void rememberLayout();

    void launch(const Launch& launch);
    void openFile(const QString& path);
    /// Opens the model again under other options, at the same pass and selection.
    void reopen(const ModelOptions& options);
    void compareWith(const QStringList& inputs);
    void report(const QString& problem);
    QString problem() const;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPanels();
    void announceModel();
    void selectPending();

    Workspace workspace_;
    Commands commands_;
    Notice* notice_;
    GraphPanel* graph_;
    std::map<QString, Panel*> panels_;
    QList<QDockWidget*> hiddenDocks_;
    QByteArray defaultDocks_;
    bool remembersLayout_ = false;
    /// What is left to do of the last launch: all of it until its file is read.
    Launch requested_;
    Launch pending_;
    std::filesystem::path openFile_;
    /// Measures the ranges that rescaling goes by.
    Worker ranger_{workspace_.activity};
};

} // namespace stagescope::gui
