#include "protocol/firmware.h"

#include <array>

namespace stagescope::usb {
namespace {

template <typename... Values>
constexpr auto command(Values... values) {
    return std::array{static_cast<std::byte>(values)...};
}

constexpr auto kExecute = command(0xa4);
constexpr auto kWatchdogOn = command(0x98, 0x00, 0x00, 0x20, 0x80, 1);
constexpr auto kDetectDdr = command(0x98, 0x00, 0x0c, 0x20, 0x70, 0);

/// The call that sets up DDR. Its address moved between the releases.
constexpr auto ddrCall(Dialect dialect) {
    return command(0xba, dialect == Dialect::Release2021_4 ? 0x78 : 0xd0, 0xe9, 0x00, 0x70);
}

bool contains(ByteSpan image, ByteSpan pattern) {
    return std::search(image.begin(), image.end(), pattern.begin(), pattern.end()) != image.end();
}

void insertBeforeLast(Bytes& image, ByteSpan anchor, ByteSpan inserted) {
    const auto found = std::find_end(image.begin(), image.end(), anchor.begin(), anchor.end());
    if (found != image.end())
        image.insert(found, inserted.begin(), inserted.end());
}

} // namespace

std::optional<Dialect> recognizeFirmware(ByteSpan image) {
    // The newer file is known not to hold the older call; the reverse is not known.
    for (const Dialect dialect : {Dialect::Release2021_4, Dialect::Release2021_4_2})
        if (contains(image, ddrCall(dialect)))
            return dialect;
    return std::nullopt;
}

Dialect dialectOf(ByteSpan image) {
    return recognizeFirmware(image).value_or(Dialect::Release2021_4_2);
}

bool isBootable(ByteSpan image) {
    return contains(image, kExecute);
}

Bytes patchFirmware(ByteSpan image) {
    Bytes patched(image.begin(), image.end());
    insertBeforeLast(patched, kExecute, kWatchdogOn);
    insertBeforeLast(patched, ddrCall(dialectOf(image)), kDetectDdr);
    return patched;
}

bool enablesWatchdog(ByteSpan patchedImage) {
    return contains(patchedImage, kWatchdogOn);
}

Bytes madeUpFirmware(Dialect dialect) {
    constexpr std::string_view text = "Not firmware: for the virtual stick only.";
    return Packer().bytes(std::as_bytes(std::span(text))).bytes(ddrCall(dialect)).bytes(kExecute).words(0).done();
}

} // namespace stagescope::usb
