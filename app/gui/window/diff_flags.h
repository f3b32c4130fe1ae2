#pragma once

class QCommandLineParser;

// The flags of the command line that ask for a difference: --against, --beside and --other.
namespace stagescope {
struct ModelOptions;
}

namespace stagescope::gui {

class MainWindow;

void addDiffFlags(QCommandLineParser& parser);
/// They take effect once the window has opened its first model, whose options are about `first`. Throws InputError for
/// a wrong value.
void applyDiffFlags(const QCommandLineParser& parser, const ModelOptions& first, MainWindow& window);

} // namespace stagescope::gui
