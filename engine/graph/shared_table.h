#pragma once

#include <array>
#include <memory>
#include <vector>

namespace stagescope {

/// Records by number. A copy of the table shares every record, and every block of records, until it edits one.
template <typename Record>
class SharedTable {
public:
    int size() const { return size_; }

    const Record* find(int index) const {
        const auto place = static_cast<unsigned>(index);
        if (place >= static_cast<unsigned>(size_) || blocks_[place / kBlockSize] == nullptr)
            return nullptr;
        return (*blocks_[place / kBlockSize])[place % kBlockSize].get();
    }

    Record& append() {
        if (size_ % kBlockSize == 0)
            blocks_.emplace_back();
        return *(slot(size_++) = std::make_shared<Record>());
    }

    Record& edit(int index) {
        auto& record = slot(index);
        if (record.use_count() > 1)
            record = std::make_shared<Record>(*record);
        return *record;
    }

    void erase(int index) {
        slot(index) = nullptr;
        if (*blocks_[index / kBlockSize] == Block{})
            blocks_[index / kBlockSize] = nullptr;
    }

private:
    static constexpr int kBlockSize = 32;
    using Block = std::array<std::shared_ptr<Record>, kBlockSize>;

    std::shared_ptr<Record>& slot(int index) {
        auto& block = blocks_[index / kBlockSize];
        if (block.use_count() != 1)
            block = block != nullptr ? std::make_shared<Block>(*block) : std::make_shared<Block>();
        return (*block)[index % kBlockSize];
    }

    std::vector<std::shared_ptr<Block>> blocks_;
    int size_ = 0;
};

} // namespace stagescope
