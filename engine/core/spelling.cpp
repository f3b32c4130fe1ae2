#include "core/spelling.h"

#include "core/text.h"

#include <algorithm>
#include <numeric>

namespace stagescope {
namespace {

/// Leaving letters out costs half of a wrong one, so that an abbreviation finds its full word.
std::size_t editCost(const std::string& typed, const std::string& candidate) {
    std::vector<std::size_t> row(candidate.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : typed) {
        std::size_t diagonal = row[0];
        row[0] += 2;
        for (std::size_t column = 1; column < row.size(); ++column) {
            const std::size_t replaced = diagonal + (letter == candidate[column - 1] ? 0 : 3);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 2, row[column - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string nearestWord(std::string_view word, const std::vector<std::string>& candidates) {
    const std::string typed = lowercase(word);
    const auto nearest = std::ranges::min_element(
        candidates, {}, [&](const std::string& candidate) { return editCost(typed, lowercase(candidate)); });
    return nearest == candidates.end() ? std::string() : *nearest;
}

} // namespace stagescope
