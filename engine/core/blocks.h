#pragma once

#include <cstddef>
#include <memory>

// The memory of tensors.
namespace stagescope {

/// Not initialised. All but small ones begin at a line of the cache, where vectors are fastest.
std::shared_ptr<std::byte> allocateBlock(std::size_t size);

/// The C library hands large blocks back to the system, and touching new pages takes longer than most layers do. While
/// one of these exists, on any thread, such blocks wait to be used again. They are freed as soon as none of them fits.
class BlockReuse {
public:
    BlockReuse();
    ~BlockReuse();
    BlockReuse(const BlockReuse&) = delete;
    BlockReuse& operator=(const BlockReuse&) = delete;
};

} // namespace stagescope
