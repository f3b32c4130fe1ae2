#pragma once

#include <pugixml.hpp>

#include <cstdint>
#include <filesystem>

namespace stagescope::ir {

/// The XML of an IR, within the limits of docs/formats.md.
class Document {
public:
    /// Throws InputError, naming the file and the cause.
    explicit Document(const std::filesystem::path& path);

    pugi::xml_node root() const { return xml_.document_element(); }
    /// How long the .bin must be, going by every element that names a place in it.
    std::int64_t weightsSize() const { return weightsSize_; }

private:
    pugi::xml_document xml_;
    std::int64_t weightsSize_ = 0;
};

} // namespace stagescope::ir
