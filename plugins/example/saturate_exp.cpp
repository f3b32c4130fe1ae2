// Keeps Exp from overflowing FP16. A sigmoid or a two-class softmax that a network spells out with Exp divides by the
// result, so a large finite value gives nearly the right answer where infinity gives NaN.
#include "common/pass_plugin.h"

#ifndef Q_MOC_RUN
#include "stages/post_ops.h"
#endif

#include <QObject>

using namespace stagescope;

namespace {

/// Exp gives 22,026 here, so that two results can still be added.
constexpr float kLargestExponent = 10;
constexpr float kLowestHalf = -65504;

void saturateExp(PassContext& context) {
    Rewriter& edit = context.edit;
    for (const StageRef exp : context.graph.stagesOf(stages::Exp)) {
        // The window shows this reason with each edit that follows, and the new stage inherits the Exp's layer.
        edit.because(
            msg("{0} would overflow FP16 above 11.09, so its input is limited to {1}", exp->name, kLargestExponent),
            {exp});
        const DataRef limited = edit.addData(exp->name + "@saturated", exp.input()->desc);
        stages::addClamp(edit, exp->name + "@saturate", exp.input(), limited, {kLowestHalf, kLargestExponent});
        edit.setInput(exp, 0, limited);
    }
}

} // namespace

class SaturateExpPlugin final : public QObject, public PassPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID STAGESCOPE_PASS_PLUGIN_IID)
    Q_INTERFACES(stagescope::PassPlugin)

public:
    std::vector<Pass> passes() override {
        return {{.name = "saturateExp",
                 .description = "Limits the input of each Exp, so that its result stays finite in FP16.",
                 .run = saturateExp,
                 .optional = true,
                 .after = "initialCheck"}};
    }
};

#include "saturate_exp.moc"
