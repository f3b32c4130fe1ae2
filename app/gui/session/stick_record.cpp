#include "gui/session/stick_record.h"

#include "gui/session/wording.h"

#include <QDate>

#include <algorithm>
#include <cmath>

namespace stagescope::gui {
namespace {

/// Another processor may sum the reference in another order.
constexpr double kPeakTolerance = 1e-3;
constexpr double kErrorTolerance = 1e-5;

/// The places of the numbers in a line. JSON has no infinity, so a line is text.
enum Figure {
    Peak,
    SimulatorError,
    Count,
    DeviceError,
    Min,
    Max,
    Infinities,
    Nans,
    VerdictSummary,
    OwnError,
    Milliseconds,
    kFigures
};
using Figures = std::array<double, kFigures>;

std::string lineOf(const Metrics& simulator, const std::optional<Metrics>& measured, double standing,
                   double ownError = kUnknown, double milliseconds = kUnknown) {
    const Metrics device = measured.value_or(Metrics{.count = -1});
    QStringList words;
    for (const double figure : Figures{simulator.trustedPeak(), simulator.error, static_cast<double>(device.count),
                                       device.error, device.min, device.max, static_cast<double>(device.infinities),
                                       static_cast<double>(device.nans), standing, ownError, milliseconds})
        words << QString::number(figure, 'g', 9);
    return words.join(' ').toStdString();
}

Figures figuresOf(const std::string& line) {
    const QStringList words = qs(line).split(' ');
    Figures figures{};
    for (int index = 0; index < kFigures; ++index)
        figures[index] = words.value(index, "nan").toDouble();
    return figures;
}

bool isNear(double a, double b, double slack) {
    return a == b || (std::isnan(a) && std::isnan(b)) ||
           (std::isfinite(b) && std::abs(a - b) <= kPeakTolerance * std::abs(b) + slack);
}

template <typename Row>
bool fits(const std::vector<std::string>& lines, const std::vector<Row>& rows) {
    return std::ranges::equal(lines, rows, [](const std::string& line, const Row& row) {
        const Figures saved = figuresOf(line);
        return isNear(saved[Peak], row.simulator.trustedPeak(), 0) &&
               isNear(saved[SimulatorError], row.simulator.error, kErrorTolerance);
    });
}

std::optional<Metrics> deviceOf(const Figures& saved) {
    const auto whole = [&](Figure figure) {
        return saved[figure] >= 0 && saved[figure] < 1e18 ? std::llround(saved[figure]) : 0;
    };
    if (!(saved[Count] >= 0))
        return std::nullopt;
    return Metrics{.count = whole(Count),
                   .error = saved[DeviceError],
                   .min = saved[Min],
                   .max = saved[Max],
                   .infinities = whole(Infinities),
                   .nans = whole(Nans)};
}

} // namespace

StickRecord recordOf(const Comparison& comparison) {
    StickRecord record{.source = comparison.deviceSource,
                       .date = QDate::currentDate().toString(Qt::ISODate).toStdString()};
    for (const StageComparison& row : comparison.stages) {
        if (const auto& bad = comparison.firstBad; bad && bad->cause == Blame::Device && bad->stage == row.stage) {
            record.firstBad = row.name;
            record.explanation = sentence(bad->explanation).toStdString();
        }
        record.stages.push_back(lineOf(row.simulator, row.device, static_cast<int>(row.health), row.deviceOwnError,
                                       row.milliseconds.value_or(kUnknown)));
    }
    for (const OutputComparison& output : comparison.outputs)
        record.outputs.push_back(lineOf(output.simulator, output.device, output.matches ? 1 : 0));
    return record;
}

bool recall(const StickRecord& record, Comparison& comparison) {
    if (record.source.empty() || !comparison.deviceSource.empty() || !fits(record.stages, comparison.stages) ||
        !fits(record.outputs, comparison.outputs))
        return false;
    comparison.deviceSource = record.source;
    for (std::size_t index = 0; index < record.stages.size(); ++index) {
        const Figures saved = figuresOf(record.stages[index]);
        StageComparison& row = comparison.stages[index];
        row.device = deviceOf(saved);
        row.deviceOwnError = saved[OwnError];
        row.milliseconds = saved[Milliseconds] >= 0 ? std::optional(saved[Milliseconds]) : std::nullopt;
        for (const Health health : {Health::Inherited, Health::Bad})
            if (saved[VerdictSummary] == static_cast<int>(health))
                row.health = health;
        if (!record.firstBad.empty() && row.name == record.firstBad) {
            comparison.verdict = Verdict::Differs;
            comparison.firstBad = {.stage = row.stage,
                                   .name = row.name,
                                   .type = row.type,
                                   .layer = row.layer,
                                   .cause = Blame::Device,
                                   .explanation = Message::literal(record.explanation)};
        }
    }
    for (std::size_t index = 0; index < record.outputs.size(); ++index) {
        const Figures saved = figuresOf(record.outputs[index]);
        comparison.outputs[index].device = deviceOf(saved);
        comparison.outputs[index].matches &= saved[VerdictSummary] != 0;
    }
    return true;
}

} // namespace stagescope::gui
