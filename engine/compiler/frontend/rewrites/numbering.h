#pragma once

#include "network/network.h"

namespace stagescope::rewrites {

/// The numbers in the names of new layers. Siblings are ordered by name, so the blob depends on how these sort as text,
/// among themselves and against names from the file, such as "Constant_105".
///
/// Intel's come from a counter of all the operations that its process has made, the patterns of its rules and its
/// temporaries included. This is an estimate of that counter, measured on OpenVINO 2021.4.2.
class Numbering {
public:
    /// What its two last groups of rules use up for their patterns.
    static constexpr int kOpsetPatterns = 10;
    static constexpr int kLegacyPatterns = 205;

    explicit Numbering(int next) : next_(next) {}
    /// When the first rule meets this network.
    static Numbering startFor(const Network& network);

    int next() const { return next_; }
    void skip(int count) { next_ += count; }
    std::string nameFor(const Layer& layer);
    /// After a sweep that changed something, Intel's compiler checks every layer again.
    void countCheck(const Network& network);

private:
    int next_;
};

} // namespace stagescope::rewrites
