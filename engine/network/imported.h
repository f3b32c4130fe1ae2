#pragma once

#include "network/network.h"

// What an importer can tell the compiler about a network that is not an IR.
namespace stagescope {

/// The Network::irVersion to give it, past that of every IR. As for an IR 11 there are no bytes of Intel's to match, so
/// the front end keeps the meaning of every layer.
constexpr int kImportedVersion = 100;

inline bool isImported(const Network& network) {
    return network.irVersion == kImportedVersion;
}

/// Whether Intel's compiler cannot read such a network, so that its faults need not be repeated.
inline bool numbersDecide(const Network& network) {
    return network.irVersion >= 11;
}

inline bool numbersDecide(const std::shared_ptr<const Network>& network) {
    return network != nullptr && numbersDecide(*network);
}

/// Marks a layer of an unknown type that stands in for an operator which the importer could not express.
/// Pass `initial` reports it with this reason.
void setRefusal(Layer& standIn, const Message& reason);
std::optional<Message> refusalOf(const Layer& layer);

/// Marks a layer that needs a shape which an earlier one hides. No rule rewrites it, since nothing has checked it.
/// If it has a refusal too, that is reported only when no layer before it is.
void setBlocked(Layer& standIn);
bool isBlocked(const Layer& layer);

} // namespace stagescope
