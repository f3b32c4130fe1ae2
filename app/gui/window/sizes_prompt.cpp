#include "gui/window/sizes_prompt.h"

#include "gui/session/wording.h"
#include "gui/widgets/panel.h"
#include "network/reading.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>

namespace stagescope::gui {

SizesPrompt::SizesPrompt() {
    (new QVBoxLayout(this))->setContentsMargins(12, 4, 6, 6);
    hide();
}

void SizesPrompt::ask(const QString& file, const Shapes& inputs) {
    inputs_ = inputs;
    fields_.clear();
    delete form_;
    layout()->addWidget(form_ = new QWidget);
    auto* form = new QFormLayout(form_);
    form->setContentsMargins({});
    form->addRow(plainLabel(tr("The device needs fixed sizes. Enter the sizes that %1 leaves open.").arg(file)));
    auto* open = new QPushButton(tr("Open"));
    auto* cancel = new QPushButton(tr("Cancel"));
    for (const auto& [name, shape] : inputs) {
        auto* row = new QHBoxLayout;
        for (std::size_t axis = 0; axis < shape.size(); ++axis) {
            if (axis > 0)
                row->addWidget(plainLabel("×"));
            if (shape[axis] != kOpenSize) {
                row->addWidget(plainLabel(QString::number(shape[axis])));
                continue;
            }
            auto* edit = new QLineEdit(axis == 0 && shape.size() > 1 ? "1" : "");
            edit->setAccessibleName(tr("Axis %1 of %2").arg(QString::number(axis), qs(name)));
            edit->setValidator(new QRegularExpressionValidator(QRegularExpression("[1-9][0-9]{0,8}"), edit));
            edit->setFixedWidth(64);
            connect(edit, &QLineEdit::textChanged, open, [this, open] { open->setEnabled(answer().has_value()); });
            connect(edit, &QLineEdit::returnPressed, this, &SizesPrompt::submit);
            row->addWidget(edit);
            fields_.push_back({name, axis, edit});
        }
        if (name == inputs.rbegin()->first) {
            row->addWidget(open);
            row->addWidget(cancel);
        }
        row->addStretch();
        form->addRow(plainLabel(qs(name)), row);
    }
    open->setEnabled(answer().has_value());
    connect(open, &QPushButton::clicked, this, &SizesPrompt::submit);
    connect(cancel, &QPushButton::clicked, this, &QWidget::hide);
    show();
    form_->show();
    const auto empty = std::ranges::find_if(fields_, [](const Field& field) { return field.edit->text().isEmpty(); });
    (empty != fields_.end() ? *empty : fields_.front()).edit->setFocus();
}

std::optional<SizesPrompt::Shapes> SizesPrompt::answer() const {
    Shapes shapes = inputs_;
    for (const Field& field : fields_) {
        if (!field.edit->hasAcceptableInput())
            return std::nullopt;
        shapes[field.input][field.axis] = field.edit->text().toInt();
    }
    return shapes;
}

void SizesPrompt::submit() {
    if (const auto shapes = answer())
        emit answered(*shapes);
}

} // namespace stagescope::gui
