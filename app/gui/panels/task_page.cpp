#include "gui/panels/task_page.h"

#include "common/task_view.h"
#include "common/words.h"
#include "gui/plots/answer_picture.h"
#include "gui/session/wording.h"
#include "gui/widgets/table.h"
#include "gui/widgets/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSplitter>

namespace stagescope::gui {

TaskPage::TaskPage(Activity& activity)
    : outputs_(new QComboBox), pictures_(new Table(tr("Pictures"))), answers_(new AnswerPicture), worker_(activity) {
    outputs_->setAccessibleName(tr("Output"));
    outputs_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* splitter = new QSplitter;
    splitter->addWidget(pictures_);
    splitter->addWidget(answers_);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({230, 230});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(outputs_);
    column->addWidget(splitter, 1);
    setFocusProxy(pictures_);
    connect(outputs_, &QComboBox::activated, this, &TaskPage::showTask);
    connect(pictures_, &Table::rowChosen, this, [this](int row) { showPicture(order_.at(row)); });
}

void TaskPage::setComparison(std::shared_ptr<const Comparison> comparison, bool rgb) {
    comparison_ = std::move(comparison);
    rgb_ = rgb;
    outputs_->clear();
    for (const TaskComparison& each : comparison_->tasks)
        outputs_->addItem(tr("Output %1").arg(qs(each.output)));
    outputs_->setVisible(outputs_->count() > 1);
    showTask();
}

std::shared_ptr<const TaskComparison> TaskPage::task() const {
    return {comparison_, &comparison_->tasks.at(outputs_->currentIndex())};
}

void TaskPage::showTask() {
    const std::shared_ptr<const TaskComparison> shown = task();
    order_ = TaskText::worstFirst(*shown);
    const auto picture = [shown, order = order_](int row) -> const TaskComparison::Picture& {
        return shown->pictures[order[row]];
    };
    std::vector<Column> columns{
        {tr("Picture"), 0, [picture](int row) { return Cell{sampleName(picture(row).sample)}; }}};
    for (std::size_t source = 1; source < shown->sources.size(); ++source)
        columns.push_back({capitalized(Words::source(shown->sources[source])), 9,
                           [shown, picture, source](int row) {
                               const Agreement& agreement = picture(row).agreements[source];
                               return Cell{TaskText::count(*shown, agreement), agreement.share(),
                                           agrees(*shown, agreement) ? QColor() : theme().bad};
                           },
                           TaskText::agreement(*shown, source)});
    pictures_->setContent(std::move(columns), static_cast<int>(order_.size()));
    pictures_->setVisible(order_.size() > 1);
    pictures_->showRow(0);
    showPicture(order_.front());
}

void TaskPage::showPicture(std::size_t picture) {
    worker_.run(tr("Reading the picture"), [this, shown = task(), picture, rgb = rgb_](const Progress&) {
        const QImage image = pictureOf(shown->pictures[picture].sample.load().at(shown->picture), rgb);
        return [this, shown, picture, image] { answers_->setContent(shown, picture, image); };
    });
}

} // namespace stagescope::gui
