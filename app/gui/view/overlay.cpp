#include "gui/view/overlay.h"

#include "common/words.h"
#include "gui/session/comparer.h"
#include "gui/session/wording.h"
#include "gui/widgets/theme.h"
#include "stages/skipped.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>
#include <unordered_map>

namespace stagescope::gui {
namespace {

class Overlays {
    Q_DECLARE_TR_FUNCTIONS(Overlays)
};

struct Family {
    const char* name;
    QRgb colour;
    /// Parts of the names of its layer and stage types.
    QRegularExpression types;
};

/// Their colours differ in lightness too, for those who cannot tell the hues apart.
const std::vector<Family>& families() {
    const auto any = [](const char* parts) {
        return QRegularExpression(parts, QRegularExpression::CaseInsensitiveOption);
    };
    static const std::vector<Family> kFamilies{
        {QT_TRANSLATE_NOOP("Overlays", "Weights"), 0x33589a, any("conv(?!ert)|^fc|fully|matmul|gemm|lstm")},
        {QT_TRANSLATE_NOOP("Overlays", "Activation"), 0xb5562b, any("elu|sigmoid|tanh|clamp|swish|mish|soft")},
        {QT_TRANSLATE_NOOP("Overlays", "Pooling"), 0x63b3a4, any("pool|reduce|norm|mvn|lrn")},
        {QT_TRANSLATE_NOOP("Overlays", "Shape"), 0xd6c497,
         any("shape|concat|split|slice|crop|permute|transpose|squeeze|copy|expand|pad|flatten|tile|gather|convert")},
        {QT_TRANSLATE_NOOP("Overlays", "Other"), 0x3b4049, any("")}};
    return kFamilies;
}

class OverlayMaker {
public:
    OverlayMaker(const Diagram& diagram, const StageErrors& errors, const StageTimes& times)
        : diagram_(diagram), graph_(diagram.snapshot->graph), errors_(errors), times_(times) {
        overlay_.marks.resize(diagram.nodes.size());
    }

    Overlay make(OverlayKind kind) {
        switch (kind) {
        case OverlayKind::Engine:
        case OverlayKind::Family:
            colourByKind(kind == OverlayKind::Engine);
            tagErrors(false);
            break;
        case OverlayKind::Error:
            tagErrors(true);
            break;
        case OverlayKind::Bytes:
            heat(Overlays::tr("Bytes written"), bytesWritten, std::plus(),
                 [](double bytes) { return Wording::bytes(static_cast<qint64>(bytes)); });
            break;
        case OverlayKind::Shaves:
            heat(
                Overlays::tr("SHAVEs allocated"), [](StageRef stage) { return stage->shaves; },
                [](double a, double b) { return std::max(a, b); },
                [](double count) { return QString::number(static_cast<int>(count)); });
            break;
        case OverlayKind::Time:
            heat(
                timesTitle(), [&](StageRef stage) { return times_.milliseconds ? times_.milliseconds(stage.id()) : 0; },
                std::plus(), [&](double time) { return timeText(time); });
        }
        if (kind != OverlayKind::Time && times_.milliseconds)
            writeTimes();
        tagUnsupported();
        return std::move(overlay_);
    }

private:
    static double bytesWritten(StageRef stage) {
        double bytes = 0;
        if (stage.category() != StageCategory::Special)
            for (const DataRef output : stage.outputs())
                bytes += static_cast<double>(output->desc.elementCount()) * output->desc.elementSize();
        return bytes;
    }

    template <typename Visit>
    void forEachNode(Visit visit) {
        for (std::size_t index = 0; index < diagram_.nodes.size(); ++index)
            if (diagram_.nodes[index].kind != Node::Kind::Terminal)
                visit(diagram_.nodes[index], overlay_.marks[index]);
    }

    QString timesTitle() const {
        if (!times_.milliseconds)
            return Overlays::tr("Times are known for the last passes only");
        return times_.device.isEmpty() ? Overlays::tr("≈ Predicted time")
                                       : Overlays::tr("Time on the %1").arg(times_.device);
    }

    QString timeText(double time) const { return (times_.device.isEmpty() ? "≈" : "") + Wording::milliseconds(time); }

    void writeTimes() {
        forEachNode([&](const Node& node, Mark& mark) {
            double time = 0;
            for (const StageId stage : node.stages)
                time += times_.milliseconds(stage);
            if (time > 0)
                mark.time = timeText(time);
        });
        overlay_.legend.remarks << timesTitle();
    }

    /// A layer that is not yet lowered has no engine, and so always has its family's colour.
    void colourByKind(bool byEngine) {
        QHash<QString, const Family*> familyOfType;
        std::set<const Family*> shownFamilies;
        std::set<StageCategory> shownEngines;
        forEachNode([&](const Node& node, Mark& mark) {
            if (byEngine && node.engine != StageCategory::Source) {
                mark.colour = engineColour(node.engine);
                shownEngines.insert(node.engine);

                return;
            }
            const Family*& family = familyOfType[node.type];
            if (family == nullptr)
                family = &*std::find_if(families().begin(), families().end(),
                                        [&](const Family& f) { return node.type.contains(f.types); });
            mark.colour = family->colour;
            shownFamilies.insert(family);
        });
        for (const StageCategory engine : shownEngines)
            overlay_.legend.entries.push_back({Wording::engine(engine), engineColour(engine), engine});
        for (const Family* family : shownFamilies)
            overlay_.legend.entries.push_back({Overlays::tr(family->name), family->colour});
    }

    void tagUnsupported() {
        forEachNode([&](const Node& node, Mark& mark) {
            if (std::any_of(node.stages.begin(), node.stages.end(),
                            [&](StageId stage) { return graph_.stage(stage).is(stages::Unsupported); }))
                mark = {theme().bad, Overlays::tr("✖ unsupported"), theme().bad};
        });
    }

    bool isFirstBad(const StageComparison& row) const {
        return errors_.comparison->firstBad && errors_.comparison->firstBad->stage == row.stage;
    }

    /// The culprit if the node has it, and otherwise its worst row.
    const StageComparison* rowOf(const Node& node) const {
        const auto rank = [&](const StageComparison& row) {
            return std::tuple(isFirstBad(row), row.health, std::isnan(row.error()) ? -1 : row.error());
        };
        const StageComparison* worst = nullptr;
        for (const StageId stage : node.stages)
            if (const auto row = rows_.find(stage); row != rows_.end() && (!worst || rank(*row->second) > rank(*worst)))
                worst = row->second;
        return worst;
    }

    void tagErrors(bool colour) {

        const auto colourOf = [](double error) { return heatColour(errorLevel(error)); };
        if (!errors_.comparison) {
            overlay_.legend.title =
                colour && errors_.absence.isEmpty() ? Overlays::tr("No errors yet: press Compare") : errors_.absence;
            return;
        }
        for (const StageComparison& row : errors_.comparison->stages)
            rows_[row.stage] = &row;
        const QString device = Words::source(errors_.comparison->deviceSource);
        overlay_.legend.title = device.isEmpty()
                                    ? Overlays::tr("Percentages are the simulator's error")
                                    : Overlays::tr("Percentages are the larger error of simulator and %1").arg(device);
        if (colour)
            for (const double error : {1e-4, 1e-3, 1e-2, 1e-1, 1.0})
                overlay_.legend.entries.push_back({QString::number(error * 100) + '%', colourOf(error)});
        forEachNode([&](const Node& node, Mark& mark) {
            const StageComparison* row = rowOf(node);
            if (row == nullptr || row->health == Health::Unknown)
                return;
            if (colour)
                mark.colour = colourOf(row->error());
            mark.tag = Wording::error(row->error());
            if (isFirstBad(*row)) {
                mark.tag = "✖ " + Comparer::toString(errors_.comparison->firstBad->cause);
                mark.tagColour = theme().bad;
            } else if (row->health != Health::Good) {
                mark.tag.prepend(row->health == Health::Bad ? "✖ " : "↳ ");
                mark.tagColour = row->health == Health::Bad ? theme().bad : theme().warning;
            }
        });
    }

    void heat(const QString& title, const std::function<double(StageRef)>& figureOf,
              const std::function<double(double, double)>& combine, const std::function<QString(double)>& text) {
        std::vector<std::pair<Mark*, double>> figures;
        double most = 0;
        forEachNode([&](const Node& node, Mark& mark) {
            double figure = 0;
            for (const StageId stage : node.stages)
                figure = combine(figure, figureOf(graph_.stage(stage)));
            if (figure > 0)
                figures.emplace_back(&mark, figure);
            most = std::max(most, figure);
        });
        for (const auto& [mark, figure] : figures)
            *mark = {heatColour(figure / most), text(figure)};
        overlay_.legend.title = title;
        if (most > 0)
            for (const double share : {0.0, 0.5, 1.0})
                overlay_.legend.entries.push_back({text(share * most), heatColour(share)});
    }

    const Diagram& diagram_;
    const Graph& graph_;
    const StageErrors& errors_;
    std::unordered_map<StageId, const StageComparison*> rows_;
    const StageTimes& times_;
    Overlay overlay_;
};

} // namespace

QStringList overlayNames() {
    return {Overlays::tr("Engine"), Overlays::tr("Family"), Overlays::tr("Error"),
            Overlays::tr("Bytes"),  Overlays::tr("SHAVEs"), Overlays::tr("Time")};
}

Overlay makeOverlay(OverlayKind kind, const Diagram& diagram, const StageErrors& errors, const StageTimes& times) {
    return OverlayMaker(diagram, errors, times).make(kind);
}

void dimAllBut(const std::vector<StageRef>& stages, const Diagram& diagram, Overlay& overlay) {
    std::vector<bool> lit(diagram.snapshot->graph.stageIdLimit());
    for (const StageRef stage : stages)
        lit[static_cast<int>(stage.id())] = true;
    for (std::size_t index = 0; index < diagram.nodes.size(); ++index) {
        const auto& own = diagram.nodes[index].stages;
        overlay.marks[index].dimmed |=
            !own.empty() && std::none_of(own.begin(), own.end(), [&](StageId id) { return lit[static_cast<int>(id)]; });
    }
}

std::vector<StageRef> traceFrom(const Item& item, const Graph& graph, bool upstream) {
    std::vector<StageRef> open = stagesOf(item, graph);
    if (const DataRef data = dataOf(item, graph))
        std::erase_if(open, [&](StageRef stage) { return (stage == data.producer()) != upstream; });
    std::set<StageRef> reached(open.begin(), open.end());
    for (std::size_t next = 0; next < open.size(); ++next)
        for (const StageRef other : upstream ? open[next].predecessors() : open[next].successors())
            if (reached.insert(other).second)
                open.push_back(other);
    return open;
}

} // namespace stagescope::gui
