#pragma once

#include "analysis/comparison.h"
#include "gui/session/worker.h"

#include <QWidget>

class QComboBox;

namespace stagescope::gui {

class AnswerPicture;
class Table;

/// The compare panel's other page: the sources' answers on one picture, beside a list of all pictures.
class TaskPage : public QWidget {
    Q_OBJECT
public:
    explicit TaskPage(Activity& activity);

    /// It must have a task. `rgb` is the order of the inputs' colours.
    void setComparison(std::shared_ptr<const Comparison> comparison, bool rgb);

private:
    std::shared_ptr<const TaskComparison> task() const;
    void showTask();
    void showPicture(std::size_t picture);

    QComboBox* outputs_;
    Table* pictures_;
    AnswerPicture* answers_;
    std::shared_ptr<const Comparison> comparison_;
    /// The picture in each row.
    std::vector<std::size_t> order_;
    bool rgb_ = false;
    Worker worker_;
};

} // namespace stagescope::gui
