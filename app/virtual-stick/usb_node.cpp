#include "usb_node.h"

#include "protocol/commands.h"
#include "protocol/usb_ids.h"

#include <fcntl.h>
#include <linux/usb/ch9.h>
#include <linux/usbdevice_fs.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>

namespace stagescope::usb {
namespace {

/// The bytes that a pointer at `offset` points to in the client. Null if there are none.
std::shared_ptr<UMockdevIoctlData> resolve(UMockdevIoctlData* data, std::size_t offset, std::size_t size) {
    UMockdevIoctlData* target = umockdev_ioctl_data_resolve(data, offset, size, nullptr);
    return target != nullptr ? std::shared_ptr<UMockdevIoctlData>(target, g_object_unref) : nullptr;
}

std::shared_ptr<UMockdevIoctlData> argument(UMockdevIoctlClient* client, std::size_t size) {
    return resolve(umockdev_ioctl_client_get_arg(client), 0, size);
}

/// The languages, the maker or the product. Empty for any other control request.
std::string stringDescriptor(const usb_ctrlrequest& setup) {
    constexpr std::array<std::u16string_view, 2> fixed{u"\x0409", u"Stagescope"};
    const unsigned index = setup.wValue & 0xffU;
    if (setup.bRequest != USB_REQ_GET_DESCRIPTOR || setup.wValue >> 8 != USB_DT_STRING || index > fixed.size())
        return {};
    const std::u16string text = index < fixed.size() ? std::u16string(fixed[index])
                                                     : std::u16string(kVirtualProduct.begin(), kVirtualProduct.end());
    const std::string letters(reinterpret_cast<const char*>(text.data()), text.size() * sizeof(char16_t));
    return std::string{static_cast<char>(letters.size() + 2), USB_DT_STRING} + letters;
}

/// Without these libusb cuts a transfer into many small ones.
int reportCapabilities(UMockdevIoctlClient* client) {
    constexpr std::uint32_t capabilities = USBDEVFS_CAP_ZERO_PACKET | USBDEVFS_CAP_BULK_CONTINUATION |
                                           USBDEVFS_CAP_NO_PACKET_SIZE_LIM | USBDEVFS_CAP_BULK_SCATTER_GATHER |
                                           USBDEVFS_CAP_REAP_AFTER_DISCONNECT;
    const auto word = argument(client, sizeof capabilities);
    if (word == nullptr)
        return EFAULT;
    std::memcpy(word->data, &capabilities, sizeof capabilities);
    return 0;
}

} // namespace

usbdevfs_urb& UsbNode::Urb::fields() const {
    return *reinterpret_cast<usbdevfs_urb*>(request->data);
}

std::span<std::byte> UsbNode::Urb::bytes() const {
    return buffer != nullptr ? std::as_writable_bytes(std::span(buffer->data, buffer->data_len))
                             : std::span<std::byte>();
}

void UsbNode::Urb::finish(int status, std::size_t size) {
    fields().status = -status;
    fields().actual_length = static_cast<int>(size);
    finished = true;
}

UsbNode::UsbNode(const std::filesystem::path& file, bool booted, Faults& faults)
    : booted_(booted), faults_(faults), toHost_([this] {
          const std::lock_guard lock(mutex_);
          updateReadiness();
      }) {
    std::filesystem::create_directories(file.parent_path());
    mkfifo(file.c_str(), S_IRUSR | S_IWUSR);
    file_ = open(file.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC);
    if (file_ < 0 || fcntl(file_, F_SETPIPE_SZ, getpagesize()) < 0)
        throw DeviceError(msg("Cannot make {0}: {1}", file.string(), std::generic_category().message(errno)));
    updateReadiness();
}

UsbNode::~UsbNode() {
    close(file_);
}

UMockdevIoctlBase* UsbNode::makeHandler(std::shared_ptr<UsbNode> node) {
    using Owner = std::shared_ptr<UsbNode>;
    const auto onIoctl = +[](UMockdevIoctlBase*, Client* client, Owner* self) -> gboolean {
        const int error = (*self)->answer(client);
        umockdev_ioctl_client_complete(client, error == 0 ? 0 : -1, error);
        return TRUE;
    };
    // umockdev does not announce that a client has closed the node, but it destroys the client's object.
    const auto onConnect = +[](UMockdevIoctlBase*, Client* client, Owner* self) {
        const auto onClose = +[](gpointer held, GObject* closed) {
            const std::unique_ptr<Owner> owner(static_cast<Owner*>(held));
            (*owner)->forget(reinterpret_cast<Client*>(closed));
        };
        g_object_weak_ref(G_OBJECT(client), onClose, new Owner(*self));
    };
    UMockdevIoctlBase* handler = umockdev_ioctl_base_new();
    auto* owner = new Owner(std::move(node));
    g_object_set_data_full(G_OBJECT(handler), "node", owner, [](gpointer held) { delete static_cast<Owner*>(held); });
    g_signal_connect(handler, "handle-ioctl", G_CALLBACK(onIoctl), owner);
    g_signal_connect(handler, "client-connected", G_CALLBACK(onConnect), owner);
    return handler;
}

int UsbNode::answer(Client* client) {
    const std::lock_guard lock(mutex_);
    const gulong request = umockdev_ioctl_client_get_request(client);
    int error = ENOTTY;
    if (request == USBDEVFS_REAPURBNDELAY)
        error = reap(client);
    else if (unplugged_)
        error = ENODEV;
    else if (request == USBDEVFS_SUBMITURB)
        error = submit(client);
    else if (request == USBDEVFS_DISCARDURB)
        error = discard(client);
    else if (request == USBDEVFS_CLAIMINTERFACE)
        error = claim(client);
    else if (request == USBDEVFS_RELEASEINTERFACE)
        error = release(client);
    else if (request == USBDEVFS_SETCONFIGURATION)
        error = owner_ != nullptr ? EBUSY : 0;
    else if (request == USBDEVFS_CLEAR_HALT)
        error = 0;
    else if (request == USBDEVFS_GET_CAPABILITIES)
        error = reportCapabilities(client);
    else if (request == USBDEVFS_GETDRIVER || request == USBDEVFS_IOCTL)
        error = ENODATA;
    updateReadiness();
    return error;
}

int UsbNode::submit(Client* client) {
    Urb urb{client, argument(client, sizeof(usbdevfs_urb))};
    if (urb.request == nullptr || urb.fields().buffer_length < 0)
        return EINVAL;
    urb.buffer = resolve(urb.request.get(), offsetof(usbdevfs_urb, buffer), urb.fields().buffer_length);
    if (urb.fields().type == USBDEVFS_URB_TYPE_CONTROL) {
        if (urb.bytes().size() < sizeof(usb_ctrlrequest))
            return EINVAL;
        const std::string reply = stringDescriptor(wordAt<usb_ctrlrequest>(urb.bytes(), 0));
        const auto room = urb.bytes().subspan(sizeof(usb_ctrlrequest));
        const std::size_t size = std::min(reply.size(), room.size());
        std::memcpy(room.data(), reply.data(), size);
        urb.finish(reply.empty() ? EPIPE : 0, size);
    } else if (owner_ != client) {
        return EBUSY;
    } else if (urb.fields().endpoint == kEndpointOut) {
        if (const int error = receive(urb))
            return error;
    } else if (urb.fields().endpoint != kEndpointIn) {
        return ENOENT;
    }
    urbs_.push_back(std::move(urb));
    return 0;
}

int UsbNode::receive(Urb& urb) {
    constexpr int kFailedGreetings = 2;
    const std::size_t size = urb.bytes().size();
    const bool isStarting = booted_ && faults_.slowStart && writes_ <= kFailedGreetings;
    const bool isBlob = booted_ && size > BlobSummary::kHeaderBytes;
    ++writes_;
    if (isStarting) {
        writes_ <= kFailedGreetings ? urb.finish(EPROTO, 0) : urb.finish(0, size);
    } else if (isBlob && faults_.stall.exchange(false)) {
        urb.finish(EPIPE, 0);
    } else if (isBlob && faults_.transferError.exchange(false)) {
        urb.finish(EPROTO, 0);
    } else {
        try {
            fromHost_.write(urb.bytes());
        } catch (const DeviceError&) {
            return ENODEV;
        }
        urb.finish(!booted_ && faults_.uploadError && size < kTransferBytes ? EPROTO : 0, size);
    }
    return 0;
}

bool UsbNode::canReap(const Urb& urb) const {
    return urb.finished || unplugged_ || !toHost_.empty();
}

int UsbNode::reap(Client* client) {
    const auto urb =
        std::ranges::find_if(urbs_, [&](const Urb& each) { return each.client == client && canReap(each); });
    if (urb == urbs_.end())
        return unplugged_ ? ENODEV : EAGAIN;
    const Data slot = argument(client, sizeof(void*));
    if (slot == nullptr)
        return EFAULT;
    if (!urb->finished && toHost_.empty())
        urb->finish(ESHUTDOWN, 0);
    else if (!urb->finished)
        urb->finish(0, toHost_.read(urb->bytes()));
    umockdev_ioctl_data_set_ptr(slot.get(), 0, urb->request.get());
    urbs_.erase(urb);
    return 0;
}

int UsbNode::discard(Client* client) {
    const UMockdevIoctlData* pointer = umockdev_ioctl_client_get_arg(client);
    const auto address = wordAt<gulong>(std::as_bytes(std::span(pointer->data, pointer->data_len)), 0);
    for (Urb& urb : urbs_)
        if (urb.client == client && urb.request->client_addr == address && !urb.finished) {
            urb.finish(ENOENT, 0);
            return 0;
        }
    return EINVAL;
}

int UsbNode::claim(Client* client) {
    if (owner_ != nullptr && owner_ != client)
        return EBUSY;
    owner_ = client;
    return 0;
}

int UsbNode::release(Client* client) {
    if (owner_ != client)
        return EINVAL;
    owner_ = nullptr;
    if (!booted_ && writes_ > 0)
        fromHost_.close();
    return 0;
}

void UsbNode::forget(Client* client) {
    const std::lock_guard lock(mutex_);
    urbs_.remove_if([&](const Urb& urb) { return urb.client == client; });
    release(client);
    updateReadiness();
}

void UsbNode::unplug() {
    const std::lock_guard lock(mutex_);
    unplugged_ = true;
    PipeChannel(fromHost_, toHost_).interrupt();
    updateReadiness();
}

/// libusb polls the node for writing, to learn that it can reap. An ordinary file would always be ready and make it
/// spin, so the node is a named pipe of one page, which is kept full while there is nothing to reap.
void UsbNode::updateReadiness() {
    const bool ready = unplugged_ || std::ranges::any_of(urbs_, [this](const Urb& urb) { return canReap(urb); });
    if (ready == ready_)
        return;
    std::vector<char> page(getpagesize());
    if ((ready ? read(file_, page.data(), page.size()) : write(file_, page.data(), page.size())) > 0)
        ready_ = ready;
}

} // namespace stagescope::usb
