#include "common/task_view.h"

#include "analysis/summary.h"
#include "common/messages.h"
#include "common/words.h"
#include "network/math/movement.h"
#include "network/surgery.h"

#include <QColor>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace stagescope {
namespace {

QString percentage(double share) {
    return QString::number(share * 100, 'f', 1) + '%';
}

} // namespace

QString TaskText::className(const TaskComparison& task, int label) {
    const bool isNamed = label < std::ssize(task.labels) && !task.labels[label].empty();
    return isNamed ? QString::fromStdString(task.labels[label]) : tr("class %1").arg(label);
}

std::vector<TaskText::Entry> TaskText::entries(const TaskComparison& task, const Answer& answer) {
    std::vector<Entry> list;
    for (const Guess& guess : answer.guesses)
        list.push_back({guess.label, className(task, guess.label), QString::number(guess.score, 'f', 3)});
    for (const Detection& box : countedBoxes(task, answer))
        list.push_back({box.label, className(task, box.label), QString::number(box.score, 'f', 2)});
    for (const Guess& area : areasOf(answer.map))
        list.push_back({area.label, className(task, area.label), percentage(area.score)});
    return list;
}

QString TaskText::nothing(const Answer& answer) {
    return answer.finite ? tr("nothing found") : tr("not finite");
}

QString TaskText::count(const TaskComparison& task, const Agreement& agreement) {
    if (task.task.kind == TaskKind::Segmentation)
        return percentage(agreement.share());
    return tr("%1 of %2").arg(agreement.agreed).arg(agreement.total);
}

QString TaskText::agreement(const TaskComparison& task, std::size_t source) {
    const Agreement sum = task.agreement(source);
    const auto total = static_cast<int>(sum.total);
    const QString output = QString::fromStdString(task.output), name = Words::source(task.sources.at(source));
    const QString trusted = Words::source(task.sources.front()), share = percentage(sum.share());
    if (task.task.kind == TaskKind::Segmentation)
        return tr("Pixel agreement of %1, %2 against %3: %4").arg(output, name, trusted, share);
    if (task.task.kind == TaskKind::Detection && total == 0)
        return tr("Box agreement of %1, %2 against %3: neither has a box").arg(output, name, trusted);
    const bool isPoints = task.task.kind == TaskKind::Keypoints;
    if (isPoints && total == 0)
        return tr("Point agreement of %1, %2 against %3: neither has a point").arg(output, name, trusted);
    const QString line =
        (task.task.kind == TaskKind::Classification ? tr("Top-1 agreement of %1, %2 against %3: %4 (%5)")
         : isPoints                                 ? tr("Point agreement of %1, %2 against %3: %4 (%5)")
                                                    : tr("Box agreement of %1, %2 against %3: %4 (%5)"))
            .arg(output, name, trusted, share, count(task, sum));
    return sum.tied == 0 ? line
                         : tr("%1; near-ties decided %n of the rest", nullptr, static_cast<int>(sum.tied)).arg(line);
}

QStringList TaskText::accuracies(const TaskComparison& task) {
    QStringList lines;
    for (std::size_t source = 0; source < task.accuracies.size(); ++source)
        lines << toQString(
            accuracyOf(task, source, Message::literal(Words::source(task.sources[source]).toStdString())));
    return lines;
}

std::vector<std::size_t> TaskText::worstFirst(const TaskComparison& task) {
    std::vector<double> least;
    for (const TaskComparison::Picture& picture : task.pictures)
        least.push_back(std::ranges::min(picture.agreements, {}, &Agreement::share).share());
    std::vector<std::size_t> order(least.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) { return least[a] < least[b]; });
    return order;
}

QString sampleName(const Sample& sample) {
    return QString::fromStdString(sample.name).section('/', sample.truth.shows ? -2 : -1);
}

bool agrees(const TaskComparison& task, const Agreement& agreement) {
    // Along the edges of a map, two classes are always close.
    constexpr double kMostPixels = 0.99;
    return task.suffices(agreement) &&
           (task.task.kind == TaskKind::Segmentation ? agreement.share() >= kMostPixels : agreement.lost() == 0);
}

std::vector<Detection> countedBoxes(const TaskComparison& task, const Answer& answer) {
    return countedBoxes(answer, task.rules);
}

QColor classColour(int label) {
    // Steps of the golden angle keep neighbouring classes far apart.
    return QColor::fromHsv(static_cast<int>(std::fmod(label * 137.508, 360)), 170, 255);
}

QImage overlayOf(const ClassMap& map) {
    constexpr int kOpacity = 140;
    QImage image(map.width, map.height, QImage::Format_Indexed8);
    QList<QRgb> colours{0};
    for (int label = 1; label < 256; ++label)
        colours << ((classColour(label).rgb() & RGB_MASK) | qRgba(0, 0, 0, kOpacity));
    image.setColorTable(colours);
    for (qsizetype row = 0; row < map.height; ++row)
        std::copy_n(map.classes.begin() + row * map.width, map.width, image.scanLine(static_cast<int>(row)));
    return image;
}

QImage pictureOf(const Tensor& input, bool rgb) {
    Tensor item = math::sliceAxis(input, 0, {0, 1});
    if (colourAxis(input.shape()) == 1)
        item = math::transpose(item, {0, 2, 3, 1});
    std::vector<float> values = item.floats();
    if (const auto [low, high] = std::ranges::minmax(values); low < 0 || high > 255 || high <= 1)
        for (float& value : values)
            value = high > low ? (value - low) / (high - low) * 255 : 0;
    const Tensor bytes = Tensor::fromFloats(item.shape(), values).converted(Precision::U8);
    const Shape& shape = item.shape();
    const QImage::Format colours = rgb ? QImage::Format_RGB888 : QImage::Format_BGR888;
    return QImage(bytes.values<uchar>().data(), static_cast<int>(shape[2]), static_cast<int>(shape[1]),
                  shape[2] * shape[3], shape[3] == 1 ? QImage::Format_Grayscale8 : colours)
        .convertToFormat(QImage::Format_RGB32);
}

} // namespace stagescope
