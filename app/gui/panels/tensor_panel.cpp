#include "gui/panels/tensor_panel.h"

#include "common/messages.h"
#include "common/plugins.h"
#include "common/words.h"
#include "core/half.h"
#include "core/npz.h"
#include "core/output_files.h"
#include "driver/inputs.h"
#include "driver/targets.h"
#include "gui/plots/tensor_plot.h"
#include "gui/session/wording.h"
#include "gui/widgets/saving.h"
#include "gui/widgets/table.h"
#include "gui/widgets/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTableView>
#include <QThreadPool>

#include <algorithm>
#include <utility>

namespace stagescope::gui {
namespace {

/// Of a folder of inputs, the one with this name, or else the first. `samples` are the comparison's, if there is one.
NamedTensors loadSample(const Model& model, const InputOptions& inputs, std::vector<Sample> samples,
                        const std::string& name) {
    if (samples.empty())
        samples = makeSamples(model, inputs);
    const auto named = std::find_if(samples.begin(), samples.end(), [&](const Sample& s) { return s.name == name; });
    return (named != samples.end() ? *named : samples.at(0)).load();
}

void addSource(TensorViews& views, const std::string& key, const QString& title, const Tensor& values) {
    views.exported[key] = views.sources.emplace_back(title, values).values;
}

void addFromStick(TensorViews& views, const std::string& target, const DeviceSettings& device, const Program& program,
                  NamedTensors inputs, DataId wanted, const Shape& shape, const Progress& progress) {
    Tensor found;
    const auto keep = [&](StageId, DataId data, const Tensor& values) {
        if (data == wanted)
            found = values;
    };
    const RunResult result = Plugins::installed()
                                 .makeTarget(target, device)
                                 ->run(program, {.inputs = std::move(inputs), .onStageOutput = keep}, progress);
    const auto size = static_cast<std::size_t>(elementCount(shape));
    require(found && found.size() >= size, "the stick gives only tensors that a stage writes");
    // Like the other sources, only the first item of a batch.
    std::vector<float> values = found.floats();
    values.resize(size);
    addSource(views, result.source, capitalized(Words::source(result.source)), Tensor::fromFloats(shape, values));
}

} // namespace

TensorPanel::TensorPanel(Workspace& workspace)
    : Panel(workspace), heading_(plainLabel()), plane_(new QSpinBox), mode_(new QComboBox),
      fromStick_(new QPushButton(tr("Read from the stick"))), export_(new QPushButton(tr("Export…"))),
      plot_(new TensorPlot), values_(new TableModel(this)), grid_(new QTableView), worker_(workspace.activity),
      painter_(workspace.activity), saver_(workspace.activity) {
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    plane_->setAccessibleName(tr("Channel"));
    plane_->setPrefix(tr("Channel "));
    mode_->setAccessibleName(tr("What to show"));
    mode_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    mode_->addItem(tr("Heat maps"));
    grid_->setAccessibleName(tr("Values"));
    grid_->setModel(values_);
    grid_->setFrameShape(QFrame::NoFrame);
    grid_->horizontalHeader()->setDefaultSectionSize(12 * fontMetrics().horizontalAdvance('0'));
    grid_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    QBoxLayout* bar = addBar();
    bar->addWidget(heading_, 1);
    for (QWidget* control : std::initializer_list<QWidget*>{plane_, mode_, fromStick_, export_})
        bar->addWidget(control);
    content()->addWidget(plot_, 1);
    content()->addWidget(grid_, 1);

    refreshOn(session_, &Session::passChanged, &Session::selected);
    refreshOn(comparer_, &Comparer::finished);
    refreshOn(worker_, &Worker::cancelled);
    connect(plane_, &QSpinBox::valueChanged, this, &TensorPanel::showPlane);
    connect(mode_, &QComboBox::activated, this, &TensorPanel::showPlane);
    connect(fromStick_, &QPushButton::clicked, this, [this] { fetch(true); });
    connect(export_, &QPushButton::clicked, this, &TensorPanel::save);
    connect(plot_, &TensorPlot::pointed, this,
            [this](const QString& text) { heading_->setText(text.isEmpty() ? title_ : text); });
}

void TensorPanel::refresh() {
    const DataRef data = tensorOf(session_.selection(), session_.graph());
    title_ = data ? qs(data->name) + " · " + Wording::shape(data->desc.shape()) : QString();
    heading_->setText(title_);
    if (const Key key = data ? Key{session_.snapshot(), data.id(), comparer_.result()} : Key(); key != key_) {
        key_ = key;
        forget();
        worker_.cancel();
        if (data)
            fetch(false);
    }
    for (QWidget* control : std::initializer_list<QWidget*>{plane_, mode_, export_})
        control->setEnabled(views_ != nullptr);
    fromStick_->setEnabled(data && data.producer() && session_.pass() + 1 == session_.passCount());
    if (!data)
        showHint(tr("Select a tensor, a stage or a constant's chip to see its values."));
    else if (worker_.busy())
        showWaiting(tr("Running the network…"));
    else if (!views_)
        showHint(problem_);
}

void TensorPanel::forget() {
    painter_.cancel();
    plot_->setContent({});
    values_->reset({}, 0);
    // Giving back the pages of a large tensor takes a while.
    QThreadPool::globalInstance()->start([freed = std::exchange(views_, nullptr)] {});
}

void TensorPanel::fetch(bool withStick) {
    const DataRef data = key_.snapshot->graph.data(key_.data);
    const StageComparison* row = data.producer() ? comparer_.rowFor(data.producer()) : nullptr;
    forget();
    problem_ = tr("Cancelled.");
    const auto job = [this, key = key_, model = session_.model(), settings = comparer_.settings,
                      sample = row != nullptr ? row->sample : std::string(),
                      samples = key_.comparison ? key_.comparison->samples : std::vector<Sample>(),
                      constant = data.is(DataUsage::Const),
                      device = withStick ? std::optional(comparer_.deviceSettings())
                                         : std::nullopt](const Progress& progress) {
        const NamedTensors inputs = constant ? NamedTensors() : loadSample(model, settings.inputs, samples, sample);
        const TensorPair pair = inspectTensor({model.network, {key.snapshot}}, key.data, inputs, settings.accumulation,
                                              progress, settings.arithmetic);
        require(pair.simulated && pair.simulated.size() > 0, "this tensor holds no values");
        auto views = std::make_shared<TensorViews>();
        std::vector<Planes>& sources = views->sources;
        if (pair.trusted && pair.trusted.size() == pair.simulated.size())
            addSource(*views, "reference", tr("Reference"), pair.trusted.reshaped(pair.simulated.shape()));
        addSource(*views, constant ? "constant" : "simulator", constant ? tr("Constant") : tr("Simulator"),
                  pair.simulated);
        if (device)
            addFromStick(*views, deviceTargetOf(settings.device), *device, {model.network, key.snapshot->graph}, inputs,
                         key.data, pair.simulated.shape(), progress);
        views->endsInDifference = sources.size() > 1;
        if (views->endsInDifference) {
            const Planes& other = sources[sources.size() - 2];
            sources.push_back(
                Planes::difference(tr("|%1 − %2|").arg(sources.back().source, other.source), sources.back(), other));
        }
        return
            [this, views, plane = views->endsInDifference ? sources.back().largestPlane() : 0] { adopt(views, plane); };
    };
    worker_.run(tr("Running the network"), job, [this](const QString& problem) {
        problem_ = problem;
        invalidate();
    });
    invalidate();
}

void TensorPanel::adopt(std::shared_ptr<const TensorViews> views, int plane) {
    views_ = std::move(views);
    const QSignalBlocker quiet(plane_);
    plane_->setRange(0, views_->sources.front().count - 1);
    plane_->setSuffix(tr(" of 0–%1").arg(plane_->maximum()));
    plane_->setValue(plane);
    const int mode = mode_->currentIndex();
    while (mode_->count() > 1)
        mode_->removeItem(1);
    for (const Planes& source : views_->sources)
        mode_->addItem(tr("Values: %1").arg(source.source));
    mode_->setCurrentIndex(std::min(mode, mode_->count() - 1));
    showPlane();
    invalidate();
}

void TensorPanel::showPlane() {
    if (!views_)
        return;
    const int source = mode_->currentIndex() - 1;
    plot_->setVisible(source < 0);
    grid_->setVisible(source >= 0);
    if (source < 0) {
        values_->reset({}, 0);
        return painter_.run(tr("Drawing the tensor"), [this, views = views_, plane = plane_->value()](const Progress&) {
            return [this, maps = HeatMaps(views, plane)] { plot_->setContent(maps); };
        });
    }
    // A lone row reads better as a column, and may be far too long for anything else.
    const Planes& planes = views_->sources[source];
    const int width = planes.rows == 1 ? 1 : planes.columns;
    std::vector<Column> columns;
    for (int column = 0; column < width; ++column)
        columns.push_back(
            {QString::number(column), 0,
             [views = views_, values = planes.plane(plane_->value()), width, column](int row) {
                 const float value = values[static_cast<std::size_t>(row) * width + column];
                 return Cell{Wording::number(value), value, std::abs(value) <= kHalfMax ? QColor() : theme().bad};
             }});
    values_->reset(std::move(columns), planes.rows * planes.columns / width);
}

void TensorPanel::save() {
    const auto views = views_;
    const QString path = askWhereToSave(this, "tensor", {tr("NumPy archive (*.npz)")});
    if (path.isEmpty())
        return;
    saver_.enqueue(tr("Exporting"), [this, path, views](const Progress& progress) {
        writeNpz(toPath(path), views->exported, progress);
        return [this, path] { heading_->setText(tr("Wrote %1.").arg(path)); };
    });
}

} // namespace stagescope::gui
