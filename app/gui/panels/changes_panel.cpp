#include "gui/panels/changes_panel.h"

#include "gui/session/wording.h"
#include "gui/widgets/table.h"
#include "gui/widgets/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

#include <algorithm>

namespace stagescope::gui {

ChangesPanel::ChangesPanel(Workspace& workspace)
    : Panel(workspace), choice_(workspace.diff), base_(new QComboBox), drawn_(new QCheckBox(tr("Draw in the graph"))),
      withTensors_(new QCheckBox(tr("Tensors too"))), table_(new Table(tr("Changes"))) {
    base_->setAccessibleName(tr("Pass to compare with"));
    base_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    base_->setMinimumContentsLength(22);
    table_->setTextElideMode(Qt::ElideRight);
    QBoxLayout* bar = addBar();
    bar->addWidget(plainLabel(tr("Against")));
    bar->addWidget(base_);
    bar->addWidget(drawn_);
    bar->addWidget(withTensors_);
    bar->addStretch();
    bar->addWidget(commandButton(tr("Copy as text"), "diff.copy"));
    content()->addWidget(table_);
    setFocusProxy(table_);

    refreshOn(session_, &Session::passChanged);
    refreshOn(choice_, &DiffChoice::changed);
    refreshOn(*withTensors_, &QCheckBox::toggled);
    connect(&session_, &Session::opened, base_, &QComboBox::clear);
    connect(drawn_, &QCheckBox::clicked, &choice_, &DiffChoice::setDrawn);
    connect(base_, &QComboBox::activated, this, [this](int index) {
        choice_.setBase(index > 0 ? std::string(session_.passes()[index - 1].name) : std::string());
        if (index > 0)
            choice_.setDrawn(true);
    });
    connect(table_, &Table::rowChosen, this, [this](int row) {
        const History::Event& event = (*events_)[row];
        session_.select(event.item, event.kind == ChangeKind::Removed ? event.pass - 1 : event.pass);
    });
}

void ChangesPanel::showChoice() {
    if (base_->count() == 0) {
        base_->addItem(tr("the pass before"));
        for (const Pass& pass : session_.passes())
            base_->addItem(qs(pass.name));
    }
    base_->setCurrentIndex(session_.passIndex(choice_.base()) + 1);
    drawn_->setChecked(choice_.drawn());
}

void ChangesPanel::refresh() {
    showChoice();
    if (session_.pass() < 0)
        return showHint(tr("Open a model to see what each pass changes, and why."));
    const auto range = choice_.range();
    if (!range)
        return showHint(tr("The pass %1 has not run. Choose an earlier one.").arg(qs(choice_.base())));
    fill(*range);
    if (events_->empty())
        showHint(tr("Nothing changed. F7 and F8 go to the nearest pass that did something."));
}

void ChangesPanel::fill(DiffChoice::Range range) {
    const auto snapshots = std::make_shared<Snapshots>(session_.snapshots());
    std::vector<History::Event> events = History(*snapshots).between(range.first, range.last);
    const auto isTensor = [](const History::Event& event) { return std::holds_alternative<DataId>(event.item); };
    if (!withTensors_->isChecked() && !std::all_of(events.begin(), events.end(), isTensor))
        std::erase_if(events, isTensor);
    events_ = std::make_shared<std::vector<History::Event>>(std::move(events));

    using Row = const History::Event&;
    const auto of = cellsOf(events_);
    const auto values = [snapshots, range](Row row) {
        const QStringList lines = History(*snapshots).differences(row.item, range.first, range.last);
        return Cell{.text = lines.join("; "), .tip = lines.mid(0, 30).join('\n')};
    };
    std::vector<Column> columns{{tr("Change"), 8, of([](Row row) {
                                     return Cell{Wording::change(row.kind), {}, theme().of(row.kind)};
                                 })},
                                {tr("Name"), 26, of([](Row row) { return row.name; })},
                                {tr("Type"), 13, of([](Row row) { return row.type; })},
                                {tr("Why"), 0, of([](Row row) { return sentence(row.reason); })},
                                {tr("Old → new"), 28, of(values)}};
    if (range.last - range.first > 1)
        columns.insert(columns.begin() + 3,
                       {tr("Pass"), 16, of([snapshots](Row row) { return qs((*snapshots)[row.pass]->pass); })});
    table_->setContent(std::move(columns), static_cast<int>(events_->size()));
}

} // namespace stagescope::gui
