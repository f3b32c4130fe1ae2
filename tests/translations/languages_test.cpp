#include "common/language.h"
#include "common/messages.h"
#include "compiler/compilation.h"
#include "core/files.h"
#include "gui/driver.h"
#include "gui/window/language_menu.h"
#include "support/process.h"
#include "translations/catalogue.h"

#include <QMenuBar>
#include <QMutex>
#include <QProcess>
#include <QTranslator>

using namespace stagescope;
using namespace stagescope::gui;
using namespace stagescope::test;

namespace {

const QMap<QString, int> kPluralForms{{"de", 2}, {"en", 2}, {"ja", 1}, {"zh_CN", 1}};

/// Gives one answer to every question, and keeps the questions.
class Spy : public QTranslator {
public:
    explicit Spy(QString answer = {}) : answer_(std::move(answer)) { QCoreApplication::installTranslator(this); }

    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char*, int) const override {
        const QMutexLocker lock(&mutex_);
        asked.insert({context, source}, {});
        return answer_;
    }

    mutable Catalogue asked;

private:
    QString answer_;
    mutable QMutex mutex_;
};

Catalogue allSources() {
    Catalogue sources = extracted("app");
    sources.insert(extracted("engine"));
    return sources;
}

Message compilingFor(int shaves) {
    return counted("Compiling for {0} SHAVE", "Compiling for {0} SHAVEs", shaves);
}

} // namespace

class LanguagesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    const QString sample_ = fromPath(sourceDir() / "resources/samples/overflow.xml");

    Outcome cli(const QStringList& arguments, const QString& locale = "C.UTF-8") const {
        return runProgram(QStringList(fromPath(binaryDir() / "bin/stagescope-cli")) + arguments, folder_.path(),
                          {"LANGUAGE=", "LC_ALL=" + locale, "XDG_CONFIG_HOME=" + folder_.path()});
    }

private slots:
    void init() {
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder_.path());
        saveLanguage({});
        useLanguage("en");
    }

    void everyStringIsTranslated_data() {
        QTest::addColumn<QString>("code");
        for (const QString& code : availableLanguages())
            QTest::newRow(qPrintable(code)) << code;
    }
    void everyStringIsTranslated() {
        QFETCH(QString, code);
        QCOMPARE(availableLanguages().size(), kPluralForms.size());
        Catalogue sources = code == "en" ? extracted("app") : allSources();
        sources.removeIf([&](Catalogue::iterator entry) { return code == "en" && !entry->counted; });
        QVERIFY(!sources.isEmpty());
        const Catalogue translations =
            readCatalogue(sourceDir() / "translations" / toPath("stagescope_" + code + ".ts"));
        const QStringList faults = faultsOf(sources, translations, kPluralForms[code]);
        for (const QString& fault : faults.mid(0, 20))
            qWarning().noquote() << fault;
        QVERIFY2(faults.isEmpty(), "run ./dev translations, and see translations/README.md");
    }

    void faultsAreFound_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("xml");
        QTest::addColumn<QString>("fault");
        const auto row = [](const char* name, const QString& source, const QString& translation, const QString& fault) {
            const QString numerus = source.contains("%n") ? " numerus='yes'" : "";
            QTest::newRow(name) << source
                                << QString("<message%1><source>%2</source>%3</message>")
                                       .arg(numerus, source.toHtmlEscaped(), translation)
                                << fault;
        };
        const auto plain = [](const QString& text) {
            return "<translation>" + text.toHtmlEscaped() + "</translation>";
        };
        row("right", "{0} of {1}", plain("{1}: {0}"), "");
        row("missing", "a", "", "missing");
        row("empty", "a", plain(""), "empty");
        row("unfinished", "a", "<translation type='unfinished'>b</translation>", "unfinished");
        row("obsolete", "a", plain("b") + "</message><message><source>c</source>" + plain("d"), "obsolete");
        row("other index", "{0} of {1}", plain("{0} von {2}"), "wrong placeholder");
        row("stray brace", "{0}", plain("{0} {"), "wrong placeholder");
        row("lost argument", "%1 of %L2", plain("%1 von"), "wrong placeholder");
        row("markup", "<b>a</b>", plain("<b>a"), "wrong placeholder");
        row("accelerator", "&File", plain("Datei"), "wrong placeholder");
        row("flag", "use --shape", plain("mit --form"), "wrong placeholder");
        row("lost count", "%n a",
            "<translation><numerusform>b</numerusform><numerusform>%n b</numerusform></translation>",
            "wrong placeholder");
        row("one form", "%n a", "<translation><numerusform>%n b</numerusform></translation>",
            "wrong number of plural forms");
    }
    void faultsAreFound() {
        QFETCH(QString, source);
        QFETCH(QString, xml);
        QFETCH(QString, fault);
        const std::filesystem::path file = toPath(folder_.filePath("broken.ts"));
        writeFile(file, ("<TS><context><name>C</name>" + xml + "</context></TS>").toStdString());
        const Catalogue sources{{{"C", source}, {.counted = source.contains("%n")}}};
        QCOMPARE(faultsOf(sources, readCatalogue(file), 2).join('\n').section(':', 0, 0), fault);
    }

    void everyFormOfMessageIsExtracted() {
        const QString source = fromPath(sourceDir() / "tests/translations/message_forms.txt");
        const QString list = folder_.filePath("list.cpp");
        QCOMPARE(QProcess::execute(fromPath(binaryDir() / "translations/list_messages"), {list, source}), 0);
        QFile file(list);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QStringList ids;
        for (const auto& match : QRegularExpression("(_N)?_NOOP[^,]*, \"(.*)\"").globalMatch(QString(file.readAll())))
            ids << match.captured(2) + match.captured(1);
        QCOMPARE(ids, (QStringList{"a {0}", "bc", "d {0}", "g", "h", "{0} es_N", "{0} fs_N"}));
    }

    /// lupdate guesses a tr()'s context from the source, and a wrong guess would leave the text in English.
    void lupdateKnowsEveryContext() {
        QFile file(binaryDir() / "translations/warnings.txt");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QString warnings = file.readAll();
        QVERIFY2(!warnings.contains(QRegularExpression("unknown namespace|lacks Q_OBJECT|without context")),
                 qPrintable(warnings));
    }

    void whatTheWindowAsksForIsExtracted() {
        const Spy spy;
        {
            Driver driver(false);
            driver.launch(MainWindow::sample());
            driver.command("compare.culprit");
            for (const QString& id : MainWindow::panelIds())
                driver.panel(id);
            driver.command("passes.options");
        }
        for (const Pass& pass : allPasses())
            toQString(msg(pass.description));
        QVERIFY(spy.asked.size() > 300);
        const Catalogue sources = allSources();
        QStringList unknown;
        static const QRegularExpression kQtContext("^Q[A-Z]");
        for (const auto& key : spy.asked.keys())
            if (!sources.contains(key) && !key.first.contains(kQtContext))
                unknown << key.first + ": " + key.second;
        QVERIFY2(unknown.isEmpty(), qPrintable(unknown.join('\n')));
    }

    void menusHaveUniqueAccelerators() {
        for (const QString& code : availableLanguages()) {
            useLanguage(code);
            Driver driver(false);
            QStringList keys;
            for (const QAction* menu : driver.window.menuBar()->actions())
                keys << QKeySequence::mnemonic(menu->text()).toString();
            QVERIFY2(!keys.contains("") && keys.removeDuplicates() == 0, qPrintable(code));
        }
    }

    void aPointNeverMarksThousands() {
        for (const QString& code : availableLanguages()) {
            useLanguage(code);
            QCOMPARE(QString("%L1 %L2").arg(63504).arg(0.5).remove(','), "63504 0.5");
        }
    }

    void localesFindTheirLanguage() {
        QCOMPARE(matchLanguage({"de_AT.UTF-8"}), "de");
        QCOMPARE(matchLanguage({"zh"}), "zh_CN");
        QCOMPARE(matchLanguage({"fr-FR", "ja-JP", "de"}), "ja");
        QCOMPARE(matchLanguage({"en-GB", "de"}), "en");
        QCOMPARE(matchLanguage({"zh_TW", "nonsense", "C", ""}), "");
    }

    void countsChooseTheirForm() {
        const auto slices = [](int count) {
            return QCoreApplication::translate("stagescope::gui::SweepPanel", "%n slice(s)", nullptr, count);
        };
        QCOMPARE(slices(1) + ", " + slices(2), "1 slice, 2 slices");
        QCOMPARE(toQString(compilingFor(1)), "Compiling for 1 SHAVE");
        useLanguage("de");
        QCOMPARE(toQString(compilingFor(1)), "Kompilieren für 1 SHAVE");
        QCOMPARE(toQString(compilingFor(2)), "Kompilieren für 2 SHAVEs");
        QCOMPARE(toQString(counted("{0} new", "{0} news", 1)), "1 new");
        QCOMPARE(toQString(msg("{0}: {1}", "x", compilingFor(2))), "x: Kompilieren für 2 SHAVEs");
    }

    void aBrokenTranslationGivesEnglish() {
        for (const char* broken : {"{7}", "{0", "{0:d}", "}"}) {
            const Spy spy(broken);
            QCOMPARE(toQString(compilingFor(1)), "Compiling for 1 SHAVE");
        }
    }

    void theOptionBeatsTheSettingWhichBeatsTheSystem() {
        const auto speaks = [&](const QStringList& arguments, const QString& word) {
            return cli(arguments + QStringList{"check", "--help"}, "ja_JP.UTF-8").out.contains(word);
        };
        QVERIFY(speaks({}, "ヘルプ"));
        LanguageMenu menu(nullptr);
        emit menu.aboutToShow();
        for (QAction* action : menu.actions())
            if (action->text().contains("Deutsch"))
                action->trigger();
        QVERIFY(speaks({}, "Hilfe"));
        QVERIFY(speaks({"--language", "zh-CN"}, "帮助"));
        QVERIFY(speaks({"--language=en"}, "Show this help."));
        QVERIFY(speaks({"--language", "system"}, "ヘルプ"));
        const Outcome unknown = cli({"check", sample_, "--language", "xx"});
        QCOMPARE(unknown.status, 2);
        QVERIFY(unknown.err.contains("zh_CN"));
    }

    void onlyTextForPeopleIsTranslated() {
        const auto same = [&](QStringList arguments) {
            const Outcome english = cli(arguments << sample_), german = cli(arguments, "de_DE.UTF-8");
            return english.status == german.status && !english.out.isEmpty() && english.out == german.out;
        };
        QVERIFY(same({"compare", "--json"}));
        QVERIFY(same({"check", "--json"}));
        QVERIFY(same({"dump"}));
        const Outcome german = cli({"compare", sample_, "--language", "de"});
        QCOMPARE(german.status, 1);
        QVERIFY(german.out.contains("Ursache: Überlauf"));
        QVERIFY(cli({"dump", "nothing.xml", "--language", "de"}).err.startsWith("Fehler: nothing.xml"));
    }
};

QTEST_MAIN(LanguagesTest)
#include "languages_test.moc"
