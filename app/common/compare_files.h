#pragma once

#include "analysis/comparison.h"

#include <QCommandLineOption>

class QCommandLineParser;

namespace stagescope {

/// What a comparison takes besides its inputs. Each may be empty.
struct CompareFiles {
    /// .npz files.
    QString expected, observed;
    /// A text file with the name of a class on each line.
    QString labels;
};

/// --expected, --observed and --labels.
QList<QCommandLineOption> compareFileOptions();
CompareFiles readCompareFileOptions(const QCommandLineParser& parser);

/// Throws InputError, naming the file and the cause.
void loadCompareFiles(const CompareFiles& files, CompareRequest& request);

} // namespace stagescope
