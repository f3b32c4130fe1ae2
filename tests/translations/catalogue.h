#pragma once

#include "support/paths.h"

#include <QFile>
#include <QMap>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace stagescope::test {

struct Translation {
    /// One, or one for each plural form.
    QStringList forms;
    bool counted = false;
    /// Empty if it is finished.
    QString state;
};

/// A Qt Linguist file, by context and source text.
using Catalogue = QMap<std::pair<QString, QString>, Translation>;

inline Catalogue readCatalogue(const std::filesystem::path& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("cannot read %s", path.c_str());
    Catalogue catalogue;
    std::pair<QString, QString> key;
    bool counted = false;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name")
            key.first = xml.readElementText();
        else if (xml.name() == u"message")
            counted = xml.attributes().hasAttribute("numerus");
        else if (xml.name() == u"source")
            key.second = xml.readElementText();
        else if (xml.name() == u"translation")
            catalogue[key] = {{}, counted, xml.attributes().value("type").toString()};
        if (xml.isStartElement() && xml.name() == (counted ? u"numerusform" : u"translation"))
            catalogue[key].forms << xml.readElementText();
    }
    return catalogue;
}

/// What the build has found in the sources: `part` is "engine" or "app".
inline Catalogue extracted(const std::string& part) {
    return readCatalogue(binaryDir() / "translations" / (part + ".ts"));
}

/// What a translation must keep: placeholders, markup, a menu's accelerator, file patterns, flags and Intel's keys.
inline QStringList fixedPartsOf(const QString& text) {
    static const QRegularExpression kFixed(R"(\{\d+\}|[{}]|%L?(\d+|n)|</?\w+[^<>]*>|&\w+;|&(?=\w)|\*\.\w+|;;)"
                                           R"(|--[a-z]+(-[a-z]+)*|\bMYRIAD_[A-Z_]+)");
    QStringList parts;
    for (const QRegularExpressionMatch& match : kFixed.globalMatch(text))
        parts << match.captured();
    parts.removeDuplicates();
    parts.sort();
    return parts;
}

/// Empty if nothing is wrong.
inline QString faultOf(const QString& source, bool counted, const Translation& translation, int pluralForms) {
    if (!translation.state.isEmpty())
        return translation.state;
    if (translation.counted != counted || translation.forms.size() != (counted ? pluralForms : 1))
        return "wrong number of plural forms";
    for (const QString& form : translation.forms) {
        if (form.isEmpty())
            return "empty";
        if (fixedPartsOf(form) != fixedPartsOf(source))
            return "wrong placeholder";
    }
    return {};
}

inline QStringList faultsOf(const Catalogue& sources, const Catalogue& translations, int pluralForms) {
    QStringList faults;
    for (const auto& key : sources.keys()) {
        const QString fault = translations.contains(key)
                                  ? faultOf(key.second, sources[key].counted, translations[key], pluralForms)
                                  : "missing";
        if (!fault.isEmpty())
            faults << fault + ": " + key.second;
    }
    for (const auto& key : translations.keys())
        if (!sources.contains(key))
            faults << "obsolete: " + key.second;
    return faults;
}

} // namespace stagescope::test
