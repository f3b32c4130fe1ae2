#pragma once

#include "fuzz/parser.h"

// Changes that suit every format.
namespace stagescope::fuzz {

/// A number near `old`, a small one, or one at the edge of some integer type.
std::int64_t nastyInteger(std::int64_t old, Dice& dice);
float nastyReal(Dice& dice);
/// The text of a number or of a list of numbers, with one entry changed, added or dropped.
std::string nastyList(std::string_view old, Dice& dice);

/// The little-endian number of `size` bytes at `offset`. These two ignore the bytes that lie past the end.
std::int64_t numberAt(std::string_view bytes, std::size_t offset, std::size_t size = 4);
void putNumber(std::string& bytes, std::size_t offset, std::int64_t number, std::size_t size = 4);
void mutateNumber(std::string& bytes, std::size_t offset, std::size_t size, Dice& dice);

/// Overwrites, cuts or repeats some bytes.
void mutateBytes(std::string& bytes, Dice& dice);
/// Changes one of the decimal numbers in a text.
void mutateDigits(std::string& text, Dice& dice);
/// One of those two, or one of the words at any place.
void mutateText(std::string& text, const std::vector<std::string>& words, Dice& dice);

/// One of the places in something that is not empty.
std::size_t placeIn(const auto& items, Dice& dice) {
    return dice.between(0, std::ssize(items) - 1);
}

} // namespace stagescope::fuzz
