#include "exec/live_bytes.h"

#include "core/arithmetic.h"

#include <algorithm>

namespace stagescope {
namespace {

constexpr std::size_t kBytesPerBit = 4, kWordBits = 64;

} // namespace

LiveBytes::LiveBytes(std::span<std::byte> memory, std::size_t pageBytes)
    : memory_(memory), pageBytes_(pageBytes), wordsPerPage_(pageBytes / kBytesPerBit / kWordBits),
      lead_(reinterpret_cast<std::uintptr_t>(memory.data()) % pageBytes),
      bits_(divideUp(lead_ + memory.size(), pageBytes) * wordsPerPage_) {
    fill(0, divideUp(lead_, kBytesPerBit), true);
    fill((lead_ + memory.size()) / kBytesPerBit, bits_.size() * kWordBits, true);
}

void LiveBytes::add(std::span<const std::byte> run) {
    const std::size_t offset = offsetOf(run.data());
    fill(offset / kBytesPerBit, divideUp(offset + run.size(), kBytesPerBit), true);
}

void LiveBytes::remove(std::span<const std::byte> run) {
    const std::size_t offset = offsetOf(run.data());
    fill(divideUp(offset, kBytesPerBit), (offset + run.size()) / kBytesPerBit, false);
}

bool LiveBytes::isLive(std::size_t page) const {
    return std::ranges::any_of(std::span(bits_).subspan(page * wordsPerPage_, wordsPerPage_), std::identity());
}

void LiveBytes::fill(std::size_t firstBit, std::size_t endBit, bool value) {
    if (firstBit >= endBit)
        return;
    constexpr std::uint64_t kAll = ~std::uint64_t{0};
    std::uint64_t *first = &bits_[firstBit / kWordBits], *last = &bits_[(endBit - 1) / kWordBits];
    const std::uint64_t head = kAll << firstBit % kWordBits, tail = kAll >> (kWordBits - 1 - (endBit - 1) % kWordBits);
    const auto change = [value](std::uint64_t* word, std::uint64_t mask) {
        *word = value ? *word | mask : *word & ~mask;
    };
    if (first == last)
        return change(first, head & tail);
    change(first, head);
    std::fill(first + 1, last, value ? kAll : 0);
    change(last, tail);
}

} // namespace stagescope
