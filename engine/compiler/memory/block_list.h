#pragma once

#include <compare>
#include <span>
#include <vector>

namespace stagescope {

/// A list of distinct small numbers, kept in blocks, so that an edit costs about one block and any two items can be
/// compared at once.
class BlockList {
public:
    /// Holds until the next edit.
    struct Place {
        int block = -1;
        int index = 0;
        auto operator<=>(const Place&) const = default;
    };

    struct Block {
        std::vector<int> items;
        /// Its number in the order of the blocks.
        int rank = 0;
        /// Rises whenever its items change or are touched.
        int revision = 0;
    };

    BlockList() = default;
    BlockList(std::span<const int> items, int blockSize);

    Place placeOf(int item) const { return {blocks_[homes_[item].block].rank, homes_[item].index}; }
    /// The neighbours of an item, which must exist.
    int next(int item) const;
    int previous(int item) const;
    /// About how many items lie between the two.
    int distance(int first, int last) const;

    void insertAfter(int item, std::span<const int> items);
    /// Takes out `first`, `last` and all between, and gives them in order.
    std::vector<int> cut(int first, int last);
    void touch(int item) { ++blocks_[homes_[item].block].revision; }

    /// The ids of the blocks, in order. An id that is used again has a higher revision.
    const std::vector<int>& blockIds() const { return order_; }
    int idLimit() const { return static_cast<int>(blocks_.size()); }
    const Block& block(int id) const { return blocks_[id]; }

private:
    struct Home {
        int block = 0;
        int index = 0;
    };

    void settleItems(int block, int from);
    /// Makes new blocks of the items, from that rank on.
    void addBlocks(int rank, std::span<const int> items);
    void renumber(int from);

    int blockSize_ = 1;
    std::vector<Block> blocks_;
    std::vector<int> order_;
    std::vector<int> emptied_;
    std::vector<Home> homes_;
};

} // namespace stagescope
