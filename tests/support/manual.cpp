#include "support/manual.h"

#include "core/files.h"
#include "support/paths.h"

namespace stagescope::test {

QString sourceText(const QString& path) {
    const Tensor bytes = readFile(sourceDir() / path.toStdString());
    return QString::fromUtf8(reinterpret_cast<const char*>(bytes.bytes()), static_cast<qsizetype>(bytes.size()));
}

bool pageEndsWithTable(const QString& path, const QString& table) {
    const QString marker = "What follows is generated from the code.\n";
    const QString current = sourceText(path).section(marker, 0, 0) + marker + '\n' + table;
    if (qEnvironmentVariableIsSet("STAGESCOPE_UPDATE_DOCS"))
        writeFile(sourceDir() / path.toStdString(), current.toStdString());
    return sourceText(path) == current;
}

} // namespace stagescope::test
