#include "gui/panels/choices_dialog.h"

#include "driver/optimizing.h"
#include "gui/session/wording.h"
#include "gui/widgets/panel.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

#include <algorithm>
#include <limits>

namespace stagescope::gui {
namespace {

constexpr int kWidth = 820;
constexpr int kValueWidth = 80;

std::optional<int> valueIn(const Choices& choices, const std::string& layer, const std::string& knob) {
    const auto knobs = choices.find(layer);
    return knobs != choices.end() && knobs->second.contains(knob) ? std::optional(knobs->second.at(knob))
                                                                  : std::nullopt;
}

} // namespace

ChoicesDialog::ChoicesDialog(const Session& session, const std::string& layer, QWidget* parent)
    : QDialog(parent), options_(session.options()), layer_(layer) {
    setWindowTitle(tr("Choices for %1").arg(qs(layer)));
    setAttribute(Qt::WA_DeleteOnClose);
    const Choices found = choicesOf(session.snapshots());
    auto* grid = new QGridLayout(this);
    grid->addWidget(plainLabel(tr("A checked value is taken as it is. The others are searched for.")), 0, 0, 1, 3);
    std::vector<const Knob*> knobs(allKnobs().begin(), allKnobs().end());
    const auto others = std::stable_partition(knobs.begin(), knobs.end(), [&](const Knob* knob) {
        const std::string name(knob->name);
        return valueIn(found, layer, name) || valueIn(options_.compile.choices, layer, name);
    });
    for (const Knob* knob : knobs) {
        if (others != knobs.end() && knob == *others) {
            QLabel* heading =
                plainLabel(tr("No optimisation has set these for the layer, and they may not apply to it."));
            heading->setContentsMargins(0, 10, 0, 0);
            grid->addWidget(heading, grid->rowCount(), 0, 1, 3);
        }
        const std::string name(knob->name);
        const std::optional<int> given = valueIn(options_.compile.choices, layer, name);
        auto* fixed = new QCheckBox(qs(name));
        fixed->setChecked(given.has_value());
        auto* value = new QSpinBox;
        value->setObjectName(qs(name));
        value->setAccessibleName(qs(name));
        value->setMaximum(std::numeric_limits<int>::max());
        value->setFixedWidth(kValueWidth);
        value->setValue(given.value_or(valueIn(found, layer, name).value_or(0)));
        QLabel* meaning = plainLabel(sentence(msg(knob->description)));
        meaning->setWordWrap(true);
        const int row = grid->rowCount();
        grid->addWidget(fixed, row, 0);
        grid->addWidget(value, row, 1);
        grid->addWidget(meaning, row, 2);
        connect(fixed, &QCheckBox::toggled, this,
                [this, name, value](bool on) { choose(name, on ? std::optional(value->value()) : std::nullopt); });
        connect(value, &QSpinBox::valueChanged, this, [this, name, fixed](int chosen) {
            fixed->setChecked(true);
            choose(name, chosen);
        });
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Compile"));
    grid->addWidget(buttons, grid->rowCount(), 0, 1, 3);
    grid->setColumnStretch(2, 1);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    resize(kWidth, heightForWidth(kWidth));
}

void ChoicesDialog::choose(const std::string& knob, std::optional<int> value) {
    Choices& choices = options_.compile.choices;
    if (value)
        choices[layer_][knob] = *value;
    else if (choices[layer_].erase(knob); choices[layer_].empty())
        choices.erase(layer_);
}

} // namespace stagescope::gui
