#include "intel-dumps/reader.h"

#include "core/files.h"
#include "core/text.h"
#include "intel-dumps/timeline.h"

#include <algorithm>
#include <limits>

namespace stagescope::dumps {
namespace {

namespace fs = std::filesystem;
using Snapshots = std::vector<std::shared_ptr<const Snapshot>>;

/// A graph of 10,000 stages takes about 30 MiB.
constexpr std::uintmax_t kLargestFile = 256 << 20;

/// "vpu_graph_00_MODEL_21_hwTiling.dot", or without the last two parts for the final graph.
struct FileName {
    explicit FileName(const fs::path& file) : compilation(file.stem().string()) {
        const std::size_t second = compilation.rfind('_');
        const std::size_t first =
            second == 0 || second == std::string::npos ? std::string::npos : compilation.rfind('_', second - 1);
        if (first == std::string::npos)
            return;
        const std::string digits = compilation.substr(first + 1, second - first - 1),
                          last = compilation.substr(second + 1);
        // A model may be called resnet_50_v1, but no pass has so short a name or starts with a digit.
        constexpr std::size_t kShortestPass = 6;
        if (digits.size() != 2 || !parseInteger(digits) || last.size() < kShortestPass ||
            parseInteger(last.substr(0, 1)))
            return;
        number = parseInteger(digits);
        pass = last;
        compilation.resize(first);
    }

    std::string compilation;
    std::optional<std::int64_t> number;
    std::string pass = kFinalPass;
};

class TimelineReader {
public:
    /// Nothing follows an invalid graph.
    bool wantsMore() const { return snapshots_.empty() || !snapshots_.back()->failure; }

    void add(const std::string& file, const std::string& pass, std::string_view text) {
        const std::string name = unique(pass);
        const Graph before = snapshots_.empty() ? Graph() : snapshots_.back()->graph;
        // Half of the passes change nothing.
        if (!snapshots_.empty() && text == lastText_)
            return snapshots_.push_back(std::make_shared<Snapshot>(Snapshot{name, before}));
        try {
            snapshots_.push_back(
                std::make_shared<Snapshot>(snapshotAfter(name, before, state_, labels_.read(parseDot(text)))));
        } catch (const Error& error) {
            throw InputError(msg("cannot read the dump {0}: {1}", file, error.message()));
        }
        lastText_ = text;
    }

    Snapshots finish() {
        // The final graph is written even if a pass throws.
        if (snapshots_.size() > 1 && snapshots_.back()->pass == kFinalPass && !snapshots_.back()->graph.info().memory) {
            auto last = std::make_shared<Snapshot>(*snapshots_.back());
            last->failure =
                msg("Intel's compiler stopped in the pass that follows {0}", snapshots_[snapshots_.size() - 2]->pass);
            snapshots_.back() = last;
        }
        return std::move(snapshots_);
    }

private:
    std::string unique(const std::string& pass) {
        const int count = ++uses_[pass];
        return count == 1 ? pass : pass + '#' + std::to_string(count);
    }

    DumpReader labels_;
    IdentifiedDump state_;
    std::string lastText_;
    std::map<std::string, int> uses_;
    Snapshots snapshots_;
};

struct PassFile {
    fs::path path;
    std::string pass;
};

std::vector<fs::path> dotFilesIn(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error))
        // Files that start with a dot are what macOS leaves beside each file in an archive.
        if (equalsIgnoringCase(entry->path().extension().string(), ".dot") &&
            !entry->path().filename().string().starts_with('.'))
            files.push_back(entry->path());
    require<InputError>(!error, "cannot read the folder {0}: {1}", folder.string(), error.message());
    require<InputError>(!files.empty(),
                        "{0} is a folder without .dot files: open the model or the blob in it, or the folder "
                        "that MYRIAD_DUMP_INTERNAL_GRAPH_DIRECTORY named",
                        folder.string());
    std::ranges::sort(files);
    return files;
}

/// In the order of the passes.
std::vector<PassFile> passFilesIn(const fs::path& folder) {
    const std::vector<fs::path> files = dotFilesIn(folder);
    std::map<std::string, std::map<std::int64_t, PassFile>> compilations;
    for (const fs::path& file : files)
        if (const FileName name(file); name.number) {
            const auto [known, isNew] = compilations[name.compilation].emplace(*name.number, PassFile{file, name.pass});
            require<InputError>(isNew, "{0} and {1} are of different runs: empty the folder, and dump again",
                                known->second.path.string(), file.filename().string());
        }
    const bool hasPasses = !compilations.empty();
    constexpr auto kLast = std::numeric_limits<std::int64_t>::max();
    for (const fs::path& file : files)
        if (const std::string stem = file.stem().string(); !hasPasses || compilations.contains(stem)) {
            compilations.erase(FileName(file).number ? FileName(file).compilation : std::string());
            compilations[stem][kLast] = {file, kFinalPass};
        }
    std::vector<std::string> names;
    for (const auto& [name, passes] : compilations)
        names.push_back(name);
    require<InputError>(names.size() == 1,
                        "{0} holds the dumps of several compilations ({1}): move those of one to a folder of their own",
                        folder.string(), joined(names));
    std::vector<PassFile> ordered;
    for (const auto& [number, file] : compilations.begin()->second)
        ordered.push_back(file);
    return ordered;
}

} // namespace

Snapshots readDumps(std::span<const DumpText> texts) {
    TimelineReader reader;
    for (const auto& [name, text] : texts)
        if (reader.wantsMore())
            reader.add(name, FileName(name).pass, text);
    return reader.finish();
}

Snapshots readDumps(const fs::path& path) {
    TimelineReader reader;
    std::error_code error;
    for (const auto& [file, pass] :
         is_directory(path, error) ? passFilesIn(path) : std::vector{PassFile{path, FileName(path).pass}}) {
        if (!reader.wantsMore())
            break;
        const std::uintmax_t size = file_size(file, error);
        require<InputError>(error || size <= kLargestFile, "{0} is too large for a dump: the limit is {1} MiB",
                            file.string(), kLargestFile >> 20);
        const Tensor bytes = readFile(file);
        reader.add(file.string(), pass, {reinterpret_cast<const char*>(bytes.bytes()), bytes.byteSize()});
    }
    return reader.finish();
}

} // namespace stagescope::dumps
