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
    : Panel(workspace), base_(new QComboBox), withTensors_(new QCheckBox(tr("Tensors too"))),
      table_(new Table(tr("Changes"))) {
    base_->setAccessibleName(tr("Pass to compare with"));
    base_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    table_->setTextElideMode(Qt::ElideRight);
    QBoxLayout* bar = addBar();
    bar->addWidget(plainLabel(tr("Against")));
    bar->addWidget(base_);
    bar->addWidget(withTensors_);
    bar->addStretch();
    content()->addWidget(table_);
    setFocusProxy(table_);

    refreshOn(session_, &Session::passChanged, &Session::compiled);
    refreshOn(*base_, &QComboBox::activated);
    refreshOn(*withTensors_, &QCheckBox::toggled);
    connect(&session_, &Session::opened, base_, &QComboBox::clear);
    connect(table_, &Table::rowChosen, this, [this](int row) {
        const History::Event& event = (*events_)[row];
        session_.select(event.item, event.kind == ChangeKind::Removed ? event.pass - 1 : event.pass);
    });
}

void ChangesPanel::listBases() {
    if (base_->count() == 0)
        base_->addItem(tr("the pass before"));
    while (base_->count() <= std::ssize(session_.snapshots()))
        base_->addItem(qs(session_.snapshots()[base_->count() - 1]->pass));
}

void ChangesPanel::refresh() {
    listBases();
    if (session_.pass() < 0)
        return showHint(tr("Open a model to see what each pass changes, and why."));
    const int base = base_->currentIndex() > 0 ? base_->currentIndex() - 1 : session_.pass() - 1;
    const int first = std::min(base, session_.pass());
    const int last = std::max(base, session_.pass());
    const auto snapshots = std::make_shared<Snapshots>(session_.snapshots());
    std::vector<History::Event> events = History(*snapshots).between(first, last);
    const auto isTensor = [](const History::Event& event) { return std::holds_alternative<DataId>(event.item); };
    if (!withTensors_->isChecked() && !std::all_of(events.begin(), events.end(), isTensor))
        std::erase_if(events, isTensor);
    events_ = std::make_shared<std::vector<History::Event>>(std::move(events));

    using Row = const History::Event&;
    const auto of = cellsOf(events_);
    const auto values = [snapshots, first, last](Row row) {
        const QStringList lines = History(*snapshots).differences(row.item, first, last);
        return Cell{.text = lines.join("; "), .tip = lines.mid(0, 30).join('\n')};
    };
    table_->setContent({{tr("Change"), 8, of([](Row row) {
                             return Cell{Wording::change(row.kind), {}, theme().of(row.kind)};
                         })},
                        {tr("Name"), 30, of([](Row row) { return row.name; })},
                        {tr("Type"), 13, of([](Row row) { return row.type; })},
                        {tr("Why"), 0, of([](Row row) { return sentence(row.reason); })},
                        {tr("Old → new"), 30, of(values)}},
                       static_cast<int>(events_->size()));
    if (events_->empty())
        showHint(tr("Nothing changed. F7 and F8 go to the nearest pass that did something."));
}

} // namespace stagescope::gui
