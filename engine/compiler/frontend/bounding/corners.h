#pragma once

#include "compiler/frontend/legalize/spelling.h"
#include "network/open/rules.h"

namespace stagescope::bounding {

using legalize::Term;
using legalize::Terms;
using open::Size;
using open::Sizes;
using rewrites::Editor;
using rewrites::Value;

/// What earlier rewrites have computed, by name. A port may have gone since, for want of readers.
using Computed = std::map<std::string, PortId>;

/// One layer's rewrite. A tensor has its true values in its first corner, and anything at all around them.
class Corners {
public:
    Corners(Editor& edit, Value subject, Computed& computed);

    legalize::Spelling spelling;

    /// A list of one value.
    Term number(const Size& size);
    Term numbers(const Sizes& sizes);
    /// Says where a Count is to be found.
    void publish(const std::string& name, Term count) { computed_[name] = count.port(); }
    /// Null if there is no such tensor any more.
    Term find(const std::string& name);

    /// With `filler` past the true size of one axis, or of all.
    Term filled(Term x, std::int64_t axis, const Size& size, Term filler);
    Term filled(Term x, const Sizes& sizes, double filler);
    /// The slices at these places of an axis. A place outside it gives the nearest slice.
    Term taken(Term x, std::int64_t axis, Term places);
    /// Cut or lengthened to that size.
    Term fitted(Term x, std::int64_t axis, std::int64_t bound);
    Term fitted(Term x, const Shape& bounds);
    /// Ready to be broadcast to `target`: an open axis that turns out to have size 1 repeats its slice.
    Term stretched(Term x, const Sizes& own, const Sizes& target);
    /// 0, 1, ... count - 1
    Term places(std::int64_t count);

private:
    Term number(const open::Unknown& unknown);
    template <typename Compute>
    Term once(const std::string& name, Compute compute);
    Term list(const Shape& values) { return spelling.constant(Tensor::fromIntegers({std::ssize(values)}, values)); }

    Computed& computed_;
};

/// A number that no value of that type on the device is below.
double lowestOf(Term x);

/// Whether the indices only repeat what a NonZero or a NonMaxSuppression has found. Those are not negative, and
/// have zeros around them.
bool areFound(Value indices);

void boundNonZero(Corners& corners, const open::OpenCall& call);
void boundSuppression(Corners& corners, const open::OpenCall& call);
/// For any other layer that open::openOutputs() has a rule for. `source` is the layer as it was read. Gives nothing if
/// the layer works as it is.
Terms boundLayer(Corners& corners, const open::OpenCall& call, const std::vector<open::Facts>& outputs, Value source);

} // namespace stagescope::bounding
