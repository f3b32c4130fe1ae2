#include "core/error.h"

namespace stagescope {

Error::Error(Message message) : std::runtime_error(message.text()), message_(std::move(message)) {}

Cancelled::Cancelled() : Error(msg("cancelled")) {}

} // namespace stagescope
