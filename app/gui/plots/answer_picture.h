#pragma once

#include "analysis/comparison.h"

#include <QWidget>

namespace stagescope::gui {

/// One picture with what each source makes of it, side by side: boxes, a map laid over it, or the best classes.
class AnswerPicture : public QWidget {
    Q_OBJECT
public:
    AnswerPicture();

    void setContent(std::shared_ptr<const TaskComparison> task, std::size_t picture, QImage image);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintSource(QPainter& painter, QRect area, std::size_t source) const;
    void paintImage(QPainter& painter, const QRect& area, const Answer& answer) const;
    void paintEntries(QPainter& painter, QRect area, const Answer& answer) const;

    std::shared_ptr<const TaskComparison> task_;
    std::size_t picture_ = 0;
    QImage image_;
};

} // namespace stagescope::gui
