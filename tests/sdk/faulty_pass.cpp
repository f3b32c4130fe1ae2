// Built once for each way in which a pass plugin can be wrong.
#include "common/pass_plugin.h"

#include <QObject>

using namespace stagescope;

class FaultyPassPlugin final : public QObject, public PassPlugin {
    Q_OBJECT
#ifdef OLD_VERSION
    Q_PLUGIN_METADATA(IID "org.stagescope.PassPlugin/0")
#else
    Q_PLUGIN_METADATA(IID STAGESCOPE_PASS_PLUGIN_IID)
#endif
    Q_INTERFACES(stagescope::PassPlugin)

public:
    std::vector<Pass> passes() override {
        Pass pass{.name = "faulty", .run = [](PassContext&) { throw 42; }, .optional = true, .after = "initial"};
#if defined(THROWS_AT_LOAD)
        throw std::logic_error("out of order");
#elif defined(NO_PLACE)
        pass.after = "nowhere";
#endif
        return {pass};
    }
};

#include "faulty_pass.moc"
