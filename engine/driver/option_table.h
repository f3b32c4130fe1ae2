#pragma once

#include "driver/options.h"

#include <variant>

namespace stagescope {

/// Words of a command line.
using Arguments = std::vector<std::string>;

/// What an option is about, which decides where it can have an effect.
enum class OptionGroup {
    /// Changes the network before it is compiled.
    Network,
    Compiler,
    /// What goes with a blob: its IR, and the firmware that runs it.
    Blob,
    Inputs,
    /// How the host prepares pictures.
    Pictures,
    Target,
    Device,
    Simulation,
    Comparison,
};

/// An enum whose values, from 0, are the words that OptionRow::value lists.
struct ChoicePlace {
    std::function<int()> get;
    std::function<void(int)> set;
};

/// Where an option's value lies. Its type decides how the value is typed, written and saved.
using OptionPlace =
    std::variant<std::monostate, bool*, int*, unsigned*, double*, std::optional<double>*, std::string*,
                 std::filesystem::path*, std::vector<float>*, std::vector<std::string>*, std::set<std::string>*,
                 ChannelValues*, std::map<std::string, Shape>*, std::map<std::string, Precision>*,
                 std::map<std::string, DimsOrder>*, Choices*, ChoicePlace>;

/// A row of the window's dialog: a check box for a switch, a list if there are choices, or else a line of text.
struct DialogRow {
    /// Empty if the dialog has no row for the option.
    Message label;
    Arguments choices;
    Message example;
};

struct OptionRow {
    /// Without dashes. The first is ours, and the others are what other tools call it.
    std::vector<std::string> names;
    /// What the help shows for its value; empty for a switch.
    std::string value;
    Message help;
    OptionGroup group = OptionGroup::Compiler;
    OptionPlace place;
    /// Where a project keeps `place`, such as "options.means".
    std::string field;
    DialogRow dialog;
    /// Whether it is read before the others, so that they win.
    bool yields = false;
    /// Takes the value of each time that the flag was given, which is empty for a switch. Throws InputError.
    std::function<void(const Arguments&)> read;
    /// The values that `read` would need.
    std::function<Arguments()> write;

    /// The first name with its dashes: one for Intel's flags, such as -ip, and two for ours.
    std::string flag() const;
};

/// Every option. The rows work on `options`, which must outlive them.
std::vector<OptionRow> optionTable(Options& options);

} // namespace stagescope
