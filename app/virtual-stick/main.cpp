#include "core/text.h"
#include "graph_service.h"
#include "protocol/usb_ids.h"
#include "virtual_stick.h"

#include <getopt.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace stagescope::usb {
namespace {

constexpr int kMaxSticks = 16;
/// Those of Stagescope, then those of a shell.
constexpr int kUsageStatus = 2, kDeviceStatus = 3, kNotFoundStatus = 127, kSignalStatus = 128;

struct Arguments {
    Faults faults;
    int sticks = 1;
    bool camera = false;
    std::filesystem::path record;
    /// Null if only help was asked for.
    char** command = nullptr;
};

Message usage() {
    return msg(R"(Usage: stagescope-virtual-stick [OPTIONS] -- COMMAND...
Runs COMMAND with a simulated Neural Compute Stick 2 on USB, and returns its exit status.

  --fault FAULT   Makes something go wrong; may be repeated.
{0}
  --arithmetic chip|nearest
                  Rounds as the chip does, which is the default, or to nearest.
  --sticks N      Plugs in N sticks.
  --camera        Plugs in one of Luxonis's cameras, which can only be listed.
  --record FILE   Writes down the commands that the host sends.)",
               describeFaults());
}

void parse(int count, char** words, Arguments& arguments) {
    constexpr std::array<option, 7> options{{{"fault", required_argument, nullptr, 'f'},
                                             {"arithmetic", required_argument, nullptr, 'a'},
                                             {"sticks", required_argument, nullptr, 's'},
                                             {"camera", no_argument, nullptr, 'c'},
                                             {"record", required_argument, nullptr, 'r'},
                                             {"help", no_argument, nullptr, 'h'}}};
    for (int letter = 0; (letter = getopt_long(count, words, "+h", options.data(), nullptr)) != -1;) {
        if (letter == 'h')
            return;
        require<InputError>(letter != '?', "{0}", usage());
        if (letter == 'f') {
            arguments.faults.add(optarg);
        } else if (letter == 'a') {
            const std::string name = lowercase(optarg);
            require<InputError>(name == "chip" || name == "nearest", "--arithmetic takes chip or nearest, not \"{0}\".",
                                optarg);
            arguments.faults.arithmetic = name == "chip" ? Arithmetic::Chip : Arithmetic::Nearest;
        } else if (letter == 'c') {
            arguments.camera = true;
        } else if (letter == 'r') {
            arguments.record = optarg;
        } else {
            const std::int64_t sticks = parseInteger(optarg).value_or(-1);
            require<InputError>(sticks >= 0 && sticks <= kMaxSticks, "--sticks takes a number from 0 to {0}.",
                                kMaxSticks);
            arguments.sticks = static_cast<int>(sticks);
        }
    }
    require<InputError>(optind < count, "There is no COMMAND.\n{0}", usage());
    arguments.command = words + optind;
}

/// umockdev works by a preloaded library, which this process needs as much as COMMAND does.
void restartUnderUmockdev(int count, char** words) {
    if (const char* preload = std::getenv("LD_PRELOAD");
        preload != nullptr && std::strstr(preload, "libumockdev-preload"))
        return;
    // AddressSanitizer refuses to start behind another preloaded library.
    setenv("ASAN_OPTIONS", "verify_asan_link_order=0", 0);
    std::string wrapper = "umockdev-wrapper";
    std::string self = std::filesystem::read_symlink("/proc/self/exe");
    std::vector<char*> command{wrapper.data(), self.data()};
    command.insert(command.end(), words + 1, words + count + 1);
    execvp(command.front(), command.data());
    throw DeviceError(msg("Cannot start umockdev-wrapper. Install the package umockdev."));
}

/// Passes on requests to stop, so that COMMAND ends first and everything is cleaned up after it.
int runToEnd(char** command, const sigset_t& blocked) {
    sigset_t none, restored;
    sigemptyset(&none);
    sigemptyset(&restored);
    sigaddset(&restored, SIGPIPE); // GLib ignores it.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &restored);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    pid_t child = 0;
    const int error = posix_spawnp(&child, command[0], nullptr, &attributes, command, environ);
    posix_spawnattr_destroy(&attributes);
    if (error != 0) {
        complain(msg("Cannot start {0}: {1}", command[0], std::generic_category().message(error)));
        return kNotFoundStatus;
    }
    int status = 0;
    while (waitpid(child, &status, WNOHANG) == 0)
        // What the terminal sends has reached COMMAND already.
        if (siginfo_t signal{};
            sigwaitinfo(&blocked, &signal) > 0 && signal.si_signo != SIGCHLD && signal.si_code != SI_KERNEL)
            kill(child, signal.si_signo);
    return WIFEXITED(status) ? WEXITSTATUS(status) : kSignalStatus + WTERMSIG(status);
}

int run(int count, char** words) {
    Arguments arguments;
    parse(count, words, arguments);
    if (arguments.command == nullptr) {
        std::puts(usage().text().c_str());
        return 0;
    }
    restartUnderUmockdev(count, words);

    // Blocked before there are threads, so that only runToEnd() takes them.
    sigset_t blocked;
    sigemptyset(&blocked);
    for (const int signal : {SIGCHLD, SIGINT, SIGTERM, SIGHUP})
        sigaddset(&blocked, signal);
    std::signal(SIGCHLD, SIG_DFL);
    pthread_sigmask(SIG_BLOCK, &blocked, nullptr);

    const Transcript record(arguments.record);
    Testbed testbed(arguments.faults);
    if (arguments.camera)
        testbed.plug(arguments.sticks + 1, kCameraProducts[0]);
    std::list<VirtualStick> sticks;
    for (int port = 1; port <= arguments.sticks; ++port)
        sticks.emplace_back(testbed, port, arguments.faults, record);
    return runToEnd(arguments.command, blocked);
}

} // namespace
} // namespace stagescope::usb

int main(int count, char** words) {
    using namespace stagescope;
    try {
        return usb::run(count, words);
    } catch (const InputError& error) {
        usb::complain(error.message());
        return usb::kUsageStatus;
    } catch (const std::exception& error) {
        usb::complain(Message::literal(error.what()));
        return usb::kDeviceStatus;
    }
}
