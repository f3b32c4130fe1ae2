#include "compiler/frontend/formulas/formulas.h"
#include "compiler/frontend/formulas/rules.h"
#include "core/text.h"
#include "network/math/axes.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace stagescope::rewrites::formulas {
namespace {

std::optional<Standardization> standardizationOf(Value mvn) {
    if ((!mvn.is("MVN") && !mvn.isLegacy("MVN")) || (mvn.input(1) && !mvn.input(1).isConstant()))
        return std::nullopt;
    const Attributes& attributes = mvn.attributes();
    Shape axes = mvn.input(1) ? mvn.input(1).integers() : attributes.integers("reduction_axes");
    if (axes.empty() && !mvn.input(1))
        axes = math::axisRange(attributes.flag("across_channels", false) ? 1 : 2, mvn.rank());
    return Standardization{axes, attributes.real("eps", 0),
                           !equalsIgnoringCase(attributes.text("eps_mode", ""), "outside_sqrt"),
                           attributes.flag("normalize_variance", true)};
}

/// The stage works over the last axes of a tensor of rank 3 or 4, but not over the batch.
bool stageTakes(const Shape& shape, const Shape& axes) {
    const std::vector<bool> chosen = math::axisFlags(axes, shape.size());
    return (shape.size() == 3 || (shape.size() == 4 && !chosen[0])) && std::is_sorted(chosen.begin(), chosen.end()) &&
           chosen.back();
}

bool repeatsOften(const Shape& shape) {
    return shape.size() == 4 && shape[0] > kMostRepeats;
}

std::optional<Fault> faultOfAxes(Value mvn, const Shape& axes) {
    const Shape& shape = mvn.shape();
    if (mvn.input(1) ? !stageTakes(shape, axes) : shape.size() != 3 && shape.size() != 4)
        return Fault::MissingLayer;
    const std::int64_t first = mvn.rank() - (mvn.attributes().flag("across_channels", false) ? 3 : 2);
    if (!mvn.input(1) && longAxes(shape, axes) != longAxes(shape, math::axisRange(first, mvn.rank())))
        return Fault::ChangedNorm;
    return repeatsOften(shape) ? std::optional(Fault::StagesPerRow) : std::nullopt;
}

bool needsCorrection(const Standardization& asked) {
    return asked.divides && asked.insideRoot && asked.epsilon > 0;
}

/// With e the root of epsilon, the stage divides by d + e, where sqrt(d² + e²) is asked for. What it gives has the
/// deviation r = d / (d + e), and the ratio of the two divisors is sqrt(r² + (1 - r)²). FP16 holds each of these.
Value byStage(Editor& edit, Value x, const Standardization& asked) {
    const double guard = needsCorrection(asked) ? std::max(std::sqrt(asked.epsilon), kLeastHalf) : asked.epsilon;
    Attributes attributes{{"eps_mode", "outside_sqrt"}};
    attributes.set("normalize_variance", asked.divides);
    attributes.set("eps", static_cast<float>(guard));
    const Value normal = edit.addLegacy({}, "MVN", {x, edit.integers(asked.axes)}, attributes, {x.shape()});
    const Shape axes = longAxes(x.shape(), asked.axes);
    if (!needsCorrection(asked) || guard <= kNegligibleLength || axes.empty())
        return normal;

    // A square can be as large as the number of values.
    const double scale = std::min(1.0, std::sqrt(kHalfMax / 2 / static_cast<double>(lengthAlong(x.shape(), axes))));
    const Value variance = reduced(edit, "ReduceMean", power(edit, normal, scale, 0, 2), axes);
    const Value offCentre = power(edit, power(edit, variance, 1, 0, 0.5), 1 / scale, -0.5, 2);
    return edit.add("Multiply", {normal, power(edit, offCentre, 2, 0.5, -0.5)});
}

/// Whether a transposition follows in any case, with which the one after the stage can cancel out.
bool isTransposedNext(Value value) {
    return std::ranges::all_of(value.readers(), [](Value reader) {
        if (reader.is("MatMul", "Transpose"))
            return reader.input(1).isConstant();
        return (reader.withConstant("Multiply").first || reader.withConstant("Add").first) && isTransposedNext(reader);
    });
}

/// The root of a variance is the length of the centred values, over the root of their number. The stage that divides by
/// a length has its epsilon inside the root.
void shortenNorm(Editor& edit, Value mvn) {
    // Up to this size, two transpositions cost less than the stages that go.
    constexpr std::int64_t kMostToTranspose = 1 << 16;
    const std::optional<Standardization> asked = standardizationOf(mvn);
    if (!asked || !needsCorrection(*asked) || std::sqrt(asked->epsilon) <= kNegligibleLength ||
        longAxes(mvn.shape(), asked->axes) != Shape{mvn.rank() - 1} ||
        (elementCount(mvn.shape()) > kMostToTranspose && !isTransposedNext(mvn)))
        return;
    edit.because(msg("{0} centres its values and divides them by their length, which needs no correction", mvn.name()),
                 mvn);
    const double root = std::sqrt(static_cast<double>(mvn.shape().back()));
    const Value centred = standardized(edit, mvn.input(), {.axes = asked->axes, .divides = false});
    edit.replace(mvn, unitVectors(edit, centred, asked->axes, {.length = root * std::sqrt(asked->epsilon)}, root));
}

} // namespace

Value standardized(Editor& edit, Value x, Standardization asked) {
    if (stageTakes(x.shape(), asked.axes) && !repeatsOften(x.shape()))
        return byStage(edit, x, asked);
    const Shape axes = std::exchange(asked.axes, {3});
    return withAxesJoined(edit, x, axes, Place::Last, [&](Value rows) { return byStage(edit, rows, asked); });
}

void spellOutGroups(Editor& edit, Value value) {
    if (edit.strikes(Fault::MissingLayer, value))
        return;
    const std::int64_t rows = value.shape()[0] * value.attributes().integer("num_groups");
    edit.because(msg("{0} becomes an MVN over each group, and a factor and a term for each channel", value.name()),
                 value);
    const Value groups = edit.reshape(value.input(), {1, rows, 1, elementCount(value.shape()) / rows});
    const Value scores = standardized(edit, groups, {{3}, value.attributes().real("epsilon")});
    const Shape channels = perChannelShape(value.shape()[1], value.rank());
    const Value normal = edit.reshape(scores, value.shape());
    const Value scaled = edit.add("Multiply", {normal, edit.reshape(value.input(1), channels)});
    edit.replace(value, edit.add("Add", {scaled, edit.reshape(value.input(2), channels)}));
}

void fitVarianceNormalization(Editor& edit, Value mvn) {
    const std::optional<Standardization> asked = standardizationOf(mvn);
    if (!asked)
        return;
    const std::optional<Fault> fault = faultOfAxes(mvn, asked->axes);
    const bool moves = fault && !edit.strikes(*fault, mvn);
    const bool corrects = needsCorrection(*asked) && !edit.strikes(Fault::EpsilonOutsideRoot, mvn);
    if (!moves && !corrects)
        return;
    edit.because(corrects
                     ? msg("the device adds epsilon outside the root, so the result of {0} is corrected", mvn.name())
                     : msg("the device normalises only rows of images, so {0} takes its values as such", mvn.name()),
                 mvn);
    edit.replace(mvn, standardized(edit, mvn.input(), *asked));
}

/// Intel's compiler drops the fraction of the bias, and the stage holds alpha as an FP16 constant. The bias is taken
/// out of the sum, and the input is scaled so that alpha fits.
void fitResponseNormalization(Editor& edit, Value value) {
    const bool legacy = value.isLegacy("Norm");
    if ((!legacy && !(value.is("LRN") && value.input(1).isConstant())) || value.rank() < 2)
        return;
    Attributes attributes = value.attributes();
    const char* biasKey = legacy ? "k" : "bias";
    const double bias = attributes.real(biasKey, 1), alpha = attributes.real("alpha");
    const bool across =
        legacy ? attributes.text("region") == "across" : axesOf(value.input(1), value.rank()) == Shape{1};
    const bool reshapes = across && value.rank() != 4 && (value.rank() != 2 || value.shape()[0] > kMostRepeats);
    const auto isHeld = [](double number) { return number <= 0 || (number >= kHalfMinNormal && number <= kHalfMax); };
    const bool divides = bias > 0 && (bias != std::trunc(bias) || bias > kHalfMax);
    if ((!divides && isHeld(alpha) && !reshapes) || edit.strikes(Fault::ChangedNorm, value))
        return;
    edit.because(msg("the device's LRN takes images, a whole bias and an alpha that fits FP16, so {0} is put in that "
                     "form",
                     value.name()),
                 value);
    const double divisor = divides ? bias : 1, ratio = alpha / divisor;
    const double scale = isHeld(ratio) ? 1 : std::exp2(std::round(std::log2(ratio / (ratio < 1 ? 1e-3 : 1e4)) / 2));
    attributes.set(biasKey, static_cast<float>(bias / divisor));
    attributes.set("alpha", static_cast<float>(ratio / scale / scale));

    const Shape& shape = value.shape();
    Value x = scale == 1 ? value.input() : power(edit, value.input(), scale);
    if (reshapes)
        x = edit.reshape(x, {shape[0], shape[1], 1, elementCount(math::subShape(shape, 2))});
    x = legacy ? edit.addLegacy({}, "Norm", {x}, attributes, {x.shape()})
               : edit.add("LRN", {x, across ? edit.integers({1}) : value.input(1)}, attributes);
    const double factor = std::pow(divisor, -attributes.real("beta")) / scale;
    edit.replace(value, reshaped(edit, factor == 1 ? x : power(edit, x, factor), shape));
}

} // namespace stagescope::rewrites::formulas

void stagescope::rewrites::shortenNorms(Editor& edit) {
    edit.sweep({{"MVN", formulas::shortenNorm}});
}
