#include "network/math/movement.h"
#include "network/open/rules.h"
#include "network/operations.h"

#include <algorithm>
#include <numeric>
#include <set>

// Exporters compute shapes with ordinary layers, so sizes are followed through those.
namespace stagescope::open {
namespace {

using Maybe = std::optional<Size>;

/// 1 or 0, if the bounds decide whether the number is at least 0.
Maybe isNotNegative(const Size& size) {
    return size.low() >= 0 ? Maybe(1) : size.high() < 0 ? Maybe(0) : std::nullopt;
}

Maybe isZero(const Size& size) {
    return size == 0 ? Maybe(1) : size.low() > 0 || size.high() < 0 ? Maybe(0) : std::nullopt;
}

Maybe combined(const std::string& type, const Sizes& operands) {
    static const std::map<std::string, Maybe (*)(const Sizes&)> kFormulas{
        {"Add", [](const Sizes& x) { return Maybe(x[0] + x[1]); }},
        {"Subtract", [](const Sizes& x) { return Maybe(x[0] - x[1]); }},
        {"Multiply", [](const Sizes& x) { return Maybe(x[0] * x[1]); }},
        {"Minimum", [](const Sizes& x) { return Maybe(Size::least(x[0], x[1])); }},
        {"Maximum", [](const Sizes& x) { return Maybe(Size::most(x[0], x[1])); }},
        {"Equal", [](const Sizes& x) { return isZero(x[0] - x[1]); }},
        {"GreaterEqual", [](const Sizes& x) { return isNotNegative(x[0] - x[1]); }},
        {"Greater", [](const Sizes& x) { return isNotNegative(x[0] - x[1] - 1); }},
        {"LessEqual", [](const Sizes& x) { return isNotNegative(x[1] - x[0]); }},
        {"Less", [](const Sizes& x) { return isNotNegative(x[1] - x[0] - 1); }},
        {"Select", [](const Sizes& x) { return x[0].isFixed() ? Maybe(x[0] == 0 ? x.at(2) : x[1]) : std::nullopt; }},
        {"Divide",
         [](const Sizes& x) {
             return x[0].low() >= 0 && x[1].isFixed() && x[1].low() > 0 ? Maybe(x[0] / x[1].constant()) : std::nullopt;
         }},
    };
    const auto found = kFormulas.find(type);
    return found != kFormulas.end() && operands.size() >= 2 ? found->second(operands) : std::nullopt;
}

/// Adds an input's values to the table, and gives their places in it.
Tensor listed(const OpenCall& call, int input, Sizes& table) {
    const std::int64_t first = std::ssize(table);
    std::ranges::copy(call.values(input), std::back_inserter(table));
    return Tensor::fromIntegers(call.shape(input), math::axisRange(first, std::ssize(table)));
}

/// The layer moves places in a table as it would move the values.
void followMovement(const OpenCall& call, std::vector<Facts>& outputs) {
    // An index that is out of range gathers a 0.
    Sizes table{0};
    std::vector<Tensor> inputs;
    for (int input = 0; input < call.inputCount(); ++input) {
        const bool isMoved = input == 0 || call.layer.type == "Concat";
        if (!isMoved && !call.isKnown(input))
            return;
        inputs.push_back(isMoved ? listed(call, input, table) : call.input(input));
    }
    Layer layer = call.layer;
    layer.outputs.clear();
    auto output = outputs.begin();
    for (const Tensor& places : evaluate(layer, inputs)) {
        Sizes& values = (output++)->values.emplace();
        for (const std::int64_t place : places.integers())
            values.push_back(table.at(place));
    }
}

void followElements(const OpenCall& call, Facts& output) {
    const Shape shape = boundsOf(output.shape);
    Sizes table, values;
    std::vector<Sizes> operands(elementCount(shape));
    for (int input = 0; input < call.inputCount(); ++input) {
        auto element = operands.begin();
        for (const std::int64_t place : math::broadcast(listed(call, input, table), shape).integers())
            (element++)->push_back(table[place]);
    }
    for (const Sizes& each : operands) {
        const Maybe value = combined(call.layer.type, each);
        if (!value)
            return;
        values.push_back(*value);
    }
    output.values = std::move(values);
}

bool isInteger(Precision precision) {
    return precision == Precision::I32 || precision == Precision::I64;
}

} // namespace

bool mayHoldSizes(const Facts& facts) {
    constexpr std::int64_t kMostValues = 64;
    return (isInteger(facts.precision) || facts.precision == Precision::Bool) && areFixed(facts.shape) &&
           elementCount(boundsOf(facts.shape)) <= kMostValues;
}

void followValues(const OpenCall& call, std::vector<Facts>& outputs) {
    static const std::set<std::string> kMovements{"Broadcast", "Concat",    "Gather",       "Identity",     "Reshape",
                                                  "Slice",     "Split",     "Squeeze",      "StridedSlice", "Tile",
                                                  "Transpose", "Unsqueeze", "VariadicSplit"};
    const std::string& type = call.layer.type;
    if (type == "ShapeOf")
        outputs.at(0).values = call.sizes();
    if (outputs.empty() || type == "ShapeOf" || call.layer.isLegacy() || !std::ranges::all_of(outputs, mayHoldSizes) ||
        !std::ranges::all_of(call.inputs, [](const Facts& input) { return input.values.has_value(); }))
        return;
    if (kMovements.contains(type))
        followMovement(call, outputs);
    else if (type == "Convert" && isInteger(outputs[0].precision))
        outputs[0].values = call.values(0);
    else if (type == "ReduceProd" && elementCount(boundsOf(outputs[0].shape)) == 1)
        outputs[0].values = Sizes{productOf(call.values(0))};
    else if (type == "ReduceMin" && elementCount(boundsOf(outputs[0].shape)) == 1 && !call.values(0).empty())
        outputs[0].values =
            Sizes{std::accumulate(call.values(0).begin(), call.values(0).end(), call.values(0)[0], Size::least)};
    else if (worksByElement(call))
        followElements(call, outputs[0]);
}

} // namespace stagescope::open
