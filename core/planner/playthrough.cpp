#include "core/planner/playthrough.h"

#include "core/engine/cues.h"
#include "core/engine/probe.h"
#include "core/explain/inspection.h"
#include "core/explain/scheme_status.h"
#include "core/play/scene.h"
#include "core/prose/prose.h"
#include "core/reasons/conditions.h"
#include "core/reasons/verdicts.h"

#include "core/syntax/names.h"

#include "core/explain/origins.h"
#include "core/planner/recovery.h"
#include "core/planner/sketch_words.h"
#include <fmt/format.h>

namespace dramaturg {
namespace {

/// Keeps, for each cue that is held up, what first stood in its way and which events had a hand in that.
class Prompter final : public Observer {
public:
    struct Snag {
        std::string reason;
        Few<Page> suspects;
    };

    explicit Prompter(const Story& story) : story_(story), view_(story.view()), world_(story.world()) {}

    void plan_tested(const Plan& plan, std::span<const Value> cast, Verdict verdict) override {
        const bool is_a_matter_of_time =
            verdict.reason == Verdict::Reason::not_due || verdict.reason == Verdict::Reason::expired;
        if (plan.cue != 0 && !verdict.passes() && !is_a_matter_of_time && !snags_.contains(plan.cue - 1)) {
            snags_[plan.cue - 1] = {explain_verdict(view_, plan, cast, verdict).reason,
                                    suspects(plan.verb, cast, verdict)};
        } else if (plan.cue != 0 && verdict.passes()) {
            snags_.erase(plan.cue - 1);
        }
    }

    void role_tested(const Role& role, const Scope& scope, bool fits) override {
        reacting_ = {fits ? scope.reactor : ThingId(), &role};
    }
    void reacted(const Reaction& /*reaction*/) override { reacting_ = {}; }

    void facts_changed(std::span<const Change> changes, Page owner) override {
        if (reacting_.first && !changes.empty()) {
            reactors_[owner] = reacting_;
        }
    }

    void scheme_noted(const SchemeNote& note, const Scheming& scheme) override {
        if (scheme.plan->cue != 0 && note.what > SchemeNote::What::succeeded) {
            const Verdict verdict{note.upset == SchemeNote::Upset::requirement ? Verdict::Reason::requirement
                                                                               : Verdict::Reason::not_present,
                                  note.who, note.requirement};
            snags_[scheme.plan->cue - 1] = {"it " + describe_note(world_, note),
                                            suspects(note.scheme, scheme.cast, verdict)};
        }
    }

    /// Why a cue is not done, now that the story has been played as far as it will be.
    Snag snag_of(std::size_t place) {
        const State& state = view_.state;
        const Sketch& sketch = view_.cued(place);
        if (const auto known = snags_.find(place); known != snags_.end()) {
            return known->second;
        }
        if (const Page page = state.cues[place].page) {
            return {fmt::format("its outcome was “{}”", state.history[page].outcome(world_)), {}};
        }
        if (const auto goal = std::ranges::find(world_.goals, all_cues(story_.direction())[place].goal, &Named::id);
            goal != world_.goals.end()) {
            return {explain_condition(view_, goal->when, {}), reads_of(goal->when, {})};
        }
        if (state.ending || !sketch.verb) {
            return {state.ending ? "the story ended first" : "the world no longer has what it names", {}};
        }
        const ThingId subject = sketch.cast[0].thing();
        const std::string skipped = why_skipped(state, subject);
        Snag snag{fmt::format("{} is {}", world_.things[subject].name,
                              skipped.empty() ? describe_whereabouts(world_, state, subject) : skipped),
                  suspects(sketch.verb, sketch.cast, {})};
        if (sketch.verb == depart_for && skipped.empty()) {
            snag.reason += ", with no open way to " + world_.show(sketch.cast[1]);
            for (const Exit& exit : world_.things[state.facts.stage_of(subject)].exits) {
                std::ranges::copy(exit.to == sketch.cast[1].thing() ? reads_of(exit.when, {}) : Few<Page>(),
                                  std::back_inserter(snag.suspects));
            }
        }
        return snag;
    }

    /// The latest suspect that the storyboard did not ask for, and a sentence on it.
    [[nodiscard]] std::pair<Page, std::string> blame(Few<Page> suspects) const {
        const Historybook& history = view_.state.history;
        std::ranges::sort(suspects, std::greater());
        for (const Page page : suspects | std::views::filter([](Page one) { return one != 0; })) {
            const bool is_cued = history[page].origin == Origin::storyboard ||
                                 std::ranges::count(view_.state.cues, page, &CueProgress::page) > 0;
            if (const auto found = reactors_.find(page); is_cued && found != reactors_.end()) {
                return {page, fmt::format(" That comes of {}’s own reaction, as “{}”, to p. {}: {}",
                                          world_.things[found->second.first].name, found->second.second->label(), page,
                                          event_text(world_, history, page))};
            }
            if (!is_cued) {
                return {page, fmt::format(" That comes of p. {}: {} {}", page, event_text(world_, history, page),
                                          describe_origin(world_, history, page))};
            }
        }
        return {};
    }

private:
    Few<Page> reads_of(ScriptId script, const Scope& scope) {
        Few<Page> pages;
        if (script) {
            Probe probe(view_);
            Few<Page> sources;
            const auto noting = probe.evaluator().noting_causes(pages, sources);
            probe.evaluator().holds(script, scope);
        }
        return pages;
    }

    Few<Page> suspects(VerbId verb, std::span<const Value> cast, Verdict verdict) {
        const Verb& definition = world_.verbs[verb];
        if (verdict.reason == Verdict::Reason::requirement || verdict.reason == Verdict::Reason::abandoned) {
            return reads_of(verdict.reason == Verdict::Reason::abandoned ? definition.abandon_if
                                                                         : definition.requirements[verdict.place],
                            {.verb = verb, .cast = cast});
        }
        Few<Page> pages;
        for (const ThingId actor : {cast[0].thing(), verdict.who}) {
            for (const TraitId trait : {field::stage, field::active, field::conscious, field::spying_on}) {
                pages.push_back(world_.is_actor(actor) ? view_.state.facts.get(FactId::of(trait, actor)).changed_by
                                                       : 0);
            }
        }
        return pages;
    }

    const Story& story_;
    StoryView view_;
    const World& world_;
    std::map<std::size_t, Snag> snags_;
    std::pair<ThingId, const Role*> reacting_;
    /// For an event: the last reactor whose role changed anything.
    std::map<Page, std::pair<ThingId, const Role*>> reactors_;
};

std::string label_of_cue(const Story& story, const Cue& cue) {
    const World& world = story.world();
    if (const GoalId goal = world.goals.find(cue.goal)) {
        return fmt::format("the goal “{}”", world.goals[goal].label());
    }
    const Sketch sketch = read_cue(world, cue);
    return fmt::format("“{}”", sketch.verb ? sketch_label(world, sketch.verb, sketch.cast) : cue.verb + cue.goal);
}

/// Sets `reason` and `culprit` by the cue that is broken, or else by the first that is not done.
std::optional<std::size_t> note_break(const Story& story, Prompter& prompter, Playthrough& played) {
    using Status = CueProgress::Status;
    const std::vector<CueProgress>& cues = story.state().cues;
    auto stuck = std::ranges::find(cues, Status::broken, &CueProgress::status);
    if (stuck == cues.end()) {
        stuck = std::ranges::find_if(cues, [](const CueProgress& cue) { return cue.status != Status::done; });
    }
    played.reason.clear();
    played.culprit = 0;
    if (stuck == cues.end()) {
        return std::nullopt;
    }
    const auto place = static_cast<std::size_t>(stuck - cues.begin());
    played.reason = fmt::format("It broke at {}. ", label_of_cue(story, all_cues(story.direction())[place]));
    if (const std::optional<Stop>& stop = story.stop()) {
        played.reason += stop->message;
        return place;
    }
    const Prompter::Snag snag = prompter.snag_of(place);
    const auto [culprit, blame] = prompter.blame(snag.suspects);
    played.culprit = culprit;
    played.reason += capitalised(snag.reason) + "." + blame;
    return place;
}

std::string describe_recovery(const Story& story, const Recovery& recovery) {
    constexpr std::size_t most = 6;
    std::vector<std::string> events;
    for (const Cue& cue : recovery.cues) {
        if (cue.goal.empty() && !is_travel(cue.verb)) {
            events.push_back(label_of_cue(story, cue));
        }
    }
    return fmt::format(" In minute {} it was planned again{}{}{}.", recovery.minute, events.empty() ? "" : ": ",
                       fmt::join(events | std::views::take(most), ", "),
                       events.size() > most ? fmt::format(" and {} more", events.size() - most) : "");
}

/// The event of a staged step, whose cue only has its subject in place; 0 if the cue is no such one.
Page staged_page(const Story& story, std::size_t cue, std::span<const Page> taken) {
    const CueProgress& progress = story.state().cues[cue];
    const Sketch& sketch = story.view().cued(cue);
    const Historybook& history = story.history();
    if (sketch.verb != depart_for || progress.status != CueProgress::Status::done ||
        std::ranges::count(story.direction().interventions, progress.minute, &Intervention::minute) == 0) {
        return 0;
    }
    for (const Page page :
         std::views::iota(history.first_page_from(progress.minute), history.first_page_from(progress.minute + 1))) {
        if (history[page].origin == Origin::at_once && history[page].subject == sketch.cast[0].thing() &&
            std::ranges::count(taken, page) == 0) {
            return page;
        }
    }
    return 0;
}

std::vector<Page> pages_of_first_cues(const Story& story) {
    const std::vector<Cue> cues = all_cues(story.direction());
    const std::vector<CueProgress>& progress = story.state().cues;
    std::vector<Page> pages(story.direction().cues.size());
    for (std::size_t first = 0; first < pages.size(); ++first) {
        pages[first] = progress[first].page != 0 ? progress[first].page : staged_page(story, first, pages);
        for (std::size_t later = pages.size(); later < progress.size() && pages[first] == 0; ++later) {
            const bool is_same = cues[first].part.empty()
                                     ? cues[first].verb == cues[later].verb && cues[first].cast == cues[later].cast
                                     : cues[first].part == cues[later].part;
            pages[first] = is_same ? progress[later].page : 0;
        }
    }
    return pages;
}

} // namespace

Playthrough play_through(Story& story) {
    using Status = CueProgress::Status;
    const std::vector<CueProgress>& cues = story.state().cues;
    const auto count = [&](Status status) { return std::ranges::count(cues, status, &CueProgress::status); };
    const std::vector<Recovery>& recoveries = story.direction().steering.recoveries;
    Prompter prompter(story);
    Playthrough played;
    std::optional<std::size_t> first_break;
    for (bool goes_on = true; goes_on;) {
        while (!story.is_over() && story.minutes() < longest_play && count(Status::done) < std::ssize(cues) &&
               count(Status::broken) == 0) {
            story.play_minute(&prompter);
        }
        played.minute = std::max(story.minutes() - 1, 0);
        const std::optional<std::size_t> stuck = note_break(story, prompter, played);
        first_break = first_break ? first_break : stuck;
        played.broken = stuck ? first_break : std::nullopt;
        const std::size_t known = cues.size();
        if (count(Status::broken) > 0 && may_recover(story.direction())) {
            story.play_minute(&prompter);
        }
        goes_on = cues.size() > known;
        if (goes_on) {
            played.recoveries.push_back(played.reason + describe_recovery(story, recoveries.back()));
        }
    }
    if (played.broken && !recoveries.empty() && recoveries.back().cues.empty()) {
        played.reason += recoveries.size() > most_recoveries
                             ? fmt::format(" It has been planned again {} times, which is the limit.", most_recoveries)
                             : " The planner finds no way on from there.";
    }
    played.pages = pages_of_first_cues(story);
    return played;
}

} // namespace dramaturg
