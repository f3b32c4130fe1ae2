#pragma once

#include "core/attributes.h"
#include "core/lean.h"
#include "core/message.h"
#include "core/small_list.h"
#include "graph/content.h"
#include "graph/params.h"
#include "graph/strides.h"

#include <optional>

// The records of the stage graph. Read them through StageRef and DataRef; only a Rewriter changes them.
// Snapshots hold about 25 of them for each layer, so their fields are chosen and ordered for size.
namespace stagescope {

/// Ids last across passes, rise in the order of creation, and are never used again.
enum class StageId : int { None = -1 };
enum class DataId : int { None = -1 };

/// Special stages cost nothing, or are replaced, and are not in the blob. Source stages are layers not yet lowered.
enum class StageCategory { Shave, Hardware, Dma, Special, Source };

/// The part of a stage type that the graph needs; the rest is StageType, in stages/stage_type.h.
struct StageKind {
    std::string_view name;
    /// The firmware's number, or -1 if the type never reaches a blob.
    int code = -1;
    StageCategory category = StageCategory::Shave;
};

/// Why something was done, in which pass, and to which earlier stages.
struct Cause {
    Lean<std::string> pass;
    Message reason;
    SmallList<StageId, 2> from;
};

/// Where in the source network a stage comes from.
struct Origin {
    /// The layers of the file that it computes or serves, the principal one first.
    std::vector<std::string> layers;
    /// The layer's name and type after the front end's rewrites. MYRIAD_HW_BLACK_LIST and its kin mean these.
    std::string loweredName;
    std::string loweredType;

    bool operator==(const Origin&) const = default;
};

using PortList = SmallList<DataId, 4>;

struct Stage {
    StageId id = StageId::None;
    int shaves = 0;
    std::string name;
    const StageKind* kind = nullptr;
    /// Shown in place of the kind's name: a source layer's type, or one that we do not know.
    Lean<std::string> foreignType;
    Params params;
    PortList inputs;
    PortList outputs;
    Lean<std::vector<DataId>> scratch;
    /// A hardware stage is the host of the stage that is injected to run beside it. Each keeps its own ports.
    StageId host = StageId::None;
    StageId injected = StageId::None;
    /// The stages that it must follow although it reads none of their outputs, because they write a shape that it
    /// needs; and the reverse.
    Lean<std::vector<StageId>> awaited;
    Lean<std::vector<StageId>> waiting;
    /// Where the graph branches, a postponed stage runs after its siblings.
    bool postponed = false;
    bool removed = false;
    /// Notes that one pass leaves for a later one.
    Attributes marks;
    Shared<Origin> origin;
    Shared<Cause> created;
};

/// Fake data fills a port that is not used, such as an absent bias.
enum class DataUsage : std::uint8_t { Input, Output, Const, Intermediate, Temp, Fake };
enum class MemoryKind : std::uint8_t { DDR, CMX };
/// The firmware's numbers. BSS is the scratch area in DDR.
enum class Location { None = 0, Input = 1, Output = 2, Blob = 3, BSS = 4, CMX = 5 };

struct Placement {
    Location location = Location::None;
    /// In bytes from the start of the location; for Input and Output, from the start of that network port.
    int offset = 0;
    /// Where a network input or output starts in the packet that holds them all.
    int packetOffset = 0;
    /// Where the blob's constants section holds the dims and the strides. Data with a shape edge has dims there only
    /// if it is a network input or output: its largest.
    int dimsOffset = 0;
    int stridesOffset = 0;

    bool operator==(const Placement&) const = default;
};

/// Says that data lives inside another's buffer.
struct View {
    /// A blob says only where data lies: a Bytes view has strides of its own, and its placement says where it starts.
    enum class Kind { Region, Reshape, Bytes };

    DataId parent = DataId::None;
    Kind kind = Kind::Region;
    /// Whether the parent is assembled from its views, rather than the view being read out of the parent.
    bool fillsParent = false;
    /// For a region, its first element in the parent.
    DimValues offset;
    /// The view is shared between a loop's start and end, and not made by one special stage.
    bool acrossLoop = false;

    bool operator==(const View&) const = default;
};

/// Says that the sizes of data are known only at run time, and which S32 vector holds them. The data's own dims are
/// then an upper bound, which decides its strides and its room.
struct ShapeEdge {
    /// Networks list sizes in the order of their axes. The device lists them in the order of memory, innermost first.
    enum class Notation { Network, Device };

    DataId holder = DataId::None;
    Notation notation = Notation::Network;

    bool operator==(const ShapeEdge&) const = default;
};

struct Data {
    struct Reader {
        StageId stage;
        int port;
        bool operator==(const Reader&) const = default;
    };

    DataId id = DataId::None;
    /// For Temp data, the stage whose scratch it is.
    StageId producer = StageId::None;
    std::string name;
    DataUsage usage = DataUsage::Intermediate;
    MemoryKind memory = MemoryKind::DDR;
    bool removed = false;
    DataDesc desc;
    StrideRules strideRules;
    Content content;
    /// In the order in which they were connected.
    SmallList<Reader, 1> readers;
    Lean<std::optional<View>> view;
    Lean<std::vector<DataId>> children;
    /// The data whose sizes this holds, in the order in which they were connected.
    Lean<std::vector<DataId>> shaped;
    std::optional<ShapeEdge> shapeEdge;
    Placement placement;
    /// The tensor of the source network whose values this holds, whole (see Port::sourceTensor); otherwise empty.
    Lean<std::string> sourceTensor;
    /// Notes that one pass leaves for a later one. A duplicate inherits them.
    Attributes marks;
    Shared<Cause> created;

    bool operator==(const Data&) const = default;
};

std::string_view toString(StageCategory category);
std::string_view toString(DataUsage usage);
std::string_view toString(MemoryKind memory);
std::string_view toString(Location location);
std::string_view toString(ShapeEdge::Notation notation);

} // namespace stagescope
