#include "compiler/memory/trials.h"

#include "stages/loop.h"

namespace stagescope {
namespace {

/// Along a chain, buffers take turns among a few places, and each edit shifts the turns of all that follow.
constexpr std::size_t kPassagesKept = 8;

} // namespace

Trials::Trials(const Graph& graph, std::size_t manyUsers)
    : graph_(graph), order_(graph), knownStages_(graph.stageIdLimit()), manyUsers_(manyUsers) {
    for (int id = 0; id < knownStages_; ++id)
        if (const StageRef stage = graph.stage(static_cast<StageId>(id)); stage && stage.is(stages::LoopStart))
            loopStarts_[stage.params<stages::LoopParams>().end] = stage.id();
}

void Trials::noteUsers(DataRef data, std::vector<StageId>& list) {
    if (data->producer != StageId::None)
        list.push_back(data->producer);
    if (const auto start = loopStarts_.find(data->producer); start != loopStarts_.end())
        touched_.push_back(start->second);
    for (const Data::Reader reader : data->readers)
        list.push_back(reader.stage);
    for (const DataId child : data->children)
        noteUsers(graph_.data(child), list);
}

void Trials::willMove(DataRef data) {
    const DataRef root = data.root();
    if (busy_.contains(root.id()))
        return;
    const std::size_t earlier = touched_.size();
    noteUsers(root, touched_);
    if (touched_.size() - earlier < manyUsers_)
        return;
    if (!isPlain_)
        isPlain_ = loopStarts_.empty() && !graph_.isDynamic();
    if (*isPlain_)
        busy_[root.id()] = 0;
}

void Trials::catchUp() {
    if (!relinked_.empty() || knownStages_ != graph_.stageIdLimit())
        order_.update(relinked_);
    else if (touched_.empty())
        return;
    knownStages_ = graph_.stageIdLimit();
    for (std::vector<StageId>* list : {&relinked_, &touched_}) {
        for (const StageId stage : *list)
            order_.touch(graph_.stage(stage));
        list->clear();
    }
}

Trials::Place Trials::placeOf(StageRef stage) {
    catchUp();
    return order_.placeOf(stage);
}

Trials::Place Trials::placeOfPair(StageRef host, StageRef guest) {
    catchUp();
    return order_.placeOfPair(host, guest);
}

const Trials::State* Trials::Passages::exitFor(const State& entry, const GivenReads& given) {
    for (const Passage& passage : known)
        if (passage.entry == entry && passage.given == given)
            return &passage.exit;
    for (Passage& passage : known)
        if (passage.given == given && *passage.entry == *entry) {
            passage.entry = entry;
            return &passage.exit;
        }
    return nullptr;
}

GivenReads Trials::busyReadsIn(int block) const {
    if (busy_.empty())
        return {};
    std::map<DataId, int> reads;
    const auto count = [&](const PortList& ports, int each) {
        for (const DataId port : ports)
            if (const DataId root = graph_.data(port).root().id(); busy_.contains(root))
                reads[root] += each;
    };
    for (const StageId unit : order_.stagesIn(block))
        for (StageRef stage = graph_.stage(unit); stage; stage = stage.injected()) {
            count(stage->inputs, 1);
            count(stage->outputs, 0);
        }
    return {reads.begin(), reads.end()};
}

void Trials::reviseBlocks() {
    const BlockList& blocks = order_.blocks();
    passages_.resize(blocks.idLimit());
    for (const int block : blocks.blockIds()) {
        Passages& passages = passages_[block];
        if (const int revision = blocks.block(block).revision; passages.revision != revision)
            passages = {revision, busyReadsIn(block)};
        for (const auto& [root, reads] : passages.reads)
            busy_[root] = block;
    }
}

std::optional<Shortage> Trials::shortage() {
    catchUp();
    reviseBlocks();
    const State* state = &empty_;
    GivenReads given;
    for (const int block : order_.blocks().blockIds()) {
        Passages& passages = passages_[block];
        given.clear();
        for (const auto& [root, reads] : passages.reads)
            if (graph_.data(root)->memory == MemoryKind::CMX)
                given.emplace_back(root, busy_[root] == block ? reads : reads + 1);
        if (const State* exit = passages.exitFor(*state, given)) {
            state = exit;
            continue;
        }
        const auto exit = std::make_shared<CmxState>(**state);
        if (auto found = findShortage(graph_, order_.stagesIn(block), *exit, given))
            return found;
        if (passages.known.size() == kPassagesKept)
            passages.known.erase(passages.known.begin());
        passages.known.push_back({*state, given, exit});
        state = &passages.known.back().exit;
    }
    return std::nullopt;
}

} // namespace stagescope
