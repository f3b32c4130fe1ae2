#include "compiler/optimize/one_layer/seams.h"

#include "compiler/hw/tile_builder.h"
#include "core/arithmetic.h"
#include "stages/refold.h"
#include "stages/structural.h"

#include <algorithm>

namespace stagescope::passes {

using namespace stages;

std::optional<Seams> seamsOf(const hw::Axis& rows, int bands) {
    Seams seams{rows.pooled ? 1 : divideUp(rows.padBefore, rows.stride), rows.pooled ? 1 : rows.padAfter / rows.stride,
                bands, rows.output / bands};
    if (seams.top + seams.bottom >= seams.height)
        return std::nullopt;
    const auto isTile = [&](const hw::Span& span) {
        return span.inputSize >= rows.kernel && (!rows.pooled || span.computed() > 2);
    };
    for (int band = 0; band <= bands; ++band) {
        int first = std::max(band * seams.height - seams.bottom, 0);
        int end = std::min(band * seams.height + seams.top, rows.output);
        if (first == end)
            continue;
        while (!isTile(rows.spanOf(first, end)) && end < rows.output)
            ++end;
        while (!isTile(rows.spanOf(first, end)) && first > 0)
            --first;
        seams.all.push_back({band, rows.spanOf(first, end)});
    }
    return seams;
}

std::vector<StageRef> mendSeams(Rewriter& edit, StageRef stub, const std::vector<DataRef>& ports, const Seams& seams,
                                DataRef folded, DataRef whole) {
    if (seams.all.empty()) {
        addConcat(edit, stub->name + "@concat", Dim::C, {folded}, whole);
        return {};
    }
    const int bands = seams.bands;
    const auto withRows = [&](DataRef data, const std::string& suffix, int rows, int fewerChannels = 1) {
        return edit.duplicate(data, suffix,
                              data->desc.withDim(Dim::H, rows).withDim(Dim::C, data.dim(Dim::C) / fewerChannels));
    };
    const auto cropped = [&](DataRef data, const std::string& suffix, int first, int rows) {
        const DataRef part = withRows(data, suffix, rows);
        addCrop(edit, stub->name + suffix, data, part, {{Dim::H, first}});
        return part;
    };
    std::vector<StageRef> stubs;
    std::vector<DataRef> tops, bottoms;
    for (const auto& [band, span] : seams.all) {
        const std::string suffix = hw::partSuffix("seam", band, bands + 1);
        const DataRef input = cropped(ports[0], suffix + "@split", span.inputStart, span.inputSize);
        const DataRef output = withRows(folded, suffix, span.computed(), bands);
        stubs.push_back(edit.duplicate(stub, suffix, {input, ports[1], ports[2], ports[3]}, {output}));
        const int edge = band * seams.height - span.outputStart + span.junkBefore;
        if (band > 0 && seams.bottom > 0)
            bottoms.push_back(cropped(output, suffix + "@above@remove-junk", edge - seams.bottom, seams.bottom));
        if (band < bands && seams.top > 0)
            tops.push_back(cropped(output, suffix + "@below@remove-junk", edge, seams.top));
    }

    std::vector<DataRef> parts;
    const auto addFolded = [&](const std::vector<DataRef>& pieces, const std::string& suffix, int rows) {
        if (pieces.empty())
            return;
        const DataRef joined = withRows(folded, suffix, rows * bands, bands);
        addConcat(edit, stub->name + suffix + "@concat", Dim::H, pieces, joined);
        addRefold(edit, stub->name + suffix + "@fold", joined,
                  parts.emplace_back(withRows(folded, suffix + "@folded", rows)));
    };
    addFolded(tops, "@tops", seams.top);
    parts.push_back(cropped(folded, "@remove-junk", seams.top, seams.height - seams.top - seams.bottom));
    addFolded(bottoms, "@bottoms", seams.bottom);
    addConcat(edit, stub->name + "@concat", Dim::H, parts, whole);
    return stubs;
}

} // namespace stagescope::passes
