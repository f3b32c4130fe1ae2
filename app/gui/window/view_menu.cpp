#include "gui/panels/graph_panel.h"
#include "gui/view/graph_view.h"
#include "gui/window/main_window.h"
#include "gui/window/menus.h"

#include <QMenu>

namespace stagescope::gui {
namespace {

/// How the graph is drawn.
class ViewMenu : public QMenu {
    Q_DECLARE_TR_FUNCTIONS(ViewMenu)
public:
    explicit ViewMenu(MainWindow& window)
        : QMenu(tr("&View"), &window), commands_(window.commands()), graph_(window.graph()) {
        GraphView& view = graph_.view();
        addActions(
            {commands_.add("view.zoomIn", tr("Zoom in"), "Ctrl++; Ctrl+=", [&view] { view.zoomBy(1.25); }),
             commands_.add("view.zoomOut", tr("Zoom out"), "Ctrl+-", [&view] { view.zoomBy(0.8); }),
             commands_.add("view.fullSize", tr("Full size"), "Ctrl+0", [&view] { view.zoomBy(1 / view.zoom()); }),
             commands_.add("view.fit", tr("Fit the whole graph"), "Ctrl+9", [&view] { view.fit(); })});
        addSeparator();
        addActions(
            {commands_.add("view.openAll", tr("Open all layers"), "Ctrl+]", [this] { graph_.setAllOpen(true); }),
             commands_.add("view.closeAll", tr("Close all layers"), "Ctrl+[", [this] { graph_.setAllOpen(false); }),
             commands_.addSetting("view.names", tr("Show names"), "Ctrl+U", true,
                                  [this](bool on) { graph_.setNamesShown(on); }),
             commands_.add("view.foldUp", tr("Close what is around the selection"), "Alt+Up",
                           [this] { graph_.foldUp(); }),
             commands_.addSetting("view.fold", tr("Fold blocks and tiles"), {}, true,
                                  [this](bool on) { graph_.setFolding(on); }),
             commands_.addSetting("view.wrap", tr("Wrap long chains"), {}, true,
                                  [this](bool on) { graph_.setWrapping(on); }),
             commands_.addSetting("view.horizontal", tr("Lay out from left to right"), "Ctrl+L", false,
                                  [this](bool on) { graph_.setHorizontal(on); })});
        addSeparator();
        addActions(commands_.addChoice(
            "view.focus",
            {tr("Show everything"), tr("Trace upstream"), tr("Trace downstream"), tr("Show only the neighbours")},
            {"Ctrl+Shift+A", "Ctrl+Up", "Ctrl+Down", "Ctrl+N"},
            [this](int focus) { graph_.setFocusMode(static_cast<GraphPanel::Focus>(focus)); }));
        addSeparator();
        addOverlays();
    }

private:
    void addOverlays() {
        QStringList texts;
        QStringList keys;
        for (const QString& name : overlayNames()) {
            texts << tr("Colour: %1").arg(name);
            keys << QString("Ctrl+%1").arg(texts.size());
        }
        addActions(commands_.addChoice("view.overlay", texts, keys,
                                       [this](int overlay) { graph_.setOverlay(static_cast<OverlayKind>(overlay)); }));
    }

    Commands& commands_;
    GraphPanel& graph_;
};

} // namespace

QMenu* makeViewMenu(MainWindow& window) {
    return new ViewMenu(window);
}

} // namespace stagescope::gui
