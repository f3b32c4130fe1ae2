// lupdate knows only Qt's ways to mark text. This finds the ids of Messages in source files, and writes them out as
// Qt's macros.

#include <QFile>
#include <QMap>
#include <QRegularExpression>
#include <QTextStream>

namespace {

// Comments and literals are matched and dropped, so that nothing inside them is taken for a call.
constexpr const char* kPattern = R"regex(
    (?(DEFINE)
        (?<string>    R"\( .*? \)" | " (?: \\. | [^"\\] )*+ " )
        (?<literal>   (?&string) (?: \s* (?&string) )*+ )
        (?<character> (?<!\w) ' (?: \\. | [^'\\] )++ ' )
        (?<comment>   //[^\n]* | /\* .*? \*/ )
        (?<token>     (?&comment) | (?&string) | (?&character) | [({[] (?: (?&token) | , )*+ [])}] | [^][(){},] )
        (?<condition> (?: <[\w:]+> )? \( (?: (?! ,\s*R?" ) (?: (?&token) | , ) )*+ , )
    )
    (?: (?&comment) | (?&string) | (?&character) ) (*SKIP)(*FAIL)
    | \b (?=
        (?: (?: counted\( | requireCounted (?&condition) ) \s* (?<singular> (?&literal) ) ,
          | msg\(
          | require (?&condition)
          | Pass (?: \s+\w+ )? \s* =? \s* \{ \s* (?&literal) ,
          | (?<=\.) description \s* =
        ) \s* (?<id> (?&literal) )
    ) \w+
)regex";

/// The macro for each id. Literals stay as they are written, for lupdate to read.
void collect(const QString& source, QMap<QString, QString>& macros) {
    static const QRegularExpression kCall(kPattern, QRegularExpression::ExtendedPatternSyntaxOption |
                                                        QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression kSeam(R"("\s*\n\s*")");
    for (const QRegularExpressionMatch& call : kCall.globalMatch(source)) {
        const QString id = call.captured("id").remove(kSeam);
        if (const QString singular = call.captured("singular").remove(kSeam); !singular.isEmpty())
            macros[id] =
                QString("//: {0} is the count. Singular: %1\nQT_TRANSLATE_N_NOOP(\"engine\", %2);\n").arg(singular, id);
        else if (!macros.contains(id))
            macros[id] = QString("QT_TRANSLATE_NOOP(\"engine\", %1);\n").arg(id);
    }
}

int fail(const QFile& file) {
    QTextStream(stderr) << file.fileName() << ": " << file.errorString() << '\n';
    return 1;
}

} // namespace

int main(int argc, char** argv) {
    if (argc < 2) {
        QTextStream(stderr) << "usage: list_messages OUT.cpp SOURCE...\n";
        return 2;
    }
    QMap<QString, QString> macros;
    for (int index = 2; index < argc; ++index) {
        QFile source(QFile::decodeName(argv[index]));
        if (!source.open(QIODevice::ReadOnly))
            return fail(source);
        collect(QString::fromUtf8(source.readAll()), macros);
    }
    QFile output(QFile::decodeName(argv[1]));
    if (!output.open(QIODevice::WriteOnly) || output.write(macros.values().join("").toUtf8()) < 0)
        return fail(output);
    return 0;
}
