#pragma once

#include "stages/stage_type.h"

// Stage types that only the graph of a blob has.
namespace stagescope::blob {

/// Stands where the compiler had a Concat, Split, Crop or Reshape, of which a blob keeps no trace: its output is the
/// bytes that its inputs were written to.
extern const StageType SharedBuffer;

/// All that is known of a stage that cannot be decoded; enough to write it again.
struct OpaqueParams {
    std::vector<std::byte> bytes;
    std::vector<BufferSlot> buffers;
    void describe(Fields& fields);
};

/// A type with this number and OpaqueParams, which cannot run.
const StageType& opaqueType(int code, StageCategory category);

/// The firmware's word for a stage type that the engine does not define; empty if we do not know even that.
std::string_view undefinedTypeName(int code);

} // namespace stagescope::blob
