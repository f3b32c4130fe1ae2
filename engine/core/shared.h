#pragma once

#include "core/small_blocks.h"

#include <atomic>
#include <utility>

namespace stagescope {

/// A value that copies share until one of them edits it, or null. It is half the size of a std::shared_ptr, which
/// counts where every snapshot holds thousands. Copies may be on different threads.
template <typename T>
class Shared {
public:
    Shared() = default;
    explicit Shared(T value) : box_(new Box{std::move(value)}) {}
    Shared(const Shared& other) : box_(other.box_) {
        if (box_ != nullptr)
            box_->owners.fetch_add(1, std::memory_order_relaxed);
    }
    Shared(Shared&& other) noexcept : box_(std::exchange(other.box_, nullptr)) {}
    Shared& operator=(Shared other) noexcept {
        std::swap(box_, other.box_);
        return *this;
    }
    ~Shared() {
        if (box_ != nullptr)
            release(box_);
    }

    explicit operator bool() const { return box_ != nullptr; }
    const T* get() const { return box_ != nullptr ? &box_->value : nullptr; }
    const T& operator*() const { return box_->value; }
    const T* operator->() const { return &box_->value; }

    /// Makes it a new T().
    T& create() {
        *this = {};
        box_ = new Box;
        return box_->value;
    }
    /// The value, which no other copy has from now on. A null one gets T().
    T& edit() {
        if (box_ == nullptr)
            return create();
        if (box_->owners.load(std::memory_order_acquire) > 1)
            release(std::exchange(box_, new Box{box_->value}));
        return box_->value;
    }

    /// Whether both are the same object, not whether the values are equal.
    bool operator==(const Shared&) const = default;

private:
    struct Box {
        static void* operator new(std::size_t /*size*/) { return SmallAllocator<Box>().allocate(1); }
        static void operator delete(void* box) { freeSmall(box, sizeof(Box)); }

        T value{};
        std::atomic<int> owners{1};
    };

    [[gnu::noinline]] static void release(Box* box) noexcept {
        if (box->owners.fetch_sub(1, std::memory_order_acq_rel) == 1)
            delete box;
    }

    Box* box_ = nullptr;
};

} // namespace stagescope
