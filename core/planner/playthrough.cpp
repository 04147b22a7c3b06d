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
#include "core/planner/sketch_words.h"
#include <fmt/core.h>

namespace dramaturg {
namespace {

/// Keeps, for each cue that is held up, what first stood in its way and which events had a hand in that.
class Prompter final : public Observer {
public:
    struct Snag {
        std::string reason;
        Few<Page> suspects;
    };

    explicit Prompter(const Story& story) : view_(story.view()), world_(story.world()), cues_(story.direction().cues) {}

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
        if (const auto goal = std::ranges::find(world_.goals, cues_[place].goal, &Named::id);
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

    StoryView view_;
    const World& world_;
    std::span<const Cue> cues_;
    std::map<std::size_t, Snag> snags_;
    std::pair<ThingId, const Role*> reacting_;
    /// For an event: the last reactor whose role changed anything.
    std::map<Page, std::pair<ThingId, const Role*>> reactors_;
};

} // namespace

Playthrough play_through(Story& story) {
    constexpr Minute longest_play = 100'000;
    using Status = CueProgress::Status;
    const std::vector<CueProgress>& cues = story.state().cues;
    const auto is_open = [](const CueProgress& cue) { return cue.status != Status::done; };
    Prompter prompter(story);
    while (!story.is_over() && story.minutes() < longest_play && std::ranges::any_of(cues, is_open) &&
           std::ranges::count(cues, Status::broken, &CueProgress::status) == 0) {
        story.play_minute(&prompter);
    }
    Playthrough played;
    played.minute = std::max(story.minutes() - 1, 0);
    std::ranges::transform(cues, std::back_inserter(played.pages), &CueProgress::page);
    auto stuck = std::ranges::find(cues, Status::broken, &CueProgress::status);
    stuck = stuck != cues.end() ? stuck : std::ranges::find_if(cues, is_open);
    if (stuck == cues.end()) {
        return played;
    }
    const auto place = static_cast<std::size_t>(stuck - cues.begin());
    played.broken = place;
    if (const std::optional<Stop>& stop = story.stop()) {
        played.reason = stop->message;
        return played;
    }
    const Prompter::Snag snag = prompter.snag_of(place);
    const auto [culprit, blame] = prompter.blame(snag.suspects);
    played.culprit = culprit;
    played.reason = capitalised(snag.reason) + "." + blame;
    return played;
}

std::string describe_break(const World& world, const Storyboard& board, const Plotline& completion,
                           const Playthrough& played) {
    if (!played.broken) {
        return "";
    }
    const PlanStep& step = completion.steps[*played.broken];
    return fmt::format("It broke at {}“{}”. {}", step.verb ? "" : "the goal ",
                       step.verb ? sketch_label(world, step.verb, step.cast)
                                 : world.goals[board.beats[step.beat].goal].label(),
                       played.reason);
}

} // namespace dramaturg
