#pragma once

#include <cstddef>
#include <memory>

// The memory of records, of which a large graph has millions. The C library would put each into whichever hole it has,
// and a walk over them would then mostly wait for memory. Here those of one size lie side by side.
namespace stagescope {

constexpr std::size_t kSmallBlockAlignment = 8;

void* allocateSmall(std::size_t size);
/// Any thread may free a block. It is kept for the next of its size, and never goes back to the C library.
void freeSmall(void* block, std::size_t size) noexcept;

template <typename T>
struct SmallAllocator {
    using value_type = T;

    SmallAllocator() = default;
    template <typename Other>
    SmallAllocator(const SmallAllocator<Other>& /*other*/) {}

    T* allocate(std::size_t count) {
        static_assert(alignof(T) <= kSmallBlockAlignment);
        return static_cast<T*>(allocateSmall(count * sizeof(T)));
    }
    void deallocate(T* block, std::size_t count) { freeSmall(block, count * sizeof(T)); }
    bool operator==(const SmallAllocator&) const = default;
};

/// As std::make_shared.
template <typename T, typename... Arguments>
std::shared_ptr<T> makeSmall(Arguments&&... arguments) {
    return std::allocate_shared<T>(SmallAllocator<T>(), std::forward<Arguments>(arguments)...);
}

} // namespace stagescope
