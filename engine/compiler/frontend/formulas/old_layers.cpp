// IR 2 to 7 write a quotient as a product with a Power of -1, and an epsilon as the shift of a Power.

#include "compiler/frontend/formulas/rules.h"

#include <algorithm>
#include <cmath>

namespace stagescope::rewrites::formulas {
namespace {

bool isEltwise(Value value, std::initializer_list<std::string_view> operations) {
    return value.isLegacy("Eltwise") && value.layer().inputs.size() == 2 &&
           std::ranges::count(operations, value.attributes().text("operation", "sum")) > 0;
}

float exponentOf(Value value) {
    return value.isLegacy("Power") ? value.attributes().real("power", 1) : 1;
}

bool isDividedBy(Value value) {
    return std::ranges::any_of(value.readers(), [&](Value reader) {
        return exponentOf(reader) < 0 || (isEltwise(reader, {"div"}) && reader.input(1) == value) ||
               std::ranges::any_of(exponentOf(reader) < 1 ? reader.readers() : std::vector<Value>(),
                                   [](Value next) { return exponentOf(next) < 0 || isEltwise(next, {"div"}); });
    });
}

} // namespace

void raiseOldGuard(Editor& edit, Value value) {
    const double shift = value.isLegacy("Power") ? value.attributes().real("shift", 0) : 0;
    if (!(shift > 0 && shift < kLeastHalf))
        return;
    const double atZero = std::pow(shift, exponentOf(value));
    if (!(atZero > kHalfMax || (atZero < kLeastHalf && isDividedBy(value))) || edit.strikes(Fault::LostEpsilon, value))
        return;
    edit.because(msg("{0} guards against zero with {1}, which FP16 would lose, and now does so with {2}", value.name(),
                     static_cast<float>(shift), static_cast<float>(kLeastHalf)),
                 value);
    edit.change(value).attributes.set("shift", static_cast<float>(kLeastHalf));
}

void fuseOldQuotient(Editor& edit, Value product) {
    if (!isEltwise(product, {"mul", "prod"}))
        return;
    const int side = exponentOf(product.input(1)) == -1 ? 1 : 0;
    const Value inverse = product.input(side);
    if (exponentOf(inverse) != -1 || edit.strikes(Fault::OverflowingFormula, product))
        return;
    edit.because(msg("the inverse in {0} could overflow, so it divides", product.name()), product);
    const float scale = inverse.attributes().real("scale", 1), shift = inverse.attributes().real("shift", 0);
    const Value divisor = scale == 1 && shift == 0 ? inverse.input() : power(edit, inverse.input(), scale, shift);
    edit.setInputs(product, {product.input(1 - side), divisor});
    edit.change(product).attributes.set("operation", "div");
}

} // namespace stagescope::rewrites::formulas
