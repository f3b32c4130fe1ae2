#include "gui/session/beside.h"

#include "analysis/divergence.h"
#include "common/messages.h"
#include "core/text.h"
#include "driver/arguments.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <utility>

namespace stagescope::gui {
namespace {

/// Each flag with its value, such as "--shaves 4".
QStringList flagTextsOf(const ModelOptions& options) {
    QStringList flags;
    for (const Arguments& flag : flagsOf({options}))
        flags << QString::fromStdString(joined(flag, " "));
    return flags;
}

/// Drops options that a blob or dumps have no use for.
ModelOptions prepared(const ModelOptions& options) {
    std::error_code ignored;
    const bool isCompiled = options.ir.empty() && (isBlob(options.file) || is_directory(options.file, ignored));
    return isCompiled ? ModelOptions{options.file} : options;
}

} // namespace

ModelOptions optionsForOtherFile(ModelOptions options, const std::filesystem::path& file) {
    options.file = file;
    options.read.weights.clear();
    options.ir.clear();
    forgetRanges(options);
    return options;
}

struct Beside::Side {
    explicit Side(Activity& activity) : session(activity), comparer(session, activity) {}

    Session session;
    Comparer comparer;
};

Beside::Beside(Session& first, const Comparer& comparer, Activity& activity)
    : first_(first), firstComparer_(comparer), activity_(activity), diverger_(activity), differ_(activity) {
    connect(&first_, &Session::opened, this, &Beside::restart);
    connect(&first_, &Session::compiled, this, &Beside::findDivergence);
    connect(&first_, &Session::passChanged, this, &Beside::followPass);
    connect(&first_, &Session::selected, this, [this] { linkSelection(true); });
    for (const Worker* worker : {&diverger_, &differ_})
        connect(worker, &Worker::cancelled, this, &Beside::changed);
}

Beside::~Beside() = default;

void Beside::open(const ModelOptions& options) {
    if (!second_) {
        second_ = std::make_unique<Side>(activity_);
        connect(&session(), &Session::opened, this, &Beside::adopt);
        connect(&session(), &Session::compiled, this, &Beside::findDivergence);
        connect(&session(), &Session::passChanged, this, &Beside::findDifference);
        connect(&session(), &Session::selected, this, [this] { linkSelection(false); });
    }
    session().open(prepared(options), {.inputs = firstComparer_.settings.inputs});
}

void Beside::close() {
    if (std::exchange(open_, false))
        emit toggled();
    restart();
    second_.reset();
}

std::optional<ModelOptions> Beside::options() const {
    return open_ ? std::optional(session().options()) : std::nullopt;
}

Session& Beside::session() const {
    return second_->session;
}

const Comparer& Beside::comparer() const {
    return second_->comparer;
}

void Beside::adopt() {
    if (!std::exchange(open_, true))
        emit toggled();
    restart();
}

void Beside::restart() {
    divergence_ = nullptr;
    difference_ = nullptr;
    problem_.clear();
    diverger_.cancel();
    differ_.cancel();
    // A session that has only just been opened has not been told yet where to stop.
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (open_)
                first_.compileAll();
        },
        Qt::QueuedConnection);
    emit changed();
}

void Beside::findDivergence() {
    if (!open_ || !session().finished())
        return;
    followPass();
    if (!first_.finished())
        return;
    const auto conclude = [this](std::shared_ptr<const Divergence> divergence, const QString& problem) {
        divergence_ = std::move(divergence);
        problem_ = problem;
        emit changed();
    };
    diverger_.run(
        tr("Comparing the two compilations"),
        [conclude, left = first_.snapshots(), right = session().snapshots()](const Progress& progress) {
            return [conclude, found = std::make_shared<Divergence>(divergenceOf(left, right, progress))] {
                conclude(found, {});
            };
        },
        [conclude](const QString& problem) { conclude(nullptr, problem); });
}

void Beside::followPass() {
    if (!open_)
        return;
    if (session().finished() && first_.pass() >= 0)
        for (const PassPair& pass : pairPasses(first_.snapshots(), session().snapshots()))
            if (pass.left == first_.pass()) {
                session().goTo(pass.right);
                break;
            }
    findDifference();
}

void Beside::showParting() {
    const PassPair pass = divergence_->passes[*divergence_->parting];
    first_.goTo(pass.left);
    session().goTo(pass.right);
    findDifference();
    selectsFirst_ = true;
}

void Beside::select(const StagePair& pair) {
    if (pair.left != StageId::None)
        first_.select(pair.left);
    else
        session().select(pair.right);
}

bool Beside::isSelected(const StagePair& pair) const {
    return pair.left != StageId::None ? first_.selection() == Item(pair.left)
                                      : session().selection() == Item(pair.right);
}

void Beside::findDifference() {
    difference_ = nullptr;
    selectsFirst_ = false;
    if (first_.pass() < 0 || session().pass() < 0 || first_.seeking() || session().seeking()) {
        differ_.cancel();
    } else {
        differ_.run(tr("Comparing the two compilations"),
                    [this, left = first_.snapshot(), right = session().snapshot()](const Progress&) {
                        auto found = std::make_shared<GraphDifference>(differenceOf(left->graph, right->graph));
                        return [this, found] {
                            difference_ = found;
                            if (selectsFirst_ && found->first() != nullptr)
                                select(*found->first());
                            else
                                linkSelection(true);
                            emit changed();
                        };
                    });
    }
    emit changed();
}

Item Beside::counterpartOf(const Item& item, bool ofFirst) const {
    const Graph& own = (ofFirst ? first_ : session()).graph();
    const Graph& other = (ofFirst ? session() : first_).graph();
    if (std::holds_alternative<SourceLayer>(item) && !stagesOf(item, other).empty())
        return item;
    const StageRef stage = principalOf(stagesOf(item, own));
    if (difference_) {
        const IdMap& partnerOf = ofFirst ? difference_->toRight : difference_->toLeft;
        if (const DataRef data = dataOf(item, own); data && partnerOf(data.id()) != DataId::None)
            return partnerOf(data.id());
        if (stage && partnerOf(stage.id()) != StageId::None)
            return partnerOf(stage.id());
    }
    if (!stage || stagesOf(SourceLayer{stage.layer()}, other).empty())
        return {};
    return SourceLayer{stage.layer()};
}

void Beside::linkSelection(bool fromFirst) {
    if (!open_ || linking_)
        return;
    const QScopedValueRollback linking(linking_, true);
    Session& follower = fromFirst ? session() : first_;
    const Item item = counterpartOf((fromFirst ? first_ : session()).selection(), fromFirst);
    if (item != follower.selection())
        follower.select(item);
}

QString Beside::labelOf(bool first) const {
    const ModelOptions& own = (first ? first_ : session()).options();
    const ModelOptions& other = (first ? session() : first_).options();
    const std::filesystem::path file = std::filesystem::absolute(own.file / "").parent_path();
    const bool nameTells = own.file == other.file || own.file.filename() != other.file.filename();
    QStringList words = flagTextsOf(own);
    for (const QString& shared : flagTextsOf(other))
        words.removeOne(shared);
    words.prepend(fromPath(nameTells ? file.filename() : file.parent_path().filename() / file.filename()));
    return words.join(' ');
}

} // namespace stagescope::gui
