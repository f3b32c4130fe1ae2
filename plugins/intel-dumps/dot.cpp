#include "intel-dumps/dot.h"

#include "core/error.h"
#include "core/text.h"

#include <cgraph.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <mutex>
#include <unordered_map>

namespace stagescope::dumps {
namespace {

using GraphHandle = std::unique_ptr<Agraph_t, decltype(&agclose)>;

/// Graphviz cannot scan more than 16 KiB of a label without a backslash, and the offsets of many tiles are longer.
std::string withLongLinesContinued(std::string_view text) {
    constexpr std::size_t kLongestRun = 8000;
    std::string result;
    result.reserve(text.size());
    for (const std::string_view continuation = "\\\n"; !text.empty();) {
        const std::string_view part = text.substr(0, kLongestRun / 2);
        result += part;
        text.remove_prefix(part.size());
        if (!text.empty() && part.find_first_of(continuation) == std::string_view::npos)
            result += continuation;
    }
    return result;
}

int readSome(void* channel, char* buffer, int size) {
    auto& rest = *static_cast<std::string_view*>(channel);
    const std::size_t count = rest.copy(buffer, size);
    rest.remove_prefix(count);
    return static_cast<int>(count);
}

std::string lastComplaint() {
    const std::unique_ptr<char, decltype(&std::free)> text(aglasterr(), std::free);
    const std::string_view all = text != nullptr ? text.get() : "";
    return std::string(trimmed(all.substr(0, all.find('\n'))));
}

GraphHandle readGraph(std::string_view& rest) {
    // A graph keeps pointing to its discipline.
    static Agiodisc_t input{readSome, AgIoDisc.putstr, AgIoDisc.flush};
    static Agdisc_t discipline{&AgMemDisc, &AgIdDisc, &input};
    return {agread(&rest, &discipline), agclose};
}

/// Whether the scanner reads a graph from the start of what it is given.
bool isScannerClear() {
    std::string_view probe = "graph probe {}";
    const GraphHandle graph = readGraph(probe);
    return probe.empty() && graph != nullptr && agnameof(graph.get()) == std::string_view("probe");
}

/// The scanner keeps what it has read ahead, and any comment or string that `text` left open, for the next caller.
void clearScanner(std::string_view text) {
    const std::array<std::string, 3> closers{"*/", std::string(std::ranges::count(text, '<'), '>'), "\""};
    // Each turn uses up some of what was read ahead, or tries the next way to close what is open.
    for (std::size_t turn = 0; turn <= text.size() + closers.size() && !isScannerClear(); ++turn) {
        std::string_view closer = closers.at(turn % closers.size());
        readGraph(closer);
    }
}

GraphHandle readFirst(std::string_view text) {
    const agerrlevel_t level = agseterr(AGMAX);
    agreseterrors();
    agreadline(1);
    std::string_view rest = text;
    GraphHandle graph = readGraph(rest);
    const std::string complaint = graph == nullptr && agreseterrors() > 0 ? lastComplaint() : std::string();
    clearScanner(text);
    agreseterrors();
    agseterr(level);
    require<InputError>(complaint.empty(), "it is cut short or not in the DOT language: {0}", complaint);
    require<InputError>(graph != nullptr, "it holds no graph");
    return graph;
}

std::string labelOf(void* object) {
    std::string key = "label";
    const char* label = agget(object, key.data());
    return label != nullptr ? label : "";
}

} // namespace

DotGraph parseDot(std::string_view text) {
    constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
    const std::string scannable =
        withLongLinesContinued(text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0));
    // Graphviz keeps its scanner, its parser and its errors in global variables.
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    const GraphHandle handle = readFirst(scannable);
    Agraph_t* graph = handle.get();
    DotGraph result{labelOf(graph)};
    std::unordered_map<const Agnode_t*, int> places;
    for (Agnode_t* node = agfstnode(graph); node != nullptr; node = agnxtnode(graph, node)) {
        places[node] = static_cast<int>(result.nodes.size());
        result.nodes.push_back({agnameof(node), labelOf(node)});
    }
    for (Agnode_t* node = agfstnode(graph); node != nullptr; node = agnxtnode(graph, node))
        for (Agedge_t* edge = agfstout(graph, node); edge != nullptr; edge = agnxtout(graph, edge))
            result.edges.push_back({places.at(node), places.at(aghead(edge)), labelOf(edge)});
    return result;
}

} // namespace stagescope::dumps
