#pragma once

#include "network/network.h"

#include <nlohmann/json.hpp>

// A head tells DepthAI how to read a network's outputs. It is kept as an archive's config has it: the `parser`, its
// `metadata` and the `outputs`. So one from elsewhere is handed on whole.
namespace stagescope::depthai {

using Json = nlohmann::ordered_json;

/// A head with the thresholds that Luxonis's own tools write.
Json detectionHead(const std::string& parser, std::int64_t classes, const std::vector<std::string>& outputs);

/// For a network whose only output is a DetectionOutput's.
std::optional<Json> ssdHeadOf(const Network& network);

/// False, and nothing changes, if the labels do not fit the head's classes.
bool nameClasses(Json& head, const std::vector<std::string>& labels);
std::vector<std::string> classNamesOf(const Json& head);

/// What DepthAI v2's examples read beside a blob. None unless it is an SSD's or a YOLO's head.
std::optional<Json> v2ConfigOf(const Json& head, std::int64_t pictureWidth, std::int64_t pictureHeight);

/// Strides that DepthAI assumes unless the metadata has others.
inline const std::vector<std::int64_t> kUsualStrides{8, 16, 32};

} // namespace stagescope::depthai
