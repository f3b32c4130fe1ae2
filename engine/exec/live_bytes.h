#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace stagescope {

/// Which bytes of some memory are still to be read, page by page. It errs on the side of calling a byte live, and bytes
/// that share a page with the memory always are.
class LiveBytes {
public:
    /// A page is a multiple of 256 bytes.
    LiveBytes(std::span<std::byte> memory, std::size_t pageBytes);

    /// The runs lie in the memory.
    void add(std::span<const std::byte> run);
    void remove(std::span<const std::byte> run);

    std::size_t pageCount() const { return bits_.size() / wordsPerPage_; }
    std::size_t pageOf(const std::byte* byte) const { return offsetOf(byte) / pageBytes_; }
    /// For one that is not live, and so lies in the memory.
    std::byte* startOf(std::size_t page) const { return memory_.data() + (page * pageBytes_ - lead_); }
    bool isLive(std::size_t page) const;

private:
    std::size_t offsetOf(const std::byte* byte) const { return byte - memory_.data() + lead_; }
    void fill(std::size_t firstBit, std::size_t endBit, bool value);

    std::span<std::byte> memory_;
    /// The first page has `lead_` bytes before the memory.
    std::size_t pageBytes_, wordsPerPage_, lead_;
    std::vector<std::uint64_t> bits_;
};

} // namespace stagescope
