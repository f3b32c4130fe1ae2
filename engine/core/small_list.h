#pragma once

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <type_traits>
#include <utility>
#include <vector>

namespace stagescope {

/// A vector of plain values that needs no memory of its own for the first `Room`.
template <typename T, std::uint32_t Room>
class SmallList {
    static_assert(std::is_trivial_v<T>);

public:
    SmallList() = default;
    SmallList(const SmallList& other) : size_(other.size_), capacity_(std::max(other.size_, Room)) {
        if (capacity_ > Room)
            items_.far = new T[capacity_];
        std::copy(other.begin(), other.end(), data());
    }
    SmallList(SmallList&& other) noexcept
        : size_(std::exchange(other.size_, 0)), capacity_(std::exchange(other.capacity_, Room)), items_(other.items_) {}
    SmallList& operator=(SmallList other) noexcept {
        std::swap(size_, other.size_);
        std::swap(capacity_, other.capacity_);
        std::swap(items_, other.items_);
        return *this;
    }
    ~SmallList() {
        if (capacity_ > Room)
            delete[] items_.far;
    }

    bool empty() const { return size_ == 0; }
    std::size_t size() const { return size_; }
    const T* data() const { return capacity_ > Room ? items_.far : items_.near; }
    T* data() { return capacity_ > Room ? items_.far : items_.near; }
    const T* begin() const { return data(); }
    const T* end() const { return data() + size_; }
    T* begin() { return data(); }
    T* end() { return data() + size_; }
    const T& front() const { return *begin(); }
    const T& back() const { return end()[-1]; }
    const T& operator[](std::size_t index) const { return data()[index]; }
    T& operator[](std::size_t index) { return data()[index]; }
    const T& at(std::size_t index) const {
        if (index >= size_)
            throw std::out_of_range("SmallList::at");
        return data()[index];
    }
    operator std::vector<T>() const { return {begin(), end()}; }

    void push_back(T item) {
        if (size_ == capacity_)
            grow();
        data()[size_++] = item;
    }
    void clear() { size_ = 0; }
    template <typename Predicate>
    void eraseIf(Predicate isUnwanted) {
        size_ = static_cast<std::uint32_t>(std::remove_if(begin(), end(), isUnwanted) - begin());
    }

    bool operator==(const SmallList& other) const { return std::equal(begin(), end(), other.begin(), other.end()); }
    bool operator==(const std::vector<T>& other) const {
        return std::equal(begin(), end(), other.begin(), other.end());
    }

private:
    union Items {
        T near[Room];
        T* far;
    };

    void grow() {
        T* const larger = new T[2 * std::size_t{capacity_}];
        std::copy(begin(), end(), larger);
        if (capacity_ > Room)
            delete[] items_.far;
        items_.far = larger;
        capacity_ *= 2;
    }

    std::uint32_t size_ = 0;
    std::uint32_t capacity_ = Room;
    Items items_{};
};

} // namespace stagescope
