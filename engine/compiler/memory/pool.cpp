#include "compiler/memory/pool.h"

#include <algorithm>

namespace stagescope {

std::optional<int> Pool::take(int size, int limit) {
    auto best = holes_.end();
    for (auto hole = holes_.begin(); hole != holes_.end(); ++hole)
        if (hole->size >= size && (best == holes_.end() || hole->size < best->size))
            best = hole;
    if (best != holes_.end()) {
        best->size -= size;
        const int offset = best->offset + best->size;
        if (best->size == 0)
            holes_.erase(best);
        return offset;
    }
    if (size > limit - top_)
        return std::nullopt;
    top_ += size;
    peak_ = std::max(peak_, top_);
    return top_ - size;
}

void Pool::give(int offset, int size) {
    Hole freed{offset, size};
    std::erase_if(holes_, [&](const Hole& hole) {
        if (hole.offset != offset + size && hole.offset + hole.size != offset)
            return false;
        freed = {std::min(freed.offset, hole.offset), freed.size + hole.size};
        return true;
    });
    if (freed.offset + freed.size == top_)
        top_ = freed.offset;
    else
        holes_.push_back(freed);
}

} // namespace stagescope
