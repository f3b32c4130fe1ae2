#include "firmware_file.h"

#include "core/files.h"
#include "core/input_guard.h"
#include "protocol/firmware.h"

#include <glob.h>
#include <sha2.h>
#include <zip.h>

#include <array>
#include <regex>

namespace stagescope::usb {
namespace {

namespace fs = std::filesystem;

/// In order of preference.
constexpr std::array kFileNames{"usb-ma2x8x.mvcmd", "usb-ma248x.mvcmd"};
/// Intel's has about 2 MB.
constexpr std::size_t kMaxImageBytes = std::size_t{64} << 20;

constexpr std::string_view kLastRelease = "2021.4.2";
constexpr const char* kLastReleaseDigest = "faf33388b88708177a358fcb4704eba04b1cf9e88d6a047f90c833d686140a2e";
/// Their records have changed, or are new, since 2021.2.
constexpr std::array<std::string_view, 8> kChangedSince2021_2{
    "CTCGreedyDecoderSeqLen", "GatherElements", "Interp", "LoopEnd", "LoopStart", "Resample", "Round", "StridedSlice"};

/// In a name such as openvino-2021.3.0.dist-info or openvino_2021.4.582.
std::string releaseIn(const std::string& name) {
    static const std::regex kRelease(R"(openvino[-_](20\d\d\.\d))");
    std::smatch found;
    return std::regex_search(name, found, kRelease) ? found.str(1) : std::string();
}

/// Intel's installer has the release in the folder's name, and pip in that of a folder beside the package.
std::string releaseAround(const fs::path& file) {
    std::error_code unreadable;
    const fs::path path = fs::canonical(file, unreadable);
    std::string names = path.string();
    if (const fs::path package = path.parent_path().parent_path(); package.filename() == "openvino")
        for (const fs::directory_entry& entry : fs::directory_iterator(package.parent_path(), unreadable))
            if (entry.path().extension() == ".dist-info")
                names += ' ' + entry.path().filename().string();
    return releaseIn(names);
}

std::optional<FirmwareFile> readFromWheel(const fs::path& path) {
    const std::unique_ptr<zip_t, decltype(&zip_discard)> wheel(zip_open(path.c_str(), ZIP_RDONLY, nullptr),
                                                               zip_discard);
    if (wheel == nullptr)
        return std::nullopt;
    for (const char* name : kFileNames) {
        zip_stat_t entry{};
        if (zip_stat(wheel.get(), name, ZIP_FL_NODIR, &entry) != 0)
            continue;
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(wheel.get(), entry.index, 0),
                                                                      zip_fclose);
        // Asking for a byte too many makes libzip reach the end, where it verifies the checksum.
        Bytes image(std::min<std::size_t>(entry.size, kMaxImageBytes) + 1);
        require<InputError>(file != nullptr &&
                                zip_fread(file.get(), image.data(), image.size()) + 1 == std::ssize(image) &&
                                zip_file_get_error(file.get())->zip_err == ZIP_ER_OK,
                            "{0} is damaged: {1} cannot be unpacked. {2}", path.string(), name, howToGetFirmware());
        image.pop_back();
        FirmwareFile firmware{path.string(), std::move(image)};
        for (zip_int64_t index = 0; firmware.release.empty() && index < zip_get_num_entries(wheel.get(), 0); ++index)
            if (const char* member = zip_get_name(wheel.get(), index, 0))
                firmware.release = releaseIn(member);
        return firmware;
    }
    throw InputError(msg("{0} holds no firmware ({1}). {2}", path.string(), kFileNames[0], howToGetFirmware()));
}

Bytes readImage(const fs::path& path) {
    std::error_code unreadable;
    const auto size = fs::file_size(path, unreadable);
    require<InputError>(unreadable || size <= kMaxImageBytes, "{0} is too large to be firmware. {1}", path.string(),
                        howToGetFirmware());
    const Tensor file = readFile(path);
    const std::string_view text(reinterpret_cast<const char*>(file.bytes()), file.byteSize());
    require<InputError>(!text.starts_with("PK\3\4"), "{0} is a wheel or zip file that was cut short. {1}",
                        path.string(), howToGetFirmware());
    return {file.bytes(), file.bytes() + file.byteSize()};
}

fs::path findInFolder(const fs::path& folder) {
    std::error_code unreadable;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, unreadable), end;
         entry != end; entry.increment(unreadable))
        for (const char* name : kFileNames)
            if (entry->path().filename() == name)
                return entry->path();
    throw InputError(msg("{0} holds no firmware ({1}). {2}", folder.string(), kFileNames[0], howToGetFirmware()));
}

/// Shell patterns for the folders in which Intel's installer and pip put the firmware.
std::vector<std::string> installationFolders() {
    const std::string toolkit = "/deployment_tools/inference_engine/lib/*";
    const std::string wheel = "/lib/python3*/*-packages/openvino/libs";
    std::vector<std::string> folders;
    for (const auto& [variable, inside] :
         {std::pair("INTEL_OPENVINO_DIR", toolkit), std::pair("VIRTUAL_ENV", wheel), std::pair("CONDA_PREFIX", wheel)})
        if (const char* root = std::getenv(variable))
            folders.push_back(root + inside);
    folders.insert(folders.end(), {"/opt/intel/openvino*" + toolkit, "~/intel/openvino*" + toolkit, "~/.local" + wheel,
                                   "/usr/local" + wheel});
    return folders;
}

std::vector<fs::path> matching(const std::string& pattern) {
    glob_t found{};
    glob(pattern.c_str(), GLOB_TILDE, nullptr, &found);
    std::vector<fs::path> paths(found.gl_pathv, found.gl_pathv + found.gl_pathc);
    globfree(&found);
    return paths;
}

} // namespace

FirmwareFile readFirmware(const fs::path& path) {
    std::error_code unreadable;
    const fs::path file = fs::is_directory(path, unreadable) ? findInFolder(path) : path;
    noteInput(file);
    std::optional<FirmwareFile> packed = readFromWheel(file);
    FirmwareFile firmware =
        packed ? std::move(*packed) : FirmwareFile{file.string(), readImage(file), releaseAround(file)};
    require<InputError>(isBootable(firmware.image) && recognizeFirmware(firmware.image),
                        "{0} is not firmware for a Myriad X, or not that of OpenVINO 2021.4. {1}", firmware.origin,
                        howToGetFirmware());
    std::array<char, SHA256_DIGEST_STRING_LENGTH> digest{};
    SHA256Data(reinterpret_cast<const std::uint8_t*>(firmware.image.data()), firmware.image.size(), digest.data());
    firmware.isVerified = std::string_view(digest.data()) == kLastReleaseDigest;
    if (firmware.isVerified)
        firmware.release = kLastRelease;
    require<InputError>(firmware.release.empty() || firmware.release >= "2021.4",
                        "{0} is the firmware of OpenVINO {1}, which reads some stages differently. {2}",
                        firmware.origin, firmware.release, howToGetFirmware());
    return firmware;
}

std::optional<FirmwareFile> findInstalledFirmware() {
    std::optional<FirmwareFile> best;
    for (const std::string& folder : installationFolders())
        for (const char* name : kFileNames)
            for (const fs::path& path : matching(folder + "/" + name))
                try {
                    if (FirmwareFile firmware = readFirmware(path); !best || (firmware.isVerified && !best->isVerified))
                        best = std::move(firmware);
                } catch (const InputError&) {
                    // Another release is installed there.
                }
    return best;
}

void expectReadable(const Graph& graph, const FirmwareFile& firmware) {
    if (dialectOf(firmware.image) == Dialect::Release2021_4_2)
        return;
    for (const StageRef stage : graph.stages())
        require<InputError>(
            stage.typeName() != "MVN" &&
                (!firmware.release.empty() || std::ranges::count(kChangedSince2021_2, stage.typeName()) == 0),
            "The firmware {0} is older than that of OpenVINO 2021.4.2, and may misread the stage {1} of type {2}. {3}",
            firmware.origin, stage->name, stage.typeName(), howToGetFirmware());
}

Message howToGetFirmware() {
    return msg("The stick's firmware is Intel's, and Stagescope may not ship it. Get it with\n    {0}\nand give the "
               ".whl file, as it is, to --firmware.",
               "pip download openvino==2021.4.2 --no-deps --only-binary=:all: --python-version 3.9 --platform "
               "manylinux2014_x86_64");
}

} // namespace stagescope::usb
