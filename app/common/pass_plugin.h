#pragma once

#ifndef Q_MOC_RUN // The moc of Qt 6.4 cannot parse <concepts>.
#include "compiler/pass.h"
#endif

#include <QtPlugin>

namespace stagescope {

/// A plugin that adds passes to every compilation.
class PassPlugin {
public:
    virtual ~PassPlugin() = default;

    /// Each names its place in Pass::after. Their names and descriptions must last as long as the plugin.
    virtual std::vector<Pass> passes() = 0;
};

} // namespace stagescope

/// The number rises with every change to PassPlugin or to the types that it uses.
#define STAGESCOPE_PASS_PLUGIN_IID "org.stagescope.PassPlugin/2"
Q_DECLARE_INTERFACE(stagescope::PassPlugin, STAGESCOPE_PASS_PLUGIN_IID)
