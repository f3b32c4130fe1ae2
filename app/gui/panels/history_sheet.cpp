#include "gui/panels/history_sheet.h"

#include "blob/blob_map.h"
#include "gui/session/history.h"
#include "gui/session/switches.h"
#include "gui/session/wording.h"
#include "gui/widgets/theme.h"

#include <utility>

namespace stagescope::gui {
namespace {

QString extentOf(std::size_t offset, std::size_t size) {
    return HistorySheet::tr("%Ln byte(s) from offset 0x%1", nullptr, static_cast<int>(size)).arg(offset, 0, 16);
}

QString actionOf(const History& history, const History::Event& event) {
    if (event.kind != ChangeKind::Changed)
        return (event.kind == ChangeKind::Added ? HistorySheet::tr("added %1") : HistorySheet::tr("removed %1"))
            .arg(event.type);
    QStringList facts;
    const QStringList lines = history.differences(event.item, event.pass - 1, event.pass);
    constexpr int kLongestWhole = 28;
    if (lines.size() == 1 && lines.front().size() <= kLongestWhole)
        return lines.front();
    for (const QString& line : lines.mid(0, 2))
        facts << line.section(':', 0, 0);
    return facts.join(", ") + (lines.size() > 2 ? ", …" : "");
}

} // namespace

Rich HistorySheet::passLinks(std::string_view pass) const {
    if (!canSwitchOff(session_, pass))
        return Rich::passLink(pass);
    return Rich::passLink(pass) + Rich::faint(QString(" (")) +
           Rich::commandLink(tr("switch off"), kSwitchPass + qs(pass)) + Rich::faint(QString(")"));
}

void HistorySheet::addDecisions() {
    const std::string layer = layerOf(session_.selection(), session_.graph());
    if (layer.empty() || !isOptimizing(session_.options()))
        return;
    const Choices& choices = session_.options().compile.choices;
    auto given = choices.contains(layer) ? choices.at(layer) : Choices::mapped_type();
    const auto setting = [](const std::string& knob, int value, bool chosen) {
        const QString text = qs(knob) + " = " + QString::number(value);
        return Rich::commandLink(text, kChoose) + Rich::faint(chosen ? " · " + tr("your choice") : QString());
    };
    sheet_.section(tr("Optimisations"));
    for (const auto& snapshot : session_.snapshots()) {
        Rich settings;
        std::optional<double> saved;
        for (const Decision& decision : snapshot->decisions)
            if (decision.layer == layer) {
                saved = saved.value_or(0) + decision.savedMicroseconds;
                if (!decision.knob.empty())
                    settings << setting(decision.knob, decision.value, given.erase(decision.knob) > 0);
            }
        if (saved)
            sheet_.paragraph(
                passLinks(snapshot->pass)
                << Rich::coloured(*saved >= 0.5 ? tr("Predicted to save %1.").arg(Wording::milliseconds(*saved / 1000))
                                  : *saved <= -0.5
                                      ? tr("Predicted to cost %1.").arg(Wording::milliseconds(-*saved / 1000))
                                      : QString(),
                                  *saved > 0 ? theme().good : theme().warning)
                << settings);
    }
    for (const auto& [knob, value] : given)
        sheet_.paragraph(setting(knob, value, true)
                         << Rich::coloured(session_.finished() && !session_.snapshots().back()->failure
                                               ? tr("It has no effect on this layer.")
                                               : QString(),
                                           theme().warning));
    sheet_.paragraph(Rich::commandLink(tr("Choose for this layer…"), kChoose));
}

void HistorySheet::addEvents() {
    sheet_.section(tr("History"));
    const History history(session_.snapshots());
    Rich lines;
    int last = -1;
    for (const History::Event& event : history.of(session_.selection(), session_.pass()))
        if (const QString action = actionOf(history, event);
            !action.isEmpty() && std::exchange(last, event.pass) != event.pass)
            lines << Rich::passLink(session_.passes()[event.pass].name) + Rich::faint(' ' + action);
    sheet_.paragraph(lines);
}

void HistorySheet::addPlaceInBlob(const BlobMap* map) {
    const Snapshot& last = *session_.snapshots().back();
    if (!session_.finished() || last.failure || !last.graph.info().memory || !session_.model().recorded.empty())
        return;
    const Item item = follow(session_.selection(), session_.snapshots(), session_.pass(), session_.passCount() - 1);
    const StageRef stage = stageOf(item, last.graph);
    const DataRef data = dataOf(item, last.graph);
    sheet_.section(tr("In the blob"));
    if (stage && stage.category() == StageCategory::Special)
        sheet_.paragraph(tr("It has no bytes: it only says how buffers overlap."));
    else if (data && data->placement.location != Location::Blob)
        sheet_.paragraph(tr("Only its address is, in the stages that use it: %1 + %L2.")
                             .arg(Wording::location(data->placement.location))
                             .arg(data->placement.offset));
    else if ((stage || data) && map == nullptr)
        sheet_.paragraph(Rich::commandLink(tr("Find its bytes"), kMapBlob));
    else if (stage)
        addStageBytes(stage, *map);
    else if (data)
        sheet_.paragraph(extentOf(map->constantSection + data->placement.offset, data.byteSize()));
}

void HistorySheet::addStageBytes(StageRef stage, const BlobMap& map) {
    constexpr qsizetype kMostBytes = 1024;
    constexpr qsizetype kWordDigits = 8;
    const StageRef holder = stage.host() ? stage.host() : stage;
    const BlobMap::Record& record = map.stages.at(holder.id());
    sheet_.row(tr("Inside"), holder != stage ? qs(holder->name) : QString());
    sheet_.paragraph(extentOf(record.offset, record.bytes.size()));
    const QByteArray bytes(reinterpret_cast<const char*>(record.bytes.data()), std::ssize(record.bytes));
    const QString digits = bytes.left(kMostBytes).toHex();
    QStringList words;
    for (qsizetype start = 0; start < digits.size(); start += kWordDigits)
        words << digits.mid(start, kWordDigits);
    sheet_.paragraph(Rich::code(words.join(' ') + (bytes.size() > kMostBytes ? " …" : "")));
}

} // namespace stagescope::gui
