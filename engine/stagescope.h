#pragma once

// All that a program needs to read, compile and run a network. docs/plugins.md has an example.
#include "blob/reader.h"
#include "blob/writer.h"
#include "compiler/compilation.h"
#include "core/files.h"
#include "core/npy.h"
#include "exec/target.h"
#include "network/ir_reader.h"
