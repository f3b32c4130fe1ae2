#pragma once

#include "faults.h"
#include "pipe.h"

#include <umockdev.h>

#include <filesystem>
#include <list>

struct usbdevfs_urb;

namespace stagescope::usb {

/// One appearance of a stick on the bus: its node in /dev, which answers usbfs requests as the kernel would.
class UsbNode {
public:
    /// Until it is booted, the node closes fromHost() when a client that has sent something lets go of it: a boot ROM
    /// knows from an image's commands where it ends, but we cannot read those.
    UsbNode(const std::filesystem::path& file, bool booted, Faults& faults);
    ~UsbNode();

    /// A new handler for umockdev, which keeps the node alive for as long as a client has it open.
    static UMockdevIoctlBase* makeHandler(std::shared_ptr<UsbNode> node);

    Pipe& fromHost() { return fromHost_; }
    Pipe& toHost() { return toHost_; }
    /// Fails all transfers, present and future.
    void unplug();

private:
    using Client = UMockdevIoctlClient;
    using Data = std::shared_ptr<UMockdevIoctlData>;
    /// A transfer, from when it is submitted until it is reaped.
    struct Urb {
        Client* client = nullptr;
        Data request;
        /// Null if it is empty.
        Data buffer;
        /// Otherwise it is a read that waits for bytes.
        bool finished = false;

        usbdevfs_urb& fields() const;
        std::span<std::byte> bytes() const;
        void finish(int status, std::size_t size);
    };

    /// These return 0 or an errno.
    int answer(Client* client);
    int submit(Client* client);
    int receive(Urb& urb);
    int reap(Client* client);
    int discard(Client* client);
    int claim(Client* client);
    int release(Client* client);

    void forget(Client* client);
    bool canReap(const Urb& urb) const;
    void updateReadiness();

    const bool booted_;
    Faults& faults_;
    Pipe fromHost_;
    Pipe toHost_;

    std::mutex mutex_;
    std::list<Urb> urbs_;
    Client* owner_ = nullptr;
    int writes_ = 0;
    bool unplugged_ = false;
    int file_ = -1;
    bool ready_ = true;
};

} // namespace stagescope::usb
