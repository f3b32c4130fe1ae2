#include "bus.h"

#include "core/text.h"
#include "protocol/link.h"
#include "protocol/usb_ids.h"

#include <fmt/core.h>
#include <libusb.h>

#include <array>

namespace stagescope::usb {
namespace {

constexpr double kUploadSeconds = 10;
/// How long a failed transfer is left alone, so that the system can notice a pulled plug.
constexpr std::chrono::milliseconds kSettling{100};
constexpr suseconds_t kGiveUpCheckMicroseconds = 100'000;
constexpr std::size_t kHighSpeedPacket = 512, kFullSpeedPacket = 64;

libusb_device_descriptor descriptorOf(libusb_device* device) {
    libusb_device_descriptor descriptor{};
    libusb_get_device_descriptor(device, &descriptor);
    return descriptor;
}

std::string portsOf(libusb_device* device) {
    std::array<std::uint8_t, 8> numbers{};
    const int depth = libusb_get_port_numbers(device, numbers.data(), numbers.size());
    std::vector<std::string> parts;
    for (int level = 0; level < depth; ++level)
        parts.push_back(std::to_string(numbers.at(level)));
    return joined(parts, ".");
}

void checkAccess(int result) {
    if (result >= 0)
        return;
    const auto reason = result == LIBUSB_ERROR_ACCESS      ? Inaccessible::NoPermission
                        : result == LIBUSB_ERROR_BUSY      ? Inaccessible::Busy
                        : result == LIBUSB_ERROR_NO_DEVICE ? Inaccessible::NoNode
                                                           : Inaccessible::Other;
    throw Inaccessible(reason, Message::literal(libusb_error_name(result)));
}

std::uint8_t firstBulkOut(libusb_device* device) {
    libusb_config_descriptor* config = nullptr;
    checkAccess(libusb_get_config_descriptor(device, 0, &config));
    const std::shared_ptr<libusb_config_descriptor> owner(config, libusb_free_config_descriptor);
    if (config->bNumInterfaces > 0 && config->interface->num_altsetting > 0)
        for (const auto& endpoint :
             std::span(config->interface->altsetting->endpoint, config->interface->altsetting->bNumEndpoints))
            if ((endpoint.bmAttributes & LIBUSB_TRANSFER_TYPE_MASK) == LIBUSB_TRANSFER_TYPE_BULK &&
                (endpoint.bEndpointAddress & LIBUSB_ENDPOINT_IN) == 0)
                return endpoint.bEndpointAddress;
    throw DeviceError(msg("The stick has no endpoint to which firmware could be sent."));
}

/// The callback runs on whichever thread is handling libusb's events.
struct Completion {
    int forLibusb = 0;
    std::atomic<bool> done = false;

    static void signal(libusb_transfer* transfer) {
        auto* self = static_cast<Completion*>(transfer->user_data);
        self->forLibusb = 1;
        self->done = true;
    }
};

} // namespace

std::string Attached::name() const {
    return fmt::format("{}.{}-{}", bus, ports, booted ? "" : "ma2480");
}

std::string Attached::node() const {
    return fmt::format("/dev/bus/usb/{:03}/{:03}", bus, address);
}

void Bus::rescan() {
    if (libusb_context* fresh = nullptr; libusb_init(&fresh) == LIBUSB_SUCCESS)
        context_.reset(fresh, libusb_exit);
}

std::vector<Attached> Bus::sticks() const {
    return withProducts(std::array{kUnbootedProduct, kBootedProduct});
}

std::vector<Attached> Bus::cameras() const {
    return withProducts(kCameraProducts);
}

std::vector<Attached> Bus::withProducts(std::span<const std::uint16_t> products) const {
    libusb_device** devices = nullptr;
    const auto count = available() ? libusb_get_device_list(context_.get(), &devices) : 0;
    std::vector<Attached> found;
    for (libusb_device* device : std::span(devices, std::max<decltype(+count)>(count, 0))) {
        const libusb_device_descriptor ids = descriptorOf(device);
        if (ids.idVendor == kVendor && std::ranges::count(products, ids.idProduct) > 0)
            found.push_back({.context = context_,
                             .device = {libusb_ref_device(device),
                                        [outlives = context_](libusb_device* held) { libusb_unref_device(held); }},
                             .bus = libusb_get_bus_number(device),
                             .ports = portsOf(device),
                             .address = libusb_get_device_address(device),
                             .booted = ids.idProduct != kUnbootedProduct});
    }
    libusb_free_device_list(devices, 1);
    std::ranges::sort(found, {}, &Attached::name);
    return found;
}

Handle::Handle(Attached stick) : stick_(std::move(stick)) {
    checkAccess(libusb_open(stick_.device.get(), &handle_));
}

Handle::~Handle() {
    if (claimed_)
        libusb_release_interface(handle_, 0);
    libusb_close(handle_);
}

bool Handle::isVirtual() const {
    std::array<unsigned char, 128> text{};
    const int size = libusb_get_string_descriptor_ascii(handle_, descriptorOf(stick_.device.get()).iProduct,
                                                        text.data(), text.size());
    return size > 0 && std::ranges::equal(std::span(text).first(size), kVirtualProduct);
}

void Handle::claim() {
    if (stick_.booted)
        libusb_detach_kernel_driver(handle_, 0); // Fails if there is none, which is the usual case.
    else
        checkAccess(libusb_set_configuration(handle_, 1));
    checkAccess(libusb_claim_interface(handle_, 0));
    claimed_ = true;
}

struct Handle::Outcome {
    libusb_transfer_status status;
    std::size_t bytes = 0;
};

/// libusb's blocking calls can only be left by a time-out, which would cancel a healthy transfer again and again.
Handle::Outcome Handle::transfer(std::uint8_t endpoint, ByteSpan buffer, const std::function<bool()>& giveUp) {
    if (giveUp())
        return {LIBUSB_TRANSFER_CANCELLED};
    const std::shared_ptr<libusb_transfer> request(libusb_alloc_transfer(0), libusb_free_transfer);
    Completion completion;
    auto* bytes = reinterpret_cast<unsigned char*>(const_cast<std::byte*>(buffer.data()));
    libusb_fill_bulk_transfer(request.get(), handle_, endpoint, bytes, static_cast<int>(buffer.size()),
                              Completion::signal, &completion, 0);
    if (const int result = libusb_submit_transfer(request.get()); result != LIBUSB_SUCCESS)
        return {result == LIBUSB_ERROR_NO_DEVICE ? LIBUSB_TRANSFER_NO_DEVICE : LIBUSB_TRANSFER_ERROR};
    while (!completion.done) {
        if (giveUp())
            libusb_cancel_transfer(request.get());
        timeval patience{0, kGiveUpCheckMicroseconds};
        libusb_handle_events_timeout_completed(stick_.context.get(), &patience, &completion.forLibusb);
    }
    return {request->status, static_cast<std::size_t>(request->actual_length)};
}

std::size_t Handle::transferOrThrow(std::uint8_t endpoint, ByteSpan buffer) {
    while (true) {
        const Outcome outcome = transfer(endpoint, buffer, [this] { return interrupted_.load(); });
        if (outcome.status == LIBUSB_TRANSFER_COMPLETED) {
            if (endpoint == kEndpointIn && outcome.bytes > 0)
                heard_ = true;
            return outcome.bytes;
        }
        require<DeviceError>(outcome.status != LIBUSB_TRANSFER_OVERFLOW, "it sent more bytes than it had announced.");
        const char* status = libusb_error_name(outcome.status);
        const bool stalled = outcome.status == LIBUSB_TRANSFER_STALL;
        // Depending on the controller, a pulled plug first shows as an error or a stall.
        bool isThere = stalled || outcome.status == LIBUSB_TRANSFER_ERROR;
        if (isThere) {
            std::this_thread::sleep_for(kSettling);
            isThere = libusb_clear_halt(handle_, endpoint) != LIBUSB_ERROR_NO_DEVICE;
        }
        require<DeviceError>(isThere, "{0} ({1})", unpluggedCause(), status);
        if (heard_ || outcome.bytes > 0)
            throw DeviceError(
                stalled ? msg("it is still plugged in, but it stalled a transfer ({0}). Its firmware may have crashed.",
                              status)
                        : msg("it is still plugged in, but a transfer failed ({0}). Try another cable, port or hub.",
                              status));
    }
}

std::size_t Handle::read(std::span<std::byte> into) {
    return transferOrThrow(kEndpointIn, into);
}

void Handle::write(ByteSpan transfer) {
    transferOrThrow(kEndpointOut, transfer);
}

void Handle::interrupt() {
    interrupted_ = true;
    libusb_interrupt_event_handler(stick_.context.get());
}

void Handle::upload(ByteSpan image, const Progress& progress) {
    const std::uint8_t endpoint = firstBulkOut(stick_.device.get());
    const std::size_t chunk = descriptorOf(stick_.device.get()).bcdUSB < 0x200 ? kFullSpeedPacket : kTransferBytes;
    const Clock::time_point start = Clock::now();
    const auto giveUp = [&] {
        return secondsSince(start) > kUploadSeconds || (progress.cancelled && progress.cancelled());
    };
    for (std::size_t sent = 0; sent < image.size(); sent += chunk) {
        const auto status =
            transfer(endpoint, image.subspan(sent, std::min(chunk, image.size() - sent)), giveUp).status;
        // The stick starts the firmware, and vanishes, as soon as it has read the command to do so.
        const bool brokeOff = status == LIBUSB_TRANSFER_ERROR || status == LIBUSB_TRANSFER_STALL;
        if (status == LIBUSB_TRANSFER_NO_DEVICE || (brokeOff && sent + chunk >= image.size()))
            return;
        progress.checkpoint();
        require<DeviceError>(status == LIBUSB_TRANSFER_COMPLETED,
                             "The stick {0} did not take the firmware ({1}). Unplug it, and plug it in again.",
                             stick_.name(), libusb_error_name(status));
    }
    // Without a short packet the boot ROM may wait for more.
    if (image.size() % kHighSpeedPacket == 0)
        transfer(endpoint, {}, giveUp);
}

} // namespace stagescope::usb
