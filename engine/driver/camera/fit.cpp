#include "driver/camera/camera_model.h"

namespace stagescope {
namespace {

/// About what a colour camera's own work leaves, of SHAVEs and of CMX slices alike.
constexpr int kFreeAt1080p = 13, kFreeAt4k = 10;
/// DepthAI runs so many inferences at once unless it is told otherwise.
constexpr int kUsualInferences = 2;

Message roomFor(int share, int free) {
    return share > free                      ? msg("does not fit")
           : kUsualInferences * share > free ? msg("fits with one inference at a time")
                                             : msg("fits with the usual two inferences at once");
}

Finding fitOf(const Resources& resources) {
    const int share = std::max(resources.shaves, resources.cmxSlices);
    Finding finding{share > kFreeAt1080p ? Severity::Warning : Severity::Note, "camera-fit"};
    finding.message = msg("With {0} and {1}, the blob {2} beside a camera at 1080p, which leaves about {3} of each. At "
                          "4K, which leaves about {4}, it {5}.",
                          counted("{0} SHAVE", "{0} SHAVEs", resources.shaves),
                          counted("{0} CMX slice", "{0} CMX slices", resources.cmxSlices), roomFor(share, kFreeAt1080p),
                          kFreeAt1080p, kFreeAt4k, roomFor(share, kFreeAt4k));
    if (kUsualInferences * share > kFreeAt1080p)
        finding.remedy = msg("Two inferences fit with {0} SHAVEs at 1080p, and with {1} at 4K.",
                             kFreeAt1080p / kUsualInferences, kFreeAt4k / kUsualInferences);
    return finding;
}

} // namespace

std::optional<Finding> cameraFitOf(const Job& job) {
    const auto& camera = job.model.camera;
    const bool isForCamera = job.options.model.compile.device == DeviceKind::Oak ||
                             (job.model.blob && camera && (camera->isFromArchive || camera->superblob));
    if (!isForCamera || job.snapshots.empty() || job.failed())
        return std::nullopt;
    return fitOf(job.snapshots.back()->graph.info().resources);
}

} // namespace stagescope
