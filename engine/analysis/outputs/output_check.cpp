#include "analysis/outputs/output_check.h"

#include "analysis/boxes.h"
#include "analysis/outputs/rows.h"
#include "exec/batches.h"
#include "exec/packets.h"

#include <algorithm>

namespace stagescope {

bool OutputCheck::matches() const {
    return !hasOtherSize && std::ranges::all_of(parts, &OutputPart::matches);
}

OutputChecker::OutputChecker(const Graph& graph, const Lineage& lineage, const Tolerances& tolerances)
    : lineage_(lineage), tolerances_(tolerances) {
    for (const DataRef port : networkPorts(graph, DataUsage::Output))
        outputs_.emplace(port->name, Output{port, PartFinder(port, lineage)});
}

OutputChecks OutputChecker::check(const NamedTensors& values, const NamedTensors& trusted) const {
    OutputChecks checks;
    NamedTensors ranked;
    for (const auto& [name, output] : outputs_) {
        if (!values.contains(name) || !trusted.contains(name))
            continue;
        const OutputCheck& check = checks[name] = checkOne(output, values.at(name), trusted.at(name));
        if (lineage_.followsRanking(output.port) && !check.hasOtherSize && !holdsBoxes(output.port))
            ranked[name] = trusted.at(name);
    }
    if (std::ranges::all_of(ranked, [&](const auto& entry) { return checks.at(entry.first).matches(); }))
        return checks;
    if (const auto paired = pairRows(values, ranked, tolerances_))
        for (const auto& [name, rows] : paired->values) {
            OutputCheck& check = checks[name] = checkOne(outputs_.at(name), rows, paired->trusted.at(name));
            check.rowsArePaired = true;
            check.decidesNothing = check.decidesNothing || paired->areFaint;
        }
    return checks;
}

OutputCheck OutputChecker::checkOne(const Output& output, const Tensor& values, const Tensor& trusted) const {
    if (values.size() != trusted.size())
        return {.whole = {.error = std::numeric_limits<double>::infinity()}, .hasOtherSize = true};
    if (holdsBoxes(output.port))
        return checkBoxes(output.port, values, trusted);
    const Metrics whole = measure(values, trusted);
    OutputCheck check{whole, output.parts.measure(values, trusted, whole, tolerances_)};
    check.decidesNothing =
        std::ranges::any_of(check.parts, [&](const OutputPart& part) { return decidesNothing(part, tolerances_); });
    return check;
}

OutputCheck OutputChecker::checkBoxes(DataRef port, const Tensor& values, const Tensor& trusted) const {
    MetricsSum sum;
    bool hasBox = false;
    for (int item = 0; item < itemCount(port); ++item) {
        const Tensor found = itemOf(values, item, itemCount(port));
        const Tensor wanted = itemOf(trusted, item, itemCount(port));
        addMatched(sum, port, found, wanted, tolerances_);
        for (const Tensor& list : {found, wanted})
            for (const Detection& box : detectionsIn(list))
                hasBox = hasBox || box.score >= tolerances_.boxScore;
    }
    const Metrics metrics = sum.result();
    return {.whole = metrics,
            .parts = {{.kind = OutputPart::Kind::Boxes,
                       .origin = layerOrName(port.producer()),
                       .metrics = metrics,
                       .error = metrics.error,
                       .negligible = !hasBox,
                       .matches = !(metrics.error > tolerances_.error)}},
            .decidesNothing = !hasBox};
}

} // namespace stagescope
