#pragma once

#include <cstdint>
#include <string_view>

namespace stagescope::usb {

constexpr std::uint16_t kVendor = 0x03e7;
constexpr std::uint16_t kUnbootedProduct = 0x2485;
constexpr std::uint16_t kBootedProduct = 0xf63b;
/// One of Luxonis's cameras: in its boot loader, and booted from its flash.
constexpr std::uint16_t kCameraProducts[] = {0xf63c, 0xf63d};
constexpr std::uint8_t kEndpointOut = 0x01;
constexpr std::uint8_t kEndpointIn = 0x81;

/// The USB product string by which the virtual stick tells on itself.
constexpr std::string_view kVirtualProduct = "Stagescope virtual stick";

} // namespace stagescope::usb
