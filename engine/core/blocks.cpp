#include "core/blocks.h"

#include <map>
#include <mutex>

namespace stagescope {
namespace {

constexpr std::size_t kLine = 64, kWorthAligning = 1024;
/// The most that glibc keeps, less a little for its own use.
constexpr std::size_t kLarge = 31 << 20;
/// A block that is used again is at most so many times as large as it need be.
constexpr std::size_t kMostExcess = 3;

using Block = std::unique_ptr<std::byte[]>;

struct Spares {
    std::mutex mutex;
    int users = 0;
    std::multimap<std::size_t, Block> bySize;
};

/// Blocks share it, since a static tensor may outlive any other static object.
const std::shared_ptr<Spares>& spares() {
    static const auto shared = std::make_shared<Spares>();
    return shared;
}

std::shared_ptr<std::byte> plainBlock(std::size_t size) {
    return {new std::byte[size], std::default_delete<std::byte[]>()};
}

std::shared_ptr<std::byte> largeBlock(std::size_t size) {
    const std::shared_ptr<Spares>& all = spares();
    Block block;
    {
        const std::scoped_lock lock(all->mutex);
        if (const auto found = all->bySize.lower_bound(size);
            found != all->bySize.end() && found->first / kMostExcess <= size) {
            size = found->first;
            block = std::move(all->bySize.extract(found).mapped());
        } else {
            all->bySize.clear();
        }
    }
    return {block ? block.release() : new std::byte[size], [all, size](std::byte* bytes) {
                Block freed(bytes);
                const std::scoped_lock lock(all->mutex);
                if (all->users > 0)
                    all->bySize.emplace(size, std::move(freed));
            }};
}

} // namespace

std::shared_ptr<std::byte> allocateBlock(std::size_t size) {
    if (size < kWorthAligning)
        return plainBlock(size);
    std::size_t room = size + kLine;
    const std::shared_ptr<std::byte> block = size >= kLarge ? largeBlock(room) : plainBlock(room);
    void* first = block.get();
    return {block, static_cast<std::byte*>(std::align(kLine, size, first, room))};
}

BlockReuse::BlockReuse() {
    const std::scoped_lock lock(spares()->mutex);
    ++spares()->users;
}

BlockReuse::~BlockReuse() {
    const std::scoped_lock lock(spares()->mutex);
    if (--spares()->users == 0)
        spares()->bySize.clear();
}

} // namespace stagescope
