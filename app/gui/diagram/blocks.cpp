#include "gui/diagram/blocks.h"

#include "gui/diagram/grouping.h"
#include "gui/session/wording.h"

#include <QHash>

#include <algorithm>
#include <bit>
#include <map>
#include <set>

namespace stagescope::gui {
namespace {

/// About as many nodes as can be read when they fill a large window.
constexpr std::size_t kMostNodesAtFirst = 48;
constexpr std::size_t kMostTypesNamed = 3;

/// In execution order, but with the branches of lesser inputs first: the mask of a transformer would else come in the
/// middle of its first block, which then looks unlike the others.
std::vector<StageRef> mainChainLast(const Graph& graph) {
    std::vector<StageRef> stages = graph.stages();
    std::vector<std::uint64_t> inputsOf(graph.stageIdLimit());
    std::map<DataId, std::size_t> bits;
    const auto of = [&](StageId stage) -> std::uint64_t& { return inputsOf[static_cast<int>(stage)]; };
    for (const StageRef stage : stages)
        for (const DataRef input : stage.inputs())
            if (input.is(DataUsage::Input))
                of(stage.id()) |= std::uint64_t{1} << (bits.try_emplace(input.id(), bits.size()).first->second % 64);
            else if (input.producer())
                of(stage.id()) |= of(input->producer);
    if (bits.size() > 1)
        std::stable_sort(stages.begin(), stages.end(),
                         [&](StageRef a, StageRef b) { return std::popcount(of(a.id())) < std::popcount(of(b.id())); });
    return stages;
}

std::vector<Part> layersOf(const Graph& graph) {
    std::vector<Part> layers;
    std::unordered_map<std::string_view, std::size_t> indexOf;
    for (const StageRef stage : mainChainLast(graph)) {
        const std::string& name = layerOrNameOf(stage);
        const auto [entry, isNew] = indexOf.try_emplace(name, layers.size());
        if (isNew)
            layers.push_back({.name = qs(name), .layer = name, .type = std::string(stage.typeName())});
        std::size_t& signature = layers[entry->second].signature;
        signature = qHashMulti(signature, std::hash<std::string_view>()(stage.typeName()),
                               stage.outputCount() > 0 ? stage.output()->desc.elementCount() : 0);
    }
    return layers;
}

void collect(const Part& part, std::vector<std::string>& layers, std::map<std::string, int>& types) {
    if (part.parts.empty()) {
        layers.push_back(part.layer);
        ++types[part.type];
    }
    for (const Part& inner : part.parts)
        collect(inner, layers, types);
}

QString contentsOf(const std::map<std::string, int>& types) {
    // What has weights says the most about a block, however many small layers surround it.
    const auto weighs = [](const std::string& type) {
        return type.find("Conv") != std::string::npos ? type != "Convert" : type == "MatMul" || type == "MyriadXHwOp";
    };
    std::vector<std::pair<std::string, int>> ranked(types.begin(), types.end());
    std::stable_sort(ranked.begin(), ranked.end(), [&](const auto& a, const auto& b) {
        return std::pair(weighs(a.first), a.second) > std::pair(weighs(b.first), b.second);
    });
    ranked.resize(std::min(ranked.size(), kMostTypesNamed));
    QStringList counts;
    for (const auto& [type, count] : ranked)
        counts << QString::number(count) + ' ' + qs(type).replace("Convolution", "Conv").replace("MyriadXHwOp", "HW");
    return counts.join(", ");
}

/// Level by level while the nodes stay few. A group that is most of the network always opens, or it would be all
/// that there is to see.
std::set<const Part*> openAtFirst(const std::vector<Part>& top, std::size_t layerCount) {
    std::set<const Part*> open;
    std::vector<const Part*> shown;
    for (const Part& part : top)
        shown.push_back(&part);
    const auto openWhere = [&](auto wanted, std::size_t most) {
        std::vector<const Part*> next;
        std::vector<const Part*> opened;
        for (const Part* part : shown) {
            if (part->parts.empty() || !wanted(*part)) {
                next.push_back(part);
                continue;
            }
            opened.push_back(part);
            for (const Part& inner : part->parts)
                next.push_back(&inner);
        }
        if (opened.empty() || next.size() > most)
            return false;
        open.insert(opened.begin(), opened.end());
        shown = std::move(next);
        return true;
    };
    const auto isMost = [&](const Part& part) { return 2 * static_cast<std::size_t>(part.layerCount) > layerCount; };
    const auto isLarge = [&](const Part& part) { return 8 * static_cast<std::size_t>(part.layerCount) > layerCount; };
    const auto isAny = [](const Part&) { return true; };
    while (openWhere(isMost, SIZE_MAX) || openWhere(isAny, kMostNodesAtFirst) || openWhere(isLarge, kMostNodesAtFirst))
        continue;
    return open;
}

} // namespace

class BlockLister {
public:
    BlockLister(Blocks& blocks, std::set<const Part*> open) : blocks_(blocks), open_(std::move(open)) {}

    void list(const std::vector<Part>& parts, int parent) {
        for (const Part& part : parts) {
            if (part.parts.empty()) {
                blocks_.blockOfLayer_[part.layer] = parent;
                continue;
            }
            std::vector<std::string> layers;
            std::map<std::string, int> types;
            collect(part, layers, types);
            std::string key = "\nblock " + layers.front() + '\n' + std::to_string(layers.size());
            std::sort(layers.begin(), layers.end());
            blocks_.blocks_.push_back({{std::move(key), part.name.toStdString(),
                                        std::make_shared<std::vector<std::string>>(std::move(layers))},
                                       contentsOf(types),
                                       parent,
                                       open_.contains(&part)});
            list(part.parts, static_cast<int>(blocks_.blocks_.size()) - 1);
        }
    }

private:
    Blocks& blocks_;
    std::set<const Part*> open_;
};

Blocks::Blocks(const Graph& graph) {
    std::vector<Part> layers = layersOf(graph);
    layerCount_ = layers.size();
    const std::vector<Part> top = grouped(std::move(layers));
    BlockLister(*this, openAtFirst(top, layerCount_)).list(top, -1);
}

int Blocks::innermostOf(StageRef stage) const {
    const auto found = blockOfLayer_.find(layerOrNameOf(stage));
    return found != blockOfLayer_.end() ? found->second : -1;
}

std::vector<const Block*> Blocks::pathTo(int block) const {
    std::vector<const Block*> path;
    for (; block >= 0; block = blocks_[block].parent)
        path.insert(path.begin(), &blocks_[block]);
    return path;
}

int Blocks::find(const std::string& key) const {
    const auto found = std::find_if(blocks_.begin(), blocks_.end(), [&](const Block& b) { return b.item.key == key; });
    return found != blocks_.end() ? static_cast<int>(found - blocks_.begin()) : -1;
}

const Block* Blocks::sectionOf(StageRef stage) const {
    const Block* section = nullptr;
    for (int block = innermostOf(stage); block >= 0 && 100 * blocks_[block].item.layers->size() <= 97 * layerCount_;
         block = blocks_[block].parent)
        section = &blocks_[block];
    return section;
}

} // namespace stagescope::gui
