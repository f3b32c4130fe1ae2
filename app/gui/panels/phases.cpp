#include "gui/panels/phases.h"
#include "compiler/passes/passes.h"

#include <QCoreApplication>

#include <algorithm>

namespace stagescope::gui {
namespace {

constexpr int kFewestPasses = 8;

class Phases {
    Q_DECLARE_TR_FUNCTIONS(Phases)
};

} // namespace

std::vector<Phase> phasesOf(const std::vector<Pass>& passes) {
    const int count = static_cast<int>(passes.size());
    if (count < kFewestPasses)
        return {};
    // Dumps know their passes only by name.
    const std::pair<std::string_view, QString> starts[] = {{passes::initial.name, Phases::tr("Lowering")},
                                                           {passes::hwTiling.name, Phases::tr("Tiling")},
                                                           {passes::adjustDataLayout.name, Phases::tr("Layout")},
                                                           {passes::adjustDataLocation.name, Phases::tr("Memory")},
                                                           {passes::hwFinalization.name, Phases::tr("Finishing")}};
    std::vector<Phase> phases{{Phases::tr("Front end"), 0, count}};
    for (const auto& [name, title] : starts)
        if (const int first = static_cast<int>(std::ranges::find(passes, name, &Pass::name) - passes.begin());
            first < count && first >= phases.back().first) {
            phases.back().end = first;
            phases.push_back({title, first, count});
        }
    std::erase_if(phases, [](const Phase& phase) { return phase.first == phase.end; });
    return phases;
}

} // namespace stagescope::gui
