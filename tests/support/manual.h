#pragma once

#include <QString>

namespace stagescope::test {

/// A file of the checkout, such as "docs/reference/cli.md".
QString sourceText(const QString& path);

/// Whether the page ends with `table`, from the table's first line on. With STAGESCOPE_UPDATE_DOCS set, makes it so.
bool pageEndsWithTable(const QString& path, const QString& table);

} // namespace stagescope::test
