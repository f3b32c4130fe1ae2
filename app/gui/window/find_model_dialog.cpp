#include "gui/window/find_model_dialog.h"

#include "common/messages.h"
#include "gui/widgets/panel.h"
#include "gui/window/file_types.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace stagescope::gui {

FindModelDialog::FindModelDialog(const Project& project, Activity& activity, QWidget* parent)
    : QDialog(parent), lost_(project.options.model), digest_(project.digest), path_(new QLineEdit),
      verdict_(plainLabel()), worker_(activity) {
    setWindowTitle(tr("Find the model"));
    setAttribute(Qt::WA_DeleteOnClose);
    QLabel* question =
        plainLabel(tr("The project's model is no longer at %1. Where is it now?").arg(fromPath(lost_.file)));
    question->setWordWrap(true);
    verdict_->setWordWrap(true);
    path_->setAccessibleName(tr("The model"));
    auto* browse = new QPushButton(tr("Browse…"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    open_ = buttons->button(QDialogButtonBox::Open);
    auto* row = new QHBoxLayout;
    row->addWidget(path_, 1);
    row->addWidget(browse);
    auto* column = new QVBoxLayout(this);
    column->addWidget(question);
    column->addLayout(row);
    column->addWidget(verdict_, 1);
    column->addWidget(buttons);
    open_->setDefault(true);
    resize(620, 190);
    showVerdict(Likeness::Missing);

    connect(browse, &QPushButton::clicked, this, &FindModelDialog::browse);
    connect(path_, &QLineEdit::textChanged, this, &FindModelDialog::check);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this] { emit found(chosen_, likeness_ == Likeness::Same); });
}

void FindModelDialog::browse() {
    const QString path =
        lost_.file.has_extension()
            ? QFileDialog::getOpenFileName(this, windowTitle(), path_->text(), FileTypes::filters(false))
            : QFileDialog::getExistingDirectory(this, windowTitle(), path_->text());
    if (!path.isEmpty())
        path_->setText(path);
}

void FindModelDialog::check() {
    open_->setEnabled(false);
    const QFileInfo file(path_->text().trimmed());
    // On the way to a file, the user types the names of folders that are not worth reading.
    if (file.filePath().isEmpty() || (file.isDir() && lost_.file.has_extension())) {
        worker_.cancel();
        return showVerdict(Likeness::Missing);
    }
    chosen_ = movedTo(lost_, toPath(file.absoluteFilePath()));
    worker_.run(tr("Checking the digest"), [this, chosen = chosen_, digest = digest_](const Progress& progress) {
        return [this, likeness = likenessOf(chosen, digest, progress)] { showVerdict(likeness); };
    });
}

void FindModelDialog::showVerdict(Likeness likeness) {
    likeness_ = likeness;
    open_->setEnabled(likeness != Likeness::Missing);
    open_->setText(likeness == Likeness::Same || likeness == Likeness::Missing ? tr("Open") : tr("Open anyway"));
    switch (likeness) {
    case Likeness::Same:
        return verdict_->setText(digest_.model.isEmpty() ? tr("The project has no digest to check it against.")
                                                         : tr("✓ The digest agrees: this is the same model."));
    case Likeness::OtherWeights:
        return verdict_->setText(tr("▲ The network is the same, but its weights differ or are missing."));
    case Likeness::OtherModel:
        return verdict_->setText(tr("✖ The digest differs: this is another model, or another version of it."));
    case Likeness::Missing:
        return verdict_->setText(tr("Choose it, and its digest is checked against the project's."));
    }
}

} // namespace stagescope::gui
