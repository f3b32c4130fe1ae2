#include "compiler/frontend/legalize/legalize.h"

#include "compiler/frontend/formulas/formulas.h"
#include "compiler/frontend/legalize/rules.h"

namespace stagescope::rewrites {
namespace {

const legalize::Rules& allRules() {
    static const legalize::Rules all = [] {
        using namespace legalize;
        Rules rules;
        for (const auto family : {activationRules, bitRules, indexingRules, integerRules, movementRules, poolingRules,
                                  productRules, quantizationRules, recurrentRules, regionRules, resizeRules,
                                  samplingRules, trigonometryRules, truthRules, typeRules, volumeRules})
            rules.merge(family());
        return rules;
    }();
    return all;
}

bool isChecked(const Layer& layer) {
    return !layer.blocked && !layer.refusal;
}

bool hasElements(Value value) {
    return elementCount(value.shape()) > 0 && elementCount(value.input().shape()) > 0;
}

void legalizeLayer(Editor& edit, Value value) {
    const auto rule = allRules().find(value.layer().type);
    if (rule != allRules().end() && isChecked(value.layer()) && hasElements(value))
        rule->second(edit, value);
}

void legalizeNewLayer(Editor& edit, Value value) {
    if (edit.isNew(value))
        legalizeLayer(edit, value);
}

void legalizeBytes(Editor& edit, Value value) {
    if (isChecked(value.layer()))
        legalize::holdBytesInHalves(edit, value);
}

} // namespace

void legalizeLayers(Editor& edit) {
    edit.sweep({{"", legalize::computeWithSigns}, {"", legalizeBytes}});
    edit.sweep({{"", legalizeLayer}});
    spellOutFormulas(edit);
    edit.sweep({{"", legalizeNewLayer}});
    edit.sweep({{"Result", legalize::convertOutput}});
}

} // namespace stagescope::rewrites
