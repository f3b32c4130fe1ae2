#pragma once

#include "core/progress.h"
#include "gui/layout/layout.h"

#include <QProcess>

#include <chrono>
#include <optional>

namespace stagescope::gui {

/// Graphviz in a helper process, which starts when first needed. Use it on the thread that made it.
class DotProcess {
public:
    ~DotProcess();

    /// The helper's request for this problem, which also identifies its structure.
    static QByteArray encode(const LayoutProblem& problem);
    /// Nothing if Graphviz failed or did not finish in time. Throws Cancelled, or Error if the helper is missing.
    std::optional<Layout> layOut(const LayoutProblem& problem, std::chrono::milliseconds patience,
                                 const Progress& progress);

private:
    void start();
    void stop();

    QProcess process_;
};

} // namespace stagescope::gui
