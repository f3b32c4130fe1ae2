#pragma once

#include "core/tensor.h"

namespace stagescope {

/// A NumPy array as a file stores it. The views point into that file.
struct StoredArray {
    /// Such as "f4".
    std::string_view type;
    bool bigEndian = false;
    bool columnMajor = false;
    Shape shape;
    std::string_view values;
};

/// Finds the array under the key "blob", as cross_check_tool pickles one for each layer. It only reads the literals of
/// pickle protocols 3 and 4, and executes nothing. Throws InputError for any other pickle.
StoredArray findPickledBlob(std::string_view pickle);

} // namespace stagescope
