#include "support/random_network.h"

#include "core/half.h"
#include "network/operations.h"
#include "support/random_recipes.h"
#include "support/tensors.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace stagescope::test {
namespace {

using Value = Draw::Value;

constexpr std::int64_t kMostElements = 600;

Shape someShape(Draw& draw) {
    Shape shape(draw.oneOf({1, 2, 3, 3, 4, 4, 4, 4, 5, 6, 7}));
    do
        for (std::int64_t& size : shape)
            size =
                &size == shape.data() && shape.size() > 1 ? draw.oneOf({1, 1, 2, 3}) : draw.oneOf({1, 2, 3, 4, 5, 8});
    while (elementCount(shape) > kMostElements / 2 || elementCount(shape) < 4);
    return shape;
}

Tensor someValues(Draw& draw, const Shape& shape) {
    const auto [centre, spread] =
        draw.oneOf<std::pair<float, float>>({{0, 2}, {0, 2}, {0, 30}, {0, 0.01F}, {0.5F, 0.02F}});
    Tensor values = randomTensor(shape, draw.engine(), centre - spread, centre + spread);
    if (shape.back() < elementCount(shape) && draw.chance(30))
        std::ranges::fill(values.values<float>().first(shape.back()), 0.0F);
    return values;
}

/// Follows a growing network in FP32: once exactly, and several times with errors like FP16's after each recipe.
class Runs {
public:
    void give(Value input, const Tensor& values) {
        for (auto& run : runs_)
            run[input.port()] = values;
    }

    void catchUp(const Network& network) {
        for (const LayerId id : network.layers())
            for (auto& run : runs_)
                if (!run.contains({id, 0}))
                    compute(network.layer(id), run);
    }

    /// Rounds to FP16, in all turns but the first after an error like that of another rounding. Equal values stay
    /// equal.
    void disturb(Value value) {
        for (std::size_t turn = 1; turn < runs_.size(); ++turn) {
            Tensor& values = runs_[turn][value.port()];
            values = values.clone();
            for (float& number : values.values<float>()) {
                const float noise = std::sin(number * 12345.678F * static_cast<float>(turn - 1));
                number = toFloat(toHalf(number + noise * std::abs(number) * 0x1p-10F));
            }
        }
    }

    bool isHealthy(Value value) const {
        const Tensor& exact = runs_[0].at(value.port());
        float largest = 0;
        for (const float number : exact.floats())
            largest = std::isfinite(number) ? std::max(largest, std::abs(number)) : HUGE_VALF;
        return largest > 1e-3F && largest < 2000 && std::ranges::all_of(runs_, [&](const auto& run) {
                   return relativeError(run.at(value.port()), exact) < 0.005;
               });
    }

private:
    using Run = std::map<PortId, Tensor>;

    static void compute(const Layer& layer, Run& run) {
        std::vector<Tensor> inputs;
        for (const PortId input : layer.inputs)
            inputs.push_back(run.at(input));
        int index = 0;
        for (const Tensor& output :
             layer.type == "Const" ? std::vector{layer.outputs[0].data()} : evaluate(layer, inputs))
            run[{layer.id, index++}] = output;
    }

    std::array<Run, 5> runs_;
};

void removeUnread(Network& network) {
    std::vector<LayerId> layers = network.layers();
    std::ranges::reverse(layers);
    for (const LayerId id : layers) {
        bool read = network.layer(id).type == "Result";
        for (int index = 0; index < std::ssize(network.layer(id).outputs); ++index)
            read = read || !network.readers({id, index}).empty();
        if (!read)
            network.remove(id);
    }
}

} // namespace

RandomNetwork randomNetwork(unsigned seed) {
    Draw draw(seed);
    RandomNetwork result;
    Runs runs;
    const Shape shape = someShape(draw);
    const Value input = draw.net.input("x", shape);
    result.inputs["x"] = someValues(draw, shape);
    runs.give(input, result.inputs["x"]);
    draw.pool = {input};

    for (const std::int64_t wanted = draw.between(3, 7); std::ssize(draw.pool) <= wanted;) {
        const RandomRecipe& recipe = randomRecipes()[draw.between(0, std::ssize(randomRecipes()) - 1)];
        const Value x = draw.chance(80) ? draw.pool.back() : draw.pool[draw.between(0, std::ssize(draw.pool) - 1)];
        const Value y = recipe.build(draw, x);
        runs.catchUp(draw.net.network());
        if (y.port() == x.port() || elementCount(y.shape()) > kMostElements || elementCount(y.shape()) < 2)
            continue;
        if (recipe.computes)
            runs.disturb(y);
        if (!runs.isHealthy(y))
            continue;
        draw.pool.push_back(y);
        result.recipes += (result.recipes.empty() ? "" : " ") + std::string(recipe.name);
    }
    for (const Value value : std::span(draw.pool).subspan(1))
        if (value.port() == draw.pool.back().port() || draw.chance(25))
            value.output();
    result.network = draw.net.network();
    removeUnread(result.network);
    return result;
}

} // namespace stagescope::test
