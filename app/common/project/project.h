#pragma once

#include "driver/options.h"

#include <QJsonObject>

namespace stagescope {

/// What tells whether a model is the one that a project was saved with. Each part is empty if it is not known.
struct ModelDigest {
    /// SHA-256, in hexadecimal.
    QString model;
    QString weights;
    bool operator==(const ModelDigest&) const = default;
};

/// What the user wrote: on the whole project, and by name on layers and stages.
struct Notes {
    QString project;
    std::map<std::string, QString> layers;
    std::map<std::string, QString> stages;
    bool operator==(const Notes&) const = default;
};

/// Where running the passes stops, each with whether it is switched on.
struct Breakpoints {
    /// After a pass that changes this source layer.
    std::map<std::string, bool> layers;
    /// After a pass in which a stage begins to match this search.
    std::map<std::string, bool> searches;
    bool operator==(const Breakpoints&) const = default;
};

/// What a stick gave when it was last compared. Only the window reads the lines of figures.
struct StickRecord {
    /// "stick" or "virtual stick"; empty if there is no record.
    std::string source;
    std::string date;
    /// The stage that the stick got wrong, if it did.
    std::string firstBad, explanation;
    /// A line for each row of the comparison.
    std::vector<std::string> stages, outputs;
};

/// What the window was showing. Names that it does not know, or no longer finds, leave its defaults.
struct ProjectView {
    std::string pass;
    /// What is selected. A stage or tensor comes with its layer, which stands in for it if it is gone.
    std::string stage, layer, tensor;
    QString search;
    QString panel;
    QString overlay;
    QString focus;
    bool horizontal = false;
    bool names = true;
    bool allLayersOpen = false;
    /// The layers that are the other way.
    std::set<std::string> toggledLayers;
    /// 0 if the view was not saved.
    double zoom = 0;
    /// The point of the diagram that is in the middle.
    double x = 0, y = 0;
};

/// What a .stagescope file holds. Paths are absolute here, and relative to the file on disk.
struct Project {
    Options options;
    ModelDigest digest;
    /// The compilation that is shown beside the first.
    std::optional<ModelOptions> other;
    ModelDigest otherDigest;
    /// Whether the window compares on the simulator when it opens the project.
    bool comparisonShown = false;
    StickRecord stick;
    Breakpoints breakpoints;
    Notes notes;
    ProjectView view;
    /// The fields that this release does not know, each in its place. They are written back as they were.
    QJsonObject unknown;
    /// Whether it is from a release that always compiled as Intel does, which --as-intel does now. This is not saved.
    bool savedAsIntel = false;
};

} // namespace stagescope
