#pragma once

#include "network/math/sliding.h"
#include "stages/kernel.h"

#include <optional>

namespace stagescope::stages {

/// A convolution or a pooling from one view of images to another. It works in place where their types and strides
/// allow, and otherwise through dense copies. All of the input is read as it was before anything is written.
class ViewSliding {
public:
    /// Of the views only the descriptions and strides count.
    ViewSliding(std::shared_ptr<const math::PackedFilter> filter, const math::Window& window, const StridedView& input,
                const StridedView& output, math::Sliding::Options options = {}, std::vector<math::Ending> endings = {});

    /// Takes the first bytes of two such views.
    void run(std::byte* input, std::byte* output) const;

private:
    struct Side {
        Side(const StridedView& like, bool isWritten);

        StridedView view;
        bool isDirect;
        /// Of the view, or else of its dense copy.
        math::Planes planes;
        std::size_t extent = 0;
    };

    Side input_, output_;
    /// None if the output is empty.
    std::optional<math::Sliding> sliding_;
    std::vector<math::Ending> endings_;
};

} // namespace stagescope::stages
