#include "exec/batches.h"

#include <cstring>

namespace stagescope {

Tensor itemOf(const Tensor& batch, int item, int count) {
    const auto owner = std::make_shared<Tensor>(batch);
    return {batch.precision(),
            {static_cast<std::int64_t>(batch.size()) / count},
            std::shared_ptr<std::byte>(owner, owner->bytes() + batch.byteSize() / count * item)};
}

Tensor stacked(const std::vector<Tensor>& items) {
    const Tensor& first = items.at(0);
    if (items.size() == 1)
        return first;
    Shape shape = first.shape();
    shape.at(0) *= std::ssize(items);
    Tensor batch = Tensor::uninitialized(first.precision(), shape);
    for (std::size_t item = 0; item < items.size(); ++item)
        std::memcpy(batch.bytes() + item * first.byteSize(), items[item].bytes(), first.byteSize());
    return batch;
}

} // namespace stagescope
