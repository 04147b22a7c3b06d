#include "app/run/play/branchModel.h"

#include "app/theme/naming.h"
#include "core/editing/scripts/builder.h"
#include "core/play/menu.h"

#include <nlohmann/json.hpp>

using namespace dramaturg;

BranchModel::BranchModel(Playback& playback, Prompt& prompt, const Editor& editor, ChoiceMenu& menu)
    : PaneModel(playback, prompt), menu_(menu) {
    connect(&playback, &Playback::changed, this, &BranchModel::present);
    connect(&editor, &Editor::opened, this, [this] { other_.reset(); });
}

void BranchModel::setComparing(bool comparing) {
    comparing_ = comparing;
    present();
}

void BranchModel::rewind(int choice) {
    const std::vector<Decision>& choices = playback().branches().branch().direction.choices;
    if (choice >= 0 && choice < std::ssize(choices)) {
        playback().branches().rewind(static_cast<std::size_t>(choice));
        playback().replayToQuestion();
    }
}

/// A played story is taken up where it was left; any other stays at the minute on show.
void BranchModel::resume() {
    playback().branches().branch().direction.played ? playback().replayToQuestion()
                                                    : playback().replay(playback().minute());
}

void BranchModel::visit(int place) {
    other_.reset();
    playback().branches().visit(static_cast<std::size_t>(place));
    resume();
}

void BranchModel::remove(int place) {
    const auto gone = static_cast<std::size_t>(place);
    // The tree on show is behind until the worker has begun the new run.
    if (gone >= playback().branches().all().size()) {
        return;
    }
    prompt().ask(tr("Forget this branch?"),
                 tr("“%1” cannot be brought back. Any that leave it stay.").arg(nameOf(gone)),
                 {tr("Forget it"), [this, gone, meant = playback().branches().all()[gone]] {
                      const std::vector<Branch>& all = playback().branches().all();
                      if (gone >= all.size() || all[gone] != meant) {
                          return;
                      }
                      const bool wasCurrent = playback().branches().current() == gone;
                      other_.reset();
                      playback().branches().remove(gone);
                      wasCurrent ? resume() : present();
                  }});
}

QString BranchModel::whatIf(int minute, const QString& script) {
    const std::string text = script.trimmed().toStdString();
    if (text.empty() || !playback().world()) {
        return tr("Pick a value or a plan to force, or write one.");
    }
    if (const std::string error =
            compile_snippets(playback().world(), std::array{text}, Snippets::Kind::statements).entries[0].error;
        !error.empty()) {
        return qt(error);
    }
    minute = std::clamp(minute, 0, never - 1);
    if (const Snapshot* now = snapshot(); now != nullptr && now->is_over && !now->question && minute >= now->minutes) {
        return tr("The story is over in minute %1.").arg(now->minutes - 1);
    }
    other_.reset();
    playback().branches().intervene({minute, text});
    playback().branches().branch().direction.played ? playback().replayToQuestion() : playback().replay(minute);
    Q_EMIT comparisonWanted();
    return {};
}

void BranchModel::compareWith(int place) {
    other_ = static_cast<std::size_t>(place);
    Q_EMIT comparisonWanted();
    present();
}

void BranchModel::offerOther(QQuickItem* anchor) {
    std::vector<ChoiceMenu::Item> items;
    for (const std::size_t place : playback().branches().outline() | std::views::keys) {
        if (place != playback().branches().current()) {
            items.push_back({{nameOf(place), {}, {}}, [this, place] { compareWith(static_cast<int>(place)); }});
        }
    }
    menu_.offer(anchor, std::move(items));
}

void BranchModel::open(int row, bool own) {
    const auto pair = pairs_.at<PairRow>(row);
    if (const std::optional<std::size_t> place = other(); !own && place) {
        other_ = playback().branches().current();
        playback().branches().visit(*place);
    } else {
        playback().branches().visit(playback().branches().current());
    }
    playback().replay(pair.minute, static_cast<Page>(own ? pair.ownPage : pair.otherPage));
}

std::optional<std::size_t> BranchModel::other() const {
    const Branches& branches = playback().branches();
    if (other_ && *other_ < branches.all().size() && other_ != branches.current()) {
        return other_;
    }
    if (branches.branch().parent || branches.all().size() == 1) {
        return branches.branch().parent;
    }
    return branches.all().size() - (branches.current() + 1 == branches.all().size() ? 2 : 1);
}

QString BranchModel::nameOf(std::size_t place) {
    if (worded_ != playback().world()) {
        worded_ = playback().world();
        wordings_.clear();
    }
    const auto say = [this](const std::string& script) {
        if (!wordings_.contains(script)) {
            wordings_[script] =
                in_words(std::make_shared<const Vocabulary>(worded_, Json::object(), ""), RowKind::statement, script);
        }
        return wordings_[script];
    };
    return qt(describe_branch(*worded_, playback().branches(), place, say)).simplified();
}

void BranchModel::present() {
    if (snapshot() == nullptr) {
        trouble_.clear();
        Q_EMIT changed();
        return;
    }
    const Branches& branches = playback().branches();
    QList<BranchRow> tree;
    for (const auto& [place, depth] : branches.outline()) {
        currentRow_ = place == branches.current() ? static_cast<int>(tree.size()) : currentRow_;
        tree << BranchRow{static_cast<int>(place), depth, nameOf(place), place == branches.current()};
    }
    tree_.setRows(tree);
    QList<DecisionRow> choices;
    for (const Decision& choice : branches.branch().direction.choices) {
        choices << DecisionRow{choice.minute, qt(describe_decision(*playback().world(), choice, snapshot()->history)),
                               std::cmp_less(choices.size(), branches.in_force())};
    }
    choices_.setRows(choices);
    presentTrouble(*snapshot());
    if (comparing_) {
        compare();
    }
    Q_EMIT changed();
}

void BranchModel::presentTrouble(const Snapshot& snapshot) {
    const Direction& direction = playback().branches().branch().direction;
    QStringList troubles;
    for (std::size_t place = 0; place < std::min(snapshot.intervention_errors.size(), direction.interventions.size());
         ++place) {
        if (const std::string& error = snapshot.intervention_errors[place]; !error.empty()) {
            troubles
                << tr("The what-if “%1” is left out. %2").arg(qt(direction.interventions[place].script), qt(error));
        }
    }
    for (const Failure& failure : snapshot.failures) {
        if (failure.script.index >= playback().world()->scripts.size()) {
            troubles << tr("A what-if failed in minute %1, and changed nothing. %2")
                            .arg(failure.minute)
                            .arg(qt(failure.message));
        }
    }
    if (snapshot.question && snapshot.question->number < playback().branches().in_force()) {
        troubles << tr("“%1” is no longer on offer in minute %2, so you are asked again.")
                        .arg(qt(describe_decision(*snapshot.world, direction.choices[snapshot.question->number],
                                                  snapshot.history)),
                             QString::number(snapshot.question->minute));
    }
    trouble_ = troubles.join('\n');
}

void BranchModel::compare() {
    const Branches& branches = playback().branches();
    const std::optional<std::size_t> place = other();
    otherName_ = place ? nameOf(*place) : QString();
    ownName_ = nameOf(branches.current());
    if (!place) {
        return;
    }
    // They are played some way past the last thing that was done to them, in strides, so that stepping costs nothing.
    constexpr Minute stride = 200;
    const Branch& theirs = branches.all()[*place];
    const Branch& own = branches.branch();
    Minute last = snapshot()->minutes - stride;
    for (const Branch* branch : {&theirs, &own}) {
        std::ranges::for_each(branch->direction.interventions,
                              [&](const Intervention& one) { last = std::max(last, one.minute); });
        last = std::max(last, branch->direction.choices.empty() ? 0 : branch->direction.choices.back().minute);
    }
    const Subject subject{playback().world(),
                          {{{theirs.seed, theirs.direction}, {own.seed, own.direction}}},
                          ((last / stride) + 2) * stride};
    if (std::exchange(compared_, subject) == subject) {
        return;
    }
    alike_ = false;
    worker().cancel();
    worker().submit({}, [this, subject, left = playback().storyFactory(theirs),
                         right = playback().storyFactory(own)](Worker::Task& task) {
        const auto comparison =
            compare_stories(left(), right(), subject.minutes, [&] { return task.cancelled.load(); });
        return [this, subject, comparison] {
            if (comparison && subject == compared_) {
                show(*comparison);
            }
        };
    });
}

void BranchModel::show(const Comparison& comparison) {
    QList<PairRow> rows;
    parting_.clear();
    alike_ = comparison.rows.empty();
    for (const Comparison::Row& row : comparison.rows) {
        const auto& [other, own] = row.sides;
        if (!row.is_same() && std::ranges::all_of(rows, &PairRow::same)) {
            parting_ = tr("They part in minute %1, at p. %2").arg(row.minute).arg(comparison.parting);
        }
        rows << PairRow{
            row.minute,   qt(other.text), qt(own.text), static_cast<int>(other.page), static_cast<int>(own.page),
            row.is_same()};
    }
    pairs_.setRows(rows);
    otherClosing_ = qt(comparison.closings[0]);
    ownClosing_ = qt(comparison.closings[1]);
    Q_EMIT changed();
}
