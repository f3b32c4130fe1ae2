#include "core/file_kind.h"

#include "core/error.h"
#include "core/input_guard.h"
#include "core/text.h"

#include <algorithm>
#include <fstream>

namespace stagescope {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t kStartBytes = 1024;

bool hasAt(std::string_view start, std::size_t offset, std::string_view bytes) {
    return offset <= start.size() && start.substr(offset).starts_with(bytes);
}

/// From the first character that is not a space or a byte-order mark. Zero bytes are those of UTF-16 and UTF-32.
std::string leadingText(std::string_view start) {
    std::string text = lowercase(start);
    std::erase(text, '\0');
    return text.erase(0, text.find_first_not_of(" \t\r\n\xef\xbb\xbf\xfe\xff"));
}

bool isErrorPage(std::string_view text) {
    if (text.starts_with('<'))
        return std::min({text.find("<!doctype html"), text.find("<html"), text.find("<error>")}) < text.find("<net");
    return text.starts_with("404: not found") || text.starts_with("404 not found") || trimmed(text) == "not found";
}

/// An archive of pickles since PyTorch 1.6, and before that a pickle that begins with a magic number.
bool isPyTorch(std::string_view start) {
    if (start.starts_with("PK\3\4"))
        return start.find("data.pkl") != start.npos || start.find("/data/0") != start.npos;
    return start.starts_with('\x80') && start.find("\x8a\x0a\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19") != start.npos;
}

/// Steps into the Protocol Buffers field with this tag, and gives its length.
std::optional<std::size_t> enterField(std::string_view& bytes, char tag) {
    if (!bytes.starts_with(tag))
        return std::nullopt;
    std::size_t length = 0;
    for (std::size_t index = 1; index < std::min<std::size_t>(bytes.size(), 6); ++index) {
        length |= static_cast<std::size_t>(bytes[index] & 0x7f) << (7 * (index - 1));
        if ((bytes[index] & 0x80) == 0) {
            bytes.remove_prefix(index + 1);
            return length;
        }
    }
    return std::nullopt;
}

/// A frozen graph begins with a node's name and operation, and a SavedModel with its schema's version, 1.
bool isTensorFlow(std::string_view start) {
    if (start.starts_with("\x08\x01\x12") || start.starts_with("\x89HDF\r\n") || start.starts_with("node {"))
        return true;
    if (!enterField(start, '\x0a'))
        return false;
    const std::optional<std::size_t> nameLength = enterField(start, '\x0a');
    return nameLength && hasAt(start, *nameLength, "\x12");
}

/// The NCSDK's first release leads with zeros, a size and version 2. Its second has a blob's prefix, with another
/// magic number.
bool isNcsdkGraph(std::string_view start) {
    return (start.starts_with(std::string(32, '\0')) && hasAt(start, 36, "\2\0\0\0"sv)) ||
           (lowercase(start).starts_with("\177elf") && hasAt(start, 52, "\x04\x22\0\0"sv));
}

} // namespace

std::string startOf(const std::filesystem::path& path) {
    std::error_code ignored;
    if (!is_regular_file(path, ignored))
        return {};
    std::string start(kStartBytes, '\0');
    start.resize(std::ifstream(path, std::ios::binary).read(start.data(), kStartBytes).gcount());
    return start;
}

void expectDownloaded(const std::filesystem::path& path) {
    noteInput(path);
    const std::string text = leadingText(startOf(path));
    require<InputError>(!text.starts_with("version https://git-lfs"),
                        "{0} is only a Git LFS pointer; fetch the real file with \"git lfs pull\"", path.string());
    require<InputError>(!isErrorPage(text),
                        "{0} is a web page (HTML) or a server's error message that was saved in place of the file; "
                        "download it again, from a link to the raw file",
                        path.string());
}

std::optional<Message> describeForeignModel(const std::filesystem::path& path) {
    const std::string start = startOf(path);
    const std::string name = path.string();
    std::error_code ignored;
    if (hasAt(start, 4, "TFL3"))
        return msg("{0} is a TensorFlow Lite (TFLite) model; convert it to ONNX with tf2onnx, or to an IR with "
                   "OpenVINO's converter, and open that",
                   name);
    if (isPyTorch(start))
        return msg("{0} is a PyTorch file; export the model to ONNX with torch.onnx.export, and open that", name);
    if (isTensorFlow(start) || exists(path / "saved_model.pb", ignored))
        return msg("{0} is a TensorFlow or Keras model; convert it to ONNX with tf2onnx, or to an IR with OpenVINO's "
                   "converter, and open that",
                   name);
    if (isNcsdkGraph(start))
        return msg("{0} is a graph file of the NCSDK, for the first-generation Neural Compute Stick (Myriad 2); "
                   "convert the model that it was made from to an IR or to ONNX, and open that",
                   name);
    return std::nullopt;
}

bool looksLikeXml(std::string_view start) {
    // No more than the first tag's beginning, because in UTF-16 half of a name's character can be any byte.
    const std::string text = leadingText(start).substr(0, 8);
    return text.starts_with('<') && looksLikeText(text);
}

bool looksLikeOnnx(std::string_view start) {
    // The format's version, then the producer's name, or else the graph.
    return start.size() > 2 && start[0] == '\x08' && start[1] >= 3 && (start[2] == '\x12' || start[2] == '\x3a');
}

bool looksLikeText(std::string_view start) {
    return std::ranges::all_of(start, [](unsigned char byte) { return byte >= ' ' || (byte >= '\t' && byte <= '\r'); });
}

} // namespace stagescope
