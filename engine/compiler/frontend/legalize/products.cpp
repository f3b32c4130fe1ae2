#include "compiler/frontend/legalize/rules.h"
#include "compiler/frontend/rewrites/decompositions.h"
#include "core/text.h"
#include "network/math/elementwise.h"

#include <algorithm>

namespace stagescope::legalize {
namespace {

/// Up to this, stages of its own for every row of a fully connected layer cost less than two transpositions.
constexpr std::int64_t kMostRows = 32;

bool hasManyRows(Value product) {
    return isFloating(product.precision()) && product.rank() > 1 &&
           elementCount(product.shape()) > kMostRows * product.shape().back();
}

Message takesAllRows(Value product) {
    return msg("{0} has many rows, which one 1x1 convolution takes all at once", product.name());
}

void convolveRows(Editor& edit, Value product) {
    const Attributes& attributes = product.attributes();
    const Tensor& given = product.input(1).data();
    const Tensor matrix = given.reshaped(math::subShape(given.shape(), given.rank() - 2));
    Spelling spelling(edit, product, takesAllRows(product));
    const Term rows = attributes.flag("transpose_a", false) ? spelling.input().swapped(-1, -2) : spelling.input();
    spelling.replaceBy(
        mixed(rows, -1, attributes.flag("transpose_b", false) ? math::transpose(matrix, {1, 0}) : matrix));
}

/// The stage multiplies stacks of matrices of rank 4 at most.
void flattenStacks(Editor& edit, Value product) {
    Spelling spelling(edit, product,
                      msg("the device stacks matrices along two axes at most, so {0} gets one", product.name()));
    Attributes attributes = product.attributes();
    Terms operands{spelling.input(0), spelling.input(1)};
    for (const int side : {0, 1})
        if (operands[side].rank() == 1) {
            operands[side] = operands[side].unsqueezed(side);
            attributes.set(side == 0 ? "transpose_a" : "transpose_b", false);
        }
    const auto stackOf = [](Term x) { return math::subShape(x.shape(), 0, x.axis(-2)); };
    const Shape stack = math::broadcastShape(stackOf(operands[0]), stackOf(operands[1]));
    for (Term& x : operands) {
        const Shape matrix{x.size(-2), x.size(-1)};
        x = x.broadcast(math::chained({stack, matrix})).reshaped(math::chained({{1, elementCount(stack)}, matrix}));
    }
    spelling.replaceBy(operands[0].then("MatMul", {operands[1]}, attributes));
}

void legalizeProduct(Editor& edit, Value product) {
    const Value matrix = product.input(1);
    if (matrix.isConstant() && matrix.rank() > 1 &&
        elementCount(math::subShape(matrix.shape(), 0, matrix.rank() - 2)) == 1) {
        if (hasManyRows(product) && !strikes(edit, Fault::ManyRows, product))
            convolveRows(edit, product);
    } else if (std::max(product.input().rank(), matrix.rank()) > 4 && !strikes(edit, Fault::MissingLayer, product)) {
        flattenStacks(edit, product);
    }
}

void legalizeFullyConnected(Editor& edit, Value layer) {
    const NamedTensors& blobs = layer.layer().blobs;
    if (!blobs.contains("weights") || !hasManyRows(layer) || strikes(edit, Fault::ManyRows, layer))
        return;
    Spelling spelling(edit, layer, takesAllRows(layer));
    const Tensor& weights = blobs.at("weights");
    const std::int64_t outputs = layer.attributes().integer("out-size"), length = std::ssize(weights) / outputs;
    const Term rows = spelling.input().reshaped({spelling.input().count() / length, length});
    const Term sums = mixed(rows, 1, math::transpose(weights.reshaped({outputs, length}), {1, 0}));
    spelling.replaceBy(
        blobs.contains("biases") ? sums + spelling.constant(blobs.at("biases").converted(sums.precision())) : sums);
}

/// Halves are multiplied until one value is left.
void spellOutReduceProd(Editor& edit, Value product) {
    if (!product.input(1).isConstant() || strikes(edit, Fault::MissingLayer, product))
        return;
    Spelling spelling(edit, product);
    Term x = spelling.input();
    for (const std::int64_t axis : product.input(1).integers())
        while (x.size(axis) > 1) {
            const std::int64_t half = x.size(axis) / 2;
            const Term first = x.sliced(axis, {0, half});
            const Term pairs = first * x.sliced(axis, {half, half});
            x = x.size(axis) % 2 == 0 ? pairs : concatenated({pairs, x.sliced(axis, {2 * half, 1})}, axis);
        }
    spelling.replaceBy(x);
}

/// Each round adds the values at twice the distance, which keeps integers exact and rounding errors small.
void spellOutCumulativeSum(Editor& edit, Value sum) {
    if ((sum.input(1) && !sum.input(1).isConstant()) || strikes(edit, Fault::MissingLayer, sum))
        return;
    const math::AroundAxis around(sum.shape(), sum.input(1) ? sum.input(1).integers().at(0) : 0);
    const bool reverse = sum.attributes().flag("reverse", false);
    Spelling spelling(edit, sum);
    Term x = spelling.input().reshaped({1, around.outer, around.size, around.inner});
    const auto shifted = [&](std::int64_t distance) {
        const Term kept = x.sliced(2, {reverse ? distance : 0, around.size - distance});
        return kept.padded({0, 0, reverse ? 0 : distance, 0}, {0, 0, reverse ? distance : 0, 0}, x.number(0));
    };
    if (sum.attributes().flag("exclusive", false))
        x = around.size > 1 ? shifted(1) : x * 0;
    for (std::int64_t distance = 1; distance < around.size; distance *= 2)
        x = x + shifted(distance);
    spelling.replaceBy(x);
}

/// Gives the axes that an ellipsis stands for letters of their own, counted from the last.
void nameEllipsis(Editor& edit, Value einsum) {
    constexpr std::string_view kDots = "...";
    std::string equation = einsum.attributes().text("equation");
    std::erase(equation, ' ');
    if (equation.find(kDots) == std::string::npos || strikes(edit, Fault::MissingLayer, einsum))
        return;
    std::string spare = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    std::erase_if(spare, [&](char letter) { return equation.find(letter) != std::string::npos; });
    const auto named = [&](std::string letters, Value value) {
        if (const std::size_t dots = letters.find(kDots); dots != std::string::npos) {
            const std::size_t count = value.rank() + kDots.size() - letters.size();
            require(count <= spare.size(), "its equation does not fit its inputs");
            letters.replace(dots, kDots.size(), spare.substr(spare.size() - count));
        }
        return letters;
    };
    const std::size_t arrow = equation.find("->");
    std::vector<std::string> terms;
    for (const std::string& letters : splitList(equation.substr(0, arrow)))
        terms.push_back(named(letters, einsum.input(static_cast<int>(terms.size()))));
    const std::string result = (arrow == std::string::npos ? "..." : "") + rewrites::resultLetters(equation);
    edit.because(msg("the axes that the ellipsis of {0} stands for get letters", einsum.name()), einsum);
    edit.change(einsum).attributes.set("equation", joined(terms, ",") + "->" + named(result, einsum));
}

/// A letter that an operand has twice.
void takeDiagonals(Editor& edit, Value einsum) {
    std::string equation = einsum.attributes().text("equation");
    std::erase(equation, ' ');
    const std::size_t arrow = equation.find("->");
    std::vector<std::string> terms = splitList(equation.substr(0, arrow));
    const auto repeatIn = [](const std::string& letters) {
        return std::ranges::find_if(letters, [&](char letter) { return std::ranges::count(letters, letter) > 1; });
    };
    if (equation.find('.') != std::string::npos ||
        std::ranges::all_of(terms, [&](const std::string& letters) { return repeatIn(letters) == letters.end(); }) ||
        strikes(edit, Fault::MissingLayer, einsum))
        return;
    const std::string result = rewrites::resultLetters(equation);
    Spelling spelling(edit, einsum);
    for (int index = 0; index < std::ssize(terms); ++index) {
        Term x = spelling.input(index);
        for (std::string& letters = terms[index]; repeatIn(letters) != letters.end();) {
            const std::int64_t first = repeatIn(letters) - letters.cbegin(), size = x.size(first);
            const auto second = static_cast<std::int64_t>(letters.rfind(letters[first]));
            const Shape around = math::subShape(x.shape(), 0, first);
            std::swap(letters[first + 1], letters[second]);
            x = x.swapped(first + 1, second);
            x = x.reshaped(math::chained({around, {size * size}, math::subShape(x.shape(), first + 2)}))
                    .sliced(first, {0, size, size + 1});
            letters.erase(first, 1);
        }
        edit.setInput(einsum, index, spelling.valueOf(x));
    }
    edit.change(einsum).attributes.set("equation", joined(terms, ",") + "->" + result);
}

void legalizeEinsum(Editor& edit, Value einsum) {
    nameEllipsis(edit, einsum);
    takeDiagonals(edit, einsum);
}

} // namespace

Rules productRules() {
    return {
        {"CumSum", spellOutCumulativeSum},          {"Einsum", legalizeEinsum},
        {"FullyConnected", legalizeFullyConnected}, {"MatMul", legalizeProduct},
        {"ReduceProd", spellOutReduceProd},
    };
}

} // namespace stagescope::legalize
