#pragma once

#include "core/shared.h"

#include <algorithm>
#include <array>
#include <vector>

namespace stagescope {

/// Records by number. A copy of the table shares every record, and every block of records, until it edits one.
template <typename Record>
class SharedTable {
public:
    int size() const { return size_; }

    const Record* find(int index) const {
        const auto place = static_cast<unsigned>(index);
        if (place >= static_cast<unsigned>(size_) || !blocks_[place / kBlockSize])
            return nullptr;
        return (*blocks_[place / kBlockSize])[place % kBlockSize].get();
    }

    /// Makes the record if there is none.
    Record& edit(int index) {
        if (index >= size_) {
            size_ = index + 1;
            blocks_.resize(index / kBlockSize + 1);
        }
        return slot(index).edit();
    }

    void erase(int index) {
        slot(index) = {};
        if (std::ranges::none_of(*blocks_[index / kBlockSize], &Shared<Record>::operator bool))
            blocks_[index / kBlockSize] = {};
    }

    /// The numbers of the records that it does not share with an earlier copy, rising.
    std::vector<int> editedSince(const SharedTable& earlier) const {
        std::vector<int> edited;
        for (int block = 0; block < std::ssize(blocks_); ++block)
            if (blocks_[block] && (block >= std::ssize(earlier.blocks_) || blocks_[block] != earlier.blocks_[block]))
                for (int index = block * kBlockSize; index < (block + 1) * kBlockSize; ++index)
                    if (const Record* record = find(index); record != nullptr && record != earlier.find(index))
                        edited.push_back(index);
        return edited;
    }

    /// Takes the other's record, which must exist.
    void share(int index, const SharedTable& other) {
        slot(index) = (*other.blocks_[index / kBlockSize])[index % kBlockSize];
    }

private:
    static constexpr int kBlockSize = 32;
    using Block = std::array<Shared<Record>, kBlockSize>;

    Shared<Record>& slot(int index) { return blocks_[index / kBlockSize].edit()[index % kBlockSize]; }

    std::vector<Shared<Block>> blocks_;
    int size_ = 0;
};

} // namespace stagescope
