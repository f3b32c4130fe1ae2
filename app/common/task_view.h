#pragma once

#include "analysis/comparison.h"

#include <QCoreApplication>
#include <QImage>

namespace stagescope {

/// How the window, the command line and the report show a task.
class TaskText {
    Q_DECLARE_TR_FUNCTIONS(TaskText)
public:
    /// A class, with its score or with its share of the picture.
    struct Entry {
        int label = 0;
        QString name, figure;
    };

    /// Its label, or else its number.
    static QString className(const TaskComparison& task, int label);
    /// The best classes, the boxes that count, or the classes of a map by their area.
    static std::vector<Entry> entries(const TaskComparison& task, const Answer& answer);
    /// What stands for the entries if there are none.
    static QString nothing(const Answer& answer);
    /// Such as "3 of 4", or a percentage for pixels.
    static QString count(const TaskComparison& task, const Agreement& agreement);
    /// A sentence on one source over all pictures.
    static QString agreement(const TaskComparison& task, std::size_t source);
    /// A sentence for each source, if there is a ground truth.
    static QStringList accuracies(const TaskComparison& task);
    /// The pictures by their number, those on which the sources agree least first.
    static std::vector<std::size_t> worstFirst(const TaskComparison& task);
};

/// Without its folder, unless that is its class.
QString sampleName(const Sample& sample);
/// Whether the agreement on one picture is whole, but for near-ties.
bool agrees(const TaskComparison& task, const Agreement& agreement);
/// The boxes whose score counts.
std::vector<Detection> countedBoxes(const TaskComparison& task, const Answer& answer);

/// Black text can be read on it.
QColor classColour(int label);
/// The map in its classes' colours, translucent. Class 0 is left clear.
QImage overlayOf(const ClassMap& map);
/// The first item of an image input as the network gets it. Values that are not pixels are stretched to show.
QImage pictureOf(const Tensor& input, bool rgb);

} // namespace stagescope
