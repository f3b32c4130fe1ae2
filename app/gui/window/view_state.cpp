#include "gui/window/view_state.h"

#include "gui/panels/graph_panel.h"
#include "gui/panels/panel_table.h"
#include "gui/view/graph_view.h"
#include "gui/window/main_window.h"
#include "gui/window/search_box.h"

#include <algorithm>

namespace stagescope::gui {
namespace {

/// A choice among commands, and what a project calls each.
struct Choice {
    QString command;
    QStringList names;

    QAction* action(const Commands& commands, qsizetype index) const {
        return commands[command + '.' + QString::number(index)];
    }
    QString chosen(const Commands& commands) const {
        for (qsizetype index = 0; index < names.size(); ++index)
            if (action(commands, index)->isChecked())
                return names[index];
        return {};
    }
    void choose(const Commands& commands, const QString& name) const {
        action(commands, std::max<qsizetype>(names.indexOf(name), 0))->trigger();
    }
};

const Choice kOverlay{"view.overlay", {"engine", "family", "error", "bytes", "shaves", "time"}};
const Choice kFocus{"view.focus", {"everything", "upstream", "downstream", "neighbours"}};

Item savedItem(const ProjectView& view, const Graph& graph) {
    for (const DataRef data : graph.allData())
        if (!view.tensor.empty() && data->name == view.tensor)
            return data.id();
    const std::vector<StageRef> ofLayer = stagesOf(SourceLayer{view.layer}, graph);
    if (view.stage.empty())
        return ofLayer.empty() ? Item() : SourceLayer{view.layer};
    for (const StageRef stage : graph.stages())
        if (stage->name == view.stage)
            return stage.id();
    return ofLayer.empty() ? Item() : principalOf(ofLayer).id();
}

} // namespace

ViewState::ViewState(MainWindow& window) : window_(window) {
    for (const auto change : {&Session::passChanged, &Session::compiled})
        connect(&window.workspace().session, change, this, &ViewState::catchUp, Qt::QueuedConnection);
}

ProjectView ViewState::current() const {
    if (pending_)
        return *pending_;
    const Session& session = window_.workspace().session;
    const DiagramStyle style = window_.graph().choices().style;
    const GraphView& graph = window_.graph().view();
    ProjectView view{.search = window_.searchBox().text(),
                     .overlay = kOverlay.chosen(window_.commands()),
                     .focus = kFocus.chosen(window_.commands()),
                     .horizontal = style.horizontal,
                     .names = style.names,
                     .allLayersOpen = style.allOpen,
                     .toggledLayers = style.exceptions,
                     .zoom = graph.diagram() ? graph.zoom() : 0,
                     .x = graph.visibleArea().center().x(),
                     .y = graph.visibleArea().center().y()};
    if (const auto snapshot = session.snapshot(); snapshot && !snapshot->failure)
        view.pass = snapshot->pass;
    const Item& item = session.selection();
    if (const std::vector<StageRef> stages = stagesOf(item, session.graph()); !stages.empty())
        view.layer =
            std::holds_alternative<SourceLayer>(item) ? std::get<SourceLayer>(item).name : stages.front().layer();
    if (const StageRef stage = stageOf(item, session.graph()))
        view.stage = stage->name;
    if (const DataRef data = dataOf(item, session.graph()))
        view.tensor = data->name;
    for (const PanelEntry& entry : panelTable())
        if (entry.place == PanelEntry::Place::Drawer && !window_.panel(entry.id).visibleRegion().isEmpty())
            view.panel = entry.id;
    return view;
}

void ViewState::restore(const std::optional<ProjectView>& view) {
    pending_ = view;
}

void ViewState::catchUp() {
    Session& session = window_.workspace().session;
    if (!pending_ || session.pass() < 0 || session.seeking())
        return;
    const ProjectView view = *std::exchange(pending_, {});
    const Commands& commands = window_.commands();
    window_.searchBox().setText(view.search);
    if (kOverlay.names.contains(view.overlay))
        kOverlay.choose(commands, view.overlay);
    kFocus.choose(commands, view.focus);
    // These are not triggered, which would make them the user's settings for every model.
    commands["view.horizontal"]->setChecked(view.horizontal);
    commands["view.names"]->setChecked(view.names);
    GraphChoices choices = window_.graph().choices();
    choices.style.horizontal = view.horizontal;
    choices.style.names = view.names;
    choices.style.allOpen = view.allLayersOpen;
    choices.style.exceptions = view.toggledLayers;
    window_.graph().setChoices(choices);
    if (const Item item = savedItem(view, session.graph()); !isNothing(item) && isNothing(session.selection()))
        session.select(item);
    if (view.zoom > 0)
        window_.graph().lookAt({view.x, view.y}, view.zoom);
}

} // namespace stagescope::gui
