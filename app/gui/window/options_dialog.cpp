#include "gui/window/options_dialog.h"

#include "common/flags.h"
#include "common/messages.h"
#include "compiler/config.h"
#include "core/error.h"
#include "core/shell.h"
#include "gui/session/wording.h"
#include "gui/widgets/panel.h"
#include "gui/widgets/theme.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QGroupBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace stagescope::gui {
namespace {

QWidget* editorFor(const OptionRow& row) {
    if (row.value.empty())
        return new QCheckBox(toQString(row.dialog.label));
    if (row.dialog.choices.empty()) {
        auto* edit = new QLineEdit;
        edit->setPlaceholderText(toQString(row.dialog.example));
        return edit;
    }
    // The first entry leaves the flag out.
    auto* box = new QComboBox;
    box->addItem(OptionsDialog::tr("Default"), QString());
    for (const std::string& value : row.dialog.choices)
        box->addItem(qs(value), qs(value));
    return box;
}

QPlainTextEdit* codeBox(const QString& name, int lines) {
    auto* box = new QPlainTextEdit;
    box->setAccessibleName(name);
    box->setTabChangesFocus(true);
    box->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    box->setFixedHeight(lines * box->fontMetrics().lineSpacing() + 12);
    return box;
}

/// With a space before each word.
QString inputFlagsOf(const InputOptions& inputs) {
    QString flags;
    if (inputs.isGiven())
        for (const std::string& word : toArguments(Options{.inputs = inputs}))
            flags += ' ' + qs(quotedForShell(word));
    return flags;
}

} // namespace

OptionsDialog::OptionsDialog(const ModelOptions& options, const InputOptions& inputs, QWidget* parent)
    : QDialog(parent), options_(options), inputFlags_(inputFlagsOf(inputs)),
      further_(codeBox(tr("Further options"), 4)), commandLine_(codeBox(tr("Command line"), 3)), status_(plainLabel()),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setWindowTitle(tr("Compiler options"));
    setAttribute(Qt::WA_DeleteOnClose);
    further_->setPlaceholderText(tr("such as MYRIAD_HW_BLACK_LIST=conv1,pool2 or -il NHWC"));
    QStringList keys;
    for (const std::string& key : configKeys())
        keys << qs(key);
    further_->setToolTip(plainTip(keys.join('\n')));
    commandLine_->setReadOnly(true);
    status_->setWordWrap(true);

    auto* column = new QVBoxLayout(this);
    auto* groups = new QHBoxLayout;
    const auto addGroup = [&](const QString& title) -> QFormLayout& {
        auto* group = new QGroupBox(title);
        groups->addWidget(group, 1);
        return *new QFormLayout(group);
    };
    QFormLayout& device = addGroup(tr("Device"));
    addFields(device, addGroup(tr("Network")));
    column->addLayout(groups);
    for (QWidget* part : std::initializer_list<QWidget*>{
             plainLabel(tr("Further options, one on each line: MYRIAD_KEY=VALUE, or a flag with its value")), further_,
             plainLabel(tr("The same on the command line")), commandLine_, status_, buttons_})
        column->addWidget(part);
    load(flagsOf({options}));
    validate();
    resize(780, sizeHint().height());

    buttons_->button(QDialogButtonBox::Ok)->setText(tr("Compile"));
    connect(buttons_->addButton(tr("Copy the command line"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
            [this] { QApplication::clipboard()->setText(commandLine_->toPlainText()); });
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    // Each SHAVE needs a slice, and few want more.
    connect(findChild<QComboBox*>("--shaves"), &QComboBox::activated, findChild<QComboBox*>("--cmx-slices"),
            &QComboBox::setCurrentIndex);
    for (const auto& [flag, other] : {std::pair("--optimize", "--as-intel"), {"--as-intel", "--optimize"}})
        connect(findChild<QCheckBox*>(flag), &QCheckBox::clicked, this,
                [box = findChild<QCheckBox*>(other)] { box->setChecked(false); });
    connect(further_, &QPlainTextEdit::textChanged, this, &OptionsDialog::validate);
}

void OptionsDialog::addFields(QFormLayout& device, QFormLayout& network) {
    Options unused;
    for (const OptionRow& row : optionTable(unused))
        if (!row.dialog.label.empty())
            addField(row.group == OptionGroup::Network ? network : device,
                     row.value.empty() ? QString() : toQString(row.dialog.label), qs(row.flag()), editorFor(row));
}

void OptionsDialog::addField(QFormLayout& form, const QString& label, const QString& flag, QWidget* editor) {
    label.isEmpty() ? form.addRow(editor) : form.addRow(label, editor);
    editor->setObjectName(flag);
    editor->setToolTip(flag);
    fields_.push_back({flag, editor});
    if (const auto* choice = qobject_cast<QComboBox*>(editor))
        connect(choice, &QComboBox::currentIndexChanged, this, &OptionsDialog::validate);
    else if (const auto* text = qobject_cast<QLineEdit*>(editor))
        connect(text, &QLineEdit::textChanged, this, &OptionsDialog::validate);
    else
        connect(static_cast<QCheckBox*>(editor), &QCheckBox::toggled, this, &OptionsDialog::validate);
}

void OptionsDialog::load(const std::vector<Arguments>& flags) {
    QStringList further;
    for (const Arguments& words : flags) {
        const QString flag = qs(words.front());
        if (auto* box = findChild<QCheckBox*>(flag)) {
            box->setChecked(true);
            continue;
        }
        const QString value = words.size() > 1 ? fromPath(words.back()) : QString();
        if (auto* choice = findChild<QComboBox*>(flag); choice != nullptr && choice->findData(value) >= 0)
            choice->setCurrentIndex(choice->findData(value));
        else if (auto* text = findChild<QLineEdit*>(flag); text != nullptr && text->text().isEmpty())
            text->setText(value);
        else
            further << (flag == "--set" ? value : flag + ' ' + value);
    }
    further_->setPlainText(further.join('\n'));
}

QStringList OptionsDialog::arguments() const {
    QStringList arguments;
    for (const auto& [flag, editor] : fields_) {
        const auto* choice = qobject_cast<QComboBox*>(editor);
        const QString value = (choice != nullptr ? choice->currentData() : editor->property("text")).toString();
        if (const auto* box = qobject_cast<QCheckBox*>(editor))
            arguments << (box->isChecked() ? QStringList(flag) : QStringList());
        else if (!value.isEmpty())
            arguments << flag << value;
    }
    for (const QString& written : further_->toPlainText().split('\n')) {
        const QString line = written.trimmed();
        if (line.startsWith('-'))
            arguments << line.section(' ', 0, 0)
                      << (line.contains(' ') ? QStringList(line.section(' ', 1).trimmed()) : QStringList());
        else if (!line.isEmpty() && !line.startsWith('#'))
            arguments << "--set" << line;
    }
    return arguments;
}

void OptionsDialog::validate() {
    bool valid = true;
    try {
        const ModelOptions options = overridden({{options_.file}}, parseArguments(toArguments(arguments()))).model;
        const Resources resources = options.compile.resources();
        options_ = options;
        status_->setText(
            tr("One inference gets: SHAVEs %1, CMX slices %2.").arg(resources.shaves).arg(resources.cmxSlices) +
            (options.compile.optimize || options.compile.choices.empty()
                 ? QString()
                 : ' ' + tr("What --choose says is kept, but counts only when optimising.")));
    } catch (const Error& error) {
        valid = false;
        status_->setText(sentence(error.message()));
    }
    QPalette colours;
    colours.setColor(QPalette::WindowText, valid ? theme().faint : theme().bad);
    status_->setPalette(colours);
    commandLine_->setPlainText(valid ? qs(compileCommandLine(options_)) + inputFlags_ : QString());
    buttons_->button(QDialogButtonBox::Ok)->setEnabled(valid);
}

} // namespace stagescope::gui
