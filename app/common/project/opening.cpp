#include "common/project/opening.h"

#include "common/project/digest.h"
#include "compiler/compilation.h"
#include "core/error.h"
#include "driver/extensions.h"

namespace stagescope {
namespace fs = std::filesystem;
namespace {

/// Gives how the model at its saved place compared.
Likeness checkModel(ModelOptions& options, const ModelDigest& digest, const fs::path& folder,
                    std::vector<Message>& remarks, const Progress& progress) {
    const Likeness likeness = likenessOf(options, digest, progress);
    if (likeness == Likeness::Missing) {
        if (const auto moved = findModel(options, digest, folder, progress)) {
            remarks.push_back(msg("the model has moved from {0} to {1}; its digest is the same", options.file.string(),
                                  moved->file.string()));
            options = *moved;
        }
    } else if (likeness != Likeness::Same) {
        const fs::path changed = likeness == Likeness::OtherModel ? options.file : weightsFileOf(options);
        remarks.push_back(msg("{0} has changed since the project was saved", changed.string()));
        forgetRanges(options);
    }
    return likeness;
}

/// A pass that was switched off may have come from a plugin that is gone.
void usePlugins(CompileOptions& options, std::vector<Message>& remarks) {
    extensions().addPassesTo(options);
    const std::vector<Pass> own = allPasses();
    for (const std::string& name : std::set(options.skippedPasses))
        if (std::ranges::count(own, name, &Pass::name) + std::ranges::count(options.addedPasses, name, &Pass::name) ==
            0) {
            remarks.push_back(msg("the project switches off the pass {0}, which is not installed", name));
            options.skippedPasses.erase(name);
        }
}

/// Elsewhere an unknown field cannot change a result, but here it may be a slip of the hand.
void remarkOnUnknownOptions(const QJsonObject& unknown, std::vector<Message>& remarks) {
    for (const QString group : {"model", "options", "inputs", "comparison"})
        for (const QString& key : unknown[group].toObject().keys())
            remarks.push_back(msg("the project's field {0} is unknown to this release, and has no effect",
                                  (group + '.' + key).toStdString()));
}

} // namespace

OpenedProject openProject(const fs::path& file, const Overrides& overrides, const Progress& progress) {
    OpenedProject opened{absolute(file).lexically_normal(), readProject(file)};
    Project& project = opened.project;
    Options& options = project.options;
    const fs::path folder = opened.file.parent_path();
    const fs::path saved = options.model.file;
    std::error_code ignored;

    remarkOnUnknownOptions(project.unknown, opened.remarks);
    usePlugins(options.model.compile, opened.remarks);
    opened.outdated = checkModel(options.model, project.digest, folder, opened.remarks, progress) != Likeness::Same;
    opened.modelFound = exists(options.model.file, ignored);
    if (project.other) {
        // It is mostly of the same model, which is then not remarked on twice.
        std::vector<Message> repeated;
        std::vector<Message>& remarks = project.other->file == saved ? repeated : opened.remarks;
        usePlugins(project.other->compile, remarks);
        checkModel(*project.other, project.otherDigest, folder, remarks, progress);
    }
    const ModelOptions before = options.model;
    options = overridden(options, overrides);
    if (opened.outdated || before != options.model)
        options.model.savedChoices.clear();
    if (!sameNetwork(before, options.model))
        forgetRanges(options.model);
    return opened;
}

void expectModelFound(const OpenedProject& opened) {
    require<InputError>(opened.modelFound,
                        "the model of the project {0} is no longer at {1}; open the project in the window to find it "
                        "again, or correct its field model.path",
                        opened.file.string(), opened.project.options.model.file.string());
}

} // namespace stagescope
