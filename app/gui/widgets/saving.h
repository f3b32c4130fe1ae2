#pragma once

#include <QString>
#include <QStringList>

class QWidget;

namespace stagescope::gui {

/// Asks where to save. A name without a suffix gets that of the chosen filter. Empty if the user cancels.
QString askWhereToSave(QWidget* parent, const QString& suggestion, const QStringList& filters);
/// Whole or not at all. Throws InputError.
void saveBytes(const QString& path, const QByteArray& bytes);

} // namespace stagescope::gui
