#pragma once

#include "core/tensor.h"

// A size is open if only the data decides it. Such sizes are formulas over what NonZero and NonMaxSuppression count.
namespace stagescope::open {

struct Unknown;

/// A whole number: a constant plus multiples of unknowns. Equal formulas are equal, so n + (300 - n) is fixed.
class Size {
public:
    struct Term {
        std::shared_ptr<const Unknown> unknown;
        std::int64_t factor = 0;
    };

    /// Numbers beyond 32 bits, with which exporters say "to the end", are cut to that range.
    Size(std::int64_t constant = 0);
    /// What a layer counts. Layers that give the same `name` count the same.
    static Size counted(const std::string& name, std::int64_t most);

    bool isFixed() const { return terms_.empty(); }
    std::int64_t low() const { return extreme(false); }
    std::int64_t high() const { return extreme(true); }
    std::int64_t constant() const { return constant_; }
    /// By the unknown's name.
    const std::map<std::string, Term>& terms() const { return terms_; }
    /// The same for equal formulas.
    std::string name() const;

    bool operator==(const Size& other) const { return (*this - other).name() == "0"; }
    Size operator+(const Size& other) const;
    Size operator-(const Size& other) const { return *this + other.scaled(-1); }
    Size operator*(const Size& other) const;
    /// Rounds down. This may not be negative, and the divisor must be positive.
    Size operator/(std::int64_t divisor) const;

    static Size least(const Size& left, const Size& right);
    static Size most(const Size& left, const Size& right);
    /// The size that two axes broadcast to, if they do.
    static Size common(const Size& left, const Size& right);

private:
    explicit Size(Unknown unknown);
    Size scaled(std::int64_t factor) const;
    std::int64_t extreme(bool highest) const;

    std::int64_t constant_;
    std::map<std::string, Term> terms_;
};

struct Unknown {
    enum Kind { Count, Least, Most, Product, Quotient, Common };

    Kind kind = Count;
    std::int64_t low = 0, high = 0;
    Size left, right;
    std::string name;
};

using Sizes = std::vector<Size>;

Sizes sizesOf(const Shape& shape);
/// The most that each can be.
Shape boundsOf(const Sizes& sizes);
bool areFixed(const Sizes& sizes);
Size productOf(const Sizes& sizes);

} // namespace stagescope::open
