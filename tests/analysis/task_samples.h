#pragma once

#include "analysis/tasks/task.h"
#include "network/math/movement.h"
#include "support/ir_builder.h"

#include <algorithm>
#include <cmath>

// What each kind of network gives for a picture with one object in it, written from the networks' descriptions.
namespace stagescope::test::tasks {

constexpr int kSide = 64, kClasses = 3;
constexpr int kAnchors = 64 + 16 + 4;
inline const Shape kPicture{1, 3, kSide, kSide};

/// The object, in pixels. It lies in a cell of the finest grid, whose stride is 8.
struct Scene {
    int label = 1;
    float score = 0.9F;
    float x = 20, y = 28, width = 16, height = 16;
    /// Turns its box, moves its keypoints, or inverts its mask.
    bool hasOtherExtras = false;

    int column() const { return static_cast<int>(x / 8); }
    int row() const { return static_cast<int>(y / 8); }
    int cell() const { return row() * 8 + column(); }
};

using Row = std::vector<float>;

inline float logit(float chance) {
    return std::log(chance / (1 - chance));
}

inline Row joinedRows(std::initializer_list<Row> parts) {
    Row row;
    for (const Row& part : parts)
        row.insert(row.end(), part.begin(), part.end());
    return row;
}

constexpr float kFaint = 0.002F;

inline Row scores(const Scene* object) {
    Row row(kClasses, kFaint);
    if (object != nullptr)
        row[object->label] = object->score;
    return row;
}

inline Row logits(const Scene* object) {
    Row row = scores(object);
    std::ranges::transform(row, row.begin(), logit);
    return row;
}

/// 1 x count x fields. `rowOf` gets the scene for row `at`, and null for the others.
inline Tensor table(int count, int at, const Scene& scene, const std::function<Row(const Scene*, int)>& rowOf) {
    Row values;
    for (int index = 0; index < count; ++index)
        std::ranges::copy(rowOf(index == at ? &scene : nullptr, index), std::back_inserter(values));
    return Tensor::fromFloats({1, count, std::ssize(values) / count}, values);
}

inline Tensor fieldsFirst(const Tensor& rows) {
    return math::transpose(rows, {0, 2, 1});
}

inline Row centred(const Scene* object, int index) {
    const auto place = static_cast<float>(index % 8 * 8) + 3.5F;
    return object != nullptr ? Row{object->x, object->y, object->width, object->height}
                             : Row{place, place, 40.5F, 40.5F};
}

inline Row corners(const Scene* object, int index) {
    const Row box = centred(object, index);
    return {box[0] - box[2] / 2, box[1] - box[3] / 2, box[0] + box[2] / 2, box[1] + box[3] / 2};
}

inline Row fractions(const Scene* object, int index) {
    Row box = centred(object, index);
    std::ranges::transform(box, box.begin(), [](float value) { return value / kSide; });
    return box;
}

/// A tensor for each of the strides 8, 16 and 32, with the object in the first anchor of the first.
inline NamedTensors grids(const Scene& scene, int anchors, const std::function<Row(const Scene*, int)>& rowOf) {
    NamedTensors outputs;
    for (const int side : {8, 4, 2}) {
        const Tensor rows = table(anchors * side * side, side == 8 ? scene.cell() : -1, scene, rowOf);
        const std::int64_t fields = rows.shape()[2];
        outputs["grid" + std::to_string(side)] =
            fieldsFirst(rows.reshaped({anchors, side * side, fields})).reshaped({1, anchors * fields, side, side});
    }
    return outputs;
}

inline Row extraOf(Task::Extra extra, const Scene* object) {
    const bool other = object != nullptr && object->hasOtherExtras;
    if (extra == Task::Extra::Angle)
        return {other ? 1.7F : 1.2F};
    if (extra == Task::Extra::Keypoints)
        return {other ? 26.5F : 18.5F, 25.5F, 0.8F, 22.5F, 30.5F, 0.7F};
    return extra == Task::Extra::Mask ? Row{other ? -1.5F : 1.5F, -0.5F, 0.25F, -0.25F} : Row();
}

inline NamedTensors withPrototypes(Task::Extra extra, const Tensor& rows) {
    NamedTensors outputs{{"out", rows}};
    if (extra == Task::Extra::Mask)
        outputs["prototypes"] = Tensor::fromFloats({1, 4, 16, 16}, Row(1024, 1.5F));
    return outputs;
}

template <Task::Extra Extra>
NamedTensors decodedYolo(const Scene& scene) {
    return withPrototypes(Extra, fieldsFirst(table(kAnchors, scene.cell(), scene, [](const Scene* object, int index) {
                              return joinedRows({centred(object, index), scores(object), extraOf(Extra, object)});
                          })));
}

template <Task::Extra Extra>
NamedTensors endToEndYolo(const Scene& scene) {
    return withPrototypes(Extra, table(30, 0, scene, [](const Scene* object, int index) {
                              const Row rank = object != nullptr ? Row{object->score, static_cast<float>(object->label)}
                                                                 : Row{kFaint / static_cast<float>(index), 2};
                              return joinedRows({(Extra == Task::Extra::Angle ? centred : corners)(object, index), rank,
                                                 extraOf(Extra, object)});
                          }));
}

inline NamedTensors yoloWithObjectness(const Scene& scene) {
    return {{"out", table(3 * kAnchors, scene.cell(), scene, [](const Scene* object, int index) {
                 return joinedRows({centred(object, index), {object != nullptr ? 1 : kFaint}, scores(object)});
             })}};
}

inline NamedTensors boxesAndScores(const Scene& scene) {
    return {{"boxes", table(kAnchors, scene.cell(), scene, corners)},
            {"scores", table(kAnchors, scene.cell(), scene, [](const Scene* object, int) { return scores(object); })}};
}

inline NamedTensors detr(const Scene& scene) {
    return {{"boxes", table(20, 3, scene, fractions)}, {"logits", table(20, 3, scene, [](const Scene* object, int) {
                                                            return joinedRows({logits(object), {0}});
                                                        })}};
}

inline NamedTensors realTimeDetr(const Scene& scene) {
    return {{"out", table(20, 3, scene, [](const Scene* object, int index) {
                 return joinedRows({fractions(object, index), scores(object)});
             })}};
}

/// The object is in the middle of its cell, and as large as the first anchor.
inline NamedTensors undecodedV5(const Scene& scene) {
    return grids(scene, 3, [](const Scene* object, int) {
        return joinedRows({{0, 0, 0, 0, object != nullptr ? 9.0F : -6.0F}, logits(object)});
    });
}

inline NamedTensors undecodedV6(const Scene& scene) {
    return grids(scene, 1, [](const Scene* object, int) {
        return joinedRows({Row(4, object != nullptr ? 1 : 2.5F), {std::ranges::max(scores(object))}, scores(object)});
    });
}

inline NamedTensors undecodedV8(const Scene& scene) {
    return grids(scene, 1, [](const Scene* object, int) {
        Row side(16, 0);
        side[1] = 12;
        return joinedRows({side, side, side, side, logits(object)});
    });
}

inline NamedTensors undecodedYolox(const Scene& scene) {
    return {{"out", table(kAnchors, scene.cell(), scene, [](const Scene* object, int) {
                 return joinedRows({{0.5F, 0.5F},
                                    Row(2, object != nullptr ? std::log(2.0F) : -0.5F),
                                    {object != nullptr ? 1 : kFaint},
                                    scores(object)});
             })}};
}

inline NamedTensors mediaPipe(const Scene& scene) {
    constexpr int kRows = 2 * 64 + 6 * 16;
    return {
        {"boxes", table(kRows, 2 * scene.cell() + 1, scene,
                        [](const Scene* object, int) {
                            return Row{0, 0, 16, 16, object != nullptr && object->hasOtherExtras ? 6.5F : -1.5F, 2.5F};
                        })},
        {"logits",
         table(kRows, 2 * scene.cell() + 1, scene, [](const Scene* object, int) { return Row{logits(object)[1]}; })}};
}

/// What a RegionYolo reads.
inline NamedTensors beforeRegionYolo(const Scene& scene) {
    return {{"out", undecodedV5(scene).at("grid8")}};
}

inline NamedTensors heatMaps(const Scene& scene) {
    const int cell = static_cast<int>(scene.y / 4) * 16 + static_cast<int>(scene.x / 4);
    return {{"out", fieldsFirst(table(256, cell, scene, [](const Scene* object, int) {
                        return scores(object);
                    })).reshaped({1, kClasses, 16, 16})}};
}

inline NamedTensors classScores(const Scene& scene) {
    Row values(10, -1.5F);
    values[scene.label] = logit(scene.score);
    return {{"out", Tensor::fromFloats({1, 10}, values)}};
}

/// Class 0 but for the object's box.
inline NamedTensors classMap(const Scene& scene) {
    return {{"out", table(kSide * kSide, 0, scene, [&](const Scene*, int pixel) {
                        const int row = pixel / kSide, column = pixel % kSide;
                        const bool isInside = std::abs(static_cast<float>(column) - scene.x) < scene.width / 2 &&
                                              std::abs(static_cast<float>(row) - scene.y) < scene.height / 2;
                        return Row{isInside && scene.score > 0.5F ? static_cast<float>(scene.label) : 0};
                    }).reshaped({1, kSide, kSide})}};
}

/// A network that gives these outputs for any picture.
inline Network networkGiving(const NamedTensors& outputs, bool withRegionYolo = false) {
    IrBuilder net(Precision::FP32);
    const auto one = net.input("data", kPicture)
                         .maxPool("pool", kSide, 1)
                         .convolution("mix", 1, 1)
                         .then("Clamp", "one", {{"min", "1"}, {"max", "1"}});
    for (const auto& [name, values] : outputs) {
        const auto flat = one.reshape(name + "/one", {1, 1})
                              .multiply(name + "/flat", net.constant(values.reshaped({1, std::ssize(values)})));
        const Attributes region{
            {"coords", "4"},     {"classes", "3"}, {"num", "4"},      {"mask", "1,2,3"},
            {"do_softmax", "0"}, {"axis", "1"},    {"end_axis", "3"}, {"anchors", "5,5,16,16,30,40,50,60"}};
        if (withRegionYolo)
            flat.reshape("grid", values.shape()).then("RegionYolo", name, region).output();
        else
            flat.reshape(name, values.shape()).output();
    }
    return net.network();
}

} // namespace stagescope::test::tasks
