#include "graph/content.h"

#include "core/error.h"

#include <mutex>

namespace stagescope {

struct Content::State {
    std::mutex mutex;
    std::function<Tensor()> compute;
    Tensor values;
};

Content::Content(Tensor values) : state_(std::make_shared<State>()) {
    state_->values = std::move(values);
}

Content Content::deferred(std::function<Tensor()> compute) {
    Content content{Tensor()};
    content.state_->compute = std::move(compute);
    return content;
}

const Tensor& Content::values() const {
    require(state_ != nullptr, "the values of this tensor are not known");
    const std::scoped_lock lock(state_->mutex);
    if (state_->compute) {
        state_->values = state_->compute();
        state_->compute = nullptr;
    }
    return state_->values;
}

} // namespace stagescope
