#include "gui/panels/changes_panel.h"

#include "gui/session/names.h"
#include "gui/session/wording.h"
#include "gui/widgets/table.h"
#include "gui/widgets/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace stagescope::gui {

ChangesPanel::ChangesPanel(Workspace& workspace)
    : Panel(workspace), choice_(workspace.diff), base_(new QComboBox),
      everything_(new QCheckBox(tr("Every stage and tensor"))), addresses_(new QCheckBox(tr("Addresses"))),
      table_(new Table(tr("Changes"))), worker_(workspace.activity) {
    base_->setAccessibleName(tr("Pass to compare with"));
    base_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    base_->setMinimumContentsLength(22);
    table_->setTextElideMode(Qt::ElideRight);
    QBoxLayout* bar = addBar();
    bar->addWidget(plainLabel(tr("Against")));
    bar->addWidget(base_);
    bar->addWidget(everything_);
    bar->addWidget(addresses_);
    bar->addStretch();
    bar->addWidget(commandButton(tr("Copy as text"), "diff.copy"));
    content()->addWidget(table_);
    setFocusProxy(table_);

    refreshOn(session_, &Session::passChanged);
    refreshOn(choice_, &DiffChoice::changed);
    refreshOn(*everything_, &QCheckBox::toggled);
    refreshOn(*addresses_, &QCheckBox::toggled);
    connect(&session_, &Session::opened, this, [this] {
        worker_.cancel();
        requested_.reset();
        forgetRows();
        base_->clear();
    });
    connect(&worker_, &Worker::cancelled, this, &ChangesPanel::forgetRows);
    connect(base_, &QComboBox::activated, this, [this](int index) {
        choice_.setBase(index > 0 ? std::string(session_.passes()[index - 1].name) : std::string());
        if (index > 0)
            choice_.setDrawn(true);
    });
    connect(table_, &Table::rowChosen, this, [this](int row) {
        const History::Event& event = (*rows_)[row];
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
}

void ChangesPanel::refresh() {
    showChoice();
    if (session_.pass() < 0)
        return showHint(tr("Open a model to see what each pass changes, and why."));
    const auto range = choice_.range();
    if (!range)
        return showHint(tr("The pass %1 has not run. Choose an earlier one.").arg(qs(choice_.base())));
    const Request request{*range, everything_->isChecked(), addresses_->isChecked()};
    if (std::exchange(requested_, request) != request)
        list(request);
    if (!rows_ && worker_.busy())
        showWaiting(tr("Listing the changes…"));
    else if (!rows_)
        showHint(tr("The changes were not listed. Step to another pass and back to list them."));
    else if (rows_->empty())
        showHint(tr("Nothing changed, or only addresses did. F7 and F8 go to the nearest pass that did something."));
}

void ChangesPanel::forgetRows() {
    rows_ = nullptr;
    table_->setContent({}, 0);
    invalidate();
}

void ChangesPanel::list(const Request& request) {
    worker_.run(tr("Listing the changes"), [this, request, snapshots = session_.snapshots()](const Progress& progress) {
        return [this, request, rows = std::make_shared<std::vector<Row>>(rowsFor(request, snapshots, progress))] {
            rows_ = rows;
            fill(request.range);
            invalidate();
        };
    });
}

std::vector<ChangesPanel::Row> ChangesPanel::rowsFor(const Request& request, const Snapshots& snapshots,
                                                     const Progress& progress) {
    const DiffChoice::Range range = request.range;
    std::vector<Row> rows;
    std::unordered_map<std::string, std::size_t> rowOfLayer;
    const Graph& after = snapshots[range.last]->graph;
    // Of a layer's new stages, the one that does the work says most about them all.
    const auto outweighs = [&](const History::Event& event, const Row& row) {
        const StageRef own = stageOf(event.item, after);
        const StageRef other = stageOf(row.item, after);
        return event.significance == row.significance && own && (!other || principalOf({other, own}) == own);
    };
    for (History::Event& event : History(snapshots).between(range.first, range.last)) {
        progress.checkpoint();
        if (event.significance == Significance::Address && !request.addresses)
            continue;
        const auto [entry, isFirst] = rowOfLayer.try_emplace(event.layer, rows.size());
        if (isFirst || request.everything)
            rows.push_back({std::move(event)});
        else if (Row& row = rows[entry->second]; outweighs(event, row))
            row = {std::move(event), row.more + 1};
        else
            ++row.more;
    }
    return rows;
}

void ChangesPanel::fill(DiffChoice::Range range) {
    const auto snapshots = std::make_shared<Snapshots>(session_.snapshots());
    const auto of = cellsOf(rows_);
    const auto values = [snapshots, range](const Row& row) {
        const QStringList lines = History(*snapshots).differences(row.item, range.first, range.last);
        return Cell{.text = lines.join("; "), .tip = lines.mid(0, 30).join('\n')};
    };
    std::vector<Column> columns{
        {tr("Change"), 8, of([](const Row& row) {
             return Cell{Wording::change(row.kind), {}, theme().of(row.kind)};
         })},
        {tr("Layer"), 20, of([](const Row& row) { return qs(row.layer); })},
        {tr("What"), 26, of([](const Row& row) {
             const QString name = row.name == qs(row.layer) ? QString() : relativeName(row.name.toStdString());
             const QString text = (row.type + ' ' + name).trimmed();
             return Cell{.text = row.more > 0 ? tr("%1, and %n more", nullptr, row.more).arg(text) : text,
                         .tip = row.name};
         })},
        {tr("Why"), 0,
         of([](const Row& row) { return Cell{.text = briefly(row.reason), .tip = sentence(row.reason)}; })},
        {tr("Old → new"), 24, of(values)}};
    if (range.last - range.first > 1)
        columns.insert(columns.begin() + 3,
                       {tr("Pass"), 16, of([snapshots](const Row& row) { return qs((*snapshots)[row.pass]->pass); })});
    table_->setContent(std::move(columns), static_cast<int>(rows_->size()));
}

} // namespace stagescope::gui
