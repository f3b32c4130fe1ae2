#include "core/small_blocks.h"

#include <algorithm>
#include <array>
#include <mutex>
#include <utility>

// Each thread has two lists of free blocks for each size, and trades whole lists with a depot that all threads share.
namespace stagescope {
namespace {

#ifdef STAGESCOPE_SANITIZE
/// AddressSanitizer watches only the C library's blocks.
constexpr std::size_t kLargest = 0;
#else
constexpr std::size_t kLargest = 320;
#endif
constexpr std::size_t kFullList = 128;

struct Free {
    Free* next = nullptr;
    /// The first block of a list holds these for it.
    Free* nextList = nullptr;
    std::size_t count = 0;
};

constexpr std::size_t classOf(std::size_t size) {
    return (std::max(size, sizeof(Free)) + kSmallBlockAlignment - 1) / kSmallBlockAlignment;
}

constexpr std::size_t kClasses = classOf(kLargest) + 1;

struct Lists {
    Free* current = nullptr;
    /// Full, or null. With it, a block that comes and goes never reaches the depot.
    Free* spare = nullptr;
};

// None of these has a destructor, since static objects free their blocks after all others are gone.
constinit std::mutex depotMutex;
constinit std::array<Free*, kClasses> depot{};
constinit thread_local std::array<Lists, kClasses> own{};

void deposit(Free* list, std::size_t sizeClass) {
    if (list == nullptr)
        return;
    const std::scoped_lock lock(depotMutex);
    list->nextList = std::exchange(depot[sizeClass], list);
}

/// Leaves this thread's blocks to the others when it ends.
void makeWill() {
    struct Will {
        ~Will() {
            for (std::size_t sizeClass = 0; sizeClass < kClasses; ++sizeClass)
                for (Free* list : {std::exchange(own[sizeClass].current, {}), std::exchange(own[sizeClass].spare, {})})
                    deposit(list, sizeClass);
        }
    };
    thread_local const Will will;
}

Free* prepend(void* block, Free* list) {
    return new (block) Free{.next = list, .count = list != nullptr ? list->count + 1 : 1};
}

Free* withdraw(std::size_t sizeClass) {
    makeWill();
    if (const std::scoped_lock lock(depotMutex); depot[sizeClass] != nullptr)
        return std::exchange(depot[sizeClass], depot[sizeClass]->nextList);
    const std::size_t size = sizeClass * kSmallBlockAlignment;
    auto* const bytes = static_cast<std::byte*>(::operator new(kFullList* size));
    Free* list = nullptr;
    for (std::size_t index = kFullList; index-- > 0;)
        list = prepend(bytes + index * size, list);
    return list;
}

} // namespace

void* allocateSmall(std::size_t size) {
    if (size > kLargest)
        return ::operator new(size);
    Lists& lists = own[classOf(size)];
    if (lists.current == nullptr)
        lists.current = lists.spare != nullptr ? std::exchange(lists.spare, nullptr) : withdraw(classOf(size));
    return std::exchange(lists.current, lists.current->next);
}

void freeSmall(void* block, std::size_t size) noexcept {
    if (size > kLargest)
        return ::operator delete(block);
    Lists& lists = own[classOf(size)];
    if (lists.current == nullptr)
        makeWill();
    else if (lists.current->count == kFullList)
        deposit(std::exchange(lists.spare, std::exchange(lists.current, nullptr)), classOf(size));
    lists.current = prepend(block, lists.current);
}

} // namespace stagescope
