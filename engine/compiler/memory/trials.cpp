#include "compiler/memory/trials.h"

#include "stages/loop.h"

namespace stagescope {
namespace {

/// Along a chain, buffers take turns among a few places, and each edit shifts the turns of all that follow.
constexpr std::size_t kPassagesKept = 8;

} // namespace

Trials::Trials(const Graph& graph) : graph_(graph), order_(graph), knownStages_(graph.stageIdLimit()) {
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

const Trials::State* Trials::Passages::exitFor(const State& entry) {
    for (const auto& [known, exit] : entriesAndExits)
        if (known == entry)
            return &exit;
    for (auto& [known, exit] : entriesAndExits)
        if (*known == *entry) {
            known = entry;
            return &exit;
        }
    return nullptr;
}

std::optional<Shortage> Trials::shortage() {
    catchUp();
    const BlockList& blocks = order_.blocks();
    passages_.resize(blocks.idLimit());
    const State* state = &empty_;
    for (const int block : blocks.blockIds()) {
        Passages& passages = passages_[block];
        auto& known = passages.entriesAndExits;
        if (passages.revision != blocks.block(block).revision)
            known.clear();
        passages.revision = blocks.block(block).revision;
        if (const State* exit = passages.exitFor(*state)) {
            state = exit;
            continue;
        }
        const auto exit = std::make_shared<CmxState>(**state);
        if (auto found = findShortage(graph_, order_.stagesIn(block), *exit))
            return found;
        if (known.size() == kPassagesKept)
            known.erase(known.begin());
        state = &known.emplace_back(*state, exit).second;
    }
    return std::nullopt;
}

} // namespace stagescope
