#include "testbed.h"

#include "protocol/usb_ids.h"

#include <fmt/core.h>
#include <unistd.h>

namespace stagescope::usb {
namespace {

/// Address 1 is a root hub's.
constexpr int kFirstAddress = 2, kLastAddress = 127;
/// umockdev's sockets lie in the temporary folder, and their paths must be short.
constexpr std::size_t kLongestTemporaryFolder = 40;

/// In hex: the device, with strings 1 and 2 for the maker and the product, and one interface with two bulk endpoints.
std::string descriptors(std::uint16_t product) {
    return fmt::format("1201000200000040{:02X}{:02X}{:02X}{:02X}010001020001"
                       "0902200001010080FA0904000002FF000000"
                       "0705{:02X}020002000705{:02X}02000200",
                       kVendor & 0xff, kVendor >> 8, product & 0xff, product >> 8, kEndpointIn, kEndpointOut);
}

/// The device in umockdev's text format.
std::string record(const std::string& path, const std::string& node, int bus, int address, std::uint16_t product) {
    return fmt::format("P: {}\nE: SUBSYSTEM=usb\nE: DEVTYPE=usb_device\nE: DEVNAME={}\n"
                       "A: busnum={}\nA: devnum={}\nA: dev=189:{}\nA: speed=480\nA: bConfigurationValue=1\n"
                       "A: idVendor={:04x}\nA: idProduct={:04x}\nA: product={}\nH: descriptors={}\n",
                       path, node, bus, address, (bus - 1) * (kLastAddress + 1) + address - 1, kVendor, product,
                       kVirtualProduct, descriptors(product));
}

void check(GError* error) {
    if (error != nullptr) {
        const std::unique_ptr<GError, decltype(&g_error_free)> owner(error, g_error_free);
        throw DeviceError(msg("umockdev failed: {0}", error->message));
    }
}

} // namespace

Testbed::Testbed(Faults& faults) : faults_(faults), addressTaken_(kLastAddress + 1), address_(kLastAddress) {
    const char* variable = std::getenv("TMPDIR");
    const std::string temporary = variable != nullptr ? variable : "";
    const bool tooLong = temporary.size() > kLongestTemporaryFolder;
    if (tooLong)
        setenv("TMPDIR", "/tmp", 1);
    testbed_ = umockdev_testbed_new();
    if (tooLong)
        setenv("TMPDIR", temporary.c_str(), 1);
}

Testbed::~Testbed() {
    g_object_unref(testbed_);
}

Testbed::Plugged Testbed::plug(int port, std::uint16_t product) {
    const bool booted = product != kUnbootedProduct;
    const std::lock_guard lock(mutex_);
    do
        address_ = address_ == kLastAddress ? kFirstAddress : address_ + 1;
    while (addressTaken_[address_]);
    addressTaken_[address_] = true;
    const int bus = booted ? 2 : 1;
    const std::string path = fmt::format("/devices/usb{0}/{0}-{1}", bus, port);
    const std::string devPath = fmt::format("/dev/bus/usb/{:03}/{:03}", bus, address_);
    const auto node = std::make_shared<UsbNode>(std::getenv("UMOCKDEV_DIR") + devPath, booted, faults_);

    // Adding a device announces it, so it must be able to answer first.
    GError* error = nullptr;
    UMockdevIoctlBase* handler = UsbNode::makeHandler(node);
    umockdev_testbed_attach_ioctl(testbed_, devPath.c_str(), handler, &error);
    g_object_unref(handler);
    check(error);
    const std::string text = record(path, devPath, bus, address_, product);
    umockdev_testbed_add_from_string(testbed_, text.c_str(), &error);
    check(error);
    return {node, "/sys" + path, devPath, address_};
}

void Testbed::unplug(const Plugged& stick) {
    const std::lock_guard lock(mutex_);
    stick.node->unplug();
    // Removing a device does not announce it.
    umockdev_testbed_uevent(testbed_, stick.sysPath.c_str(), "remove");
    umockdev_testbed_remove_device(testbed_, stick.sysPath.c_str());
    umockdev_testbed_detach_ioctl(testbed_, stick.devPath.c_str(), nullptr);
    unlink((std::getenv("UMOCKDEV_DIR") + stick.devPath).c_str());
    addressTaken_[stick.address] = false;
}

} // namespace stagescope::usb
