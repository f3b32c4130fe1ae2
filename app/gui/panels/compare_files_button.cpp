#include "gui/panels/compare_files_button.h"

#include "common/messages.h"
#include "gui/session/comparer.h"

#include <QFileDialog>
#include <QMenu>

#include <utility>

namespace stagescope::gui {

CompareFilesButton::CompareFilesButton(Comparer& comparer) : QPushButton(tr("With")) {
    setToolTip(tr("Compare with tensors from another framework or from a camera, and name the classes."));
    setMenu(new QMenu(this));
    CompareFiles& files = comparer.settings.files;
    const QString tensors = tr("Tensors (*.npz);;All files (*)");
    addFile(tr("Expected tensors, as the reference…"), tensors, files.expected);
    addFile(tr("Outputs observed on a device…"), tensors, files.observed);
    addFile(tr("Labels of the classes…"), tr("Text (*.txt *.names *.labels);;All files (*)"), files.labels);
    addFile(tr("Ground truth in a COCO file…"), tr("COCO annotations (*.json);;All files (*)"), files.truth);
}

void CompareFilesButton::addFile(const QString& title, const QString& filter, std::filesystem::path& file) {
    QAction* action = menu()->addAction(title);
    action->setCheckable(true);
    connect(menu(), &QMenu::aboutToShow, action, [action, &file] { action->setChecked(!file.empty()); });
    connect(action, &QAction::triggered, this, [this, title, filter, &file] {
        const auto chosen = toPath(file.empty() ? QFileDialog::getOpenFileName(this, title, {}, filter) : QString());
        if (std::exchange(file, chosen) != chosen)
            emit filesChanged();
    });
}

} // namespace stagescope::gui
