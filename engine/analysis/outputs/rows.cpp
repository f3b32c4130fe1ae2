#include "analysis/outputs/rows.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace stagescope {
namespace {

constexpr std::int64_t kMostRows = 2048;

/// An output seen as items x rows x fields.
struct Table {
    std::string name;
    std::int64_t items = 1, rows = 0, fields = 1;
    std::vector<float> values, trusted;

    std::size_t at(std::int64_t item, std::int64_t row, std::int64_t field) const {
        return static_cast<std::size_t>((item * rows + row) * fields + field);
    }
};

/// The rows lie along the second axis, or along the first if the output has no batch.
std::vector<Table> tablesOf(const NamedTensors& values, const NamedTensors& trusted, std::int64_t items,
                            std::int64_t rows) {
    std::vector<Table> tables;
    for (const auto& [name, tensor] : trusted) {
        const Shape& shape = tensor.shape();
        if ((shape.size() > 1 && shape[0] == items && shape[1] == rows) ||
            (items == 1 && !shape.empty() && shape[0] == rows))
            tables.push_back(
                {name, items, rows, std::ssize(tensor) / items / rows, values.at(name).floats(), tensor.floats()});
    }
    return tables;
}

bool holdsFallingScores(const Table& table, std::int64_t field) {
    for (std::int64_t item = 0; item < table.items; ++item) {
        for (const std::vector<float>* side : {&table.trusted, &table.values})
            for (std::int64_t row = 0; row < table.rows; ++row)
                if (const float score = (*side)[table.at(item, row, field)];
                    !(score >= 0 && score <= (row == 0 ? 1 : (*side)[table.at(item, row - 1, field)])))
                    return false;
        const float best = table.trusted[table.at(item, 0, field)];
        const float last = table.trusted[table.at(item, table.rows - 1, field)];
        if (best == last || (best == 1 && last == 0))
            return false;
    }
    return true;
}

/// Pairs the rows of one item of the batch.
class Pairing {
public:
    Pairing(std::vector<Table>& tables, std::size_t scored, std::int64_t field, std::int64_t item,
            const Tolerances& tolerances)
        : tables_(tables), item_(item), rows_(tables.front().rows), tolerances_(tolerances), partners_(rows_, -1),
          taken_(rows_) {
        for (std::int64_t row = 0; row < rows_; ++row) {
            scores_.push_back(tables[scored].values[tables[scored].at(item, row, field)]);
            trustedScores_.push_back(tables[scored].trusted[tables[scored].at(item, row, field)]);
        }
        for (const Table& table : tables)
            for (std::int64_t column = 0; column < table.fields; ++column) {
                float& peak = peaks_.emplace_back(std::numeric_limits<float>::min());
                for (std::int64_t row = 0; row < rows_; ++row)
                    peak = std::fmax(peak, std::abs(table.trusted[table.at(item, row, column)]));
            }
    }

    bool isFaint() const { return std::max(scores_[0], trustedScores_[0]) < tolerances_.boxScore; }

    void run() {
        pairCloseRows();
        const std::vector<Table> before = tables_;
        std::int64_t spare = 0;
        for (std::int64_t row = 0; row < rows_; ++row) {
            const bool isPaired = partners_[row] >= 0;
            while (!isPaired && taken_[spare])
                ++spare;
            const std::int64_t other = isPaired ? partners_[row] : spare++;
            const bool counts = std::max(scores_[other], trustedScores_[row]) >= negligibleScore(tolerances_) &&
                                (isPaired || !nearlyTie(trustedScores_[row], trustedScores_.back(), 1) ||
                                 !nearlyTie(scores_[other], scores_.back(), 1) || tooManyAreAlone());
            for (std::size_t index = 0; index < tables_.size(); ++index) {
                Table& table = tables_[index];
                for (std::int64_t field = 0; field < table.fields; ++field) {
                    const float value = before[index].values[table.at(item_, other, field)];
                    table.values[table.at(item_, row, field)] = value;
                    if (!counts && std::isfinite(value))
                        table.trusted[table.at(item_, row, field)] = NAN;
                }
            }
        }
    }

private:
    bool nearlyTie(float one, float other, double slack) const {
        return std::abs(one - other) <= slack * tolerances_.error * std::max(one, other);
    }

    /// Scores so flat that most rows tie with the last would otherwise excuse any fault.
    bool tooManyAreAlone() const { return std::ranges::count(partners_, -1) > std::max<std::int64_t>(1, rows_ / 4); }

    /// The largest difference in any column, as a share of that column's peak.
    float distance(std::int64_t trustedRow, std::int64_t row) const {
        float largest = 0;
        std::size_t column = 0;
        for (const Table& table : tables_)
            for (std::int64_t field = 0; field < table.fields; ++field)
                largest = std::fmax(largest, std::abs(table.values[table.at(item_, row, field)] -
                                                      table.trusted[table.at(item_, trustedRow, field)]) /
                                                 peaks_[column++]);
        return largest;
    }

    void pairCloseRows() {
        constexpr double kSlack = 4;
        std::vector<std::tuple<float, std::int64_t, std::int64_t>> pairs;
        for (std::int64_t trustedRow = 0; trustedRow < rows_; ++trustedRow)
            for (std::int64_t row = 0; row < rows_; ++row)
                if (nearlyTie(scores_[row], trustedScores_[trustedRow], kSlack))
                    if (const float apart = distance(trustedRow, row); apart <= kSlack * tolerances_.error)
                        pairs.emplace_back(apart, trustedRow, row);
        std::ranges::sort(pairs);
        for (const auto& [apart, trustedRow, row] : pairs)
            if (partners_[trustedRow] < 0 && !taken_[row] && (apart <= tolerances_.error || !isLast(trustedRow, row))) {
                partners_[trustedRow] = row;
                taken_[row] = true;
            }
    }

    bool isLast(std::int64_t trustedRow, std::int64_t row) const {
        return nearlyTie(trustedScores_[trustedRow], trustedScores_.back(), 1) &&
               nearlyTie(scores_[row], scores_.back(), 1);
    }

    std::vector<Table>& tables_;
    std::int64_t item_, rows_;
    const Tolerances& tolerances_;
    std::vector<float> scores_, trustedScores_, peaks_;
    std::vector<std::int64_t> partners_;
    std::vector<bool> taken_;
};

PairedRows pairedBy(std::vector<Table> tables, std::size_t scored, std::int64_t field, const NamedTensors& trusted,
                    const Tolerances& tolerances) {
    PairedRows paired{.areFaint = true};
    for (std::int64_t item = 0; item < tables.front().items; ++item) {
        Pairing pairing(tables, scored, field, item, tolerances);
        paired.areFaint = paired.areFaint && pairing.isFaint();
        pairing.run();
    }
    for (const Table& table : tables) {
        paired.values[table.name] = Tensor::fromFloats(trusted.at(table.name).shape(), table.values);
        paired.trusted[table.name] = Tensor::fromFloats(trusted.at(table.name).shape(), table.trusted);
    }
    return paired;
}

} // namespace

std::optional<PairedRows> pairRows(const NamedTensors& values, const NamedTensors& trusted,
                                   const Tolerances& tolerances) {
    std::set<std::pair<std::int64_t, std::int64_t>> layouts;
    for (const auto& [name, tensor] : trusted) {
        if (tensor.rank() > 1)
            layouts.emplace(tensor.shape()[0], tensor.shape()[1]);
        if (tensor.rank() > 0)
            layouts.emplace(1, tensor.shape()[0]);
    }
    for (const auto& [items, rows] : layouts) {
        if (items < 1 || rows < 2 || rows > kMostRows)
            continue;
        const std::vector<Table> tables = tablesOf(values, trusted, items, rows);
        for (std::size_t index = 0; index < tables.size(); ++index)
            for (std::int64_t field = 0; field < tables[index].fields; ++field)
                if (holdsFallingScores(tables[index], field))
                    return pairedBy(tables, index, field, trusted, tolerances);
    }
    return std::nullopt;
}

} // namespace stagescope
