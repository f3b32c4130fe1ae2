#pragma once

#include "gui/widgets/panel.h"
#include "gui/window/commands.h"
#include "gui/window/launch.h"

#include <QMainWindow>

#include <map>

namespace stagescope::gui {

class Document;
class Drawer;
class GraphPanel;
class Notice;
class Opener;
class SearchBox;
class VerdictBar;
class ViewState;

/// Puts the panels and the commands together.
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
    VerdictBar& verdict() const { return *verdict_; }
    Opener& opener() const { return *opener_; }
    Document& document() const { return *document_; }
    ViewState& viewState() const { return *viewState_; }
    /// `id` is one of panelIds(). "profile" is the gains while the network is optimised, and else the timeline.
    Panel& panel(const QString& id) const;
    void showPanel(const QString& id);
    void resetDocks();
    /// Fits the screen, takes up the size and docks that the user left last time, and saves them on closing.
    void rememberLayout();

    void compareWith(const QStringList& inputs);
    void report(const QString& problem);
    QString problem() const;
    /// Tells of something that does not keep the window from working.
    void remark(const QString& text);
    QString remarks() const;
    /// Says that a file has been written.
    void confirm(const QString& text);
    QString confirmation() const;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPanels();
    void connectSession();

    Workspace workspace_;
    Commands commands_;
    Notice* notice_;
    Notice* remarks_;
    Notice* receipt_;
    GraphPanel* graph_;
    SearchBox* search_;
    std::unique_ptr<ViewState> viewState_;
    std::unique_ptr<Document> document_;
    std::unique_ptr<Opener> opener_;
    VerdictBar* verdict_ = nullptr;
    std::map<QString, Panel*> panels_;
    Drawer* drawer_ = nullptr;
    QByteArray defaultDocks_;
    bool remembersLayout_ = false;
    /// Set once the user has said what becomes of unsaved changes.
    bool mayClose_ = false;
};

} // namespace stagescope::gui
