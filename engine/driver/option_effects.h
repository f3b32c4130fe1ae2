#pragma once

#include "driver/arguments.h"
#include "driver/model.h"

// An option that can have no effect is an error. These throw InputError, saying why, and look only at what the user
// gave: a project may hold more than one command needs.
namespace stagescope {

/// For a blob or dumps.
void expectEffectOnCompiled(GivenOptions given, const Options& options);
/// The same once the file is open, if it has turned out to be compiled. --shaves chooses among a superblob's blobs.
void expectEffectOnModel(GivenOptions given, const Options& options, const Model& model);
/// That --optimize and --choose are not given where nothing is optimised.
void expectEffectOfOptimizing(const GivenOptions& given, const Options& options);
/// For work that does not run the network, and so takes inputs only to measure ranges on.
void expectEffectWithoutRunning(const GivenOptions& given, const Options& options);
/// That there are pictures for the options about pictures, and a device for those about a device.
void expectEffectOfInputsAndTarget(const GivenOptions& given, const Options& options);

} // namespace stagescope
