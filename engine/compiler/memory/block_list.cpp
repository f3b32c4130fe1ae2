#include "compiler/memory/block_list.h"

#include <algorithm>

namespace stagescope {

BlockList::BlockList(std::span<const int> items, int blockSize) : blockSize_(blockSize) {
    addBlocks(0, items);
}

int BlockList::next(int item) const {
    const Block& own = blocks_[homes_[item].block];
    const int index = homes_[item].index + 1;
    return index < std::ssize(own.items) ? own.items[index] : blocks_[order_[own.rank + 1]].items.front();
}

int BlockList::previous(int item) const {
    const Block& own = blocks_[homes_[item].block];
    const int index = homes_[item].index - 1;
    return index >= 0 ? own.items[index] : blocks_[order_[own.rank - 1]].items.back();
}

int BlockList::distance(int first, int last) const {
    const Place from = placeOf(first), to = placeOf(last);
    if (from.block == to.block)
        return to.index - from.index;
    const int restOfFirst = static_cast<int>(blocks_[order_[from.block]].items.size()) - from.index;
    return restOfFirst + (to.block - from.block - 1) * blockSize_ + to.index;
}

void BlockList::insertAfter(int item, std::span<const int> items) {
    const Home home = homes_[item];
    std::vector<int>& own = blocks_[home.block].items;
    own.insert(own.begin() + home.index + 1, items.begin(), items.end());
    std::vector<int> surplus;
    if (std::ssize(own) / 2 >= blockSize_) {
        surplus.assign(own.begin() + blockSize_, own.end());
        own.resize(blockSize_);
    }
    settleItems(home.block, home.index + 1);
    if (!surplus.empty())
        addBlocks(blocks_[home.block].rank + 1, surplus);
}

std::vector<int> BlockList::cut(int first, int last) {
    const Place from = placeOf(first), to = placeOf(last);
    std::vector<int> taken;
    for (int rank = from.block; rank <= to.block; ++rank) {
        std::vector<int>& own = blocks_[order_[rank]].items;
        const int start = rank == from.block ? from.index : 0;
        const auto end = rank == to.block ? own.begin() + to.index + 1 : own.end();
        taken.insert(taken.end(), own.begin() + start, end);
        own.erase(own.begin() + start, end);
        settleItems(order_[rank], start);
        if (own.empty())
            emptied_.push_back(order_[rank]);
    }
    const auto end = order_.begin() + to.block + 1;
    const auto kept =
        std::remove_if(order_.begin() + from.block, end, [&](int id) { return blocks_[id].items.empty(); });
    if (kept != end) {
        order_.erase(kept, end);
        renumber(from.block);
    }
    return taken;
}

void BlockList::settleItems(int block, int from) {
    const std::vector<int>& items = blocks_[block].items;
    for (int index = from; index < std::ssize(items); ++index) {
        if (items[index] >= std::ssize(homes_))
            homes_.resize(items[index] + 1);
        homes_[items[index]] = {block, index};
    }
    ++blocks_[block].revision;
}

void BlockList::addBlocks(int rank, std::span<const int> items) {
    std::vector<int> ids;
    while (!items.empty()) {
        const std::span<const int> part = items.first(std::min<std::size_t>(blockSize_, items.size()));
        if (emptied_.empty()) {
            emptied_.push_back(idLimit());
            blocks_.emplace_back();
        }
        ids.push_back(emptied_.back());
        emptied_.pop_back();
        blocks_[ids.back()].items.assign(part.begin(), part.end());
        settleItems(ids.back(), 0);
        items = items.subspan(part.size());
    }
    order_.insert(order_.begin() + rank, ids.begin(), ids.end());
    renumber(rank);
}

void BlockList::renumber(int from) {
    for (int rank = from; rank < std::ssize(order_); ++rank)
        blocks_[order_[rank]].rank = rank;
}

} // namespace stagescope
