#include "driver/option_places.h"

#include "core/text.h"
#include "driver/option_values.h"

#include <fmt/format.h>

namespace stagescope {
namespace {
namespace fs = std::filesystem;

/// Of an option that is given twice, the last counts, unless its place is a list.
struct Reader {
    std::string flag, choices;
    const Arguments& values;

    void operator()(std::monostate /*nothing*/) const {}
    void operator()(bool* place) const { *place = true; }
    void operator()(int* place) const { *place = parseWholeNumber(flag, values.back(), 1); }
    void operator()(unsigned* place) const { *place = parseWholeNumber(flag, values.back(), 0); }
    void operator()(double* place) const { *place = parseFraction(flag, values.back()); }
    void operator()(std::optional<double>* place) const { *place = parseShare(flag, values.back()); }
    void operator()(std::string* place) const { *place = values.back(); }
    void operator()(fs::path* place) const { *place = values.back(); }
    void operator()(std::vector<float>* place) const { *place = parseNumbers(values.back()); }
    void operator()(std::vector<std::string>* place) const { *place = values; }
    void operator()(std::set<std::string>* place) const { place->insert(values.begin(), values.end()); }
    void operator()(ChannelValues* place) const {
        place->clear();
        readNamed(*place, parseNumbers);
    }
    void operator()(std::map<std::string, Shape>* place) const {
        // A shape without a name is for the only input, whatever it was called before.
        place->erase("");
        std::map<std::string, Shape> given;
        readNamed(given, parseShape);
        if (!given.contains(""))
            given.merge(*place);
        *place = given;
    }
    void operator()(std::map<std::string, Precision>* place) const {
        *place = {{"", parsePortPrecision(values.back())}};
    }
    void operator()(std::map<std::string, DimsOrder>* place) const { *place = {{"", parseLayout(values.back())}}; }
    void operator()(Choices* place) const {
        for (const std::string& value : values)
            addChoice(*place, value);
    }
    void operator()(const ChoicePlace& place) const {
        place.set(parseChoice(flag, values.back(), splitList(choices, '|')));
    }

    template <typename Value>
    void readNamed(std::map<std::string, Value>& place, Value (*parse)(const std::string&)) const {
        for (const std::string& value : values)
            for (const auto& [name, list] : splitNamedLists(value))
                place[name] = parse(list);
    }
};

template <typename Number>
std::string listOf(const std::vector<Number>& numbers) {
    return fmt::format("{}", fmt::join(numbers, ","));
}

struct Writer {
    std::string choices;

    Arguments operator()(std::monostate /*nothing*/) const { return {}; }
    Arguments operator()(bool* place) const { return Arguments(*place ? 1 : 0); }
    template <typename Number>
    requires std::is_arithmetic_v<Number> Arguments operator()(Number* place) const {
        return {fmt::format("{}", *place)};
    }
    Arguments operator()(std::optional<double>* place) const { return *place ? (*this)(&**place) : Arguments(); }
    Arguments operator()(std::string* place) const { return {*place}; }
    Arguments operator()(fs::path* place) const { return {place->string()}; }
    Arguments operator()(std::vector<float>* place) const { return Arguments(place->empty() ? 0 : 1, listOf(*place)); }
    Arguments operator()(std::vector<std::string>* place) const { return *place; }
    Arguments operator()(std::set<std::string>* place) const { return {place->begin(), place->end()}; }
    template <typename Number>
    Arguments operator()(std::map<std::string, std::vector<Number>>* place) const {
        Arguments values;
        for (const auto& [name, numbers] : *place)
            values.push_back((name.empty() ? "" : name + '=') + listOf(numbers));
        return values;
    }
    /// The ports that have a name are another row's.
    template <typename Value>
    Arguments operator()(std::map<std::string, Value>* place) const {
        return place->contains("") ? Arguments{std::string(toString(place->at("")))} : Arguments();
    }
    Arguments operator()(Choices* place) const {
        Arguments values;
        for (const auto& [layer, knobs] : *place)
            for (const auto& [knob, value] : knobs)
                values.push_back(fmt::format("{}:{}={}", layer, knob, value));
        return values;
    }
    Arguments operator()(const ChoicePlace& place) const { return {splitList(choices, '|').at(place.get())}; }
};

} // namespace

void completeFromPlace(OptionRow& row) {
    if (!row.read)
        row.read = [flag = row.flag(), choices = row.value, place = row.place](const Arguments& values) {
            std::visit(Reader{flag, choices, values}, place);
        };
    if (!row.write)
        row.write = [choices = row.value, place = row.place] { return std::visit(Writer{choices}, place); };
}

} // namespace stagescope
