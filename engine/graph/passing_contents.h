#pragma once

#include "graph/content.h"

#include <unordered_map>

namespace stagescope {

/// While this lives, the deferred contents that its thread computes are kept only as long as they are in use, and not
/// for good. It is for work that reads every constant once: weights pass through several forms on their way to a
/// blob, and each would otherwise stay as large as the weights.
class PassingContents {
public:
    PassingContents();
    PassingContents(const PassingContents&) = delete;
    PassingContents& operator=(const PassingContents&) = delete;
    ~PassingContents();

    /// Says that so many bytes of constants are done with. References from Content::values() end here.
    void advance(std::size_t bytes);

private:
    friend class Content;

    struct Kept {
        /// So that no other content takes its address.
        Content owner;
        Tensor values;
        std::size_t lastUse = 0;
    };

    PassingContents* outer_;
    std::size_t done_ = 0;
    std::unordered_map<const void*, Kept> kept_;
};

} // namespace stagescope
