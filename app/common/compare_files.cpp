#include "common/compare_files.h"

#include "common/messages.h"
#include "core/files.h"
#include "core/npy.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QRegularExpression>
#include <QTextStream>

namespace stagescope {
namespace {

struct Flags {
    Q_DECLARE_TR_FUNCTIONS(Flags)
};

/// A blank line within the file is a class without a name.
std::vector<std::string> readLabels(const QString& file) {
    const Tensor bytes = readFile(toPath(file));
    const QByteArray raw(reinterpret_cast<const char*>(bytes.bytes()), static_cast<qsizetype>(bytes.size()));
    const QString text = QTextStream(raw).readAll();
    require<InputError>(
        !text.trimmed().isEmpty() && !text.contains(QChar::Null) && !text.contains(QRegularExpression(R"(^\s*[[{])")),
        "{0} is not a file of labels, which is plain text with the name of one class on each line", file.toStdString());
    std::vector<std::string> labels;
    for (const QString& line : text.split(QRegularExpression(R"(\r\n|\r|\n)")))
        labels.push_back(line.trimmed().toStdString());
    while (labels.back().empty())
        labels.pop_back();
    return labels;
}

NamedTensors readTensors(const QString& file) {
    NamedTensors tensors = readNpz(toPath(file));
    require<InputError>(!tensors.empty(), "{0} holds no arrays", file.toStdString());
    return tensors;
}

} // namespace

QList<QCommandLineOption> compareFileOptions() {
    return {{"expected", Flags::tr("Tensors that stand in for the reference's."), "FILE.npz"},
            {"observed", Flags::tr("Outputs that stand in for a device's."), "FILE.npz"},
            {"labels", Flags::tr("The names of the classes, one on each line."), "FILE"}};
}

CompareFiles readCompareFileOptions(const QCommandLineParser& parser) {
    return {parser.value("expected"), parser.value("observed"), parser.value("labels")};
}

void loadCompareFiles(const CompareFiles& files, CompareRequest& request) {
    if (!files.expected.isEmpty())
        request.expected = readTensors(files.expected);
    if (!files.observed.isEmpty())
        request.observed = readTensors(files.observed);
    if (!files.labels.isEmpty())
        request.labels = readLabels(files.labels);
}

} // namespace stagescope
