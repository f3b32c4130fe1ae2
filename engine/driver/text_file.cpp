#include "driver/text_file.h"

#include "core/error.h"
#include "core/file_kind.h"
#include "core/files.h"

#include <iconv.h>

namespace stagescope {
namespace {

std::string fromUtf16(std::string bytes, const std::filesystem::path& file) {
    std::string text(2 * bytes.size(), '\0');
    char *from = bytes.data(), *to = text.data();
    std::size_t unread = bytes.size(), room = text.size();
    const std::unique_ptr<void, int (*)(iconv_t)> converter(iconv_open("UTF-8", "UTF-16"), iconv_close);
    iconv(converter.get(), &from, &unread, &to, &room);
    require<InputError>(unread == 0, "{0} starts as UTF-16 text, but does not go on as such", file.string());
    text.resize(text.size() - room);
    return text;
}

} // namespace

std::string readText(const std::filesystem::path& file) {
    constexpr std::string_view kUtf8Mark = "\xef\xbb\xbf";
    expectDownloaded(file);
    const Tensor bytes = readFile(file);
    std::string raw(reinterpret_cast<const char*>(bytes.bytes()), bytes.size());
    if (raw.starts_with("\xff\xfe") || raw.starts_with("\xfe\xff"))
        raw = fromUtf16(std::move(raw), file);
    std::string text;
    for (std::size_t index = raw.starts_with(kUtf8Mark) ? kUtf8Mark.size() : 0; index < raw.size(); ++index)
        if (raw[index] != '\r')
            text += raw[index];
        else if (raw[index + 1] != '\n')
            text += '\n';
    return text;
}

} // namespace stagescope
