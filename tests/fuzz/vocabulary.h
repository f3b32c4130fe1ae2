#pragma once

#include "fuzz/parser.h"

namespace stagescope::fuzz {

/// The single words that stand in quotes in some of our sources. They are the layer types, the attributes and the
/// values that the code asks for, so the fuzzers learn of a new one without being told.
class Vocabulary {
public:
    /// The folders are relative to the checkout.
    explicit Vocabulary(const std::vector<std::string>& folders);

    /// A word from a source that has `topic` too, or else from any.
    std::string wordNear(const std::string& topic, Dice& dice) const;
    /// The same, starting with a capital, as a type's name does.
    std::string typeNear(const std::string& topic, Dice& dice) const;

private:
    std::vector<std::vector<std::string>> wordsBySource_;
};

} // namespace stagescope::fuzz
