#include "network/math/nans.h"

#include "network/math/floats.h"
#include "network/math/widest.h"

#include <cmath>

namespace stagescope::math {

bool hasNan(const Tensor& tensor) {
    const Floats values(tensor);
    int found = 0;
    // There is seldom one, and a loop that cannot end early uses vectors.
    withWidestVectors([&found, all = std::span(values.data(), values.size())] {
        for (const float value : all)
            found |= std::isnan(value) ? 1 : 0;
    });
    return found != 0;
}

} // namespace stagescope::math
