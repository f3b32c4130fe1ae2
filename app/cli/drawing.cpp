#include "cli/drawing.h"

#include "cli/console.h"
#include "exec/packets.h"

#include <gvc.h>

#include <set>

namespace stagescope::cli {
namespace {

/// Past these, `dot` can need minutes for a flat graph.
constexpr int kMostStagesForDot = 700;
constexpr std::size_t kMostEdgesForDot = 1500;
/// Graphviz cannot read a string of more than 16 KiB.
constexpr int kLongestLine = 500;

struct Box {
    QStringList lines;
    const char* colour = "#ffffff";
    int stages = 0;
};

struct Drawing {
    std::vector<Box> boxes;
    std::set<std::pair<int, int>> edges;
    /// From the stage that writes a shape to the first that needs it.
    std::set<std::pair<int, int>> shapeEdges;
};

const char* colourOf(StageCategory category) {
    switch (category) {
    case StageCategory::Hardware:
        return "#f6d6a8";
    case StageCategory::Shave:
        return "#c5def5";
    case StageCategory::Dma:
        return "#c8e8d5";
    default:
        return "#eeeeee";
    }
}

/// Adds the stage to the box of its layer if `folded`, else gives it its own. Returns the box.
int addStage(Drawing& drawing, std::map<std::string, int>& boxOfLayer, StageRef stage, bool folded) {
    const int next = static_cast<int>(drawing.boxes.size());
    const int index =
        folded && !stage.layer().empty() ? boxOfLayer.try_emplace(stage.layer(), next).first->second : next;
    if (index == next)
        drawing.boxes.push_back({{text(stage.typeName()), text(stage->name)}, colourOf(stage.category())});
    Box& box = drawing.boxes[index];
    if (++box.stages > 1)
        box.lines = QStringList{text(stage.layer()), QString("%1 stages").arg(box.stages)};
    else if (stage.outputCount() > 0)
        box.lines << text(toString(stage.output()->desc));
    if (stage.category() == StageCategory::Hardware)
        box.colour = colourOf(stage.category());
    return index;
}

Drawing draw(const Graph& graph, bool folded) {
    Drawing drawing;
    std::map<DataId, int> sourceBox;
    const auto addPort = [&](DataRef port) {
        drawing.boxes.push_back({{text(toString(port->usage)), text(port->name), text(toString(port->desc))}});
        return static_cast<int>(drawing.boxes.size()) - 1;
    };
    const auto connect = [&](DataRef data, int to) {
        while (data && !sourceBox.contains(data.id()))
            data = data.parent();
        if (data && sourceBox[data.id()] != to)
            drawing.edges.emplace(sourceBox[data.id()], to);
    };
    for (const DataRef input : networkPorts(graph, DataUsage::Input))
        sourceBox[input.id()] = addPort(input);
    std::map<std::string, int> boxOfLayer;
    for (const StageRef stage : graph.stages()) {
        const int box = addStage(drawing, boxOfLayer, stage, folded);
        for (const DataRef input : stage.inputs())
            connect(input, box);
        for (const DataId output : stage->outputs)
            sourceBox[output] = box;
    }
    for (const DataRef output : networkPorts(graph, DataUsage::Output))
        connect(output, addPort(output));
    for (const DataRef data : graph.allData()) {
        const DataRef holder = data.shapeHolder();
        if (!holder || !holder.producer())
            continue;
        const bool comesFirst = data.producer() && holder.producer().index() < data.producer().index();
        for (const StageRef stage : comesFirst ? std::vector{data.producer()} : data.consumers())
            if (const int from = sourceBox.at(holder.id()), to = sourceBox.at(stage.output().id()); from != to)
                drawing.shapeEdges.emplace(from, to);
    }
    return drawing;
}

/// Graphviz reads both backslashes and HTML entities in a label.
QString label(const QStringList& lines) {
    QStringList escaped;
    for (QString line : lines) {
        if (line.size() > kLongestLine)
            line = line.left(kLongestLine) + "...";
        // XML has no way to write these.
        std::ranges::replace_if(
            line, [](QChar letter) { return letter.unicode() < ' ' || letter.isNonCharacter(); }, QChar(' '));
        escaped << line.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
    }
    return '"' + escaped.join("\\n") + '"';
}

/// Graphviz places a point wherever an edge passes a row of boxes, and its time grows with the square of their number.
std::int64_t pointsOf(const Drawing& drawing) {
    std::vector<int> rows(drawing.boxes.size());
    for (const auto& [from, to] : drawing.edges)
        if (from < to)
            rows[to] = std::max(rows[to], rows[from] + 1);
    std::int64_t points = 0;
    for (const auto& [from, to] : drawing.edges)
        points += std::abs(rows[to] - rows[from]);
    return points;
}

const char* effortFor(const Drawing& drawing) {
    constexpr int kMany = 1500, kTooMany = 10'000;
    const std::int64_t points = pointsOf(drawing);
    return points > kTooMany ? "    nslimit=0; mclimit=0.01; splines=line;\n"
           : points > kMany  ? "    nslimit=1; mclimit=0.1;\n"
                             : "";
}

QString toDot(const Drawing& drawing) {
    QString dot =
        "digraph stages {\n    node [shape=box, style=\"rounded,filled\", fontname=Helvetica, fontsize=10];\n";
    dot += effortFor(drawing);
    for (std::size_t index = 0; index < drawing.boxes.size(); ++index) {
        const Box& box = drawing.boxes[index];
        dot += QString("    n%1 [label=%2, fillcolor=\"%3\"];\n")
                   .arg(QString::number(index), label(box.lines), box.colour);
    }
    for (const auto& [from, to] : drawing.edges)
        dot += QString("    n%1 -> n%2;\n").arg(from).arg(to);
    for (const auto& [from, to] : drawing.shapeEdges)
        dot += QString("    n%1 -> n%2 [style=dashed];\n").arg(from).arg(to);
    return dot + "}\n";
}

} // namespace

QString toDot(const Graph& graph) {
    return toDot(draw(graph, false));
}

QString toSvg(const Graph& graph) {
    Drawing drawing = draw(graph, false);
    if (graph.stageCount() > kMostStagesForDot || drawing.edges.size() > kMostEdgesForDot)
        drawing = draw(graph, true);
    consoleProgress().report(-1, msg("Laying out the graph"));
    const std::unique_ptr<GVC_t, decltype(&gvFreeContext)> context(gvContext(), gvFreeContext);
    const std::unique_ptr<Agraph_t, decltype(&agclose)> parsed(agmemread(qUtf8Printable(toDot(drawing))), agclose);
    require(parsed != nullptr && gvLayout(context.get(), parsed.get(), "dot") == 0,
            "Graphviz cannot lay out the graph");

    char* bytes = nullptr;
    std::size_t size = 0;
    std::FILE* stream = open_memstream(&bytes, &size);
    const bool drawn = stream != nullptr && gvRender(context.get(), parsed.get(), "svg", stream) == 0;
    if (stream != nullptr)
        std::fclose(stream);
    const std::unique_ptr<char, decltype(&std::free)> owner(bytes, std::free);
    gvFreeLayout(context.get(), parsed.get());
    require(drawn, "Graphviz cannot draw the graph");
    return text({bytes, size});
}

} // namespace stagescope::cli
