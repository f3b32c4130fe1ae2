#include "analysis/timing/counter_report.h"

#include "core/error.h"
#include "core/text.h"
#include "stages/table.h"

#include <algorithm>
#include <map>

namespace stagescope {
namespace {

constexpr auto kNowhere = std::string_view::npos;
constexpr std::string_view kExecuted = "EXECUTED";
constexpr std::array<std::string_view, 3> kStatuses{kExecuted, "NOT_RUN", "OPTIMIZED_OUT"};
constexpr double kMillisecond = 1e3, kSecond = 1e6, kHour = 3600 * kSecond;

double timeOf(std::string_view text, double unit) {
    // Python prints a duration of less than a minute so.
    constexpr std::string_view kClock = "0:00:";
    const bool onClock = text.starts_with(kClock);
    const double time = parseReal(text.substr(onClock ? kClock.size() : 0)).value_or(-1) * (onClock ? kSecond : unit);
    require<InputError>(time >= 0 && time < kHour, "\"{0}\" is not a time", text);
    return time;
}

/// The word after a label, or nothing if the line lacks the label.
std::optional<std::string_view> wordAfter(std::string_view line, std::string_view label) {
    const std::size_t at = line.rfind(label);
    if (at == kNowhere)
        return std::nullopt;
    const std::string_view rest = trimmed(line.substr(at + label.size()));
    return rest.substr(0, rest.find_first_of(" \t"));
}

std::vector<std::string> cellsOf(std::string_view line, char separator) {
    std::vector<std::string> cells(1);
    bool quoted = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (quoted && line.substr(at, 2) == "\"\"")
            cells.back() += line[at++];
        else if (line[at] == '"' && (quoted || trimmed(cells.back()).empty()))
            quoted = !quoted;
        else if (line[at] == separator && !quoted)
            cells.emplace_back();
        else
            cells.back() += line[at];
    }
    for (std::string& cell : cells)
        cell = std::string(trimmed(cell));
    return cells;
}

/// Where a CSV file's heading puts things.
struct Columns {
    char separator = ';';
    std::size_t name = 0, status = 0, type = 0, time = 0;
    /// Up to the last one that has a heading.
    std::size_t count = 0;
};

std::optional<Columns> columnsOf(std::string_view line) {
    for (const char separator : {';', ',', '\t', '|'}) {
        std::vector<std::string> cells = cellsOf(lowercase(line), separator);
        const auto place = [&](std::string_view heading) {
            return static_cast<std::size_t>(std::ranges::find(cells, heading) - cells.begin());
        };
        if (place("layername") == cells.size())
            continue;
        while (cells.back().empty())
            cells.pop_back();
        const Columns columns{separator,         place("layername"),     place("execstatus"),
                              place("exectype"), place("realtime (ms)"), cells.size()};
        require<InputError>(std::max({columns.status, columns.type, columns.time}) < cells.size(),
                            "the heading needs the columns layerName, execStatus, execType and realTime (ms)");
        return columns;
    }
    return std::nullopt;
}

class Reader {
public:
    void read(std::string_view line) {
        if (const std::optional<Columns> heading = columnsOf(line)) {
            columns_ = heading;
            seen_.clear();
        } else if (const std::size_t label = line.rfind("layerType:"); label != kNowhere) {
            readText(trimmed(line.substr(0, label)), line.substr(label));
        } else if (line.find("Total time:") != kNowhere || line.find("erformance counts") != kNowhere) {
            seen_.clear();
        } else if (columns_) {
            readCells(cellsOf(line, columns_->separator));
        }
    }

    std::vector<Counter> averages() const {
        std::vector<Counter> counters;
        for (const auto& [sum, count] : rows_)
            counters.push_back({sum.name, sum.stageType, sum.microseconds / count});
        return counters;
    }

private:
    void readText(std::string_view start, std::string_view fields) {
        if (!start.ends_with(kExecuted))
            return;
        start.remove_suffix(kExecuted.size());
        if (constexpr std::string_view kEnum = "Status."; start.ends_with(kEnum))
            start.remove_suffix(kEnum.size());
        if (constexpr std::string_view kLog = "[ INFO ]"; start.starts_with(kLog))
            start.remove_prefix(kLog.size());
        const auto inMs = wordAfter(fields, "realTime (ms):"), plain = wordAfter(fields, "realTime:");
        const auto type = wordAfter(fields, "execType:");
        require<InputError>((inMs || plain) && type, "it lacks its realTime or its execType; was it cut or wrapped?");
        add({std::string(trimmed(start)), std::string(*type), inMs ? timeOf(*inMs, kMillisecond) : timeOf(*plain, 1)});
    }

    void readCells(std::vector<std::string> cells) {
        const auto isStatus = [](std::string_view cell) {
            return std::ranges::any_of(
                kStatuses, [&](std::string_view status) { return lowercase(cell).ends_with(lowercase(status)); });
        };
        // Totals, titles and empty rows have no status.
        if (std::ranges::none_of(cells, isStatus) &&
            (cells.size() < columns_->count || cells[columns_->status].empty()))
            return;
        while (cells.size() > columns_->count && cells.back().empty())
            cells.pop_back();
        require<InputError>(cells.size() == columns_->count && isStatus(cells[columns_->status]),
                            "its cells are not those of the heading, or its execStatus is unknown");
        if (!lowercase(cells[columns_->status]).ends_with("executed"))
            return;
        std::string& time = cells[columns_->time];
        if (columns_->separator != ',')
            std::ranges::replace(time, ',', '.');
        const std::string& type = cells[columns_->type];
        add({cells[columns_->name], type.substr(0, type.find(' ')), timeOf(time, kMillisecond)});
    }

    /// Names that were cut short may repeat, so rows of two requests are the same if they have the same turn.
    void add(const Counter& counter) {
        const auto [place, isNew] = places_.try_emplace({counter.name, seen_[counter.name]++}, rows_.size());
        if (isNew)
            rows_.emplace_back(Counter{counter.name, counter.stageType}, 0);
        rows_[place->second].first.microseconds += counter.microseconds;
        ++rows_[place->second].second;
    }

    std::optional<Columns> columns_;
    std::vector<std::pair<Counter, int>> rows_;
    std::map<std::pair<std::string, int>, std::size_t> places_;
    /// How often each name has come in this request.
    std::map<std::string, int> seen_;
};

} // namespace

std::vector<Counter> parseCounterReport(std::string_view text) {
    Reader reader;
    for (int number = 1; !text.empty(); ++number) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        try {
            reader.read(text.substr(0, end));
        } catch (const InputError& error) {
            throw InputError(msg("line {0}: {1}", number, error.message()));
        }
        text.remove_prefix(std::min(text.size(), end + (text.substr(end, 2) == "\r\n" ? 2 : 1)));
    }
    std::vector<Counter> counters = reader.averages();
    require<InputError>(!counters.empty(), "it has no performance counters; save what benchmark_app -pc prints, or the "
                                           "file that its -report_type average_counters writes");
    require<InputError>(
        std::ranges::any_of(counters, [](const Counter& each) { return findStageType(each.stageType) != nullptr; }),
        "its counters are not of a Myriad X, which has no stage type {0}; run benchmark_app with -d MYRIAD",
        counters.front().stageType);
    return counters;
}

} // namespace stagescope
