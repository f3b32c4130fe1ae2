#pragma once

#include <QString>

namespace stagescope::test {

/// A file of the checkout, such as "docs/reference/cli.md".
QString sourceText(const QString& path);

/// Whether `table` is all that the page has after the sentence "What follows is generated from the code." With
/// STAGESCOPE_UPDATE_DOCS set, makes it so.
bool pageEndsWithTable(const QString& path, const QString& table);

} // namespace stagescope::test
