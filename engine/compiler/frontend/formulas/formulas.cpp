#include "compiler/frontend/formulas/formulas.h"

#include "compiler/frontend/formulas/rules.h"

namespace stagescope::rewrites {

using namespace formulas;

void fuseFormulas(Editor& edit) {
    edit.sweep({{"", raiseOldGuard}, {"", fuseOldQuotient}, {"Add", fuseDistributedNorm}});
    edit.sweep({
        {"Divide", fuseNorm},
        {"Multiply", fuseNorm},
        {"Divide", fuseAbsoluteNorm},
        {"Multiply", fuseAbsoluteNorm},
        {"Divide", fuseSoftmaxOfPowers},
        {"Multiply", fuseSoftmaxOfPowers},
        {"Log", shiftLogSumOfPowers},
    });
    // These would take parts out of the patterns above, and a quotient out of a length.
    edit.sweep({{"Sqrt", fuseLength}, {"Power", fuseLength}});
    edit.sweep({{"Multiply", fuseQuotient}});
    edit.sweep({{"Multiply", scaleBeforeProduct}});
    keepWholeNumbers(edit);
    cancelOffsets(edit);
    widenRatios(edit);
}

void spellOutFormulas(Editor& edit) {
    // A rule without a type also serves the legacy layers of an old IR.
    edit.sweep({
        {"GroupNormalization", spellOutGroups},
        {"", fitVarianceNormalization},
        {"", spellOutNormalize},
        {"", fitResponseNormalization},
        {"LogSoftmax", spellOutLogSoftmax},
        {"ReduceL1", spellOutAbsoluteSum},
        {"ReduceL2", spellOutLength},
        {"ScaledDotProductAttention", spellOutAttention},
        {"Sqrt", keepEpsilonInRoot},
        {"Power", keepEpsilonInRoot},
        {"Log", keepGuardOfLogarithm},
        {"Divide", scaleTinyDivisor},
        {"", removeIntegerRounding},
        {"", spellOutIntegerDivision},
        {"ReduceMean", spellOutIntegerMean},
    });
    edit.sweep({{"Add", raiseGuard}, {"Maximum", raiseGuard}, {"Clamp", raiseGuard}});
}

} // namespace stagescope::rewrites
