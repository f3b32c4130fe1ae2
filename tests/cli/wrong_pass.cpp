// A pass with a fault that no verifier of graphs can see: it doubles the upper limit of each Clamp.
#include "common/pass_plugin.h"

#ifndef Q_MOC_RUN
#include "stages/post_ops.h"
#endif

#include <QObject>

using namespace stagescope;

namespace {

void widenClamps(PassContext& context) {
    for (const StageRef stage : context.graph.stages())
        if (stage.typeName() == "Clamp") {
            stages::ClampParams limits = stage.params<stages::ClampParams>();
            limits.max *= 2;
            context.edit.because(Message::literal("it is wrong"), {stage});
            context.edit.setParams(stage, limits);
        }
}

} // namespace

class WrongPassPlugin final : public QObject, public PassPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID STAGESCOPE_PASS_PLUGIN_IID)
    Q_INTERFACES(stagescope::PassPlugin)

public:
    std::vector<Pass> passes() override { return {{.name = "widenClamps", .run = widenClamps, .after = "initial"}}; }
};

#include "wrong_pass.moc"
