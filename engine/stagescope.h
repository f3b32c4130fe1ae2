#pragma once

// All that a program needs to read, compile and run a network. docs/reference/library.md has an example.
#include "blob/reader.h"
#include "blob/writer.h"
#include "compiler/compilation.h"
#include "core/files.h"
#include "core/npy.h"
#include "driver/arguments.h"
#include "driver/checking.h"
#include "driver/comparing.h"
#include "driver/compiling.h"
#include "driver/running.h"
#include "exec/target.h"
#include "network/ir_reader.h"
