#include "graph/params.h"

#include "core/error.h"
#include "graph/graph.h"

#include <fmt/format.h>

namespace stagescope {
namespace {

class TextFields final : public Fields {
public:
    explicit TextFields(StageRef stage) : stage_(stage) {}

    StageRef stage() const override { return stage_; }
    void word(std::string_view name, int& value) override { note(name, std::to_string(value)); }
    void byte(std::string_view name, int& value) override { word(name, value); }
    void real(std::string_view name, float& value) override { note(name, fmt::format("{}", value)); }
    void flag(std::string_view name, bool& value) override { note(name, value ? "true" : "false"); }
    void choice(std::string_view name, int& value, std::span<const std::string_view> names) override {
        if (value >= 0 && value < std::ssize(names) && !names[value].empty())
            note(name, names[value]);
        else
            word(name, value);
    }
    void note(std::string_view name, std::string_view text) override {
        properties.push_back({fmt::format("{}{}", fmt::join(groups_, ""), name), std::string(text)});
    }
    void beginGroup(std::string_view name, int index) override {
        groups_.push_back(fmt::format("{}[{}].", name, index));
    }
    void endGroup() override { groups_.pop_back(); }

    std::vector<Property> properties;

private:
    StageRef stage_;
    std::vector<std::string> groups_;
};

} // namespace

void Fields::choice(std::string_view name, int& value, std::span<const std::string_view> /*names*/) {
    word(name, value);
}

void Fields::flag(std::string_view name, bool& value) {
    int number = value ? 1 : 0;
    word(name, number);
    value = number != 0;
}

void Fields::position(std::string_view name, Dim& dim, DimsOrder order) {
    std::vector<std::string> letters;
    for (const Dim each : order.dims())
        letters.push_back(toString(each));
    int number = reading() ? 0 : order.position(dim);
    choice(name, number, std::vector<std::string_view>(letters.begin(), letters.end()));
    require<InputError>(number >= 0 && number < order.rank(), "a tensor of rank {0} has no position {1}", order.rank(),
                        number);
    dim = order.at(number);
}

void Params::wrongType() {
    throw CompileError(msg("the stage has parameters of another stage type"));
}

std::vector<Property> parametersOf(StageRef stage) {
    TextFields fields(stage);
    try {
        stage->params.visit(fields);
    } catch (const Error& error) {
        // The graph that a failed pass left behind must still be open to inspection.
        fields.note("error", error.what());
    }
    return std::move(fields.properties);
}

} // namespace stagescope
