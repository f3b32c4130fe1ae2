#include "gui/widgets/saving.h"

#include "common/messages.h"
#include "core/files.h"

#include <QFileDialog>
#include <QFileInfo>

namespace stagescope::gui {

QString askWhereToSave(QWidget* parent, const QString& suggestion, const QStringList& filters) {
    QFileDialog dialog(parent);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto useSuffixOf = [&](const QString& filter) {
        dialog.setDefaultSuffix(filter.section("*.", 1).chopped(1));
    };
    useSuffixOf(filters.front());
    // The dialog would take the end of a name such as squeezenet1.1 for a suffix, and add none.
    const QString ending = QFileInfo(suggestion).suffix();
    const bool misleads = !ending.isEmpty() && ending != dialog.defaultSuffix();
    dialog.selectFile(misleads ? suggestion + '.' + dialog.defaultSuffix() : suggestion);
    QObject::connect(&dialog, &QFileDialog::filterSelected, useSuffixOf);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void saveBytes(const QString& path, const QByteArray& bytes) {
    writeFile(toPath(path), std::string_view(bytes.constData(), bytes.size()));
}

} // namespace stagescope::gui
