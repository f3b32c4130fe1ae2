#include "network/ir/document.h"

#include "core/error.h"
#include "core/file_kind.h"
#include "core/files.h"
#include "network/limits.h"

#include <algorithm>

namespace stagescope::ir {
namespace {

constexpr std::uintmax_t kMaxBytes = std::uintmax_t{128} << 20;
/// Tags and attributes. The parser takes some 50 bytes for each, however short it is.
constexpr std::size_t kMaxMarks = 8'000'000;
constexpr int kMaxDepth = 64;

/// Refuses what can be told from the bytes, before the parser spends memory on it.
void expectModest(std::string_view text) {
    constexpr std::string_view kLayerTag = "<layer ";
    std::size_t marks = 0;
    std::size_t layers = 0;
    for (std::size_t index = 0; index < text.size() && marks <= kMaxMarks; ++index)
        if (text[index] == '<' || text[index] == '=') {
            ++marks;
            layers += text.substr(index).starts_with(kLayerTag) ? 1 : 0;
        }
    require<InputError>(layers <= kMaxLayers, "it has more layers than the limit of {0}", kMaxLayers);
    require<InputError>(marks <= kMaxMarks, "it has more tags and attributes than the limit of {0}", kMaxMarks);
}

class Survey : public pugi::xml_tree_walker {
public:
    bool for_each(pugi::xml_node& node) override {
        if (const pugi::xml_attribute offset = node.attribute("offset"), size = node.attribute("size");
            offset && size) {
            weights.end = std::max(weights.end, bounded(offset) + bounded(size));
            weights.total += bounded(size);
        }
        return depth() < kMaxDepth;
    }

    WeightsExtent weights;

private:
    static std::int64_t bounded(pugi::xml_attribute number) {
        return std::clamp<std::int64_t>(number.as_llong(), 0, kMaxTensorBytes);
    }
};

void parse(pugi::xml_document& xml, std::string_view text) {
    require<InputError>(!text.empty(), "the file is empty");
    expectModest(text);
    const pugi::xml_parse_result result = xml.load_buffer(text.data(), text.size());
    if (result)
        return;
    // The parser counts its place in UTF-8.
    require<InputError>(result.encoding == pugi::encoding_utf8, "the XML is malformed at character {0}: {1}",
                        result.offset + 1, result.description());
    throw InputError(msg("the XML is malformed at line {0}: {1}",
                         std::ranges::count(text.substr(0, result.offset), '\n') + 1, result.description()));
}

} // namespace

Document::Document(const std::filesystem::path& path) {
    expectDownloaded(path);
    std::error_code unreadable;
    const std::uintmax_t size = file_size(path, unreadable);
    require<InputError>(unreadable || size <= kMaxBytes, "{0} is past the limit of 128 MiB for an XML", path.string());
    const Tensor file = readFile(path);
    try {
        parse(xml_, {reinterpret_cast<const char*>(file.bytes()), file.size()});
        Survey survey;
        require<InputError>(xml_.traverse(survey), "its elements are nested deeper than the limit of {0}", kMaxDepth);
        weightsExtent_ = survey.weights;
    } catch (const InputError& error) {
        throw InputError(msg("{0}: {1}", path.string(), error.message()));
    }
}

} // namespace stagescope::ir
