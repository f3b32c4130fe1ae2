#include "fuzz/mutations.h"

#include "core/text.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>

namespace stagescope::fuzz {

std::int64_t nastyInteger(std::int64_t old, Dice& dice) {
    // Unsigned, so that it may wrap round.
    const std::uint64_t bits = old;
    switch (dice.between(0, 7)) {
    case 0:
    case 1:
        return static_cast<std::int64_t>(bits + dice.number({-2, -1, 1, 2}));
    case 2:
        return dice.pick<std::int64_t>(
            {old / 2, static_cast<std::int64_t>(bits * 2), static_cast<std::int64_t>(-bits)});
    case 3:
    case 4:
        return dice.between(-2, 9);
    case 5:
        return dice.number({0, 15, 16, 17, 255, 256, 1000, 4097, 46341, 65536});
    default: {
        const std::uint64_t edge =
            (std::uint64_t{1} << dice.number({20, 24, 30, 31, 31, 32, 62, 63})) - dice.between(0, 1);
        return static_cast<std::int64_t>(dice.chance(25) ? -edge : edge);
    }
    }
}

float nastyReal(Dice& dice) {
    using Limits = std::numeric_limits<float>;
    const float size = dice.pick<float>({0, 0.5F, 1, 3, 1e4F, 3e9F, 1e-9F, Limits::denorm_min(), Limits::max(),
                                         Limits::infinity(), Limits::quiet_NaN()});
    return dice.chance(30) ? -size : size;
}

std::string nastyList(std::string_view old, Dice& dice) {
    std::vector<std::string> entries = splitList(old);
    if (entries.empty())
        return std::to_string(nastyInteger(1, dice));
    const auto entry = entries.begin() + static_cast<std::ptrdiff_t>(placeIn(entries, dice));
    const std::optional<std::int64_t> whole = parseInteger(*entry);
    if (dice.chance(10))
        entries.erase(entry);
    else if (dice.chance(10))
        entries.insert(entry, dice.chance(50) ? "1" : std::string(*entry));
    else if (dice.chance(3))
        entries.clear();
    else if (dice.chance(whole ? 5 : 70))
        *entry = detail::argument(nastyReal(dice)).text();
    else if (dice.chance(10))
        std::ranges::fill(entries, std::to_string(nastyInteger(whole.value_or(1), dice)));
    else
        *entry = std::to_string(nastyInteger(whole.value_or(1), dice));
    return joined(entries, ",");
}

std::int64_t numberAt(std::string_view bytes, std::size_t offset, std::size_t size) {
    std::int64_t number = 0;
    if (offset < bytes.size())
        std::memcpy(&number, &bytes[offset], std::min(size, bytes.size() - offset));
    return number;
}

void putNumber(std::string& bytes, std::size_t offset, std::int64_t number, std::size_t size) {
    if (offset < bytes.size())
        std::memcpy(&bytes[offset], &number, std::min(size, bytes.size() - offset));
}

void mutateNumber(std::string& bytes, std::size_t offset, std::size_t size, Dice& dice) {
    putNumber(bytes, offset, nastyInteger(numberAt(bytes, offset, size), dice), size);
}

void mutateBytes(std::string& bytes, Dice& dice) {
    if (bytes.empty())
        return bytes.push_back('0');
    const std::size_t place = placeIn(bytes, dice);
    const std::size_t length = dice.between(1, 16);
    if (dice.chance(10))
        bytes.resize(place);
    else if (dice.chance(15))
        bytes.erase(place, length);
    else if (dice.chance(15))
        bytes.insert(place, bytes.substr(placeIn(bytes, dice), length));
    else
        mutateNumber(bytes, place, dice.number({1, 1, 2, 4}), dice);
}

void mutateDigits(std::string& text, Dice& dice) {
    constexpr std::string_view kDigits = "0123456789";
    const std::size_t first = text.find_first_of(kDigits, dice.between(0, std::ssize(text)));
    if (first == std::string::npos)
        return mutateBytes(text, dice);
    const std::size_t length = text.find_first_not_of(kDigits, first) - first;
    text.replace(first, length, nastyList(text.substr(first, length), dice));
}

void mutateText(std::string& text, const std::vector<std::string>& words, Dice& dice) {
    if (dice.chance(30))
        return mutateBytes(text, dice);
    if (dice.chance(40))
        return mutateDigits(text, dice);
    const std::string word = dice.word(words);
    text.insert(dice.between(0, std::ssize(text)), word);
}

} // namespace stagescope::fuzz
