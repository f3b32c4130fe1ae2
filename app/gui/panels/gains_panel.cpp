#include "gui/panels/gains_panel.h"

#include "common/words.h"
#include "driver/gains.h"
#include "driver/optimizing.h"
#include "gui/panels/gain_tables.h"
#include "gui/plots/profile_tracks.h"
#include "gui/plots/timeline.h"
#include "gui/session/switches.h"
#include "gui/session/wording.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/paired_bars.h"
#include "gui/widgets/theme.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSplitter>

#include <algorithm>
#include <utility>

namespace stagescope::gui {
namespace {

constexpr int kTimelineHeight = 130;

/// A pass and its microseconds; none if it is switched off.
using Saving = std::pair<std::string, std::optional<double>>;

/// The most first.
std::vector<Saving> savingsOf(const Gains& gains, const CompileOptions& options) {
    std::vector<Saving> savings;
    for (const PassGain& gain : gains.passes)
        savings.emplace_back(gain.pass, gain.savedMicroseconds);
    std::ranges::stable_sort(savings, std::greater(), &Saving::second);
    for (const std::string& pass : optimizationPasses())
        if (options.skippedPasses.contains(pass))
            savings.emplace_back(pass, std::nullopt);
    return savings;
}

} // namespace

GainsPanel::GainsPanel(Workspace& workspace)
    : Panel(workspace), predictor_(workspace.gains), beside_(workspace.beside),
      optimize_(commandButton(tr("Optimise"), "passes.optimize")), graphs_(new QPushButton(tr("Both graphs"))),
      measure_(commandButton(tr("Time on a stick"), "compare.times")), fps_(new PairedFigure), time_(new PairedFigure),
      moved_(new PairedFigure), measured_(new PairedFigure), notice_(new Notice(Notice::Tone::Remark)),
      timeline_(new Timeline(false)), causes_(new Table(tr("Time by cause"))), layers_(new Table(tr("Gains by layer"))),
      optimizations_(new Table(tr("Optimisations"))) {
    offerWithHint(optimize_);
    graphs_->setCheckable(true);
    graphs_->setToolTip(tr("Show the plain graph beside the optimised one."));
    measure_->setToolTip(tr("Run both blobs on a stick, and show the times that it measures."));
    auto* buttons = new QVBoxLayout;
    buttons->setSpacing(2);
    buttons->addWidget(graphs_);
    buttons->addWidget(measure_);
    auto* figures = new QHBoxLayout;
    figures->setContentsMargins(0, 0, 4, 0);
    figures->addWidget(fps_, 4);
    for (PairedFigure* figure : {time_, measured_, moved_})
        figures->addWidget(figure, 3);
    figures->addLayout(buttons);
    auto* tables = new QSplitter;
    for (Table* table : {causes_, layers_, optimizations_})
        tables->addWidget(table);
    causes_->setTextElideMode(Qt::ElideRight);
    optimizations_->setTextElideMode(Qt::ElideRight);
    tables->setSizes({4200, 3800, 2600});
    auto* parts = new QSplitter(Qt::Vertical);
    parts->addWidget(timeline_);
    parts->addWidget(tables);
    parts->setSizes({10 * kTimelineHeight, 13 * kTimelineHeight});
    content()->addLayout(figures);
    content()->addWidget(notice_);
    content()->addWidget(parts, 1);
    setFocusProxy(layers_);

    refreshOn(session_, &Session::compiled, &Session::compilingCancelled);
    refreshOn(predictor_, &GainPredictor::changed);
    refreshOn(comparer_, &Comparer::changed);
    refreshOn(beside_, &Beside::toggled);
    connect(&session_, &Session::opened, this, [this] { gains_ = nullptr; });
    connect(&session_, &Session::selected, this, [this] { showSelection(isVisible()); });
    connect(graphs_, &QPushButton::clicked, this,
            [this](bool on) { emit commandRequested(on ? "beside.plain" : "beside.close"); });
    connect(timeline_, &Timeline::itemClicked, this, &GainsPanel::select);
    connect(layers_, &Table::rowChosen, this, [this](int row) {
        if (gains_)
            select(SourceLayer{gains_->layers[row].key});
    });
    connect(optimizations_, &Table::rowChosen, this, [this](int row) {
        if (const int pass = session_.passIndex(passes_[row]); pass >= 0)
            session_.goTo(pass);
    });
    connect(optimizations_, &Table::rowToggled, this,
            [this](int row) { emit reopenRequested(withPassSwitched(session_.options(), passes_[row])); });
}

void GainsPanel::select(const Item& item) {
    if (gains_)
        session_.select(item, session_.passCount() - 1);
}

void GainsPanel::refresh() {
    gains_ = predictor_.gains();
    optimize_->setVisible(session_.model().network && !predictor_.applies());
    if (!session_.model().network)
        return showHint(tr("Open a network to see what optimising it would gain."));
    if (!predictor_.applies())
        return showHint(tr("Optimising departs from Intel's way for speed. Such blobs have met no real device."));
    if (!gains_ && (predictor_.running() || session_.seeking()))
        return showWaiting(tr("Predicting the gains…"));
    if (!session_.finished())
        return showHint(tr("Gains need all passes. Press F5 to run them."));
    if (!gains_)
        return showHint(session_.snapshots().back()->failure ? tr("Only a network that has compiled has gains.")
                        : predictor_.problem().isEmpty() ? tr("The prediction was cancelled. Ctrl+R starts it again.")
                                                         : predictor_.problem());
    graphs_->setChecked(beside_.isOpen());
    measure_->setEnabled(predictor_.canMeasure());
    showFigures();
    showSchedules();
    listCauses(*causes_, gains_);
    listLayers(*layers_, gains_);
    listOptimizations();
    // Those that gained most stay in view, wherever the selection ranks.
    showSelection(false);
}

void GainsPanel::showFigures() {
    using enum PairedFigure::Better;
    const Profile& plain = gains_->plain;
    const Profile& optimized = gains_->optimized;
    const auto fps = [](const Profile& of) {
        return PairedFigure::Side{of.prediction.fps, Wording::fps(of.prediction)};
    };
    const auto time = [](double value) { return PairedFigure::Side{value, Wording::milliseconds(value)}; };
    const auto bytes = [](qint64 count) {
        return PairedFigure::Side{static_cast<double>(count), Wording::bytes(count)};
    };
    fps_->setContent(tr("predicted FPS"), fps(plain), fps(optimized), More);
    time_->setContent(tr("predicted time"), time(plain.prediction.deviceMs), time(optimized.prediction.deviceMs), Less);
    time_->setToolTip(tr("Of one inference that has the device to itself."));
    moved_->setContent(tr("bytes moved"), bytes(plain.movedBytes), bytes(optimized.movedBytes), Less);
    moved_->setToolTip(tr("By the Copy, Pad and Permute stages of one inference."));
    const bool timed = plain.measured && optimized.measured;
    measured_->setVisible(timed);
    if (timed)
        measured_->setContent(tr("measured: %1").arg(Words::source(optimized.measured->source)),
                              time(plain.measured->microseconds / 1000), time(optimized.measured->microseconds / 1000),
                              Less);
    notice_->setText(predictor_.problem().isEmpty() && timed && optimized.measured->source == "virtual stick"
                         ? tr("The virtual stick's times are those of a simulation on this computer, and say nothing "
                              "about a device.")
                         : predictor_.problem());
}

void GainsPanel::showSchedules() {
    std::vector<Track> tracks = briefTracksOf(gains_->plain.prediction, gains_->plain.snapshot->graph, false);
    for (Track& track : briefTracksOf(gains_->optimized.prediction, gains_->optimized.snapshot->graph, true))
        tracks.push_back(std::move(track));
    timeline_->setContent(std::move(tracks),
                          std::max(gains_->plain.prediction.deviceMs, gains_->optimized.prediction.deviceMs));
}

void GainsPanel::listOptimizations() {
    const auto savings = std::make_shared<const std::vector<Saving>>(savingsOf(*gains_, session_.options().compile));
    passes_.clear();
    for (const Saving& saving : *savings)
        passes_.push_back(saving.first);
    const auto of = cellsOf(savings);
    optimizations_->setContent(
        {{tr("Optimisation"), 0,
          of([](const Saving& row) { return Cell{.text = qs(row.first), .struckOut = !row.second}; })},
         {tr("Saved"), 5, of([](const Saving& row) { return row.second ? savingCell(*row.second) : Cell(); }),
          tr("Milliseconds, as the pass predicts them for itself. Passes affect each other, so the sum is not the "
             "whole gain.")},
         {"✓", 2, of([](const Saving& row) { return Cell{.checked = row.second.has_value()}; }),
          tr("Whether the pass is on")}},
        static_cast<int>(savings->size()));
}

void GainsPanel::showSelection(bool inTable) {
    if (!gains_ || session_.pass() < 0)
        return;
    const SourceLayer layer{layerOf(session_.selection(), session_.graph())};
    const std::size_t each = timeline_->tracks().size() / 2;
    std::vector<Highlight> highlights;
    std::size_t first = 0;
    for (const Profile* side : {&gains_->plain, &gains_->optimized}) {
        const auto own =
            highlightsOf(stagesOf(layer, side->snapshot->graph), side->prediction, first, first + each - 1);
        highlights.insert(highlights.end(), own.begin(), own.end());
        first += each;
    }
    timeline_->setHighlighted(std::move(highlights));
    if (inTable)
        layers_->showRow(static_cast<int>(std::ranges::find(gains_->layers, layer.name, &TimePair<std::string>::key) -
                                          gains_->layers.begin()));
}

} // namespace stagescope::gui
