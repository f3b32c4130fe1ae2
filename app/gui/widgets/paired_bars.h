#pragma once

#include <QWidget>

namespace stagescope::gui {

/// The colour that stands for the plain compilation or for the optimised one.
QColor sideColour(bool optimized);
/// The plain one above the optimised one. Each length is a share of the width.
void paintPairedBars(QPainter& painter, const QRectF& box, double plain, double optimized);

/// One figure of the plain and of the optimised compilation, under a title and their ratio.
class PairedFigure : public QWidget {
    Q_OBJECT
public:
    struct Side {
        double value = 0;
        QString text;
    };
    enum class Better { More, Less };

    PairedFigure();
    void setContent(const QString& title, const Side& plain, const Side& optimized, Better better);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString change() const;

    Side plain_;
    Side optimized_;
    Better better_ = Better::More;
};

} // namespace stagescope::gui
