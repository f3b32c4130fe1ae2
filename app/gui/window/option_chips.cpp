#include "gui/window/option_chips.h"

#include "driver/arguments.h"
#include "gui/session/wording.h"
#include "gui/widgets/theme.h"
#include "gui/window/main_window.h"
#include "gui/window/opener.h"
#include "gui/window/search_box.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileInfo>
#include <QToolButton>

#include <algorithm>
#include <utility>

namespace stagescope::gui {
namespace {

constexpr int kWidestChip = 260;
constexpr int kFocusModes = 4;

/// The options that bear on the graph or the verdict.
Options optionsOf(const Workspace& workspace) {
    Options options = workspace.comparer.job().options;
    options.target = {};
    return options;
}

/// The flags with their values, those that cannot go alone together.
std::vector<Arguments> groupsOf(const Options& options) {
    std::vector<Arguments> groups;
    std::optional<std::size_t> share;
    for (const Arguments& flag : flagsOf(options)) {
        const bool isShare = flag.front() == "--shaves" || flag.front() == "--cmx-slices";
        if (isShare && share) {
            groups[*share].insert(groups[*share].end(), flag.begin(), flag.end());
            continue;
        }
        share = isShare ? groups.size() : share;
        groups.push_back(flag);
    }
    return groups;
}

} // namespace

OptionChips::OptionChips(MainWindow& window) : window_(window) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    hide();
}

void OptionChips::follow() {
    const Workspace& workspace = window_.workspace();
    connect(&workspace.session, &Session::searchChanged, this, &OptionChips::refresh);
    // It also says so when the model has opened.
    connect(&workspace.comparer, &Comparer::changed, this, &OptionChips::refresh, Qt::QueuedConnection);
    for (int focus = 0; focus < kFocusModes; ++focus)
        connect(window_.commands()["view.focus." + QString::number(focus)], &QAction::triggered, this,
                &OptionChips::refresh);
    connect(window_.commands()["view.dark"], &QAction::triggered, this, [this] {
        shown_.clear();
        refresh();
    });
}

std::vector<OptionChips::Chip> OptionChips::chips() const {
    std::vector<Chip> chips;
    if (window_.workspace().session.isOpen())
        for (const Arguments& group : groupsOf(optionsOf(window_.workspace()))) {
            QStringList whole;
            QStringList brief;
            for (const std::string& word : group) {
                whole << qs(word);
                brief << (QFileInfo::exists(whole.back()) ? QFileInfo(QDir::cleanPath(whole.back())).fileName()
                                                          : whole.back());
            }
            chips.push_back({brief.join(' '), whole.join(' '), [this, group] { remove(group); }});
        }
    if (SearchBox& search = window_.searchBox(); !search.text().isEmpty())
        chips.push_back({tr("Search: %1").arg(search.text()), search.text(), [&search] { search.clear(); }});
    const Commands& commands = window_.commands();
    for (int focus = 1; focus < kFocusModes; ++focus)
        if (const QAction* action = commands["view.focus." + QString::number(focus)]; action->isChecked())
            chips.push_back({action->text(), action->text(), [&commands] { commands["view.focus.0"]->trigger(); }});
    return chips;
}

void OptionChips::refresh() {
    const std::vector<Chip> wanted = chips();
    QStringList tips;
    for (const Chip& chip : wanted)
        tips << chip.tip;
    if (std::exchange(shown_, tips) == tips && !tips.isEmpty())
        return;
    // The chip that was clicked may be among them.
    while (const std::unique_ptr<QLayoutItem> old{layout()->takeAt(0)})
        if (QWidget* button = old->widget()) {
            button->hide();
            button->deleteLater();
        }
    const QString look =
        QString("QToolButton { border: 1px solid %1; border-radius: 8px; padding: 0 3px; background: %2; }"
                "QToolButton:hover, QToolButton:focus { border-color: %3; }")
            .arg(theme().border.name(), theme().card.name(), theme().selection.name());
    for (const Chip& chip : wanted) {
        auto* button = new QToolButton;
        button->setText(fontMetrics().elidedText(chip.text, Qt::ElideMiddle, kWidestChip).replace('&', "&&") + " ✕");
        button->setToolTip(plainTip(tr("Remove %1").arg(chip.tip)));
        button->setStyleSheet(look);
        button->setMinimumWidth(40);
        button->setFixedHeight(fontMetrics().height() + 3);
        connect(button, &QToolButton::clicked, this, chip.remove);
        layout()->addWidget(button);
    }
    static_cast<QBoxLayout*>(layout())->addStretch();
    setVisible(!wanted.empty());
}

void OptionChips::remove(const Arguments& removed) const {
    Workspace& workspace = window_.workspace();
    const Options old = optionsOf(workspace);
    Arguments words;
    for (const Arguments& group : groupsOf(old))
        if (group != removed)
            words.insert(words.end(), group.begin(), group.end());
    try {
        Options options = overridden({{old.model.file}}, parseArguments(words));
        options.target = workspace.comparer.settings.device;
        const bool compared = workspace.comparer.result() != nullptr;
        workspace.comparer.settings = Comparer::Settings::of(options);
        workspace.comparer.noticeSettings();
        if (toArguments(options.model) != toArguments(old.model))
            window_.opener().reopen(options.model);
        else if (compared)
            workspace.comparer.compareAgain();
    } catch (const InputError& error) {
        window_.report(sentence(error.message()));
    }
}

} // namespace stagescope::gui
