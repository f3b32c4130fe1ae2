#include "support/manual.h"

#include "core/files.h"
#include "support/paths.h"

namespace stagescope::test {

QString sourceText(const QString& path) {
    const Tensor bytes = readFile(sourceDir() / path.toStdString());
    return QString::fromUtf8(reinterpret_cast<const char*>(bytes.bytes()), static_cast<qsizetype>(bytes.size()));
}

bool pageEndsWithTable(const QString& path, const QString& table) {
    const QString page = sourceText(path);
    const QString current = page.left(page.indexOf(table.section('\n', 0, 0))) + table;
    if (qEnvironmentVariableIsSet("STAGESCOPE_UPDATE_DOCS"))
        writeFile(sourceDir() / path.toStdString(), current.toStdString());
    return sourceText(path) == current;
}

} // namespace stagescope::test
