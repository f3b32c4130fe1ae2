#include "gui/view/signs.h"

#include "compiler/faults/table.h"
#include "gui/session/annotations.h"
#include "gui/session/session.h"
#include "gui/session/wording.h"

#include <unordered_map>

namespace stagescope::gui {
namespace {

constexpr int kMostTips = 6;

class Signs {
    Q_DECLARE_TR_FUNCTIONS(Signs)
};

struct Sign {
    QString character;
    /// For the legend.
    QString meaning;
    QString tip;
};

using SignsByName = std::unordered_multimap<std::string, Sign>;

/// Only those of the passes that have led to the diagram.
void addFaults(SignsByName& signs, const Diagram& diagram, const Snapshots& snapshots) {
    for (const auto& snapshot : snapshots) {
        for (const FaultRecord& record : snapshot->faults) {
            const FaultDescription& fault = describe(record.fault);
            const QString consequence = sentence(Message(fault.consequence, {Message::literal(record.layer)}));
            signs.emplace(record.layer, record.struck ? Sign{"⚠", Signs::tr("Intel's fault"), consequence}
                                                      : Sign{"✚", Signs::tr("Intel's fault, corrected"),
                                                             consequence + '\n' + sentence(Message(fault.cure, {}))});
        }
        if (snapshot == diagram.snapshot)
            break;
    }
}

} // namespace

void addSigns(const Diagram& diagram, const Session& session, const Annotations& annotations, Overlay& overlay) {
    SignsByName ofLayer;
    SignsByName ofStage;
    for (const auto& [layer, text] : annotations.notes().layers)
        ofLayer.emplace(layer, Sign{"✎", Signs::tr("note"), text});
    for (const auto& [stage, text] : annotations.notes().stages)
        ofStage.emplace(stage, Sign{"✎", Signs::tr("note"), text});
    for (const auto& [layer, on] : annotations.breakpoints().layers)
        ofLayer.emplace(layer, on ? Sign{"●", Signs::tr("breakpoint"), Signs::tr("It has a breakpoint.")}
                                  : Sign{"○", Signs::tr("breakpoint, off"), Signs::tr("Its breakpoint is off.")});
    for (const std::string& layer : session.options().outputs)
        ofLayer.emplace(layer, Sign{"✂", Signs::tr("cut"), Signs::tr("The network is cut after %1.").arg(qs(layer))});
    addFaults(ofLayer, diagram, session.snapshots());
    if (ofLayer.empty() && ofStage.empty())
        return;
    const auto add = [&](const SignsByName& signs, const std::string& name, Mark& mark) {
        for (auto [entry, end] = signs.equal_range(name); entry != end; ++entry) {
            const Sign& sign = entry->second;
            if (mark.signTips.size() < kMostTips && !mark.signTips.contains(sign.character + ' ' + sign.tip))
                mark.signTips << sign.character + ' ' + sign.tip;
            if (mark.signs.contains(sign.character))
                continue;
            mark.signs += sign.character;
            if (const QString remark = sign.character + ' ' + sign.meaning; !overlay.legend.remarks.contains(remark))
                overlay.legend.remarks << remark;
        }
    };
    for (std::size_t index = 0; index < diagram.nodes.size(); ++index)
        for (const StageId id : diagram.nodes[index].stages) {
            const StageRef stage = diagram.snapshot->graph.stage(id);
            add(ofStage, stage->name, overlay.marks[index]);
            // An opened layer has its signs on its frame.
            if (!diagram.nodes[index].framed)
                for (const std::string& layer : stage->origin->layers)
                    add(ofLayer, layer, overlay.marks[index]);
        }
}

} // namespace stagescope::gui
