#include "gui/view/overlay.h"
#include "gui/widgets/elided_label.h"
#include "gui/widgets/theme.h"
#include "gui/window/main_window.h"
#include "gui/window/menus.h"
#include "gui/window/progress_strip.h"
#include "gui/window/search_box.h"

#include <QComboBox>
#include <QLabel>
#include <QMenuBar>
#include <QToolBar>

namespace stagescope::gui {
namespace {

/// The commands, and their icons.
constexpr std::pair<const char*, const char*> kTools[] = {
    {"file.open", "open"},     {"passes.options", "options"},         {"passes.optimize", "optimize"},
    {"passes.first", "first"}, {"passes.previousChange", "previous"}, {"passes.nextChange", "next"},
    {"passes.last", "last"},   {"compare.simulator", "compare"},      {"view.fit", "fit"}};

class ToolBar : public QToolBar {
    Q_DECLARE_TR_FUNCTIONS(ToolBar)
public:
    explicit ToolBar(MainWindow& window) : QToolBar(tr("Tools")), commands_(window.commands()) {
        setObjectName("tools");
        setMovable(false);
        setIconSize({18, 18});
        setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        addCommands();
        addOverlays();
        addSeparator();
        addSearch(window.searchBox());
        // The menus leave more room than the tools do.
        window.menuBar()->setCornerWidget(makeProgressStrip(window.workspace().activity, commands_["passes.cancel"]));
    }

protected:
    /// On a narrow screen the words give way, so that the search stays in view.
    void resizeEvent(QResizeEvent* event) override {
        constexpr int kWidthForWords = 1200;
        setToolButtonStyle(width() < kWidthForWords ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
        QToolBar::resizeEvent(event);
    }

private:
    void addCommands() {
        commands_["passes.first"]->setPriority(QAction::LowPriority);
        commands_["passes.previousChange"]->setPriority(QAction::LowPriority);
        commands_["passes.nextChange"]->setIconText(tr("Step"));
        commands_["passes.last"]->setIconText(tr("Run"));
        commands_["view.fit"]->setIconText(tr("Fit"));
        for (const auto& [id, name] : kTools)
            addAction(commands_[id]);
        for (const char* id : {"passes.first", "compare.simulator", "view.fit"})
            insertSeparator(commands_[id]);
        QAction* afterSteps = insertSeparator(commands_["compare.simulator"]);
        for (const char* id : {"diff.shown.0", "diff.shown.1", "diff.shown.2"})
            insertAction(afterSteps, commands_[id]);
        paintIcons();
        connect(commands_["view.dark"], &QAction::triggered, this, &ToolBar::paintIcons);
    }

    void paintIcons() {
        for (const auto& [id, name] : kTools)
            commands_[id]->setIcon(icon(name));
    }

    void addOverlays() {
        auto* overlays = new QComboBox;
        overlays->setAccessibleName(tr("Overlay"));
        const auto choice = [this](int overlay) { return commands_["view.overlay." + QString::number(overlay)]; };
        for (int overlay = 0; overlay < overlayNames().size(); ++overlay) {
            overlays->addItem(choice(overlay)->text());
            connect(choice(overlay), &QAction::triggered, overlays, [=] { overlays->setCurrentIndex(overlay); });
        }
        connect(overlays, &QComboBox::activated, this, [choice](int overlay) { choice(overlay)->trigger(); });
        addWidget(overlays);
    }

    void addSearch(SearchBox& search) {
        search.setMinimumWidth(130);
        search.setMaximumWidth(290);
        addWidget(&search);
        auto* summary = new ElidedLabel;
        summary->setContentsMargins(6, 0, 6, 0);

        connect(&search, &SearchBox::summaryChanged, summary, &ElidedLabel::setLine);
        addWidget(summary);
    }

    Commands& commands_;
};

} // namespace

void addToolBar(MainWindow& window) {
    window.addToolBar(new ToolBar(window));
}

} // namespace stagescope::gui
