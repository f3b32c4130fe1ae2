#include "compiler/hw/tilers.h"
#include "compiler/passes/passes.h"

namespace stagescope::passes {
namespace {

void run(PassContext& context) {
    // A convolution that cannot keep its pooling leaves a stub for the next step.
    hw::tileConvolutions(context);
    hw::tilePools(context);
    hw::tileFullyConnected(context);
}

} // namespace

const Pass hwTiling{"hwTiling",
                    "Cuts convolutions, poolings and fully connected layers into tiles that fit the hardware "
                    "engine and CMX, or leaves them to the SHAVEs.",
                    run, withHardware};

} // namespace stagescope::passes
