#pragma once

#include "network/ir_reader.h"

namespace stagescope::onnx {

struct Model;

/// Reads an ONNX file and infers its shapes. An operator that cannot be expressed stays as a layer of an unknown type.
/// Throws InputError, naming the file, the node and the cause.
Network readOnnx(const std::filesystem::path& path, const ReadOptions& options = {});

/// The same for the contents of a file, as U8. External data is read from `folder`, and refused if that is empty.
Network readOnnx(Tensor file, const std::filesystem::path& folder, const ReadOptions& options = {});

/// The same for a model that is parsed already.
Network networkOf(const Model& model, const ReadOptions& options = {});

} // namespace stagescope::onnx
