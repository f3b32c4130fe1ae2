#include "common/language.h"

#include "core/error.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

#include <optional>

namespace stagescope {
namespace {

constexpr const char* kEnglish = "en";
constexpr const char* kSystem = "system";
constexpr const char* kSettingKey = "language";
constexpr const char* kTranslatorName = "stagescope-language";
constexpr const char* kCurrentProperty = "stagescope-language";

QString translationsFolder() {
    return QCoreApplication::applicationDirPath() + "/../" STAGESCOPE_TRANSLATION_DIR;
}

QSettings settings() {
    return QSettings("stagescope", "stagescope");
}

void install(const QString& file, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName(kTranslatorName);
    if (translator->load(file, folder))
        QCoreApplication::installTranslator(translator);
}

/// Messages and options write 0.03 in every language, so a point must not also mark thousands.
QLocale numbersFor(const QString& code) {
    const QLocale locale(code);
    return locale.decimalPoint() == "." ? locale : QLocale::c();
}

/// Takes every --language and its value out, and gives the last value.
std::optional<QString> takeLanguage(QStringList& arguments) {
    std::optional<QString> value;
    for (qsizetype index = 1; index < arguments.size() && arguments[index] != "--";) {
        if (arguments[index].startsWith("--language=")) {
            value = arguments.takeAt(index).section('=', 1);
        } else if (arguments[index] == "--language" && index + 1 < arguments.size()) {
            value = arguments[index + 1];
            arguments.remove(index, 2);
        } else {
            ++index;
        }
    }
    return value;
}

} // namespace

QStringList availableLanguages() {
    QStringList codes{kEnglish};
    for (const QFileInfo& file : QDir(translationsFolder()).entryInfoList({"stagescope_*.qm"}))
        codes << file.baseName().section('_', 1);
    codes.removeDuplicates();
    return codes;
}

QString languageName(const QString& code) {
    //: Not "English": the name of your language in itself. Say so if a model, and no person, translated it.
    const char* const name = QT_TRANSLATE_NOOP("Language", "English");
    QTranslator translator;
    const bool loaded = translator.load("stagescope_" + code, translationsFolder());
    const QString own = loaded ? translator.translate("Language", name) : QString();
    return !own.isEmpty() ? own : code == kEnglish ? name : code;
}

QString matchLanguage(const QStringList& locales) {
    const QStringList codes = availableLanguages();
    for (const QString& name : locales)
        for (const QString& code : codes)
            if (const QLocale wanted(name), offered(code);
                wanted.language() == offered.language() && wanted.script() == offered.script())
                return code;
    return {};
}

QString savedLanguage() {
    return settings().value(kSettingKey).toString();
}

void saveLanguage(const QString& code) {
    settings().setValue(kSettingKey, code);
}

void useLanguage(const QString& code) {
    const QStringList wanted = code.isEmpty() ? QLocale::system().uiLanguages() : QStringList(code);
    const QString language = matchLanguage(wanted + QStringList(kEnglish));
    QCoreApplication& application = *QCoreApplication::instance();
    qDeleteAll(application.findChildren<QTranslator*>(kTranslatorName));
    install("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install("stagescope_" + language, translationsFolder());
    QLocale::setDefault(numbersFor(language));
    application.setProperty(kCurrentProperty, language);
}

QString currentLanguage() {
    return QCoreApplication::instance()->property(kCurrentProperty).toString();
}

QStringList applyLanguageOption(QStringList arguments) {
    const std::optional<QString> asked = takeLanguage(arguments);
    const QString code = asked ? matchLanguage({*asked}) : QString();
    const bool followsSystem = asked == kSystem;
    useLanguage(code.isEmpty() && !followsSystem ? savedLanguage() : code);
    require<InputError>(!asked || followsSystem || !code.isEmpty(),
                        "--language takes system or one of {0}, not \"{1}\"",
                        availableLanguages().join(", ").toStdString(), asked.value_or("").toStdString());
    return arguments;
}

void addLanguageOption(QCommandLineParser& parser) {
    const QString codes = (availableLanguages() << kSystem).join(", ");
    parser.addOption(
        {"language", QCoreApplication::translate("Options", "The language of the text: %1.").arg(codes), "CODE"});
}

} // namespace stagescope
