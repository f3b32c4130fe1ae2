// The manual's commands, links, examples and generated tables are those of the product.
#include "compiler/compilation.h"
#include "compiler/config.h"
#include "compiler/faults/table.h"
#include "driver/optimizing.h"
#include "driver/option_table.h"
#include "support/manual.h"
#include "support/paths.h"
#include "support/process.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#include <map>

using namespace stagescope;
using namespace stagescope::test;

namespace {

QDir checkout() {
    return QString::fromStdString(sourceDir());
}

QString programsFolder() {
    return QString::fromStdString(binaryDir() / "bin");
}

QStringList pages() {
    QStringList paths{"README.md"};
    for (QDirIterator each(checkout().filePath("docs"), {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
         each.hasNext();)
        paths << checkout().relativeFilePath(each.next());
    return paths;
}

/// The first group of each match.
QStringList matches(const QString& text, const QString& pattern) {
    QStringList found;
    for (auto all = QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text); all.hasNext();)
        found << all.next().captured(1);
    return found;
}

QStringList anchorsOf(const QString& page) {
    QStringList anchors;
    for (const QString& heading : matches(page, "^#+ (.*)$"))
        anchors << heading.toLower().remove(QRegularExpression("[^-\\w ]")).replace(' ', '-');
    return anchors;
}

bool isOptimization(const Pass& pass) {
    return std::ranges::count(optimizationPasses(), pass.name) > 0;
}

QString item(std::string_view name, const QString& text, const QString& marks = {}) {
    return QString("- `%1`%2: %3\n").arg(std::string(name).c_str(), marks, text);
}

QString optionList() {
    Options unused;
    QString list;
    for (const OptionRow& row : optionTable(unused)) {
        QString aliases;
        for (std::size_t index = 1; index < row.names.size(); ++index)
            aliases += QString(", `%1%2`").arg(row.names[index].size() == 1 ? "-" : "--", row.names[index].c_str());
        list += item(row.flag() + (row.value.empty() ? "" : ' ' + row.value), row.help.text().c_str(), aliases);
    }
    return list;
}

QString projectFieldList() {
    Options unused;
    std::map<QString, QStringList> objects;
    for (const OptionRow& row : optionTable(unused))
        if (const QString field = row.field.c_str(); !field.isEmpty())
            objects[field.section('.', 0, 0)] << '`' + field.section('.', 1) + '`';
    QString list;
    for (const auto& [object, fields] : objects)
        list += item(object.toStdString(), fields.join(", "));
    return list;
}

QString passLists() {
    const std::vector<Pass> usual = standardPipeline({});
    QString standard, optimizations, knobs;
    for (const Pass& pass : allPasses()) {
        const bool byDefault = std::ranges::count(usual, pass.name, &Pass::name) > 0;
        if (isOptimization(pass))
            optimizations += item(pass.name, pass.description);
        else
            standard += item(pass.name, pass.description, QString(pass.optional ? "°" : "") + (byDefault ? "" : "†"));
    }
    for (const Knob* knob : allKnobs())
        knobs += item(knob->name, knob->description);
    return standard + "\n## The passes of `--optimize`\n\n" + optimizations + "\n## Knobs\n\n" + knobs;
}

QString faultLists() {
    QStringList lists{"### Wrong results\n\n", "### Refusals\n\n", "### Needless stages\n\n"};
    for (const FaultDescription& fault : faultTable())
        lists[static_cast<int>(fault.harm)] +=
            item(fault.id, QString(fault.consequence).replace("{0}", "*layer*") + '.');
    return lists.join('\n');
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void shellBlocksRun_data() {
        QTest::addColumn<QString>("block");
        for (const QString& page : pages())
            for (int number = 0; const QString& block : matches(sourceText(page), "^```sh\n(stagescope[^`]*)```"))
                QTest::addRow("%s, block %d", qPrintable(page), ++number) << block;
    }

    /// Each block runs in a new folder that holds the sample as model.xml, and a picture.png.
    void shellBlocksRun() {
        QFETCH(QString, block);
        const QTemporaryDir folder;
        for (const auto& [from, to] : {std::pair("resources/samples/overflow.xml", "model.xml"),
                                       std::pair("resources/samples/overflow.bin", "model.bin"),
                                       std::pair("docs/images/window.png", "picture.png")})
            QVERIFY(QFile::copy(checkout().filePath(from), folder.filePath(to)));
        for (const QString& line : block.replace("\\\n", " ").split('\n', Qt::SkipEmptyParts)) {
            const QString script = R"(stagescope() { command stagescope "$@" --screenshot window.png; }; )" + line;
            const Outcome outcome = runProgram({"bash", "-c", script}, folder.path(),
                                               {"PATH=" + programsFolder() + ':' + qEnvironmentVariable("PATH")});
            // 1 says that results differ, as the sample's do.
            const bool answered = outcome.status == 1 && line.contains(QRegularExpression(" (compare|diff) "));
            QVERIFY2(outcome.status == 0 || answered, qPrintable(line + '\n' + outcome.err));
        }
    }

    /// For the commands that need a file which the test does not have.
    void everyCommandThatIsShownTakesItsOptions() {
        QHash<QString, QString> helps;
        for (const QString& page : pages()) {
            for (const QString& line : matches(sourceText(page), "stagescope-cli ([a-z]+ [^`#\n]*)")) {
                const QString command = line.section(' ', 0, 0);
                if (!helps.contains(command))
                    helps[command] = runProgram({programsFolder() + "/stagescope-cli", command, "--help"}, ".").out;
                QVERIFY2(!helps[command].isEmpty(), qPrintable(page + ": " + line));
                for (const QString& option : matches(line, "[ \\[]--?([A-Za-z][-\\w]*)"))
                    QVERIFY2(helps[command].contains(QRegularExpression('-' + option + "[ ,\n]")),
                             qPrintable(page + ": " + line));
            }
        }
        QVERIFY(helps.contains("compile"));
    }

    void linksLeadSomewhere() {
        for (const QString& page : pages()) {
            for (const QString& link : matches(sourceText(page), R"(\]\((?!https?:)([^)]+)\))")) {
                const QString file = link.section('#', 0, 0);
                const QString target = file.isEmpty() ? page : QFileInfo(page).path() + '/' + file;
                QVERIFY2(checkout().exists(target), qPrintable(page + ": " + link));
                if (link.contains('#'))
                    QVERIFY2(anchorsOf(sourceText(target)).contains(link.section('#', 1)),
                             qPrintable(page + ": " + link));
            }
        }
    }

    void theReadmeListsEveryPage() {
        for (const QString& page : pages().mid(1))
            QVERIFY2(sourceText("README.md").contains('(' + page + ')'), qPrintable(page));
    }

    void theLibraryExampleIsTheOneThatIsTested() {
        QVERIFY(sourceText("docs/reference/library.md").contains(sourceText("tests/sdk/consumer/main.cpp")));
    }

    void theManualListsEveryFault() {
        QVERIFY2(pageEndsWithTable("docs/reference/intel-faults.md", faultLists()),
                 "run again with STAGESCOPE_UPDATE_DOCS=1");
        for (const FaultDescription& fault : faultTable()) {
            QVERIFY2(fault.pass.empty() || std::ranges::count(allPasses(), fault.pass, &Pass::name) == 1,
                     fault.pass.data());
            QVERIFY2(std::ranges::count(faultTable(), fault.id, &FaultDescription::id) == 1, fault.id.data());
        }
    }

    void theManualListsEveryOption() {
        QVERIFY2(pageEndsWithTable("docs/reference/cli.md", optionList()), "run again with STAGESCOPE_UPDATE_DOCS=1");
        for (const std::string& key : configKeys())
            QVERIFY2(sourceText("docs/reference/cli.md").contains(QString(key.c_str()).replace("MYRIAD_", "`") + '`'),
                     key.c_str());
    }

    void theManualListsEveryProjectField() {
        QVERIFY2(pageEndsWithTable("docs/reference/projects.md", projectFieldList()),
                 "run again with STAGESCOPE_UPDATE_DOCS=1");
    }

    void theManualListsEveryPass() {
        QVERIFY2(pageEndsWithTable("docs/reference/passes.md", passLists()), "run again with STAGESCOPE_UPDATE_DOCS=1");
    }
};

QTEST_GUILESS_MAIN(ManualTest)
#include "manual_test.moc"
