#include "gui/plots/resource_charts.h"

#include "gui/plots/coverage.h"
#include "gui/session/wording.h"
#include "gui/widgets/theme.h"
#include "stages/stage_type.h"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace stagescope::gui {
namespace {

int shavesWanted(ShaveNeed need, int available) {
    switch (need) {
    case ShaveNeed::NotNeeded:
        return 0;
    case ShaveNeed::OnlyOne:
        return 1;
    case ShaveNeed::TwoOrOne:
        return std::min(2, available);
    case ShaveNeed::CanBeLimited:
    case ShaveNeed::NeedMax:
        break;
    }
    return available;
}

/// The engine of the stage that does the writing, behind any that only rename its result.
StageCategory writerOf(DataRef buffer) {
    StageRef stage = buffer.producer();
    for (int steps = 0; stage && stage.category() == StageCategory::Special && stage.inputCount() > 0 &&
                        steps < buffer.graph().stageCount();
         ++steps)
        stage = stage.input().producer();
    return stage ? stage.category() : StageCategory::Special;
}

QString describe(DataRef buffer) {
    return ResourceCharts::tr("%1\n%2\n%3 at offset %4\nWritten by: %5")
        .arg(qs(buffer->name), Wording::tensor(buffer->desc), Wording::bytes(buffer.byteSize()),
             QLocale().toString(buffer->placement.offset), Wording::engine(writerOf(buffer)));
}

QString describe(StageRef stage) {
    const int wanted = shavesWanted(typeOf(stage).shaves, stage.graph().info().resources.shaves);
    const QString text =
        ResourceCharts::tr("%1\n%2: SHAVEs wanted %3, given %4")
            .arg(qs(stage->name), qs(stage.typeName()), QString::number(wanted), QString::number(shavesGiven(stage)));
    return stage.host() ? text + '\n' + ResourceCharts::tr("It runs beside %1.").arg(qs(stage.host()->name)) : text;
}

/// It keeps a copy of the graph, which is cheap.
std::function<QString(const Item&)> describerOf(const Graph& graph) {
    return [graph](const Item& item) {
        const StageRef stage = stageOf(item, graph);
        return stage ? describe(stage) : describe(dataOf(item, graph));
    };
}

} // namespace

int shavesGiven(StageRef stage) {
    return stage.host() ? std::max(stage->shaves, stage.host()->shaves) : stage.injected() ? 0 : stage->shaves;
}

ResourceCharts::ResourceCharts(const Graph& graph, const std::function<double(StageId)>& milliseconds)
    : graph_(graph), spans_(graph.stageIdLimit()) {
    for (const StageRef stage : graph.stages()) {
        const double width = stage.category() == StageCategory::Special ? 0
                             : milliseconds                             ? milliseconds(stage.id())
                                                                        : 1;
        Span& span = spans_[static_cast<int>(stage.id())];
        span = stage.host() ? spanOf(stage.host()) : Span{length_, length_ + width};
        length_ = std::max(length_, span.end);
    }
}

std::vector<ResourceCharts::Life> ResourceCharts::livesIn(Location location) const {
    std::map<DataRef, Span> spans;
    for (const StageRef stage : graph_.stages())
        for (const auto& ports : {stage.inputs(), stage.outputs(), stage.scratch()})
            for (const DataRef data : ports)
                if (const DataRef root = data.root(); root->placement.location == location) {
                    Span& span = spans[root];
                    span = {std::min(span.start, spanOf(stage).start), std::max(span.end, spanOf(stage).end)};
                }
    std::vector<Life> lives;
    for (const auto& [buffer, span] : spans)
        lives.push_back({buffer, span});
    return lives;
}

/// A blob's tensors may overlap, and then count once.
ResourceCharts::Usage ResourceCharts::usage(Location location, const std::vector<Life>& lives) const {
    const GraphInfo& info = graph_.info();
    Usage usage{.size =
                    1.0 * (location == Location::CMX ? info.resources.cmxSlices * kCmxSliceBytes : info.memory->bss)};
    struct Event {
        double time, address, end;
        bool frees;
    };
    std::vector<Event> events;
    std::vector<double> addresses;
    for (const auto& [buffer, span] : lives) {
        const double address = buffer->placement.offset;
        const double end = std::min(usage.size, address + buffer.byteSize());
        events.insert(events.end(), {{span.start, address, end, false}, {span.end, address, end, true}});
        addresses.insert(addresses.end(), {address, end});
    }
    std::ranges::stable_sort(events, {}, &Event::time);
    Coverage used(std::move(addresses));
    for (const Event& event : events) {
        event.frees ? used.remove(event.address, event.end) : used.add(event.address, event.end);
        if (usage.steps.empty() || usage.steps.back().first < event.time)
            usage.steps.emplace_back(event.time, 0);
        usage.steps.back().second = used.length();
    }
    return usage;
}

ChartData ResourceCharts::memory(Location location) const {
    const bool isCmx = location == Location::CMX;
    ChartData chart{.horizontalAxis = tr("execution order"), .describe = describerOf(graph_)};
    const std::vector<Life> lives = livesIn(location);
    const Usage used = usage(location, lives);
    const double top = used.size;
    std::set<StageCategory> writers;
    for (const auto& [buffer, span] : lives) {
        const StageCategory writer = *writers.insert(writerOf(buffer)).first;
        const QRectF area(span.start, buffer->placement.offset, span.end - span.start, buffer.byteSize());
        chart.bars.push_back({area, engineColour(writer), buffer.id(), qs(buffer->name)});
    }
    for (const StageCategory writer : writers)
        chart.legend.push_back({.colour = engineColour(writer), .label = Wording::engineBadge(writer)});
    if (const auto peak = std::ranges::max_element(used.steps, {}, &std::pair<double, double>::second);
        peak != used.steps.end() && peak->second > 0)
        chart.marker = {peak->first + 0.5, tr("peak %1").arg(Wording::bytes(static_cast<qint64>(peak->second)))};
    chart.extent = {length_, top};
    const double step = isCmx ? kCmxSliceBytes : std::exp2(std::ceil(std::log2(std::max(top, 64.0) / 8)));
    for (double address = 0; address <= top; address += step)
        chart.ticks.push_back(
            {address, isCmx ? tr("%1 KiB").arg(address / 1024) : Wording::bytes(static_cast<qint64>(address))});
    chart.title = isCmx ? tr("CMX: %1 in slices of 128 KiB") : tr("DDR scratch (BSS): %1");
    chart.title = chart.title.arg(Wording::bytes(static_cast<qint64>(top)));
    return chart;
}

void ResourceCharts::addShaveBars(ChartData& chart, StageRef stage) const {
    const Span& span = spanOf(stage);
    const int available = graph_.info().resources.shaves;
    const int got = shavesGiven(stage);
    const int wanted = shavesWanted(typeOf(stage).shaves, available);
    const auto addBar = [&](StageCategory engine, int lane, int count, bool hatched) {
        if (count > 0)
            chart.bars.push_back(
                {QRectF(span.start, lane, span.end - span.start, count),
                 engineColour(engine),
                 stage.id(),
                 hatched ? QString() : qs(stage.category() == StageCategory::Hardware ? stage->name : stage.typeName()),
                 {},
                 hatched,
                 stage.host() && !hatched ? std::optional(available + 1.5) : std::nullopt});
    };
    addBar(StageCategory::Shave, 0, got, false);
    addBar(StageCategory::Shave, got, wanted - got, true);
    if (stage.category() == StageCategory::Dma || stage.category() == StageCategory::Hardware)
        addBar(stage.category(), available + (stage.category() == StageCategory::Hardware ? 1 : 0), 1, false);
}

ChartData ResourceCharts::lanes() const {
    const int shaves = graph_.info().resources.shaves;
    const QColor taken = blended(theme().card, theme().border, 0.6);
    ChartData chart{.title = tr("SHAVEs: %1").arg(shaves),
                    .horizontalAxis = tr("execution order"),
                    .extent = {length_, shaves + 2.0},
                    .describe = describerOf(graph_)};
    const QColor working = engineColour(StageCategory::Shave);
    chart.legend = {{.colour = working, .label = tr("given")},
                    {.colour = working, .label = tr("wanted but not given"), .hatched = true},
                    {.colour = taken, .label = tr("its CMX slice holds tensors")},
                    {.colour = working, .label = tr("runs beside hardware"), .tiedTo = 0}};
    for (int lane = 0; lane < shaves + 2; ++lane) {
        chart.ticks.push_back({static_cast<double>(lane)});
        const QString name = lane < shaves
                                 ? tr("SHAVE %1").arg(lane)
                                 : Wording::engine(lane == shaves ? StageCategory::Dma : StageCategory::Hardware);
        chart.ticks.push_back({lane + 0.5, name, false});
    }
    // Where labels are crowded, the first ones win.
    std::reverse(chart.ticks.begin(), chart.ticks.end());
    const QString holdsSlices = tr("It lies in the CMX slices of these SHAVEs.");
    // Buffers fill CMX from its far end, and each SHAVE works in the slice that has its number.
    for (const auto& [buffer, span] : livesIn(Location::CMX))
        if (const int slice = buffer->placement.offset / kCmxSliceBytes; slice < shaves)
            chart.bars.push_back({.area = QRectF(span.start, slice, span.end - span.start, shaves - slice),
                                  .colour = taken,
                                  .item = buffer.id(),
                                  .tip = holdsSlices,
                                  .backdrop = true});
    for (const StageRef stage : graph_.stages())
        if (stage.category() != StageCategory::Special)
            addShaveBars(chart, stage);
    return chart;
}

} // namespace stagescope::gui
