#include "gui/widgets/paired_bars.h"

#include "gui/session/wording.h"
#include "gui/widgets/theme.h"

#include <QPainter>

#include <algorithm>

namespace stagescope::gui {
namespace {

constexpr int kTitleHeight = 22;
constexpr int kLineHeight = 16;
constexpr int kInset = 10;

} // namespace

QColor sideColour(bool optimized) {
    return optimized ? blended(theme().added, theme().card, 0.1) : theme().border;
}

void paintPairedBars(QPainter& painter, const QRectF& box, double plain, double optimized) {
    const double pitch = box.height() / 2;
    for (const bool second : {false, true})
        if (const double share = second ? optimized : plain; share > 0)
            painter.fillRect(QRectF(box.left(), box.top() + pitch * (second ? 1.15 : 0.15),
                                    std::max(1.0, share * box.width()), 0.7 * pitch),
                             sideColour(second));
}

PairedFigure::PairedFigure() {
    setFixedHeight(kTitleHeight + 2 * kLineHeight + 4);
}

void PairedFigure::setContent(const QString& title, const Side& plain, const Side& optimized, Better better) {
    plain_ = plain;
    optimized_ = optimized;
    better_ = better;
    setAccessibleName(title);
    setAccessibleDescription(tr("Plain: %1. Optimised: %2.").arg(plain.text, optimized.text));
    update();
}

QString PairedFigure::change() const {
    if (plain_.value <= 0)
        return {};
    const double ratio = optimized_.value / plain_.value;
    if (better_ == Better::More)
        return Wording::factor(ratio);
    const int percent = qRound(100 * ratio) - 100;
    return (percent < 0 ? "−" : percent > 0 ? "+" : "") + QString::number(std::abs(percent)) + '%';
}

void PairedFigure::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    // Gives the width that the text took.
    const auto write = [&](const QRectF& box, const QString& text, const QFont& font, const QColor& colour) {
        const QFontMetricsF metrics(font);
        const QString shown = metrics.elidedText(text, Qt::ElideRight, box.width());
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(box, Qt::AlignVCenter | Qt::TextSingleLine, shown);
        return metrics.horizontalAdvance(shown);
    };
    const QRectF title(kInset, 0, width() - 2 * kInset, kTitleHeight);
    const double gain = (optimized_.value - plain_.value) * (better_ == Better::More ? 1 : -1);
    const double lead = write(title, change(), pixelFont(16, true),
                              gain > 0   ? theme().good
                              : gain < 0 ? theme().bad
                                         : theme().text);
    write(title.adjusted(lead > 0 ? lead + 6 : 0, 2, 0, 0), accessibleName(), pixelFont(11), theme().text);

    const QFont font = pixelFont(11);
    const QFontMetricsF metrics(font);
    const auto widthOf = [&](const QString& a, const QString& b) {
        return std::max(metrics.horizontalAdvance(a), metrics.horizontalAdvance(b)) + 6;
    };
    const QStringList names{tr("Plain"), tr("Optimised")};
    const QRectF rows(kInset, kTitleHeight, title.width(), 2 * kLineHeight);
    QRectF bars = rows.adjusted(widthOf(names[0], names[1]), 0, -widthOf(plain_.text, optimized_.text), 0);
    bars.setWidth(std::max(bars.width(), 0.0));
    const double most = std::max(plain_.value, optimized_.value);
    if (most > 0)
        paintPairedBars(painter, bars, plain_.value / most, optimized_.value / most);
    for (const int side : {0, 1}) {
        const QRectF line(rows.left(), rows.top() + side * kLineHeight, rows.width() + kInset, kLineHeight);
        write(line, names[side], font, theme().faint);
        write(line.adjusted(bars.right() - line.left() + 5, 0, 0, 0), (side == 0 ? plain_ : optimized_).text, font,
              theme().text);
    }
}

} // namespace stagescope::gui
