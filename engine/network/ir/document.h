#pragma once

#include "network/ir/weights.h"

#include <pugixml.hpp>

#include <filesystem>

namespace stagescope::ir {

/// The XML of an IR, within the limits of docs/reference/files.md.
class Document {
public:
    /// Throws InputError, naming the file and the cause.
    explicit Document(const std::filesystem::path& path);

    pugi::xml_node root() const { return xml_.document_element(); }
    WeightsExtent weightsExtent() const { return weightsExtent_; }

private:
    pugi::xml_document xml_;
    WeightsExtent weightsExtent_;
};

} // namespace stagescope::ir
