#pragma once

#include "core/progress.h"
#include "gui/layout/layout.h"

#include <QProcess>

#include <chrono>
#include <optional>

namespace stagescope::gui {

/// Graphviz in a helper process, which starts when first needed. For one thread at a time.
class DotProcess {
public:
    DotProcess();
    ~DotProcess();

    /// The helper's request for this problem, which also identifies its structure.
    static QByteArray encode(const LayoutProblem& problem);
    /// Nothing if Graphviz failed or did not finish in time. Throws Cancelled, or Error if the helper is missing.
    std::optional<Layout> layOut(const LayoutProblem& problem, std::chrono::milliseconds patience,
                                 const Progress& progress);

private:
    void start();
    void stop();

    /// It belongs to no thread between calls, so that any can take it.
    QProcess process_;
    int requests_ = 0;
};

} // namespace stagescope::gui
