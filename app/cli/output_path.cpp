#include "cli/output_path.h"

#include "common/project/digest.h"
#include "core/error.h"

namespace stagescope::cli {

void expectApartFromModel(const std::filesystem::path& output, const ModelOptions& model) {
    std::error_code ignored;
    require<InputError>(!equivalent(output, model.file, ignored) && !equivalent(output, model.ir, ignored),
                        "{0} would replace the model", output.string());
    require<InputError>(!equivalent(output, weightsFileOf(model), ignored), "{0} would replace the model's weights",
                        output.string());
}

} // namespace stagescope::cli
