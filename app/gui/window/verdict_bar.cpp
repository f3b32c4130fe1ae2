#include "gui/window/verdict_bar.h"

#include "analysis/timing/prediction.h"
#include "driver/gains.h"
#include "driver/remedies.h"
#include "gui/session/wording.h"
#include "gui/widgets/elided_label.h"
#include "gui/widgets/sheet.h"
#include "gui/widgets/theme.h"
#include "network/network.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QTextDocumentFragment>
#include <QToolButton>

namespace stagescope::gui {
namespace {

constexpr int kMostLines = 4;
constexpr int kWidestFix = 330;
constexpr int kWidestPlace = 260;

QColor colourOf(VerdictSummary::Tone tone) {
    switch (tone) {
    case VerdictSummary::Tone::Good:
        return theme().good;
    case VerdictSummary::Tone::Doubtful:
        return theme().warning;
    case VerdictSummary::Tone::Bad:
        return theme().bad;
    case VerdictSummary::Tone::Neutral:
        break;
    }
    return theme().faint;
}

} // namespace

VerdictBar::VerdictBar(Workspace& workspace, QWidget* chips)
    : Panel(workspace), workspace_(workspace), headline_(new QLabel), source_(new ElidedLabel), speed_(new QToolButton),
      explanation_(plainLabel()), fixes_{new QPushButton, new QPushButton}, settle_(new QPushButton(tr("Compare"))),
      earlier_(commandButton(tr("Before and after"), "beside.earlier")),
      save_(commandButton(tr("Save blob"), "file.exportBlob")) {
    setAccessibleName(tr("Verdict"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    headline_->setTextFormat(Qt::RichText);
    headline_->setMinimumWidth(1);
    source_->setForegroundRole(QPalette::PlaceholderText);
    source_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    speed_->setAutoRaise(true);
    speed_->setAccessibleName(tr("Predicted speed"));
    speed_->setFixedHeight(fontMetrics().height() + 4);
    explanation_->setWordWrap(true);
    explanation_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    explanation_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    explanation_->setMaximumHeight(kMostLines * fontMetrics().lineSpacing());

    auto* top = new QHBoxLayout;
    top->setSpacing(8);
    top->addWidget(headline_);
    top->addWidget(source_, 1);
    top->addWidget(speed_);
    auto* middle = new QHBoxLayout;
    middle->setSpacing(6);
    middle->addWidget(explanation_, 1);
    // Side by side, two remedies would leave the explanation no room.
    auto* remedies = new QVBoxLayout;
    remedies->setSpacing(2);
    for (QPushButton* fix : fixes_)
        remedies->addWidget(fix);
    middle->addLayout(remedies);
    for (QWidget* button : std::initializer_list<QWidget*>{settle_, earlier_, save_})
        middle->addWidget(button);
    content()->setContentsMargins(12, 2, 6, 3);
    content()->addLayout(top);
    content()->addLayout(middle);
    content()->addWidget(chips);

    refreshOn(session_, &Session::compiled, &Session::compilingCancelled);
    refreshOn(comparer_, &Comparer::changed);
    refreshOn(workspace.diagnosis, &Diagnosis::changed);
    refreshOn(workspace.predictor, &Predictor::changed);
    refreshOn(workspace.gains, &GainPredictor::changed);
    connect(headline_, &QLabel::linkActivated, this, &VerdictBar::followLink);
    connect(speed_, &QToolButton::clicked, this, [this] { emit commandRequested("panel.profile"); });
    connect(settle_, &QPushButton::clicked, this, [this] { emit commandRequested(QString(summary_.command)); });
    for (std::size_t index = 0; index < fixes_.size(); ++index) {
        fixes_[index]->setObjectName("remedy");
        fixes_[index]->setText(tr("Remedy"));
        connect(fixes_[index], &QPushButton::clicked, this, [this, index] {
            emit reopenRequested(applied(comparer_.job().options, summary_.fixes.at(index)).model);
        });
    }
}

QString VerdictBar::text() const {
    QStringList lines{QTextDocumentFragment::fromHtml(headline_->text()).toPlainText(), source_->text(),
                      explanation_->text()};
    return (speed_->isHidden() ? lines : lines << speed_->text()).join('\n');
}

void VerdictBar::refresh() {
    summary_ = summarizeVerdict(workspace_);
    showHeadline();
    showSpeed();
    showButtons();
    update();
}

void VerdictBar::showHeadline() {
    const bool plain = summary_.tone == VerdictSummary::Tone::Neutral;
    Rich line = Rich::coloured(summary_.headline, plain ? theme().text : colourOf(summary_.tone));
    if (!summary_.place.isEmpty())
        line = line.arg(Rich::commandLink(fontMetrics().elidedText(summary_.place, Qt::ElideMiddle, kWidestPlace), {}));
    line = Rich::bold(line);
    if (!summary_.pass.empty())
        line = line + QString(" · ") + Rich(tr("since %1")).arg(Rich::passLink(summary_.pass));
    headline_->setText(line.html());
    source_->setLine(summary_.source);
    explanation_->setText(summary_.explanation);
    explanation_->setToolTip(plainTip(summary_.explanation));
}

void VerdictBar::showSpeed() {
    const auto& prediction = workspace_.predictor.prediction();
    speed_->setVisible(prediction != nullptr);
    if (!prediction)
        return;
    const auto& gains = workspace_.gains.gains();
    speed_->setText(
        gains
            ? tr("Predicted: %1, %2 the plain blob's").arg(Wording::fps(*prediction), Wording::factor(gains->speedup()))
            : tr("Predicted: %1").arg(Wording::fps(*prediction)));
    speed_->setToolTip(plainTip(sentence(summaryOf(*prediction)) + '\n' + tr("Click to see where the time goes.")));
}

void VerdictBar::showButtons() {
    for (std::size_t index = 0; index < fixes_.size(); ++index) {
        fixes_[index]->setVisible(index < summary_.fixes.size());
        if (index >= summary_.fixes.size())
            continue;
        const Fix& fix = summary_.fixes[index];
        const QString action = sentence(fix.action);
        fixes_[index]->setText(fontMetrics().elidedText(action, Qt::ElideMiddle, kWidestFix).replace('&', "&&"));
        fixes_[index]->setToolTip(plainTip(action + '\n' + tr("Tried: %1").arg(sentence(fix.result))));
    }
    settle_->setVisible(!summary_.command.isEmpty());
    settle_->setText(summary_.command == "compare.stick" ? tr("Compare on the stick")
                     : summary_.command == "passes.last" ? tr("Run all passes")
                     : summary_.command == "file.open"   ? tr("Open…")
                                                         : tr("Compare"));
    earlier_->setVisible(workspace_.diagnosis.earlier().has_value());
    save_->setVisible(session_.finished() && !session_.snapshots().back()->failure && session_.model().network &&
                      session_.model().network->hasWeights);
}

void VerdictBar::followLink(const QString& link) {
    if (link.startsWith("pass:"))
        session_.goTo(session_.passIndex(summary_.pass));
    else
        session_.select(summary_.item, summary_.itemPass);
}

void VerdictBar::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), blended(theme().card, colourOf(summary_.tone), 0.09));
    painter.fillRect(0, 0, 4, height(), colourOf(summary_.tone));
}

} // namespace stagescope::gui
