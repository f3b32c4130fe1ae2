#include "gui/diagram/grouping.h"

#include <QCoreApplication>
#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <span>

namespace stagescope::gui {
namespace {

using Parts = std::vector<Part>;

/// More parts than this are searched for repeats, and more than twice as many are cut into runs.
constexpr std::size_t kFewParts = 12;
constexpr std::size_t kLongestPeriod = 256;

class Grouping {
    Q_DECLARE_TR_FUNCTIONS(Grouping)
};

Part groupOf(QString name, Parts parts) {
    if (parts.size() == 1)
        return std::move(parts.front());
    Part group{.name = std::move(name), .parts = std::move(parts), .layerCount = 0};
    for (const Part& part : group.parts) {
        group.signature = qHashMulti(group.signature, part.signature);
        group.layerCount += part.layerCount;
    }
    return group;
}

Parts take(Parts& parts, std::size_t first, std::size_t count) {
    const std::span taken = std::span(parts).subspan(first, count);
    return {std::make_move_iterator(taken.begin()), std::make_move_iterator(taken.end())};
}

const QString& nameAtEnd(const Part& part, bool last) {
    const bool spans = !part.parts.empty() && part.layer.empty();
    return spans ? nameAtEnd(last ? part.parts.back() : part.parts.front(), last) : part.name;
}

/// The stages of a blob are numbered, and so are the layers of some exporters. Empty for another name.
QString numberOf(const QString& name) {
    return name.left(std::find_if_not(name.begin(), name.end(), [](QChar c) { return c.isDigit(); }) - name.begin());
}

QString spanName(const Parts& parts) {
    const auto brief = [](const QString& name) { return numberOf(name).isEmpty() ? name : '#' + numberOf(name); };
    const QString first = brief(nameAtEnd(parts.front(), false));
    const QString last = brief(nameAtEnd(parts.back(), true));
    return first == last ? first : first + " … " + last;
}

Parts inRuns(Parts parts) {
    while (parts.size() > 2 * kFewParts) {
        const std::size_t length = std::min(2 * kFewParts, (parts.size() + kFewParts - 1) / kFewParts);
        Parts runs;
        for (std::size_t first = 0; first < parts.size(); first += length) {
            Parts run = take(parts, first, std::min(length, parts.size() - first));
            const QString name = spanName(run);
            runs.push_back(groupOf(name, std::move(run)));
        }
        parts = std::move(runs);
    }
    return parts;
}

/// Neighbouring groups whose names differ only in a number at the end, such as res3_0 and res3_1.
Parts byNumber(Parts parts) {
    static const QRegularExpression kNumbered(R"(^(.*[^\d_.-]\d*?)[_.-]?\d+$)");
    static const QRegularExpression kTwoNumbers(R"(^(.*\d)(?:[_.-]\d+|[a-z])$)");
    const auto stemOf = [](const Part& part) {
        if (part.layerCount < 3)
            return QString();
        const QString stem = kTwoNumbers.match(part.name).captured(1);
        return stem.isEmpty() ? kNumbered.match(part.name).captured(1) : stem;
    };
    Parts result;
    for (std::size_t first = 0, end = 0; first < parts.size(); first = end) {
        const QString stem = stemOf(parts[first]);
        for (end = first + 1; !stem.isEmpty() && end < parts.size() && stemOf(parts[end]) == stem;)
            ++end;
        if (end == first + 1) {
            result.push_back(std::move(parts[first]));
            continue;
        }
        Parts run = take(parts, first, end - first);
        const QString name =
            kTwoNumbers.match(run.front().name).hasMatch() ? stem + " ×" + QString::number(run.size()) : spanName(run);
        result.push_back(groupOf(name, inRuns(std::move(run))));
    }
    return result;
}

struct Repeat {
    std::size_t first = 0;
    std::size_t period = 0;
    std::size_t times = 0;
};

/// Those that save the most parts, where they overlap; by their places.
std::vector<Repeat> repeatsIn(const Parts& parts) {
    std::vector<std::size_t> signatures;
    for (const Part& part : parts)
        signatures.push_back(part.signature);
    std::vector<Repeat> found;
    for (std::size_t period = 1; period <= std::min(kLongestPeriod, parts.size() / 2); ++period)
        for (auto first = signatures.begin(); signatures.end() - first >= static_cast<std::ptrdiff_t>(2 * period);) {
            const auto end = std::mismatch(first + static_cast<std::ptrdiff_t>(period), signatures.end(), first).second;
            if (const std::size_t times = (end - first) / period + 1; times * period > 2 && times > 1)
                found.push_back({static_cast<std::size_t>(first - signatures.begin()), period, times});
            first = end + 1;
        }
    std::stable_sort(found.begin(), found.end(),
                     [](Repeat a, Repeat b) { return (a.times - 1) * a.period > (b.times - 1) * b.period; });
    std::vector<Repeat> kept;
    for (const Repeat& repeat : found)
        if (std::none_of(kept.begin(), kept.end(), [&](const Repeat& other) {
                return repeat.first < other.first + other.period * other.times &&
                       other.first < repeat.first + repeat.period * repeat.times;
            }))
            kept.push_back(repeat);
    std::sort(kept.begin(), kept.end(), [](Repeat a, Repeat b) { return a.first < b.first; });
    return kept;
}

bool holds(const Part& part, QLatin1String type) {
    return QLatin1String(part.type.c_str()).contains(type, Qt::CaseInsensitive) ||
           std::any_of(part.parts.begin(), part.parts.end(), [&](const Part& inner) { return holds(inner, type); });
}

/// Exporters often give layers only numbers, so a repeated block is named after what it does.
QString kindOf(const Part& block) {
    const auto has = [&](const char* type) { return holds(block, QLatin1String(type)); };
    if (has("softmax") && (has("matmul") || has("gemm")))
        return Grouping::tr("Attention block");
    return has("convolution") || has("hwop") ? Grouping::tr("Convolution block") : Grouping::tr("Block");
}

Parts byRepeats(Parts parts) {

    if (parts.size() <= kFewParts)
        return parts;
    Parts result;
    std::size_t next = 0;
    const auto isNumbered = [&] { return !numberOf(nameAtEnd(parts[next], false)).isEmpty(); };
    const auto passOn = [&](std::size_t end) {
        // What lies between repeats has no names worth a node each.
        if (end > next + 1 && end - next < parts.size() && isNumbered()) {
            Parts between = take(parts, next, end - next);
            const QString name = spanName(between);
            result.push_back(groupOf(name, inRuns(std::move(between))));
            next = end;
        }
        for (; next < end; ++next)
            result.push_back(std::move(parts[next]));
    };
    for (const Repeat& repeat : repeatsIn(parts)) {
        passOn(repeat.first);
        Parts rounds;
        QString kind;
        const bool numbered = repeat.period > 1 && isNumbered();
        for (std::size_t round = 0; round < repeat.times; ++round, next += repeat.period) {
            Part& block = rounds.emplace_back(groupOf({}, inRuns(byRepeats(take(parts, next, repeat.period)))));
            kind = round == 0 ? kindOf(block) : kind;
            if (repeat.period > 1)
                block.name =
                    numbered ? QString("%1 %2/%3").arg(kind).arg(round + 1).arg(repeat.times) : spanName(block.parts);
        }
        const QString name = (numbered ? kind : spanName(rounds)) + " ×" + QString::number(repeat.times);
        result.push_back(groupOf(name, inRuns(std::move(rounds))));
    }
    passOn(parts.size());
    return result;
}

/// All of `layers` have the same first `known` characters.
Parts byPath(Parts layers, qsizetype known) {
    std::vector<std::pair<QString, Parts>> groups;
    QHash<QString, std::size_t> groupOfPath;
    for (Part& layer : layers) {
        const qsizetype slash = layer.name.indexOf('/', known + 1);
        const QString path = slash < 0 ? layer.name : layer.name.left(slash);
        const std::size_t index = groupOfPath.value(path, groups.size());
        if (index == groups.size()) {
            groupOfPath.insert(path, index);
            groups.push_back({path, {}});
        }
        groups[index].second.push_back(std::move(layer));
    }
    Parts parts;
    for (auto& [path, members] : groups) {
        if (members.size() == 1) {
            parts.push_back(std::move(members.front()));
            parts.back().name.remove(0, known > 0 && parts.back().name.size() > known + 1 ? known + 1 : 0);
            continue;
        }
        Parts inner = byPath(std::move(members), path.size());
        if (groups.size() == 1)
            return inner;
        const bool isNew = inner.size() > 1;
        Part& group = parts.emplace_back(groupOf(path.mid(known).section('/', -1), std::move(inner)));
        if (isNew)
            group.layer = path.toStdString();
    }
    return inRuns(byRepeats(parts.size() > kFewParts ? byNumber(std::move(parts)) : std::move(parts)));
}

} // namespace

std::vector<Part> grouped(std::vector<Part> layers) {
    return byPath(std::move(layers), 0);
}

} // namespace stagescope::gui
