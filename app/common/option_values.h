#pragma once

#include "graph/dims.h"

#include <QString>

class QCommandLineParser;

// The values of options, as people type them. Each function throws InputError, saying what is valid.
namespace stagescope {

/// Splits at the last separator, since a name may hold one too. Without a separator the name is empty.
std::pair<std::string, QString> splitName(const QString& text, QChar separator);

/// "1,3,224,224", "[1,3,224,224]" or "1x3x224x224".
Shape parseShape(const QString& text);
/// "123.7,116.3,103.5", in brackets or not.
std::vector<float> parseNumbers(const QString& text);
Precision parsePortPrecision(const QString& text);
DimsOrder parseLayout(const QString& text);

int wholeNumberOf(const QCommandLineParser& parser, const QString& option, int least);

} // namespace stagescope
