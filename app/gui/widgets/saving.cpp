#include "gui/widgets/saving.h"

#include "common/messages.h"
#include "core/files.h"

#include <QFileDialog>

namespace stagescope::gui {

QString askWhereToSave(QWidget* parent, const QString& suggestion, const QStringList& filters) {
    QFileDialog dialog(parent);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.selectFile(suggestion);
    const auto useSuffixOf = [&](const QString& filter) {
        dialog.setDefaultSuffix(filter.section("*.", 1).chopped(1));
    };
    useSuffixOf(filters.front());
    QObject::connect(&dialog, &QFileDialog::filterSelected, useSuffixOf);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void saveBytes(const QString& path, const QByteArray& bytes) {
    writeFile(toPath(path), std::string_view(bytes.constData(), bytes.size()));
}

} // namespace stagescope::gui
