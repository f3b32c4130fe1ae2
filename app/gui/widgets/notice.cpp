#include "gui/widgets/notice.h"

#include "gui/session/wording.h"
#include "gui/widgets/panel.h"
#include "gui/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace stagescope::gui {

Notice::Notice() : label_(plainLabel()) {
    label_->setWordWrap(true);
    label_->setAlignment(Qt::AlignTop);
    label_->setMaximumHeight(6 * fontMetrics().lineSpacing());
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* dismiss = new QToolButton;
    dismiss->setText("✕");
    dismiss->setAccessibleName(tr("Dismiss"));
    dismiss->setAutoRaise(true);
    connect(dismiss, &QToolButton::clicked, this, [this] { setText({}); });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 6, 4, 6);
    row->addWidget(label_, 1);
    row->addWidget(dismiss, 0, Qt::AlignTop);
    hide();
}

void Notice::setText(const QString& text) {
    label_->setText(text);
    label_->setToolTip(plainTip(text));
    setVisible(!text.isEmpty());
}

QString Notice::text() const {
    return label_->text();
}

void Notice::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), blended(theme().card, theme().bad, 0.14));
    painter.fillRect(0, 0, 4, height(), theme().bad);
}

} // namespace stagescope::gui
