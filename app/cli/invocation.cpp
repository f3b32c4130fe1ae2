#include "cli/commands.h"
#include "cli/console.h"
#include "common/messages.h"
#include "common/project/opening.h"

namespace stagescope::cli {

Invocation invocationOf(const QCommandLineParser& parser, const std::filesystem::path& file,
                        const GivenOptions& given) {
    if (!isProject(file))
        return {parser, overridden({{file}}, given), given};
    const OpenedProject opened = openProject(file, given, consoleProgress());
    expectModelFound(opened);
    for (const Message& remark : opened.remarks)
        printDiagnostic(Cli::tr("note: %1").arg(toQString(remark)));
    return {parser, opened.project.options, given, opened.project.savedAsIntel};
}

} // namespace stagescope::cli
