#pragma once

#include <QStringList>

class QCommandLineParser;

// A language is named by the code in its file's name: de, ja, zh_CN. An empty code means the system's language.
namespace stagescope {

/// Those that have a file in share/stagescope/translations beside the program, and English.
QStringList availableLanguages();
/// As the language says it itself, with a note on who translated it.
QString languageName(const QString& code);
/// The available language for the first of `locales` ("de_AT", "zh-Hans") that has one, or else nothing.
QString matchLanguage(const QStringList& locales);

/// The user's setting, which both programs follow.
QString savedLanguage();
void saveLanguage(const QString& code);

/// Translates all text that is made from now on, and Qt's own. A language that is not available gives English.
void useLanguage(const QString& code);
QString currentLanguage();

/// Uses the language that --language names, or else the saved one, and returns the other arguments. This comes before
/// parsing, since the parser's help and errors are translated. Throws InputError for an unknown language.
QStringList applyLanguageOption(QStringList arguments);
void addLanguageOption(QCommandLineParser& parser);

} // namespace stagescope
