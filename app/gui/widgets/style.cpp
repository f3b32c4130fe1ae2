#include "gui/widgets/style.h"

#include "gui/widgets/theme.h"

#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace stagescope::gui {
namespace {

class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox || !isDarkTheme())
            return;
        painter->save();
        painter->setPen(theme().faint);
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

} // namespace

QStyle* makeStyle() {
    return new Style;
}

} // namespace stagescope::gui
