#include "gui/diagram/captions.h"

#include "gui/session/wording.h"

namespace stagescope::gui {
namespace {

template <typename Map, typename Key, typename Make>
const QString& remembered(Map& texts, const Key& key, Make make) {
    const auto [entry, isNew] = texts.try_emplace(key);
    if (isNew)
        entry->second = make(key);
    return entry->second;
}

} // namespace

Captions::Captions() {
    for (std::size_t engine = 0; engine < badges_.size(); ++engine)
        badges_[engine] = Wording::engineBadge(static_cast<StageCategory>(engine));
}

const QString& Captions::type(std::string_view name) const {
    return remembered(types_, name, qs);
}

const QString& Captions::shape(const DataDesc& desc) const {
    return remembered(shapes_, desc, [](const DataDesc& unseen) { return Wording::shape(unseen.shape()); });
}

const QString& Captions::dims(DataRef data) const {
    const DataDesc& desc = data->desc;
    auto& [strides, text] = dims_[desc];
    if (const DimValues own = data.strides(); std::exchange(strides, own) != own || text.isEmpty())
        text = Wording::dims(desc, own) + (desc.type == Precision::FP16 ? "" : ' ' + qs(deviceTypeName(desc.type)));
    return text;
}

const QString& Captions::order(DimsOrder order) const {
    return remembered(orders_, order.code(), [&](std::uint32_t) { return qs(toString(order)); });
}

std::size_t Captions::DescHash::operator()(const DataDesc& desc) const {
    std::size_t hash = desc.order.code();
    for (const Dim dim : {Dim::W, Dim::H, Dim::C, Dim::N})
        hash = hash * 8191 + desc.dim(dim, 0);
    return hash;
}

} // namespace stagescope::gui
