#include "graph/too_large.h"

#include "core/arithmetic.h"
#include "core/text.h"

#include <algorithm>

namespace stagescope {

Message tooLargeForDevice(const Message& what) {
    return msg("{0} is too large for the device", what);
}

bool saysTooLarge(const Message& message) {
    return (message.id() != nullptr && message.id() == std::string_view(tooLargeForDevice({}).id())) ||
           std::ranges::any_of(message.arguments(), saysTooLarge);
}

std::string largestOf(std::vector<DataRef> tensors) {
    constexpr std::size_t kMostTensorsNamed = 5;
    constexpr std::int64_t kKib = 1024, kMib = kKib * kKib;
    std::ranges::stable_sort(tensors, std::greater(), &DataRef::byteSize);
    tensors.resize(std::min(tensors.size(), kMostTensorsNamed));
    std::vector<std::string> names;
    for (const DataRef data : tensors) {
        const std::int64_t bytes = data.byteSize();
        names.push_back(data->name + " (" +
                        (bytes < 10 * kMib ? std::to_string(divideUp(bytes, kKib)) + " KiB)"
                                           : std::to_string(divideUp(bytes, kMib)) + " MiB)"));
    }
    return joined(names);
}

} // namespace stagescope
