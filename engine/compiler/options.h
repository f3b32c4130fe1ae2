#pragma once

#include "compiler/optimize/decisions.h"
#include "graph/graph.h"

#include <set>

namespace stagescope {

struct Pass;

/// The largest magnitude that each tensor of the source network was seen to reach, by name.
using TensorRanges = std::map<std::string, float>;

enum class DeviceKind { Ncs2, Oak };

/// All that decides the bytes of a blob, apart from the network.
struct CompileOptions {
    /// Gives the bytes of Intel's compiler, with its faults and refusals.
    bool asIntel = false;
    /// Adds the passes that depart from Intel's way for speed, unless asIntel is set.
    bool optimize = false;
    /// What those passes take for single layers, instead of searching.
    Choices choices;
    /// Leaves out the rounding with which a quantised network imitates integers.
    bool dropQuantization = false;

    /// It only changes defaults. An OAK's pictures are bytes, and its network has one stream of 6 SHAVEs and slices.
    DeviceKind device = DeviceKind::Ncs2;

    /// By name; the empty name stands for every port. Float ports that are not listed become FP16.
    std::map<std::string, Precision> inputPrecisions;
    std::map<std::string, Precision> outputPrecisions;
    std::map<std::string, DimsOrder> inputOrders;
    std::map<std::string, DimsOrder> outputOrders;
    /// Byte strides of network ports, in the IR's axis order.
    std::map<std::string, std::vector<int>> portStrides;

    std::optional<int> shaves;
    std::optional<int> cmxSlices;
    std::optional<int> streams;
    std::optional<int> tilingCmxLimitKib;

    bool hardware = true;
    bool hardwareExtraSplit = false;
    bool hardwareDilation = false;
    bool mergePoolIntoConvolution = true;
    /// Lowercase layer names. If there is a white list, the black list does not count.
    std::set<std::string> hardwareWhiteList;
    std::set<std::string> hardwareBlackList;
    /// Lowercase layer types that become stages which do nothing; "*" stands for all.
    std::set<std::string> noneLayers;
    bool ignoreUnknownLayers = false;

    /// Unless these are set, each is done only for networks that are small enough.
    std::optional<bool> eliminateCopies;
    std::optional<bool> injectStages;
    bool packDataInCmx = true;

    bool detectBatch = true;
    bool convertBeforeBatchDetection = false;
    bool disableReorder = false;
    bool disableConvertStages = false;
    bool mergePermutes = true;
    bool replaceWithScRelu = false;
    bool replaceWithReduceMean = true;
    bool unrollTensorIterators = false;
    bool pureTensorIterators = false;
    bool analyzeWeights = true;
    bool checkPreprocessingInsideModel = true;
    bool earlyEltwiseReluFusion = true;
    bool customReshape = false;
    bool annotateMemoryTypes = false;

    /// Adds a pass of our own that keeps tensors of these ranges inside FP16's.
    std::optional<TensorRanges> rescale;
    /// Optional passes to leave out, by name.
    std::set<std::string> skippedPasses;
    /// Optimisations that a job left out, because its network came out worse with them. Each job decides them anew.
    std::set<std::string> withheldPasses;
    /// Passes from elsewhere, each of which runs at the place that it names. They must outlive the compilation.
    std::vector<const Pass*> addedPasses;

    /// Whether the white and black lists let the layer of this name use the hardware engine.
    bool listsAllowHardware(std::string_view loweredName) const;
    /// Fills in the defaults. Throws InputError, with the nearest valid values, if the combination is impossible.
    Resources resources() const;

    bool operator==(const CompileOptions&) const = default;
};

} // namespace stagescope
