#include "gui/plots/planes.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace stagescope::gui {

Planes::Planes(QString name, const Tensor& tensor)
    : source(std::move(name)), values(tensor.converted(Precision::FP32)) {
    Shape axes = tensor.shape();
    std::erase(axes, 1);
    axes.insert(axes.begin(), 2, 1);
    columns = static_cast<int>(axes.back());
    rows = static_cast<int>(axes[axes.size() - 2]);
    count = tensor.size() > 0 ? static_cast<int>(tensor.size() / columns / rows) : 0;
    for (const float value : std::as_const(values).values<float>())
        if (value != 0 && std::isfinite(value))
            ++histogram[std::clamp(std::ilogb(value) - kLowestExponent, 0, kBins - 1)];
}

Planes Planes::difference(QString source, const Planes& a, const Planes& b) {
    Tensor result = a.values.clone();
    const std::span<const float> other = b.values.values<float>();
    const std::span<float> values = result.values<float>();
    std::transform(values.begin(), values.end(), other.begin(), values.begin(),
                   [](float left, float right) { return std::abs(left - right); });
    return {std::move(source), result};
}

std::span<const float> Planes::plane(int index) const {
    const auto size = static_cast<std::size_t>(rows) * columns;
    return values.values<float>().subspan(index * size, size);
}

int Planes::largestPlane() const {
    std::vector<std::pair<int, double>> weights(count);
    for (int index = 0; index < count; ++index)
        for (const float value : plane(index)) {
            weights[index].first += std::isinf(value) ? 1 : 0;
            weights[index].second += std::isfinite(value) ? std::abs(value) : 0;
        }
    return static_cast<int>(std::max_element(weights.begin(), weights.end()) - weights.begin());
}

} // namespace stagescope::gui
