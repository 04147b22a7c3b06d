#include "app/build/problemList.h"

#include "app/document/labels.h"
#include "app/theme/naming.h"
#include "core/editing/changes.h"
#include "core/prose/prose.h"
#include "core/prose/words.h"

using namespace dramaturg;

ProblemList::ProblemList(const Reviewer& reviewer, Commands& commands, const StorySoFar& story,
                         const Playback& playback)
    : reviewer_(reviewer), commands_(commands), story_(story), playback_(playback) {
    const auto noteFailures = [this] {
        if (failures_ > 0 || !findFailures().empty()) {
            list();
        }
    };
    connect(&reviewer_, &Reviewer::reviewed, this, &ProblemList::list);
    connect(&story_, &StorySoFar::told, this, noteFailures);
    connect(&playback, &Playback::changed, this, noteFailures);
}

/// Those of the run and of the story so far, if they are of the world as it is.
std::vector<Diagnostic> ProblemList::findFailures() const {
    const World* world = reviewer_.latest().world.get();
    std::map<ScriptId, const Failure*> failures;
    const auto gather = [&](const World* played, const std::vector<Failure>& found) {
        for (const Failure& failure : std::span(found).first(played == world && world != nullptr ? found.size() : 0)) {
            // A what-if is no part of the world.
            if (failure.script.index < world->scripts.size()) {
                failures[failure.script] = &failure;
            }
        }
    };
    gather(story_.world(), story_.failures());
    if (const auto& snapshot = playback_.snapshot()) {
        gather(playback_.world().get(), snapshot->failures);
    }
    std::vector<Diagnostic> problems;
    for (const auto& [script, failure] : failures) {
        auto [pointer, span] = world->scripts[script].source.locate(failure->span);
        problems.push_back({Severity::error, std::move(pointer), describe_failure(*world, *failure), span});
    }
    return problems;
}

void ProblemList::list() {
    constexpr std::size_t mostListed = 300;
    const Review& review = reviewer_.latest();
    listed_ = findFailures();
    failures_ = static_cast<int>(listed_.size());
    errors_ = static_cast<int>(std::ranges::count(review.problems, Severity::error, &Diagnostic::severity));
    QStringList parts;
    const auto mention = [&](std::size_t count, std::string_view noun) {
        parts << (count > 0 ? QStringList(qt(counted(count, noun))) : QStringList());
    };
    mention(errors_, "error");
    mention(failures_, "failed script");
    mention(review.problems.size() - errors_, "warning");
    summary_ = parts.isEmpty() ? tr("None") : parts.join(" · ");
    std::ranges::copy(review.problems | std::views::take(mostListed), std::back_inserter(listed_));
    QList<ProblemRow> rows;
    for (const Diagnostic& problem : listed_) {
        const std::optional<Fix> mend = fix_for(*review.document, problem);
        rows << ProblemRow{problem.severity == Severity::error, placeAt(*review.document, problem.pointer),
                           qt(problem.pointer), qt(problem.message), mend ? qt(mend->label) : QString()};
    }
    rows_.setRows(rows);
    Q_EMIT changed();
}

void ProblemList::fix(int row) {
    if (row >= 0 && row < std::ssize(listed_)) {
        commands_.fix(listed_[row]);
    }
}
