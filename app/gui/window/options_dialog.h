#pragma once

#include "driver/arguments.h"

#include <QDialog>

class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QPlainTextEdit;

namespace stagescope::gui {

/// The compiler's options. Its fields are turned into a command line and read by the command line's own parser, so
/// both take and refuse the same things. It deletes itself when it closes.
class OptionsDialog : public QDialog {
    Q_OBJECT
public:
    /// The `inputs` only join the command line, since compiling checks and rescales on them.
    OptionsDialog(const ModelOptions& options, const InputOptions& inputs, QWidget* parent);

    /// The last ones that were valid.
    const ModelOptions& options() const { return options_; }

private:
    /// A control for one flag.
    struct Field {
        QString flag;
        QWidget* editor;
    };

    void addFields(QFormLayout& device, QFormLayout& network);
    void addField(QFormLayout& form, const QString& label, const QString& flag, QWidget* editor);
    /// Arguments that no field stands for go into the box for further ones.
    void load(const std::vector<Arguments>& flags);
    QStringList arguments() const;
    void validate();

    ModelOptions options_;
    QString inputFlags_;
    std::vector<Field> fields_;
    QPlainTextEdit* further_;
    QPlainTextEdit* commandLine_;
    QLabel* status_;
    QDialogButtonBox* buttons_;
};

} // namespace stagescope::gui
