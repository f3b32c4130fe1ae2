#include "compiler/faults/table.h"
#include "compiler/frontend/rewrites/decompositions.h"
#include "core/text.h"
#include "network/math/axes.h"
#include "network/math/elementwise.h"

#include <algorithm>
#include <set>

namespace stagescope::rewrites {
namespace {

/// A tensor with a letter for each axis.
struct Term {
    Value value;
    std::string letters;

    Shape axes(std::string_view which) const {
        Shape found;
        for (const char letter : which)
            found.push_back(static_cast<std::int64_t>(letters.find(letter)));
        return found;
    }
    Shape sizes(std::string_view which) const {
        Shape found = axes(which);
        for (std::int64_t& axis : found)
            axis = value.shape().at(axis);
        return found;
    }
};

std::string among(std::string letters, std::string_view others) {
    std::erase_if(letters, [&](char letter) { return others.find(letter) == std::string_view::npos; });
    return letters;
}

std::string outside(std::string letters, std::string_view others) {
    std::erase_if(letters, [&](char letter) { return others.find(letter) != std::string_view::npos; });
    return letters;
}

Term arranged(Editor& edit, const Term& term, const std::string& letters) {
    return {letters == term.letters ? term.value : edit.transpose(term.value, term.axes(letters)), letters};
}

/// Sums over the axes that nothing else needs.
Term summed(Editor& edit, const Term& term, std::string_view needed) {
    const Shape axes = term.axes(outside(term.letters, needed));
    if (axes.empty())
        return term;
    return {edit.revisit(edit.add("ReduceSum", {term.value, edit.integers(axes)}, {{"keep_dims", "false"}})),
            among(term.letters, needed)};
}

Term outerProduct(Editor& edit, const Term& left, const Term& right) {
    const std::string added = outside(right.letters, left.letters);
    const Term all{{}, left.letters + added};
    const auto spread = [&](const Term& term) {
        const Shape missing = all.axes(outside(all.letters, term.letters));
        return missing.empty() ? term.value : edit.add("Unsqueeze", {term.value, edit.integers(missing)});
    };
    const Term ordered = arranged(edit, right, among(all.letters, right.letters));
    return {edit.add("Multiply", {spread(left), spread(ordered)}), all.letters};
}

/// `batch` are the axes that both have and that stay; `inner` are those that are summed over.
Term matrixProduct(Editor& edit, std::array<Term, 2> terms, const std::string& batch, const std::string& inner) {
    std::array<std::string, 2> own;
    std::array<bool, 2> innerFirst{}, oneAxis{};
    for (const int side : {0, 1}) {
        own[side] = outside(terms[side].letters, batch + inner);
        oneAxis[side] = own[side].size() == 1 || (own[side].empty() && batch.empty());
        innerFirst[side] = terms[side].letters == batch + inner + own[side];
        if (!innerFirst[side])
            terms[side] = arranged(edit, terms[side], batch + own[side] + inner);
    }
    const Shape result = math::chained({math::broadcastShape(terms[0].sizes(batch), terms[1].sizes(batch)),
                                        terms[0].sizes(own[0]), terms[1].sizes(own[1])});
    const bool areMatrices = oneAxis[0] && oneAxis[1];
    for (const int side : {0, 1}) {
        if (areMatrices && inner.size() == 1)
            break;
        const Shape rows =
            own[side].empty() && batch.empty() ? Shape() : Shape{elementCount(terms[side].sizes(own[side]))};
        const Shape depth{elementCount(terms[side].sizes(inner))};
        const Shape outer = terms[side].sizes(batch);
        terms[side].value = edit.reshape(terms[side].value, innerFirst[side] ? math::chained({outer, depth, rows})
                                                                             : math::chained({outer, rows, depth}));
    }
    Attributes sides;
    sides.set("transpose_a", innerFirst[0]);
    sides.set("transpose_b", !innerFirst[1]);
    const Value product = edit.add("MatMul", {terms[0].value, terms[1].value}, sides);
    return {areMatrices ? product : edit.reshape(product, result), batch + own[0] + own[1]};
}

/// An axis that one side repeats, from a size of 1, is summed on each side apart.
Term contracted(Editor& edit, Value einsum, Term left, Term right, const std::string& needed) {
    std::string paired = outside(among(left.letters, right.letters), needed);
    std::erase_if(paired, [&](char letter) {
        return left.sizes({&letter, 1}) != right.sizes({&letter, 1}) && !edit.strikes(Fault::MissingLayer, einsum);
    });
    left = summed(edit, left, needed + paired);
    right = summed(edit, right, needed + paired);
    const std::string shared = among(left.letters, right.letters);
    const std::string inner = outside(shared, needed);
    return inner.empty() ? outerProduct(edit, left, right)
                         : matrixProduct(edit, {left, right}, among(shared, needed), inner);
}

} // namespace

std::string resultLetters(const std::string& equation) {
    if (const std::size_t arrow = equation.find("->"); arrow != std::string::npos)
        return equation.substr(arrow + 2);
    std::string letters = outside(equation, ",");
    std::erase_if(letters, [&](char letter) { return std::ranges::count(equation, letter) > 1; });
    std::ranges::sort(letters);
    return letters;
}

void decomposeEinsum(Editor& edit, Value einsum) {
    const std::string equation = outside(einsum.attributes().text("equation"), " ");
    std::vector<Term> terms;
    for (const std::string& letters : splitList(equation.substr(0, equation.find("->")))) {
        // An ellipsis or a diagonal repeats a character, and Intel's compiler spells out neither.
        if (std::set(letters.begin(), letters.end()).size() != letters.size())
            return;
        terms.push_back({einsum.input(static_cast<int>(terms.size())), letters});
        require(terms.back().value.rank() == std::ssize(letters), "its equation does not fit its inputs");
    }
    const std::string result = resultLetters(equation);
    require(!terms.empty() && outside(result, equation.substr(0, equation.find("->"))).empty(),
            "its equation does not fit its inputs");

    explainDecomposition(edit, einsum);
    while (terms.size() > 1) {
        std::string needed = result;
        for (std::size_t index = 1; index + 1 < terms.size(); ++index)
            needed += terms[index].letters;
        terms.back() = contracted(edit, einsum, terms.front(), terms.back(), needed);
        terms.erase(terms.begin());
    }
    const Value whole = arranged(edit, summed(edit, terms.front(), result), result).value;
    edit.replace(einsum, whole == einsum.input() ? edit.reshape(whole, whole.shape()) : whole);
}

} // namespace stagescope::rewrites
