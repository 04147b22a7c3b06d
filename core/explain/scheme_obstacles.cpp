#include "core/explain/obstacles.h"
#include "core/explain/scheme_status.h"

#include <fmt/core.h>

// What stands in the way of a scheme, or of one of its steps.
namespace dramaturg {

void ObstacleWatch::plan_withdrawn(const Plan& plan) {
    if (concerns(plan)) {
        const auto waited = waits_.extract(plan.id);
        note({Obstacle::Kind::dropped,
              fmt::format("{} was withdrawn by the scheme whose step it was{}.", plan_of(plan),
                          waited ? ". To the last, " + waited.mapped() : ""),
              "", verb_.pointer});
    }
}

void ObstacleWatch::scheme_tested(const Plan& plan, std::span<const Value> cast, Verdict verdict) {
    const bool planned = planned_;
    plan_tested(plan, cast, verdict);
    planned_ = planned;
}

void ObstacleWatch::scheme_noted(const SchemeNote& turn, const Scheming& scheme) {
    const Verb& source = world_.verbs[turn.scheme];
    if (source.has_behaviour && turn.what > SchemeNote::What::succeeded && concerns(*scheme.plan)) {
        note({Obstacle::Kind::dropped,
              fmt::format("{} {}.", scheme_label(world_, turn.scheme, turn.subject), describe_note(world_, turn)), "",
              source.pointer / "behaviour"});
    } else if (turn.what == SchemeNote::What::launched) {
        if (source.has_behaviour && concerns(*scheme.plan)) {
            note({Obstacle::Kind::put_off,
                  fmt::format("{} began. The event comes when its steps have succeeded.",
                              scheme_label(world_, turn.scheme, turn.subject)),
                  "", source.pointer / "behaviour"});
        } else if (concerns(*scheme.plan)) {
            launches.push_back(turn.minute);
            obstacles.resize(inquiry_.whole_run ? obstacles.size() : 0);
        }
        if (leads_to(world_, source, inquiry_.verb)) {
            on_the_way_.insert(turn.id);
        }
    } else if (on_the_way_.erase(turn.id) > 0) {
        note({Obstacle::Kind::not_planned,
              fmt::format("It is a step of {}, which {} without coming to it{}.",
                          scheme_label(world_, turn.scheme, turn.subject), describe_note(world_, turn),
                          inquiry_.actor ? " for " + name(inquiry_.actor) : ""),
              "", source.steps[turn.step].pointer});
    } else if (turn.what == SchemeNote::What::withdrawn && scheme.launch == 0) {
        plan_withdrawn(*scheme.plan);
    }
}

void ObstacleWatch::note_unfinished_schemes() {
    const StoryView last = view_.as_of(std::min(view_.state.now - 1, inquiry_.minute));
    for (const PlanId id : on_the_way_) {
        const Scheming& scheme = view_.state.schemes.at(id);
        note_in(last.now(), {Obstacle::Kind::not_planned,
                             fmt::format("It is a step of {}, which {}.",
                                         scheme_label(world_, scheme.plan->verb, scheme.plan->subject()),
                                         describe_progress(last, scheme)),
                             "", world_.verbs[scheme.plan->verb].pointer});
    }
}

} // namespace dramaturg
