#pragma once

#include "graph/graph.h"

#include <QString>

#include <array>
#include <unordered_map>

namespace stagescope::gui {

/// The texts that many nodes and edges of one diagram share, each made once. The graphs must outlive it.
class Captions {
public:
    Captions();

    const QString& type(std::string_view name) const;
    const QString& badge(StageCategory engine) const { return badges_[static_cast<int>(engine)]; }
    const QString& shape(const DataDesc& desc) const;
    /// With the type unless it is FP16, but without the order.
    const QString& dims(DataRef data) const;
    const QString& order(DimsOrder order) const;

private:
    struct DescHash {
        std::size_t operator()(const DataDesc& desc) const;
    };

    std::array<QString, static_cast<int>(StageCategory::Source) + 1> badges_;
    mutable std::unordered_map<std::string_view, QString> types_;
    mutable std::unordered_map<DataDesc, QString, DescHash> shapes_;
    mutable std::unordered_map<DataDesc, std::pair<DimValues, QString>, DescHash> dims_;
    mutable std::unordered_map<std::uint32_t, QString> orders_;
};

} // namespace stagescope::gui
